"""The type of a picture."""

from typing import Any, TypeAlias

from numpy.typing import NDArray

Image: TypeAlias = NDArray[Any]
"""(height, width, channels) of uint8, RGB or RGBA."""
