"""Detection scheduling: when, and how closely, to search for people who are not yet tracked."""

import math

import numpy as np

from vidmocap.camera.features import FeatureTracker
from vidmocap.media.images import Picture
from vidmocap.media.video import Frame
from vidmocap.pose.crops import Crop
from vidmocap.pose.detection import PoseDetection
from vidmocap.pose.person_detector import coarse_tiles, fine_tiles, tile_around
from vidmocap.pose.retouch import is_duplicate_of
from vidmocap.pose.rotation_search import best_rotation, is_upright, overrules
from vidmocap.pose.suite import Networks
from vidmocap.tracking.proposals import (
    motion_proposals,
    rotated_proposals,
    sliding_window_proposals,
)
from vidmocap.tracking.track_state import TrackState
from vidmocap.tracking.tuning import DETECTION_TUNING as TUNING
from vidmocap.tracking.tuning import ROLL_TUNING


class DetectionScheduler:
    """Searches one shot, whose background `features` tracks. For one thread."""

    def __init__(
        self, networks: Networks, features: FeatureTracker, start: float, prominence_share: float
    ) -> None:
        """`start` is the shot's, in seconds of the video.

        Anyone with less than `prominence_share` of the greatest prominence in view is passed over.
        """
        self._networks, self._features = networks, features
        self._start, self._prominence_share = start, prominence_share
        self._polled_at = self._coarse_at = self._fine_at = self._windows_at = -math.inf

    def poll(self, time: float, states: list[TrackState]) -> bool:
        """Whether to call `detect` on this frame. That stalls tracking, so it needs a cause."""
        interval_s = TUNING.tracking_interval_s if states else TUNING.idle_interval_s
        if time - self._polled_at < interval_s:
            return False
        self._polled_at = time
        if not states or any(state.misses for state in states) or self._is_coarse_due(time):
            return True
        return bool(self._moving_regions([]))

    def detect(self, frame: Frame, tracked: list[PoseDetection]) -> list[PoseDetection]:
        """The people in a frame other than those `tracked`, the most prominent first."""
        image, time, detector = frame.picture, frame.time, self._networks.detector
        size = (image.shape[1], image.shape[0])
        min_radius = max((d.crop.radius for d in tracked), default=0) * self._prominence_share / 2
        people = list(tracked)

        def verify(crops: list[Crop]) -> None:
            for crop in crops:
                if crop.radius > min_radius and (new := self._new_person(image, crop, people)):
                    people.append(new)

        moving = [crop for crop in self._moving_regions(tracked) if crop.radius > min_radius]
        tiles = [tile_around(crop) for crop in moving]
        if not tracked or self._is_coarse_due(time):
            tiles, self._coarse_at = tiles + coarse_tiles(size), time
        verify(detector.find(image, tiles) + moving)
        if is_thorough := self._is_fine_due(time, people):
            self._fine_at = time
            verify(detector.find(image, fine_tiles(size)))
        if self._are_windows_due(time, people):
            self._windows_at = time
            verify(sliding_window_proposals(image, self._networks.bodies.drawn))
        if is_thorough:
            for crop in rotated_proposals(image, detector):
                if crop.radius > min_radius and (new := self._rotated_person(image, crop, people)):
                    people.append(new)
        min_prominence = max((d.prominence for d in people), default=0) * self._prominence_share
        found = (d for d in people[len(tracked) :] if d.prominence >= min_prominence)
        return sorted(found, key=lambda detection: -detection.prominence)

    def _new_person(
        self, image: Picture, crop: Crop, people: list[PoseDetection]
    ) -> PoseDetection | None:
        """Whoever the body network finds from a rough crop, unless they are among `people`."""
        if any(crop.matches(person.crop) for person in people):
            return None
        may_be_drawn = not people or any(person.is_drawn for person in people)
        detection = self._networks.bodies.detect_iteratively(image, crop, may_be_drawn)
        if detection.score < TUNING.min_score or _is_among(detection, people):
            return None
        # An inverted body can pass for a doubtful upright one, and tracking would keep it so.
        if detection.score < ROLL_TUNING.sure_score:
            network = self._networks.bodies.network_of(detection)
            rotated = best_rotation(network, image, detection.crop)
            is_same = rotated.score and rotated.is_mostly_within(detection.crop)
            if is_same and overrules(rotated, detection) and not _is_among(rotated, people):
                return rotated
        return detection

    def _rotated_person(
        self, image: Picture, crop: Crop, people: list[PoseDetection]
    ) -> PoseDetection | None:
        """As `_new_person`, but only someone who is plainly there, apart, and not upright."""
        if any(person.is_mostly_within(crop) for person in people):
            return None
        detection = self._networks.bodies.detect_iteratively(image, crop, tries_drawn=False)
        is_new = detection.score >= TUNING.min_rotated_score and not _is_among(detection, people)
        return detection if is_new and not is_upright(detection.crop) else None

    def _moving_regions(self, known: list[PoseDetection]) -> list[Crop]:
        return motion_proposals(self._features.frame_difference(known), self._features.scale)

    def _is_coarse_due(self, time: float) -> bool:
        # Someone who is found late is tracked backwards afterwards, so a long shot needs few.
        interval_s = np.clip((time - self._start) / 2, *TUNING.coarse_interval_limits_s)
        return bool(time - self._coarse_at >= interval_s)

    def _is_fine_due(self, time: float, people: list[PoseDetection]) -> bool:
        if not people:
            interval_s = TUNING.fine_idle_interval_s
        elif self._prominence_share:
            return False  # Anyone small enough to need it would be passed over.
        elif self._features.moved_at > self._fine_at:
            interval_s = TUNING.fine_moving_interval_s
        else:
            interval_s = TUNING.fine_static_interval_s
        return time - self._fine_at >= interval_s

    def _are_windows_due(self, time: float, people: list[PoseDetection]) -> bool:
        style, elapsed = self._networks.bodies.style, time - self._windows_at
        if style == "anime" or any(person.is_drawn for person in people):
            return elapsed >= TUNING.drawn_interval_s
        return style == "auto" and not people and elapsed >= TUNING.drawn_idle_interval_s


def _is_among(detection: PoseDetection, people: list[PoseDetection]) -> bool:
    return any(is_duplicate_of(detection, p) or detection.crop.matches(p.crop) for p in people)
