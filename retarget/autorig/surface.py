"""A model's meshes as one welded surface, and points spread over it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from retarget.errors import MocapError
from retarget.math.arrays import Bools, Floats, Ints, bounds, cross, length, unit
from retarget.model.asset import Asset
from retarget.model.character import Mesh, scattered
from retarget.model.skinning import modelled_matrices, transformed

MAX_VERTICES, MAX_TRIANGLES = 2_000_000, 4_000_000
_WELD_STEPS = 2**18
_MAX_SAMPLES = 4_000_000


def bare_meshes(asset: Asset) -> tuple[Mesh, ...]:
    """An asset's meshes in its file's space, each carried by joint 0 alone.

    Raises MocapError, with a clause that says why, if there are none or they are past the limits.
    """
    character = asset.read_whole_meshes()
    if character is None:
        raise MocapError("it has no mesh that can be read")
    check_counts(
        sum(len(mesh.positions) for mesh in character.meshes),
        sum(len(mesh.triangles) for mesh in character.meshes),
    )
    moved = map(transformed, character.meshes, modelled_matrices(character, asset.armature))
    return tuple(
        replace(
            mesh,
            joints=np.broadcast_to(0, (len(mesh.positions), 4)),
            weights=np.broadcast_to([1.0, 0, 0, 0], (len(mesh.positions), 4)),
        )
        for mesh in moved
    )


def check_counts(vertices: int, triangles: int) -> None:
    """Raise MocapError, with a clause that says why, for a mesh too large to rig."""
    for count, limit, what in (
        (vertices, MAX_VERTICES, "vertices"),
        (triangles, MAX_TRIANGLES, "triangles"),
    ):
        if count > limit:
            raise MocapError(f"it has {count:,} {what}, and the limit is {limit:,}: decimate it")


@dataclass(frozen=True, eq=False)
class Samples:
    """Points that cover a surface without gaps."""

    points: Floats
    """(samples, 3)."""
    triangles: Ints
    """(samples,): the triangle that each lies on."""
    areas: Floats
    """(samples,): how much of the surface each stands for."""


@dataclass(frozen=True, eq=False)
class Surface:
    """Triangles whose vertices are merged where they coincide, as they do at UV seams."""

    points: Floats
    """(points, 3)."""
    triangles: Ints
    """(triangles, 3)."""

    @classmethod
    def weld(cls, meshes: Sequence[Mesh]) -> tuple["Surface", Ints]:
        """The surface, and the point that each vertex became, for all the meshes in a row.

        Raises MocapError, with a clause that says why, if they have no area.
        """
        positions = np.concatenate([mesh.positions for mesh in meshes])
        firsts = np.cumsum([0, *(len(mesh.positions) for mesh in meshes)])
        corners = np.concatenate([m.triangles + n for m, n in zip(meshes, firsts, strict=False)])
        low, high = bounds(positions[np.bincount(corners.ravel(), minlength=len(positions)) > 0])
        # A vertex that no triangle uses may be anywhere.
        positions = positions.clip(low, high)
        steps = ((positions - low) / max((high - low).max(), 1e-30) * _WELD_STEPS).round()
        keys = np.ravel_multi_index(tuple(steps.astype(int).T), [_WELD_STEPS + 1] * 3)
        _, first, merged = np.unique(keys, return_index=True, return_inverse=True)
        surface = cls(positions[first], merged[corners])
        if not surface.areas.sum() > 0:
            raise MocapError("its triangles have no area")
        return surface, merged

    def moved(self, points: Floats) -> "Surface":
        """With its points elsewhere. How they are joined is not worked out again."""
        moved = Surface(points, self.triangles)
        vars(moved).update(edges=self.edges, parts=self.parts)
        return moved

    def only(self, is_kept: Bools) -> tuple["Surface", Ints]:
        """Some of its triangles, on the points that they use, and which points those are."""
        is_used = np.zeros(len(self.points), bool)
        is_used[self.triangles[is_kept]] = True
        if is_kept.all() and is_used.all():
            return self, np.arange(len(self.points))
        corners = (is_used.cumsum() - 1)[self.triangles[is_kept]]
        return Surface(self.points[is_used], corners), np.flatnonzero(is_used)

    @cached_property
    def area_vectors(self) -> Floats:
        """(triangles, 3): each one's normal times its area."""
        a, b, c = self.points[self.triangles.T]
        return cross(b - a, c - a) / 2

    @cached_property
    def areas(self) -> Floats:
        """(triangles,)."""
        return length(self.area_vectors)

    @cached_property
    def normals(self) -> Floats:
        """(points, 3), of unit length, or zero where faces cancel."""
        return unit(np.column_stack([self.sum_at_corners(axis) for axis in self.area_vectors.T]))

    def sum_at_corners(self, values: Floats) -> Floats:
        """(triangles,) -> (points,): the sum over the triangles round each point."""
        return np.bincount(self.triangles.ravel(), np.repeat(values, 3), len(self.points))

    @cached_property
    def edges(self) -> Ints:
        """(2, 3 * triangles): each triangle's own, so that most are listed twice."""
        return np.stack([self.triangles.ravel(), self.triangles[:, [1, 2, 0]].ravel()])

    @cached_property
    def parts(self) -> Ints:
        """(points,): the number of the connected piece that each is in."""
        links = np.ones(self.edges.shape[1], bool), tuple(self.edges)
        graph = coo_array(links, shape=[len(self.points)] * 2)
        return np.asarray(connected_components(graph, directed=False)[1])

    def scattered(self, count: int) -> Floats:
        """(count, 3): random points, evenly spread, and the same each time."""
        chosen, shares = scattered(self.areas, count)
        return np.asarray(np.einsum("nc,ncj->nj", shares, self.points[self.triangles[chosen]]))

    def samples(self, spacing: float) -> Samples:
        """A grid on each triangle. It is coarser only if it would not fit in memory."""
        corners = self.points.astype("f4")[self.triangles]
        # Starting from an end of the shortest side keeps a sliver's grid narrow.
        start = length(corners[:, [1, 2, 0]] - corners).argmin(axis=1)
        a, b, c = (corners[np.arange(len(corners)), (start + n) % 3] for n in range(3))
        sides = length(np.stack([b - a, c - a]))
        while (steps := np.ceil(sides / spacing).astype(int).clip(1)).prod(axis=0).sum() > max(
            _MAX_SAMPLES, 2 * len(corners)
        ):
            spacing *= 1.3
        counts = steps.prod(axis=0)
        owner = np.repeat(np.arange(len(corners)), counts)
        place = np.arange(len(owner)) - np.repeat(counts.cumsum() - counts, counts)
        rows, columns = np.divmod(place, steps[1, owner])
        # The cells of a parallelogram, folded back into its triangle.
        u, v = (rows + 1 / 3) / steps[0, owner], (columns + 1 / 3) / steps[1, owner]
        u, v = np.where(u + v > 1, [1 - u, 1 - v], [u, v]).astype("f4")
        points = a[owner] + u[:, None] * (b - a)[owner] + v[:, None] * (c - a)[owner]
        return Samples(points, owner, (self.areas / counts)[owner])
