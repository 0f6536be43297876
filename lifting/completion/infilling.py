"""Motion infilling for the frames in which a person is out of view.

Someone who leaves comes to rest. Coming into view is the same, backwards in time. Between two
appearances they walk from the one to the other.
"""

from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np
from scipy.ndimage import distance_transform_edt

from lifting.completion.exit_state import ExitState
from lifting.completion.footsteps import Midstance
from lifting.completion.geometry import HORIZONTAL, heading_from_forward, hermite
from lifting.completion.stopping import come_to_rest, settle, walk_through, walk_to
from retarget.math import quaternions as quat
from retarget.math.arrays import Ints, Y, length, runs, smoothstep, unit, wrap_angle
from retarget.model.contacts import sole_points
from retarget.model.fingers import RELAXED
from retarget.model.motion import Motion, spliced


@dataclass(frozen=True)
class InfillTuning:
    """How a gap is filled."""

    context_s: float = 0.3
    """How much of the motion beside a gap gives the posture and the velocity."""
    relax_s: float = 0.6
    """The time in which the fingers and the face relax."""
    rest_blend_s: float = 0.9
    """The length of the crossfade between two postures at rest."""
    walk_blend_s: float = 0.25
    """The length of the crossfade between the two halves of a walk."""
    min_walk_m_per_s: float = 0.4
    """Someone who would cross a gap more slowly stops on the way instead."""
    same_place_m: float = 0.25
    """Someone standing who returns nearer than this has not gone anywhere."""
    same_seat_m: float = 1.2
    """The same for someone who sits or lies. Further than this, anyone faces the way they go."""
    same_footprint_m: float = 0.08
    """A heel or toe that a crossfade moves less than this stays planted."""


TUNING = InfillTuning()


def infill_out_of_view(motion: Motion, in_view: Ints, frames: int) -> Motion:
    """Spread a motion over a shot of this many frames, and synthesise those that it lacks.

    `in_view` is the shot's frame for each of the motion's, in order. Those frames are unchanged.
    """
    if len(in_view) == frames:
        return motion
    is_away = np.ones(frames, bool)
    is_away[in_view] = False
    whole = motion.at_frames(np.interp(np.arange(frames), in_view, np.arange(len(in_view))))
    ground = whole.ground_heights.copy()
    root = whole.root - np.outer(ground, Y)
    rotations, contacts = whole.rotations.copy(), whole.contacts.copy()

    def exit_after(rows: Ints, spare_frames: int) -> ExitState:
        rows = rows[-round(TUNING.context_s * motion.fps) :]
        context = Motion(motion.skeleton, motion.fps, root[rows], rotations[rows], contacts[rows])
        return ExitState(context, spare_frames)

    # A gap lies between two of these, of which the first and the last may be empty.
    appearances = np.split(np.arange(frames), np.ravel(runs(is_away)))[::2]
    for (start, stop), (before, after) in zip(runs(is_away), pairwise(appearances), strict=True):
        gap, count = slice(start, stop), stop - start
        if not len(after):
            infill = come_to_rest(exit_after(before, count))
        elif not len(before):
            infill = _reversed(come_to_rest(exit_after(after[::-1], count)))
        else:
            leaving, entering = exit_after(before, count // 2), exit_after(after[::-1], count // 2)
            infill = _inbetween(leaving, entering, count)
            blend = smoothstep(np.arange(count), 0, count)
            ground[gap] = ground[start - 1] * (1 - blend) + ground[stop] * blend
        root[gap], rotations[gap], contacts[gap] = infill.root, infill.rotations, infill.contacts

    relaxed = smoothstep(distance_transform_edt(is_away) / motion.fps, 0, TUNING.relax_s)
    fingers, face = whole.fingers, whole.face
    resting = None if whole.body_contacts is None else whole.body_contacts & ~is_away[:, None]
    if fingers is not None:
        fingers = fingers + (RELAXED - fingers) * relaxed[:, None, None, None]
    return replace(
        whole,
        root=root + np.outer(ground, Y),
        rotations=rotations,
        contacts=contacts,
        body_contacts=resting,
        ground=None if whole.ground is None else ground,
        fingers=fingers,
        face=None if face is None else face * (1 - relaxed[:, None]),
    )


def _inbetween(leaving: ExitState, entering: ExitState, frames: int) -> Motion:
    """The frames from an exit to the next entrance, which is given backwards in time."""
    half_s, ends = frames / 2 / leaving.fps, (leaving, entering)
    (here, heading), (there, other_heading) = (end.natural_stop(half_s) for end in ends)
    distance = length(there - here)
    is_on_feet = leaving.is_on_feet or entering.is_on_feet
    is_same_place = distance < (TUNING.same_place_m if is_on_feet else TUNING.same_seat_m)
    if leaving.is_at_rest and entering.is_at_rest and is_same_place:
        first, second = settle(leaving, frames), _reversed(settle(entering, frames))
        return _crossfade(first, second, TUNING.rest_blend_s)

    if distance > TUNING.same_seat_m:
        heading = heading_from_forward(there - here)
    else:
        heading += wrap_angle(other_heading - heading) / 2
    middle = (here + there) / 2
    is_hurried = max(end.seconds_to(middle, heading) for end in ends) > half_s
    if is_hurried and (walk := _without_stopping(leaving, entering, frames)):
        return walk

    def half(end: ExitState, count: int) -> Motion:
        needed = round(end.seconds_to(middle, heading) * end.fps)
        if not end.is_at_rest or count <= needed:
            return walk_to(end, middle, heading, count)
        waiting = settle(end, count - needed)
        rested = ExitState(waiting.at_frames(np.array([-2, -1]) + len(waiting)), needed)
        return _joined(waiting, walk_to(rested, middle, heading, needed))

    # Both come to the same stance half way, so the two halves meet.
    return _joined(half(leaving, frames // 2), _reversed(half(entering, frames - frames // 2)))


def _without_stopping(leaving: ExitState, entering: ExitState, frames: int) -> Motion | None:
    """Keep going, as behind a pillar. None if the body would have to halt or double back."""
    fps = leaving.fps
    start, stop = leaving.motion.root[-1] * HORIZONTAL, entering.motion.root[-1] * HORIZONTAL
    tangents = np.array([leaving.velocity, -entering.velocity]) * HORIZONTAL * (frames + 1) / fps
    path = hermite(np.linspace(0, 1, frames + 2)[:, None], (start, stop), tangents)
    forward, middle = unit(stop - start), (frames + 1) // 2
    speeds = np.diff(path @ forward) * fps
    keeps_going = speeds[middle] > TUNING.min_walk_m_per_s > -speeds.min()
    if not (keeps_going and leaving.is_on_feet and entering.is_on_feet):
        return None
    heading = heading_from_forward(forward)
    walks_backwards = all(np.cos(end.heading - heading) < -0.5 for end in (leaving, entering))
    if walks_backwards:
        heading += np.pi

    def meeting_on(side: int) -> Motion:
        first = walk_through(leaving, path, heading, Midstance(middle, side))
        second = walk_through(entering, path[::-1], heading, Midstance(frames + 1 - middle, side))
        return _crossfade(first, _reversed(second), TUNING.walk_blend_s)

    # The two halves meet over one footprint, of whichever foot gives the least acceleration.
    walks = meeting_on(0), meeting_on(1)
    return min(walks, key=lambda walk: np.square(np.diff(walk.positions, 2, axis=0)).sum())


def _crossfade(old: Motion, new: Motion, seconds: float) -> Motion:
    """Blend from one motion into another of the same length, around their middle."""
    blend = smoothstep((np.arange(len(old)) - (len(old) - 1) / 2) / old.fps / seconds + 0.5, 0, 1)
    is_same_footprint = length(sole_points(new) - sole_points(old)) < TUNING.same_footprint_m
    contacts = np.where((blend < 0.5)[:, None, None], old.contacts, new.contacts)
    return replace(
        old,
        root=old.root + (new.root - old.root) * blend[:, None],
        rotations=quat.slerp(old.rotations, new.rotations, blend[:, None]),
        contacts=contacts & (is_same_footprint | (blend % 1 == 0)[:, None, None]),
    )


def _joined(first: Motion, second: Motion) -> Motion:
    return replace(spliced([first, second]), cuts=())


def _reversed(motion: Motion) -> Motion:
    return motion.at_frames(np.arange(len(motion))[::-1])
