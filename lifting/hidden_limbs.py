"""Limbs that the picture does not show keep still: legs stand or sit, and arms hang."""

from dataclasses import replace

import numpy as np
from scipy.ndimage import (
    binary_closing,
    distance_transform_edt,
    gaussian_filter1d,
    maximum_filter1d,
    minimum_filter1d,
)

from lifting.features import FPS
from lifting.keypoints import KEYPOINT, Track, pairs
from retarget import quaternions as quat
from retarget.arrays import Bools, Floats, X, Y, Z, runs, smoothstep, unit
from retarget.feet import sole_points
from retarget.humanoid import ARMS, BONE, LEGS, SIDES, both
from retarget.motion import Motion

_LEAST_HIDDEN_S, _EASE_S = 0.7, 0.35
# Leaning and a wrong guess at distance move the hips by less than this.
_ROAMING_M, _ROAMING_S = (0.6, 1.0), 2.0
_SEATED_RADIANS = np.radians(50)


def with_hanging_arms(motion: Motion, track: Track) -> Motion:
    rotations = motion.rotations.copy()
    for side, arm, out in zip(SIDES, ARMS, (1, -1), strict=True):
        is_cropped = track.confidence[:, [KEYPOINT[side + "Wrist"], KEYPOINT[side + "Elbow"]]] == 0
        elbow = motion.positions[:, arm.lower] - motion.positions[:, arm.upper]
        hidden = _steady(is_cropped.all(axis=1) & track.seen & (unit(elbow)[:, 1] < -0.5))
        hanging = [quat.from_rotvec(Z * out * -1.38), quat.about(arm.hinge, 0.3), quat.IDENTITY]
        bones = slice(arm.upper, arm.end + 1)
        rotations[:, bones] = quat.slerp(
            rotations[:, bones], np.array(hanging), _eased_in(hidden)[:, None]
        )
    return replace(motion, rotations=rotations)


def _eased_in(mask: Bools) -> Floats:
    if mask.all():
        return np.ones(len(mask))
    return smoothstep(distance_transform_edt(mask), 0, _EASE_S * FPS)


def with_still_legs(motion: Motion, track: Track) -> Motion:
    """Unless the person is going somewhere, when the network's guess at their steps stands."""
    ankles, knees = (
        (track.visibility * (track.confidence > 0))[:, pairs(p)].max(axis=1)
        for p in ("Ankle", "Knee")
    )
    hidden = _steady((ankles < 0.4) & track.seen)
    if not hidden.any():
        return motion
    path, window = (
        gaussian_filter1d(motion.root[:, ::2], 4, axis=0, mode="nearest"),
        int(_ROAMING_S * FPS),
    )
    roams = (
        maximum_filter1d(path, window, axis=0) - minimum_filter1d(path, window, axis=0) > _ROAMING_M
    ).any(axis=1)
    for start, stop in runs(hidden & ~roams):
        if stop - start >= min(_LEAST_HIDDEN_S * FPS, len(motion)):
            motion = _stilled(
                motion, start, stop, shows_knees=bool(np.median(knees[start:stop]) > 0.5)
            )
    return motion


def _steady(mask: Bools) -> Bools:
    return np.asarray(binary_closing(np.pad(mask, 9, "edge"), np.ones(9))[9:-9])


def _stilled(motion: Motion, start: int, stop: int, shows_knees: bool) -> Motion:
    part = motion.at_frames(np.arange(start, stop))
    inside = np.zeros(len(motion), bool)
    inside[start:stop] = True
    share = _eased_in(inside)[start:stop]
    ahead = quat.rotate(part.world_rotations[:, BONE["chest"]], X).mean(axis=0)
    facing = quat.about(Y, np.arctan2(-ahead[2], ahead[0]))
    thighs = np.arccos(
        -quat.rotate(part.world_rotations[:, both("UpperLeg")], -Y)[..., 1].clip(-1, 1)
    ).mean(axis=1)
    # Thighs that are out of view are only the network's guess.
    seated = thighs > _SEATED_RADIANS
    if shows_knees:
        bend = gaussian_filter1d(smoothstep(thighs, 0.35, 1.1), 3, mode="nearest")
    else:
        bend = np.full(len(part), float(seated[0] if start else seated.mean() > 0.8))

    world = part.world_rotations.copy()
    world[:, 0] = quat.slerp(facing, world[:, 0], bend * 0.7)
    for leg, out in zip(LEGS, (1, -1), strict=True):
        spread = quat.multiply(facing, quat.from_rotvec((0.1 * Y + 0.03 * Z) * out))
        world[:, leg.upper] = quat.multiply(spread, quat.about(X, -0.04 - 1.41 * bend))
        world[:, leg.lower] = quat.multiply(spread, quat.about(X, 0.06))
        world[:, leg.end : leg.end + 2] = quat.multiply(facing, quat.about(Y, 0.1 * out))
    still = replace(part.with_world_rotations(world), root=part.root * 0)
    soles = sole_points(still).reshape(len(part), 4, 3)
    footing: Floats = soles.mean(axis=1) * [1, 0, 1] + np.outer(soles[..., 1].min(axis=1), Y)
    spot = np.median(part.root + footing, axis=0) * [1, 0, 1] + np.outer(part.ground_heights, Y)

    root, rotations, contacts = motion.root.copy(), motion.rotations.copy(), motion.contacts.copy()
    root[start:stop] += (spot - footing - part.root) * share[:, None]
    rotations[start:stop] = part.skeleton.to_local(
        quat.slerp(part.world_rotations, world, share[:, None])
    )
    contacts[start:stop] = (share > 0.9)[:, None, None]
    return replace(motion, root=root, rotations=rotations, contacts=contacts)
