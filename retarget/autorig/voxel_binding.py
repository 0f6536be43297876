"""Skin weights within a volume: geodesic voxel binding, smoothed by diffusion.

Each voxel goes to the bone that is nearest through the solid, less that bone's own thickness.
Weight then diffuses only between bones that are close in the skeleton, so limbs may touch.
"""

from dataclasses import dataclass
from functools import cached_property
from itertools import product

import numpy as np
from scipy import ndimage
from scipy.sparse import diags_array
from scipy.sparse.csgraph import dijkstra

from retarget.autorig.volume import ALL_STEPS, FACE_STEPS, Volume, link_graph
from retarget.math.arrays import Bools, Floats, Ints, length

_MAX_DIFFUSION_STEPS = 120


@dataclass(frozen=True, eq=False)
class BoneSet:
    """The bones that share a volume."""

    segments: Floats
    """(segments, 2, 3): lines inside the flesh. A wide bone has several."""
    owners: Ints
    """(segments,): each one's bone."""
    may_blend: Bools
    """(bones, bones): whether skin may be shared between two."""
    softness: Floats
    """(bones,): how far weight spreads within each, in its own radii."""


@dataclass(frozen=True, eq=False)
class Binding:
    """A volume's voxels, shared out among bones."""

    volume: Volume
    bones: BoneSet
    labels: Ints
    """(voxels,): each one's bone."""
    radii: Floats
    """(bones,): how thick the flesh is round each."""

    @classmethod
    def of(cls, volume: Volume, bones: BoneSet) -> "Binding":
        count = len(volume.cells)
        steps = int(length(np.diff(bones.segments, axis=1)).max() / volume.cell * 2) + 2
        shares = (np.arange(steps)[:, None, None] + 0.5) / steps
        points = bones.segments[:, 0] * (1 - shares) + bones.segments[:, 1] * shares
        owners, points = np.tile(bones.owners, steps), points.reshape(-1, 3)
        depths = volume.depth_at(points)
        radii = np.array([np.median(depths[owners == b]) for b in range(len(bones.softness))])
        radii = radii.clip(volume.cell)
        # Each seed is a node of its own, one link from its voxel, and thicker ones start ahead.
        seeds = volume.nearest_voxels(points)
        leads = np.minimum(depths, 1.5 * radii[owners])
        costs = leads.max() - leads + length(volume.to_points(volume.cells[seeds]) - points)
        first, second, distances = volume.links(ALL_STEPS)
        sources = count + np.arange(len(seeds))
        graph = link_graph(
            count + len(seeds),
            np.concatenate([first, sources]),
            np.concatenate([second, seeds]),
            np.concatenate([distances, costs + 1e-9]),
        )
        nearest = dijkstra(graph, False, sources, True, min_only=True)[2][:count]
        # What floats free of the body goes with the nearest voxel that does not.
        if (is_lost := nearest < 0).any():
            is_unbound = np.ones(volume.solid.shape, bool)
            is_unbound[tuple(volume.cells[~is_lost].T)] = False
            bound = ndimage.distance_transform_edt(is_unbound, None, False, True)
            nearest = nearest[volume.numbers[tuple(bound[:, volume.solid])]]
        return cls(volume, bones, owners[nearest - count], radii)

    def labels_at(self, points: Floats) -> Ints:
        """(points, 3) -> each one's bone."""
        return np.asarray(self.labels[self.volume.nearest_voxels(points)])

    def weights_at(self, points: Floats, labels: Ints) -> Floats:
        """(points, bones), interpolated among the voxels that may blend with each one's label."""
        volume, cells = self.volume, self.volume.to_cells(points)
        low = np.floor(cells).astype(int).clip(0, np.array(volume.solid.shape) - 2)
        within = (cells - low).clip(0, 1).astype("f4")
        weights = np.eye(len(self.radii), dtype="f4")[labels] * 1e-4
        for corner in product((0, 1), repeat=3):
            voxels = volume.numbers[tuple((low + corner).T)]
            shares = np.where(corner, within, 1 - within).prod(axis=1)
            shares *= (voxels >= 0) & self.bones.may_blend[labels, self.labels[voxels]]
            weights += self._field[voxels] * shares[:, None]
        return np.asarray(weights / weights.sum(axis=1, keepdims=True))

    @cached_property
    def _field(self) -> Floats:
        """(voxels, bones)."""
        first, second, _ = self.volume.links(FACE_STEPS)
        variances = ((self.bones.softness * self.radii / self.volume.cell) ** 2)[self.labels]
        steps = min(int(variances.max() * 3.5) + 1, _MAX_DIFFUSION_STEPS)
        rates = (np.minimum(variances[first], variances[second]) / (2 * steps)).clip(max=1 / 7)
        rates *= self.bones.may_blend[self.labels[first], self.labels[second]]
        flows = link_graph(len(self.labels), first, second, rates)
        flows = flows + flows.T
        step = (flows + diags_array(1 - flows.sum(axis=1))).astype("f4").tocsr()
        field = np.eye(len(self.radii), dtype="f4")[self.labels]
        for _ in range(steps):
            # The constant keeps far tails from becoming denormal numbers, which are slow.
            field = step @ field + np.float32(1e-12)
        return field
