"""What looks like a person and is none: posters and furniture never stir, and reflections copy."""

import cv2
import numpy as np

from lifting.model.keypoints import OPPOSITE_KEYPOINT, pairs
from retarget.math.arrays import Floats, length
from vidmocap.media.images import Image
from vidmocap.media.video import Frame
from vidmocap.pose.body import PoseDetection
from vidmocap.pose.crops import Crop
from vidmocap.pose.retouch import body_mask
from vidmocap.tracking.appearance import likeness
from vidmocap.tracking.tracklet import Tracklet

_SIZE = 64
_STIR_GREY_LEVELS, _STIR_SHARE = 9, 0.03
_LEAST_STIRS = 0.1
_JOINTS = pairs("Shoulder", "Elbow", "Wrist", "Hip", "Knee", "Ankle")


class Snapshot:
    def __init__(self, frame: Frame, detection: PoseDetection) -> None:
        self.time, self._crop = frame.time, detection.crop
        self._grey = _patch(frame, detection.crop)
        self._body = body_mask(detection, _SIZE, widening=1.4)

    def has_stirred(self, frame: Frame, detection: PoseDetection) -> bool:
        """Whether the figure has changed in a way that no move of the camera explains."""
        return all(
            self._differs(_patch(frame, crop))
            for crop in (self._crop, Crop(detection.crop.centre, self._crop.reach))
        )

    def _differs(self, now: Image) -> bool:
        settings = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 12, 1e-3)
        try:
            _, warp = cv2.findTransformECC(
                self._grey, now, np.eye(2, 3, dtype="f4"), cv2.MOTION_AFFINE, settings
            )
        except cv2.error:  # It gives up on pictures that have too little in common.
            return True
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        aligned = cv2.warpAffine(now, warp, now.shape, flags=flags, borderMode=cv2.BORDER_REPLICATE)
        change = (aligned.astype(float) - self._grey)[self._body > 0]
        return bool(
            len(change)
            and np.mean(np.abs(change - np.median(change)) > _STIR_GREY_LEVELS) > _STIR_SHARE
        )


def _patch(frame: Frame, crop: Crop) -> Image:
    grey = cv2.cvtColor(crop.cut(frame.image, _SIZE), cv2.COLOR_RGB2GRAY)
    return cv2.GaussianBlur(grey, (0, 0), 0.8)


def without_decoys(people: list[Tracklet]) -> list[Tracklet]:
    """Figures that never stir stay only where nobody does: that is a pose, or a still picture."""
    lively = [p for p in people if len(p.stirs) < 2 or np.mean(p.stirs) >= _LEAST_STIRS]
    people = lively if any(any(person.stirs) for person in lively) else people
    return [p for p in people if not any(_is_reflection(p, o) for o in people if o is not p)]


def _is_reflection(image: Tracklet, original: Tracklet) -> bool:
    """In a mirror, the lines from each joint to its image, on the other side, all meet."""
    times = sorted(image.detections.keys() & original.detections.keys())
    if (
        len(times) < max(10, 0.7 * len(image.detections))
        or likeness(image.colours, original.colours) < 0.75
    ):
        return False
    far, near = (
        [tracklet.detections[t] for t in times[:: 1 + len(times) // 200]]
        for tracklet in (image, original)
    )
    radius = np.median([s.crop.radius for s in far])
    if radius > 0.95 * np.median([s.crop.radius for s in near]):
        return False

    def miss(joints: Floats) -> float:
        a, b = (
            np.array([s.pixels[_JOINTS] for s in near]),
            np.array([s.pixels[joints] for s in far]),
        )
        origin = a.mean(axis=(0, 1))
        a, b = (
            np.pad((p - origin) / radius, ((0, 0), (0, 0), (0, 1)), constant_values=1)
            for p in (a, b)
        )
        lines = np.cross(a, b).reshape(-1, 3)
        weights = np.ones(len(lines))
        for _ in range(6):
            meeting = np.linalg.svd(lines * weights[:, None], full_matrices=False)[2][-1]
            across = length(np.cross(meeting, a)[..., :2]).ravel() + 1e-9
            misses = np.abs(lines @ meeting) / across
            weights = 1 / (across * np.sqrt(misses + 0.02))
        return float(np.percentile(misses, 85))

    swapped = miss(OPPOSITE_KEYPOINT[_JOINTS])
    # Dancers in unison fit as well without the swap.
    return swapped < 0.07 and swapped < 0.75 * miss(np.array(_JOINTS))
