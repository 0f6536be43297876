"""Match people between two calibrated views, frame by frame.

A view's track may hold someone whom the reference never sees, may be one of several pieces of one
person, or may pass from one person to another where they cross.
"""

from collections.abc import Sequence

import numpy as np
from scipy.ndimage import gaussian_filter1d
from scipy.optimize import linear_sum_assignment

from lifting.model.track import FPS
from retarget.math.arrays import Floats, Ints, any_along, length, runs
from vidmocap.views.calibration import Calibration, Match, disagreement
from vidmocap.views.poses import Poses, weighted_mean
from vidmocap.views.tuning import MATCH_TUNING as TUNING

NOBODY = -1
# Bounds the memory that a long take needs.
_CHUNK_FRAMES = 2048


def match_people(
    calibration: Calibration,
    ours: Sequence[Poses],
    theirs: Sequence[Poses],
    *,
    roughly: bool = False,
) -> Ints:
    """(our people, our frames): the view's track that agrees with each, or `NOBODY`."""
    frames = np.arange(len(ours[0]))
    at = calibration.clock(frames.astype(float))
    seen = [poses.seen_at(at) for poses in theirs]
    costs = np.ones((len(frames), len(ours), len(theirs)))
    for a, b in np.ndindex(costs.shape[1:]):
        if (both := ours[a].seen & seen[b]).any():
            chunks = np.array_split(frames[both], -(-both.sum() // _CHUNK_FRAMES))
            own = np.concatenate(
                [_mismatch(calibration, Match(ours[a], theirs[b], c), roughly) for c in chunks]
            )
            weighted = np.zeros((len(frames), 2))
            weighted[both] = np.stack([own.clip(max=2), np.ones(len(own))], axis=-1)
            total, count = gaussian_filter1d(weighted, TUNING.smoothing_s * FPS, axis=0)[both].T
            costs[both, a, b] = np.minimum(total / count, 1)
    partners = np.full((len(ours), len(frames)), NOBODY)
    for frame in np.flatnonzero(any_along(costs < 1, (1, 2))):
        rows, columns = linear_sum_assignment(costs[frame])
        partners[rows, frame] = np.where(costs[frame, rows, columns] < 1, columns, NOBODY)
    return partners


def matches_in(
    partners: Ints, ours: Sequence[Poses], theirs: Sequence[Poses]
) -> dict[int, list[Match]]:
    """By the index of each of our people who has any."""
    return {
        person: [Match(ours[person], theirs[b], np.flatnonzero(own == b)) for b in tracks]
        for person, own in enumerate(partners)
        if len(tracks := np.unique(own[own != NOBODY]))
    }


def extended(partners: Ints, ours_seen: Floats, theirs_seen: Floats) -> Ints:
    """The matches carried on to frames in which there was nothing to compare.

    Those are where we do not see the person, and brief disagreements within one match, which the
    solver outvotes. Who is seen is given as (people, our frames).
    """
    partners, brief = partners.copy(), TUNING.max_lapse_s * FPS
    for own, is_seen in zip(partners, ours_seen, strict=True):
        for start, stop in runs(own == NOBODY):
            frames = np.arange(start, stop)
            sides = [(start - 1, frames), (stop, frames[::-1])]
            for edge, inwards in sides:
                if not 0 <= edge < len(own) or (track := own[edge]) == NOBODY:
                    continue
                is_other = any_along((partners[:, inwards] == track) & (own[inwards] != track), 0)
                doubts = np.cumsum(is_seen[inwards] & theirs_seen[track, inwards])
                holds = ~np.logical_or.accumulate(is_other)
                # A long disagreement shows that the track left the person as it began.
                holds &= doubts <= (brief if doubts[-1] <= brief else 0)
                own[inwards[holds & theirs_seen[track, inwards] & (own[inwards] == NOBODY)]] = track
    return partners


def _mismatch(calibration: Calibration, match: Match, roughly: bool) -> Floats:
    """For each of the match's frames. It is under 1 for one person."""
    found = disagreement(calibration, match)
    is_seen = found.precisions > 0
    miss = weighted_mean(found.epipolar[..., None], found.precisions)[..., 0]
    sigmas = np.hypot((found.epipolar - miss) * found.precisions**0.5, length(found.shape))
    ranked = np.sort(np.where(is_seen, sigmas, np.inf), axis=1)
    pose = ranked[np.arange(len(ranked)), is_seen.sum(axis=1) // 2] / TUNING.pose_sigmas
    place = np.hypot(
        miss[:, 0] / found.distance / TUNING.epipolar_share,
        length(found.place) / TUNING.place_share,
    )
    return np.asarray((pose**4 + (place / (TUNING.rough_factor if roughly else 1)) ** 4) ** 0.25)
