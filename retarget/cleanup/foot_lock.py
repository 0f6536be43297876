"""Foot-skate clean-up: hold planted heels and toes still on the floor, and keep the feet above it.

The contacts come with the motion. Nothing here detects them.
"""

from dataclasses import replace
from itertools import repeat

import numpy as np
import scipy

from retarget.cleanup.foot_clearance import (
    lift_out_of_floor,
    min_step_height,
    sole_clearances,
    swing_offsets,
)
from retarget.cleanup.hip_height import (
    avoid_overextension,
    avoid_overflexion,
    raise_hips,
    rest_on_support_foot,
    rise_to_floor,
)
from retarget.cleanup.ik import solve_limbs
from retarget.cleanup.tuning import FOOT_LOCK
from retarget.math import quaternions as quat
from retarget.math.arrays import Bools, Floats, X, Y, Z, any_along, length, runs
from retarget.math.filters import fade_offsets
from retarget.model.contacts import HEEL, TOE, foot_floors, sole_offsets
from retarget.model.humanoid import LEGS, both, limb_length
from retarget.model.motion import Motion, spliced


def lock_feet(
    motion: Motion, strength: float = 1.0, lift_steps: bool = False, source: Motion | None = None
) -> Motion:
    """Move the hips, legs and toes so that the feet do not slide during `motion.contacts`.

    Strength 1 stops all sliding; below that, the feet keep a share of it. Each shot is locked
    alone, on its own ground.
    `lift_steps` is for captures, which cannot see the last centimetres under a swinging foot.
    `source` is what the motion was retargeted from. The feet then clear the floor as its feet do.
    """
    if motion.cuts:
        sources = source.shots() if source else repeat(None)
        shots = zip(motion.shots(), sources, strict=False)
        return spliced([lock_feet(shot, strength, lift_steps, its) for shot, its in shots])
    if source:
        motion = rest_on_support_foot(motion, source, strength)
    feet, fps, leg_length = both("Foot"), motion.fps, limb_length(motion.skeleton)
    rotations, ankles = motion.pose_of(feet)
    for side in range(2):
        flat = _flatten_foot(rotations[:, side], ~any_along(~motion.contacts[:, side]), fps)
        rotations[:, side] = quat.slerp(rotations[:, side], flat, strength)
    to_soles = quat.rotate(rotations[:, :, None], sole_offsets(motion.skeleton))
    planted, floors = any_along(motion.contacts), foot_floors(motion)

    # The body follows its feet to the floor, so that the knees keep their bend.
    heights = ankles[..., 1] + to_soles[..., 1].min(axis=2) - floors
    rise = rise_to_floor(heights, planted, fps) * strength
    ankles[..., 1] += rise[:, None]
    clearances = sole_clearances(source) if source else None
    for side in range(2):
        ankle, to_sole, is_planted = ankles[:, side], to_soles[:, side], planted[:, side]
        locked_ankle = _locked_ankle(ankle, to_sole, motion.contacts[:, side], leg_length, fps)
        locked_ankle[:, 1] += floors[:, side]
        ankle += fade_offsets(locked_ankle - ankle, is_planted, fps, FOOT_LOCK.fade_hz) * strength
        if clearances is not None:
            soles = (ankle[:, None] + to_sole - floors[:, side, None, None] * Y) / leg_length
            swing = swing_offsets(soles, is_planted, any_along(planted), clearances[:, side], fps)
            ankle += swing * leg_length * strength
        height = ankle[:, 1] + to_sole[..., 1].min(axis=1) - floors[:, side]
        if lift_steps:
            step = min_step_height(ankle / leg_length, is_planted, planted[:, 1 - side], fps)
            height = height - step * leg_length * strength
        ankle[:, 1] += lift_out_of_floor(height, is_planted, fps)

    motion = avoid_overextension(raise_hips(motion, rise), ankles, planted)
    if source:
        motion = avoid_overflexion(motion, ankles)

    def placed(part: Motion, rows: slice) -> Floats:
        return _bend_toes(place_feet(part, ankles[rows], rotations[rows]), floors[rows]).rotations

    return motion.reposed(placed)


def place_feet(motion: Motion, ankles: Floats, foot_rotations: Floats) -> Motion:
    """Leg IK to world ankle positions (frames, 2, 3) and world foot rotations (frames, 2, 4)."""
    return solve_limbs(motion, LEGS, ankles, foot_rotations)


def _dead_zone(deviation: Floats, radius: float, fps: float) -> Floats:
    """The slow part of a deviation (frames, n) that lies outside a soft dead zone."""
    slow = scipy.ndimage.gaussian_filter1d(deviation, fps / 10, axis=0, mode="nearest")
    size = np.maximum(length(slow), 1e-9)[:, None]
    excess = np.maximum(size - radius, 0)
    return np.asarray(slow / size * excess * np.tanh(excess / (0.25 * radius)))


def _flatten_foot(rotations: Floats, is_flat: Bools, fps: float) -> Floats:
    """Level a foot's world rotations (frames, 4), at one heading, while heel and toe are down."""
    forward = quat.rotate(rotations, Z)
    # A foot on its side or its instep, as in lying and kneeling, is left that way.
    is_flat = is_flat & (quat.rotate(rotations, Y)[:, 1] > 0.7)
    heading = np.unwrap(np.arctan2(forward[:, 0], forward[:, 2]))
    max_yaw = np.radians(FOOT_LOCK.max_locked_yaw_deg)
    for start, stop in runs(is_flat):
        median = np.median(heading[start:stop])
        pivot = _dead_zone(heading[start:stop, None] - median, max_yaw, fps)
        heading[start:stop] = median + pivot[:, 0]
    offsets = quat.to_rotvec(quat.multiply(quat.about(Y, heading), quat.inverse(rotations)))
    offsets = fade_offsets(offsets, is_flat, fps, FOOT_LOCK.fade_hz)
    return quat.multiply(quat.from_rotvec(offsets), rotations)


def _locked_ankle(
    ankle: Floats, to_sole: Floats, contacts: Bools, leg_length: float, fps: float
) -> Floats:
    """Where an ankle (frames, 3) is when its foot rolls over the planted point without slipping.

    `to_sole` (frames, 2, 3) leads from it to the heel and toe, whose `contacts` are (frames, 2).
    """
    locked = ankle.copy()
    on_toe = contacts[1:, TOE] & contacts[:-1, TOE] | ~contacts[1:, HEEL]
    sole_steps = np.diff(to_sole, axis=0)
    steps = -np.where(on_toe[:, None], sole_steps[:, TOE], sole_steps[:, HEEL])
    roll = np.concatenate([np.zeros((1, 3)), np.cumsum(steps, axis=0)])
    for start, stop in runs(any_along(contacts)):
        anchors = ((ankle - roll)[start:stop]) * [1, 0, 1]
        anchor = np.median(anchors, axis=0)
        slide = _dead_zone(anchors - anchor, FOOT_LOCK.max_locked_drift_legs * leg_length, fps)
        locked[start:stop] = roll[start:stop] + anchor + slide
    locked[:, 1] = -to_sole[..., 1].min(axis=1)
    return locked


def _bend_toes(motion: Motion, floors: Floats) -> Motion:
    """Bend the toes up where a raised heel would push them through the floor."""
    toes = both("Toes")
    rest_height = motion.skeleton.rest_positions()[toes, 1]
    world, positions = motion.pose_of(toes)
    clearance = np.maximum(positions[..., 1] - rest_height - floors, 0)
    forward, up = (quat.rotate(world, axis)[..., 1] for axis in (Z, Y))
    pitch = np.arctan2(-forward, np.abs(up))
    # Twice the toes' length, so that they straighten gradually as the foot lifts.
    max_pitch = np.pi / 2 * np.minimum(clearance / (2 * length(motion.skeleton.tips[toes])), 1)
    bend = quat.about(X, -np.clip(pitch - max_pitch, 0, np.radians(FOOT_LOCK.max_toe_bend_deg)))
    rotations = np.array(motion.rotations)
    rotations[:, toes] = quat.multiply(rotations[:, toes], bend)
    return replace(motion, rotations=rotations)
