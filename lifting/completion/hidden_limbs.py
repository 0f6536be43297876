"""Limbs that the picture does not show keep still: legs stand or sit, and arms hang."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.ndimage import (
    binary_closing,
    distance_transform_edt,
    gaussian_filter1d,
    maximum_filter1d,
    minimum_filter1d,
)

from lifting.completion.geometry import HORIZONTAL, heading_from_left
from lifting.model.track import FPS, Track
from retarget.math import quaternions as quat
from retarget.math.arrays import Bools, Floats, X, Y, Z, runs, smoothstep
from retarget.model.contacts import sole_points
from retarget.model.humanoid import ARMS, BONE, LEGS, both
from retarget.model.motion import Motion


@dataclass(frozen=True)
class HiddenLimbTuning:
    """When a limb counts as hidden, and how it is blended into its resting pose."""

    hidden_ankle_visibility: float = 0.4
    """The legs are hidden where both ankles' visibility is below this."""
    visible_knee_visibility: float = 0.5
    """Above this, a knee shows well enough to tell sitting from standing."""
    min_hidden_s: float = 0.7
    """Legs that are hidden more briefly keep the network's estimate."""
    min_visible_s: float = 0.3
    """A hidden limb that shows more briefly stays hidden."""
    blend_s: float = 0.35
    """The time to blend into the resting pose, and out of it."""
    travel_m: tuple[float, float] = (0.6, 1.0)
    """Along X and Z. Leaning, or a wrong distance, moves the hips less; walking moves them more."""
    travel_window_s: float = 2.0
    """The time over which that is measured."""


TUNING = HiddenLimbTuning()

# (side, bone, 4): the local rotations of the upper arm, the lower arm and the hand.
_HANGING = np.array(
    [
        [quat.about(Z, -1.38 * sign), quat.about(arm.hinge, 0.3), quat.IDENTITY]
        for arm, sign in zip(ARMS, (1, -1), strict=True)
    ]
)


def pair_visibility(track: Track, part: str) -> Floats:
    """(frames,), 0 to 1: the visibility of the better of a pair of keypoints, such as "Knee"."""
    visibility = track.visibility * (track.confidence > 0)
    return np.asarray(visibility[:, track.layout.pairs(part)].max(axis=1))


def with_hanging_arms(motion: Motion, track: Track) -> Motion:
    """The motion with each arm hanging while it is out of view. Both have the same frames."""
    blends = [_blend_in(_close_gaps(hidden)) for hidden in arms_out_of_view(motion, track).T]
    return hanging_arms(motion, np.stack(blends, axis=1))


def arms_out_of_view(motion: Motion, track: Track) -> Bools:
    """(frames, side): whether an arm has left the picture downwards."""
    wrists, elbows = (track.confidence[:, track.layout.pairs(part)] for part in ("Wrist", "Elbow"))
    upper_arms = quat.rotate(motion.world_rotations[:, both("UpperArm")], np.array([X, -X]))
    is_cropped = np.maximum(wrists, elbows) == 0
    return np.asarray(is_cropped & (upper_arms[..., 1] < -0.5) & track.seen[:, None])


def hanging_arms(motion: Motion, blends: Floats) -> Motion:
    """Blend each arm towards hanging by the side, by `blends` (frames, side), 0 to 1."""
    bones, rotations = [[arm.upper, arm.lower, arm.end] for arm in ARMS], motion.rotations.copy()
    rotations[:, bones] = quat.slerp(rotations[:, bones], _HANGING, blends[..., None])
    return replace(motion, rotations=rotations)


def with_still_legs(motion: Motion, track: Track) -> Motion:
    """The motion with its legs standing or sitting on one spot while they are hidden.

    Someone who is going somewhere keeps the network's guess at their steps.
    """
    ankles, knees = pair_visibility(track, "Ankle"), pair_visibility(track, "Knee")
    hidden = _close_gaps((ankles < TUNING.hidden_ankle_visibility) & track.seen)
    if not hidden.any():
        return motion
    path = gaussian_filter1d(motion.root[:, ::2], 4, axis=0, mode="nearest")
    window = int(TUNING.travel_window_s * FPS)
    extent = maximum_filter1d(path, window, axis=0) - minimum_filter1d(path, window, axis=0)
    is_travelling = (extent > TUNING.travel_m).any(axis=1)
    for start, stop in runs(hidden & ~is_travelling):
        if stop - start >= min(TUNING.min_hidden_s * FPS, len(motion)):
            shows_knees = bool(np.median(knees[start:stop]) > TUNING.visible_knee_visibility)
            motion = _hold_legs(motion, start, stop, shows_knees)
    return motion


def seated_fraction(motion: Motion) -> Floats:
    """(frames,): how far the thighs are raised, from standing, 0, to seated, 1."""
    cosines = quat.rotate(motion.world_rotations[:, both("UpperLeg")], Y)[..., 1].clip(-1, 1)
    return smoothstep(np.arccos(cosines).mean(axis=1), 0.35, 1.1)


def on_still_legs(motion: Motion, left: Floats, seated: Floats) -> Motion:
    """The same upper body, on feet that are flat on the floor around the origin.

    `left` (3,) points to the legs' left, and `seated` (frames,) is as `seated_fraction` gives it.
    """
    facing, world = quat.about(Y, heading_from_left(left)), motion.world_rotations.copy()
    world[:, 0] = quat.slerp(facing, world[:, 0], seated * 0.7)
    for leg, sign in zip(LEGS, (1, -1), strict=True):
        spread = quat.multiply(facing, quat.from_rotvec((0.1 * Y + 0.03 * Z) * sign))
        world[:, leg.upper] = quat.multiply(spread, quat.about(X, -0.04 - 1.41 * seated))
        world[:, leg.lower] = quat.multiply(spread, quat.about(X, 0.06))
        world[:, leg.end : leg.end + 2] = quat.multiply(facing, quat.about(Y, 0.1 * sign))
    still = replace(motion.with_world_rotations(world), root=motion.root * 0)
    soles = sole_points(still).reshape(len(still), 4, 3)
    footprint = soles.mean(axis=1) * HORIZONTAL + np.outer(soles[..., 1].min(axis=1), Y)
    return replace(still, root=-footprint)


def _hold_legs(motion: Motion, start: int, stop: int, shows_knees: bool) -> Motion:
    """Put the body on still legs in these frames, blending in and out within them."""
    part = motion.at_frames(np.arange(start, stop))
    inside = np.zeros(len(motion), bool)
    inside[start:stop] = True
    blend = _blend_in(inside)[start:stop]
    seated = seated_fraction(part)
    if shows_knees:
        seated = gaussian_filter1d(seated, 3, mode="nearest")
    else:
        # Thighs that are out of view are only the network's guess, so one posture holds.
        is_seated = seated[0] > 0.7 if start else np.mean(seated > 0.7) > 0.8
        seated = np.full(len(part), float(is_seated))
    left = quat.rotate(part.world_rotations[:, BONE["chest"]], X).mean(axis=0)
    still = on_still_legs(part, left, seated)
    footprint = np.median(part.root - still.root, axis=0) * HORIZONTAL
    footprint = footprint + np.outer(part.ground_heights, Y)

    root, rotations, contacts = motion.root.copy(), motion.rotations.copy(), motion.contacts.copy()
    root[start:stop] += (footprint + still.root - part.root) * blend[:, None]
    world = quat.slerp(part.world_rotations, still.world_rotations, blend[:, None])
    rotations[start:stop] = part.skeleton.to_local(world)
    contacts[start:stop] = (blend > 0.9)[:, None, None]
    return replace(motion, root=root, rotations=rotations, contacts=contacts)


def _close_gaps(mask: Bools) -> Bools:
    size = round(TUNING.min_visible_s * FPS)
    return np.asarray(binary_closing(np.pad(mask, size, "edge"), np.ones(size))[size:-size])


def _blend_in(mask: Bools) -> Floats:
    """Weights that rise from 0 at the edges of each run of true values to 1 inside it."""
    if mask.all():
        return np.ones(len(mask))
    return smoothstep(distance_transform_edt(mask), 0, TUNING.blend_s * FPS)
