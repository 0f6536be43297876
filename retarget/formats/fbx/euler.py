"""Euler angles as FBX has them: degrees about X, Y and Z, applied in one of six orders."""

import numpy as np

from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, fill_gaps, wrap_angle

ORDERS = ("xyz", "xzy", "yzx", "yxz", "zxy", "zyx")
"""By a node's RotationOrder. The first axis is turned about first."""
_LOCK_RADIANS = 1e-4


def from_euler(degrees: Floats, order: str = "xyz") -> Floats:
    """(..., 3) -> quaternions (..., 4)."""
    i, j, k = axes = _axes(order)
    halves = np.moveaxis(np.radians(degrees[..., axes]) / 2, -1, 0)
    (s1, s2, s3), (c1, c2, c3), sign = np.sin(halves), np.cos(halves), _handedness(order)
    result = np.empty((*degrees.shape[:-1], 4))
    result[..., i] = s1 * c2 * c3 - sign * c1 * s2 * s3
    result[..., j] = c1 * s2 * c3 + sign * s1 * c2 * s3
    result[..., k] = c1 * c2 * s3 - sign * s1 * s2 * c3
    result[..., 3] = c1 * c2 * c3 + sign * s1 * s2 * s3
    return result


def euler_curves(rotations: Floats, order: str, start: Floats) -> Floats:
    """(frames, 4) -> (frames, 3), beginning near the angles `start`, and never flipping.

    Each rotation has two sets of angles, give or take whole turns. The nearer to the last is taken.
    """
    axes = _axes(order)
    angles = np.vstack([np.radians(start[axes]), quat.to_euler(rotations, order)])
    is_locked = np.abs(np.cos(angles[:, 1])) < _LOCK_RADIANS
    is_locked[0] = False
    free = angles[~is_locked]
    others = free * [1, -1, 1] + np.pi
    stay, switch = (np.abs(wrap_angle(a[1:] - free[:-1])).sum(axis=1) for a in (free, others))
    is_other = np.append(False, np.cumsum(switch < stay) % 2 == 1)
    curves = angles.copy()
    curves[~is_locked] = np.unwrap(np.where(is_other[:, None], others, free), axis=0)
    if is_locked.any():
        # The first and last axes are then one, so the last angle may keep to its course.
        last = fill_gaps(curves[:, 2], ~is_locked)[is_locked]
        coupling = _handedness(order) * np.sign(np.sin(angles[is_locked, 1]))
        curves[is_locked, 0] += coupling * (last - angles[is_locked, 2])
        curves[is_locked, 2] = last
        curves = np.unwrap(curves, axis=0)
    return np.asarray(np.degrees(curves[1:, np.argsort(axes)]))


def _axes(order: str) -> list[int]:
    return ["xyz".index(axis) for axis in order]


def _handedness(order: str) -> int:
    return 1 if order in "xyzxy" else -1
