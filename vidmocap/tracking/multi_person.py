"""Follow several people at once, so that no two of them settle on one body."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from retarget.math.arrays import Floats
from vidmocap.media.video import Frame
from vidmocap.pose.body import PoseDetection
from vidmocap.pose.crops import Crop
from vidmocap.pose.flip_augmentation import start_both_ways
from vidmocap.pose.person_detector import tile_around
from vidmocap.pose.retouch import is_part_of, with_more_contrast, without
from vidmocap.pose.suite import Networks
from vidmocap.tracking.appearance import colours_of
from vidmocap.tracking.holds import Drawing
from vidmocap.tracking.track_state import TrackState
from vidmocap.tracking.tracklet import Tracklet

_MIN_SCORE, _MIN_LIKENESS = 0.3, 0.45
# The network reads a crop that is further off than this share of its size badly.
_MISPLACED, _TOO_FAR = 0.22, 0.8
_LONGEST_STEP_TO_RUN_AHEAD_S = 0.07

Taken = Callable[[float], list[PoseDetection]]
"""The bodies that already belong to someone at a time."""


@dataclass(frozen=True, eq=False)
class _Bid:
    follower: TrackState
    detection: PoseDetection
    colours: Floats
    claim: float


class MultiPersonTracker:
    def __init__(self, networks: Networks, taken: Taken = lambda _: []) -> None:
        self.followers: list[TrackState] = []
        self.shown: tuple[Frame, list[PoseDetection]] | None = None
        """The latest frame that has been read, and who is in it."""
        self.networks, self._taken = networks, taken
        self._in_flight: deque[
            tuple[Frame, dict[TrackState, tuple[Crop, Callable[[], PoseDetection]]]]
        ] = deque()
        self._detailing: list[tuple[Tracklet, float, Callable[[], PoseDetection]]] = []

    def advance(self, frame: Frame) -> None:
        # One person keeps both streams busy only if their crop is placed from two frames back.
        runs_ahead = (
            len(self.followers) == 1
            and bool(self._in_flight)
            and abs(frame.time - self._in_flight[-1][0].time) < _LONGEST_STEP_TO_RUN_AHEAD_S
        )
        while len(self._in_flight) > runs_ahead:
            self._collect()
        crops = {follower: follower.next_crop(frame.time) for follower in self.followers}
        self._in_flight.append(
            (frame, {f: (crop, self._start(frame, f, crop)) for f, crop in crops.items()})
        )

    def _start(self, frame: Frame, follower: TrackState, crop: Crop) -> Callable[[], PoseDetection]:
        network, held = self.networks.bodies.like(follower.latest), follower.is_holding
        if follower.latest.is_drawn:
            drawing = None if follower.misses else follower.drawing
            follower.is_holding = bool(drawing and drawing.is_still_shown(frame.image))
            if follower.is_holding:
                return lambda: follower.latest
            follower.drawing = Drawing(frame.image, crop, follower.latest)
            # The frames that were not read leave time to read this one well.
            if held:
                return start_both_ways(network, frame.image, crop)
        return network.start(frame.image, crop)

    def finish(self) -> None:
        while self._in_flight:
            self._collect()
        self._collect_details()

    def _collect_details(self) -> None:
        """Hands and faces are left to be read while the next frame is made ready."""
        while self._detailing:
            tracklet, time, detailed = self._detailing.pop()
            tracklet.detections[time] = detailed()

    def _collect(self) -> None:
        self._collect_details()
        frame, looks = self._in_flight.popleft()
        read = {follower: (crop, pending()) for follower, (crop, pending) in looks.items()}
        read = {follower: look for follower, look in read.items() if not follower.lost}
        taken = self._taken(frame.time)
        bids = [
            self._bid(frame, follower, self._best(frame, follower, *look))
            for follower, look in read.items()
        ]
        won: dict[TrackState, _Bid] = {}

        def award(bid: _Bid | None) -> None:
            if bid and not any(is_part_of(bid.detection, other) for other in taken):
                won[bid.follower] = bid
                taken.append(bid.detection)

        for bid in sorted(
            filter(None, bids), key=lambda bid: -bid.claim - 0.3 * bid.detection.score
        ):
            award(bid)
        for follower, (crop, _) in read.items():
            in_the_way = [s for s in taken if _overlap(crop, s.crop, 1.0)]
            if follower not in won and in_the_way:
                again = self.networks.bodies.like(follower.latest).look(
                    frame.image, crop, without(in_the_way)
                )
                award(self._bid(frame, follower, again))
            if follower not in won:
                follower.miss(frame.time, bool(in_the_way))
        for follower, bid in won.items():
            near = sum(_overlap(bid.detection.crop, other.crop, 0.55) for other in taken)
            details, detection = self.networks.details, bid.detection
            if self.networks.bodies.style == "auto" and follower.is_due_a_style_check(frame.time):
                detection = follower.restyled(
                    detection, *self.networks.bodies.lean(frame.image, detection)
                )
            # The hand and face networks know only photographs.
            if details and not detection.is_drawn:
                detailed = details.start(frame.image, detection, follower.details)
                self._detailing.append((follower.tracklet, frame.time, detailed))
            follower.accept(frame, detection, bid.colours, is_clear=near == 1)
        self.followers = [follower for follower in self.followers if not follower.lost]
        self.shown = frame, [bid.detection for bid in won.values()]

    def _best(
        self, frame: Frame, follower: TrackState, crop: Crop, detection: PoseDetection
    ) -> PoseDetection:
        """The first look at a person, or a better one if that went badly."""
        body, image = self.networks.bodies.like(follower.latest), frame.image
        if detection.is_drawn != follower.latest.is_drawn:
            detection = body.look(image, crop)
        if detection.score >= _MIN_SCORE:
            if detection is follower.latest or detection.crop.distance(crop) <= _MISPLACED:
                return detection
            return max(
                detection,
                body.look(image, replace(detection.crop, is_mirrored=crop.is_mirrored)),
                key=lambda s: s.score,
            )
        detection = body.look(image, crop, with_more_contrast)
        if detection.score >= _MIN_SCORE or follower.misses % 2:
            return detection
        found = self.networks.detector.find(image, [tile_around(crop)])
        tries = [body.settle(image, c) for c in found if c.distance(crop) < 0.7]
        return max([detection, *tries], key=lambda s: s.score)

    def _bid(self, frame: Frame, follower: TrackState, detection: PoseDetection) -> _Bid | None:
        expected = follower.expected(frame.time)
        allowed = _TOO_FAR + 1.5 * abs(frame.time - follower.latest_time)
        if detection.score < _MIN_SCORE or detection.crop.distance(expected) > allowed:
            return None
        colours = colours_of(frame.image, detection)
        claim = follower.claim(detection, colours, frame.time)
        neighbours = [
            other
            for other in self.followers
            if other is not follower and _overlap(detection.crop, other.expected(frame.time), 1.0)
        ]
        # A neighbour whose own look failed still has the better right to their body.
        if any(other.claim(detection, colours, frame.time) > claim + 0.1 for other in neighbours):
            return None
        has_jumped = follower.misses or neighbours or detection.crop.distance(expected) > _MISPLACED
        if has_jumped and follower.likeness(colours) < _MIN_LIKENESS:
            return None
        return _Bid(follower, detection, colours, claim)


def _overlap(a: Crop, b: Crop, share: float) -> bool:
    """Whether two people are within a share of their mean radius sideways. People are tall."""
    return bool(np.hypot(*(a.centre - b.centre) * (1, 0.4)) < share * (a.radius + b.radius) / 2)
