"""Label which parts of the body bear weight, in clean motion over a floor at y = 0."""

from dataclasses import dataclass

import numpy as np
from scipy.ndimage import gaussian_filter1d

from lifting.model.track import FPS
from retarget.math.arrays import Bools, Floats, length
from retarget.model.humanoid import BONE, both


@dataclass(frozen=True)
class SupportTuning:
    """When a part counts as resting on the floor. Retargeted capture hovers and creeps."""

    max_clearance_m: float = 0.07
    """Between its skin and the floor."""
    max_speed_m_per_s: float = 0.35
    max_planted_foot_rise_m: float = 0.25
    """A foot that is this far above the lowest other part is in the air, however still."""


TUNING = SupportTuning()

SUPPORTS = {
    "leftKnee": "leftLowerLeg",
    "rightKnee": "rightLowerLeg",
    "leftHand": "leftHand",
    "rightHand": "rightHand",
    "leftElbow": "leftLowerArm",
    "rightElbow": "rightLowerArm",
    "seat": "hips",
    "back": "upperChest",
    "head": "head",
}
"""The parts beside the feet that can bear weight, each with the bone whose joint it lies at."""
SUPPORT_JOINTS = [BONE[bone] for bone in SUPPORTS.values()]
# From each joint to the skin that it rests on.
_RADII_M = {"Knee": 0.055, "Hand": 0.04, "Elbow": 0.045, "seat": 0.12, "back": 0.11, "head": 0.12}
_RADII = np.array([_RADII_M[name.removeprefix("left").removeprefix("right")] for name in SUPPORTS])
_SOLE_BELOW_ANKLE_M = 0.075


def label_supports(joints: Floats, foot_contacts: Bools) -> tuple[Bools, Bools]:
    """From joints in the world (frames, ..., bones, 3), and heels and toes (frames, ..., side, 2).

    Returns which of `SUPPORTS` rest on the floor (frames, ..., supports), and the feet's contacts
    without those of feet that are only held still in the air, as in a handstand. A chair or a bar
    is not known, so what rests on one is not labelled.
    """
    parts = joints[..., SUPPORT_JOINTS, :]
    clearances = parts[..., 1] - _RADII
    soles = joints[..., both("Foot"), 1] - _SOLE_BELOW_ANKLE_M
    lowest = np.minimum(clearances.min(axis=-1), soles.min(axis=-1))[..., None]
    # A clip that never stands may have been put on the floor a little too high.
    floor = lowest.clip(0, 2 * TUNING.max_clearance_m)
    speeds = length(np.gradient(gaussian_filter1d(parts, 1, axis=0, mode="nearest"), axis=0)) * FPS
    rests = (clearances < floor + TUNING.max_clearance_m) & (speeds < TUNING.max_speed_m_per_s)
    is_raised = (
        soles > clearances.min(axis=-1, keepdims=True).clip(0) + TUNING.max_planted_foot_rise_m
    )
    return rests, foot_contacts & ~is_raised[..., None]
