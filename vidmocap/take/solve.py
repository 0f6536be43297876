"""Lift a take's tracks into one world for each shot: at first, and again after a change."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from importlib import import_module

import numpy as np

from lifting.model.camera import Intrinsics
from lifting.model.track import Track
from lifting.network.inference import LiftingNetwork
from lifting.solver.lift import lift
from retarget.model.motion import Motion, spliced
from retarget.rigs.transfer import transfer_in_place
from vidmocap.system.progress import Progress
from vidmocap.take.edits.registry import track_edits
from vidmocap.take.model import Person, Shot, Take
from vidmocap.take.observations import Observations
from vidmocap.take.refit import refitted

lifting_network = cache(LiftingNetwork)
"""The shipped network, loaded once. Any thread may use it."""


@contextmanager
def loading_ahead() -> Iterator[None]:
    """Load what `solve` needs on another thread. Tracking leaves gaps for that."""
    with ThreadPoolExecutor(1) as helper:
        helper.submit(lifting_network)
        helper.submit(import_module, "scipy.spatial.transform")
        yield


def solve(observed: Observations, fov: float | None, progress: Progress) -> Take:
    """A new take. `fov` is in degrees across the longer side; None estimates it."""
    shots, motions = _solved_shots(observed.shots, observed.tracks, fov, progress)
    people = (Person((t,), motion) for t, motion in zip(observed.tracks, motions, strict=True))
    return Take((observed.source,), shots, fov, tuple(people))


def solve_again(take: Take, fov: float | None, progress: Progress) -> Take:
    """The whole take, from its edited tracks. Anyone who is never in view is dropped."""
    take = take.without_absent_people()
    tracks = [person.edited_track for person in take.people]
    shots, motions = _solved_shots(take.shots, tracks, fov, progress)
    people = tuple(
        replace(person, motion=motion, lifted_with=track_edits(person.edits))
        for person, motion in zip(take.people, motions, strict=True)
    )
    return replace(take, shots=shots, known_fov=fov, people=people)


def resolve_if_stale(take: Take, progress: Progress) -> Take:
    """The take, with every edit to its keypoints shown. Motion outside those stays as it is."""
    for index, person in enumerate(take.people):
        if person.is_stale:
            person = refitted(person, take.shots, lifting_network(), progress)
            take = take.with_person(index, person)
    return take


def solved_shot(
    shot: Shot, tracks: Sequence[Track], fov: float | None
) -> tuple[Shot, dict[int, Motion]]:
    """The shot with its camera placed, and the motion of those in it, by their tracks' indices."""
    if not (present := shot.people_present(tracks)):
        return shot, {}
    old = shot.camera.intrinsics
    lifted = lift(
        [tracks[person][shot.frames] for person in present],
        Intrinsics.from_fov(old.width, old.height, fov),
        lifting_network(),
        intrinsics_are_known=fov is not None,
        move=shot.move,
    )
    return shot.with_camera(lifted.camera), dict(zip(present, lifted.motions, strict=True))


def _solved_shots(
    shots: Sequence[Shot], tracks: Sequence[Track], fov: float | None, progress: Progress
) -> tuple[tuple[Shot, ...], list[Motion]]:
    placed, appearances = [], [dict[int, Motion]() for _ in tracks]
    for number, shot in enumerate(shots):
        progress("Lifting to 3D", shot.start / shots[-1].stop)
        shot, motions = solved_shot(shot, tracks, fov)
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
        parts.append(own[number] if number in own else held.at_frames(np.zeros(len(shot))))
        held = parts[-1].at_frames(np.array([len(parts[-1])]))
    return spliced(parts)
