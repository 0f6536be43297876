"""The solid that a surface encloses, as voxels. The surface may have holes, and cross itself."""

from dataclasses import dataclass
from functools import cached_property
from itertools import product

import numpy as np
from scipy import ndimage
from scipy.sparse import csr_array
from scipy.spatial import KDTree

from retarget.math.arrays import Bools, Floats, Ints, bounds

_MARGIN_CELLS = 2
_FIGURE_BOX = (1.2, 1.1, 0.45)
FACE_STEPS = np.eye(3, dtype=int)
ALL_STEPS = np.array([step for step in product((-1, 0, 1), repeat=3) if step > (0, 0, 0)])
"""To half of a voxel's 26 neighbours. The others are their opposites."""


@dataclass(frozen=True, eq=False)
class Volume:
    """A grid of cubes, with empty ones all round it."""

    solid: Bools
    """(x, y, z)."""
    origin: Floats
    """The centre of the first cube."""
    cell: float
    """A cube's side."""

    @classmethod
    def enclosed_by(cls, points: Floats, cell: float, max_voxels: float = np.inf) -> "Volume":
        """From points that cover a surface at less than `cell` apart.

        The cells are larger if there would be many more than `max_voxels` solid ones. The grid is
        centred on x = 0, if that is within it, so that both sides of a body come out alike.
        """
        low, high = bounds(points)
        if low[0] < 0 < high[0]:
            low[0], high[0] = -max(-low[0], high[0]), max(-low[0], high[0])
        shape = np.ceil((high - low) / cell).astype(int) + 1 + 2 * _MARGIN_CELLS
        origin = (low + high) / 2 - (shape - 1) / 2 * cell
        shell = np.zeros(shape, bool)
        shell[tuple(((points - origin) / cell).round().astype(int).T)] = True
        # What is seen from at most one of six sides is inside, so a hole lets nothing out.
        hidden = np.zeros(shape, np.uint8)
        for axis in range(3):
            hidden += np.logical_or.accumulate(shell, axis)
            hidden += np.flip(np.logical_or.accumulate(np.flip(shell, axis), axis), axis)
        solid = hidden >= 5
        if (excess := solid.sum() / max_voxels) > 1:
            return cls.enclosed_by(points, cell * np.cbrt(excess))
        return cls(solid, origin, cell)

    @classmethod
    def of_figure(cls, points: Floats, cell: float, max_voxels: float = np.inf) -> "Volume":
        """The same in upright space, cut off where only a long prop or a train could be."""
        return cls.enclosed_by(points[(np.abs(points) < _FIGURE_BOX).all(axis=1)], cell, max_voxels)

    def to_cells(self, points: Floats) -> Floats:
        """Points (..., 3) as fractional indices."""
        return np.asarray((points - self.origin) / self.cell)

    def nearest_cells(self, points: Floats) -> Ints:
        """(..., 3): indices, kept within the grid."""
        last = np.array(self.solid.shape) - 1
        return np.asarray(self.to_cells(points).round().astype(int).clip(0, last))

    def to_points(self, cells: Floats) -> Floats:
        """The inverse of `to_cells`."""
        return np.asarray(cells * self.cell + self.origin)

    @cached_property
    def depth(self) -> Floats:
        """(x, y, z): the distance to the outside, in the points' units."""
        return np.asarray(ndimage.distance_transform_edt(self.solid).astype("f4") * self.cell)

    def depth_at(self, points: Floats) -> Floats:
        """(..., 3) -> (...), interpolated."""
        return _interpolated(self.depth, self.to_cells(points))

    def contains(self, points: Floats) -> Bools:
        """(..., 3) -> (...)."""
        return np.asarray(self.solid[tuple(np.moveaxis(self.nearest_cells(points), -1, 0))])

    @cached_property
    def cells(self) -> Ints:
        """(voxels, 3): the solid ones' indices. A voxel's number is its row here."""
        return np.argwhere(self.solid)

    @cached_property
    def numbers(self) -> Ints:
        """(x, y, z): each voxel's number, or -1 outside."""
        numbers = np.full(self.solid.shape, -1, np.int32)
        numbers[self.solid] = np.arange(len(self.cells))
        return numbers

    def nearest_voxels(self, points: Floats) -> Ints:
        """(points, 3) -> the number of the voxel that each is in, or else of the nearest."""
        numbers = self.numbers[tuple(self.nearest_cells(points).T)]
        if (is_outside := numbers < 0).any():
            numbers[is_outside] = self._tree.query(self.to_cells(points[is_outside]))[1]
        return np.asarray(numbers)

    @cached_property
    def _tree(self) -> KDTree:
        return KDTree(self.cells, balanced_tree=False)

    def links(self, steps: Ints) -> tuple[Ints, Ints, Floats]:
        """The pairs of voxels that are one of `steps` apart, and that distance."""
        found = []
        for step in steps:
            others = self.numbers[tuple((self.cells + step).T)]
            own = np.flatnonzero(others >= 0).astype(np.int32)
            found.append((own, others[own], np.full(len(own), np.linalg.norm(step) * self.cell)))
        first, second, distances = map(np.concatenate, zip(*found, strict=True))
        return first, second, distances


def link_graph(count: int, first: Ints, second: Ints, values: Floats) -> csr_array:
    """A sparse matrix (count, count) with a value for each pair, in that one direction."""
    return csr_array((values, (first, second)), shape=(count, count))


def _interpolated(grid: Floats, cells: Floats) -> Floats:
    flat = ndimage.map_coordinates(grid, cells.reshape(-1, 3).T, order=1)
    return np.asarray(flat.reshape(cells.shape[:-1]))
