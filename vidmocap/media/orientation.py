"""The eight ways that a picture can be stored: four rotations, each with or without a flip."""

import math
from dataclasses import dataclass
from fractions import Fraction

import av
import cv2
import numpy as np
from av.filter import Graph

from retarget.math.arrays import Floats
from vidmocap.media.images import Image

_ROTATE_CODES = {
    90: cv2.ROTATE_90_CLOCKWISE,
    180: cv2.ROTATE_180,
    270: cv2.ROTATE_90_COUNTERCLOCKWISE,
}
_EXIF_DEGREES = {3: 180, 4: 180, 5: 270, 6: 90, 7: 90, 8: 270}
_EXIF_MIRRORED = (2, 4, 5, 7)


@dataclass(frozen=True)
class Orientation:
    """How to show a stored picture: flip it left to right or not, then rotate it clockwise."""

    is_flipped: bool = False
    degrees: int = 0
    """0, 90, 180 or 270."""

    @classmethod
    def of(cls, frame: av.VideoFrame) -> "Orientation":
        """From the display matrix, in which FFmpeg also gives a picture's EXIF orientation."""
        if (matrix := _without_profile(frame).side_data.get("DISPLAYMATRIX")) is None:
            return cls()
        a, b, _, c, d = np.frombuffer(bytes(matrix), np.int32)[:5].tolist()
        # (c, d) is where the picture's downward axis goes, which the flip leaves alone.
        return cls(a * d < b * c).rotated(90 * round(math.atan2(-c, d) / (math.pi / 2)))

    @classmethod
    def from_exif(cls, code: int) -> "Orientation":
        """From EXIF's orientation tag, 1 to 8. Any other value counts as upright."""
        return cls(code in _EXIF_MIRRORED, _EXIF_DEGREES.get(code, 0))

    def rotated(self, degrees: int) -> "Orientation":
        """This, and then a clockwise rotation by a multiple of 90 degrees."""
        return Orientation(self.is_flipped, (self.degrees + degrees) % 360)

    def flipped(self) -> "Orientation":
        """This, and then a flip from left to right."""
        return Orientation(not self.is_flipped, -self.degrees % 360)

    def to_stored(self, size: tuple[int, int]) -> Floats:
        """The 2 x 3 matrix from the pixels of a picture of this size, as shown, to those stored."""
        cos, sin = (round(f(math.radians(self.degrees))) for f in (math.cos, math.sin))
        axes = np.array([[cos, sin], [-sin, cos]], float)
        axes[0] *= -1 if self.is_flipped else 1
        return np.column_stack([axes, np.maximum(-axes @ size, 0)])

    def __call__(self, image: Image) -> Image:
        """The stored image, as it should be shown."""
        image = cv2.flip(image, 1) if self.is_flipped else image
        return cv2.rotate(image, _ROTATE_CODES[self.degrees]) if self.degrees else image


def _without_profile(frame: av.VideoFrame) -> av.VideoFrame:
    """Once asked for any side data, PyAV frees the name of a PNG's colour profile twice."""
    graph = Graph()
    graph.threads = 1
    source = graph.add_buffer(None, frame.width, frame.height, frame.format, None, Fraction(1))
    delete = graph.add("sidedata", mode="delete", type="ICC_PROFILE")
    graph.link_nodes(source, delete, graph.add("buffersink")).configure()
    graph.vpush(frame)
    return graph.vpull()
