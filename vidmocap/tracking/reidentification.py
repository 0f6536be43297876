"""Re-identification: join tracklets into people, by appearance and by continuity of motion."""

import heapq
import math
from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import combinations, count, islice
from typing import NamedTuple

import numpy as np

from retarget.math.arrays import Floats, Ints, length
from vidmocap.pose.detection import PoseDetection
from vidmocap.pose.suite import Networks
from vidmocap.system.notices import warn
from vidmocap.tracking.appearance import appearance_similarity
from vidmocap.tracking.false_positives import without_false_positives
from vidmocap.tracking.pictures import reread
from vidmocap.tracking.tracker import (
    MAX_PEOPLE,
    FrameReader,
    TrackedShot,
    extend_tracklet,
    frames_in_reverse,
)
from vidmocap.tracking.tracklet import Tracklet
from vidmocap.tracking.tuning import REIDENTIFICATION_TUNING as TUNING

_NEVER = -1.0
"""The margin of two tracklets that cannot be one person."""


class _Timed(NamedTuple):
    """A tracklet with its times in order, which every comparison with it needs."""

    tracklet: Tracklet
    times: Floats

    @classmethod
    def of(cls, tracklet: Tracklet) -> "_Timed":
        return cls(tracklet, np.sort(np.fromiter(tracklet.detections, float)))

    def similarity(self, other: "_Timed") -> float:
        return appearance_similarity(self.tracklet.histograms, other.tracklet.histograms)


def reidentify(
    shots: list[TrackedShot], read: FrameReader, networks: Networks, everyone: bool
) -> list[Tracklet]:
    """One tracklet for each person in the video, in order of screen time. There may be none.

    The shots' tracklets are first extended backwards, in place, through frames from `read`. At most
    `MAX_PEOPLE` are kept in each shot, and with `everyone` the user is warned if there were more.
    """
    in_one_shot = [person for shot in shots for person in _people_in(shot, read, networks)]
    bounds = np.array([-math.inf, *(shot.frame_times[0] for shot in shots[1:]), math.inf])

    def shots_of(times: Floats) -> Ints:
        return np.flatnonzero(np.diff(np.searchsorted(times, bounds)))

    def margin_across_shots(a: _Timed, b: _Timed) -> float:
        if np.intersect1d(shots_of(a.times), shots_of(b.times), assume_unique=True).size:
            return _NEVER
        return a.similarity(b) - TUNING.return_similarity

    people = sorted(_agglomerate(in_one_shot, margin_across_shots), key=lambda p: -p.screen_time)
    if everyone and (len(people) > MAX_PEOPLE or any(shot.is_overcrowded for shot in shots)):
        warn(f"There are more than {MAX_PEOPLE} people. The most prominent were kept.")
    # The limit holds in each shot, so that a long edit loses nobody's solo.
    counts, kept = np.zeros(len(shots), int), []
    for person in people:
        if counts[own := shots_of(_Timed.of(person).times)].max() < MAX_PEOPLE:
            counts[own] += 1
            kept.append(person)
    return kept


def _people_in(shot: TrackedShot, read: FrameReader, networks: Networks) -> list[Tracklet]:
    start, duration_s = shot.frame_times[0], shot.frame_times[-1] - shot.frame_times[0]

    def reliable(tracklets: list[Tracklet], min_s: float, min_score: float) -> list[Tracklet]:
        return [t for t in tracklets if _is_reliable(t, min(min_s, duration_s / 3), min_score)]

    tracklets = reliable(shot.tracklets, TUNING.min_tracklet_s, TUNING.min_tracklet_score)
    if tracklets and not duration_s:
        for frame in islice(read(start, math.inf), 1):
            tracklets = reread(replace(frame, time=start), tracklets, networks)

    def assigned_at(time: float) -> list[PoseDetection]:
        return [t.detections[time] for t in tracklets if time in t.detections]

    for tracklet in sorted(tracklets, key=lambda tracklet: -tracklet.screen_time):
        extend_tracklet(
            tracklet, frames_in_reverse(read, start, tracklet.start), networks, assigned_at
        )
    people = _agglomerate(tracklets, _margin_within_shot)
    return without_false_positives(reliable(people, TUNING.min_person_s, TUNING.min_person_score))


def _is_reliable(tracklet: Tracklet, min_s: float, min_score: float) -> bool:
    """Whether it is in view for long enough, gaps aside, and its better detections score well."""
    in_view_s = np.minimum(np.diff(sorted(tracklet.detections)), 0.25).sum()
    scores = [detection.score for detection in tracklet.detections.values()]
    return bool(in_view_s >= min_s and np.percentile(scores, 70) >= min_score)


def _agglomerate(
    tracklets: Iterable[Tracklet], margin: Callable[[_Timed, _Timed], float]
) -> list[Tracklet]:
    """Greedy clustering: join the pair with the best margin, for as long as one is above zero."""
    people = dict(enumerate(map(_Timed.of, tracklets)))
    numbers = count(len(people))
    queue = [(-margin(people[a], people[b]), a, b) for a, b in combinations(people, 2)]
    heapq.heapify(queue)
    while queue and queue[0][0] < 0:
        _, a, b = heapq.heappop(queue)
        if a in people and b in people:
            joined = _Timed.of(people.pop(a).tracklet.joined(people.pop(b).tracklet))
            number = next(numbers)
            for other, person in people.items():
                heapq.heappush(queue, (-margin(person, joined), other, number))
            people[number] = joined
    return [person.tracklet for person in people.values()]


def _margin_within_shot(a: _Timed, b: _Timed) -> float:
    """The appearance similarity less that needed, which is low if one leads into the other."""
    continuity = None if _are_seen_together(a.tracklet, b.tracklet) else _continuity(a, b)
    if continuity is None:
        return _NEVER
    allowance = TUNING.return_similarity - TUNING.continuous_similarity
    needed = TUNING.return_similarity - continuity * allowance
    return a.similarity(b) - needed


def _are_seen_together(a: Tracklet, b: Tracklet) -> bool:
    """A few frames in one place do not count: in a tumble, one body can be detected twice."""
    times = a.detections.keys() & b.detections.keys()
    crops = ((a.detections[time].crop, b.detections[time].crop) for time in times)
    return len(times) > TUNING.max_shared_frames or any(
        length(p.centre - q.centre) > max(p.radius, q.radius) for p, q in crops
    )


def _continuity(a: _Timed, b: _Timed) -> float | None:
    """0 to 1: how well one leads into the other, at best. None if nobody could move so fast."""
    times = np.concatenate([a.times, b.times])
    order = np.argsort(times, kind="stable")
    switches = np.flatnonzero(np.diff(order < len(a.times)))
    continuity = 0.0
    for before, after in zip(order[switches], order[switches + 1], strict=True):
        first, second = (a, b) if before < len(a.times) else (b, a)
        old = first.tracklet.detections[times[before]].crop
        new, gap_s = second.tracklet.detections[times[after]].crop, times[after] - times[before]
        # A body's radius is about a metre.
        distance_m = length(new.centre - old.centre) / max(old.radius, new.radius)
        if distance_m > 2 + 12 * gap_s:
            return None
        resizing = max(abs(np.log(new.radius / old.radius)) - 0.3, 0)
        staleness = (gap_s / TUNING.continuity_s) ** 2
        closeness = 1.3 - distance_m / (0.6 + 4 * gap_s) - resizing - staleness
        continuity = max(continuity, min(closeness * 2, 1))
    return continuity
