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

from lifting.model.keypoints import Track, pairs
from lifting.network.features import FPS
from retarget.math import quaternions as quat
from retarget.math.arrays import Bools, Floats, X, Y, Z, runs, smoothstep
from retarget.model.contacts import sole_points
from retarget.model.humanoid import ARMS, BONE, LEGS, both
from retarget.model.motion import Motion

_LEAST_HIDDEN_S, _EASE_S = 0.7, 0.35
# Leaning and a wrong guess at distance move the hips by less than this.
_ROAMING_M, _ROAMING_S = (0.6, 1.0), 2.0
_HANGING = np.array(
    [
        [quat.about(Z, -1.38 * out), quat.about(arm.hinge, 0.3), quat.IDENTITY]
        for arm, out in zip(ARMS, (1, -1), strict=True)
    ]
)


def with_hanging_arms(motion: Motion, track: Track) -> Motion:
    shares = [_eased_in(_steady(hidden)) for hidden in arms_out_of_view(motion, track).T]
    return hanging_arms(motion, np.stack(shares, axis=1))


def arms_out_of_view(motion: Motion, track: Track) -> Bools:
    """(frames, side): whether an arm has left the picture downwards."""
    is_cropped = np.maximum(*(track.confidence[:, pairs(part)] for part in ("Wrist", "Elbow"))) == 0
    down = (
        quat.rotate(motion.world_rotations[:, both("UpperArm")], np.array([X, -X]))[..., 1] < -0.5
    )
    return np.asarray(is_cropped & down & track.seen[:, None])


def hanging_arms(motion: Motion, shares: Floats) -> Motion:
    bones, rotations = [[arm.upper, arm.lower, arm.end] for arm in ARMS], motion.rotations.copy()
    rotations[:, bones] = quat.slerp(rotations[:, bones], _HANGING, shares[..., None])
    return replace(motion, rotations=rotations)


def shows(track: Track, part: str) -> Floats:
    """(frames,), 0 to 1: whether either of a pair of keypoints is in plain view."""
    return np.asarray((track.visibility * (track.confidence > 0))[:, pairs(part)].max(axis=1))


def _eased_in(mask: Bools) -> Floats:
    if mask.all():
        return np.ones(len(mask))
    return smoothstep(distance_transform_edt(mask), 0, _EASE_S * FPS)


def with_still_legs(motion: Motion, track: Track) -> Motion:
    """Unless the person is going somewhere, when the network's guess at their steps stands."""
    ankles, knees = shows(track, "Ankle"), shows(track, "Knee")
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
    # Thighs that are out of view are only the network's guess.
    bend = sitting(part)
    if shows_knees:
        bend = gaussian_filter1d(bend, 3, mode="nearest")
    else:
        bend = np.full(len(part), float(bend[0] > 0.7 if start else np.mean(bend > 0.7) > 0.8))
    still = on_still_legs(
        part, quat.rotate(part.world_rotations[:, BONE["chest"]], X).mean(axis=0), bend
    )
    spot = np.median(part.root - still.root, axis=0) * [1, 0, 1] + np.outer(part.ground_heights, Y)

    root, rotations, contacts = motion.root.copy(), motion.rotations.copy(), motion.contacts.copy()
    root[start:stop] += (spot + still.root - part.root) * share[:, None]
    rotations[start:stop] = part.skeleton.to_local(
        quat.slerp(part.world_rotations, still.world_rotations, share[:, None])
    )
    contacts[start:stop] = (share > 0.9)[:, None, None]
    return replace(motion, root=root, rotations=rotations, contacts=contacts)


def sitting(motion: Motion) -> Floats:
    """How far the thighs are raised, from standing, 0, to seated, 1."""
    down = quat.rotate(motion.world_rotations[:, both("UpperLeg")], Y)[..., 1].clip(-1, 1)
    return smoothstep(np.arccos(down).mean(axis=1), 0.35, 1.1)


def on_still_legs(motion: Motion, left: Floats, bend: Floats) -> Motion:
    """The same upper body, on feet that stand at the origin and square to a direction."""
    facing, world = quat.about(Y, np.arctan2(-left[2], left[0])), motion.world_rotations.copy()
    world[:, 0] = quat.slerp(facing, world[:, 0], bend * 0.7)
    for leg, out in zip(LEGS, (1, -1), strict=True):
        spread = quat.multiply(facing, quat.from_rotvec((0.1 * Y + 0.03 * Z) * out))
        world[:, leg.upper] = quat.multiply(spread, quat.about(X, -0.04 - 1.41 * bend))
        world[:, leg.lower] = quat.multiply(spread, quat.about(X, 0.06))
        world[:, leg.end : leg.end + 2] = quat.multiply(facing, quat.about(Y, 0.1 * out))
    still = replace(motion.with_world_rotations(world), root=motion.root * 0)
    soles = sole_points(still).reshape(len(still), 4, 3)
    return replace(
        still, root=-soles.mean(axis=1) * [1, 0, 1] - np.outer(soles[..., 1].min(axis=1), Y)
    )
