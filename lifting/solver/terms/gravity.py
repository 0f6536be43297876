"""Gravity points where the lifter says, and most cameras are not rolled."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from lifting.solver.evidence import Evidence
from lifting.solver.residuals import Residuals, cauchy
from lifting.solver.unknowns import UP, World
from retarget.math import quaternions as quat
from retarget.math.arrays import X, Y, Z, cross, dot, length, smoothstep, unit
from retarget.model.humanoid import BONE


@dataclass(frozen=True)
class GravityTuning:
    """Pairs are for the lifter's error about the line of sight, and towards the camera."""

    sigmas_rad: tuple[float, float] = (0.025, 0.09)
    """For someone upright, in plain view."""
    doubt_rad: tuple[float, float] = (1.0, 3.0)
    """Adds to them for each unit by which the lifter's `up` is short."""
    lying_rad: tuple[float, float] = (0.1, 0.05)
    """Adds to them for someone who is not upright."""
    overhead_rad: tuple[float, float] = (0.0, 0.25)
    """Adds to them for someone seen from high above."""
    hidden_feet_factor: float = 2.0
    persistence_s: float = 2.0
    max_samples: float = 3.0
    """Much of the error holds for a whole shot, however long, and for everyone in it."""
    outlier_sigmas: float = 3.0
    roll_sigma_rad: float = 0.025
    roll_outlier_rad: float = 0.04


TUNING = GravityTuning()


def lifted_gravity(
    world: World, people: list[Evidence], step_s: float, tolerance: float
) -> Iterator[Residuals]:
    """The angles by which it differs from the lifter's, in radians."""
    up, views, chests, shows_feet, prominence = (
        np.concatenate(parts)
        for parts in zip(
            *(
                (e.up, e.views, e.rotations[:, BONE["chest"]], e.shows_feet, e.prominence)
                for e in people
            ),
            strict=True,
        )
    )
    lifted, back = unit(up), quat.rotate(views, Z)
    sideways = unit(cross(lifted, back))
    axes = np.stack([sideways, cross(sideways, lifted)], axis=1)
    sigmas = (
        TUNING.sigmas_rad
        + np.outer(np.maximum(1 - length(up), 0), TUNING.doubt_rad)
        + np.outer(smoothstep(dot(quat.rotate(chests, Y), lifted), 0.8, 0.3), TUNING.lying_rad)
        + np.outer(smoothstep(dot(back, lifted), 0.4, 0.65), TUNING.overhead_rad)
    ) * np.where(shows_feet, 1, TUNING.hidden_feet_factor)[:, None]
    values = axes @ world.up
    kept = cauchy(values**2, sigmas * TUNING.outlier_sigmas * tolerance)
    samples = np.clip(len(up) * step_s / TUNING.persistence_s, 1, TUNING.max_samples)
    # Gravity is read better from someone large and clear.
    shares = (prominence**2 + 1e-9) / (prominence**2 + 1e-9).sum() * samples
    yield Residuals(values, shares[:, None] * kept / sigmas**2, {UP: axes @ world.up_jacobian})


def level_camera(world: World, tolerance: float) -> Iterator[Residuals]:
    """The first camera's mean roll, in radians. It also keeps the unknown at unit length."""
    right = quat.rotate(world.guesses[0].rotations, X).mean(axis=0)
    roll = right @ world.up
    weight = cauchy(roll**2, TUNING.roll_outlier_rad * tolerance) / TUNING.roll_sigma_rad**2
    yield Residuals(
        np.array([[roll, length(world[UP]) - 1]]),
        np.array([weight, 1e4]),
        {UP: np.stack([right @ world.up_jacobian, world.up])},
    )
