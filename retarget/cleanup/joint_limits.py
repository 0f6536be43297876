"""Make knees and elbows bend only the way they can."""

import numpy as np

from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, cross, dot, length, smoothstep, unit
from retarget.model.humanoid import ARMS, LEGS, Limb
from retarget.model.motion import Motion

MAX_FLEX = np.radians(160)
"""The furthest that a knee or an elbow folds, in radians from straight."""


def folded_length(upper: Floats, lower: Floats) -> Floats:
    """From end to end of a limb that is fully flexed, from its two bones (..., 3)."""
    a, b = length(upper), length(lower)
    return np.asarray(np.sqrt(a**2 + b**2 + 2 * a * b * np.cos(MAX_FLEX)))


def enforce_hinges(motion: Motion) -> Motion:
    """Make each knee and elbow a hinge, from straight to `MAX_FLEX`. Forearms keep their twist.

    A limb that bends sideways, or far backwards, is rolled into its hinge's plane. One that bends a
    little backwards is straightened. Hands and feet keep their world rotations.
    """
    world = motion.world_rotations.copy()
    for limb in (*LEGS, *ARMS):
        bone_axis = unit(motion.skeleton.offsets[limb.end])
        upper, flex = _roll_and_flex(world[:, limb.upper], world[:, limb.lower], limb, bone_axis)
        lower = quat.multiply(upper, quat.about(limb.hinge, flex))
        if limb in ARMS:
            remainder = quat.multiply(quat.inverse(lower), world[:, limb.lower])
            lower = quat.multiply(
                lower, quat.about(bone_axis, quat.twist_angle(remainder, bone_axis))
            )
        world[:, limb.upper], world[:, limb.lower] = upper, lower
    return motion.with_world_rotations(world)


def roll_to_hinge(
    upper: Floats,
    lower_direction: Floats,
    hinge: Floats,
    bone_axis: Floats,
    weight: Floats,
    may_spin: Floats | float = 0,
) -> Floats:
    """Roll an upper bone's world rotation (..., 4) until it flexes towards the lower bone.

    `lower_direction` (..., 3) is in the world; `hinge` and `bone_axis` are unit axes of the upper
    bone. `weight` (...), from 0 to 1, is the share of the roll to apply. A limb that is bent
    backwards would have to spin half a turn, and does so only by the share `may_spin`.
    """
    in_upper = quat.rotate(quat.inverse(upper), lower_direction)
    roll = np.arctan2(dot(in_upper, hinge), dot(in_upper, cross(hinge, bone_axis)))
    weight = weight * np.maximum(smoothstep(np.abs(roll), *np.radians([150, 80])), may_spin)
    return quat.multiply(upper, quat.about(bone_axis, roll * weight))


def _roll_and_flex(
    upper: Floats, lower: Floats, limb: Limb, bone_axis: Floats
) -> tuple[Floats, Floats]:
    """The upper bone's rotation, and the hinge angle that comes nearest to the lower one's."""
    lower_direction = quat.rotate(lower, bone_axis)
    # Rolling moves no joint, but a nearly straight limb gives no direction to roll to.
    sine = length(cross(quat.rotate(upper, bone_axis), lower_direction))
    # No joint is overextended by 45 degrees, so then it is the upper bone's roll that is wrong.
    bend, is_far = smoothstep(sine, 0.1, 0.45), smoothstep(sine, 0.45, 0.7)
    upper = roll_to_hinge(upper, lower_direction, limb.hinge, bone_axis, bend, is_far)
    in_upper = quat.rotate(quat.inverse(upper), lower_direction)
    flex = np.arctan2(dot(in_upper, cross(limb.hinge, bone_axis)), dot(in_upper, bone_axis))
    # Folded past the upper bone is full flexion, not overextension.
    return upper, np.clip(np.where(flex < -np.pi * 0.75, MAX_FLEX, flex), 0, MAX_FLEX)
