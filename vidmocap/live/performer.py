"""Track one person live, frame by frame."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from lifting.model.track import Track
from vidmocap.media.video import Frame
from vidmocap.pose.crops import Crop
from vidmocap.pose.detection import PoseDetection
from vidmocap.pose.hands_and_face import HandsAndFaceState
from vidmocap.pose.person_detector import QUARTER_TURNS, coarse_tiles, fine_tiles
from vidmocap.pose.suite import Networks
from vidmocap.tracking.roll import RollTracker

PendingDetection = Callable[[], PoseDetection | None]
"""Waits for the networks. It is to be called once."""


@dataclass(frozen=True)
class PerformerTuning:
    min_score_to_start: float = 0.5
    min_score_to_continue: float = 0.3
    max_lost_s: float = 0.3
    """For this long after the last detection, its crop is tried before the person detector."""


TUNING = PerformerTuning()


class PerformerTracker:
    """Keeps to one person, and on losing them takes the largest in view. For one thread."""

    def __init__(self, networks: Networks) -> None:
        self._networks, self._hands_and_face = networks, HandsAndFaceState()
        self._latest: PoseDetection | None = None
        self._seen_at, self._searches = -math.inf, 0
        self._roll = RollTracker()

    def start_body(self, frame: Frame) -> PendingDetection:
        """Start on the next frame. The result is None if nobody is found."""
        if self._latest and frame.time - self._seen_at < TUNING.max_lost_s:
            crop = self._roll.predict(self._latest.crop, frame.time - self._seen_at)
            pending = self._networks.bodies.photo.start(frame.picture, crop)
            return lambda: self._update(frame, self._at_best_roll(frame, crop, pending()))
        return lambda: self._update(frame, None)

    def start_hands_and_face(
        self, frame: Frame, detection: PoseDetection | None
    ) -> PendingDetection:
        """Start adding them to a frame's detection, if they are wanted."""
        networks = self._networks.hands_and_face
        if networks and detection:
            return networks.start(frame.picture, detection, self._hands_and_face)
        return lambda: detection

    def _at_best_roll(self, frame: Frame, crop: Crop, detection: PoseDetection) -> PoseDetection:
        return self._roll.corrected(self._networks.bodies.photo, frame, crop, detection)

    def _update(self, frame: Frame, detection: PoseDetection | None) -> PoseDetection | None:
        if detection is None or detection.score < TUNING.min_score_to_continue:
            if detection := self._search(frame):
                self._roll = RollTracker()
        elif self._latest and frame.time > self._seen_at:
            self._roll.update(self._latest.crop, detection.crop, frame.time - self._seen_at)
        if detection:
            self._latest, self._seen_at = detection, frame.time
        return detection

    def _search(self, frame: Frame) -> PoseDetection | None:
        """The whole frame and one more view, so that searching never holds the picture up."""
        image, self._searches = frame.picture, self._searches + 1
        size = (image.shape[1], image.shape[0])
        whole, *tiles = coarse_tiles(size) + fine_tiles(size)
        views = [(tile, 0.0) for tile in tiles] + [(whole, angle) for angle in QUARTER_TURNS]
        (tile, angle), detector = views[self._searches % len(views)], self._networks.detector
        crops = detector.find(image, [whole])
        more = detector.find(image, [tile], [angle])
        crops += [crop for crop in more if not any(crop.matches(other) for other in crops)]
        largest = sorted(crops, key=lambda crop: -crop.radius)[:2]
        found = (self._networks.bodies.photo.detect_iteratively(image, crop) for crop in largest)
        return next((one for one in found if one.score >= TUNING.min_score_to_start), None)


def framing_advice(row: Track, height: int) -> str:
    """What is wrong with the framing of a track's one frame, in a picture this high, or nothing."""
    if not row.seen[0]:
        return "Nobody is in view."
    layout, y = row.layout, row.pixels[0, :, 1]
    nose, shoulders = y[layout.index("nose")], y[layout.pairs("Shoulder")].mean()
    is_cut = {
        "head": nose - 0.7 * abs(shoulders - nose) < 0,
        "feet": not row.confidence[0, layout.pairs("Ankle")].all()
        or (y[layout.pairs("Toe")] > height).any(),
    }
    parts = " and ".join(part for part, cut in is_cut.items() if cut)
    return parts and f"Your {parts} {'is' if parts == 'head' else 'are'} out of view."
