"""Tell people apart by the colours of their hair and clothes."""

import cv2
import numpy as np

from lifting.model.keypoints import KEYPOINT, KEYPOINTS
from retarget.math.arrays import Floats
from vidmocap.media.images import Image
from vidmocap.pose.body import PoseDetection

_LEVELS, _SAMPLES = 7, 36
# How much each part counts, and the keypoints at its two ends.
_PARTS = (
    (3.0, "Shoulder", "Hip"),
    (1.5, "Hip", "Knee"),
    (1.0, "Knee", "Ankle"),
    (0.7, "Shoulder", "Elbow"),
    (1.0, "Ear", "Eye"),
)
_WEIGHTS = np.array([weight for weight, *_ in _PARTS])


def _blends() -> Floats:
    """(parts, samples, keypoints): each sample as a mean of keypoints."""
    blends = np.zeros((len(_PARTS), _SAMPLES, len(KEYPOINTS)))
    along, across = np.mgrid[0.1:0.9:6j, 0.15:0.85:6j].reshape(2, -1)
    for blend, (_, top, bottom) in zip(blends, _PARTS, strict=True):
        # The trunk and the head are filled in; a limb is sampled along each side's bone.
        right = across if top == "Ear" or bottom == "Hip" else across.round()
        down = along if top == "Ear" or bottom == "Hip" else along + (across % 0.42 - 0.2) * 0.3
        for end, share in ((top, 1 - down), (bottom, down)):
            blend[:, KEYPOINT["left" + end]] = share * (1 - right)
            blend[:, KEYPOINT["right" + end]] = share * right
    return blends


_BLENDS = _blends()


def no_colours() -> Floats:
    return np.zeros((len(_PARTS), _LEVELS**3), np.float32)


def colours_of(image: Image, detection: PoseDetection) -> Floats:
    """A histogram for each part of the body, empty where it is out of the picture."""
    places = (_BLENDS @ detection.pixels).astype(np.float32)
    samples = cv2.remap(image, places[..., 0], places[..., 1], cv2.INTER_NEAREST)
    # Each colour is shared between neighbouring bins, so that a change of light is no new person.
    levels = np.sqrt(samples / np.float32(255))[..., None] * (_LEVELS - 1)
    red, green, blue = np.moveaxis(np.maximum(1 - np.abs(levels - range(_LEVELS)), 0), 2, 0)
    inside = (_BLENDS @ (detection.confidence > 0) > 0.7)[..., None]
    pairs = (red[..., None] * green[..., None, :]).reshape(len(_PARTS), _SAMPLES, -1)
    return np.asarray(pairs.swapaxes(1, 2) @ (blue * inside), np.float32).reshape(len(_PARTS), -1)


def likeness(a: Floats, b: Floats) -> float:
    """How alike two sets of colours are, 0 to 1, over the parts seen in both."""
    totals = np.sqrt(a.sum(axis=1) * b.sum(axis=1))
    both = totals > 0
    shared = np.sqrt(a * b).sum(axis=1)[both] / totals[both]
    return float(shared @ _WEIGHTS[both] / _WEIGHTS[both].sum()) if both.any() else 1.0
