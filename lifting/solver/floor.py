"""Put several people on one floor, at one scale.

One camera cannot tell size, so each person is solved at the standard stature. Whoever then finds
the camera higher above the floor must in truth be smaller, or stand on something lower.
"""

from dataclasses import dataclass
from itertools import combinations
from typing import Literal

import numpy as np

from lifting.solver.placement import TUNING as PLACEMENT_TUNING
from lifting.solver.placement import Placement, SharedUnknowns, TrajectoryEvidence, mean_up, place
from retarget.math.arrays import Bools, Floats, length


@dataclass(frozen=True)
class FloorTuning:
    """What tells a difference in size from an error, or from a raised floor."""

    stature_sigma: float = 0.05
    """The standard deviation of people's heights, as a fraction."""
    stature_range: tuple[float, float] = (0.6, 1.4)
    """The least and greatest ratio of one person's height to another's."""
    sole_sigma_m: float = 0.04
    """The error in where a person meets the floor."""
    min_raised_m: float = 0.5
    """Someone whose ground differs by more than their size explains, plus this, is on another."""
    min_feet_fraction: float = 0.2
    """Only those whose feet show in more than this part of their frames locate the floor."""


TUNING = FloorTuning()


@dataclass(frozen=True, eq=False)
class Floor:
    """Everyone's trajectory, and how they stand to each other. The arrays are (people,)."""

    placements: list[Placement]
    """They share one `up`. Each is in metres of a person of the standard stature."""
    statures: Floats
    """Each person's size, as a factor on the first one's."""
    heights: Floats
    """Of each person's lowest ground above the lowest of all, in the first person's metres."""
    focal_factor: float
    """The solved focal length over the assumed one. One, unless it was left free."""


def share_floor(people: list[TrajectoryEvidence], free: Literal["focal", ""] = "") -> Floor:
    """Place one or more people on a common floor. "focal" also solves for the focal length."""
    up = mean_up(people)
    placements = [place(person, up, free) for person in people]
    shows_feet = np.array([one.shows_feet.mean() > TUNING.min_feet_fraction for one in people])
    shared = placements[0].shared
    if len(people) > 1:
        shared = _fuse(people, placements, shows_feet)
        up = placements[0].tilted_up(shared)
        placements = [place(person, up, solve_tilt=False) for person in people]
    statures, heights = _statures_and_heights(placements, shows_feet)
    return Floor(placements, statures, heights, float(np.exp(shared.free)))


def _fuse(
    people: list[TrajectoryEvidence], placements: list[Placement], shows_feet: Bools
) -> SharedUnknowns:
    """Fuse everyone's posteriors, given that most people are about the same size.

    The unknowns are a camera height for each person, then the tilts and the focal length, which
    are common. The result has the first person's camera height.
    """
    count = len(people)
    is_common = np.array([name != "camera_height_m" for name in SharedUnknowns._fields])
    size = count + is_common.sum()
    common = np.arange(count, size)
    prior = np.array(placements[0].prior_sigmas) ** -2.0 * is_common
    normal, rhs = np.zeros((size, size)), np.zeros(size)
    normal[common, common] = prior[is_common]
    confidence = np.array([length(person.ups).mean() for person in people])
    for index, weight in enumerate(confidence / confidence.sum()):
        own, information = [index, *common], np.linalg.inv(placements[index].covariance)
        # Everyone shares the network's bias, so several people are little surer than one.
        normal[np.ix_(own, own)] += weight * (information - np.diag(prior))
        rhs[own] += weight * information @ placements[index].shared

    # Each pair's camera heights should agree. The loss is robust, since some do differ in size.
    standing, rows = np.flatnonzero(shows_feet), np.eye(size)
    differences = np.reshape([rows[a] - rows[b] for a, b in combinations(standing, 2)], (-1, size))
    solved: Floats = np.linalg.solve(normal, rhs)
    variance = TUNING.sole_sigma_m**2 + (TUNING.stature_sigma * np.median(solved[:count])) ** 2
    for _ in range(8):
        weights = 2 / max(len(standing), 2) / (variance + (differences @ solved) ** 2 / 9)
        solved = np.linalg.solve(normal + differences.T * weights @ differences, rhs)
    return SharedUnknowns(solved[0], *solved[common])


def _statures_and_heights(placements: list[Placement], shows_feet: Bools) -> tuple[Floats, Floats]:
    """`Floor.statures` and `Floor.heights`, from the camera height that each person finds."""
    reference = int(shows_feet.argmax())
    camera_heights = np.array([placement.shared.camera_height_m for placement in placements])
    camera_height = camera_heights[reference]
    positions = np.array([placement.hips.mean(axis=0) for placement in placements])
    tilt_errors_m = PLACEMENT_TUNING.tilt_sigma_rad / 2 * length(positions - positions[reference])
    sigmas = np.hypot(TUNING.sole_sigma_m, tilt_errors_m) / max(abs(camera_height), 0.05)
    ratios = camera_height / np.where(camera_heights == 0, 1e-9, camera_heights)
    log_ratios = np.log(np.clip(ratios, *TUNING.stature_range))
    # Shrink towards equal size, but less so where the difference is far beyond doubt: a child.
    excess = np.maximum(np.abs(log_ratios) - 2 * np.hypot(sigmas, TUNING.stature_sigma), 0)
    prior_variances = TUNING.stature_sigma**2 + excess**2
    statures = np.exp(log_ratios * prior_variances / (prior_variances + sigmas**2) * shows_feet)

    unexplained_m = np.abs(camera_height - camera_heights * statures)
    is_raised = unexplained_m > TUNING.min_raised_m + 3 * sigmas * abs(camera_height) / 2
    is_raised &= shows_feet
    statures[is_raised] = 1
    heights = (camera_height - camera_heights) * is_raised
    return statures / statures[0], (heights - heights.min()) / statures[0]
