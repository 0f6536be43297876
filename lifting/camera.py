"""The pinhole camera. It looks along its own -Z, with +X right and +Y up; pixel rows go down."""

from dataclasses import dataclass

import numpy as np

from retarget import quaternions as quat
from retarget.arrays import Floats, X, Y, unit

# Between a phone's main camera and a camcorder at its widest.
DEFAULT_FOV_DEGREES = 64.0


@dataclass(frozen=True)
class Lens:
    width: int
    height: int
    focal_px: float

    @classmethod
    def from_fov(cls, width: int, height: int, degrees: float = DEFAULT_FOV_DEGREES) -> "Lens":
        """`degrees` spans the picture's longer side."""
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
    lens: Lens
    position: Floats
    rotation: Floats
    """From the camera's frame to the world, xyzw."""

    def project(self, points: Floats) -> Floats:
        """World points (..., 3) -> pixels (..., 2)."""
        return self.lens.project(quat.rotate(quat.inverse(self.rotation), points - self.position))


def looking_along(directions: Floats) -> Floats:
    """The rotations, with no roll, that point a camera along directions (..., 3)."""
    x, y, z = np.moveaxis(unit(directions), -1, 0)
    return quat.multiply(quat.about(Y, np.arctan2(-x, -z)), quat.about(X, np.arcsin(y)))
