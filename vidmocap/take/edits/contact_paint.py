"""A range over which the user has planted a foot, or freed it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from retarget.model.humanoid import SIDES, other_side
from retarget.model.motion import Motion
from vidmocap.take.edits.edit import MotionEdit, RangeEdit


@dataclass(frozen=True)
class ContactPaint(RangeEdit, MotionEdit):
    side: str
    planted: bool
    choices: ClassVar = {"side": SIDES}

    @classmethod
    def apply_all(cls, edits: Sequence[Self], motion: Motion) -> Motion:
        contacts = motion.contacts.copy()
        for edit in edits:
            foot = contacts[edit.start : edit.stop, SIDES.index(edit.side)]
            # A foot that is already rolling on its heel or toe keeps doing so.
            foot[~foot.any(axis=1) | (not edit.planted)] = edit.planted
        return replace(motion, contacts=contacts)

    def mirrored(self, width: int) -> Self:
        return replace(self, side=other_side(self.side))
