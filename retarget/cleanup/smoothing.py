"""Take the jitter out of rotations and out of the hips' height."""

from dataclasses import replace

import numpy as np

from retarget.cleanup.tuning import SMOOTHING
from retarget.math import quaternions as quat
from retarget.math.arrays import unit
from retarget.math.filters import smooth_adaptively
from retarget.model.motion import Motion


def smooth_rotations(motion: Motion, strength: float) -> Motion:
    """Low-pass one shot's bones and fingers. `strength`, above 0, divides the cut-off frequency."""
    # In the world, so that a still hand or head does not inherit the jitter of its parents.
    world = quat.continuous(motion.world_rotations)
    cutoff_hz = SMOOTHING.rotation_cutoff_hz / strength
    # A quaternion moves at half its angle's rate.
    smooth = [
        smooth_adaptively(bone, motion.fps, cutoff_hz, SMOOTHING.rotation_impact_rad_per_s2 / 2)
        for bone in world.swapaxes(0, 1)
    ]
    if (fingers := motion.fingers) is not None:
        digits = fingers.reshape(len(fingers), -1, fingers.shape[-1]).swapaxes(0, 1)
        smooth_digits = [
            smooth_adaptively(digit, motion.fps, cutoff_hz, SMOOTHING.finger_impact_rad_per_s2)
            for digit in digits
        ]
        smooth_fingers = np.stack(smooth_digits, axis=1).reshape(fingers.shape)
        motion = replace(
            motion, fingers=smooth_fingers.clip(fingers.min(axis=0), fingers.max(axis=0))
        )
    return motion.with_world_rotations(unit(np.stack(smooth, axis=1)))


def smooth_root_height(motion: Motion, strength: float) -> Motion:
    """Low-pass one shot's hip height. `strength`, above 0, divides the cut-off frequency."""
    root = motion.root.copy()
    cutoff_hz = SMOOTHING.height_cutoff_hz / strength
    root[:, 1:2] = smooth_adaptively(
        root[:, 1:2], motion.fps, cutoff_hz, SMOOTHING.height_impact_m_per_s2
    )
    return replace(motion, root=root)
