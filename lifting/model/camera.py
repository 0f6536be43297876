"""The pinhole camera. It looks along its own -Z, with +X right and +Y up; pixel rows go down."""

from dataclasses import dataclass, replace
from itertools import accumulate

import numpy as np

from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, X, Y, sample, unit
from retarget.model.humanoid import MIRROR

# Between a phone's main camera and a camcorder at its widest.
DEFAULT_FOV_DEGREES = 64.0


@dataclass(frozen=True)
class Intrinsics:
    width: int
    height: int
    focal_px: float

    @classmethod
    def from_fov(cls, width: int, height: int, degrees: float | None = None) -> "Intrinsics":
        """`degrees` spans the picture's longer side."""
        degrees = degrees or DEFAULT_FOV_DEGREES
        return cls(width, height, float(max(width, height) / 2 / np.tan(np.radians(degrees) / 2)))

    @property
    def fov_degrees(self) -> float:
        return float(np.degrees(2 * np.arctan(max(self.width, self.height) / 2 / self.focal_px)))

    def rays(self, pixels: Floats) -> Floats:
        """Pixels (..., 2) -> the points (..., 3) that they show, one metre ahead."""
        flat = (pixels - (self.width / 2, self.height / 2)) * (1, -1) / self.focal_px
        return np.concatenate([flat, -np.ones_like(flat[..., :1])], axis=-1)

    def project(self, points: Floats) -> Floats:
        """Points in the camera's frame (..., 3) -> pixels (..., 2)."""
        flat = points[..., :2] / np.maximum(-points[..., 2:], 1e-3)
        return np.asarray(flat * (1, -1) * self.focal_px + (self.width / 2, self.height / 2))


@dataclass(frozen=True, eq=False)
class Camera:
    intrinsics: Intrinsics
    position: Floats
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
    rotations: Floats
    zooms: Floats
    """Each frame's factor on the lens's focal length."""

    @classmethod
    def still(cls, camera: Camera, frames: int) -> "CameraPath":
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
        return bool(np.ptp(self.positions, axis=0).max() > 1e-6)

    def at_frames(self, frames: Floats) -> "CameraPath":
        rotations = quat.resample(self.rotations, frames)
        return CameraPath(
            self.intrinsics, sample(self.positions, frames), rotations, sample(self.zooms, frames)
        )

    def from_its_start(self) -> "CameraPath":
        """The same path, as its own first frame sees it."""
        back = quat.inverse(self.rotations[0])
        positions = quat.rotate(back, self.positions - self.positions[0])
        return CameraPath(
            self[0].intrinsics,
            positions,
            quat.multiply(back, self.rotations),
            self.zooms / self.zooms[0],
        )

    def mirrored(self) -> "CameraPath":
        return replace(
            self, positions=self.positions * MIRROR, rotations=self.rotations * (1, -1, -1, 1)
        )

    def through(self, intrinsics: Intrinsics) -> "CameraPath":
        """The same shifts of the picture, had it been shot through another lens."""
        if intrinsics == self.intrinsics:
            return self
        steps = quat.to_rotvec(quat.multiply(quat.inverse(self.rotations[:-1]), self.rotations[1:]))
        steps[:, :2] *= self.intrinsics.focal_px / intrinsics.focal_px
        rotations = np.array(
            list(accumulate(quat.from_rotvec(steps), quat.multiply, initial=quat.IDENTITY))
        )
        strides = quat.rotate(
            quat.inverse(self.rotations), np.diff(self.positions, axis=0, prepend=0)
        )
        return CameraPath(
            intrinsics, np.cumsum(quat.rotate(rotations, strides), axis=0), rotations, self.zooms
        )


def looking_along(directions: Floats) -> Floats:
    """The rotations, with no roll, that point a camera along directions (..., 3)."""
    x, y, z = np.moveaxis(unit(directions), -1, 0)
    return quat.multiply(quat.about(Y, np.arctan2(-x, -z)), quat.about(X, np.arcsin(y)))
