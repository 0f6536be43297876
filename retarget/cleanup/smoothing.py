"""Take the jitter out of rotations and out of the hips' height."""

from dataclasses import replace

import numpy as np

from retarget.math import quaternions as quat
from retarget.math.arrays import unit
from retarget.math.filters import smooth_keeping_hits
from retarget.model.motion import Motion

_ROTATION_CUTOFF_HZ = 3.5
_HIT_RADIANS_PER_S2 = 40.0
_HEIGHT_CUTOFF_HZ = 3.5
# Well under gravity, so that take-off, flight and landing all count as hits.
_HIT_M_PER_S2 = 1.5


def smooth_rotations(motion: Motion, strength: float) -> Motion:
    """Strength 2 halves the frequency above which wobble is removed."""
    # In the world, so that a still hand or head does not inherit the wobble of its parents.
    world = quat.continuous(motion.world_rotations)
    cutoff = _ROTATION_CUTOFF_HZ / strength
    # A quaternion moves at half its angle's rate.
    smooth = [
        smooth_keeping_hits(bone, motion.fps, cutoff, _HIT_RADIANS_PER_S2 / 2)
        for bone in world.swapaxes(0, 1)
    ]
    if (fingers := motion.fingers) is not None:
        digits = fingers.reshape(len(fingers), -1, fingers.shape[-1]).swapaxes(0, 1)
        steady = [
            smooth_keeping_hits(d, motion.fps, cutoff, 3 * _HIT_RADIANS_PER_S2) for d in digits
        ]
        steady_fingers = np.stack(steady, axis=1).reshape(fingers.shape)
        motion = replace(
            motion, fingers=steady_fingers.clip(fingers.min(axis=0), fingers.max(axis=0))
        )
    return motion.with_world_rotations(unit(np.stack(smooth, axis=1)))


def smooth_root_height(motion: Motion, strength: float) -> Motion:
    root = motion.root.copy()
    cutoff = _HEIGHT_CUTOFF_HZ / strength
    root[:, 1:2] = smooth_keeping_hits(root[:, 1:2], motion.fps, cutoff, _HIT_M_PER_S2)
    return replace(motion, root=root)
