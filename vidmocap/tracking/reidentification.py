"""Join trails into people, by their looks and by where each was heading."""

import logging
from collections.abc import Callable, Iterable
from itertools import combinations

import numpy as np

from retarget.math.arrays import length
from vidmocap.pose.body import PoseDetection
from vidmocap.pose.suite import Networks
from vidmocap.tracking.appearance import likeness
from vidmocap.tracking.decoys import without_decoys
from vidmocap.tracking.tracker import MAX_PEOPLE, Frames, TrackedShot, follow_on, rewound
from vidmocap.tracking.tracklet import Tracklet

_MIN_SECONDS, _MIN_SCORE = 0.5, 0.5
# A doubtful piece may still belong to someone who is clear elsewhere.
_MIN_PIECE_SECONDS, _MIN_PIECE_SCORE = 0.15, 0.4
_MOST_SHARED_FRAMES = 15
_LIKENESS_AFTER_A_BLINK, _LIKENESS_ON_RETURN = 0.45, 0.85
_BLINK_S = 2.0
_log = logging.getLogger(__name__)


def identify(
    shots: list[TrackedShot], read: Frames, networks: Networks, everyone: bool
) -> list[Tracklet]:
    """Everyone in the video, with whoever takes up most of the picture for longest first."""
    found = [person for shot in shots for person in _people_in(shot, read, networks)]
    starts = [shot.frame_times[0] for shot in shots]

    def margin_across_shots(a: Tracklet, b: Tracklet) -> float:
        ours, theirs = (set(np.searchsorted(starts, list(t.detections), "right")) for t in (a, b))
        return -1 if ours & theirs else likeness(a.colours, b.colours) - _LIKENESS_ON_RETURN

    people = sorted(_joined(found, margin_across_shots), key=lambda person: -person.screen_time)
    if everyone and (len(people) > MAX_PEOPLE or any(shot.is_overcrowded for shot in shots)):
        _log.warning("There are more than %d people. The most prominent were kept.", MAX_PEOPLE)
    return _within_limit(people, starts)


def _within_limit(people: list[Tracklet], shot_starts: list[float]) -> list[Tracklet]:
    """The limit holds in each shot, so that a long edit loses nobody's solo."""
    counts, kept = np.zeros(len(shot_starts) + 1, int), []
    for person in people:
        shots = np.unique(np.searchsorted(shot_starts, list(person.detections), "right"))
        if counts[shots].max() < MAX_PEOPLE:
            counts[shots] += 1
            kept.append(person)
    return kept


def _people_in(shot: TrackedShot, read: Frames, networks: Networks) -> list[Tracklet]:
    first, length_s = shot.frame_times[0], shot.frame_times[-1] - shot.frame_times[0]
    pieces = [
        t
        for t in shot.tracklets
        if _is_clear(t, min(_MIN_PIECE_SECONDS, length_s / 3), _MIN_PIECE_SCORE)
    ]

    def taken(time: float) -> list[PoseDetection]:
        return [piece.detections[time] for piece in pieces if time in piece.detections]

    for piece in sorted(pieces, key=lambda piece: -piece.screen_time):
        follow_on(piece, rewound(read, first, piece.start), networks, taken)
    people = [
        p
        for p in _joined(pieces, _margin)
        if _is_clear(p, min(_MIN_SECONDS, length_s / 3), _MIN_SCORE)
    ]
    return without_decoys(people)


def _is_clear(tracklet: Tracklet, shortest_s: float, score: float) -> bool:
    times = sorted(tracklet.detections)
    seen_for = np.minimum(np.diff(times), 0.25).sum()
    return bool(
        seen_for >= shortest_s
        and np.percentile([s.score for s in tracklet.detections.values()], 70) >= score
    )


def _joined(
    tracklets: Iterable[Tracklet], margin: Callable[[Tracklet, Tracklet], float]
) -> list[Tracklet]:
    """Join the pair with the best margin, for as long as one is above zero."""
    people = list(tracklets)
    margins = {pair: margin(*pair) for pair in combinations(people, 2)}
    while margins and max(margins.values()) > 0:
        a, b = max(margins, key=margins.__getitem__)
        people = [person for person in people if person not in (a, b)]
        margins = {pair: m for pair, m in margins.items() if a not in pair and b not in pair}
        both = a.joined(b)
        margins |= {(person, both): margin(person, both) for person in people}
        people.append(both)
    return people


def _margin(a: Tracklet, b: Tracklet) -> float:
    """By how much two trails are alike enough. Less is asked if one starts where the other ends."""
    # In a tumble, two readings of one body can differ too much to be known as the same.
    shared = [
        (a.detections[t].crop, b.detections[t].crop)
        for t in a.detections.keys() & b.detections.keys()
    ]
    if len(shared) > _MOST_SHARED_FRAMES or any(
        length(p.centre - q.centre) > max(p.radius, q.radius) for p, q in shared
    ):
        return -1
    times = np.array([*a.detections, *b.detections])
    order = np.argsort(times)
    detections = [*a.detections.values(), *b.detections.values()]
    handovers = np.flatnonzero(np.diff(order < len(a.detections)))
    nearness = 0.0
    for before, after in zip(order[handovers], order[handovers + 1], strict=True):
        gap, old, new = (
            times[after] - times[before],
            detections[before].crop,
            detections[after].crop,
        )
        # A body's radius is about a metre, so this is in metres.
        moved = length(new.centre - old.centre) / max(old.radius, new.radius)
        resized = abs(np.log(new.radius / old.radius))
        if moved > 2 + 12 * gap:
            return -1
        closeness = 1.3 - moved / (0.6 + 4 * gap) - max(resized - 0.3, 0) - (gap / _BLINK_S) ** 2
        nearness = max(nearness, min(closeness * 2, 1))
    needed = _LIKENESS_ON_RETURN + nearness * (_LIKENESS_AFTER_A_BLINK - _LIKENESS_ON_RETURN)
    return likeness(a.colours, b.colours) - needed
