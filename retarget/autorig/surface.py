"""A model's meshes as one welded surface, and points spread over it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from retarget.errors import MocapError
from retarget.math import quaternions as quat
from retarget.math.arrays import Bools, Floats, Ints, cross, length, times, unit
from retarget.model.asset import Asset
from retarget.model.character import Character, Mesh

MAX_VERTICES, MAX_TRIANGLES = 2_000_000, 4_000_000
_WELD_STEPS = 2**18
_MAX_SAMPLES = 4_000_000


def vertex_transforms(asset: Asset, character: Character) -> list[Floats]:
    """For each mesh, the matrices that put it in its file's space, as it was modelled.

    They are (vertices, 3, 4), or (1, 3, 4) for a mesh that one node carries.
    """
    pose, joints = asset.armature.bind or asset.armature.rest, character.joints
    rotations = quat.to_matrix(pose.world_rotations[0, joints])
    skin = np.dstack([rotations, pose.positions[0, joints]]) @ character.inverse_binds

    def blended(mesh: Mesh) -> Floats:
        if (mesh.joints == mesh.joints[0, 0]).all():
            return np.asarray(skin[mesh.joints[:1, 0]])
        slots = zip(mesh.joints.T, mesh.weights.T, strict=True)
        return np.asarray(sum(skin[joint] * weight[:, None, None] for joint, weight in slots))

    return [blended(mesh) for mesh in character.meshes]


def transformed(mesh: Mesh, matrices: Floats) -> Mesh:
    """A mesh moved by (vertices or 1, 3, 4), with its outside still outside if they mirror it."""
    linear = matrices[..., :3]
    is_mirrored = np.median(np.linalg.det(linear)) < 0
    each = np.broadcast_to(linear, (len(mesh.positions), 3, 3))
    return replace(
        mesh,
        positions=times(linear, mesh.positions) + matrices[..., 3],
        normals=unit(times(normal_matrices(linear), mesh.normals)),
        triangles=mesh.triangles[:, ::-1] if is_mirrored else mesh.triangles,
        shapes={name: times(linear, moves) for name, moves in mesh.shapes.items()},
        targets=tuple(
            replace(target, offsets=times(each[target.vertices], target.offsets))
            for target in mesh.targets
        ),
    )


def normal_matrices(linear: Floats) -> Floats:
    """(n, 3, 3) that move points -> those that turn their normals, at no set length."""
    # The cofactors, which exist for a matrix that flattens too.
    cofactors = cross(linear[:, [1, 2, 0]], linear[:, [2, 0, 1]])
    cofactors /= np.abs(cofactors).max(axis=(1, 2), keepdims=True) + 1e-300
    return np.asarray(cofactors * np.where(np.linalg.det(linear) < 0, -1, 1)[:, None, None])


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
    moved = map(transformed, character.meshes, vertex_transforms(asset, character))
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
        used = positions[corners.ravel()]
        low, high = used.min(axis=0), used.max(axis=0)
        # A vertex that no triangle uses may be anywhere.
        positions = positions.clip(low, high)
        steps = ((positions - low) / max((high - low).max(), 1e-30) * _WELD_STEPS).round()
        keys = np.ravel_multi_index(tuple(steps.astype(int).T), [_WELD_STEPS + 1] * 3)
        _, first, merged = np.unique(keys, return_index=True, return_inverse=True)
        surface = cls(positions[first], merged[corners])
        if not surface.areas.sum() > 0:
            raise MocapError("its triangles have no area")
        return surface, merged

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
        random = np.random.default_rng(0)
        chosen = random.choice(len(self.areas), count, p=self.areas / self.areas.sum())
        shares = random.dirichlet(np.ones(3), count)
        return np.asarray(np.einsum("nc,ncj->nj", shares, self.points[self.triangles[chosen]]))

    def samples(self, spacing: float, triangles: Ints | None = None) -> Samples:
        """A grid on each triangle, or on some. It is coarser only if it would not fit in memory."""
        chosen = np.arange(len(self.triangles)) if triangles is None else triangles
        corners = self.points[self.triangles[chosen]].astype("f4")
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
        return Samples(points, chosen[owner], (self.areas[chosen] / counts)[owner])
