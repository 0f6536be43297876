"""Rough silhouettes from keypoints, and ways to help a body network with a crop it read badly."""

from collections.abc import Iterable

import cv2
import numpy as np

from lifting.model.layout import KeypointLayout
from retarget.math.arrays import Floats, length
from vidmocap.media.images import Image
from vidmocap.pose.crops import Crop
from vidmocap.pose.detection import PoseDetection
from vidmocap.pose.keypoint_network import Retouch
from vidmocap.pose.tuning import TUNING


def body_mask(
    detection: PoseDetection, size: int, crop: Crop | None = None, widening: float = 1
) -> Image:
    """(size, size): ones on the body, in the image of its own crop or of another."""
    to_crop = cv2.invertAffineTransform((crop or detection.crop).to_frame(size))
    points = detection.pixels @ to_crop[:, :2].T + to_crop[:, 2]
    mask = np.zeros((size, size), np.uint8)
    _paint_body(mask, points, detection.layout, 0.045 * size * widening, [1])
    return mask


def is_duplicate_of(detection: PoseDetection, other: PoseDetection) -> bool:
    """Whether a detection duplicates another, or is a doubtful figure made out of its limbs."""
    if detection.is_same_body(other):
        return True
    centre, radius = other.crop.centre, other.crop.radius
    if (
        detection.score > TUNING.distinct_score
        or length(detection.crop.centre - centre) > 1.5 * radius
    ):
        return False
    covered, scale = np.zeros((64, 64), np.uint8), 24 / radius
    _paint_body(covered, (other.pixels - centre) * scale + 32, other.layout, 7, [1])
    columns, rows = ((detection.pixels - centre) * scale + 32).clip(0, 63).astype(int).T
    return bool(np.average(covered[rows, columns], weights=detection.confidence + 1e-6) > 0.6)


def masking_out(people: Iterable[PoseDetection]) -> Retouch:
    """A retouch that paints these people out, since a network takes to whoever is clearest."""

    def erase(image: Image, crop: Crop) -> Image:
        to_crop = cv2.invertAffineTransform(crop.to_frame(len(image)))
        colour = np.median(image[::16, ::16].reshape(-1, 3), axis=0).tolist()
        for person in people:
            width = TUNING.masked_limb_radii * person.crop.radius * np.hypot(*to_crop[0, :2])
            points = person.pixels @ to_crop[:, :2].T + to_crop[:, 2]
            _paint_body(image, points, person.layout, width, colour)
        return image

    return erase


def stretch_contrast(image: Image, crop: Crop) -> Image:
    """A retouch that stretches the contrast of the crop's middle, for haze, glare and darkness."""
    quarter = len(image) // 4
    low, high = np.percentile(image[quarter:-quarter:4, quarter:-quarter:4], (2, 85))
    gain = min(190 / max(high - low, 1), 4)
    return cv2.addWeighted(image, gain, image, 0, 10 - low * gain)


def _paint_body(
    image: Image, pixels: Floats, layout: KeypointLayout, width: float, colour: list[float]
) -> None:
    """Cover a person, given their keypoints in the image and the width of a limb in pixels."""
    points, thickness = pixels.clip(-1e4, 1e4).round().astype(np.int32), int(np.clip(width, 1, 999))
    trunk = cv2.convexHull(points[[layout.index("nose"), *layout.pairs("Ear", "Shoulder", "Hip")]])
    # (arm or leg, joint, side) -> four chains of three joints.
    limbs = points[layout.limb_joints.reshape(2, 3, 2)].swapaxes(1, 2).reshape(-1, 3, 2)
    cv2.fillConvexPoly(image, trunk, colour)
    cv2.polylines(image, [trunk], True, colour, thickness)
    cv2.polylines(image, list(limbs), False, colour, thickness)
