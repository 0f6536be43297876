"""What the user poses by hand: keys on bones, pinned hands, and hand poses.

They come after everything else, on whichever body plays the motion, so what was posed on a
character is exactly what that character does. `pose_track` applies them.
"""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

import numpy as np

from retarget.editing.hand_shapes import HAND_SHAPES
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats
from retarget.model.humanoid import BONE, DIGITS, SIDES, other_side
from vidmocap.take.edits.edit import Edits, RangeEdit

Vector = tuple[float, float, float]
ZERO: Vector = (0.0, 0.0, 0.0)
DEFAULT_EASE, MAX_EASE = 6, 300
"""In frames."""


def as_vector(values: Floats) -> Vector:
    """Rounded far below what shows, to keep a take's header short."""
    x, y, z = (np.round(values, 6) + 0.0).tolist()
    return x, y, z


@dataclass(frozen=True)
class PoseEdit(RangeEdit):
    """It acts in full over its range, and eases in before it and out after it."""

    ease: int
    """How many frames each of those takes."""

    def is_valid(self, frames: int) -> bool:
        return super().is_valid(frames) and 0 <= self.ease <= MAX_EASE

    def retimed(self, first: int, stride: float, frames: int) -> Self:
        # By its first and last frame, so that a key on one frame is not lost between two.
        start, last = (round((frame - first) / stride) for frame in (self.start, self.stop - 1))
        ease = min(round(self.ease / stride), MAX_EASE)
        return replace(self, start=max(start, 0), stop=min(last + 1, frames), ease=ease)

    def over(self, start: int, stop: int) -> Self:
        """The same, moved or stretched to another range."""
        return replace(self, start=start, stop=stop)


@dataclass(frozen=True)
class _Offset(PoseEdit):
    bone: str
    turn: Vector = ZERO
    """A rotation vector in degrees, in the axes that `Layer.turns` gives."""
    shift: Vector = ZERO
    """Of the hips, a hand or a foot: in the world, in lengths of a leg."""

    def is_valid(self, frames: int) -> bool:
        return super().is_valid(frames) and len(self.turn) == len(self.shift) == 3

    def mirrored(self, width: int) -> Self:
        turn, shift = np.multiply(self.turn, (1, -1, -1)), np.multiply(self.shift, (-1, 1, 1))
        return replace(
            self, bone=other_side(self.bone), turn=as_vector(turn), shift=as_vector(shift)
        )

    def turned(self, yaw: Floats, stop: int) -> Self:
        if self.start >= stop:
            return self
        turn, shift = quat.rotate(yaw, np.array([self.turn, self.shift]))
        return replace(
            self, turn=as_vector(turn) if self.bone == "hips" else self.turn, shift=as_vector(shift)
        )


@dataclass(frozen=True)
class PoseKey(_Offset):
    """An offset to one bone. A hand's or a foot's lasts as long as any contact that it meets."""

    frees: bool = False
    """Whether it takes a hand or a foot off the ground instead."""
    choices: ClassVar = {"bone": BONE}


@dataclass(frozen=True)
class HandPin(_Offset):
    """Holds a hand still, at an offset from where it is in one frame of the range."""

    anchor: int = 0
    """That frame, counted from the range's start."""
    choices: ClassVar = {"bone": tuple(side + "Hand" for side in SIDES)}

    def retimed(self, first: int, stride: float, frames: int) -> Self:
        moved = super().retimed(first, stride, frames)
        return replace(
            moved, anchor=round((self.start + self.anchor - first) / stride) - moved.start
        )

    def outside(self, start: int, stop: int) -> tuple[Self, ...]:
        parts = super().outside(start, stop)
        return tuple(replace(p, anchor=self.start + self.anchor - p.start) for p in parts)

    def over(self, start: int, stop: int) -> Self:
        is_stretched = stop - start != self.stop - self.start
        anchor = self.anchor + (self.start - start) * is_stretched
        return replace(self, start=start, stop=stop, anchor=anchor)


@dataclass(frozen=True)
class HandPose(PoseEdit):
    """One hand's fingers. Where two overlap, the later is laid over the earlier."""

    side: str
    shape: str
    amount: float = 1.0
    """From 0, which leaves the fingers as they were, to 1."""
    curls: tuple[float, ...] = (0.0,) * len(DIGITS)
    """For each digit from the thumb: from -1, which straightens it, to 1, which closes it."""
    choices: ClassVar = {"side": SIDES, "shape": HAND_SHAPES}

    def is_valid(self, frames: int) -> bool:
        is_whole = super().is_valid(frames) and len(self.curls) == len(DIGITS)
        return is_whole and 0 <= self.amount <= 1 and max(map(abs, self.curls)) <= 1

    def mirrored(self, width: int) -> Self:
        return replace(self, side=other_side(self.side))


def pose_edits(edits: Edits) -> tuple[PoseEdit, ...]:
    """Those among some edits, in order."""
    return tuple(edit for edit in edits if isinstance(edit, PoseEdit))


def without_poses(edits: Edits) -> Edits:
    """All the others, in order."""
    return tuple(edit for edit in edits if not isinstance(edit, PoseEdit))
