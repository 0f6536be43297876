"""Takes of any length, without capturing that much."""

from dataclasses import replace

import numpy as np

from lifting.model.track import FPS
from vidmocap.take.model import Person, Shot, Take


def lengthened(take: Take, seconds: float) -> Take:
    """Its main performer, played forwards and backwards."""
    person, last = take.people[0], take.frames - 1
    frames = last - np.abs(np.arange(round(seconds * FPS)) % (2 * last) - last)
    people = (Person((person.track[frames],), person.motion.at_frames(frames)),)
    shots = (Shot(0, (take.shots[0].views[0].at_frames(frames),)),)
    source = replace(take.source, duration=seconds)
    return replace(take, sources=(source,), shots=shots, people=people)
