"""Keep a crop on one person from frame to frame, in either direction of time."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from lifting.keypoints import TORSO
from vidmocap.detection.body import BodyNetwork, Sighting
from vidmocap.detection.crops import Crop
from vidmocap.detection.people import PersonDetector
from vidmocap.tracking.trail import Trail
from vidmocap.video import Frame

FRAMES_IN_FLIGHT = 2
"""A crop is placed from the frame this far back, so that one person keeps two streams busy."""
_PATIENCE_S = 0.4
_MIN_CLARITY = 0.3
_MIN_RADIUS_PX = 12
# The network reads a crop that is further off than this share of its size badly.
_MISPLACED = 0.22


@dataclass(frozen=True)
class Networks:
    body: BodyNetwork
    detector: PersonDetector


def clarity(sighting: Sighting) -> float:
    """0 to 1. The presence flag alone accepts trees and curtains, so the heatmaps count too."""
    inside = sighting.confidence > 0
    if sighting.presence < 0.5 or inside[TORSO].sum() < 2 or sighting.crop.radius < _MIN_RADIUS_PX:
        return 0.0
    return float(sighting.confidence[inside].mean())


def settle(body: BodyNetwork, frame: Frame, crop: Crop) -> Sighting:
    """Look from a rough crop, and again from the crop that the first look suggests."""
    first = body.look(frame.image, crop)
    if first.presence < 0.1 or first.crop.radius < _MIN_RADIUS_PX:
        return first
    return max(first, body.look(frame.image, first.crop), key=clarity)


class Follower:
    def __init__(self, networks: Networks, trail: Trail, time: float) -> None:
        """Carry on from the trail's sighting at `time`."""
        self.trail = trail
        self.latest = trail.sightings[time]
        self.latest_time = time
        self.latest_frame: Frame | None = None
        self.lost = False
        self._networks = networks
        self._velocity = np.zeros(2)
        self._in_flight: deque[tuple[Frame, Crop, Callable[[], Sighting]]] = deque()

    def advance(self, frame: Frame) -> None:
        if len(self._in_flight) == FRAMES_IN_FLIGHT:
            self._collect()
        if not self.lost:
            crop = self.expected(frame.time)
            self._in_flight.append((frame, crop, self._networks.body.start(frame.image, crop)))

    def finish(self) -> None:
        while self._in_flight:
            self._collect()

    def expected(self, time: float) -> Crop:
        ahead = np.clip(time - self.latest_time, -0.15, 0.15)
        return Crop(self.latest.crop.centre + self._velocity * ahead, self.latest.crop.reach)

    def _collect(self) -> None:
        frame, crop, pending = self._in_flight.popleft()
        sighting = pending()
        if self.lost:
            return
        if clarity(sighting) < _MIN_CLARITY:
            sighting = max([sighting, *self._search_nearby(frame, crop)], key=clarity)
        elif sighting.crop.distance(crop) > _MISPLACED:
            again = self._networks.body.look(frame.image, sighting.crop)
            sighting = max(sighting, again, key=clarity)
        if clarity(sighting) < _MIN_CLARITY:
            self.lost = abs(frame.time - self.latest_time) > _PATIENCE_S
            return
        velocity = (sighting.crop.centre - self.latest.crop.centre) / (
            frame.time - self.latest_time
        )
        self._velocity += 0.4 * (velocity - self._velocity)
        self.latest, self.latest_time, self.latest_frame = sighting, frame.time, frame
        self.trail.add(frame, sighting)

    def _search_nearby(self, frame: Frame, crop: Crop) -> list[Sighting]:
        side = min(3 * crop.radius, max(frame.image.shape))
        left, top = crop.centre + crop.reach / 3 - side / 2
        found = self._networks.detector.find(frame.image, [(left, top, side)])
        return [settle(self._networks.body, frame, c) for c in found if c.distance(crop) < 0.7]
