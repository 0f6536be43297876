"""From a video, or an earlier take, to a take."""

import math
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import numpy as np

from lifting.camera import Lens
from lifting.features import FPS
from lifting.keypoints import Track
from lifting.lift import lift
from lifting.network import LiftingNetwork
from retarget.errors import MocapError
from vidmocap.detection.body import BodyNetwork
from vidmocap.detection.people import PersonDetector
from vidmocap.framing import Framing
from vidmocap.progress import Progress
from vidmocap.take import Person, Source, Take, frame_count
from vidmocap.tracking.follower import FRAMES_IN_FLIGHT, Networks
from vidmocap.tracking.performer import main_performer
from vidmocap.tracking.tracker import track_people
from vidmocap.video import Video


def capture_video(path: Path, framing: Framing, progress: Progress) -> Take:
    video = Video(path)
    start, end = framing.start or 0.0, framing.end or math.inf
    expected = max(min(end, video.stated_duration) - start, 1 / FPS)
    progress("Tracking", 0)
    with ThreadPoolExecutor(1) as helper:
        body = helper.submit(BodyNetwork, FRAMES_IN_FLIGHT)
        networks = Networks(detector=PersonDetector(), body=body.result())

    def on_time(time: float) -> None:
        progress("Tracking", min(max(time - start, 0) / expected, 1))

    tracking = track_people(video, start, end, networks, on_time)
    duration = min(end, video.decoded_until) - start
    if duration <= 0 or not len(tracking.frame_times):
        raise MocapError(f"{path} ends before the start, {start:g} s.")
    performer = main_performer(tracking, video, networks)
    ticks = start + np.arange(frame_count(duration, FPS)) / FPS
    tracks = [performer.to_track(tracking.frame_times, ticks)] if performer else []
    progress("Tracking", 1)

    source = Source(path, path.stat().st_size, start, duration, bool(framing.mirror))
    if source.mirrored:
        tracks = [track.mirrored(video.size[0]) for track in tracks]
    return _lifted(source, tracks, video.size, framing.fov, progress)


def reframe(take: Take, framing: Framing, progress: Progress) -> Take:
    """Trim, mirror or change the lens of a take, without its video. Times are the video's."""
    if framing == Framing():
        return take
    old, lens = take.source, take.camera.lens
    start = old.start if framing.start is None else framing.start
    end = min(framing.end or math.inf, old.start + old.duration)
    first = round((start - old.start) * FPS)
    if not 0 <= first < len(take.people[0].track) or end <= start:
        raise MocapError(f"The take holds only {old.start:g} s to {old.start + old.duration:g} s.")
    start = old.start + first / FPS
    mirrored = old.mirrored if framing.mirror is None else framing.mirror
    source = replace(old, start=start, duration=max(end - start, 1 / FPS), mirrored=mirrored)
    kept = np.minimum(
        first + np.arange(frame_count(source.duration, FPS)), len(take.people[0].track) - 1
    )
    tracks = [person.track[kept] for person in take.people]
    if mirrored != old.mirrored:
        tracks = [track.mirrored(lens.width) for track in tracks]
    fov = framing.fov or (lens.fov_degrees if take.lens_is_known else None)
    lifted = _lifted(source, tracks, (lens.width, lens.height), fov, progress)
    return replace(lifted, fps=take.fps, cleanup=take.cleanup)


def _lifted(
    source: Source,
    tracks: list[Track],
    size: tuple[int, int],
    fov: float | None,
    progress: Progress,
) -> Take:
    if not tracks or not tracks[0].seen.any():
        raise MocapError(f"No person was found in {source.path}.")
    progress("Lifting to 3D", 0)
    lens = Lens.from_fov(*size) if fov is None else Lens.from_fov(*size, fov)
    lifted = lift(tracks[0], lens, LiftingNetwork(), lens_is_known=fov is not None)
    progress("Lifting to 3D", 1)
    return Take(source, lifted.camera, fov is not None, (Person(tracks[0], lifted.motion),))
