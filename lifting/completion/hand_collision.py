"""Keep the hands out of the trunk and thighs."""

import numpy as np
from scipy.ndimage import gaussian_filter1d

from retarget.cleanup.ik import reach
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, length, unit
from retarget.model.humanoid import ARMS, AVERAGE, BONE, LEGS, both
from retarget.model.motion import Motion

_HANDS = both("Hand")
# A slim adult's: each bone, the joint at which it ends, and half its width and depth in metres.
_SOLIDS = (
    (BONE["hips"], BONE["spine"], 0.15, 0.11),
    (BONE["spine"], BONE["chest"], 0.135, 0.11),
    (BONE["chest"], BONE["upperChest"], 0.15, 0.12),
    (BONE["upperChest"], BONE["leftShoulder"], 0.15, 0.11),
    *((leg.upper, leg.lower, 0.07, 0.075) for leg in LEGS),
)


def with_hands_clear(motion: Motion) -> Motion:
    pushes = ways_out(motion)
    if not pushes.any():
        return motion
    # A hand that sweeps through the body would otherwise pop from one side to the other.
    pushes = gaussian_filter1d(pushes, 2, axis=0, mode="nearest")
    return reach(motion, ARMS, motion.positions[:, _HANDS] + pushes)


def ways_out(motion: Motion) -> Floats:
    """(frames, side, 3): about the shortest move that takes each palm to the body's surface."""
    skeleton, positions, turns = motion.skeleton, motion.positions, motion.world_rotations
    palms = positions[:, _HANDS] + quat.rotate(turns[:, _HANDS], skeleton.tips[_HANDS] / 2)
    own, average = (np.ptp(s.rest_positions()[both("UpperArm"), 0]) for s in (skeleton, AVERAGE))
    pushes = np.zeros_like(palms)
    for bone, end, width, depth in _SOLIDS:
        radii = np.array([width, depth / 2, depth]) * own / average
        turn = turns[:, bone, None]
        local = quat.rotate(quat.inverse(turn), palms - positions[:, bone, None])
        local[..., 1] -= local[..., 1].clip(*np.sort([0, skeleton.offsets[end, 1]]))
        inside = np.maximum(1 - length(local / radii), 0)[..., None]
        push = quat.rotate(turn, unit(local / radii) * radii * inside)
        pushes = np.where((length(push) > length(pushes))[..., None], push, pushes)
    return pushes
