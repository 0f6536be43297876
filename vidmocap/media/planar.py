"""Frames in 8-bit YUV 4:2:0, as nearly all video is, used without converting them whole."""

from collections.abc import Callable
from functools import cache

import av
import cv2
import numpy as np

from retarget.math.arrays import Floats
from vidmocap.media.images import Image, LazyImage, Sampler, halved

# The shares of red and blue in luma, by ITU-T H.273's matrix coefficients. 2 is unspecified.
_BT601, _BT709 = (0.299, 0.114), (0.2126, 0.0722)
_LUMA_SHARES = {1: _BT709, 2: _BT601, 5: _BT601, 6: _BT601}


def is_planar(frame: av.VideoFrame) -> bool:
    """Whether this module can take it."""
    # A picture that is stored bottom up has a negative stride.
    is_420 = frame.format.name in ("yuv420p", "yuvj420p") and frame.planes[0].line_size > 0
    return is_420 and frame.colorspace in _LUMA_SHARES and not frame.interlaced_frame


def scaled_down(frame: av.VideoFrame, width: int, height: int) -> av.VideoFrame:
    """Plane by plane. FFmpeg's own scaler takes several times as long."""
    small = av.VideoFrame(width, height, frame.format.name)
    for name in ("colorspace", "color_range", "color_trc", "color_primaries"):
        setattr(small, name, getattr(frame, name))
    for plane, scaled in zip(_planes(frame), _planes(small), strict=True):
        while plane.shape[0] >= 2 * scaled.shape[0] and plane.shape[1] >= 2 * scaled.shape[1]:
            plane = halved(plane)
        cv2.resize(plane, scaled.shape[::-1], scaled)
    return small


class PlanarImage(LazyImage):
    """A part of a decoded frame."""

    def __init__(
        self,
        frame: av.VideoFrame,
        kept: tuple[int, int, int, int],
        to_kept: Floats,
        size: tuple[int, int],
        convert: Callable[[av.VideoFrame, int], Image],
    ) -> None:
        """`kept` is the part's left, top, width and height, all even, and `size` is as it is shown.

        `to_kept` (2, 3) is from its pixels as shown to those as stored. `convert` gives `shrunk`.
        """
        self.shape = (size[1], size[0], 3)
        self._frame, self._kept, self._to_kept, self._convert = frame, kept, to_kept, convert
        self._levels: dict[int, Image] = {}

    def shrunk(self, factor: int) -> Image:
        if factor not in self._levels:
            self._levels[factor] = self._convert(self._frame, factor)
        return self._levels[factor]

    def sampled(self, sampler: Sampler) -> Image:
        frame, samples = self._frame, []
        is_full_range = frame.color_range == 2 or frame.format.name == "yuvj420p"
        black, to_rgb = _black_and_to_rgb(frame.colorspace, is_full_range)
        for plane, step, level in zip(_planes(frame), (1, 2, 2), black, strict=True):
            left, top, across, down = (pixels // step for pixels in self._kept)
            part = plane[top : top + down, left : left + across]
            samples.append(sampler(part, self._to_kept / step, level))
        return cv2.transform(cv2.merge(samples), to_rgb)


@cache
def _black_and_to_rgb(colour_space: int, is_full_range: bool) -> tuple[tuple[int, ...], Floats]:
    """Each plane's level for black, and the (3, 4) matrix from YUV, which must not be changed."""
    black = (0 if is_full_range else 16, 128, 128)
    red, blue = _LUMA_SHARES[colour_space]
    by_u, by_v, green = 2 - 2 * blue, 2 - 2 * red, 1 - red - blue
    matrix = np.array([[1, 0, by_v], [1, -by_u * blue / green, -by_v * red / green], [1, by_u, 0]])
    matrix = matrix if is_full_range else matrix * 255 / (219, 224, 224)
    return black, np.column_stack([matrix, -matrix @ black])


def _planes(frame: av.VideoFrame) -> list[Image]:
    """Views of its memory, each (rows, columns)."""
    return [
        np.frombuffer(plane, np.uint8).reshape(plane.height, -1)[:, : plane.width]  # type: ignore[call-overload]
        for plane in frame.planes
    ]
