"""From footage to a take."""

import logging
import math
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from importlib import import_module
from itertools import pairwise
from pathlib import Path

import numpy as np

from lifting.model.camera import Camera, CameraPath, Intrinsics
from lifting.model.keypoints import Track
from lifting.network.features import FPS
from retarget.errors import MocapError
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats
from vidmocap.camera.upright import needed_turn
from vidmocap.media.footage import open_footage, size_on_disk
from vidmocap.media.seeking import open_source
from vidmocap.media.video import Frame
from vidmocap.options import DEFAULT_FPS, CaptureOptions
from vidmocap.pipeline import lifted_take, lifting_network
from vidmocap.pose.body import PoseDetection
from vidmocap.pose.suite import Networks
from vidmocap.system.progress import Progress
from vidmocap.take.model import Shot, Source, Take, check_duration, frame_count
from vidmocap.tracking.reidentification import identify
from vidmocap.tracking.tracker import TrackedShot, Watch, track_people

_HOW = "give --rotate %d, or use the app's Edit menu."
_log = logging.getLogger(__name__)


def capture_video(
    path: Path,
    capture_options: CaptureOptions,
    progress: Progress,
    watch: Watch | None = None,
    *,
    everyone: bool = True,
    folder_fps: float = DEFAULT_FPS,
) -> Take:
    """`watch` sees the frames as they are tracked. Without `everyone`, bystanders are skipped."""
    source, shots, tracks = _tracked(path, capture_options, progress, watch, everyone, folder_fps)
    if capture_options.rotate is None and (turn := needed_turn(tracks, shots)).degrees:
        lies_on = "head" if turn.degrees == 180 else "side"
        if turn.is_proven:
            message = (
                "%s lies on its %s, and was turned %d degrees clockwise. To undo that, " + _HOW
            )
            _log.warning(message, path, lies_on, turn.degrees, 0)
            capture_options = replace(capture_options, rotate=turn.degrees)
            source, shots, tracks = _tracked(
                path, capture_options, progress, watch, everyone, folder_fps
            )
        else:
            message = "Nobody is upright in %s. If it lies on its %s, " + _HOW
            _log.warning(message, path, lies_on, turn.degrees)
    if source.mirrored:
        tracks = [track.mirrored(shots[0].camera.intrinsics.width) for track in tracks]
        shots = [replace(shot, move=shot.move.mirrored()) if shot.move else shot for shot in shots]
    return lifted_take(source, shots, tracks, capture_options.fov, progress)


def recaptured(take: Take, rotation: int, progress: Progress) -> Take:
    """The same part of the video, turned another way. Settings and characters stay; fixes go."""
    old = take.source
    open_source(old)
    capture_options = CaptureOptions(
        old.start, old.end, old.mirrored, rotation, take.known_fov, old.speed
    )
    new = capture_video(old.path, capture_options, progress, folder_fps=old.folder_fps)
    for number, (person, before) in enumerate(zip(new.people, take.people, strict=False)):
        new = new.with_person(number, replace(person, assignment=before.assignment))
    return replace(new, fps=take.fps, cleanup=take.cleanup, span=take.span)


def _tracked(
    path: Path,
    capture_options: CaptureOptions,
    progress: Progress,
    watch: Watch | None,
    everyone: bool,
    folder_fps: float,
) -> tuple[Source, list[Shot], list[Track]]:
    """The people and the camera's move, in the picture as it is before any mirroring."""
    rotation, speed = int(capture_options.rotate or 0), capture_options.speed or 1.0
    video = open_footage(path, folder_fps, rotation)
    start, end = capture_options.start or 0.0, capture_options.end or math.inf
    expected = max(min(end, video.stated_duration) - start, 1 / FPS)
    check_duration(expected / speed)
    progress("Tracking", done := 0.0)
    networks = Networks.load(capture_options)

    def on_frame(frame: Frame, detections: list[PoseDetection]) -> None:
        nonlocal done
        check_duration((frame.time - start) / speed)
        done = min(max((frame.time - start) / expected, done), 1)
        progress("Tracking", done)
        if watch:
            watch(frame, detections)

    def read(since: float, until: float) -> Iterable[Frame]:
        progress("Tracking", done)
        return video.frames(
            since, until, FPS / speed / (2 if capture_options.quality == "fast" else 1)
        )

    with ThreadPoolExecutor(1) as helper:
        # Tracking leaves gaps in which to load what comes after it.
        helper.submit(lifting_network)
        helper.submit(import_module, "scipy.spatial.transform")
        tracked = track_people(read(start, end), networks, everyone, on_frame)
    duration = (min(end, video.decoded_until) - start) / speed
    if duration <= 0 or not tracked:
        raise MocapError(f"{path} ends before the start, {start:g} s.")
    check_duration(duration)
    tracklets = identify(tracked, read, networks, everyone)
    progress("Tracking", 1)

    source = Source(
        path,
        size_on_disk(path),
        start,
        duration,
        bool(capture_options.mirror),
        speed,
        folder_fps,
        rotation,
    )
    ticks = start + np.arange(frame_count(duration, FPS)) * speed / FPS
    # A frame's time may be rounded to a millisecond.
    cuts = np.searchsorted(ticks + 2e-3, [shot.frame_times[0] for shot in tracked[1:]]).tolist()
    parts = [
        (s, a, ticks[a:b])
        for s, (a, b) in zip(tracked, pairwise([0, *cuts, len(ticks)]), strict=True)
        if b > a
    ]
    tracks = [
        Track.joined([t.to_track(np.array(s.frame_times), at) for s, _, at in parts])
        for t in tracklets
    ]
    tracks = [track for track in tracks if track.seen.any()]
    if not tracks:
        raise MocapError(f"No person was found in {path}.")

    intrinsics = Intrinsics.from_fov(*video.size, capture_options.fov)
    shots = []
    for number, (shot, first, at) in enumerate(parts):
        progress("Finding the camera", number / len(parts))
        move = _move(shot, intrinsics, capture_options.fov is not None, at, progress)
        unplaced = CameraPath.still(Camera(intrinsics, np.zeros(3), quat.IDENTITY), len(at))
        shots.append(Shot(first, unplaced, move))
    progress("Finding the camera", 1)
    return source, shots, tracks


def _move(
    shot: TrackedShot,
    intrinsics: Intrinsics,
    intrinsics_are_known: bool,
    ticks: Floats,
    progress: Progress,
) -> CameraPath | None:
    if shot.flow.moved_at == -math.inf or len(ticks) < 2:
        return None
    # Its solver is slow to load, and most reference footage does without it.
    from vidmocap.camera.camera_move import solve_move

    return solve_move(shot.flow, intrinsics, intrinsics_are_known, ticks, progress)
