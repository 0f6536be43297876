"""A range in which the network took left for right."""

from dataclasses import dataclass
from typing import ClassVar, Literal, Self

from lifting.model.keypoints import KEYPOINTS, OPPOSITE_KEYPOINT, Track, pairs
from vidmocap.take.edits.edit import EASE_FRAMES, RangeEdit, TrackEdit

Part = Literal["body", "arms", "legs"]
_SWAPPED: dict[Part, list[int]] = {
    "body": list(range(len(KEYPOINTS))),
    "arms": pairs("Shoulder", "Elbow", "Wrist", "Pinky", "Index"),
    "legs": pairs("Hip", "Knee", "Ankle", "Heel", "Toe"),
}


@dataclass(frozen=True)
class SideSwap(RangeEdit, TrackEdit):
    part: Part
    choices: ClassVar = {"part": _SWAPPED}

    def apply(self, track: Track) -> None:
        points = _SWAPPED[self.part]
        for values in track.per_keypoint:
            frames = values[self.start : self.stop]
            frames[:, points] = frames[:, OPPOSITE_KEYPOINT[points]]
        if self.part != "legs":
            # They were read as the other hand.
            track.hands[self.start : self.stop] = 0

    def affected_frames(self) -> tuple[int, int]:
        return self.start - EASE_FRAMES, self.stop + EASE_FRAMES

    def mirrored(self, width: int) -> Self:
        return self
