"""What every kind of edit must say: how it applies, mirrors and moves in time.

An edit is a frozen dataclass of numbers, tuples of them, text and flags, and is saved as its
class's name and its fields. Frames count at the track's rate from the take's start, and a range
leaves out its stop.
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

from lifting.model.track import Track
from retarget.math.arrays import Floats
from retarget.model.motion import Motion

EASE_FRAMES = 4
"""An edit to the keypoints eases into the stored motion over this many at each end of its range."""


class Edit(ABC):
    """Derive from `FrameEdit` or `RangeEdit`, and `TrackEdit` or `MotionEdit`; or `PoseEdit`."""

    choices: ClassVar[Mapping[str, Container[Any]]] = {}
    """What each field that is no number may hold."""
    view: int = 0
    """The view whose keypoints it changes. A kind that has one declares it as a field."""

    @abstractmethod
    def mirrored(self, width: int) -> Self:
        """The same edit, in a picture of this width that is flipped left to right."""

    @abstractmethod
    def retimed(self, first: int, stride: float, frames: int) -> Self:
        """For `frames` that show every `stride`th from `first`. It may no longer be valid."""

    @abstractmethod
    def outside(self, start: int, stop: int) -> tuple[Self, ...]:
        """What is left of it without a range of frames."""

    def turned(self, yaw: Floats, stop: int) -> Self:
        """The same edit, once the world before frame `stop` is turned about the vertical."""
        return self

    def is_valid(self, frames: int) -> bool:
        """Whether it can be applied to a take of this length. Its values may be from any file."""
        return all(
            value in self.choices[name]
            if name in self.choices
            else all(abs(number) < 1e7 for number in (value if type(value) is tuple else [value]))
            for name, value in vars(self).items()
        )


@dataclass(frozen=True)
class FrameEdit(Edit):
    """One that belongs to a single frame."""

    frame: int

    def retimed(self, first: int, stride: float, frames: int) -> Self:
        return replace(self, frame=round((self.frame - first) / stride))

    def outside(self, start: int, stop: int) -> tuple[Self, ...]:
        return () if start <= self.frame < stop else (self,)

    def is_valid(self, frames: int) -> bool:
        return isinstance(self.frame, int) and super().is_valid(frames)


@dataclass(frozen=True)
class RangeEdit(Edit):
    """One that covers a range of frames."""

    start: int
    stop: int

    def retimed(self, first: int, stride: float, frames: int) -> Self:
        start, stop = (math.ceil((frame - first) / stride) for frame in (self.start, self.stop))
        return replace(self, start=max(start, 0), stop=min(stop, frames))

    def outside(self, start: int, stop: int) -> tuple[Self, ...]:
        before = replace(self, stop=min(self.stop, start))
        after = replace(self, start=max(self.start, stop))
        return tuple(part for part in (before, after) if part.start < part.stop)

    def is_valid(self, frames: int) -> bool:
        is_whole = isinstance(self.start, int) and isinstance(self.stop, int)
        return is_whole and super().is_valid(frames) and 0 <= self.start < self.stop <= frames


class TrackEdit(Edit):
    """One that changes the keypoints, which must then be lifted again."""

    @abstractmethod
    def apply(self, track: Track) -> None:
        """Change the track in place. Edits are applied in the order in which they were made."""

    @abstractmethod
    def affected_frames(self) -> tuple[int, int]:
        """The (start, stop) of the motion that it may change, with its easing."""


class MotionEdit(Edit):
    """One that changes the lifted motion."""

    follows_smoothing: ClassVar[bool] = False
    """Whether it applies after smoothing, at the take's rate. Feet are locked later either way."""

    @classmethod
    @abstractmethod
    def apply_all(cls, edits: Sequence[Self], motion: Motion) -> Motion:
        """The motion with all of a person's edits of this kind, of which there is at least one."""


Edits = tuple[Edit, ...]
"""In the order in which they were made."""
