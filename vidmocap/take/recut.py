"""Add and remove cuts by hand. Only the shots that change are lifted again."""

from dataclasses import replace

import numpy as np

from lifting.model.camera import CameraPath
from retarget.errors import MocapError
from retarget.math import quaternions as quat
from retarget.model.motion import Motion, spliced
from retarget.rigs.transfer import transfer_in_place
from vidmocap.pipeline import lifted_shot, resolve_if_stale
from vidmocap.system.progress import Progress
from vidmocap.take.model import Shot, Take


def with_cut(take: Take, frame: int, progress: Progress) -> Take:
    """A new shot begins at this frame of the tracks."""
    old = take.shot_at(frame)
    if not old.start < frame < old.stop:
        raise MocapError("A shot already begins there. Go to the first frame after the cut.")
    parts = []
    for start, stop in ((old.start, frame), (frame, old.stop)):
        rows = np.arange(start, stop) - old.start
        move = old.move.at_frames(rows).from_its_start() if old.move and len(rows) > 1 else None
        parts.append(Shot(start, old.camera.at_frames(rows), move))
    number = take.shots.index(old)
    return _replacing(take, slice(number, number + 1), parts, progress)


def without_cut(take: Take, frame: int, progress: Progress) -> Take:
    """The shot that begins at this frame becomes part of the one before."""
    number = take.shots.index(take.shot_at(frame))
    if not number or take.shots[number].start != frame:
        raise MocapError("There is no cut there.")
    first, second = take.shots[number - 1 : number + 1]
    # The placed cameras, since only those measure both shots' travel in one unit.
    path = _chained(first.camera.from_its_start(), second.camera.from_its_start())
    joined = Shot(first.start, path, path if first.move or second.move else None)
    return _replacing(take, slice(number - 1, number + 1), [joined], progress)


def _chained(first: CameraPath, second: CameraPath) -> CameraPath:
    """The second path, which starts from the origin, carries on from the end of the first."""
    end = first[len(first) - 1]
    second = second.through(end.intrinsics)
    return CameraPath(
        first.intrinsics,
        np.vstack([first.positions, end.position + quat.rotate(end.rotation, second.positions)]),
        np.vstack([first.rotations, quat.multiply(end.rotation, second.rotations)]),
        np.concatenate([first.zooms, first.zooms[-1] * second.zooms]),
    )


def _replacing(take: Take, old: slice, new: list[Shot], progress: Progress) -> Take:
    take, lifted = resolve_if_stale(take, progress), []
    tracks = [person.edited_track for person in take.people]
    for number, shot in enumerate(new):
        progress("Lifting to 3D", number / len(new))
        lifted.append(lifted_shot(shot, tracks, take.known_fov))
    progress("Lifting to 3D", 1)

    def motion_of(person: int, stored: Motion) -> Motion:
        parts = stored.shots()
        parts[old] = [
            transfer_in_place(motions[person], stored.skeleton)
            if person in motions
            else stored.at_frames(np.full(len(shot.camera), shot.start))
            for shot, motions in lifted
        ]
        return spliced(parts)

    shots = list(take.shots)
    shots[old] = [shot for shot, _ in lifted]
    people = (replace(p, motion=motion_of(n, p.motion)) for n, p in enumerate(take.people))
    return replace(take, shots=tuple(shots), people=tuple(people))
