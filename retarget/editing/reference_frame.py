"""Tell a first frame that is there for calibration from one that is part of the motion."""

from dataclasses import dataclass

import numpy as np

from retarget.math.arrays import dot, length, unit
from retarget.model.humanoid import ARMS, LEGS, limb_length
from retarget.model.motion import Motion


@dataclass(frozen=True)
class ReferenceFrameTuning:
    max_limb_deg: float = 25
    """How far from a T-pose's any bone of a limb may point. Other programs' are only roughly so."""
    min_jump_legs: float = 0.05
    """The joints' mean move to the second frame."""
    min_jump_ratio: float = 3
    """That move, over the next."""


TUNING = ReferenceFrameTuning()


def begins_with_t_pose(motion: Motion) -> bool:
    """Whether the first frame is a T-pose that the second jumps away from. It reads three."""
    if len(motion) < 2:
        return False
    joints = [[limb.upper, limb.lower, limb.end] for limb in (*ARMS, *LEGS)]
    posed, rest = (
        unit(np.diff(positions[joints], axis=1))
        for positions in (motion.positions[0], motion.skeleton.rest_positions())
    )
    jump, *later = length(np.diff(motion.positions[:3], axis=0)).mean(axis=1)
    least = max(
        TUNING.min_jump_legs * limb_length(motion.skeleton), TUNING.min_jump_ratio * sum(later)
    )
    return bool(dot(posed, rest).min() > np.cos(np.radians(TUNING.max_limb_deg)) and jump > least)
