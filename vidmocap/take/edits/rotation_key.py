"""A key on the additive layer that corrects a bone's rotation."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Self

import numpy as np

from lifting.model.track import FPS
from retarget.editing.corrections import layer_degrees, with_layer
from retarget.model.humanoid import BONE, other_side
from retarget.model.motion import Motion
from vidmocap.take.edits.edit import Edit, FrameEdit, MotionEdit

Keys = dict[int, tuple[float, float, float]]
"""One bone's: degrees about X, Y and Z, by frame."""


@dataclass(frozen=True)
class RotationKey(FrameEdit, MotionEdit):
    """A key that a trim leaves outside the take stays, since it shapes the curve."""

    bone: str
    x: float
    """In degrees."""
    y: float
    z: float
    choices: ClassVar = {"bone": BONE}
    follows_smoothing: ClassVar = True

    @classmethod
    def apply_all(cls, edits: Sequence[Self], motion: Motion) -> Motion:
        frames = np.arange(len(motion)) * FPS / motion.fps
        for bone, keys in rotation_keys(edits).items():
            motion = with_layer(motion, BONE[bone], layer_degrees(keys, frames))
        return motion

    def mirrored(self, width: int) -> Self:
        return replace(self, bone=other_side(self.bone), y=-self.y, z=-self.z)


def rotation_keys(edits: Iterable[Edit]) -> dict[str, Keys]:
    """The keys among some edits, by bone. Of two in one frame, the later counts."""
    keys: dict[str, Keys] = defaultdict(dict)
    for edit in edits:
        if isinstance(edit, RotationKey):
            keys[edit.bone][edit.frame] = (edit.x, edit.y, edit.z)
    return dict(keys)
