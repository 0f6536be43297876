"""From a take's stored motion to finished motion: edits, clean-up, and the take's frame rate."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from lifting.model.track import FPS
from retarget.cleanup.body_lock import lock_body
from retarget.cleanup.foot_lock import lock_feet
from retarget.cleanup.steps import clean_up
from retarget.model.motion import Motion, held_at, spliced
from retarget.rigs.transfer import transfer_in_place
from vidmocap.options import frame_count
from vidmocap.take.edits.edit import Edits
from vidmocap.take.edits.pose_edits import pose_edits
from vidmocap.take.edits.pose_track import PoseTrack
from vidmocap.take.edits.registry import edited_motion, retimed, without_range

if TYPE_CHECKING:
    from vidmocap.take.model import Take


def finished_motion(take: "Take", person: int | None) -> Motion:
    """On the performer's own skeleton, with the user's poses. None is each shot's lead in turn."""
    return PoseTrack(unposed_motion(take, person), poses_of(take, person)).motion()


def unposed_motion(take: "Take", person: int | None) -> Motion:
    """What is retargeted, since the user's poses go on the character afterwards."""
    return leads_cleaned_up(take) if person is None else cleaned_up(take, person)


def poses_of(take: "Take", person: int | None) -> Edits:
    """The pose edits that go with `unposed_motion`."""
    if person is not None:
        return pose_edits(take.people[person].edits)
    poses: Edits = ()
    leads = [present[0] if present else 0 for present in take.people_by_shot]
    for lead in dict.fromkeys(leads):
        own = poses_of(take, lead)
        for shot, its_lead in zip(take.shots, leads, strict=True):
            own = own if its_lead == lead else without_range(own, shot.start, shot.stop)
        poses += own
    return poses


def cleaned_up(take: "Take", index: int, window: range | None = None) -> Motion:
    """One person's motion, on their own skeleton, with their contacts locked.

    A `window` of its frames is cleaned up by itself, and so differs a little from the whole.
    """
    person, cleanup, fps = take.people[index], take.cleanup, take.fps
    raw, edits, held = person.raw_motion, person.edits, person.track.held
    frames = np.array(window or range(frame_count(take.source.duration, fps))) * raw.fps / fps
    if window:
        rows = slice(min(int(frames[0]), len(raw) - 1), int(frames[-1]) + 2)
        raw, held, frames = raw.block(rows), held[rows], frames - rows.start
        edits = retimed(edits, rows.start, 1, len(raw))
    correct = partial(edited_motion, edits=edits, is_smoothed=True)
    # Clean-up needs to see each step and hop, so a lower rate is sampled after it.
    if fps < raw.fps:
        motion = replace(clean_up(raw, cleanup, correct).at_frames(frames), fps=fps)
    else:
        motion = clean_up(replace(raw.at_frames(frames), fps=fps), cleanup, correct)
    return replace(motion, held=held_at(held > 0.5, frames) if cleanup.stepped else None).stepped()


def leads_cleaned_up(take: "Take") -> Motion:
    """Each shot's lead in turn, all on the main performer's skeleton."""
    main = cleaned_up(take, 0)
    leads = [present[0] if present else 0 for present in take.people_by_shot]
    stand_ins = {lead: cleaned_up(take, lead).shots() for lead in set(leads) - {0}}
    shots, first, strength = main.shots(), 0, take.cleanup.foot_lock
    for number, shot in enumerate(shots):
        if lead := leads[take.shots.index(take.shot_at(first * FPS / take.fps))]:
            stand_in = transfer_in_place(stand_ins[lead][number], main.skeleton)
            shots[number] = lock_body(lock_feet(stand_in, strength), strength)
        first += len(shot)
    return spliced(shots)
