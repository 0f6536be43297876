"""Euler angles as FBX and BVH have them: degrees about X, Y and Z, applied in one of six orders."""

import numpy as np

from retarget.math.arrays import Floats, fill_gaps, wrap_angle

ORDERS = ("xyz", "xzy", "yzx", "yxz", "zxy", "zyx")
"""As FBX numbers them. The first axis is turned about first."""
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
    angles = np.vstack([np.radians(start[axes]), _principal_angles(rotations, order)])
    is_locked = np.abs(np.cos(angles[:, 1])) < _LOCK_RADIANS
    is_locked[0] = False
    free = angles[~is_locked]
    others = free * [1, -1, 1] + np.pi
    stay, switch = (np.abs(wrap_angle(a[1:] - free[:-1])) @ np.ones(3) for a in (free, others))
    is_other = np.append(False, np.cumsum(switch < stay) % 2 == 1)
    curves = angles.copy()
    curves[~is_locked] = _unwrapped(np.where(is_other[:, None], others, free))
    if is_locked.any():
        # The first and last axes are then one, so the last angle may keep to its course.
        last = fill_gaps(curves[:, 2], ~is_locked)[is_locked]
        coupling = _handedness(order) * np.sign(np.sin(angles[is_locked, 1]))
        curves[is_locked, 0] += coupling * (last - angles[is_locked, 2])
        curves[is_locked, 2] = last
        curves = _unwrapped(curves)
    return np.asarray(np.degrees(curves[1:, np.argsort(axes)]))


def _principal_angles(rotations: Floats, order: str) -> Floats:
    """(n, 4) -> radians (n, 3) in their order, by the direct method of Bernardes and Viollet."""
    (first, middle, last, w), sign = rotations.T[[*_axes(order), 3]], _handedness(order)
    a, b, c, d = w - middle, sign * last + first, w + middle, sign * last - first
    half_sum, half_difference = np.arctan2(b, a), np.arctan2(d, c)
    tilt = 2 * np.arctan2(np.sqrt(c * c + d * d), np.sqrt(a * a + b * b)) - np.pi / 2
    return np.column_stack([half_sum - half_difference, tilt, sign * (half_sum + half_difference)])


def _unwrapped(angles: Floats) -> Floats:
    """As `np.unwrap` along the first axis, in a fifth of its time."""
    turns = np.rint(np.diff(angles, axis=0, prepend=angles[:1]) / (2 * np.pi))
    return np.asarray(angles - 2 * np.pi * turns.cumsum(axis=0))


def _axes(order: str) -> list[int]:
    return ["xyz".index(axis) for axis in order]


def _handedness(order: str) -> int:
    return 1 if order in "xyzxy" else -1
