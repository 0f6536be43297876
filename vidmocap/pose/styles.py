"""Tell whether a figure is better read by the network for photographs or the one for drawings."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from vidmocap.media.images import Image, Picture
from vidmocap.options import Style
from vidmocap.pose.crops import Crop
from vidmocap.pose.detection import PoseDetection
from vidmocap.pose.keypoint_network import KeypointNetwork
from vidmocap.pose.retouch import body_mask
from vidmocap.pose.tuning import TUNING


@dataclass(frozen=True)
class BodyNetworks:
    """The two body networks, and the choice between them. Any thread may call it."""

    photo: KeypointNetwork
    load_drawn: Callable[[], KeypointNetwork]
    style: Style

    @cached_property
    def drawn(self) -> KeypointNetwork:
        """Loaded when first needed, which for most real footage is never."""
        return self.load_drawn()

    def network_of(self, detection: PoseDetection) -> KeypointNetwork:
        """The network that made a detection."""
        return self.drawn if detection.is_drawn else self.photo

    def detect_iteratively(self, image: Picture, crop: Crop, tries_drawn: bool) -> PoseDetection:
        """Detect a new figure from a rough crop, with the network that suits it.

        `tries_drawn` also looks for a drawing where the photographs' network finds nothing.
        """
        if self.style != "auto":
            return (self.drawn if self.style == "anime" else self.photo).detect_iteratively(
                image, crop
            )
        detection = self.photo.detect_iteratively(image, crop)
        if detection.score < 0.4 and tries_drawn:
            drawn = self.drawn.detect_iteratively(image, crop)
            return drawn if drawn.score and _drawing_evidence(image, drawn) > 0 else detection
        if not detection.score:
            return detection
        evidence, other = self.drawing_evidence(image, detection)
        return other if evidence > 0 and other.score else detection

    def drawing_evidence(
        self, image: Picture, detection: PoseDetection
    ) -> tuple[float, PoseDetection]:
        """The evidence that a detected figure is a drawing: above zero for one, like a log-odds.

        Also returns the other network's detection if the evidence is for that, else the one given.
        """
        if detection.score > TUNING.sure_photo_score and not detection.is_drawn:
            return -TUNING.sure_photo_evidence, detection
        evidence = _drawing_evidence(image, detection)
        if (evidence > 0) == detection.is_drawn:
            return evidence, detection
        other = self.photo if detection.is_drawn else self.drawn
        return evidence, other.detect_iteratively(image, detection.crop)


def _drawing_evidence(image: Picture, detection: PoseDetection) -> float:
    """The networks have been shown only renders, so the picture's own grain has a say too."""
    by_looks = np.log(_crispness(image, detection) / TUNING.photo_crispness)
    return float(by_looks + TUNING.drawing_logit_share * detection.drawing_logit)


def _crispness(image: Picture, detection: PoseDetection) -> float:
    """A figure's strong edges against its usual grain. Drawings are flat between their lines."""
    size = int(np.clip(2.5 * detection.crop.radius, 64, 384))
    cut = detection.crop.cut(image, size)
    darkest = cv2.erode(cv2.cvtColor(cut, cv2.COLOR_RGB2GRAY), np.ones((5, 5)))
    on_body = (body_mask(detection, size) > 0) & (darkest > 0)
    gradients = _brightest(cv2.morphologyEx(cut, cv2.MORPH_GRADIENT, np.ones((3, 3))))
    is_lit = on_body & (cv2.blur(_brightest(cut), (5, 5)) > TUNING.black_levels)
    if not is_lit.any():
        return 1 / TUNING.grain_floor_levels
    grain, edges = np.percentile(gradients[is_lit], 25), np.percentile(gradients[on_body], 90)
    return float((edges + 1) / (grain + TUNING.grain_floor_levels))


def _brightest(image: Image) -> Image:
    # NumPy is slow to reduce an axis of three.
    return np.asarray(np.maximum.reduce(cv2.split(image)))
