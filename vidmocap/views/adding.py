"""Add views to a take, take one out, or correct its offset. Each returns a solved take."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import zip_longest
from pathlib import Path
from typing import TypeVar

import numpy as np

from lifting.model.camera import Camera, CameraPath
from lifting.model.track import FPS
from retarget.errors import MocapError
from retarget.math import quaternions as quat
from vidmocap.options import CaptureOptions
from vidmocap.system.notices import warn
from vidmocap.system.progress import Progress
from vidmocap.take.edits.edit import Edits
from vidmocap.take.edits.registry import retimed
from vidmocap.take.model import Shot, Take, View
from vidmocap.take.observations import Observations
from vidmocap.take.solve import solve_again
from vidmocap.tracking.tracker import FrameCallback
from vidmocap.views.clock import Clock
from vidmocap.views.footage import (
    ViewFootage,
    check_views,
    heard_clocks,
    observe_view,
    part_during,
    sound_of,
)
from vidmocap.views.matching import NOBODY
from vidmocap.views.placing import Newcomer, objection, reference_readings
from vidmocap.views.registration import Reading, Registration, refined
from vidmocap.views.tuning import REGISTRATION_TUNING as TUNING

_Item = TypeVar("_Item")
_STAGE = "Matching the views"


def with_views(
    take: Take,
    paths: Sequence[Path],
    offsets: Sequence[float | None],
    options: CaptureOptions,
    progress: Progress,
    watch: FrameCallback | None = None,
) -> Take:
    """Track further videos of the same performance, and solve the take from all its views.

    `offsets` go with the first paths: the seconds by which each began after the take's own video,
    or None to find that out. A view that cannot help is left out with a warning, and if all are,
    the result is the take itself. Raises MocapError as `check_views` does.
    """
    first = take.source
    check_views([source.path for source in take.sources], paths)
    sound, footage = sound_of(first) if paths else None, []
    for number, (path, offset) in enumerate(zip_longest(paths, offsets), len(take.sources) + 1):
        given = None if offset is None else Clock(-offset)
        heard = heard_clocks(sound, path)
        part = part_during(first, [given] if given else heard)
        try:
            if part[1] <= part[0]:
                raise MocapError(f"it began after the take had ended in {first.path}.")
            observed = observe_view(path, part, first, options, _of_view(progress, number), watch)
        except MocapError as error:
            warn(f"{path} was left out: {error}")
        else:
            footage.append(ViewFootage(observed, heard, given))
    return with_footage(take, footage, progress)


def with_views_of(take: Take, old: Take, options: CaptureOptions, progress: Progress) -> Take:
    """A new capture of `old`'s first video, with the further ones and the offsets that were given.

    Raises MocapError if one is gone.
    """
    further = list(enumerate(old.sources))[1:]
    offsets = [old.offset_of(view) if s.synced_by == "user" else None for view, s in further]
    return with_views(take, [source.path for _, source in further], offsets, options, progress)


def with_footage(take: Take, footage: Sequence[ViewFootage], progress: Progress) -> Take:
    """As `with_views`, for views that have been tracked."""
    placed, objections = _placed(take, footage, progress)
    for message in objections:
        warn(message)
    return take if placed is take else solve_again(placed, take.known_fov, progress)


def without_view(take: Take, view: int, progress: Progress) -> Take:
    """The fixes that were made in it go too. Raises MocapError for the first, or for no view."""
    return solve_again(_reordered(take, _others(take, view)), take.known_fov, progress)


def with_offset(take: Take, view: int, offset: float | None, progress: Progress) -> Take:
    """Place a further view again, at an offset, or with None at the one that its motion shows.

    It uses the keypoints that the take holds. Raises MocapError if the view no longer fits.
    """
    rest, old = _reordered(take, _others(take, view)), take.sources[view]
    drift = old.speed / take.source.speed
    given = None if offset is None else Clock(-offset * drift, drift)
    placed, objections = _placed(rest, [ViewFootage(_observed(take, view), given=given)], progress)
    if objections:
        raise MocapError(objections[0].replace(" was left out:", " stays as it was:"))
    last, first_row = len(rest.sources), round(old.take_time(placed.sources[-1].start) * FPS)
    for number, person in enumerate(take.people):
        own = _renumbered(tuple(edit for edit in person.edits if edit.view == view), {view: last})
        edits = placed.people[number].edits + retimed(own, first_row, 1, take.frames)
        placed = placed.with_edits(edits, number)
    order = [*range(view), last, *range(view, last)]
    return solve_again(_reordered(placed, order), take.known_fov, progress)


def _of_view(progress: Progress, number: int) -> Progress:
    return lambda stage, share: progress(f"{stage}, view {number}", share)


def _placed(
    take: Take, footage: Sequence[ViewFootage], progress: Progress
) -> tuple[Take, list[str]]:
    """The unsolved take with each view that fits, and a sentence for each of the others."""
    waiting, objections = [], {}
    for number, each in enumerate(footage):
        progress(_STAGE, number / len(footage) / 2)
        waiting.append(Newcomer.of(take, each))
    placed, reference = take, 0
    # One that shares nothing with the first may share enough with another.
    while waiting and reference < len(placed.sources):
        readings, fits = reference_readings(placed, reference), {}
        for newcomer in list(waiting):
            progress(_STAGE, 1 - len(waiting) / len(footage) / 2)
            fit = newcomer.registered(readings)
            why = objection(newcomer, fit, readings)
            if not reference:
                objections[newcomer] = why + _advice(newcomer, fit, readings)
            if fit and fit.is_accepted:
                waiting.remove(newcomer)
            if fit and not why:
                fits[newcomer], readings = fit, [fit.ours]
        placed = _with_fits(placed, fits, reference)
        for newcomer, fit in fits.items():
            _warn_of_doubts(newcomer, fit, objections.pop(newcomer) if not reference else "")
            objections.pop(newcomer, None)
        reference += 1
    progress(_STAGE, 1)
    return placed, [f"{newcomer.name} was left out: {why}" for newcomer, why in objections.items()]


def _with_fits(take: Take, fits: dict[Newcomer, Registration], reference: int) -> Take:
    """Each fit has its own estimate of the reference's lens, so they settle on the mean."""
    if not fits:
        return take
    ours = next(iter(fits.values())).ours
    lenses = [fit.calibration.reference.intrinsics for fit in fits.values()]
    focal_px = float(np.exp(np.mean(np.log([lens.focal_px for lens in lenses]))))
    camera = replace(ours.camera, intrinsics=replace(lenses[0], focal_px=focal_px))
    shot = take.main_shot
    views = list(shot.views)
    views[reference] = View(camera, views[reference].move if ours.moves else None)
    shots = (replace(s, views=tuple(views)) if s is shot else s for s in take.shots)
    take = replace(take, shots=tuple(shots))
    for newcomer, fit in fits.items():
        take = newcomer.added_to(take, refined(fit, camera))
    return take


def _advice(newcomer: Newcomer, fit: Registration | None, readings: Sequence[Reading]) -> str:
    """A sentence on the offset that would fit better than the one that was given, if any would."""
    if not (newcomer.footage.given and (free := newcomer.registered(readings, as_told=False))):
        return ""
    is_better = not fit or fit.error_sigmas > TUNING.better_offset_ratio * free.error_sigmas
    if not (free.is_accepted and is_better):
        return ""
    return f" Its {free.synced_by} fits best at {newcomer.offset(free.calibration.clock):.3f} s."


def _warn_of_doubts(newcomer: Newcomer, fit: Registration, advice: str) -> None:
    name, offset = newcomer.name, newcomer.offset(fit.calibration.clock)
    if advice:
        warn(f"{name} was given an offset of {offset:.3f} s.{advice}")
    if fit.rival:
        warn(
            f"The motion in {name} repeats: it was taken to begin at {offset:.3f} s, but "
            f"{newcomer.offset(fit.rival):.3f} s fits nearly as well. "
            "If that is wrong, give its offset."
        )
    elif fit.is_doubtful:
        warn(
            f"There was little to time {name} by: it was taken to begin at {offset:.3f} s. "
            "If that is wrong, give its offset."
        )
    if (fit.partners[0] == NOBODY).all():
        warn(f"The main performer was not found in {name}, so it helps only the others.")
    if fit.theirs.is_mirrored:
        warn(f"{name} is a mirror image, as from a selfie camera, and was flipped.")
    if len(newcomer.take.shots) > 1 or len(newcomer.footage.observed.shots) > 1:
        warn(f"{name} helps in one shot alone: where a video has cuts, its longest shot is used.")


def _others(take: Take, view: int) -> list[int]:
    if not 0 < view < len(take.sources):
        raise MocapError(f"The take has no further view {view + 1}.")
    return [other for other in range(len(take.sources)) if other != view]


def _reordered(take: Take, order: Sequence[int]) -> Take:
    """With these of its views, by their indices."""

    def chosen(items: Sequence[_Item]) -> tuple[_Item, ...]:
        return tuple(items[view] for view in order)

    renumbered = partial(_renumbered, numbers={old: new for new, old in enumerate(order)})
    people = (
        replace(p, tracks=chosen(p.tracks), edits=renumbered(p.edits), lifted_with=())
        for p in take.people
    )
    shots = (replace(shot, views=chosen(shot.views)) for shot in take.shots)
    return replace(take, sources=chosen(take.sources), shots=tuple(shots), people=tuple(people))


def _renumbered(edits: Edits, numbers: dict[int, int]) -> Edits:
    """Less those in a view that has no new number."""
    return tuple(
        replace(edit, view=numbers[edit.view]) if edit.view else edit  # type: ignore[type-var]
        for edit in edits
        if edit.view in numbers
    )


def _observed(take: Take, view: int) -> Observations:
    """What a take holds of a further view, as if it had just been tracked."""
    shots = []
    for shot in take.shots:
        own = shot.views[view]
        unplaced = Camera(own.camera.intrinsics, np.zeros(3), quat.IDENTITY)
        move = own.move and own.camera.relative_to_start()
        shots.append(Shot(shot.start, (View(CameraPath.still(unplaced, len(shot)), move),)))
    return Observations(
        take.sources[view], tuple(shots), tuple(p.tracks[view] for p in take.people)
    )
