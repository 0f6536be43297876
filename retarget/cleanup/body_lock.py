"""Hold resting hands, knees and other parts still on the floor, and keep the body above it.

The contacts come with the motion. Nothing here detects them.
"""

from dataclasses import replace

import numpy as np
import scipy

from retarget.cleanup.contact_ik import BodyFreedoms, Goals, solve_contacts
from retarget.cleanup.hip_height import raise_hips
from retarget.cleanup.tuning import BODY_LOCK
from retarget.math import quaternions as quat
from retarget.math.arrays import Bools, Floats, Y, any_along, runs, unit
from retarget.math.filters import fade_offsets, upper_envelope
from retarget.model.body_shape import IS_FOOT, BodyShape, average_shape, sunk_depths
from retarget.model.fingers import FLAT
from retarget.model.humanoid import ARMS, HAND_PARTS
from retarget.model.motion import Motion

_GRAZE_M = 0.002


def lock_body(motion: Motion, strength: float = 1.0, shape: BodyShape | None = None) -> Motion:
    """Rest the parts in `motion.body_contacts` on the ground, and lift any other out of it.

    It follows `lock_feet`, whose planted feet stay planted. Strength 1 stops all sliding. `shape`
    is the body's build, an average one by default. Frames in which only the feet are near the
    ground do not change, and nor does motion without `body_contacts`.
    """
    if motion.body_contacts is None or not strength:
        return motion
    own = shape or average_shape(motion.skeleton)
    return motion.by_shot(lambda shot: _locked_shot(shot, strength, own))


def _raised_out_of_floor(motion: Motion, shape: BodyShape) -> Motion:
    """One shot, lifted as a whole wherever it is sunk and no planted foot gave its height.

    Over planted feet, a sunken part shows a wrong pose or tilt instead.
    """
    sunk = np.maximum(sunk_depths(motion, shape), 0) * ~any_along(motion.contacts, (1, 2))
    return raise_hips(motion, upper_envelope(sunk, motion.fps, BODY_LOCK.lift_ease_s))


def _locked_shot(motion: Motion, strength: float, shape: BodyShape) -> Motion:
    if (contacts := motion.body_contacts) is None:
        return motion
    touches = any_along(contacts) | any_along(shape.heights(motion)[:, ~IS_FOOT] < 0)
    if not touches.any():
        return motion
    is_free = scipy.ndimage.maximum_filter1d(
        touches, 2 * round(BODY_LOCK.margin_s * motion.fps) + 1
    )
    flat_palms = _flat_palms(motion, contacts[:, HAND_PARTS])
    goals = Goals(np.hstack([contacts, any_along(motion.contacts)]), flat_palms, strength)
    flattened = _flatten_palms(_raised_out_of_floor(motion, shape), flat_palms, strength)
    freedoms, values = BodyFreedoms(motion.skeleton), _solve(flattened, shape, goals, is_free)
    locked = replace(
        flattened.reposed(lambda part, rows: freedoms.apply(part, values[rows]).rotations),
        root=flattened.root + values[:, :3],
    )
    del flattened
    sunk = np.maximum(-shape.heights(locked)[:, ~IS_FOOT].min(axis=1) - _GRAZE_M, 0)
    locked = raise_hips(locked, upper_envelope(sunk, motion.fps, BODY_LOCK.lift_ease_s))
    np.copyto(locked.root, motion.root, where=~is_free[:, None])
    np.copyto(locked.rotations, motion.rotations, where=~is_free[:, None, None])
    return locked


def _solve(motion: Motion, shape: BodyShape, goals: Goals, is_free: Bools) -> Floats:
    """Solve each run of free frames, in windows that overlap, so that memory stays bounded."""
    values, fixed = np.zeros((len(motion), len(BodyFreedoms(motion.skeleton)))), ~is_free
    stride, overlap = (round(s * motion.fps) for s in (BODY_LOCK.window_s, BODY_LOCK.overlap_s))
    for start, stop in runs(is_free):
        for first in range(start, max(stop - overlap, start + 1), stride):
            # Two fixed frames on either side carry the place and the speed across.
            window = slice(max(first - 2, 0), min(first + stride + overlap, stop) + 2)
            part = motion.at_frames(np.arange(*window.indices(len(motion))))
            values[window] = solve_contacts(
                part, shape, goals[window], values[window], fixed[window]
            )
            fixed[first : min(first + stride, stop)] = True
    return values


def _palm_normals(motion: Motion, hand: int, rotations: Floats) -> Floats:
    """(frames, 3): out of the back of a hand that is turned so. Some droop in their T-pose."""
    along = unit(motion.skeleton.tips[hand])
    return quat.rotate(rotations, unit(Y - along * along[1]))


def _flat_palms(motion: Motion, resting: Bools) -> Bools:
    """Which resting hands (frames, 2) are on their palms: those leant on, or already palm down.

    One that lies on its edge or its back is left that way.
    """
    is_flat = np.zeros_like(resting)
    for side, arm in enumerate(ARMS):
        world, positions = motion.pose_of([arm.lower, arm.end])
        forearm = unit(positions[:, 0] - positions[:, 1])
        is_leant_on = forearm[:, 1] > np.sin(np.radians(BODY_LOCK.leaning_forearm_deg))
        level = np.cos(np.radians(BODY_LOCK.max_palm_tilt_deg))
        is_palm = is_leant_on | (_palm_normals(motion, arm.end, world[:, 1])[:, 1] > level)
        for start, stop in runs(resting[:, side]):
            is_flat[start:stop, side] = is_palm[start:stop].mean() > 1 / 3
    return is_flat


def _flatten_palms(motion: Motion, is_flat: Bools, strength: float) -> Motion:
    """Level each palm at one heading, and straighten its fingers, while it is flat (frames, 2)."""
    rotations = motion.rotations.copy()
    fingers = None if motion.fingers is None else motion.fingers.copy()
    for side, arm in enumerate(ARMS):
        forearm, world = motion.pose_of([arm.lower, arm.end])[0].swapaxes(0, 1)
        normals = _palm_normals(motion, arm.end, world)
        level = quat.multiply(quat.between(normals, Y), world)
        for start, stop in runs(is_flat[:, side]):
            # A hand that is upside down says little about its heading.
            level[start:stop] = quat.mean(level[start:stop], 1.01 + normals[start:stop, 1])
        offsets = quat.to_rotvec(quat.multiply(level, quat.inverse(world)))
        offsets = fade_offsets(offsets, is_flat[:, side], motion.fps, BODY_LOCK.ease_hz)
        world = quat.multiply(quat.from_rotvec(offsets * strength), world)
        rotations[:, arm.end] = quat.multiply(quat.inverse(forearm), world)
        if fingers is not None:
            share = upper_envelope(
                is_flat[:, side] * strength * 1.0, motion.fps, BODY_LOCK.finger_ease_s
            )
            # The spread stays as it was captured.
            fingers[:, side, :, 1:] += (FLAT - fingers[:, side])[..., 1:] * share[:, None, None]
    return replace(motion, rotations=rotations, fingers=fingers)
