"""Passes through a video: forwards to find its shots and tracklets, and onwards from a tracklet."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, field

from retarget.math.arrays import Floats
from vidmocap.camera.cuts import ShotFrame, detect_shot_boundaries
from vidmocap.camera.features import FeatureTracker
from vidmocap.camera.transitions import ShotBoundary
from vidmocap.media.prefetch import prefetched
from vidmocap.media.video import Frame
from vidmocap.pose.detection import PoseDetection
from vidmocap.pose.hands_and_face import HandsAndFaceState
from vidmocap.pose.suite import Networks
from vidmocap.tracking.appearance import colour_histograms
from vidmocap.tracking.holds import HeldDrawing
from vidmocap.tracking.multi_person import AssignedAt, MultiPersonTracker
from vidmocap.tracking.scheduler import DetectionScheduler
from vidmocap.tracking.track_state import TrackState
from vidmocap.tracking.tracklet import Tracklet
from vidmocap.tracking.tuning import ASSOCIATION_TUNING as TUNING

MAX_PEOPLE = 10
"""The most that one shot may hold."""

FrameCallback = Callable[[Frame, list[PoseDetection]], None]
"""Called once for each frame, on the tracking thread, with a recent frame and who is in it."""
FrameReader = Callable[[float, float], Iterable[Frame]]
"""Gives the frames from one time until another, in seconds of the video."""


@dataclass(eq=False)
class TrackedShot:
    """What the forward pass found in one shot."""

    features: FeatureTracker
    """Its background features."""
    frame_times: list[float] = field(default_factory=list)
    """Of every frame that was read, in seconds of the video."""
    tracklets: list[Tracklet] = field(default_factory=list)
    """One person may have several, and some may be false positives."""
    is_overcrowded: bool = False
    """Whether someone was left out because too many were being tracked."""


def track_people(
    frames: Iterable[Frame],
    networks: Networks,
    everyone: bool,
    watch: FrameCallback,
    skips_slow: bool = False,
) -> list[TrackedShot]:
    """Split frames into shots, and track the people and the background in each.

    Without `everyone`, only those who might be the lead are tracked. `skips_slow` is as in
    `MultiPersonTracker`. `frames` is consumed on another thread, and whatever it raises is raised
    here. No frames give no shots.
    """
    shots: list[TrackedShot] = []
    current: _ShotTracker | None = None
    with closing(prefetched(detect_shot_boundaries(frames), ahead=16)) as shot_frames:
        for shot_frame in shot_frames:
            if boundary := shot_frame.shot_boundary:
                earlier_times = current.end_at(boundary) if current else []
                people = MultiPersonTracker(networks, skips_slow=skips_slow)
                current = _ShotTracker(networks, people, everyone, shot_frame, earlier_times)
                shots.append(current.shot)
            assert current, "The first frame starts a shot."
            current.update(shot_frame)
            watch(*current.people.latest_result or (shot_frame.frame, []))
    if current:
        current.people.flush()
    return shots


class _ShotTracker:
    """Fills in a `TrackedShot`, frame by frame."""

    def __init__(
        self,
        networks: Networks,
        people: MultiPersonTracker,
        everyone: bool,
        first: ShotFrame,
        earlier_times: list[float],
    ) -> None:
        """`earlier_times` are of the shot's frames before `first`: the end of a dissolve."""
        features = FeatureTracker(first.frame.picture.shape[1] / first.grey.shape[1])
        self.shot, self.people = TrackedShot(features, earlier_times), people
        self._networks = networks
        self._max_people = MAX_PEOPLE if everyone else TUNING.max_lead_candidates
        self._scheduler = DetectionScheduler(
            networks, features, first.frame.time, 0 if everyone else TUNING.lead_prominence_share
        )
        self._appearance_history: deque[tuple[float, dict[Tracklet, Floats]]] = deque(
            maxlen=TUNING.appearance_history_frames
        )
        """The tracklets' histograms as they stood at each recent frame's time."""

    def update(self, shot_frame: ShotFrame) -> None:
        frame, people = shot_frame.frame, self.people
        self.shot.frame_times.append(frame.time)
        histograms = {state.tracklet: state.tracklet.histograms for state in people.states}
        self._appearance_history.append((frame.time, histograms))
        people.submit(frame)
        self.shot.features.update(frame.time, shot_frame.grey, [s.latest for s in people.states])
        if self._scheduler.poll(frame.time, people.states):
            people.flush()
            self._start_tracklets(frame)

    def end_at(self, boundary: ShotBoundary) -> list[float]:
        """End the shot, perhaps some frames ago, and give up the times of the frames since."""
        self.people.flush()
        shot = self.shot
        later_times = [time for time in shot.frame_times if time >= boundary.time]
        shot.frame_times = [time for time in shot.frame_times if time < boundary.time]
        shot.features.end_at(boundary.time, boundary.transition_start)
        # Whoever first showed in a dissolve belongs to the next shot, which finds them itself.
        shot.tracklets = [t for t in shot.tracklets if t.start < boundary.transition_start]
        for tracklet in shot.tracklets:
            detections = tracklet.detections.items()
            tracklet.detections = {time: d for time, d in detections if time < boundary.time}
        # Blended colours would make the people of both shots look alike.
        for time, histograms in reversed(self._appearance_history):
            if time > boundary.transition_start:
                for tracklet, earlier in histograms.items():
                    tracklet.histograms = earlier
        return later_times

    def _start_tracklets(self, frame: Frame) -> None:
        """At the limit, someone new takes the place of anyone who is clearly less prominent."""
        states = self.people.states
        tracked = [state.latest for state in states if not state.misses]
        for detection in self._scheduler.detect(frame, tracked):
            if len(states) >= self._max_people:
                self.shot.is_overcrowded = True
                weakest = min(states, key=lambda state: state.latest.prominence)
                if detection.prominence < 1.2 * weakest.latest.prominence:
                    break
                states.remove(weakest)
            state = TrackState(start_tracklet(frame, detection, self._networks), frame.time)
            if detection.is_drawn:
                state.drawing = HeldDrawing(frame.picture, detection.crop, detection)
            self.shot.tracklets.append(state.tracklet)
            states.append(state)


def start_tracklet(frame: Frame, detection: PoseDetection, networks: Networks) -> Tracklet:
    """A tracklet of one detection, with its hands and face if `networks` read those."""
    if networks.hands_and_face and not detection.is_drawn:
        detection = networks.hands_and_face.start(frame.picture, detection, HandsAndFaceState())()
    return Tracklet({frame.time: detection}, colour_histograms(frame.picture, detection))


def extend_tracklet(
    tracklet: Tracklet, frames: Iterable[Frame], networks: Networks, assigned_at: AssignedAt
) -> None:
    """Extend a tracklet in place, through frames that lead away from one of its ends, until lost.

    Frames that it already has are skipped, and it takes nobody whom `assigned_at` gives.
    """
    tracker = MultiPersonTracker(networks, assigned_at)
    for frame in frames:
        if frame.time in tracklet.detections:
            continue
        if not tracker.states:
            nearer_end = tracklet.start if frame.time < tracklet.start else tracklet.end
            tracker.states.append(TrackState(tracklet, nearer_end))
        tracker.submit(frame)
        if not tracker.states:
            break
    tracker.flush()


def frames_in_reverse(read: FrameReader, first: float, until: float) -> Iterator[Frame]:
    """The frames from `until` back to `first`, in seconds, decoded a chunk at a time as needed."""
    while until > first:
        since = max(until - TUNING.rewind_chunk_s, first)
        frames = [frame for frame in read(since, until) if frame.time >= first]
        yield from reversed(frames)
        until = min([since, *(frame.time for frame in frames)])
