"""From a video, or an earlier take, to a take."""

import math
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np

from lifting.camera import Lens
from lifting.features import FPS
from lifting.keypoints import Track
from lifting.lift import Lifted, lift
from lifting.network import LiftingNetwork
from retarget.errors import MocapError
from vidmocap.detection.body import BodyNetwork, Sighting
from vidmocap.detection.people import PersonDetector
from vidmocap.edits import mirror_edit, track_edits, trimmed
from vidmocap.framing import Framing
from vidmocap.progress import Progress
from vidmocap.take import Person, Source, Take, frame_count
from vidmocap.tracking.follower import FRAMES_IN_FLIGHT, Networks
from vidmocap.tracking.performer import main_performer
from vidmocap.tracking.tracker import Watch, track_people
from vidmocap.video import Frame, Video


def capture_video(
    path: Path, framing: Framing, progress: Progress, watch: Watch | None = None
) -> Take:
    """`watch` is shown the frames, with their keypoints, as they are tracked."""
    video = Video(path)
    start, end = framing.start or 0.0, framing.end or math.inf
    expected = max(min(end, video.stated_duration) - start, 1 / FPS)
    progress("Tracking", done := 0.0)
    with ThreadPoolExecutor(1) as helper:
        body = helper.submit(BodyNetwork, FRAMES_IN_FLIGHT)
        networks = Networks(detector=PersonDetector(), body=body.result())

    def on_frame(frame: Frame, sightings: list[Sighting]) -> None:
        nonlocal done
        done = min(max((frame.time - start) / expected, done), 1)
        progress("Tracking", done)
        if watch:
            watch(frame, sightings)

    tracking = track_people(video, start, end, networks, on_frame)
    duration = min(end, video.decoded_until) - start
    if duration <= 0 or not len(tracking.frame_times):
        raise MocapError(f"{path} ends before the start, {start:g} s.")
    performer = main_performer(tracking, video, networks)
    ticks = start + np.arange(frame_count(duration, FPS)) / FPS
    track = performer.to_track(tracking.frame_times, ticks) if performer else None
    progress("Tracking", 1)

    if not track or not track.seen.any():
        raise MocapError(f"No person was found in {path}.")
    source = Source(path, path.stat().st_size, start, duration, bool(framing.mirror))
    track = track.mirrored(video.size[0]) if source.mirrored else track
    lifted = _lift(track, video.size, framing.fov, progress)
    return Take(source, lifted.camera, framing.fov is not None, (Person(track, lifted.motion),))


def reframe(take: Take, framing: Framing, progress: Progress) -> Take:
    """Trim, mirror or change the lens of a take, without its video. Times are the video's."""
    if framing == Framing():
        return settled(take, progress)
    old, lens = take.source, take.camera.lens
    start = old.start if framing.start is None else framing.start
    end = min(framing.end or math.inf, old.start + old.duration)
    first = round((start - old.start) * FPS)
    if not 0 <= first < len(take.people[0].track) or end <= start:
        raise MocapError(f"The take holds only {old.start:g} s to {old.start + old.duration:g} s.")
    start = old.start + first / FPS
    mirrored = old.mirrored if framing.mirror is None else framing.mirror
    source = replace(old, start=start, duration=max(end - start, 1 / FPS), mirrored=mirrored)
    person, frames = take.people[0], frame_count(source.duration, FPS)
    track = person.track[np.minimum(first + np.arange(frames), len(person.track) - 1)]
    if not track.seen.any():
        raise MocapError(f"No person was found in that part of {source.path}.")
    edits = trimmed(person.edits, first, frames)
    if mirrored != old.mirrored:
        track, edits = track.mirrored(lens.width), tuple(mirror_edit(e, lens.width) for e in edits)
    is_whole = framing.start is None and framing.end is None
    person = replace(person, track=track, edits=edits)
    take = replace(take, source=source, people=(person,), span=take.span if is_whole else None)
    return relifted(take, framing.fov or take.known_fov, progress)


def settled(take: Take, progress: Progress) -> Take:
    """The take, lifted again if its keypoints have been edited since it last was."""
    person = take.people[0]
    if track_edits(person.edits) == person.lifted_with:
        return take
    return relifted(take, take.known_fov, progress)


def relifted(take: Take, fov: float | None, progress: Progress) -> Take:
    """Lift the edited track with this field of view, or with an estimated one."""
    person, lens = take.people[0], take.camera.lens
    lifted = _lift(person.edited_track, (lens.width, lens.height), fov, progress)
    person = replace(person, motion=lifted.motion, lifted_with=track_edits(person.edits))
    return replace(take, camera=lifted.camera, lens_is_known=fov is not None, people=(person,))


_lifting_network = cache(LiftingNetwork)


def _lift(track: Track, size: tuple[int, int], fov: float | None, progress: Progress) -> Lifted:
    progress("Lifting to 3D", 0)
    lens = Lens.from_fov(*size) if fov is None else Lens.from_fov(*size, fov)
    lifted = lift(track, lens, _lifting_network(), lens_is_known=fov is not None)
    progress("Lifting to 3D", 1)
    return lifted
