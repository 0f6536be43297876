"""The hips do not accelerate sharply."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from lifting.solver.kinematics import Pose
from lifting.solver.residuals import Residuals, huber
from retarget.math import quaternions as quat
from retarget.math.arrays import Y, unit


@dataclass(frozen=True)
class SmoothnessTuning:
    persistence_s: float = 0.1
    level_sigma_m_per_s2: float = 4.0
    vertical_sigma_m_per_s2: float = 12.0
    """Hops and landings are more abrupt than changes of direction."""


TUNING = SmoothnessTuning()


def smoothness(pose: Pose) -> Iterator[Residuals]:
    """Their acceleration, in metres a second squared, about the lifter's direction of gravity."""
    span = pose.span
    level = quat.between(unit(span.evidence.up.sum(axis=0)), Y)
    axes = quat.to_matrix(level) / span.step_s**2
    sigmas = np.where(Y, TUNING.vertical_sigma_m_per_s2, TUNING.level_sigma_m_per_s2)
    values = np.diff(span.trajectory.root, 2, axis=0) @ axes.T
    residuals = Residuals(
        values,
        huber(values**2, sigmas) * span.step_s / TUNING.persistence_s / sigmas**2,
        rows=np.arange(len(span) - 2),
        by_frame=(axes[None], -2 * axes[None], axes[None]),
    )
    yield pose.in_statures(residuals)
