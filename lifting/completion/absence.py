"""What a person does out of view: they come to rest.

Coming into view is the same, backwards in time. Between two visits they walk across.
"""

from dataclasses import replace
from itertools import pairwise

import numpy as np
from scipy.ndimage import distance_transform_edt

from lifting.completion.footwork import LEVEL, hermite
from lifting.completion.stopping import Exit, wrapped
from retarget.math import quaternions as quat
from retarget.math.arrays import Ints, Y, length, runs, smoothstep, unit
from retarget.model.contacts import sole_points
from retarget.model.fingers import RELAXED
from retarget.model.motion import Motion, spliced

# How much of a visit's end tells the posture.
_POSTURE_S = 0.3
_FADE_S, _EASE_S, _HANDOVER_S = 0.6, 0.9, 0.25
_SLOWEST_WALK_M_PER_S = 0.4
# Nearer than this, someone who stands, or who sits or lies, has not gone anywhere.
_SAME_SPOT_M, _SAME_SEAT_M, _SAME_FOOTPRINT_M = 0.25, 1.2, 0.08


def with_absences(motion: Motion, in_view: Ints, frames: int) -> Motion:
    """Spread a motion with a row for each frame `in_view` over a whole shot, and fill the rest."""
    if len(in_view) == frames:
        return motion
    is_away = np.ones(frames, bool)
    is_away[in_view] = False
    whole = motion.at_frames(np.interp(np.arange(frames), in_view, np.arange(len(in_view))))
    ground = whole.ground_heights.copy()
    root = whole.root - np.outer(ground, Y)
    rotations, contacts = whole.rotations.copy(), whole.contacts.copy()

    def exit_by(rows: Ints, spare: int) -> Exit:
        rows = rows[-round(_POSTURE_S * motion.fps) :]
        seen = Motion(motion.skeleton, motion.fps, root[rows], rotations[rows], contacts[rows])
        return Exit(seen, spare)

    # A gap lies between two of these, of which the first and the last may be empty.
    stays = np.split(np.arange(frames), np.ravel(runs(is_away)))[::2]
    for (start, stop), (before, after) in zip(runs(is_away), pairwise(stays), strict=True):
        gap, count = slice(start, stop), stop - start
        if not len(after):
            part = exit_by(before, count).coming_to_rest()
        elif not len(before):
            part = _reversed(exit_by(after[::-1], count).coming_to_rest())
        else:
            part = _between(exit_by(before, count // 2), exit_by(after[::-1], count // 2), count)
            share = smoothstep(np.arange(count), 0, count)
            ground[gap] = ground[start - 1] * (1 - share) + ground[stop] * share
        root[gap], rotations[gap], contacts[gap] = part.root, part.rotations, part.contacts

    gone = smoothstep(distance_transform_edt(is_away) / motion.fps, 0, _FADE_S)
    fingers, face = whole.fingers, whole.face
    return replace(
        whole,
        root=root + np.outer(ground, Y),
        rotations=rotations,
        contacts=contacts,
        ground=None if whole.ground is None else ground,
        fingers=None
        if fingers is None
        else fingers + (RELAXED - fingers) * gone[:, None, None, None],
        face=None if face is None else face * (1 - gone[:, None]),
    )


def _between(leaving: Exit, coming: Exit, frames: int) -> Motion:
    """From one visit's end to the next one's start, which is given backwards in time."""
    fps, exits = leaving.seen.fps, (leaving, coming)
    halves = (frames // 2, frames - frames // 2)
    (here, heading), (there, other_heading) = (e.stop(frames / 2 / fps) for e in exits)
    way = there - here
    near = _SAME_SPOT_M if leaving.is_on_feet or coming.is_on_feet else _SAME_SEAT_M
    if leaving.is_at_rest and coming.is_at_rest and length(way) < near:
        return _eased(leaving.settling(frames), _reversed(coming.settling(frames)), _EASE_S)

    if length(way) > _SAME_SEAT_M:
        heading = float(np.arctan2(way[0], way[2]))
    else:
        heading += wrapped(other_heading - heading) / 2
    middle, parts = (here + there) / 2, []
    is_hurried = max(end.seconds_to(middle, heading) for end in exits) > frames / 2 / fps
    if is_hurried and (passage := _without_stopping(leaving, coming, frames)):
        return passage
    # Both come to the same stance half way, so the two halves meet.
    for end, count in zip(exits, halves, strict=True):
        needed = round(end.seconds_to(middle, heading) * fps)
        if end.is_at_rest and count > needed:
            waiting = end.settling(count - needed)
            rested = Exit(waiting.at_frames(np.array([-2, -1]) + len(waiting)), needed)
            parts.append(_joined(waiting, rested.going(needed, middle, heading, must_arrive=True)))
        else:
            parts.append(end.going(count, middle, heading, must_arrive=True))
    return _joined(parts[0], _reversed(parts[1]))


def _without_stopping(leaving: Exit, coming: Exit, frames: int) -> Motion | None:
    """Keep going, as behind a pillar. None if that would take the body back on its tracks."""
    fps, exits = leaving.seen.fps, (leaving, coming)
    ends = (leaving.seen.root[-1] * LEVEL, coming.seen.root[-1] * LEVEL)
    slopes = np.array([leaving.velocity, -coming.velocity]) * LEVEL * (frames + 1) / fps
    hips = hermite(np.linspace(0, 1, frames + 2)[:, None], ends, slopes)
    way = unit(ends[1] - ends[0])
    onwards, middle = np.diff(hips @ way) * fps, (frames + 1) // 2
    is_going = onwards[middle] > _SLOWEST_WALK_M_PER_S and onwards.min() > -_SLOWEST_WALK_M_PER_S
    if not (is_going and leaving.is_on_feet and coming.is_on_feet):
        return None
    heading = float(np.arctan2(way[0], way[2]))
    if all(np.cos(end.heading - heading) < -0.5 for end in exits):
        heading += np.pi
    # The two halves meet over one footprint. One foot or the other suits their steps better.
    passages = [
        _eased(
            leaving.passing(hips, heading, (middle, side)),
            _reversed(coming.passing(hips[::-1], heading, (frames + 1 - middle, side))),
            _HANDOVER_S,
        )
        for side in range(2)
    ]
    return min(passages, key=lambda motion: np.square(np.diff(motion.positions, 2, axis=0)).sum())


def _eased(old: Motion, new: Motion, seconds: float) -> Motion:
    """From one motion into another of the same length, in the middle."""
    share = smoothstep((np.arange(len(old)) - (len(old) - 1) / 2) / old.fps / seconds + 0.5, 0, 1)
    stayed = length(sole_points(new) - sole_points(old)) < _SAME_FOOTPRINT_M
    contacts = np.where((share < 0.5)[:, None, None], old.contacts, new.contacts)
    return replace(
        old,
        root=old.root + (new.root - old.root) * share[:, None],
        rotations=quat.slerp(old.rotations, new.rotations, share[:, None]),
        contacts=contacts & (stayed | (share % 1 == 0)[:, None, None]),
    )


def _joined(first: Motion, second: Motion) -> Motion:
    return replace(spliced([first, second]), cuts=())


def _reversed(motion: Motion) -> Motion:
    return motion.at_frames(np.arange(len(motion))[::-1])
