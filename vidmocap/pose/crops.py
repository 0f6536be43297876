"""Crops: the rotated squares of a frame that networks look at."""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from retarget.math.arrays import Floats
from vidmocap.media.images import Image, Picture, halved, pyramid_level, sampled

# Half the square's side, in radii. MediaPipe's networks are trained with it.
_MARGIN = 1.25


@dataclass(frozen=True, eq=False)
class Crop:
    """A circle around a body, hand or face, with an up direction, and the square that holds it."""

    centre: Floats
    """(2,), in the frame's pixels. For a body, it is between the hips."""
    up: Floats
    """(2,): from the centre to the circle's top, in pixels. For a body, it runs along the trunk."""
    is_mirrored: bool = False
    """Whether the crop's image is flipped left to right."""

    @property
    def radius(self) -> float:
        return float(np.hypot(*self.up))

    def distance(self, other: "Crop") -> float:
        """How far apart two crops are, in place, size and angle, in radii of the larger."""
        apart = np.hypot(*(self.centre - other.centre)) + np.hypot(*(self.up - other.up)) / 2
        return float(apart / max(self.radius, other.radius, 1))

    @classmethod
    def around(cls, left: float, top: float, right: float, bottom: float) -> "Crop":
        """For someone upright who fills a box."""
        centre = np.array([left + right, top + bottom]) / 2
        return cls(centre, np.array([0, -0.55 * max(bottom - top, right - left)]))

    def rotated(self, angle: float) -> "Crop":
        """Rotated about its centre, clockwise in the frame, by radians."""
        cos, sin = np.cos(angle), np.sin(angle)
        return replace(self, up=np.array([[cos, -sin], [sin, cos]]) @ self.up)

    def matches(self, other: "Crop") -> bool:
        """Whether two crops are near enough to be of one person."""
        return self.distance(other) < 0.4

    def to_frame(self, size: int) -> Floats:
        """The 2 x 3 matrix from the crop image's pixels to the frame's."""
        down = -self.up * 2 * _MARGIN / size
        axes = np.array([[down[1], down[0]], [-down[0], down[1]]])
        axes[:, 0] *= -1 if self.is_mirrored else 1
        return np.column_stack([axes, self.centre - axes.sum(axis=1) * size / 2])

    def in_frame(self, points: Floats, size: int) -> Floats:
        """Points (..., 2), from the pixels of the crop's image of this size to the frame's."""
        matrix = self.to_frame(size)
        return np.asarray(points @ matrix[:, :2].T + matrix[:, 2])

    @property
    def roll(self) -> float:
        """How far its top is rotated anticlockwise in the frame, in radians."""
        return float(np.arctan2(-self.up[0], -self.up[1]))

    def cut(self, frame: Picture, size: int) -> Image:
        """The crop's image, (size, size, 3): upright, with black beyond the frame."""
        return resample(frame, self.to_frame(size), size)


def resample(picture: Picture, to_frame: Floats, size: int) -> Image:
    """A square of `size` pixels, given the 2 x 3 matrix from its pixels to the frame's."""
    level, factor = pyramid_level(picture, np.hypot(*to_frame[0, :2]))
    to_level = np.vstack([to_frame / factor, (0, 0, 1)])
    return sampled(
        level, lambda plane, to_plane, black: _warp(plane, to_plane @ to_level, size, black)
    )


def _warp(image: Image, matrix: Floats, size: int, black: int) -> Image:
    # Halving first keeps a large crop from aliasing, and is quicker than sampling it finely.
    if np.hypot(*matrix[0, :2]) > 2:
        corners = matrix @ [[0, size, 0, size], [0, 0, size, size], [1, 1, 1, 1]]
        low = np.clip(corners.min(axis=1) - 2, 0, image.shape[1::-1]).astype(int)
        high = np.clip(corners.max(axis=1) + 2, 0, image.shape[1::-1]).astype(int)
        image = image[low[1] : high[1], low[0] : high[0]]
        if not image.size:
            return np.full((size, size, *image.shape[2:]), black, np.uint8)
        matrix[:, 2] -= low
        while np.hypot(*matrix[0, :2]) > 2 and min(image.shape[:2]) >= 2:
            image, matrix = halved(image), matrix / 2
    # OpenCV counts from pixel centres, we from their corners.
    matrix[:, 2] += matrix[:, :2].sum(axis=1) / 2 - 0.5
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return cv2.warpAffine(image, matrix, (size, size), flags=flags, borderValue=[black] * 3)
