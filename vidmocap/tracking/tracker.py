"""Sweep a video for people, and follow each forwards and backwards from where they are found."""

import math
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from lifting.features import FPS
from retarget.arrays import Floats, length
from vidmocap.detection.body import Sighting
from vidmocap.detection.people import tiles
from vidmocap.prefetch import prefetched
from vidmocap.tracking.follower import Follower, Networks, clarity, settle
from vidmocap.tracking.trail import Trail, prominence
from vidmocap.video import Frame, Video

_SWEEP_EMPTY_S, _SWEEP_BUSY_S, _FINE_SWEEP_S = 0.25, (0.5, 2.0), 1.0
_MIN_CLARITY_TO_START = 0.5
# Each person followed costs as much again, so only rivals for the lead are.
_MOST_FOLLOWED, _MIN_SHARE_OF_LEAD = 3, 0.7
_REWIND_S = 1.0

Watch = Callable[[Frame, list[Sighting]], None]
"""Called for each frame read, with a recent frame and who was seen in it."""


@dataclass(frozen=True, eq=False)
class Tracking:
    trails: list[Trail]
    frame_times: Floats


def track_people(
    video: Video, start: float, end: float, networks: Networks, watch: Watch
) -> Tracking:
    trails: list[Trail] = []
    followers: list[Follower] = []
    frame_times = []
    swept = finely_swept = -math.inf
    with closing(prefetched(video.frames(start, end, FPS))) as frames:
        for frame in frames:
            frame_times.append(frame.time)
            for follower in followers:
                follower.advance(frame)
            followers = _without_lost_and_doubled(followers)
            # Someone missed by one sweep is followed back later, so a long clip needs few.
            busy_wait = np.clip((frame.time - start) / 2, *_SWEEP_BUSY_S)
            if frame.time - swept >= (busy_wait if followers else _SWEEP_EMPTY_S):
                fine = not followers and frame.time - finely_swept >= _FINE_SWEEP_S
                swept, finely_swept = frame.time, frame.time if fine else finely_swept
                for sighting in _newcomers(frame, followers, networks, fine):
                    trails.append(Trail())
                    trails[-1].add(frame, sighting)
                    followers.append(Follower(networks, trails[-1], frame.time))
            shown = followers[0].latest_frame if followers else None
            watch(
                shown or frame, [f.latest for f in followers if shown and f.latest_frame is shown]
            )
    for follower in followers:
        follower.finish()
    return Tracking(trails, np.array(frame_times))


def extend_backwards(trail: Trail, video: Video, frame_times: Floats, networks: Networks) -> None:
    """Follow a person back from the last of `frame_times` to the first, or until they are lost."""
    until = float(frame_times[-1])
    follower = Follower(networks, trail, until)
    while until > frame_times[0] and not follower.lost:
        since = max(until - _REWIND_S, frame_times[0])
        frames = list(video.frames(since, until, FPS))
        for frame in reversed(frames):
            follower.advance(frame)
        until = min([since, *(frame.time for frame in frames)])
    follower.finish()


def same_body(a: Sighting, b: Sighting) -> bool:
    both = (a.confidence > 0) & (b.confidence > 0)
    apart = length(a.pixels - b.pixels)[both]
    return bool(both.any() and np.median(apart) < 0.15 * max(a.crop.radius, b.crop.radius))


def _without_lost_and_doubled(followers: list[Follower]) -> list[Follower]:
    for older, newer in combinations(followers, 2):
        if older.latest_time == newer.latest_time and same_body(older.latest, newer.latest):
            newer.lost = True
    for follower in followers:
        if follower.lost:
            follower.finish()
    return [follower for follower in followers if not follower.lost]


def _newcomers(
    frame: Frame, followers: list[Follower], networks: Networks, fine: bool
) -> list[Sighting]:
    height, width = frame.image.shape[:2]
    followed = [follower.latest for follower in followers]
    smallest = max((s.crop.radius for s in followed), default=0) * _MIN_SHARE_OF_LEAD / 2
    found = [
        settle(networks.body, frame, crop)
        for crop in networks.detector.find(frame.image, tiles((width, height), fine))
        if crop.radius > smallest
        and not any(crop.matches(follower.expected(frame.time)) for follower in followers)
    ]
    clear = [sighting for sighting in found if clarity(sighting) >= _MIN_CLARITY_TO_START]
    for sighting in sorted(clear, key=prominence, reverse=True):
        sizes = sorted(map(prominence, followed), reverse=True)
        needed = (
            sizes[0] * (_MIN_SHARE_OF_LEAD if len(sizes) < _MOST_FOLLOWED else 1) if sizes else 0
        )
        is_new = not any(same_body(sighting, o) or sighting.crop.matches(o.crop) for o in followed)
        if is_new and prominence(sighting) > needed:
            followed.append(sighting)
    return followed[len(followers) :]
