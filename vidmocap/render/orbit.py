"""A viewer's own camera, which orbits a pivot above the floor."""

from dataclasses import dataclass, field

import numpy as np
import scipy

from lifting.model.camera import Camera, Intrinsics, looking_along, yaw_to_minus_z
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, Y
from retarget.model.motion import Motion

_FOCAL_PER_HEIGHT = 1.5
_PIVOT_HEIGHT_M = 0.95
_FLATTENING = 6.0
AXIS_VIEWS = {"front": (0.0, 0.0), "side": (np.pi / 2, 0.0), "top": (0.0, np.pi / 2 - 1e-3)}
"""The yaw and pitch of each, for a video that looks along -Z."""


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
    axis_view: str = ""
    """One of `AXIS_VIEWS`, while it is in one. A long lens then takes out the perspective."""

    def camera(self, width: int, height: int) -> Camera:
        """For a view of so many pixels."""
        lens = _FLATTENING if self.axis_view else 1
        intrinsics = Intrinsics(width, height, lens * _FOCAL_PER_HEIGHT * min(height, 1.4 * width))
        towards_camera = self._towards_camera()
        pivot = self.anchor + self.offset + _PIVOT_HEIGHT_M * Y
        return Camera(
            intrinsics,
            pivot + towards_camera * self.distance * lens,
            looking_along(-towards_camera),
        )

    def look_from(self, view: str, video: Camera | None = None) -> None:
        """Go to one of `AXIS_VIEWS`, or round to its other side if this is that view already.

        The front is where the video was filmed from, so that the side shows its depth.
        """
        yaw, self.pitch = AXIS_VIEWS[view]
        if view == self.axis_view:
            self.yaw += np.pi
        else:
            self.yaw = yaw - (
                float(quat.twist_angle(yaw_to_minus_z(video.rotation), Y)) if video else 0
            )
        self.axis_view = view

    def rotate(self, across: float, down: float) -> None:
        """Orbit the pivot, as by a drag to the right and down."""
        self.axis_view = ""
        self.yaw -= across * 4
        self.pitch = float(np.clip(self.pitch + down * 3, -0.3, 1.5))

    def pan(self, across: float, down: float) -> None:
        """Move the pivot across the view, so that it stays under the pointer."""
        step = np.array([-across, down, 0]) * self.distance / _FOCAL_PER_HEIGHT
        self.offset = self.offset + quat.rotate(looking_along(-self._towards_camera()), step)

    def zoom(self, factor: float) -> None:
        """A factor over 1 moves the camera closer."""
        self.distance = float(np.clip(self.distance / factor, 0.5, 40))

    def ease_towards(self, chest: Floats, is_close: bool) -> None:
        """Go a tenth of the way to framing a body: whole, or from the waist up."""
        anchor = chest * (1, 0, 1) + (0, (chest[1] - 0.85) * is_close, 0)
        self.anchor = self.anchor + 0.1 * (anchor - self.anchor)
        self.distance += 0.1 * ((1.7 if is_close else 3.6) - self.distance)

    def _towards_camera(self) -> Floats:
        horizontal = np.cos(self.pitch)
        return np.array(
            [np.sin(self.yaw) * horizontal, np.sin(self.pitch), np.cos(self.yaw) * horizontal]
        )


def follow_path(body: Motion) -> Floats:
    """(frames, 3): a smooth anchor under the hips. It rises with a climb, not with every jump."""
    shots = np.split(body.root, body.cuts)
    path = np.concatenate(
        [scipy.ndimage.gaussian_filter1d(s, body.fps / 4, 0, mode="nearest") for s in shots]
    )
    path[:, 1] = np.maximum(path[:, 1] - body.skeleton.offsets[0, 1] - 0.2, 0)
    return path
