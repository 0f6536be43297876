"""Apply capture options to a take that already exists, without its video."""

import math
from dataclasses import replace

import numpy as np

from lifting.model.camera import yaw_to_minus_z
from lifting.model.track import FPS
from retarget.errors import MocapError
from retarget.math import quaternions as quat
from retarget.model.motion import within_shots
from vidmocap.options import CaptureOptions, check_duration, frame_count
from vidmocap.system.progress import Progress
from vidmocap.take.edits.registry import retimed, track_edits
from vidmocap.take.model import Person, Shot, Take
from vidmocap.take.scaling import at_height
from vidmocap.take.solve import resolve_if_stale, solve_again


def reframed(take: Take, options: CaptureOptions, progress: Progress) -> Take:
    """Trim, retime, mirror, or change the field of view or the height. Times are the video's.

    A trim or a height keeps the stored motion; the rest solve it again. Raises MocapError for
    times outside the take, and for an option that needs the video.
    """
    if options.style != "auto" and any(p.track.style != options.style for p in take.people):
        raise MocapError("Another style needs the video: convert that, and not the take.")
    if options.rotate not in (None, take.source.rotation):
        raise MocapError("Another rotation needs the video: convert that, and not the take.")
    if options.crop not in (None, take.source.crop.text):
        raise MocapError("Another crop needs the video: convert that, and not the take.")
    old = resolve_if_stale(take, progress)
    if options.height not in (None, old.height_m):
        old = at_height(replace(old, height_m=options.height))
    if options.changed().keys() <= {"rotate", "crop", "style", "quality", "device", "height"}:
        return old
    take, fov = _retimed(old, options), options.fov or old.known_fov
    if flips := options.mirror not in (None, old.source.mirrored):
        take = _mirrored(take)
    if options.body_only:
        take = replace(take, people=tuple(map(_without_hands_and_face, take.people)))
    is_changed = flips or fov != old.known_fov or take.source.speed != old.source.speed
    if is_changed or options.body_only or options.solve_again:
        return solve_again(take, fov, progress)
    return _from_origin(take.without_absent_people())


def _retimed(take: Take, options: CaptureOptions) -> Take:
    """The frames from `options.start` to `options.end`, played at `options.speed`."""
    old = take.source
    start = old.start if options.start is None else options.start
    end, speed = min(options.end or math.inf, old.end), options.speed or old.speed
    first = round((start - old.start) / old.speed * FPS)
    if not 0 <= first < take.frames or end <= start:
        raise MocapError(f"The take holds only {old.start:g} s to {old.end:g} s.")
    duration = max((end - old.video_time(first / FPS)) / speed, 1 / FPS)
    if duration > old.duration:
        check_duration(duration)
    stride = speed / old.speed
    sources = tuple(
        replace(
            s,
            start=s.video_time(first / FPS),
            duration=duration,
            speed=speed * (s.speed / old.speed),
        )
        for s in take.sources
    )
    rows = np.minimum(first + np.arange(frame_count(duration, FPS)) * stride, take.frames - 1)
    rows, cuts = within_shots(rows, [shot.start for shot in take.shots[1:]])
    shots = []
    for begins, own_rows in zip((0, *cuts), np.split(rows, cuts), strict=True):
        shot = take.shot_at(own_rows[0])
        shots.append(Shot(begins, tuple(v.at_frames(own_rows - shot.start) for v in shot.views)))
    people = tuple(
        replace(
            person,
            tracks=tuple(track.resampled(rows) for track in person.tracks),
            motion=person.motion.at_frames(rows),
            edits=retimed(person.edits, first, stride, len(rows)),
        )
        for person in take.people
    )
    is_whole = options.start is None and options.end is None
    span = (take.span[0] / stride, take.span[1] / stride) if take.span and is_whole else None
    return replace(take, sources=sources, shots=tuple(shots), people=people, span=span)


def _mirrored(take: Take) -> Take:
    """Its tracks, edits and camera moves, flipped left to right. The motion is not."""
    widths = [view.camera.intrinsics.width for view in take.shots[0].views]
    people = tuple(
        replace(
            person,
            tracks=tuple(t.mirrored(width) for t, width in zip(person.tracks, widths, strict=True)),
            edits=tuple(edit.mirrored(widths[edit.view]) for edit in person.edits),
        )
        for person in take.people
    )
    sources = tuple(replace(source, mirrored=not source.mirrored) for source in take.sources)
    return replace(
        take, sources=sources, shots=tuple(map(Shot.mirrored, take.shots)), people=people
    )


def _without_hands_and_face(person: Person) -> Person:
    return replace(person, tracks=tuple(track.without_hands_and_face() for track in person.tracks))


def _from_origin(take: Take) -> Take:
    """A trimmed take, with its camera looking along -Z and its lead above the origin again."""
    shot, lead = take.shots[0], take.people[next(iter(take.people_by_shot[0]), 0)]
    yaw, origin = yaw_to_minus_z(shot.camera.rotations[0]), lead.motion.root[0] * [1, 0, 1]
    views = []
    for view in shot.views:
        positions = quat.rotate(yaw, view.camera.positions - origin)
        rotations = quat.multiply(yaw, view.camera.rotations)
        camera = replace(view.camera, positions=positions, rotations=rotations)
        views.append(replace(view, camera=camera))
    people = []
    for person in take.people:
        root, rotations = person.motion.root.copy(), person.motion.rotations.copy()
        root[shot.frames] = quat.rotate(yaw, root[shot.frames] - origin)
        rotations[shot.frames, 0] = quat.multiply(yaw, rotations[shot.frames, 0])
        motion = replace(person.motion, root=root, rotations=rotations)
        edits = tuple(edit.turned(yaw, shot.stop) for edit in person.edits)
        people.append(replace(person, motion=motion, edits=edits, lifted_with=track_edits(edits)))
    return replace(take, shots=(Shot(0, tuple(views)), *take.shots[1:]), people=tuple(people))
