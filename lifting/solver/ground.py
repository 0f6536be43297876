"""Find the levels of the ground under a person: stairs, a slope, a box or a roof.

Heights come from a solve that knew of no floor. They drift, by an error in gravity for each metre
walked, so only a change that is steep and adds up to enough counts. Any other walk is level.
"""

from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import NamedTuple

import numpy as np
from scipy.ndimage import gaussian_filter1d

from lifting.model.track import FPS
from lifting.network.features import per_second
from retarget.math.arrays import Bools, Floats, Ints, cross, dot, length, runs, unit


@dataclass(frozen=True)
class GroundTuning:
    max_stance_m_per_s: float = 0.6
    """In a stance, the lower of heel and toe rises or sinks more slowly than this."""
    min_stance_s: float = 0.1
    compared_s: float = 0.4
    """How much of each stance, next to the other, gives the step between two."""
    step_sigma_m: float = 0.027
    """The error in the height of a step."""
    tilt_sigmas_rad: tuple[float, float] = (0.03, 0.055)
    """The error in gravity: sideways in the picture, and towards the camera."""
    stair_odds: float = 0.03
    """The likelihood of a step to another level, against that of one that is exactly level."""
    min_step_m: float = 0.05
    """A smaller step is level."""
    min_climb_m: float = 0.13
    """So are steps one way that add up to less."""
    min_slope: float = 0.06
    """Adds to both for each metre walked, for what is left of the error in gravity."""
    climb_per_m_from_camera: float = 0.02
    """Adds to the latter, since an error in depth counts for more high above or below."""
    compared_stances: int = 3
    """So many on each side of a climb must also differ, by a share of that least height."""
    agreeing_share: float = 0.85
    min_level_s: float = 0.25
    """They must last this long."""
    crouched_climb_m: float = 0.45
    """Adds to the least climb where the body is not over the foot, which is then badly placed."""
    unseen_climb_m: float = 0.6
    """The same where the person was out of view in between."""


TUNING = GroundTuning()


class Stance(NamedTuple):
    """The rows in which one foot stands on one spot."""

    start: int
    stop: int
    side: int
    level_m: float = 0.0
    """Above the lowest ground."""


def find_stances(
    soles: Floats, up: Floats, planted: Bools, is_upright: Bools, frames: Ints
) -> list[Stance]:
    """Every stance, in order, on its level.

    `soles` (rows, side, 2, 3) are in metres from the first camera, `planted` (rows, side) says
    that a foot is seen to be down, `is_upright` (rows, side) that the body is over it, and
    `frames` (rows,) skips the time out of view.
    """
    heights, places = (soles @ up).min(axis=2), soles.mean(axis=2)
    places += (heights - places @ up)[..., None] * up
    rising = per_second(gaussian_filter1d(heights, 1.5, axis=0, mode="nearest"))
    is_standing = planted & (np.abs(rising) < TUNING.max_stance_m_per_s)
    stances = sorted(
        (
            Stance(start, stop, side)
            for side in range(2)
            for start, stop in runs(is_standing[:, side])
            if stop - start >= TUNING.min_stance_s * FPS
        ),
        key=lambda stance: stance.start,
    )
    if len(stances) < 2:
        return stances

    compared, steps, middles, doubts = round(TUNING.compared_s * FPS), [], [], []
    for a, b in pairwise(stances):
        end = min(a.stop, b.start + compared)
        old = np.median(places[max(a.start, end - compared) : end, a.side], axis=0)
        new = np.median(places[b.start : min(b.stop, b.start + compared), b.side], axis=0)
        is_unseen = frames[b.start] - frames[end - 1] > b.start - end + 1
        doubt = TUNING.climb_per_m_from_camera * min(abs(old @ up), abs(new @ up))
        if min(is_upright[s.start : s.stop, s.side].mean() for s in (a, b)) < 0.5:
            doubt += TUNING.crouched_climb_m
        steps.append(new - old)
        middles.append(new + old)
        doubts.append(doubt + TUNING.unseen_climb_m * is_unseen)
    sideways = unit(cross(np.sum(middles, axis=0), up))
    walked = np.array(steps) @ np.transpose([sideways, cross(up, sideways)])
    rises = _without_tilt(np.array(steps) @ up, walked)
    durations = np.array([stance.stop - stance.start for stance in stances])
    levels = _levels(rises, TUNING.min_slope * length(walked), np.array(doubts), durations)
    return [s._replace(level_m=level) for s, level in zip(stances, levels.tolist(), strict=True)]


def _without_tilt(rises: Floats, walked: Floats) -> Floats:
    """The steps' rises under the likeliest error in gravity: that which makes most of them level.

    `walked` is (steps, 2), along the axes of `tilt_sigmas_rad`.
    """
    sigmas = np.mgrid[-3:3:13j, -3:3:41j].reshape(2, -1).T
    left = rises - (sigmas * TUNING.tilt_sigmas_rad) @ walked.T
    likelihoods = np.exp(-((left / TUNING.step_sigma_m) ** 2) / 2) + TUNING.stair_odds
    return np.asarray(left[(np.log(likelihoods).sum(axis=1) - dot(sigmas, sigmas) / 2).argmax()])


def _levels(rises: Floats, drifts: Floats, doubts: Floats, durations: Ints) -> Floats:
    """Each stance's height, from each step's rise and the two errors that it may have."""
    ways = np.sign(rises) * (np.abs(rises) > TUNING.min_step_m + drifts)
    climbs = []
    # Feet that meet on each stair make a level step between two others.
    for _, group in groupby(np.flatnonzero(ways), key=ways.__getitem__):
        chain = np.fromiter(group, int)
        for steps in np.split(chain, np.flatnonzero(np.diff(chain) > 2) + 1):
            least = TUNING.min_climb_m + drifts[steps].sum() + doubts[steps].max()
            if abs(rises[steps].sum()) > least:
                climbs.append((steps, least))
    # The other steps should be level, so they show how well this person's feet are placed.
    others = np.delete(rises, [step for steps, _ in climbs for step in steps])
    variance = max(others @ others / max(len(others), 1) - TUNING.step_sigma_m**2, 0)
    climbs = [
        (steps, least)
        for steps, least in climbs
        if abs(rises[steps].sum()) > least + np.sqrt(variance * len(steps))
    ]
    # One foot that was placed badly also makes a step, so the stances around it must agree.
    heights, is_real = np.append(0, np.cumsum(rises)), np.zeros(len(rises), bool)
    bounds = [-1, *(end for steps, _ in climbs for end in steps[[0, -1]]), len(rises)]
    for number, (_, least) in enumerate(climbs):
        previous, first, last, following = bounds[2 * number : 2 * number + 4]
        before = np.arange(previous + 1, first + 1)[-TUNING.compared_stances :]
        after = np.arange(last + 1, following + 1)[: TUNING.compared_stances]
        old, new = (np.average(heights[s], weights=durations[s]) for s in (before, after))
        is_held = min(durations[before].sum(), durations[after].sum()) >= TUNING.min_level_s * FPS
        if is_held and (new - old) * ways[first] > least * TUNING.agreeing_share:
            is_real[first : last + 1] = rises[first : last + 1] * ways[first] > TUNING.min_step_m
    levels = np.append(0, np.cumsum(rises * is_real))
    # Back at about the height of the floor is back on the floor.
    climbed = np.append(0, np.cumsum(np.abs(rises) * is_real))
    for stance in np.flatnonzero(is_real & ~np.append(is_real[1:], False)) + 1:
        if abs(levels[stance]) < min(climbed[stance] / 4, 2 * TUNING.min_climb_m):
            levels[stance:] -= levels[stance]
    return np.asarray(levels - levels.min())


def ground_under(stances: list[Stance], count: int) -> Floats:
    """(count,): the lowest level stood on in each row. Between stances it is the lower one's."""
    ground = np.full(count, np.inf)
    for stance in stances:
        rows = slice(stance.start, stance.stop)
        ground[rows] = np.minimum(ground[rows], stance.level_m)
    for start, stop in runs(np.isinf(ground)):
        ground[start:stop] = ground[max(start - 1, 0) : stop + 1].min() if stances else 0
    return ground
