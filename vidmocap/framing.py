"""Which part of the footage to use, how it was shot, and how to read it."""

import math
from dataclasses import dataclass
from typing import Literal, get_args

from retarget.errors import MocapError

Style = Literal["auto", "real", "anime"]
Quality = Literal["fast", "default", "best"]
Device = Literal["cpu", "gpu", "auto"]
FOV_RANGE_DEGREES = (1, 150)
SPEED_RANGE = (0.1, 40)
ROTATIONS = (0, 90, 180, 270)


@dataclass(frozen=True)
class Framing:
    """What the user says about the footage. None leaves a thing as it is."""

    start: float | None = None
    end: float | None = None
    mirror: bool | None = None
    fov: float | None = None
    speed: float | None = None
    """How many times as fast as the video the motion plays."""
    body_only: bool = False
    """Leave out the hands and the face."""
    style: Style = "auto"
    """Which keypoint network to use. "auto" chooses for each person."""
    quality: Quality = "default"
    device: Device = "cpu"
    rotate: int | None = None
    """Degrees to turn the picture clockwise. None turns footage that lies on its side or head."""

    def __post_init__(self) -> None:
        if self.start is not None and not 0 <= self.start < math.inf:
            raise MocapError(f"The start must be a time from 0 s on, not {self.start:g}.")
        if self.end is not None and not self.end > (self.start or 0):
            raise MocapError(f"The end, {self.end:g} s, must come after the start.")
        for value, kind in ((self.style, Style), (self.quality, Quality), (self.device, Device)):
            if value not in get_args(kind):
                raise MocapError(f"{value!r} is not one of {', '.join(get_args(kind))}.")
        if self.rotate is not None and self.rotate not in ROTATIONS:
            raise MocapError(f"The rotation must be 0, 90, 180 or 270, not {self.rotate!r}.")
        low, high = SPEED_RANGE
        if self.speed is not None and not low <= self.speed <= high:
            raise MocapError(f"The speed must be from {low:g} to {high:g}, not {self.speed:g}.")
        low, high = FOV_RANGE_DEGREES
        if self.fov is not None and not low <= self.fov <= high:
            raise MocapError(
                f"The field of view must be {low} to {high} degrees, not {self.fov:g}."
            )
