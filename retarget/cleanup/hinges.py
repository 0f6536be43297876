"""Make knees and elbows bend only the way they can."""

import numpy as np

from retarget import quaternions as quat
from retarget.arrays import Floats, dot, smoothstep, unit
from retarget.humanoid import ARMS, LEGS, Limb
from retarget.motion import Motion

MAX_FLEX = np.radians(160)


def enforce_hinges(motion: Motion) -> Motion:
    """Leave each knee and elbow one axis and no overextension. Forearms keep their twist."""
    world = motion.world_rotations.copy()
    for limb in (*LEGS, *ARMS):
        along = unit(motion.skeleton.offsets[limb.end])
        upper, flex = _roll_and_flex(world[:, limb.upper], world[:, limb.lower], limb, along)
        lower = quat.multiply(upper, quat.about(limb.hinge, flex))
        if limb in ARMS:
            left_over = quat.multiply(quat.inverse(lower), world[:, limb.lower])
            lower = quat.multiply(lower, quat.about(along, quat.twist_angle(left_over, along)))
        world[:, limb.upper], world[:, limb.lower] = upper, lower
    return motion.with_world_rotations(world)


def _roll_and_flex(
    upper: Floats, lower: Floats, limb: Limb, along: Floats
) -> tuple[Floats, Floats]:
    """Roll the upper bone so that its hinge explains the bend; return it and the hinge angle."""
    inward = np.cross(limb.hinge, along)
    pointing = quat.rotate(lower, along)
    seen = quat.rotate(quat.inverse(upper), pointing)
    sideways, forward = dot(seen, limb.hinge), dot(seen, inward)
    roll = np.arctan2(sideways, forward)
    # Rolling moves no joint, but a straight limb gives no direction to roll to, and a limb bent
    # backwards would have to spin half a turn. Those two are straightened instead.
    trust = smoothstep(np.hypot(sideways, forward), 0.1, 0.45)
    trust = trust * smoothstep(np.abs(roll), np.radians(150), np.radians(80))
    upper = quat.multiply(upper, quat.about(along, roll * trust))
    seen = quat.rotate(quat.inverse(upper), pointing)
    flex = np.arctan2(dot(seen, inward), dot(seen, along))
    # Folded past the upper bone is full flexion, not overextension.
    return upper, np.clip(np.where(flex < -np.pi * 0.75, MAX_FLEX, flex), 0, MAX_FLEX)
