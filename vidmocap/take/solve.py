"""Lift a take's tracks into one world for each shot: at first, and again after a change.

The lifter and the solver load when first needed, since most takes that are opened need neither.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

import numpy as np

from lifting.model.camera import Intrinsics
from lifting.model.track import Track
from retarget.model.motion import Motion, spliced
from retarget.rigs.transfer import transfer_in_place
from vidmocap.system.notices import warn
from vidmocap.system.progress import Progress
from vidmocap.take.edits.registry import track_edits
from vidmocap.take.model import Person, Shot, Source, Take, View
from vidmocap.take.scaling import at_height, scaled_shot, stature

if TYPE_CHECKING:
    from lifting.network.inference import LiftingNetwork
    from vidmocap.take.observations import Observations


@cache
def lifting_network() -> "LiftingNetwork":
    """The shipped network, loaded once. Any thread may use it."""
    from lifting.network.inference import LiftingNetwork

    return LiftingNetwork()


def import_solver() -> None:
    """Import now what `solve` would when it needs it."""
    for name in ("lifting.solver.lift", "scipy.linalg"):
        import_module(name)


@dataclass(frozen=True, eq=False)
class SolvedShot:
    """A shot with its cameras placed, in a world whose lead has the standard stature."""

    shot: Shot
    motions: dict[int, Motion]
    """Of those who are in it, by their indices."""
    slowdown: float = 1.0
    """How many times slower than life its jumps show it to be."""


def solve(observed: "Observations", fov: float | None, progress: Progress) -> Take:
    """A new take. `fov` is in degrees across the longer side; None estimates it."""
    tracks, source = [(track,) for track in observed.tracks], observed.source
    solved = _solved_shots(source, observed.shots, tracks, [1.0] * len(tracks), fov, {}, progress)
    if (times := round(max(each.slowdown for each in solved))) > 1:
        warn(
            f"The jumps in {source.path} fall as if it were slowed about {times} times. "
            f"For real time, give --speed {times * source.speed:g}."
        )
    people = (Person(own, _throughout(solved, index)) for index, own in enumerate(tracks))
    return Take((source,), tuple(each.shot for each in solved), fov, tuple(people))


def solve_again(take: Take, fov: float | None, progress: Progress) -> Take:
    """The whole take, from its edited tracks. Anyone who is never in view is dropped."""
    return _solved_take(take.without_absent_people(), fov, {}, progress)


def solve_regrouped(take: Take, before: Take, progress: Progress) -> Take:
    """As `solve_again`, for a take that differs from `before` only in who is who.

    A shot stays as it was if it has the same lead, and `before` had solved everyone who is in it.
    """
    take = take.without_absent_people()
    factor = 1 / stature(before.people[0]) if before.height_m else 1.0
    motions, kept = [person.motion.shots() for person in before.people], {}
    for number, shot in enumerate(take.shots):
        known = [n for n in before.people_by_shot[number] if not before.people[n].is_stale]
        sources = {
            new: old
            for new in take.people_by_shot[number]
            for old in known
            if _has_same_keypoints(take.people[new], before.people[old], shot.frames)
        }
        leads = list(sources.values())[:1], before.people_by_shot[number][:1]
        if list(sources) == take.people_by_shot[number] and leads[0] == leads[1]:
            own = {new: motions[old][number].scaled(factor) for new, old in sources.items()}
            kept[shot] = SolvedShot(scaled_shot(shot, factor), own)
    return _solved_take(take, take.known_fov, kept, progress)


def _has_same_keypoints(one: Person, other: Person, frames: slice) -> bool:
    return all(
        np.array_equal(ours[frames], theirs[frames])
        for a, b in zip(one.edited_tracks, other.edited_tracks, strict=True)
        for ours, theirs in zip(a.per_keypoint, b.per_keypoint, strict=True)
    )


def _solved_take(
    take: Take, fov: float | None, kept: Mapping[Shot, SolvedShot], progress: Progress
) -> Take:
    tracks, statures = [p.edited_tracks for p in take.people], list(map(stature, take.people))
    solved = _solved_shots(take.source, take.shots, tracks, statures, fov, kept, progress)
    people = tuple(
        replace(person, motion=_throughout(solved, index), lifted_with=track_edits(person.edits))
        for index, person in enumerate(take.people)
    )
    shots = tuple(each.shot for each in solved)
    return at_height(replace(take, shots=shots, known_fov=fov, people=people))


def resolve_if_stale(take: Take, progress: Progress) -> Take:
    """The take, with every edit to its keypoints shown. Motion outside those stays as it is."""
    for index, person in enumerate(take.people):
        if person.is_stale:
            from vidmocap.take.refit import refitted

            person = refitted(person, take.shots, lifting_network(), progress)
            take = take.with_person(index, person)
    return take


def solved_shot(
    source: Source,
    shot: Shot,
    people: Sequence[Sequence[Track]],
    statures: Sequence[float],
    fov: float | None,
) -> SolvedShot:
    """Each person has a track for each view, and a size in the world that the cameras are in."""
    from lifting.solver.lift import lift
    from vidmocap.take.other_views import other_views

    if not (present := shot.people_present(people)):
        return SolvedShot(shot, {})
    rows, own = np.arange(shot.start, shot.stop), [people[person] for person in present]
    others, old = other_views(shot, rows, own, statures[present[0]]), shot.camera.intrinsics
    # Further cameras were placed for the lens that the first has now.
    keeps_lens = others and fov is None
    lifted = lift(
        [tracks[0][shot.frames] for tracks in own],
        old if keeps_lens else Intrinsics.from_fov(old.width, old.height, fov or source.stated_fov),
        lifting_network(),
        intrinsics_are_known=fov is not None,
        move=shot.move,
        others=list(others.values()),
    )
    views = [replace(view, reprojection_px=None) for view in shot.views]
    placed = zip((0, *others), (lifted.camera, *lifted.other_cameras), strict=True)
    for (view, camera), error_px in zip(placed, lifted.reprojection_px, strict=True):
        views[view] = View(camera, views[view].move, error_px)
    motions = dict(zip(present, lifted.motions, strict=True))
    return SolvedShot(replace(shot, views=tuple(views)), motions, lifted.slowdown)


def _solved_shots(
    source: Source,
    shots: Sequence[Shot],
    people: Sequence[Sequence[Track]],
    statures: Sequence[float],
    fov: float | None,
    kept: Mapping[Shot, SolvedShot],
    progress: Progress,
) -> list[SolvedShot]:
    solved = []
    for shot in shots:
        progress("Lifting to 3D", shot.start / shots[-1].stop)
        solved.append(kept.get(shot) or solved_shot(source, shot, people, statures, fov))
    progress("Lifting to 3D", 1)
    return solved


def _throughout(solved: Sequence[SolvedShot], person: int) -> Motion:
    """One person's shots on one skeleton, with a pose held through those that they are not in."""
    appearances = {n: s.motions[person] for n, s in enumerate(solved) if person in s.motions}
    shots = [each.shot for each in solved]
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
