"""Find when a body is in the air, and what its falls say of the footage's speed."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.ndimage import grey_opening

from lifting.model.physics import GRAVITY_M_PER_S2
from lifting.model.track import FPS
from retarget.math.arrays import Bools, Floats, runs


@dataclass(frozen=True)
class FlightTuning:
    min_frames: int = 5
    min_rise_m: float = 0.015
    """Of the centre of mass's parabola above its chord. A flatter one is a body at rest."""
    max_misfit: tuple[float, float] = (0.02, 0.08)
    """From that parabola, as a root mean square: in metres, plus this share of its rise."""
    airborne_m: float = 0.04
    """In a jump the whole body is this far above where it was."""
    min_jump_m: float = 0.14
    """It is this far at the top, and the parabola rises as much."""
    max_jump_s: float = 4.0
    """It is back down within this time, even in slow motion."""
    max_jump_misfit: tuple[float, float] = (0.0, 0.07)
    """As `max_misfit`."""
    slowed_gravity_share: float = 0.3
    """Of the true gravity. Every jump must fall more slowly, for footage to count as slowed."""


TUNING = FlightTuning()


class Flight(NamedTuple):
    start: int
    stop: int
    gravity_m_per_s2: float
    """As its parabola shows it."""


def find_flights(heights: Floats, is_unsupported: Bools) -> list[Flight]:
    """The runs without support in which the centre of mass, at `heights` (rows,), falls freely."""
    return _parabolas(heights, runs(is_unsupported), TUNING.min_rise_m, TUNING.max_misfit)


def find_jumps(heights: Floats, lowest: Floats, is_seen: Bools) -> list[Flight]:
    """The flights that the picture alone proves: the body's `lowest` point rises and comes back.

    In slow motion the lifter takes feet in the air for planted, so its contacts cannot tell.
    """
    clearance = lowest - grey_opening(lowest, round(TUNING.max_jump_s * FPS), mode="nearest")
    spans = [
        (start, stop)
        for start, stop in runs(clearance > TUNING.airborne_m)
        if clearance[start:stop].max() > TUNING.min_jump_m and is_seen[start:stop].all()
    ]
    return _parabolas(heights, spans, TUNING.min_jump_m, TUNING.max_jump_misfit)


def slowdown(jumps: Sequence[Flight]) -> float:
    """How many times slower than life the footage plays: one, unless its jumps show more.

    A jump tells it only to about a quarter, so it is a power of two, as most slow motion is.
    """
    shares = [jump.gravity_m_per_s2 / GRAVITY_M_PER_S2 for jump in jumps]
    is_slowed = shares and max(shares) < TUNING.slowed_gravity_share
    return float(2 ** np.round(np.log2(np.median(shares)) / -2)) if is_slowed else 1.0


def _parabolas(
    heights: Floats, spans: Iterable[tuple[int, int]], rise_m: float, misfit: tuple[float, float]
) -> list[Flight]:
    flights = []
    for start, stop in spans:
        if stop - start >= TUNING.min_frames:
            times = (np.arange(start, stop) - (start + stop - 1) / 2) / FPS
            parabola = np.polyfit(times, heights[start:stop], 2)
            rise = -parabola[0] * times[0] ** 2
            error = np.std(np.polyval(parabola, times) - heights[start:stop])
            if rise > rise_m and error < misfit[0] + misfit[1] * rise:
                flights.append(Flight(start, stop, -2 * parabola[0]))
    return flights
