"""The image types, and downscaling."""

from collections.abc import Callable
from typing import Any, TypeAlias

import cv2
from numpy.typing import NDArray

Image: TypeAlias = NDArray[Any]
"""(rows, columns, channels) of uint8, RGB unless a function says otherwise."""


class Pyramid:
    """An image at its own size and at half that, each made when it is first asked for.

    Tracking seldom needs all the pixels of a frame. Any thread may call it.
    """

    def __init__(self, size: tuple[int, int], make: Callable[[int], Image]) -> None:
        """`size` is an even width and height, and `make` gives the image shrunk by 1 or by 2."""
        self.shape, self._make = (size[1], size[0], 3), make
        self._levels: dict[int, Image] = {}

    def shrunk(self, factor: int) -> Image:
        if factor not in self._levels:
            self._levels[factor] = self._make(factor)
        return self._levels[factor]


Picture: TypeAlias = Image | Pyramid


def pyramid_level(picture: Picture, step_px: float = 1) -> tuple[Image, int]:
    """The smallest level that can be sampled every so many pixels, and by how much it is shrunk."""
    if not isinstance(picture, Pyramid):
        return picture, 1
    factor = 2 if step_px > 2 else 1
    return picture.shrunk(factor), factor


def halved(image: Image) -> Image:
    """Without an odd last row or column. This is several times quicker than any other scaling."""
    height, width = image.shape[0] // 2, image.shape[1] // 2
    even = image[: 2 * height, : 2 * width]
    return cv2.resize(even, (width, height), interpolation=cv2.INTER_AREA)


def downscaled(picture: Picture, longest_side: int) -> Image:
    """The image, halved until no side is over `longest_side` pixels."""
    image, _ = pyramid_level(picture, 2 * max(picture.shape[:2]) / longest_side)
    while max(image.shape[:2]) > longest_side and min(image.shape[:2]) >= 2:
        image = halved(image)
    return image
