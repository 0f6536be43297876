"""Correct who is who in a take. Each function returns a take that must be solved again."""

from dataclasses import replace

import numpy as np

from lifting.model.track import Track
from retarget.errors import MocapError
from retarget.math.arrays import Bools, runs
from vidmocap.take.edits.edit import Edits
from vidmocap.take.edits.registry import without_range
from vidmocap.take.model import Person, Take

_MOST_SHARED_FRAMES = 15


def merged(take: Take, kept: int, other: int) -> Take:
    """Two people as one. Raises MocapError if they are in view together."""
    ours, theirs = take.people[kept], take.people[other]
    if (ours.seen & theirs.seen).sum() > _MOST_SHARED_FRAMES:
        raise MocapError(
            f"People {kept + 1} and {other + 1} are in view together. Split or remove one first."
        )
    both = _with_frames_of(ours, theirs, theirs.seen & ~ours.seen)
    return removed(take.with_person(min(kept, other), both), max(kept, other))


def removed(take: Take, person: int) -> Take:
    """Raises MocapError for the take's only person."""
    if len(take.people) == 1:
        raise MocapError("A take needs at least one person.")
    return replace(take, people=take.people[:person] + take.people[person + 1 :])


def split(take: Take, person: int, frame: int) -> Take:
    """From this frame on, the track is a new person's."""
    old, later = take.people[person], np.arange(take.frames) >= frame
    if not (old.seen[:frame].any() and old.seen[frame:].any()):
        raise MocapError(f"Person {person + 1} must be seen both before and after the playhead.")
    absent = nobody(take)
    take = take.with_person(person, _with_frames_of(old, absent, later))
    return replace(take, people=(*take.people, _with_frames_of(absent, old, later)))


def swapped(take: Take, one: int, other: int, start: int, stop: int) -> Take:
    """Two people exchange their keypoints and fixes over a range of frames."""
    a, b, frames = take.people[one], take.people[other], np.zeros(take.frames, bool)
    frames[start:stop] = True
    return take.with_person(one, _with_frames_of(a, b, frames)).with_person(
        other, _with_frames_of(b, a, frames)
    )


def _with_frames_of(person: Person, other: Person, frames: Bools) -> Person:
    """The fixes go with the frames that they were made to."""

    def outside(edits: Edits, mask: Bools) -> Edits:
        for start, stop in runs(mask):
            edits = without_range(edits, start, stop)
        return edits

    edits = outside(person.edits, frames) + outside(other.edits, ~frames)
    pairs = zip(person.tracks, other.tracks, strict=True)
    return replace(person, tracks=tuple(a.filled_from(b, frames) for a, b in pairs), edits=edits)


def nobody(take: Take) -> Person:
    """Someone who is never in view. Their motion is a placeholder until the take is solved."""
    return Person((Track.empty(take.frames),) * len(take.sources), take.people[0].motion)
