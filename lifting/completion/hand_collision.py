"""Keep the hands from penetrating the trunk and thighs."""

from typing import NamedTuple

import numpy as np
from scipy.ndimage import gaussian_filter1d

from retarget.cleanup.ik import solve_limbs
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, length, unit
from retarget.model.humanoid import ARMS, AVERAGE, BONE, LEGS, both
from retarget.model.motion import Motion


class _Capsule(NamedTuple):
    """A collider of elliptical section, along a bone's Y axis from its joint to a child's."""

    bone: int
    child: int
    half_width_m: float
    half_depth_m: float


_HANDS = both("Hand")
# A slim adult's, which are scaled by the width of the shoulders.
_CAPSULES = (
    _Capsule(BONE["hips"], BONE["spine"], 0.15, 0.11),
    _Capsule(BONE["spine"], BONE["chest"], 0.135, 0.11),
    _Capsule(BONE["chest"], BONE["upperChest"], 0.15, 0.12),
    _Capsule(BONE["upperChest"], BONE["leftShoulder"], 0.15, 0.11),
    *(_Capsule(leg.upper, leg.lower, 0.07, 0.075) for leg in LEGS),
)


def resolve_hand_collisions(motion: Motion) -> Motion:
    """The motion with the arms re-posed wherever a palm is inside the body."""
    offsets = _depenetration(motion)
    if not offsets.any():
        return motion
    # A hand that sweeps through the body would otherwise pop from one side to the other.
    offsets = gaussian_filter1d(offsets, 2, axis=0, mode="nearest")
    return solve_limbs(motion, ARMS, motion.positions[:, _HANDS] + offsets)


def _depenetration(motion: Motion) -> Floats:
    """(frames, side, 3): about the shortest move that takes each palm to the body's surface."""
    skeleton, positions, rotations = motion.skeleton, motion.positions, motion.world_rotations
    palms = positions[:, _HANDS] + quat.rotate(rotations[:, _HANDS], skeleton.tips[_HANDS] / 2)
    width, average = (np.ptp(s.rest_positions()[both("UpperArm"), 0]) for s in (skeleton, AVERAGE))
    deepest = np.zeros_like(palms)
    for bone, child, half_width, half_depth in _CAPSULES:
        radii = np.array([half_width, half_depth / 2, half_depth]) * width / average
        rotation = rotations[:, bone, None]
        local = quat.rotate(quat.inverse(rotation), palms - positions[:, bone, None])
        local[..., 1] -= local[..., 1].clip(*np.sort([0, skeleton.offsets[child, 1]]))
        penetration = np.maximum(1 - length(local / radii), 0)[..., None]
        offsets = quat.rotate(rotation, unit(local / radii) * radii * penetration)
        deepest = np.where((length(offsets) > length(deepest))[..., None], offsets, deepest)
    return deepest
