"""Two-bone inverse kinematics."""

import numpy as np

from retarget import quaternions as quat
from retarget.arrays import Floats, dot, length, unit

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
    a, b = dot(upper, lower - along), dot(upper, np.cross(hinge, lower))
    wanted = (distance**2 - dot(upper, upper) - dot(lower, lower)) / 2 - dot(upper, along)
    # a cos + b sin = wanted. The first term straightens the limb; the second flexes it.
    cosine = np.clip(wanted / np.maximum(np.hypot(a, b), 1e-12), -1, 1)
    bend = quat.about(hinge, np.arctan2(b, a) + np.arccos(cosine))
    reach = upper + quat.rotate(bend, lower)
    swing = quat.between(reach, np.where(unit(target).any(axis=-1, keepdims=True), target, reach))
    return swing, quat.multiply(swing, bend)


def _softened(distance: Floats, current: Floats, longest: Floats) -> Floats:
    """Approach full stretch ever more slowly: near it, a millimetre swings the knee by degrees."""
    start = np.maximum(longest * (1 - SOFT_ZONE), current)
    room = np.maximum(longest - start, 1e-9)
    beyond = np.maximum(distance - start, 0)
    return np.asarray(np.minimum(distance, start) + room * 0.8 * np.tanh(beyond / (room * 0.8)))
