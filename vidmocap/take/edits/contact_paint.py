"""A range over which the user has planted a foot or another part, or freed it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Self

import numpy as np

from retarget.model.humanoid import BODY_PARTS, SIDES, other_side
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


@dataclass(frozen=True)
class BodyContactPaint(RangeEdit, MotionEdit):
    """The same for one of `BODY_PARTS`. With it, a take that had only feet keeps off the floor."""

    part: str
    planted: bool
    choices: ClassVar = {"part": BODY_PARTS}

    @classmethod
    def apply_all(cls, edits: Sequence[Self], motion: Motion) -> Motion:
        contacts = np.zeros((len(motion), len(BODY_PARTS)), bool)
        if motion.body_contacts is not None:
            contacts |= motion.body_contacts
        for edit in edits:
            contacts[edit.start : edit.stop, BODY_PARTS.index(edit.part)] = edit.planted
        return replace(motion, body_contacts=contacts)

    def mirrored(self, width: int) -> Self:
        return replace(self, part=other_side(self.part))
