"""Find when a body is in the air, and what its falls say of the footage's speed."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from lifting.model.physics import GRAVITY_M_PER_S2
from lifting.model.track import FPS
from retarget.math.arrays import Bools, Floats, runs


@dataclass(frozen=True)
class FlightTuning:
    min_frames: int = 5
    max_misfit_m: float = 0.02
    """Of the centre of mass from its parabola, as a root mean square."""
    max_misfit_share: float = 0.08
    """The share of the parabola's own height that adds to it."""
    min_rise_m: float = 0.015
    """Of the parabola above its chord. A flatter one is a body at rest."""
    telling_rise_m: float = 0.15
    """From this rise, a flight is high enough to measure gravity by."""
    usual_gravity_share: float = 0.4
    """Of the true gravity. Every telling flight must be slower, for footage to count as slowed."""


TUNING = FlightTuning()


class Flight(NamedTuple):
    start: int
    stop: int
    gravity_m_per_s2: float
    """As its parabola shows it."""
    rise_m: float


def find_flights(heights: Floats, is_unsupported: Bools) -> list[Flight]:
    """The runs without support in which the centre of mass, at `heights` (rows,), falls freely."""
    flights = []
    for start, stop in runs(is_unsupported):
        if stop - start >= TUNING.min_frames:
            times = (np.arange(start, stop) - (start + stop - 1) / 2) / FPS
            parabola = np.polyfit(times, heights[start:stop], 2)
            rise = -parabola[0] * times[0] ** 2
            misfit = np.std(np.polyval(parabola, times) - heights[start:stop])
            if (
                rise > TUNING.min_rise_m
                and misfit < TUNING.max_misfit_m + TUNING.max_misfit_share * rise
            ):
                flights.append(Flight(start, stop, -2 * parabola[0], rise))
    return flights


def slowdown(flights: list[Flight]) -> float:
    """How many times slower than life the footage plays: one, unless its jumps show more."""
    shares = [
        f.gravity_m_per_s2 / GRAVITY_M_PER_S2 for f in flights if f.rise_m > TUNING.telling_rise_m
    ]
    if not shares or max(shares) > TUNING.usual_gravity_share:
        return 1.0
    return float(np.median(shares) ** -0.5)
