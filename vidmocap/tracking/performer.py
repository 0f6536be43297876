"""Join trails into people, and choose the main one."""

import numpy as np

from vidmocap.tracking.follower import Networks, clarity
from vidmocap.tracking.tracker import Tracking, extend_backwards
from vidmocap.tracking.trail import Trail, prominence
from vidmocap.video import Video

_MIN_SECONDS, _MIN_CLARITY = 0.5, 0.45
_LIKENESS_AFTER_A_BLINK, _LIKENESS_ON_RETURN = 0.7, 0.88
_BLINK_S = 1.5


def main_performer(tracking: Tracking, video: Video, networks: Networks) -> Trail | None:
    """The person who takes up most of the picture for longest, with all that was seen of them."""
    times = tracking.frame_times
    shortest = min(_MIN_SECONDS, (times[-1] - times[0]) / 3)
    trails = [trail for trail in tracking.trails if _is_person(trail, shortest)]
    if not trails:
        return None
    pieces = max(_people(trails), key=lambda person: sum(map(_screen_time, person)))
    performer, since = Trail(), -np.inf
    for piece in pieces:
        extend_backwards(piece, video, times[(times > since) & (times <= piece.start)], networks)
        performer.absorb(piece)
        since = piece.end
    return performer


def _is_person(trail: Trail, shortest_s: float) -> bool:
    clear = np.median([clarity(sighting) for sighting in trail.sightings.values()]) >= _MIN_CLARITY
    return bool(clear) and trail.end - trail.start >= shortest_s


def _screen_time(trail: Trail) -> float:
    return sum(map(prominence, trail.sightings.values()))


def _people(trails: list[Trail]) -> list[list[Trail]]:
    """Group trails, in order of time, that never overlap and look like one person."""
    people: list[list[Trail]] = []
    for trail in sorted(trails, key=lambda trail: trail.start):
        free = [person for person in people if person[-1].end < trail.start]
        best = max(free, key=lambda person: _margin(person, trail), default=None)
        if best is not None and _margin(best, trail) > 0:
            best.append(trail)
        else:
            people.append([trail])
    return people


def _margin(person: list[Trail], trail: Trail) -> float:
    """By how much a trail is alike enough. Less is asked if it starts where the person was lost."""
    last = person[-1]
    gap = trail.start - last.end
    moved = last.sightings[last.end].crop.distance(trail.sightings[trail.start].crop)
    nearby = gap < _BLINK_S and moved < 0.5 + 2 * gap
    likeness = max(piece.likeness(trail) for piece in person)
    return likeness - (_LIKENESS_AFTER_A_BLINK if nearby else _LIKENESS_ON_RETURN)
