"""From footage to a keypoint track for each person, at the lifter's rate."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path

import numpy as np

from lifting.model.camera import Intrinsics
from lifting.model.presence import reject_truncated
from lifting.model.track import FPS, Track
from retarget.errors import MocapError
from retarget.math.arrays import Floats
from vidmocap.camera.features import FeatureTracker
from vidmocap.media.footage import open_footage, survey
from vidmocap.media.video import TIMESTAMP_SLACK_S, Frame
from vidmocap.options import CaptureOptions, check_duration, frame_count
from vidmocap.pose.detection import PoseDetection
from vidmocap.pose.suite import Networks
from vidmocap.region import WHOLE, Region
from vidmocap.system.progress import Progress
from vidmocap.tracking.reidentification import reidentify
from vidmocap.tracking.tracker import FrameCallback, track_people


@dataclass(frozen=True, eq=False)
class ShotBackground:
    """What was seen behind the people between two cuts."""

    start: int
    """The shot's first frame in the tracks."""
    times: Floats
    """(frames,): the video's time, in seconds, at each of its frames."""
    features: FeatureTracker


@dataclass(frozen=True, eq=False)
class TrackedFootage:
    """Everyone's keypoints and each shot's background, on one timeline at `FPS`."""

    path: Path
    folder_fps: float
    """The rate at which a folder of frames was played."""
    size: tuple[int, int]
    """The width and height of the picture that the keypoints are in."""
    duration: float
    """In seconds, as it is played."""
    tracks: tuple[Track, ...]
    """The most prominent person's comes first."""
    shots: tuple[ShotBackground, ...]
    crop: Region = WHOLE
    """What was looked at. The keypoints and features are in the whole picture all the same."""


def track_footage(
    path: Path,
    options: CaptureOptions,
    folder_fps: float,
    progress: Progress,
    watch: FrameCallback | None,
    everyone: bool,
) -> TrackedFootage:
    """Find and follow the people from `options.start` to `options.end`.

    Raises MocapError if that is empty, is past the limit on length, or shows nobody.
    """
    rotation = int(options.rotate or 0)
    crop = Region.parse(options.crop, survey(path, folder_fps).size) if options.crop else WHOLE
    footage = open_footage(path, folder_fps, rotation, crop)
    start, end, speed = options.start or 0.0, options.end or math.inf, options.speed or 1.0
    expected = max(min(end, footage.duration()) - start, 1 / FPS)
    check_duration(expected / speed)
    progress("Tracking", done := 0.0)
    networks = Networks.load(options)

    def on_frame(frame: Frame, detections: list[PoseDetection]) -> None:
        nonlocal done
        check_duration((frame.time - start) / speed)
        done = min(max((frame.time - start) / expected, done), 1)
        progress("Tracking", done)
        if watch:
            watch(frame, detections)

    def read(since: float, until: float) -> Iterable[Frame]:
        progress("Tracking", done)
        return footage.frames(since, until, FPS / speed / (2 if options.quality == "fast" else 1))

    skips_slow = options.quality != "best"
    tracked = track_people(read(start, end), networks, everyone, on_frame, skips_slow)
    duration = (min(end, footage.decoded_until) - start) / speed
    if duration <= 0 or not tracked:
        raise MocapError(f"{path} ends before the start, {start:g} s.")
    check_duration(duration)
    tracklets = reidentify(tracked, read, networks, everyone)
    progress("Tracking", 1)

    times = start + np.arange(frame_count(duration, FPS)) * speed / FPS
    cuts = np.searchsorted(times + TIMESTAMP_SLACK_S, [s.frame_times[0] for s in tracked[1:]])
    spans = pairwise([0, *cuts.tolist(), len(times)])
    shots = [(s, a, times[a:b]) for s, (a, b) in zip(tracked, spans, strict=True) if b > a]
    tracks = (
        Track.joined([tracklet.to_track(np.array(s.frame_times), at) for s, _, at in shots])
        for tracklet in tracklets
    )
    if not (found := tuple(track for track in tracks if track.seen.any())):
        raise MocapError(f"No person was found in {path}.")
    backgrounds = tuple(ShotBackground(first, at, shot.features) for shot, first, at in shots)
    seen = TrackedFootage(path, folder_fps, footage.size, duration, found, backgrounds, crop)
    return seen if crop == WHOLE else _in_whole_picture(seen, rotation)


def _in_whole_picture(cropped: TrackedFootage, rotation: int) -> TrackedFootage:
    """A crop moves the picture's centre off the lens's, and narrows its field of view.

    In the whole picture's pixels, nothing later needs to know that there was one.
    """
    size = open_footage(cropped.path, cropped.folder_fps, rotation).size
    region = cropped.crop.rotated(rotation)
    corner = np.multiply(region[:2], size)
    zoom = np.multiply(region.extent, size) / cropped.size
    tracks = []
    for track in cropped.tracks:
        # The solve knows only the whole picture's edges, and people leave by the crop's.
        kept = reject_truncated(track, Intrinsics.from_fov(*cropped.size))
        pixels = (track.pixels * zoom + corner) * track.seen[:, None, None]
        tracks.append(replace(kept, pixels=pixels.astype(np.float32)))
    for shot in cropped.shots:
        shot.features.uncrop(float(zoom.mean()), corner)
    return replace(cropped, size=size, tracks=tuple(tracks))
