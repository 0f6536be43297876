"""Cut polygons into triangles."""

import numpy as np

from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, Ints, Z, cross, dot

MAX_CORNERS = 1000
"""A larger polygon becomes a fan, whatever its shape."""


def triangulated(sizes: Ints, points: Floats) -> Ints:
    """(triangles, 3): indices into `points` (corners, 3), which has the polygons' in a row.

    `sizes` says how many corners each has. The triangles are in the polygons' order.
    """
    starts, counts = sizes.cumsum() - sizes, np.maximum(sizes - 2, 0)
    firsts, triangles = counts.cumsum() - counts, np.empty((counts.sum(), 3), int)
    order = np.argsort(sizes, kind="stable")
    for chosen in np.split(order, np.flatnonzero(np.diff(sizes[order])) + 1):
        if len(chosen) and (size := sizes[chosen[0]]) >= 3:
            local = _of_one_size(points[starts[chosen, None] + np.arange(size)])
            triangles[firsts[chosen, None] + np.arange(size - 2)] = (
                local + starts[chosen, None, None]
            )
    return triangles


def _of_one_size(polygons: Floats) -> Ints:
    """(polygons, corners, 3) -> (polygons, corners - 2, 3): which corners make each triangle."""
    count = polygons.shape[1]
    fan = np.column_stack([np.zeros(count - 2, int), np.arange(1, count - 1), np.arange(2, count)])
    if count == 3:
        return np.tile(fan, (len(polygons), 1, 1))
    offsets = polygons - polygons[:, :1]
    normals = cross(offsets, np.roll(offsets, -1, axis=1)).sum(axis=1)
    sides = np.roll(polygons, -1, axis=1) - polygons
    is_reflex = dot(cross(np.roll(sides, 1, axis=1), sides), normals[:, None]) < 0
    # A fan from its one reflex corner covers a polygon.
    triangles = (fan + is_reflex.argmax(axis=1)[:, None, None]) % count
    for n in np.flatnonzero(is_reflex.sum(axis=1) > 1).tolist() if 4 < count <= MAX_CORNERS else ():
        scale = np.abs(normals[n]).max()
        triangles[n] = _ears(quat.rotate(quat.between(normals[n] / scale, Z), offsets[n])[:, :2])
    return np.asarray(triangles)


def _ears(points: Floats) -> list[list[int]]:
    """Ear clipping, for an anticlockwise polygon in a plane."""
    left, triangles, at, misses = list(range(len(points))), [], 0, 0
    while len(left) > 2:
        ear = [left[(at + step) % len(left)] for step in (-1, 0, 1)]
        corners = points[ear]
        sides, offsets = np.roll(corners, -1, axis=0) - corners, points[left, None] - corners
        heights = sides[:, 0] * offsets[..., 1] - sides[:, 1] * offsets[..., 0]
        is_within = (heights.min(axis=1) >= 0) & (dot(offsets, offsets).min(axis=1) > 0)
        is_convex = heights[(at + 1) % len(left), 0] > 0
        # One that crosses itself has no ears left, and is cut up anyhow.
        if (is_convex and not is_within.any()) or misses > 8 * len(points):
            triangles.append(ear)
            left.remove(ear[1])
        else:
            at, misses = at + 1, misses + 1
    return triangles
