"""One pass through a video: its shots, their backgrounds, and a trail for everyone found."""

from collections import deque
from collections.abc import Callable, Iterable
from contextlib import closing
from dataclasses import dataclass, field

from retarget.math.arrays import Floats
from vidmocap.camera.cuts import SceneFrame, ShotStart, with_cuts
from vidmocap.camera.features import BackgroundFlow
from vidmocap.media.prefetch import prefetched
from vidmocap.media.video import Frame
from vidmocap.pose.body import PoseDetection
from vidmocap.pose.hands_and_face import DetailMemory
from vidmocap.pose.suite import Networks
from vidmocap.tracking.appearance import colours_of
from vidmocap.tracking.holds import Drawing
from vidmocap.tracking.multi_person import MultiPersonTracker, Taken
from vidmocap.tracking.scheduler import DetectionScheduler
from vidmocap.tracking.track_state import TrackState
from vidmocap.tracking.tracklet import Tracklet

MAX_PEOPLE = 10
# Each person followed costs as much again. For the lead alone, only rivals for it are.
_MOST_RIVALS, _RIVAL_SHARE = 3, 0.7
_REWIND_S = 1.0
_LONGEST_BLEND_FRAMES = 150

Watch = Callable[[Frame, list[PoseDetection]], None]
"""Called for each frame read, with a recent frame and who was seen in it."""
Frames = Callable[[float, float], Iterable[Frame]]
"""Reads the frames from one time until another."""


@dataclass(eq=False)
class TrackedShot:
    flow: BackgroundFlow
    frame_times: list[float] = field(default_factory=list)
    tracklets: list[Tracklet] = field(default_factory=list)
    is_overcrowded: bool = False
    """Someone was left out, because too many were being followed."""
    looks: deque[tuple[float, dict[Tracklet, Floats]]] = field(
        default_factory=lambda: deque(maxlen=_LONGEST_BLEND_FRAMES)
    )
    """The trails' colours as they stood in each recent frame."""

    def hand_over(self, start: ShotStart) -> list[float]:
        """End where the next shot starts, and give up the times of the frames from there on."""
        later = [time for time in self.frame_times if time >= start.time]
        del self.frame_times[len(self.frame_times) - len(later) :]
        self.flow.end_at(start.time, start.clear_until)
        # Whoever first showed in a dissolve belongs to the next shot, which finds them itself.
        self.tracklets = [
            tracklet for tracklet in self.tracklets if tracklet.start < start.clear_until
        ]
        for tracklet in self.tracklets:
            tracklet.detections = {
                t: seen for t, seen in tracklet.detections.items() if t < start.time
            }
        # Blended colours would make the people of both shots look alike.
        for time, colours in reversed(self.looks):
            if time > start.clear_until:
                for tracklet, earlier in colours.items():
                    tracklet.colours = earlier
        self.looks.clear()
        return later


def track_people(
    frames: Iterable[Frame], networks: Networks, everyone: bool, watch: Watch
) -> list[TrackedShot]:
    shots: list[TrackedShot] = []
    crowd = MultiPersonTracker(networks)
    with closing(prefetched(with_cuts(frames), ahead=3)) as scene_frames:
        for seen in scene_frames:
            frame = seen.frame
            if seen.start:
                crowd.finish()
                crowd = MultiPersonTracker(networks)
                scout = DetectionScheduler(networks, frame.time, 0 if everyone else _RIVAL_SHARE)
                flow = BackgroundFlow(frame.image.shape[1] / seen.grey.shape[1])
                shots.append(TrackedShot(flow, shots[-1].hand_over(seen.start) if shots else []))
            _step(shots[-1], seen, crowd, scout, MAX_PEOPLE if everyone else _MOST_RIVALS)
            watch(*crowd.shown or (frame, []))
    crowd.finish()
    return shots


def _step(
    shot: TrackedShot,
    seen: SceneFrame,
    crowd: MultiPersonTracker,
    scout: DetectionScheduler,
    most: int,
) -> None:
    frame = seen.frame
    shot.frame_times.append(frame.time)
    shot.looks.append((frame.time, {f.tracklet: f.tracklet.colours for f in crowd.followers}))
    crowd.advance(frame)
    shot.flow.see(frame.time, seen.grey, [follower.latest for follower in crowd.followers])
    if not scout.glance(frame.time, shot.flow, crowd.followers):
        return
    crowd.finish()
    known = [follower.latest for follower in crowd.followers if not follower.misses]
    for detection in scout.newcomers(frame, known, shot.flow):
        if len(crowd.followers) >= most:
            shot.is_overcrowded = True
            least = min(crowd.followers, key=lambda follower: follower.latest.prominence)
            if detection.prominence < 1.2 * least.latest.prominence:
                break
            crowd.followers.remove(least)
        shot.tracklets.append(tracklet_from(frame, detection, crowd.networks))
        crowd.followers.append(follower := TrackState(shot.tracklets[-1], frame.time))
        if detection.is_drawn:
            follower.drawing = Drawing(frame.image, detection.crop, detection)


def tracklet_from(frame: Frame, detection: PoseDetection, networks: Networks) -> Tracklet:
    if networks.details and not detection.is_drawn:
        detection = networks.details.read(frame.image, detection, DetailMemory())
    return Tracklet({frame.time: detection}, colours_of(frame.image, detection))


def follow_on(
    tracklet: Tracklet, frames: Iterable[Frame], networks: Networks, taken: Taken
) -> None:
    """Follow a person through frames that lead away from one end of their trail, until lost."""
    crowd = None
    for frame in frames:
        if frame.time in tracklet.detections:
            continue
        if crowd is None:
            crowd = MultiPersonTracker(networks, taken)
            crowd.followers.append(
                TrackState(
                    tracklet, tracklet.start if frame.time < tracklet.start else tracklet.end
                )
            )
        crowd.advance(frame)
        if not crowd.followers:
            break
    if crowd:
        crowd.finish()


def rewound(read: Frames, first: float, until: float) -> Iterable[Frame]:
    """The frames from `until` back to `first`, read a stretch at a time."""
    while until > first:
        since = max(until - _REWIND_S, first)
        frames = [frame for frame in read(since, until) if frame.time >= first]
        yield from reversed(frames)
        until = min([since, *(frame.time for frame in frames)])
