"""Add and remove cuts by hand. Only the shots that change are lifted again."""

from dataclasses import replace

import numpy as np

from lifting.model.camera import CameraPath
from retarget.errors import MocapError
from retarget.math import quaternions as quat
from retarget.model.motion import Motion, spliced
from retarget.rigs.transfer import transfer_in_place
from vidmocap.system.progress import Progress
from vidmocap.take.model import Shot, Take, View
from vidmocap.take.scaling import scaled_shot, stature
from vidmocap.take.solve import resolve_if_stale, solved_shot


def with_cut(take: Take, frame: int, progress: Progress) -> Take:
    """A new shot begins at this frame of the tracks."""
    old = take.shot_at(frame)
    if not old.start < frame < old.stop:
        raise MocapError("A shot already begins there. Go to the first frame after the cut.")
    parts = []
    for start, stop in ((old.start, frame), (frame, old.stop)):
        rows = np.arange(start, stop) - old.start
        views = (view.at_frames(rows) for view in old.views)
        parts.append(Shot(start, tuple(v if len(rows) > 1 else View(v.camera) for v in views)))
    number = take.shots.index(old)
    return _replacing(take, slice(number, number + 1), parts, progress)


def without_cut(take: Take, frame: int, progress: Progress) -> Take:
    """The shot that begins at this frame becomes part of the one before."""
    number = take.shots.index(take.shot_at(frame))
    if not number or take.shots[number].start != frame:
        raise MocapError("There is no cut there.")
    first, second = take.shots[number - 1 : number + 1]
    joined = Shot(first.start, (_joined(first, second), *_further_views(take, first, second)))
    return _replacing(take, slice(number - 1, number + 1), [joined], progress)


def _joined(first: Shot, second: Shot) -> View:
    """The first view through both shots, in the frame of its camera at the start."""
    # The placed cameras, since only those measure both shots' travel in one unit.
    path = _chained(first.camera.relative_to_start(), second.camera.relative_to_start())
    return View(path, path if first.move or second.move else None)


def _further_views(take: Take, first: Shot, second: Shot) -> list[View]:
    """In the same frame. A still one keeps its place from the shot in which it sees more."""
    end, views = first.camera.relative_to_start()[len(first) - 1], []
    pairs = zip(first.further_cameras(), second.further_cameras(), strict=True)
    for view, (early, late) in enumerate(pairs, 1):
        seen = np.sum([person.tracks[view].seen for person in take.people], axis=0)
        is_early = seen[first.frames].sum() >= seen[second.frames].sum()
        path = CameraPath(
            (early if is_early else late).intrinsics,
            np.vstack([early.positions, end.position + quat.rotate(end.rotation, late.positions)]),
            np.vstack([early.rotations, quat.multiply(end.rotation, late.rotations)]),
            np.concatenate([early.zooms, late.zooms]),
        )
        if first.views[view].move or second.views[view].move:
            views.append(View(path, path.relative_to_start()))
        else:
            views.append(View(CameraPath.still(path[0 if is_early else -1], len(path))))
    return views


def _chained(first: CameraPath, second: CameraPath) -> CameraPath:
    """The second path, which starts from the origin, carries on from the end of the first."""
    end = first[len(first) - 1]
    second = second.with_intrinsics(end.intrinsics)
    return CameraPath(
        first.intrinsics,
        np.vstack([first.positions, end.position + quat.rotate(end.rotation, second.positions)]),
        np.vstack([first.rotations, quat.multiply(end.rotation, second.rotations)]),
        np.concatenate([first.zooms, first.zooms[-1] * second.zooms]),
    )


def _replacing(take: Take, old: slice, new: list[Shot], progress: Progress) -> Take:
    take, lifted = resolve_if_stale(take, progress), []
    tracks, statures = [p.edited_tracks for p in take.people], list(map(stature, take.people))
    factor = statures[0] if take.height_m else 1.0
    for number, shot in enumerate(new):
        progress("Lifting to 3D", number / len(new))
        solved = solved_shot(take.source, shot, tracks, statures, take.known_fov)
        motions = {person: motion.scaled(factor) for person, motion in solved.motions.items()}
        lifted.append((scaled_shot(solved.shot, factor), motions))
    progress("Lifting to 3D", 1)

    def motion_of(person: int, stored: Motion) -> Motion:
        parts = stored.shots()
        parts[old] = [
            transfer_in_place(motions[person], stored.skeleton)
            if person in motions
            else stored.at_frames(np.full(len(shot), shot.start))
            for shot, motions in lifted
        ]
        return spliced(parts)

    shots = list(take.shots)
    shots[old] = [shot for shot, _ in lifted]
    people = (replace(p, motion=motion_of(n, p.motion)) for n, p in enumerate(take.people))
    return replace(take, shots=tuple(shots), people=tuple(people))
