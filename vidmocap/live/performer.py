"""Follow one person, frame by frame."""

import math
from collections.abc import Callable

from lifting.model.keypoints import Track, pairs
from vidmocap.media.video import Frame
from vidmocap.pose.body import PoseDetection
from vidmocap.pose.hands_and_face import DetailMemory
from vidmocap.pose.person_detector import coarse_tiles, fine_tiles
from vidmocap.pose.suite import Networks

_CLEAR_TO_START, _CLEAR_TO_KEEP = 0.5, 0.3
_PATIENCE_S = 0.3


class Performer:
    def __init__(self, networks: Networks) -> None:
        self._networks, self._details = networks, DetailMemory()
        self._latest: PoseDetection | None = None
        self._seen_at, self._searches = -math.inf, 0

    def start(self, frame: Frame) -> Callable[[], PoseDetection | None]:
        """Set the network to work, and return a function, to call once, that waits for it."""
        if self._latest and frame.time - self._seen_at < _PATIENCE_S:
            look = self._networks.bodies.photo.start(frame.image, self._latest.crop)
            return lambda: self._found(frame, look())
        return lambda: self._found(frame, None)

    def _found(self, frame: Frame, detection: PoseDetection | None) -> PoseDetection | None:
        body, image = self._networks.bodies.photo, frame.image
        if detection is None or detection.score < _CLEAR_TO_KEEP:
            # A few tiles a frame, so that searching never holds the picture up.
            size, self._searches = (image.shape[1], image.shape[0]), self._searches + 1
            whole, *parts = coarse_tiles(size) + fine_tiles(size)
            crops = self._networks.detector.find(image, [whole, parts[self._searches % len(parts)]])
            looks = (
                body.settle(image, crop) for crop in sorted(crops, key=lambda c: -c.radius)[:2]
            )
            detection = next((look for look in looks if look.score >= _CLEAR_TO_START), None)
        if detection is None:
            return None
        self._latest, self._seen_at = detection, frame.time
        return detection

    def start_details(
        self, frame: Frame, detection: PoseDetection | None
    ) -> Callable[[], PoseDetection | None]:
        details = self._networks.details
        return (
            details.start(frame.image, detection, self._details)
            if details and detection
            else lambda: detection
        )


def advice(row: Track, height: int) -> str:
    """What is wrong with the framing, or nothing."""
    if not row.seen[0]:
        return "Nobody is in view."
    nose, shoulders = row.pixels[0, 0, 1], row.pixels[0, pairs("Shoulder"), 1].mean()
    is_cut = {
        "head": nose - 0.7 * abs(shoulders - nose) < 0,
        "feet": not row.confidence[0, pairs("Ankle")].all()
        or row.pixels[0, pairs("Toe"), 1].max() > height,
    }
    parts = " and ".join(part for part, cut in is_cut.items() if cut)
    return parts and f"Your {parts} {'is' if parts == 'head' else 'are'} out of view."
