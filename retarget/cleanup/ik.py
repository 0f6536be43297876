"""Two-bone inverse kinematics."""

import numpy as np

from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, cross, dot, length, unit
from retarget.model.humanoid import Limb
from retarget.model.motion import Motion

# Softening begins this far short of a straight limb, as a share of its length.
SOFT_ZONE = 0.004


def two_bone(upper: Floats, lower: Floats, hinge: Floats, target: Floats) -> tuple[Floats, Floats]:
    """The turns of the upper and lower bone, in the world, that take the limb's end to a target.

    All are (..., 3): each bone from its start to its end, the unit axis that flexes the middle
    joint, and the target from the limb's start. The limb swings as little as it can, so the knee
    keeps pointing where it did.
    """
    longest = length(upper) + length(lower)
    distance = _softened(length(target), length(upper + lower), longest)
    along = hinge * dot(lower, hinge)[..., None]
    a, b = dot(upper, lower - along), dot(upper, cross(hinge, lower))
    wanted = (distance**2 - dot(upper, upper) - dot(lower, lower)) / 2 - dot(upper, along)
    # a cos + b sin = wanted. The first term straightens the limb; the second flexes it.
    cosine = np.clip(wanted / np.maximum(np.hypot(a, b), 1e-12), -1, 1)
    bend = quat.about(hinge, np.arctan2(b, a) + np.arccos(cosine))
    bent = upper + quat.rotate(bend, lower)
    swing = quat.between(bent, np.where(unit(target).any(axis=-1, keepdims=True), target, bent))
    return swing, quat.multiply(swing, bend)


def reach(motion: Motion, limbs: tuple[Limb, Limb], targets: Floats) -> Motion:
    """Bend both legs or arms to targets (frames, 2, 3). Feet and hands keep their direction."""
    world, positions = motion.world_rotations.copy(), motion.positions
    for side, limb in enumerate(limbs):
        start, middle, end = (positions[:, joint] for joint in (limb.upper, limb.lower, limb.end))
        hinge = quat.rotate(world[:, limb.upper], limb.hinge)
        swings = two_bone(middle - start, end - middle, hinge, targets[:, side] - start)
        for bone, swing in zip((limb.upper, limb.lower), swings, strict=True):
            world[:, bone] = quat.multiply(swing, world[:, bone])
    return motion.with_world_rotations(world)


def _softened(distance: Floats, current: Floats, longest: Floats) -> Floats:
    """Approach full stretch ever more slowly: near it, a millimetre swings the knee by degrees."""
    start = np.maximum(longest * (1 - SOFT_ZONE), current)
    room = np.maximum(longest - start, 1e-9)
    beyond = np.maximum(distance - start, 0)
    return np.asarray(np.minimum(distance, start) + room * 0.8 * np.tanh(beyond / (room * 0.8)))
