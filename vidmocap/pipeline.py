"""Lift a take's tracks, and lift them again when they, the lens or the timing change."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

import numpy as np

from lifting.model.camera import Intrinsics
from lifting.model.keypoints import Track
from lifting.network.features import FPS
from lifting.network.inference import LiftingNetwork
from lifting.solver.lift import lift
from retarget.errors import MocapError
from retarget.math import quaternions as quat
from retarget.math.arrays import Y, Z
from retarget.model.motion import Motion, spliced, within_shots
from retarget.rigs.transfer import transfer_in_place
from vidmocap.options import CaptureOptions
from vidmocap.system.progress import Progress
from vidmocap.take.edits.registry import retimed, track_edits
from vidmocap.take.model import Person, Shot, Source, Take, check_duration, frame_count
from vidmocap.take.refit import refitted

lifting_network = cache(LiftingNetwork)


def lifted_take(
    source: Source,
    shots: Sequence[Shot],
    tracks: list[Track],
    fov: float | None,
    progress: Progress,
) -> Take:
    placed, motions = _lift(shots, tracks, fov, progress)
    return Take(source, placed, fov, tuple(map(Person, tracks, motions)))


def resolve_if_stale(take: Take, progress: Progress) -> Take:
    """The take, with every edit to its keypoints shown. Motion outside those stays as it is."""
    for index, person in enumerate(take.people):
        if track_edits(person.edits) != person.lifted_with:
            person = refitted(person, take.shots, lifting_network(), progress)
            take = take.with_person(index, person)
    return take


def solve_again(take: Take, fov: float | None, progress: Progress) -> Take:
    """Lift the edited tracks with this field of view, or with an estimated one."""
    present = _present(take)
    shots, motions = _lift(take.shots, [person.edited_track for person in present], fov, progress)
    people = tuple(
        replace(person, motion=motion, lifted_with=track_edits(person.edits))
        for person, motion in zip(present, motions, strict=True)
    )
    return replace(take, shots=shots, known_fov=fov, people=people)


def reframed(take: Take, capture_options: CaptureOptions, progress: Progress) -> Take:
    """Trim, mirror, retime or change the lens, without the video. Times are the video's."""
    if capture_options.style != "auto" and any(
        p.track.style != capture_options.style for p in take.people
    ):
        raise MocapError("Another style needs the video: convert that, and not the take.")
    if capture_options.rotate not in (None, take.source.rotation):
        raise MocapError("Another rotation needs the video: convert that, and not the take.")
    take = resolve_if_stale(take, progress)
    if capture_options.changed().keys() <= {"rotate", "style", "quality", "device"}:
        return take
    old, width = take.source, take.intrinsics.width
    start = old.start if capture_options.start is None else capture_options.start
    end, speed = min(capture_options.end or math.inf, old.end), capture_options.speed or old.speed
    first = round((start - old.start) / old.speed * FPS)
    if not 0 <= first < take.frames or end <= start:
        raise MocapError(f"The take holds only {old.start:g} s to {old.end:g} s.")
    start, stride = old.video_time(first / FPS), speed / old.speed
    mirrored = old.mirrored if capture_options.mirror is None else capture_options.mirror
    source = replace(
        old,
        start=start,
        duration=max((end - start) / speed, 1 / FPS),
        mirrored=mirrored,
        speed=speed,
    )
    if source.duration > old.duration:
        check_duration(source.duration)
    rows = np.minimum(
        first + np.arange(frame_count(source.duration, FPS)) * stride, take.frames - 1
    )
    rows, cuts = within_shots(rows, [shot.start for shot in take.shots[1:]])
    flips = mirrored != old.mirrored

    shots = []
    for begins, own_rows in zip((0, *cuts), np.split(rows, cuts), strict=True):
        shot = take.shot_at(own_rows[0])
        move = shot.move.at_frames(own_rows - shot.start).from_its_start() if shot.move else None
        shots.append(
            Shot(
                begins,
                shot.camera.at_frames(own_rows - shot.start),
                move.mirrored() if move and flips else move,
            )
        )
    people = []
    for person in take.people:
        track, edits = person.track.resampled(rows), retimed(person.edits, first, stride, len(rows))
        if capture_options.body_only:
            track = replace(track, hands=track.hands * 0, face=track.face * 0)
        if flips:
            track, edits = track.mirrored(width), tuple(edit.mirrored(width) for edit in edits)
        people.append(
            replace(person, track=track, motion=person.motion.at_frames(rows), edits=edits)
        )
    is_whole = capture_options.start is None and capture_options.end is None
    span = (take.span[0] / stride, take.span[1] / stride) if take.span and is_whole else None
    take = replace(take, source=source, shots=tuple(shots), people=tuple(people), span=span)
    fov = capture_options.fov or take.known_fov
    if flips or stride != 1 or capture_options.body_only or fov != take.known_fov:
        return solve_again(take, fov, progress)
    return _from_origin(take)


def _from_origin(take: Take) -> Take:
    """A trimmed take, with its camera looking along -Z and its lead above the origin again."""
    take = replace(take, people=tuple(_present(take)))
    shot, lead = take.shots[0], take.people[next(iter(take.people_by_shot[0]), 0)]
    back = quat.rotate(shot.camera.rotations[0], Z)
    turn, origin = quat.about(Y, -np.arctan2(back[0], back[2])), lead.motion.root[0] * [1, 0, 1]
    camera = replace(
        shot.camera,
        positions=quat.rotate(turn, shot.camera.positions - origin),
        rotations=quat.multiply(turn, shot.camera.rotations),
    )
    people = []
    for person in take.people:
        root, rotations = person.motion.root.copy(), person.motion.rotations.copy()
        root[shot.frames] = quat.rotate(turn, root[shot.frames] - origin)
        rotations[shot.frames, 0] = quat.multiply(turn, rotations[shot.frames, 0])
        motion = replace(person.motion, root=root, rotations=rotations)
        people.append(replace(person, motion=motion, lifted_with=track_edits(person.edits)))
    shots = (replace(shot, camera=camera), *take.shots[1:])
    return replace(take, shots=shots, people=tuple(people))


def _present(take: Take) -> list[Person]:
    if not (present := [person for person in take.people if person.track.seen.any()]):
        raise MocapError(f"No person was found in that part of {take.source.path}.")
    return present


def lifted_shot(
    shot: Shot, tracks: list[Track], fov: float | None
) -> tuple[Shot, dict[int, Motion]]:
    """The shot with its camera placed, and the motion of those in it, by their tracks' indices."""
    if not (present := shot.people_present(tracks)):
        return shot, {}
    intrinsics = Intrinsics.from_fov(
        shot.camera.intrinsics.width, shot.camera.intrinsics.height, fov
    )
    own = [tracks[person][shot.frames] for person in present]
    lifted = lift(
        own, intrinsics, lifting_network(), intrinsics_are_known=fov is not None, move=shot.move
    )
    return replace(shot, camera=lifted.camera), dict(zip(present, lifted.motions, strict=True))


def _lift(
    shots: Sequence[Shot], tracks: list[Track], fov: float | None, progress: Progress
) -> tuple[tuple[Shot, ...], list[Motion]]:
    placed, appearances = [], [dict[int, Motion]() for _ in tracks]
    for number, shot in enumerate(shots):
        progress("Lifting to 3D", shot.start / shots[-1].stop)
        shot, motions = lifted_shot(shot, tracks, fov)
        for person, motion in motions.items():
            appearances[person][number] = motion
        placed.append(shot)
    progress("Lifting to 3D", 1)
    return tuple(placed), [_throughout(motions, shots) for motions in appearances]


def _throughout(appearances: dict[int, Motion], shots: Sequence[Shot]) -> Motion:
    """One person's shots on one skeleton, with a pose held through those that they are not in."""
    skeleton = max(appearances.values(), key=len).skeleton
    own = {
        n: m if m.skeleton is skeleton else transfer_in_place(m, skeleton)
        for n, m in appearances.items()
    }
    held, parts = own[min(own)].at_frames(np.zeros(1)), []
    for number, shot in enumerate(shots):
        parts.append(own[number] if number in own else held.at_frames(np.zeros(len(shot.camera))))
        held = parts[-1].at_frames(np.array([len(parts[-1])]))
    return spliced(parts)
