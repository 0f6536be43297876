"""The image type, and downscaling."""

from typing import Any, TypeAlias

import cv2
from numpy.typing import NDArray

Image: TypeAlias = NDArray[Any]
"""(rows, columns, channels) of uint8, RGB unless a function says otherwise."""


def downscaled(image: Image, longest_side: int) -> Image:
    """The image, halved until no side is over `longest_side` pixels.

    Halving is several times quicker than scaling by any other factor.
    """
    while max(image.shape[:2]) > longest_side and min(image.shape[:2]) >= 2:
        height, width = image.shape[0] // 2, image.shape[1] // 2
        even = image[: 2 * height, : 2 * width]
        image = cv2.resize(even, (width, height), interpolation=cv2.INTER_AREA)
    return image
