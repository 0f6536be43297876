"""The viewport's own camera, which circles a point."""

from dataclasses import dataclass, field

import numpy as np

from lifting.model.camera import Camera, Intrinsics, looking_along
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, Y

_FOCAL_PER_HEIGHT = 1.5
_EYE_LEVEL_M = 0.95


@dataclass
class Orbit:
    yaw: float = 0.35
    pitch: float = 0.2
    distance: float = 3.9
    shift: Floats = field(default_factory=lambda: np.zeros(3))
    anchor: Floats = field(default_factory=lambda: np.zeros(3))
    """The spot on the floor that is followed."""

    def camera(self, width: int, height: int) -> Camera:
        intrinsics = Intrinsics(width, height, _FOCAL_PER_HEIGHT * min(height, 1.4 * width))
        back = self._back()
        target = self.anchor + self.shift + _EYE_LEVEL_M * Y
        return Camera(intrinsics, target + back * self.distance, looking_along(-back))

    def turn(self, across: float, down: float) -> None:
        """By shares of the view's height, as are the others."""
        self.yaw -= across * 4
        self.pitch = float(np.clip(self.pitch + down * 3, -0.3, 1.5))

    def pan(self, across: float, down: float) -> None:
        step = np.array([-across, down, 0]) * self.distance / _FOCAL_PER_HEIGHT
        self.shift = self.shift + quat.rotate(looking_along(-self._back()), step)

    def zoom(self, factor: float) -> None:
        self.distance = float(np.clip(self.distance / factor, 0.5, 40))

    def _back(self) -> Floats:
        level = np.cos(self.pitch)
        return np.array([np.sin(self.yaw) * level, np.sin(self.pitch), np.cos(self.yaw) * level])
