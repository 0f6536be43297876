"""Analytic two-bone inverse kinematics, softened near full extension."""

from dataclasses import replace
from itertools import pairwise

import numpy as np

from retarget.cleanup.tuning import FOOT_LOCK
from retarget.math import quaternions as quat
from retarget.math.arrays import Bools, Floats, cross, dot, length, unit
from retarget.model.humanoid import PARENTS, Limb
from retarget.model.motion import Motion


def two_bone_ik(
    upper: Floats, lower: Floats, hinge: Floats, target: Floats
) -> tuple[Floats, Floats]:
    """The world-space rotations (..., 4) to add to two bones, so that the limb ends at a target.

    All are (..., 3), in the world: each bone from its start to its end, the unit axis that flexes
    the middle joint, and the target from the limb's start. The limb swings as little as it can, so
    the knee keeps pointing where it did. A target out of range is pointed at.
    """
    full_length = length(upper) + length(lower)
    distance = _soft_distance(length(target), length(upper + lower), full_length)
    along = hinge * dot(lower, hinge)[..., None]
    a, b = dot(upper, lower - along), dot(upper, cross(hinge, lower))
    wanted = (distance**2 - dot(upper, upper) - dot(lower, lower)) / 2 - dot(upper, along)
    # a cos + b sin = wanted. The first term straightens the limb; the second flexes it.
    cosine = np.clip(wanted / np.maximum(np.hypot(a, b), 1e-12), -1, 1)
    bend = quat.about(hinge, np.arctan2(b, a) + np.arccos(cosine))
    bent = upper + quat.rotate(bend, lower)
    swing = quat.between(bent, np.where(unit(target).any(axis=-1, keepdims=True), target, bent))
    return swing, quat.multiply(swing, bend)


def solve_limbs(
    motion: Motion, limbs: tuple[Limb, Limb], targets: Floats, end_rotations: Floats | None = None
) -> Motion:
    """Bend both legs or arms until the ankles or wrists are at world targets (frames, 2, 3).

    Feet and hands take the world rotations `end_rotations` (frames, 2, 4), or keep their own.
    """
    chains = np.array([[PARENTS[b.upper], b.upper, b.lower, b.end] for b in limbs]).T
    (above, upper, lower, end), (_, start, middle, tip) = (
        np.split(values, 4, axis=1) for values in motion.pose_of(chains.ravel().tolist())
    )
    hinges = quat.rotate(upper, np.array([limb.hinge for limb in limbs]))
    swing, bend = two_bone_ik(middle - start, tip - middle, hinges, targets - start)
    end = end if end_rotations is None else end_rotations
    world = above, quat.multiply(swing, upper), quat.multiply(bend, lower), end
    rotations = np.array(motion.rotations)
    for bones, (parent, own) in zip(chains[1:], pairwise(world), strict=True):
        rotations[:, bones] = quat.multiply(quat.inverse(parent), own)
    return replace(motion, rotations=rotations)


def reach_for(
    motion: Motion,
    limbs: tuple[Limb, Limb],
    targets: Floats,
    chosen: Bools,
    end_rotations: Floats | None = None,
) -> Floats:
    """The local rotations after `solve_limbs`, for only the `chosen` limbs (frames, 2)."""
    if not chosen.any():
        return motion.rotations
    solved = solve_limbs(motion, limbs, targets, end_rotations).rotations
    for limb, rows in zip(limbs, chosen.T, strict=True):
        others = np.ix_(~rows, np.array([limb.upper, limb.lower, limb.end]))
        solved[others] = motion.rotations[others]
    return solved


def _soft_distance(distance: Floats, current: Floats, full_length: Floats) -> Floats:
    """Soft IK: approach full extension slowly, where a millimetre swings the knee by degrees."""
    start = np.maximum(full_length * (1 - FOOT_LOCK.soft_ik_limbs), current)
    room = np.maximum(full_length - start, 1e-9)
    excess = np.maximum(distance - start, 0)
    return np.asarray(np.minimum(distance, start) + room * 0.8 * np.tanh(excess / (room * 0.8)))
