"""A range in which the network took left for right."""

from dataclasses import dataclass
from typing import ClassVar, Literal, Self, get_args

import numpy as np

from lifting.model.track import Track
from vidmocap.take.edits.edit import EASE_FRAMES, RangeEdit, TrackEdit

Part = Literal["body", "arms", "legs"]
_LIMBS = {
    "arms": ("Shoulder", "Elbow", "Wrist", "Pinky", "Index"),
    "legs": ("Hip", "Knee", "Ankle", "Heel", "Toe"),
}


@dataclass(frozen=True)
class SideSwap(RangeEdit, TrackEdit):
    """Swaps the left and right keypoints of the arms, the legs or the whole body."""

    part: Part
    view: int = 0
    choices: ClassVar = {"part": get_args(Part)}

    def apply(self, track: Track) -> None:
        layout = track.layout
        points = np.arange(len(layout)) if self.part == "body" else layout.pairs(*_LIMBS[self.part])
        for values in track.per_keypoint:
            frames = values[self.start : self.stop]
            frames[:, points] = frames[:, layout.opposite[points]]
        if self.part != "legs":
            # They were read as the other hand.
            track.hands[self.start : self.stop] = 0

    def affected_frames(self) -> tuple[int, int]:
        return self.start - EASE_FRAMES, self.stop + EASE_FRAMES

    def mirrored(self, width: int) -> Self:
        return self
