"""The appearance descriptor that tells people apart: a colour histogram for each body part."""

from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np

from lifting.model.layout import KeypointLayout
from retarget.math.arrays import Floats
from vidmocap.media.images import Image, Picture, sampled
from vidmocap.pose.detection import PoseDetection


@dataclass(frozen=True)
class _Part:
    """What lies between two left-and-right pairs of keypoints."""

    top: str
    bottom: str
    weight: float
    is_limb: bool
    """A limb is sampled along each side's bone. The trunk and the head are filled in."""


_PARTS = (
    _Part("Shoulder", "Hip", 3.0, is_limb=False),
    _Part("Hip", "Knee", 1.5, is_limb=True),
    _Part("Knee", "Ankle", 1.0, is_limb=True),
    _Part("Shoulder", "Elbow", 0.7, is_limb=True),
    _Part("Ear", "Eye", 1.0, is_limb=False),
)
_WEIGHTS = np.array([part.weight for part in _PARTS])
_BINS_PER_CHANNEL, _SAMPLES_PER_PART = 7, 36


def empty_histograms() -> Floats:
    """The histograms of someone who has not been seen: (parts, bins) of zeros."""
    return np.zeros((len(_PARTS), _BINS_PER_CHANNEL**3), np.float32)


def colour_histograms(picture: Picture, detection: PoseDetection) -> Floats:
    """(parts, bins) of counts, from an RGB frame. A part that is out of the picture is empty.

    Those of several frames are combined by adding them.
    """
    sampling = _sampling_weights(detection.layout)
    pixels = sampling @ detection.pixels

    def nearest(plane: Image, to_plane: Floats, black: int) -> Image:
        x, y = cv2.split((pixels @ to_plane[:, :2].T + to_plane[:, 2] - 0.5).astype(np.float32))
        return cv2.remap(plane, x, y, cv2.INTER_NEAREST, borderValue=[black] * 3)

    samples = sampled(picture, nearest)
    # Each colour is shared between neighbouring bins, so that a change of light is no new person.
    bins = np.sqrt(samples / np.float32(255))[..., None] * (_BINS_PER_CHANNEL - 1)
    red, green, blue = np.moveaxis(np.maximum(1 - np.abs(bins - range(_BINS_PER_CHANNEL)), 0), 2, 0)
    in_picture = (sampling @ (detection.confidence > 0) > 0.7)[..., None]
    red_green = (red[..., None] * green[..., None, :]).reshape(len(_PARTS), _SAMPLES_PER_PART, -1)
    counts = red_green.swapaxes(1, 2) @ (blue * in_picture)
    return np.asarray(counts, np.float32).reshape(len(_PARTS), -1)


def appearance_similarity(a: Floats, b: Floats) -> float:
    """0 to 1: the weighted mean Bhattacharyya coefficient over the parts that both have.

    It is 1 if they have none in common, since nothing then tells them apart.
    """
    norms = np.sqrt(a.sum(axis=1) * b.sum(axis=1))
    in_both = norms > 0
    if not in_both.any():
        return 1.0
    coefficients = np.sqrt(a * b).sum(axis=1)[in_both] / norms[in_both]
    return float(coefficients @ _WEIGHTS[in_both] / _WEIGHTS[in_both].sum())


@cache
def _sampling_weights(layout: KeypointLayout) -> Floats:
    """(parts, samples, keypoints), read-only: each sample's place as a mean of keypoints."""
    weights = np.zeros((len(_PARTS), _SAMPLES_PER_PART, len(layout)))
    along, across = np.mgrid[0.1:0.9:6j, 0.15:0.85:6j].reshape(2, -1)
    for of_part, part in zip(weights, _PARTS, strict=True):
        right, down = across, along
        if part.is_limb:
            # The grid's columns fall on one bone or the other, staggered along it.
            right, down = across.round(), along + (across % 0.42 - 0.2) * 0.3
        for end, share in ((part.top, 1 - down), (part.bottom, down)):
            of_part[:, layout.pairs(end)] = np.column_stack([share * (1 - right), share * right])
    weights.flags.writeable = False
    return weights
