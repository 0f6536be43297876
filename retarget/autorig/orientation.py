"""The ways that a mesh might stand, from its plane of symmetry and its file's axes."""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from retarget.autorig.surface import Surface
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, cross, unit


@dataclass(frozen=True)
class OrientationTuning:
    """Lengths are shares of the mesh's size."""

    grid_cells: int = 96
    match_distance: float = 0.02
    """A point counts as mirrored, less and less, up to this far from the surface."""
    sweep_step_deg: float = 7.5
    snap_deg: float = 3
    """A plane this near to a file's axis was meant to be on it."""
    planes: int = 3
    """How many are offered. A flat body's front mirrors its back well too."""


TUNING = OrientationTuning()


@dataclass(frozen=True, eq=False)
class Stance:
    """From a file's space to upright space: 1 tall, on y = 0, facing +Z and mirrored in x = 0."""

    axes: Floats
    """(3, 3): the character's left, up and front, as rows, in the file's space."""
    origin: Floats
    height: float
    """In the file's units."""
    symmetry: float
    """0 to 1: how much of the surface has a mirror image."""

    @classmethod
    def of(
        cls, points: Floats, left: Floats, up: Floats, plane: float, symmetry: float
    ) -> "Stance":
        """For points that are mirrored in the plane `point @ left == plane`."""
        axes = np.array([left, up, cross(left, up)])
        _, heights, depths = axes @ points.T
        origin = np.array([plane, heights.min(), np.median(depths)]) @ axes
        return cls(axes, origin, max(float(np.ptp(heights)), 1e-30), symmetry)

    def upright(self, points: Floats) -> Floats:
        """(..., 3) in the file's space -> upright space."""
        return np.asarray((points - self.origin) @ self.axes.T / self.height)

    def in_file(self, points: Floats) -> Floats:
        """The inverse of `upright`."""
        return np.asarray(points * self.height @ self.axes + self.origin)

    def turned_round(self) -> "Stance":
        """With front and back swapped."""
        return Stance(self.axes * [[-1], [1], [-1]], self.origin, self.height, self.symmetry)


def possible_stances(surface: Surface) -> list[list[Stance]]:
    """For each likely plane of symmetry, best first, the four ways up within it.

    Each may still face either way.
    """
    points, stances = surface.scattered(60_000), []
    for left, plane, symmetry in _mirror_planes(points):
        up = _axis_within(left, points)
        ups = (up, -up, cross(left, up), cross(up, left))
        stances.append([Stance.of(surface.points, left, way, plane, symmetry) for way in ups])
    return stances


def _mirror_planes(points: Floats) -> list[tuple[Floats, float, float]]:
    """Each one's normal, its distance from the origin and its symmetry."""
    low, size = points.min(axis=0), np.ptp(points, axis=0).max()
    cell = size / TUNING.grid_cells
    cells = (points - low) / cell + 2
    is_empty = np.ones(cells.max(axis=0).astype(int) + 4, bool)
    is_empty[tuple(cells.round().astype(int).T)] = False
    reach = TUNING.match_distance * TUNING.grid_cells
    nearness = (1 - ndimage.distance_transform_edt(is_empty) / reach).clip(0)

    def symmetry(normals: Floats, offsets: Floats, probes: Floats) -> Floats:
        """(planes, 3) and (planes,) -> (planes,), with the grid's units and origin."""
        beyond = normals @ probes.T - offsets[:, None]
        mirrored = probes - 2 * beyond[..., None] * normals[:, None]
        found = ndimage.map_coordinates(nearness, mirrored.reshape(-1, 3).T, order=1)
        return np.asarray(found.reshape(len(normals), -1).mean(axis=1))

    # Turned about any of the file's axes, or else at any angle, which the principal axes find.
    angles = np.radians(np.arange(0, 180, TUNING.sweep_step_deg))
    swept = np.column_stack([np.cos(angles), np.sin(angles), 0 * angles])
    principal = np.linalg.eigh(np.cov(points.T))[1].T
    normals = np.vstack([*(np.roll(swept, n, axis=1) for n in range(3)), principal])
    # A prop on one side draws the median off the plane.
    shifts = np.arange(-6, 7, 1.5)
    offsets = (np.median(cells[:4000] @ normals.T, axis=0)[:, None] + shifts).ravel()
    normals = np.repeat(normals, len(shifts), axis=0)
    scores = symmetry(normals, offsets, cells[:400])

    centre, planes = cells.mean(axis=0), list[tuple[Floats, float, float]]()
    random = np.random.default_rng(0)
    while len(planes) < TUNING.planes:
        normal, offset = normals[scores.argmax()], offsets[scores.argmax()]
        scores[np.abs(normals @ normal) > np.cos(np.radians(35))] = -1
        for step in 0.06 * 0.6 ** np.arange(6):
            turns = random.normal(0, step, (24, 3)) * (np.arange(24) > 0)[:, None]
            tried = quat.rotate(quat.from_rotvec(turns), normal)
            placed = offset + (tried - normal) @ centre + turns @ normal * 20
            best = symmetry(tried, placed, cells[:1500]).argmax()
            normal, offset = tried[best], placed[best]
        snapped = _snapped(normal)
        placed = offset + (snapped - normal) @ centre + np.linspace(-1.5, 1.5, 31)
        found = symmetry(np.tile(snapped, (len(placed), 1)), placed, cells[:3000])
        # The peak is flat on top, so its middle is surer than its highest point.
        offset = np.average(placed, weights=(found - found.max() + 0.03).clip(0))
        planes.append(
            (snapped, float((offset - 2 * snapped.sum()) * cell + low @ snapped), found.max())
        )
    return sorted(planes, key=lambda plane: -plane[2])


def _snapped(normal: Floats) -> Floats:
    """Square to any of the file's axes that it nearly is, and pointing along the nearest."""
    normal = unit(normal * (np.abs(normal) > np.sin(np.radians(TUNING.snap_deg))))
    return np.asarray(normal * np.sign(normal[np.abs(normal).argmax()]))


def _axis_within(left: Floats, points: Floats) -> Floats:
    """A file's axis that lies in the plane, or else the way that the points spread most in it."""
    if not left.all():
        return np.asarray(np.eye(3)[max(np.flatnonzero(left == 0), key=lambda axis: axis == 1)])
    flat = points - np.outer(points @ left, left)
    return np.asarray(np.linalg.eigh(np.cov(flat.T))[1][:, -1])
