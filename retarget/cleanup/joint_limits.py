"""Make knees and elbows bend only the way they can."""

import numpy as np

from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, cross, dot, length, smoothstep, unit
from retarget.model.humanoid import ARMS, LEGS, Limb
from retarget.model.motion import Motion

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


def rolled_to_hinge(
    upper: Floats, pointing: Floats, hinge: Floats, along: Floats, trust: Floats
) -> Floats:
    """Roll an upper bone, by `trust`, until its hinge bends the way the lower one is pointing."""
    seen = quat.rotate(quat.inverse(upper), pointing)
    roll = np.arctan2(dot(seen, hinge), dot(seen, cross(hinge, along)))
    # A limb that is bent backwards would have to spin half a turn.
    trust = trust * smoothstep(np.abs(roll), np.radians(150), np.radians(80))
    return quat.multiply(upper, quat.about(along, roll * trust))


def _roll_and_flex(
    upper: Floats, lower: Floats, limb: Limb, along: Floats
) -> tuple[Floats, Floats]:
    """The upper bone's rotation, and the hinge angle that comes nearest to the lower one's."""
    pointing = quat.rotate(lower, along)
    # Rolling moves no joint, but a nearly straight limb gives no direction to roll to.
    bend = smoothstep(length(cross(quat.rotate(upper, along), pointing)), 0.1, 0.45)
    upper = rolled_to_hinge(upper, pointing, limb.hinge, along, bend)
    seen = quat.rotate(quat.inverse(upper), pointing)
    flex = np.arctan2(dot(seen, cross(limb.hinge, along)), dot(seen, along))
    # Folded past the upper bone is full flexion, not overextension.
    return upper, np.clip(np.where(flex < -np.pi * 0.75, MAX_FLEX, flex), 0, MAX_FLEX)
