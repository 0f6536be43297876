"""A range that is beyond repair, and is in-betweened from the frames on both sides."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from retarget.editing.corrections import inbetween
from retarget.math.arrays import runs
from retarget.model.motion import Motion, spliced
from vidmocap.take.edits.edit import MotionEdit, RangeEdit


@dataclass(frozen=True)
class BadRange(RangeEdit, MotionEdit):
    """Ranges that touch count as one. None is filled across a cut."""

    @classmethod
    def apply_all(cls, edits: Sequence[Self], motion: Motion) -> Motion:
        is_bad = np.zeros(len(motion), bool)
        for edit in edits:
            is_bad[edit.start : edit.stop] = True
        shots = motion.shots()
        for number, is_bad_in_shot in enumerate(np.split(is_bad, motion.cuts)):
            for start, stop in runs(is_bad_in_shot):
                shots[number] = inbetween(shots[number], start, stop)
        return spliced(shots)

    def mirrored(self, width: int) -> Self:
        return self
