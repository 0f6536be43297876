"""What to ask a webcam for. It imports no OpenCV, so that the command line's help stays quick."""

import re
from dataclasses import dataclass

from retarget.errors import MocapError
from retarget.options import Options, option

COMMON_SIZES = ("640x480", "1280x720", "1920x1080")
COMMON_RATES = (15, 24, 30, 60)
"""With `COMMON_SIZES`, what a menu offers. Other values are allowed too."""
_MIN_SIDE_PX, _MAX_SIDE_PX = 16, 8192
_SIZE = re.compile(r"\s*(\d{1,5})\s*[xX\u00d7*]\s*(\d{1,5})\s*")


@dataclass(frozen=True)
class CameraOptions(Options):
    """These are requests: a camera gives the nearest mode that it has."""

    size: str = option("1280x720", "The size", "The picture to ask the camera for.", metavar="WxH")
    fps: float = option(
        30.0, "The camera's rate", "The frame rate to ask it for.", limits=(1, 240), unit="fps"
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if not all(_MIN_SIDE_PX <= side <= _MAX_SIDE_PX for side in self.size_px):
            raise MocapError(
                f"The camera's width and height must be from {_MIN_SIDE_PX} to {_MAX_SIDE_PX}."
            )

    @property
    def size_px(self) -> tuple[int, int]:
        """The width and height."""
        if not (sides := _SIZE.fullmatch(self.size)):
            raise MocapError(f"The size must be like 1280x720, not {self.size!r}.")
        return int(sides[1]), int(sides[2])
