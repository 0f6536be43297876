"""The image types, and downscaling."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, TypeAlias

import cv2
import numpy as np
from numpy.typing import NDArray

from retarget.math.arrays import Floats

Image: TypeAlias = NDArray[Any]
"""(rows, columns, channels) of uint8, RGB unless a function says otherwise."""


Sampler: TypeAlias = Callable[[Image, Floats, int], Image]
"""Samples an image or one plane of it, given the 2 x 3 matrix from the picture's pixels to its own,
and its value for black."""


class LazyImage(ABC):
    """A frame whose RGB is worked out only where it is needed. Any thread may call it."""

    shape: tuple[int, int, int]
    """That of the whole. Its rows and columns are even."""

    @abstractmethod
    def shrunk(self, factor: int) -> Image:
        """All of it, at its size divided by 1 or by 2."""

    @abstractmethod
    def sampled(self, sampler: Sampler) -> Image:
        """RGB, from wherever the sampler looks."""


Picture: TypeAlias = Image | LazyImage


def pyramid_level(picture: Picture, step_px: float) -> tuple[Picture, int]:
    """The smallest version that can be sampled every so many pixels, and how much it is shrunk."""
    if isinstance(picture, LazyImage) and step_px > 2:
        return picture.shrunk(2), 2
    return picture, 1


def as_image(picture: Picture) -> Image:
    return picture.shrunk(1) if isinstance(picture, LazyImage) else picture


def sampled(picture: Picture, sampler: Sampler) -> Image:
    """As `LazyImage.sampled`, for either kind."""
    if isinstance(picture, LazyImage):
        return picture.sampled(sampler)
    return sampler(picture, np.eye(2, 3), 0)


def halved(image: Image) -> Image:
    """Without an odd last row or column. This is several times quicker than any other scaling."""
    height, width = image.shape[0] // 2, image.shape[1] // 2
    even = image[: 2 * height, : 2 * width]
    return cv2.resize(even, (width, height), interpolation=cv2.INTER_AREA)


def downscaled(picture: Picture, longest_side: int) -> Image:
    """The image, halved until no side is over `longest_side` pixels."""
    image = as_image(pyramid_level(picture, 2 * max(picture.shape[:2]) / longest_side)[0])
    while max(image.shape[:2]) > longest_side and min(image.shape[:2]) >= 2:
        image = halved(image)
    return image
