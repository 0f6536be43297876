"""Put several people on one floor, at one scale."""

from dataclasses import dataclass
from itertools import combinations
from typing import Literal

import numpy as np

from lifting.solver.placement import TILT_SIGMA, Evidence, Placement, mean_up, place
from retarget.math.arrays import Floats, length

_STATURE_SIGMA, _STATURE_RANGE = 0.05, (0.6, 1.4)
_SOLE_SIGMA_M = 0.04
_LEAST_RAISED_M = 0.5


@dataclass(frozen=True, eq=False)
class Floor:
    placements: list[Placement]
    """They share one `up`. Each is in its person's own size."""
    statures: Floats
    """Each person's size, against the first one's."""
    heights: Floats
    """Of each person's lowest ground, above the lowest of all."""
    focal_factor: float


def share_floor(people: list[Evidence], free: Literal["focal", ""] = "") -> Floor:
    up = mean_up(people)
    placements = [place(person, up, free) for person in people]
    shared = placements[0].shared[1:]
    if len(people) > 1:
        shared = _agreed(people, placements)
        up = placements[0].tilted(shared[:2])
        placements = [place(person, up, tilts=False) for person in people]
    return Floor(placements, *_sizes(people, placements), float(np.exp(shared[2])))


def _agreed(people: list[Evidence], placements: list[Placement]) -> Floats:
    """The tilts and the focal length that suit everyone, given that most people are of a size."""
    count, prior = len(people), np.diag(placements[0].prior_sigmas ** -2.0)
    # The unknowns: the camera's height in each person's size, then those three.
    normal, side = np.zeros((count + 3, count + 3)), np.zeros(count + 3)
    normal[count:, count:] = prior[1:, 1:]
    confidence = np.array([length(person.ups).mean() for person in people])
    for number, (placement, weight) in enumerate(
        zip(placements, confidence / confidence.sum(), strict=True)
    ):
        own, information = [number, *range(count, count + 3)], np.linalg.inv(placement.covariance)
        # People share the network's habits, so several are little surer than one.
        normal[np.ix_(own, own)] += weight * (information - prior * [0, 1, 1, 1])
        side[own] += weight * information @ placement.shared
    standing = [number for number, person in enumerate(people) if person.shows_feet.mean() > 0.2]
    differences = np.array(
        [np.eye(count + 3)[[a, b]].T @ (1, -1) for a, b in combinations(standing, 2)]
    ).reshape(-1, count + 3)
    solved = np.linalg.solve(normal, side)
    variance = _SOLE_SIGMA_M**2 + (_STATURE_SIGMA * np.median(solved[:count])) ** 2
    for _ in range(8):
        weights = 2 / max(len(standing), 2) / (variance + (differences @ solved) ** 2 / 9)
        solved = np.linalg.solve(normal + differences.T * weights @ differences, side)
    return solved[count:]


def _sizes(people: list[Evidence], placements: list[Placement]) -> tuple[Floats, Floats]:
    """Whoever finds the camera higher above the floor, in their own size, must be smaller."""
    shows_feet = np.array([person.shows_feet.mean() > 0.2 for person in people])
    lead = int(shows_feet.argmax())
    below = np.array([placement.shared[0] for placement in placements])
    spots = np.array([placement.hips.mean(axis=0) for placement in placements])
    sigma = np.hypot(_SOLE_SIGMA_M, TILT_SIGMA / 2 * length(spots - spots[lead])) / max(
        abs(below[lead]), 0.05
    )
    logs = np.log(np.clip(below[lead] / np.where(below == 0, 1e-9, below), *_STATURE_RANGE))
    # Most people are of a size, but what is far beyond doubt is believed: a child.
    spread = (
        _STATURE_SIGMA**2 + np.maximum(np.abs(logs) - 2 * np.hypot(sigma, _STATURE_SIGMA), 0) ** 2
    )
    statures = np.exp(logs * spread / (spread + sigma**2) * shows_feet)
    is_raised = (
        np.abs(below[lead] - below * statures) > _LEAST_RAISED_M + 3 * sigma * abs(below[lead]) / 2
    ) & shows_feet
    statures[is_raised] = 1
    heights = (below[lead] - below) * is_raised
    return statures / statures[0], (heights - heights.min()) / statures[0]
