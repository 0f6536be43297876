"""A keypoint that the user has dragged to its place."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

import numpy as np

from lifting.model.body import LIFTER_LAYOUT
from lifting.model.layout import side_of
from lifting.model.track import Track
from retarget.math.arrays import Floats, length, smoothstep
from retarget.model.humanoid import other_side
from vidmocap.take.edits.edit import FrameEdit, TrackEdit

_CARRIED = {"Wrist": ("Pinky", "Index"), "Ankle": ("Heel", "Toe")}
# How far a fix reaches each way. Saved takes were lifted with this value.
_SPREAD_FRAMES = 8


@dataclass(frozen=True)
class KeypointFix(FrameEdit, TrackEdit):
    """Moves and pins a keypoint, fading over the frames around.

    A wrist carries its hand, and an ankle its foot. A track that lacks the keypoint is left alone.
    """

    keypoint: str
    """One that the lifter uses."""
    x: float
    """In the track's pixels."""
    y: float
    view: int = 0
    choices: ClassVar = {"keypoint": LIFTER_LAYOUT}

    def apply(self, track: Track) -> None:
        layout = track.layout
        if self.keypoint not in layout:
            return
        point, side = layout.index(self.keypoint), side_of(self.keypoint)
        offset = (self.x, self.y) - track.pixels[self.frame, point]
        share = _spread(track, point, self.frame, offset) * track.seen
        carried = (side + part for part in _CARRIED.get(self.keypoint.removeprefix(side), ()))
        moved = [point, *(layout.index(name) for name in carried if name in layout)]
        track.pixels[:, moved] += share[:, None, None] * offset
        track.confidence[share > 0, point] = 1
        track.pinning[:, point] = np.maximum(track.pinning[:, point], share)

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
        pinned = np.flatnonzero(track.pinning[frames[1:], point] == 1) + 1
        reach = min([_SPREAD_FRAMES, *pinned])
        # A keypoint that jumps most of the way to the fix by itself is right from there on.
        jumps = np.diff(track.pixels[frames, point], axis=0) @ offset > 0.6 * length(offset) ** 2
        still_wrong = np.concatenate([[True], ~np.logical_or.accumulate(jumps)])
        share[frames] = smoothstep(np.arange(len(frames)), reach, 0) * still_wrong
    return share
