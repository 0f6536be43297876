"""What a body network must provide, and the top-down pose estimation that is built on that.

To add one, subclass `KeypointNetwork` in a file of its own and list it in `registry.py`.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from lifting.model.layout import KeypointLayout
from retarget.math.arrays import Floats
from vidmocap.media.images import Image, Picture
from vidmocap.pose.crops import Crop
from vidmocap.pose.detection import PoseDetection, enclosing_crop
from vidmocap.pose.tuning import TUNING

Retouch = Callable[[Image, Crop], Image]
"""Changes a crop's image, perhaps in place, before the network sees it."""


@dataclass(frozen=True, eq=False)
class CropKeypoints:
    """A network's reading of one crop's image, in its own layout."""

    presence: float
    """0 to 1: its belief that the image holds a person."""
    points: Floats
    """(keypoints, 2), in the image's pixels, from its top left corner."""
    depth: Floats
    """(keypoints,), in metres nearer than the hips. The lifter relies on it."""
    confidence: Floats
    """(keypoints,), 0 to 1: how sharply each was located, such as its heatmap's peak."""
    visibility: Floats
    """(keypoints,), 0 to 1: how likely it is that nothing covers each."""
    alignment: Floats | None = None
    """(2, 2), likewise in pixels: the centre of the next crop, and the top of its circle.

    Without it, the next crop is placed from the keypoints.
    """
    drawing_logit: float = 0
    """The log-odds that the image is a drawing, and no photograph."""


class KeypointNetwork(ABC):
    """Reads one person from a crop. Any thread may call it, and `infer` must allow that."""

    crop_size: int
    """The side of the square image that it takes, in pixels."""
    layout: KeypointLayout
    """The keypoints that it reports."""
    is_drawn = False
    """Whether it is made for drawings."""

    @abstractmethod
    def infer(self, image: Image) -> Callable[[], CropKeypoints]:
        """Start on an RGB image of an upright person. Return a function that waits, called once."""

    def start(
        self, frame: Picture, crop: Crop, retouch: Retouch | None = None
    ) -> Callable[[], PoseDetection]:
        """Start on a crop of a frame, and return a function, to call once, that waits for it."""
        return self.start_unaugmented(frame, crop, retouch)

    def start_unaugmented(
        self, frame: Picture, crop: Crop, retouch: Retouch | None = None
    ) -> Callable[[], PoseDetection]:
        """As `start`, but always with a single pass of the network."""
        image, frame_size = crop.cut(frame, self.crop_size), frame.shape[1::-1]
        pending = self.infer(retouch(image, crop) if retouch else image)
        return lambda: self._in_frame(pending(), crop, frame_size)

    def detect(self, frame: Picture, crop: Crop, retouch: Retouch | None = None) -> PoseDetection:
        """`start`, and wait. The score is zero if the crop holds nobody."""
        return self.start(frame, crop, retouch)()

    def detect_iteratively(
        self, frame: Picture, crop: Crop, retouch: Retouch | None = None
    ) -> PoseDetection:
        """Detect from a rough crop, then again from each detection's own while the score rises."""
        best = self.detect(frame, crop, retouch)
        for _ in range(3):
            if best.presence < 0.1 or best.crop.radius < TUNING.min_radius_px:
                break
            crop, again = best.crop, self.detect(frame, best.crop, retouch)
            if again.score <= best.score:
                break
            best = again
            if best.crop.distance(crop) < 0.1:
                break
        return best

    def _in_frame(
        self, found: CropKeypoints, crop: Crop, frame_size: tuple[int, ...]
    ) -> PoseDetection:
        order = self.layout.opposite if crop.is_mirrored else slice(None)
        pixels = crop.in_frame(found.points[order], self.crop_size)
        inside = ((pixels >= 0) & (pixels <= frame_size)).all(axis=1)
        if found.alignment is None:
            next_crop = enclosing_crop(pixels, self.layout)
        else:
            centre, top = crop.in_frame(found.alignment, self.crop_size)
            next_crop = Crop(centre, top - centre)
        return PoseDetection(
            found.presence,
            pixels,
            found.depth[order],
            # Zero is kept for what is outside the picture.
            np.maximum(found.confidence[order], 0.01) * inside,
            found.visibility[order],
            next_crop,
            is_drawn=self.is_drawn,
            drawing_logit=found.drawing_logit,
            mirroring=1 if crop.is_mirrored else -1,
            layout=self.layout,
        )
