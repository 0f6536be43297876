"""Take the jitter out of rotations and out of the hips' height."""

from dataclasses import replace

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
    impact = SMOOTHING.rotation_impact_rad_per_s2 / 2
    smooth = smooth_adaptively(world, motion.fps, cutoff_hz, impact)
    if (fingers := motion.fingers) is not None:
        eased = smooth_adaptively(
            fingers, motion.fps, cutoff_hz, SMOOTHING.finger_impact_rad_per_s2
        )
        motion = replace(motion, fingers=eased.clip(fingers.min(axis=0), fingers.max(axis=0)))
    return motion.with_world_rotations(unit(smooth))


def smooth_root_height(motion: Motion, strength: float) -> Motion:
    """Low-pass one shot's hip height. `strength`, above 0, divides the cut-off frequency."""
    root = motion.root.copy()
    cutoff_hz = SMOOTHING.height_cutoff_hz / strength
    root[:, 1:2] = smooth_adaptively(
        root[:, 1:2], motion.fps, cutoff_hz, SMOOTHING.height_impact_m_per_s2
    )
    return replace(motion, root=root)
