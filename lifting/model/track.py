"""The track: one person's 2D keypoints over time, which is what the lifter is given."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from lifting.model.hands_and_face import FaceObservations, HandObservations
from lifting.model.layout import BLAZEPOSE_25, KeypointLayout, convert_keypoints, union
from lifting.model.records import ArrayRecord
from retarget.math.arrays import Bools, Floats, any_along, length, sample

FPS = 30.0
"""The rate of a take's tracks, which the lifter is trained at."""


def prominence(pixels: Floats, confidence: Floats) -> Floats:
    """The diagonal of a person's bounding box times their mean confidence, in pixels.

    (..., keypoints, 2), (..., keypoints) -> (...).
    """
    inside = (confidence > 0)[..., None]
    extent = pixels.max(-2, where=inside, initial=0) - pixels.min(-2, where=inside, initial=1e5)
    return np.asarray(length(extent) * confidence.mean(axis=-1))


@dataclass(frozen=True, eq=False)
class Track(ArrayRecord):
    """One person, with a row for every frame. Where they are not seen, confidence is zero."""

    layout: KeypointLayout
    """What lies along the keypoint axis."""
    pixels: Floats
    """(frames, keypoints, 2): x to the right and y down, from the picture's top left corner."""
    depth: Floats
    """(frames, keypoints): the keypoint network's estimate, in metres nearer than the hips."""
    confidence: Floats
    """(frames, keypoints), 0 to 1: how sharply the point was located. Zero outside the picture."""
    visibility: Floats
    """(frames, keypoints), 0 to 1: how likely it is that nothing covers the point."""
    pinning: Floats
    """(frames, keypoints): 1 where the user placed the point, fading to 0 in the frames around."""
    hands: HandObservations
    """(frames, side)."""
    face: FaceObservations
    """(frames,)."""
    is_drawn: Floats
    """(frames,): 1 where the network for drawings read the person."""
    held: Floats
    """(frames,): 1 where the footage only repeats the drawing before."""

    @classmethod
    def empty(cls, frames: int, layout: KeypointLayout = BLAZEPOSE_25) -> "Track":
        """A track that never sees its person."""

        def zeros(*shape: int) -> Floats:
            return np.zeros((frames, *shape), np.float32)

        return cls(
            layout,
            pixels=zeros(len(layout), 2),
            depth=zeros(len(layout)),
            confidence=zeros(len(layout)),
            visibility=zeros(len(layout)),
            pinning=zeros(len(layout)),
            hands=HandObservations.zeros(frames, 2),
            face=FaceObservations.zeros(frames),
            is_drawn=zeros(),
            held=zeros(),
        )

    @classmethod
    def joined(cls, tracks: Sequence["Track"]) -> "Track":
        """One or more tracks, end to end, in a layout that loses no keypoint."""
        first, *rest = _in_one_layout(tracks)
        return first.joined_to(*rest)

    def __len__(self) -> int:
        return len(self.pixels)

    @property
    def per_keypoint(self) -> tuple[Floats, ...]:
        """The arrays that have a keypoint axis, for changing them all alike."""
        return self.pixels, self.depth, self.confidence, self.visibility, self.pinning

    @property
    def seen(self) -> Bools:
        """(frames,): whether the person is in view."""
        return any_along(self.confidence)

    @property
    def style(self) -> str:
        """Which network read most of it: "anime" for that for drawings, or else "real"."""
        return "anime" if self.is_drawn.sum() > self.seen.sum() / 2 else "real"

    @property
    def torso_px(self) -> Floats:
        """(frames,): from between the shoulders to between the hips, and never quite zero."""
        torso = self.pixels[:, self.layout.torso].reshape(-1, 2, 2, 2).mean(axis=2)
        return length(torso[:, 0] - torso[:, 1]) + 1e-6

    def in_layout(self, layout: KeypointLayout) -> "Track":
        """The track with its keypoints matched by name. Those that it lacks have no confidence."""
        if layout == self.layout:
            return self
        arrays = convert_keypoints(
            self.layout,
            layout,
            self.pixels,
            depth=self.depth,
            confidence=self.confidence,
            visibility=self.visibility,
            pinning=self.pinning,
        )
        return replace(self, layout=layout, **arrays)

    def resampled(self, at: Floats) -> "Track":
        """The track at fractional frames, interpolated linearly."""
        # Beside a frame without the person there is nothing to blend with.
        at = np.where(sample(self.seen, at) > 0.999, at, at.round())
        track = self.map(lambda values: sample(values, at).astype(np.float32))
        track.hands[sample(self.hands.is_read, at) < 0.999] = 0
        track.face[sample(self.face.is_read, at) < 0.999] = 0
        track.confidence[sample(self.confidence > 0, at) < 0.5] = 0
        return track

    def filled_from(self, other: "Track", frames: Bools) -> "Track":
        """A copy with the rows of another track, of the same length, where `frames` is true."""

        def choose(own: Floats, others: Floats) -> Floats:
            chosen = own.copy()
            chosen[frames] = others[frames]
            return chosen

        track, other = _in_one_layout([self, other])
        return track.map(choose, other)

    def mirrored(self, width: int) -> "Track":
        """The track as it would be in a picture of this width, flipped left to right."""
        pixels, depth, confidence, visibility, pinning = (
            values[:, self.layout.opposite] for values in self.per_keypoint
        )
        pixels[..., 0] = width - pixels[..., 0]
        return replace(
            self,
            pixels=pixels,
            depth=depth,
            confidence=confidence,
            visibility=visibility,
            pinning=pinning,
            hands=self.hands.mirrored(),
            face=self.face.mirrored(),
        )

    def without_hands_and_face(self) -> "Track":
        """The track as if neither had been read."""
        return replace(self, hands=self.hands.map(np.zeros_like), face=self.face.map(np.zeros_like))


def _in_one_layout(tracks: Sequence[Track]) -> Sequence[Track]:
    if all(track.layout == tracks[0].layout for track in tracks):
        return tracks
    # An empty track's layout says nothing.
    layout = union(track.layout for track in [t for t in tracks if t.seen.any()] or tracks)
    return [track.in_layout(layout) for track in tracks]
