"""Tell whether a figure is better read by the network for photographs or the one for drawings."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from lifting.model.keypoints import pairs
from retarget.math.arrays import length
from vidmocap.media.images import Image
from vidmocap.options import Style
from vidmocap.pose.body import DRAWN_WEIGHTS, BodyNetwork, PoseDetection
from vidmocap.pose.crops import Crop
from vidmocap.pose.retouch import body_mask

_JOINTS = pairs("Shoulder", "Elbow", "Wrist", "Hip", "Knee", "Ankle")
# Each is mirrored or not, turned, and scaled.
_NUDGES = ((True, 0.0, 1.0), (False, 0.25, 1.12), (True, -0.25, 0.9))
_GRAIN_LEVELS, _BLACK_LEVEL = 6, 40
# Three in four ordinary photographs are softer than this, and are spared the other network.
_SOFT = 6.6
# On generated drawings that it is this sure of, the photographs' network has 96% of joints right.
_SURE, _CLEAR_LEAN = 0.8, 0.5


@dataclass(frozen=True)
class BodyNetworks:
    photo: BodyNetwork
    style: Style

    @cached_property
    def drawn(self) -> BodyNetwork:
        """Loaded when first needed, which for most real footage is never."""
        return type(self.photo)(self.photo.engine, DRAWN_WEIGHTS)

    def like(self, detection: PoseDetection) -> BodyNetwork:
        return self.drawn if detection.is_drawn else self.photo

    def settle(self, image: Image, crop: Crop, tries_drawn: bool) -> PoseDetection:
        """Read a new figure with the network that suits it.

        `tries_drawn` also looks for a drawing where the photographs' network finds nothing.
        """
        if self.style != "auto":
            return (self.drawn if self.style == "anime" else self.photo).settle(image, crop)
        detection = self.photo.settle(image, crop)
        if detection.score < 0.4 and tries_drawn:
            drawn = self.drawn.settle(image, crop)
            return drawn if drawn.score and crispness(image, drawn) > _SOFT else detection
        if not detection.score:
            return detection
        lean, other = self.lean(image, detection)
        return other if lean > 0 else detection

    def lean(self, image: Image, detection: PoseDetection) -> tuple[float, PoseDetection]:
        """Above zero for a drawing, with the other network's reading if that was tried."""
        crisp = crispness(image, detection)
        looks = float(np.log(crisp / _SOFT))
        if crisp < _SOFT and not detection.is_drawn:
            return looks, detection
        if detection.score > _SURE and not detection.is_drawn:
            return -_CLEAR_LEAN, detection
        other = (self.photo if detection.is_drawn else self.drawn).settle(image, detection.crop)
        photo, drawn = (other, detection) if detection.is_drawn else (detection, other)
        if not (photo.score and drawn.score):
            return (-1.0 if photo.score else 1.0), other
        if photo.score > _SURE:
            return -_CLEAR_LEAN, other
        steadier = np.log(_wavering(self.photo, image, photo) / _wavering(self.drawn, image, drawn))
        return looks + float(
            steadier.clip(-0.7, 0.7) / 2 + 2 * np.log(drawn.score / photo.score)
        ), other


def crispness(image: Image, detection: PoseDetection) -> float:
    """A figure's strong edges against its usual grain. Drawings are flat between their lines."""
    size = int(np.clip(2.5 * detection.crop.radius, 64, 384))
    cut = detection.crop.cut(image, size)
    darkest = cv2.erode(cv2.cvtColor(cut, cv2.COLOR_RGB2GRAY), np.ones((5, 5)))
    on_body = (body_mask(detection, size) > 0) & (darkest > 0)
    steps = _brightest(cv2.morphologyEx(cut, cv2.MORPH_GRADIENT, np.ones((3, 3))))
    # Black clothes are flat in a photograph too, so they say nothing.
    is_lit = on_body & (cv2.blur(_brightest(cut), (5, 5)) > _BLACK_LEVEL)
    if not is_lit.any():
        return 1 / _GRAIN_LEVELS
    grain, edges = np.percentile(steps[is_lit], 25), np.percentile(steps[on_body], 90)
    return float((edges + 1) / (grain + _GRAIN_LEVELS))


def _brightest(image: Image) -> Image:
    # NumPy is slow to reduce an axis of three.
    return np.asarray(np.maximum.reduce(cv2.split(image)))


def _wavering(network: BodyNetwork, image: Image, detection: PoseDetection) -> float:
    """How far a network's joints move, in the body's radii, when shown the figure otherwise."""
    centre, reach = detection.crop.centre, detection.crop.reach
    looks = [
        network.start(image, Crop(centre, reach * size, flips).turned(turn))
        for flips, turn, size in _NUDGES
    ]
    moves = (
        length(np.array([look().pixels for look in looks]) - detection.pixels)[:, _JOINTS]
        / detection.crop.radius
    )
    return 0.005 + float(
        np.average(
            moves.clip(0, 0.3).mean(axis=0), weights=(detection.confidence[_JOINTS] > 0) + 1e-6
        )
    )
