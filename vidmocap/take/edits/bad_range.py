"""A range that is beyond repair, and is in-betweened from the frames on both sides."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Self

import numpy as np

from retarget.editing.corrections import inbetween
from retarget.math.arrays import runs
from retarget.model.motion import Motion, spliced
from vidmocap.take.edits.edit import MotionEdit, RangeEdit


@dataclass(frozen=True)
class BadRange(RangeEdit, MotionEdit):
    """Ranges that touch count as one. None is filled across a cut."""

    uses_prior: bool = False
    """Whether the motion prior fills it. Those in older takes are interpolated, as they were."""

    @classmethod
    def apply_all(cls, edits: Sequence[Self], motion: Motion) -> Motion:
        return _filled(tuple(edits), motion)

    def mirrored(self, width: int) -> Self:
        return self


# The prior is slow, and gives the same after an edit of any other kind.
@lru_cache(maxsize=4)
def _filled(edits: tuple[BadRange, ...], motion: Motion) -> Motion:
    is_bad, uses_prior = np.zeros((2, len(motion)), bool)
    for edit in edits:
        is_bad[edit.start : edit.stop] = True
        uses_prior[edit.start : edit.stop] |= edit.uses_prior
    shots = motion.shots()
    for number, first in enumerate((0, *motion.cuts)):
        for start, stop in runs(is_bad[first : first + len(shots[number])]):
            is_learned = uses_prior[first + start : first + stop].any()
            fill = _by_the_prior if is_learned else inbetween
            shots[number] = fill(shots[number], start, stop)
    return spliced(shots)


def _by_the_prior(motion: Motion, start: int, stop: int) -> Motion:
    # Imported here, so that opening a take without such a range stays quick.
    from lifting.prior import inbetweening

    return inbetweening.inbetween(motion, start, stop)
