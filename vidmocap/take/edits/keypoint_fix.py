"""A keypoint that the user has dragged to its place."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

import numpy as np

from lifting.model.keypoints import KEYPOINT, PINNED, Track
from retarget.math.arrays import Floats, length, smoothstep
from retarget.model.humanoid import SIDES, other_side
from vidmocap.take.edits.edit import FrameEdit, TrackEdit

_CARRIED = {"Wrist": ("Pinky", "Index"), "Ankle": ("Heel", "Toe")}
_SPREAD_FRAMES = 8


@dataclass(frozen=True)
class KeypointFix(FrameEdit, TrackEdit):
    """It fades over the frames around. A wrist carries its hand, and an ankle its foot."""

    keypoint: str
    x: float
    """In the track's pixels."""
    y: float
    choices: ClassVar = {"keypoint": KEYPOINT}

    def apply(self, track: Track) -> None:
        point = KEYPOINT[self.keypoint]
        offset = (self.x, self.y) - track.pixels[self.frame, point]
        share = _spread(track, point, self.frame, offset) * track.seen
        side = next((side for side in SIDES if self.keypoint.startswith(side)), "")
        carried = _CARRIED.get(self.keypoint.removeprefix(side), ())
        moved = [point, *(KEYPOINT[side + part] for part in carried)]
        track.pixels[:, moved] += share[:, None, None] * offset
        pinned = np.where(share > 0, 1 + (PINNED - 1) * share, 0)
        track.confidence[:, point] = np.maximum(track.confidence[:, point], pinned)

    def affected_frames(self) -> tuple[int, int]:
        return self.frame - _SPREAD_FRAMES, self.frame + _SPREAD_FRAMES + 1

    def mirrored(self, width: int) -> Self:
        return replace(self, keypoint=other_side(self.keypoint), x=width - self.x)

    def is_valid(self, frames: int) -> bool:
        return super().is_valid(frames) and 0 <= self.frame < frames


def _spread(track: Track, point: int, frame: int, offset: Floats) -> Floats:
    """How much of a fix each frame takes. It stops at other fixes, and where the error does."""
    share = np.zeros(len(track))
    for step in (1, -1):
        frames = np.arange(frame, len(track) if step > 0 else -1, step)[: _SPREAD_FRAMES + 1]
        pinned = np.flatnonzero(track.confidence[frames[1:], point] == PINNED) + 1
        reach = min([_SPREAD_FRAMES, *pinned])
        # A keypoint that jumps most of the way to the fix by itself is right from there on.
        jumps = np.diff(track.pixels[frames, point], axis=0) @ offset > 0.6 * length(offset) ** 2
        still_wrong = np.concatenate([[True], ~np.logical_or.accumulate(jumps)])
        share[frames] = smoothstep(np.arange(len(frames)), reach, 0) * still_wrong
    return share
