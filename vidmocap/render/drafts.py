"""A quick draft of a change to the motion: the seconds round a playhead, laid over a playback.

Clean-up and retargeting run on that window alone. The shape fit and the springs are too slow for
that, so the limbs and the hair keep the corrections and the swing that they had.
"""

from dataclasses import dataclass, replace

import numpy as np

from retarget.export.retargeting import retarget_motion
from retarget.math import quaternions as quat
from retarget.model.motion import Motion
from vidmocap.export.sources import MotionSource
from vidmocap.render.guides import frame_at
from vidmocap.render.playback import PersonMotion, Playback, placed, shot_around
from vidmocap.take.cleanup import cleaned_up
from vidmocap.take.edits.pose_track import with_frames
from vidmocap.take.model import Take


@dataclass(frozen=True)
class DraftTuning:
    before_s: float = 2.0
    after_s: float = 3.0
    """The window, round the playhead. It reaches further the way that playing goes."""
    margin_s: float = 1.0
    """So near to where the window was cut off, a foot may be locked in the wrong place."""


TUNING = DraftTuning()


@dataclass(frozen=True, eq=False)
class Draft:
    """Any thread may read one."""

    people: list[PersonMotion]
    """The playback's, but for `before`, and for the unposed motion within the window."""
    frames: range
    """Those that it is good for."""

    def covers(self, time: float) -> bool:
        return frame_at(self.people[0].body, time) in self.frames


def can_draft(shown: MotionSource | None, changed: MotionSource | None) -> bool:
    """Whether a source has the frames and the bodies of the one that a playback shows."""
    if shown is None or changed is None or shown.fps != changed.fps:
        return False
    if isinstance(shown, Take) or isinstance(changed, Take):
        return (
            isinstance(shown, Take)
            and isinstance(changed, Take)
            and shown.shots is changed.shots
            and [id(p.motion.skeleton) for p in shown.people]
            == [id(p.motion.skeleton) for p in changed.people]
        )
    return shown.original is changed.original


def drafted(playback: Playback, source: MotionSource, time: float) -> Draft:
    """For a source that `can_draft`. The cost hardly grows with its length."""
    body = playback.people[0].body
    shot = shot_around(body, now := frame_at(body, time))
    before, after, margin = (
        int(np.ceil(seconds * body.fps))
        for seconds in (TUNING.before_s, TUNING.after_s, TUNING.margin_s)
    )
    window = range(max(now - before, shot.start), min(now + after + 1, shot.stop))
    people = [
        _drafted_person(figure, source, index, window, shot)
        for index, figure in enumerate(playback.people)
    ]
    start = window.start + margin * (window.start > shot.start)
    return Draft(people, range(start, window.stop - margin * (window.stop < shot.stop)))


def _drafted_person(
    figure: PersonMotion, source: MotionSource, index: int, window: range, shot: range
) -> PersonMotion:
    person, rows = figure.retargeted, slice(window.start, window.stop)
    if not (person and figure.unfitted):
        raise ValueError("there is no motion to draft over")
    raw, own = _raw_and_cleaned_up(source, index, window)
    motion = retarget_motion(own, person.target, source.cleanup.foot_lock).motion
    motion, base = (
        placed(motion, person.source, shot, person.scale),
        person.unposed or person.motion,
    )
    if source.cleanup.body_shape:
        fit = quat.multiply(base.rotations[rows], quat.inverse(figure.unfitted.rotations[rows]))
        motion = replace(motion, rotations=quat.multiply(fit, motion.rotations))
    base = with_frames(replace(base, held=None), np.array(window), motion.stepped())
    return replace(figure, before=raw, retargeted=replace(person, unposed=base))


def _raw_and_cleaned_up(source: MotionSource, index: int, window: range) -> tuple[Motion, Motion]:
    """All of the first, and the window of the second."""
    if isinstance(source, Take):
        return source.raw_motion(index), cleaned_up(source, index, window)
    raw = source.raw_motion()
    part = raw.at_frames(np.array(window) * raw.fps / source.fps)
    return raw, replace(source, original=replace(part, fps=source.fps)).motion()
