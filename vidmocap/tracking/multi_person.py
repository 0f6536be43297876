"""Top-down pose tracking of several people, with greedy association: one body goes to one track."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from retarget.math.arrays import Floats
from vidmocap.media.video import Frame
from vidmocap.pose.crops import Crop
from vidmocap.pose.detection import PoseDetection
from vidmocap.pose.flip_augmentation import start_flip_augmented
from vidmocap.pose.person_detector import tile_around
from vidmocap.pose.retouch import is_duplicate_of, masking_out, stretch_contrast
from vidmocap.pose.rotation_search import is_upright
from vidmocap.pose.suite import Networks
from vidmocap.tracking.appearance import colour_histograms
from vidmocap.tracking.holds import HeldDrawing
from vidmocap.tracking.track_state import TrackState
from vidmocap.tracking.tracklet import Tracklet
from vidmocap.tracking.tuning import ASSOCIATION_TUNING as TUNING

AssignedAt = Callable[[float], list[PoseDetection]]
"""Gives a new list of the detections that already belong to someone at a frame's time."""


@dataclass(frozen=True, eq=False)
class _Request:
    """The body network, at work on one person's crop."""

    state: TrackState
    crop: Crop
    wait: Callable[[], PoseDetection]


@dataclass(frozen=True, eq=False)
class _Candidate:
    """A detection that has passed a track's gates."""

    state: TrackState
    detection: PoseDetection
    histograms: Floats
    affinity: float


class MultiPersonTracker:
    """Extends the tracklets of `states` through the frames that it is given. For one thread.

    Inference is asynchronous, so results lag by a few frames until `flush`.
    """

    def __init__(
        self, networks: Networks, assigned_at: AssignedAt = lambda _: [], skips_slow: bool = False
    ) -> None:
        """With `skips_slow`, a body is not read in the frames that its `Pace` can do without."""
        self.states: list[TrackState] = []
        """Everyone being tracked. Callers add to it, and those who are lost drop out."""
        self.latest_result: tuple[Frame, list[PoseDetection]] | None = None
        """The latest frame whose results are in, and who was found in it."""
        self._networks, self._assigned_at, self._skips_slow = networks, assigned_at, skips_slow
        self._in_flight: deque[tuple[Frame, list[_Request], list[TrackState]]] = deque()
        """Each frame, with those who are being read in it and those who skip it."""
        self._hands_and_faces: deque[tuple[Tracklet, float, Callable[[], PoseDetection]]] = deque()
        """Left running while the next frames are tracked."""

    def submit(self, frame: Frame) -> None:
        """Start on the next frame, which may be earlier or later than the one before."""
        # One person keeps both inference streams busy only if a crop is placed two readings ahead.
        may_overlap = False
        if len(self.states) == 1 and self._in_flight:
            previous, *_ = self._in_flight[-1]
            may_overlap = abs(frame.time - previous.time) < TUNING.max_pipelined_step_s
        while self._in_flight and not (may_overlap and self._awaits_only_oldest()):
            self._finish_oldest_frame()
        skipping = [state for state in self.states if self._skips_slow and state.skips(frame.time)]
        requests = [self._request(frame, state) for state in self.states if state not in skipping]
        self._in_flight.append((frame, requests, skipping))

    def flush(self) -> None:
        """Wait until the states and their tracklets have every submitted frame's results."""
        while self._in_flight:
            self._finish_oldest_frame()
        self._finish_hands_and_faces()

    def _awaits_only_oldest(self) -> bool:
        first, *rest = (requests for _, requests, _ in self._in_flight)
        return bool(first) and not any(rest)

    def _request(self, frame: Frame, state: TrackState) -> _Request:
        network, crop = self._networks.bodies.network_of(state.latest), state.next_crop(frame.time)
        if state.latest.is_drawn:
            was_held, drawing = state.is_held, None if state.misses else state.drawing
            state.is_held = bool(drawing and drawing.is_still_shown(frame.picture))
            if state.is_held:
                return _Request(state, crop, lambda: state.latest)
            state.drawing = HeldDrawing(frame.picture, crop, state.latest)
            # The held frames, which were not read, leave time to read this one well.
            if was_held:
                return _Request(state, crop, start_flip_augmented(network, frame.picture, crop))
        return _Request(state, crop, network.start(frame.picture, crop))

    def _finish_hands_and_faces(self, leaving: int = 0) -> None:
        while len(self._hands_and_faces) > leaving:
            tracklet, time, wait = self._hands_and_faces.popleft()
            # The body may have been read anew meanwhile, or dropped.
            parts, body = wait(), tracklet.detections.get(time)
            if body and parts.hands:
                tracklet.detections[time] = replace(body, hands=parts.hands, face=parts.face)

    def _finish_oldest_frame(self) -> None:
        self._finish_hands_and_faces(leaving=TUNING.hands_lag_frames * len(self.states))
        frame, requests, skipping = self._in_flight.popleft()
        # Even a lost track's request is waited for, which frees it.
        results = [(request, request.wait()) for request in requests]
        skipped = {s: replace(s.latest, is_skipped=True) for s in skipping if not s.misses}
        for state, detection in skipped.items():
            state.tracklet.detections[frame.time] = detection
            state.pace.skipped.append(frame)
            self._start_hands_and_face(frame, state, detection)
        assigned = [*self._assigned_at(frame.time), *skipped.values()]
        matches = self._associate(
            frame, [(r, d) for r, d in results if not r.state.is_lost], assigned
        )
        for match in matches:
            overlapping = sum(_overlap(match.detection.crop, d.crop, 0.55) for d in assigned)
            self._accept(frame, match, is_occluded=overlapping != 1)
        self.states = [state for state in self.states if not state.is_lost]
        self.latest_result = frame, [*skipped.values(), *(match.detection for match in matches)]

    def _associate(
        self,
        frame: Frame,
        results: list[tuple[_Request, PoseDetection]],
        assigned: list[PoseDetection],
    ) -> list[_Candidate]:
        """Give each body to the track that fits it best, and add it to `assigned`.

        A track that loses tries again with the others painted out, and is then marked as missed.
        """
        matches: dict[TrackState, _Candidate] = {}

        def assign(candidate: _Candidate | None) -> None:
            if candidate and not any(is_duplicate_of(candidate.detection, d) for d in assigned):
                matches[candidate.state] = candidate
                assigned.append(candidate.detection)

        candidates = [self._candidate(frame, request, detection) for request, detection in results]
        for candidate in sorted(
            filter(None, candidates), key=lambda c: -c.affinity - 0.3 * c.detection.score
        ):
            assign(candidate)
        for request, _ in results:
            if (state := request.state) in matches:
                continue
            if occluders := [d for d in assigned if _overlap(request.crop, d.crop, 1.0)]:
                network = self._networks.bodies.network_of(state.latest)
                retry = network.detect(frame.picture, request.crop, masking_out(occluders))
                assign(self._gate(frame, state, retry))
            if state not in matches:
                state.mark_missed(frame.time, is_occluded=bool(occluders))
        return list(matches.values())

    def _candidate(
        self, frame: Frame, request: _Request, detection: PoseDetection
    ) -> _Candidate | None:
        """The best reading of a request's person, at whatever rotation, that passes their gates."""
        state, detection = request.state, self._refine(frame, request, detection)
        others = (other.latest.crop for other in self.states if other is not state)
        # Someone in the way explains a poor reading better than a somersault does.
        is_crowded = is_upright(request.crop) and any(_overlap(request.crop, c, 1) for c in others)
        if detection is state.latest or is_crowded:
            return self._gate(frame, state, detection)
        network = self._networks.bodies.network_of(state.latest)
        rotated = state.roll.corrected(network, frame, request.crop, detection)
        candidate = None if rotated is detection else self._gate(frame, state, rotated, True)
        return candidate or self._gate(frame, state, detection)

    def _refine(self, frame: Frame, request: _Request, detection: PoseDetection) -> PoseDetection:
        """A request's result or, if that is poor, one from a better crop or with more contrast."""
        state, crop, image = request.state, request.crop, frame.picture
        network = self._networks.bodies.network_of(state.latest)
        # The track has changed networks since the request was made.
        if detection.is_drawn != state.latest.is_drawn:
            detection = network.detect(image, crop)
        if detection.score >= TUNING.min_score:
            is_held = detection is state.latest
            if is_held or detection.crop.distance(crop) <= TUNING.max_crop_error_radii:
                return detection
            retries = [network.detect(image, replace(detection.crop, is_mirrored=crop.is_mirrored))]
        else:
            detection = network.detect(image, crop, stretch_contrast)
            # The person detector is slow, so it helps in only every other missed frame.
            if detection.score >= TUNING.min_score or state.misses % 2:
                return detection
            crops = self._networks.detector.find(image, [tile_around(crop)])
            retries = [
                network.detect_iteratively(image, c) for c in crops if c.distance(crop) < 0.7
            ]
        return max([detection, *retries], key=lambda each: each.score)

    def _gate(
        self, frame: Frame, state: TrackState, detection: PoseDetection, at_any_roll: bool = False
    ) -> _Candidate | None:
        """None if the detection is weak, too far off, unlike the person, or a neighbour's."""
        expected = state.predict(frame.time)
        if at_any_roll:
            expected = expected.rotated(expected.roll - detection.crop.roll)
        error = detection.crop.distance(expected)
        unseen_s = abs(frame.time - state.latest_time)
        gate = TUNING.gate_radii + TUNING.gate_growth_radii_per_s * unseen_s
        if detection.score < TUNING.min_score or error > gate:
            return None
        histograms = colour_histograms(frame.picture, detection)
        affinity = state.affinity(detection, histograms, frame.time)
        neighbours = [
            other
            for other in self.states
            if other is not state and _overlap(detection.crop, other.predict(frame.time), 1.0)
        ]
        # A neighbour whose own detection failed still has the better right to their body.
        if any(n.affinity(detection, histograms, frame.time) > affinity + 0.1 for n in neighbours):
            return None
        may_have_switched = state.misses or neighbours or error > TUNING.max_crop_error_radii
        if may_have_switched and state.similarity(histograms) < TUNING.min_similarity:
            return None
        return _Candidate(state, detection, histograms, affinity)

    def _accept(self, frame: Frame, match: _Candidate, is_occluded: bool) -> None:
        state, detection, networks = match.state, match.detection, self._networks
        if networks.bodies.style == "auto" and state.is_due_a_style_check(frame.time):
            evidence, alternative = networks.bodies.drawing_evidence(frame.picture, detection)
            detection = state.after_style_check(detection, evidence, alternative)
        self._start_hands_and_face(frame, state, detection)
        is_clear = not (is_occluded or state.misses)
        for skipped, crop in state.pace.update(frame.time, detection, is_clear):
            self._read_late(skipped, state, crop)
        state.update(frame, detection, match.histograms, is_occluded)

    def _read_late(self, frame: Frame, state: TrackState, crop: Crop) -> None:
        """Both ways, since it has no place among the readings that are mirrored by turns."""
        network = self._networks.bodies.network_of(state.latest)
        body = start_flip_augmented(network, frame.picture, crop)()
        if body.score >= TUNING.min_score and (old := state.tracklet.detections.get(frame.time)):
            state.tracklet.detections[frame.time] = replace(body, hands=old.hands, face=old.face)

    def _start_hands_and_face(self, frame: Frame, state: TrackState, body: PoseDetection) -> None:
        # Their networks know only photographs.
        if self._networks.hands_and_face and not body.is_drawn:
            wait = self._networks.hands_and_face.start(frame.picture, body, state.details)
            self._hands_and_faces.append((state.tracklet, frame.time, wait))


def _overlap(a: Crop, b: Crop, radii: float) -> bool:
    """Whether two people are within so many radii sideways, or 2.5 times that up or down."""
    return bool(np.hypot(*(a.centre - b.centre) * (1, 0.4)) < radii * (a.radius + b.radius) / 2)
