"""One person's keypoints in one frame."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from lifting.model.hands_and_face import FaceObservations, HandObservations
from lifting.model.layout import BLAZEPOSE_25, KeypointLayout, convert_keypoints
from lifting.model.track import Track, prominence
from retarget.math.arrays import Floats, length, unit
from vidmocap.pose.crops import Crop
from vidmocap.pose.tuning import TUNING


@dataclass(frozen=True, eq=False)
class PoseDetection:
    """The arrays are one row of a `Track`'s, in the same units."""

    presence: float
    """0 to 1: the network's belief that the crop holds a person."""
    pixels: Floats
    """(keypoints, 2), in the frame."""
    depth: Floats
    confidence: Floats
    visibility: Floats
    crop: Crop
    """Where the person is now, and so where to look in the next frame."""
    is_drawn: bool = False
    """Whether it was read by the network for drawings."""
    drawing_logit: float = 0
    """The network's log-odds that the figure is a drawing."""
    mirroring: int = 0
    """1 if it was read from a mirrored crop, -1 if from a plain one, and 0 if from both."""
    is_skipped: bool = False
    """Whether the body was not read in this frame, and is only where it last was."""
    hands: HandObservations | None = None
    """(side,), if they were looked for."""
    face: FaceObservations | None = None
    layout: KeypointLayout = BLAZEPOSE_25

    @classmethod
    def from_track(cls, track: Track, frame: int) -> "PoseDetection":
        """The body's keypoints in a frame where the track sees its person."""
        pixels, layout = track.pixels[frame], track.layout
        rest = track.depth[frame], track.confidence[frame], track.visibility[frame]
        return cls(1.0, pixels, *rest, enclosing_crop(pixels, layout), layout=layout)

    @cached_property
    def score(self) -> float:
        """0 to 1: the mean confidence of the keypoints in the picture, or zero for no person.

        Presence alone would accept trees and curtains.
        """
        inside = self.confidence > 0
        if (
            self.presence < TUNING.min_presence
            or inside[self.layout.torso].sum() < 2
            or self.crop.radius < TUNING.min_radius_px
        ):
            return 0.0
        return float(self.confidence[inside].mean())

    @cached_property
    def prominence(self) -> float:
        """How much of the picture the person clearly takes up, in pixels."""
        return float(prominence(self.pixels, self.confidence))

    def in_layout(self, layout: KeypointLayout) -> "PoseDetection":
        """As `Track.in_layout`."""
        if layout == self.layout:
            return self
        arrays = convert_keypoints(
            self.layout,
            layout,
            self.pixels,
            depth=self.depth,
            confidence=self.confidence,
            visibility=self.visibility,
        )
        return replace(self, layout=layout, **arrays)

    def is_mostly_within(self, crop: Crop) -> bool:
        """Whether half of the keypoints in the picture are inside a crop's circle."""
        return bool(np.median(length(self.pixels - crop.centre)[self.confidence > 0]) < crop.radius)

    def is_same_body(self, other: "PoseDetection") -> bool:
        """Whether most of the keypoints that both have nearly coincide."""
        other = other.in_layout(self.layout)
        both = (self.confidence > 0) & (other.confidence > 0)
        limit = TUNING.same_body_radii * max(self.crop.radius, other.crop.radius)
        return bool(both.any() and np.median(length(self.pixels - other.pixels)[both]) < limit)


def enclosing_crop(pixels: Floats, layout: KeypointLayout) -> Crop:
    """The crop about the hips, along the trunk, that holds keypoints (keypoints, 2)."""
    shoulders, hips = pixels[layout.torso].reshape(2, 2, 2).mean(axis=1)
    return Crop(hips, unit(shoulders - hips) * length(pixels - hips).max() * 1.1)
