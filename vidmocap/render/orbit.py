"""A viewer's own camera, which orbits a pivot above the floor."""

from dataclasses import dataclass, field

import numpy as np

from lifting.model.camera import Camera, Intrinsics, looking_along
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, Y

_FOCAL_PER_HEIGHT = 1.5
_PIVOT_HEIGHT_M = 0.95


@dataclass
class Orbit:
    """Mutable, and for one thread. Drags are in fractions of the view's height."""

    yaw: float = 0.35
    """In radians about +Y. At 0 the camera is on the +Z side."""
    pitch: float = 0.2
    """In radians above the horizontal."""
    distance: float = 3.9
    """From the pivot, in metres."""
    offset: Floats = field(default_factory=lambda: np.zeros(3))
    """How far panning has moved the pivot, in metres."""
    anchor: Floats = field(default_factory=lambda: np.zeros(3))
    """The point on the floor that the pivot follows."""

    def camera(self, width: int, height: int) -> Camera:
        """For a view of so many pixels."""
        intrinsics = Intrinsics(width, height, _FOCAL_PER_HEIGHT * min(height, 1.4 * width))
        towards_camera = self._towards_camera()
        pivot = self.anchor + self.offset + _PIVOT_HEIGHT_M * Y
        return Camera(
            intrinsics, pivot + towards_camera * self.distance, looking_along(-towards_camera)
        )

    def rotate(self, across: float, down: float) -> None:
        """Orbit the pivot, as by a drag to the right and down."""
        self.yaw -= across * 4
        self.pitch = float(np.clip(self.pitch + down * 3, -0.3, 1.5))

    def pan(self, across: float, down: float) -> None:
        """Move the pivot across the view, so that it stays under the pointer."""
        step = np.array([-across, down, 0]) * self.distance / _FOCAL_PER_HEIGHT
        self.offset = self.offset + quat.rotate(looking_along(-self._towards_camera()), step)

    def zoom(self, factor: float) -> None:
        """A factor over 1 moves the camera closer."""
        self.distance = float(np.clip(self.distance / factor, 0.5, 40))

    def _towards_camera(self) -> Floats:
        horizontal = np.cos(self.pitch)
        return np.array(
            [np.sin(self.yaw) * horizontal, np.sin(self.pitch), np.cos(self.yaw) * horizontal]
        )
