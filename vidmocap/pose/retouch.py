"""Ways to help the body network with a cut-out that it read badly."""

from collections.abc import Iterable

import cv2
import numpy as np

from lifting.model.keypoints import pairs
from retarget.math.arrays import Floats, length
from vidmocap.media.images import Image
from vidmocap.pose.body import PoseDetection, Retouch
from vidmocap.pose.crops import Crop

_HEAD_AND_TRUNK = [0, *pairs("Ear", "Shoulder", "Hip")]
_LIMBS = np.reshape(
    [*pairs("Shoulder", "Elbow", "Wrist"), *pairs("Hip", "Knee", "Ankle")], (2, 3, 2)
)
_LIMB_WIDTH_RADII = 0.17
_BEYOND_DOUBT = 0.62


def paint_body(image: Image, pixels: Floats, width: float, colour: list[float]) -> None:
    """Cover a person, given their keypoints in the image and the width of a limb."""
    points, thickness = pixels.clip(-1e4, 1e4).round().astype(np.int32), int(np.clip(width, 1, 999))
    trunk = cv2.convexHull(points[_HEAD_AND_TRUNK])
    limbs = list(points[_LIMBS].swapaxes(1, 2).reshape(-1, 3, 2))
    cv2.fillConvexPoly(image, trunk, colour)
    cv2.polylines(image, [trunk], True, colour, thickness)
    cv2.polylines(image, limbs, False, colour, thickness)


def body_mask(
    detection: PoseDetection, size: int, crop: Crop | None = None, widening: float = 1
) -> Image:
    """Ones on the body, in a cut-out of its own crop or of another."""
    to_cut, mask = (
        cv2.invertAffineTransform((crop or detection.crop).to_frame(size)),
        np.zeros((size, size), np.uint8),
    )
    paint_body(
        mask, detection.pixels @ to_cut[:, :2].T + to_cut[:, 2], 0.045 * size * widening, [1]
    )
    return mask


def is_part_of(detection: PoseDetection, other: PoseDetection) -> bool:
    """Whether a sighting is another's body, or a doubtful figure made out of its limbs."""
    if detection.is_same_body(other):
        return True
    if (
        detection.score > _BEYOND_DOUBT
        or length(detection.crop.centre - other.crop.centre) > 1.5 * other.crop.radius
    ):
        return False
    covered, scale = np.zeros((64, 64), np.uint8), 24 / other.crop.radius
    paint_body(covered, (other.pixels - other.crop.centre) * scale + 32, 7, [1])
    columns, rows = ((detection.pixels - other.crop.centre) * scale + 32).clip(0, 63).astype(int).T
    return bool(np.average(covered[rows, columns], weights=detection.confidence + 1e-6) > 0.6)


def without(people: Iterable[PoseDetection]) -> Retouch:
    """Paint these people out, since the network takes to whoever is clearest."""

    def erase(cut: Image, crop: Crop) -> Image:
        to_cut = cv2.invertAffineTransform(crop.to_frame(len(cut)))
        colour = np.median(cut[::16, ::16].reshape(-1, 3), axis=0).tolist()
        for person in people:
            width = _LIMB_WIDTH_RADII * person.crop.radius * np.hypot(*to_cut[0, :2])
            paint_body(cut, person.pixels @ to_cut[:, :2].T + to_cut[:, 2], width, colour)
        return cut

    return erase


def with_more_contrast(cut: Image, crop: Crop) -> Image:
    """For haze, glare and darkness."""
    quarter = len(cut) // 4
    low, high = np.percentile(cut[quarter:-quarter:4, quarter:-quarter:4], (2, 85))
    gain = min(190 / max(high - low, 1), 4)
    return cv2.addWeighted(cut, gain, cut, 0, 10 - low * gain)
