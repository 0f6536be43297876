"""Reject what only looks like a person: posters and furniture never move, and reflections copy."""

import cv2
import numpy as np

from retarget.math.arrays import Floats, length
from vidmocap.media.images import Image
from vidmocap.media.video import Frame
from vidmocap.pose.crops import Crop
from vidmocap.pose.detection import PoseDetection
from vidmocap.pose.retouch import body_mask
from vidmocap.tracking.appearance import appearance_similarity
from vidmocap.tracking.tracklet import Tracklet
from vidmocap.tracking.tuning import FALSE_POSITIVE_TUNING as TUNING

_PATCH_SIZE = 64


class LivenessTemplate:
    """A figure as it was in one frame, against which to check later that it is alive."""

    def __init__(self, frame: Frame, detection: PoseDetection) -> None:
        self.time, self._crop = frame.time, detection.crop
        self._patch = _grey_patch(frame, detection.crop)
        self._body = body_mask(detection, _PATCH_SIZE, widening=1.4)

    def has_deformed(self, frame: Frame, detection: PoseDetection) -> bool:
        """Whether the figure has changed in a way that no affine warp, so no camera, explains."""
        crops = self._crop, Crop(detection.crop.centre, self._crop.up)
        return all(self._differs_once_aligned(_grey_patch(frame, crop)) for crop in crops)

    def _differs_once_aligned(self, patch: Image) -> bool:
        criteria = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 12, 1e-3)
        try:
            _, warp = cv2.findTransformECC(
                self._patch, patch, np.eye(2, 3, dtype="f4"), cv2.MOTION_AFFINE, criteria
            )
        except cv2.error:  # It gives up on pictures that have too little in common.
            return True
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        aligned = cv2.warpAffine(
            patch, warp, patch.shape, flags=flags, borderMode=cv2.BORDER_REPLICATE
        )
        residuals = (aligned.astype(float) - self._patch)[self._body > 0]
        if not len(residuals):
            return False
        has_changed = np.abs(residuals - np.median(residuals)) > TUNING.min_change_levels
        return bool(has_changed.mean() > TUNING.min_changed_share)


def _grey_patch(frame: Frame, crop: Crop) -> Image:
    grey = cv2.cvtColor(crop.cut(frame.picture, _PATCH_SIZE), cv2.COLOR_RGB2GRAY)
    return cv2.GaussianBlur(grey, (0, 0), 0.8)


def is_proven_alive(tracklet: Tracklet) -> bool:
    """Whether it has passed so many liveness checks that no more are needed."""
    return sum(tracklet.liveness_tests) >= max(
        TUNING.conclusive_passes, len(tracklet.liveness_tests) / 3
    )


def without_false_positives(people: list[Tracklet]) -> list[Tracklet]:
    """The people of one shot, less reflections and figures that never move.

    Where nobody moves, those stay: it is a held pose, or a still picture.
    """
    alive = [
        p
        for p in people
        if len(p.liveness_tests) < 2 or np.mean(p.liveness_tests) >= TUNING.min_passed_share
    ]
    people = alive if any(any(person.liveness_tests) for person in alive) else people
    return [p for p in people if not any(_is_reflection(p, o) for o in people if o is not p)]


def _is_reflection(suspect: Tracklet, original: Tracklet) -> bool:
    """Whether it is there with the original, looks alike, is smaller, and mirrors each joint."""
    times = sorted(suspect.detections.keys() & original.detections.keys())
    if (
        len(times) < max(10, 0.7 * len(suspect.detections))
        or appearance_similarity(suspect.histograms, original.histograms)
        < TUNING.min_reflection_similarity
    ):
        return False
    times = times[:: 1 + len(times) // 200]
    far, near = ([tracklet.detections[t] for t in times] for tracklet in (suspect, original))
    radius = np.median([detection.crop.radius for detection in far])
    if radius > 0.95 * np.median([detection.crop.radius for detection in near]):
        return False
    joints = np.array([d.pixels[d.layout.limb_joints] for d in near])
    same_side = np.array([d.pixels[d.layout.limb_joints] for d in far])
    other_side = np.array([d.pixels[d.layout.opposite[d.layout.limb_joints]] for d in far])
    error = _epipolar_error(joints, other_side, radius)
    if error >= TUNING.max_reflection_error_radii:
        return False
    # Dancers in unison fit as well with their sides unswapped.
    return error < 0.75 * _epipolar_error(joints, same_side, radius)


def _epipolar_error(points: Floats, reflected: Floats, unit_px: float) -> float:
    """How far most of `reflected` are from a flat mirror's, in units of `unit_px`.

    Both are (frames, joints, 2), in pixels. With a mirror, the lines from each point to its
    reflection all meet at the epipole, which is found by iteratively reweighted least squares.
    """
    origin = points.mean(axis=(0, 1))
    a, b = (
        np.pad((pixels - origin) / unit_px, ((0, 0), (0, 0), (0, 1)), constant_values=1)
        for pixels in (points, reflected)
    )
    lines = np.cross(a, b).reshape(-1, 3)
    weights = np.ones(len(lines))
    for _ in range(6):
        epipole = np.linalg.svd(lines * weights[:, None], full_matrices=False).Vh[-1]
        norms = length(np.cross(epipole, a)[..., :2]).ravel() + 1e-9
        distances = np.abs(lines @ epipole) / norms
        weights = 1 / (norms * np.sqrt(distances + 0.02))
    return float(np.percentile(distances, 85))
