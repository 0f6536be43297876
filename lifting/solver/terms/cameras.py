"""The cameras stay near their guesses, and a moving one drifts slowly if at all."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from lifting.model.track import FPS
from lifting.solver.residuals import Residuals, cauchy
from lifting.solver.unknowns import DRIFT_KNOT_FRAMES, Kind, Shared, World
from retarget.math.arrays import dot


@dataclass(frozen=True)
class CameraTuning:
    log_focal_sigma: float = 0.22
    """Of the logarithm of the focal length, about the assumed one."""
    distortion_sigma: float = 0.05
    turn_sigma_rad: float = 0.3
    """Of a further camera's direction, about its first calibration."""
    shift_sigma_m: float = 2.0
    """The same for its place."""
    travel_sigma: float = 30.0
    """Of the factor on a path, which structure from motion gives in no particular unit."""
    drift_sigma_m_per_s: float = 0.03
    drift_outlier_m_per_s: float = 0.08
    """Past this the background has misled, as when a camera that travels seems only to turn."""


TUNING = CameraTuning()


def camera_prior(world: World, view: int) -> Iterator[Residuals]:
    """Each of one camera's unknowns, in its own unit."""
    sigmas: dict[Kind, float] = {
        "focal": TUNING.log_focal_sigma,
        "distortion": TUNING.distortion_sigma,
        "turn": TUNING.turn_sigma_rad,
        "shift": TUNING.shift_sigma_m,
        "travel": TUNING.travel_sigma,
    }
    for kind, sigma in sigmas.items():
        unknown = Shared(kind, view)
        yield Residuals(world[unknown][None], np.array(sigma**-2), {unknown: np.eye(unknown.size)})


def drift(world: World, view: int, tolerance: float) -> Iterator[Residuals]:
    """Its velocity between each two knots, in metres a second."""
    per_second = np.eye(3) * FPS / DRIFT_KNOT_FRAMES
    for before, after in pairwise(world.drift_knots(view)):
        velocity = per_second @ (world[after] - world[before])
        kept = cauchy(dot(velocity, velocity), TUNING.drift_outlier_m_per_s)
        weight = kept / (TUNING.drift_sigma_m_per_s * tolerance) ** 2
        yield Residuals(velocity[None], weight, {before: -per_second, after: per_second})
