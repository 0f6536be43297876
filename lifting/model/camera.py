"""The pinhole camera. It looks along its own -Z, with +X right and +Y up; pixel rows go down."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate

import numpy as np

from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, X, Y, Z, dot, sample, unit
from retarget.model.humanoid import MIRROR

# Between a phone's main camera and a camcorder at its widest.
DEFAULT_FOV_DEGREES = 64.0


@dataclass(frozen=True)
class Intrinsics:
    """Square pixels, and the principal point in the picture's centre."""

    width: int
    height: int
    focal_px: float
    distortion: float = 0.0
    """Radial, by the division model: a point d focal lengths from the centre of the picture is
    at d / (1 + distortion * d²) in a pinhole's. Barrel distortion is negative."""

    @classmethod
    def from_fov(cls, width: int, height: int, degrees: float | None = None) -> "Intrinsics":
        """From the field of view across the picture's longer side, or else the default one."""
        degrees = degrees or DEFAULT_FOV_DEGREES
        return cls(width, height, float(max(width, height) / 2 / np.tan(np.radians(degrees) / 2)))

    @property
    def fov_degrees(self) -> float:
        """The field of view across the longer side."""
        return float(np.degrees(2 * np.arctan(max(self.width, self.height) / 2 / self.focal_px)))

    def rays(self, pixels: Floats) -> Floats:
        """Unproject pixels (..., 2) to points in the camera's frame (..., 3), one metre ahead."""
        normalised = (pixels - (self.width / 2, self.height / 2)) * (1, -1) / self.focal_px
        if self.distortion:
            squared = dot(normalised, normalised)[..., None]
            normalised = normalised / np.maximum(1 + self.distortion * squared, 0.1)
        return np.concatenate([normalised, -np.ones_like(normalised[..., :1])], axis=-1)

    def project(self, points: Floats) -> Floats:
        """Points in the camera's frame (..., 3) -> pixels (..., 2). Nothing is clipped."""
        normalised = points[..., :2] / np.maximum(-points[..., 2:], 1e-3)
        if self.distortion:
            squared = dot(normalised, normalised)[..., None]
            root = np.sqrt(np.maximum(1 - 4 * self.distortion * squared, 0))
            normalised = normalised * 2 / (1 + root)
        return np.asarray(normalised * (1, -1) * self.focal_px + (self.width / 2, self.height / 2))


@dataclass(frozen=True, eq=False)
class Camera:
    """A camera's intrinsics and its pose."""

    intrinsics: Intrinsics
    position: Floats
    """(3,), in the world, in metres."""
    rotation: Floats
    """From the camera's frame to the world, xyzw."""

    def project(self, points: Floats) -> Floats:
        """World points (..., 3) -> pixels (..., 2)."""
        return self.intrinsics.project(
            quat.rotate(quat.inverse(self.rotation), points - self.position)
        )


@dataclass(frozen=True, eq=False)
class CameraPath:
    """A camera in every frame."""

    intrinsics: Intrinsics
    positions: Floats
    """(frames, 3), in the world."""
    rotations: Floats
    """(frames, 4), from the camera's frame to the world."""
    zooms: Floats
    """(frames,): factors on the focal length."""

    @classmethod
    def still(cls, camera: Camera, frames: int) -> "CameraPath":
        """The path of a camera that neither moves nor zooms."""
        positions, rotations = (np.tile(v, (frames, 1)) for v in (camera.position, camera.rotation))
        return cls(camera.intrinsics, positions, rotations, np.ones(frames))

    def __len__(self) -> int:
        return len(self.zooms)

    def __getitem__(self, frame: int) -> Camera:
        intrinsics = replace(
            self.intrinsics, focal_px=self.intrinsics.focal_px * float(self.zooms[frame])
        )
        return Camera(intrinsics, self.positions[frame], self.rotations[frame])

    @property
    def travels(self) -> bool:
        """Whether it translates, and does not only rotate or zoom."""
        return bool(np.ptp(self.positions, axis=0).max() > 1e-6)

    @cached_property
    def moves(self) -> bool:
        """Whether it travels, turns or zooms."""
        return bool(np.ptp(np.c_[self.positions, self.rotations, self.zooms], axis=0).max() > 1e-6)

    def at_frames(self, frames: Floats) -> "CameraPath":
        """The path interpolated at fractional frames."""
        rotations = quat.resample(self.rotations, frames)
        return CameraPath(
            self.intrinsics, sample(self.positions, frames), rotations, sample(self.zooms, frames)
        )

    def relative_to_start(self) -> "CameraPath":
        """The same path in its first frame's coordinates, so that it starts at the identity."""
        to_start = quat.inverse(self.rotations[0])
        positions = quat.rotate(to_start, self.positions - self.positions[0])
        return CameraPath(
            self[0].intrinsics,
            positions,
            quat.multiply(to_start, self.rotations),
            self.zooms / self.zooms[0],
        )

    def mirrored(self) -> "CameraPath":
        """The path reflected in the plane x = 0, as for footage flipped left to right."""
        return replace(
            self, positions=self.positions * MIRROR, rotations=self.rotations * (1, -1, -1, 1)
        )

    def with_intrinsics(self, intrinsics: Intrinsics) -> "CameraPath":
        """The path that gives the same image motion with another focal length."""
        if intrinsics == self.intrinsics:
            return self
        steps = quat.to_rotvec(quat.multiply(quat.inverse(self.rotations[:-1]), self.rotations[1:]))
        steps[:, :2] *= self.intrinsics.focal_px / intrinsics.focal_px
        rotations = np.array(
            list(accumulate(quat.from_rotvec(steps), quat.multiply, initial=quat.IDENTITY))
        )
        translations = quat.rotate(
            quat.inverse(self.rotations), np.diff(self.positions, axis=0, prepend=0)
        )
        return CameraPath(
            intrinsics,
            np.cumsum(quat.rotate(rotations, translations), axis=0),
            rotations,
            self.zooms,
        )


def looking_along(directions: Floats) -> Floats:
    """The rotations, with no roll, that point a camera along directions (..., 3)."""
    x, y, z = np.moveaxis(unit(directions), -1, 0)
    return quat.multiply(quat.about(Y, np.arctan2(-x, -z)), quat.about(X, np.arcsin(y)))


def yaw_to_minus_z(rotation: Floats) -> Floats:
    """The turn about Y after which a camera with this rotation (4,) heads along -Z."""
    back = quat.rotate(rotation, Z)
    return quat.about(Y, -np.arctan2(back[0], back[2]))


def nearest_to_rays(origins: Floats, directions: Floats, weights: Floats) -> Floats:
    """The least-squares point (frames, 3) of lines (frames, n, 3), by weights (frames, n).

    The directions have unit length.
    """
    weighted = directions * weights[..., None]
    normal = (weights.sum(axis=1) + 1e-6)[:, None, None] * np.eye(3)
    normal -= weighted.swapaxes(1, 2) @ directions
    across = origins * weights[..., None] - weighted * dot(directions, origins)[..., None]
    return np.asarray(np.linalg.solve(normal, across.sum(axis=1)[..., None])[..., 0])
