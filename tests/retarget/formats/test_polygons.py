import numpy as np
import pytest

from retarget.formats.polygons import triangulated
from retarget.math.arrays import cross

COMB = [
    (0, 0),
    (5, 0),
    (5, 3),
    (4, 3),
    (4, 1),
    (3, 1),
    (3, 3),
    (2, 3),
    (2, 1),
    (1, 1),
    (1, 3),
    (0, 3),
]
DART, LINE, TRIANGLE = [(0, 0), (2, 1), (0, 2), (1, 1)], [(0, 0), (1, 1)], [(0, 0), (1, 0), (0, 1)]


def test_triangles_cover_each_polygon_exactly_and_keep_their_order():
    polygons = [COMB, LINE, DART, TRIANGLE, DART]
    sizes = np.array([len(polygon) for polygon in polygons])
    points = np.pad(np.concatenate(polygons).astype(float), ((0, 0), (0, 1)))
    triangles = triangulated(sizes, points)
    a, b, c = points[triangles.T]
    areas, owners = cross(b - a, c - a)[:, 2] / 2, np.repeat(np.arange(5), sizes)[triangles[:, 0]]
    assert areas.min() >= 0
    assert np.bincount(owners, areas) == pytest.approx([11, 0, 1, 0.5, 1])
    assert (np.diff(owners) >= 0).all()


def test_no_polygons_give_no_triangles():
    assert triangulated(np.zeros(0, int), np.zeros((0, 3))).shape == (0, 3)
