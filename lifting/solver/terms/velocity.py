"""The hips move as the lifter says that they do."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from lifting.solver.kinematics import Pose
from lifting.solver.residuals import Residuals
from lifting.solver.unknowns import Shared
from retarget.math.arrays import dot, length


@dataclass(frozen=True)
class VelocityTuning:
    persistence_s: float = 0.4
    sigmas_m_per_s: tuple[float, float] = (0.06, 0.08)
    """At rest: across the line of sight, and along it."""
    speed_shares: tuple[float, float] = (0.08, 0.18)
    """The shares of the speed that add to those."""
    flying_sigma_m_per_s: float = 0.3
    """Adds to them for each second in the air: the lifter has never seen a long fall."""


TUNING = VelocityTuning()


def velocity(pose: Pose) -> Iterator[Residuals]:
    """Solved minus the lifter's, in metres a second along the view's axes."""
    span = pose.span
    expected = np.diff(span.evidence.travel, axis=0) / span.step_s
    axes = pose.views[:-1].swapaxes(1, 2)
    errors = np.diff(span.trajectory.root, axis=0) / span.step_s - expected * pose.stature
    sigmas = TUNING.sigmas_m_per_s + length(expected)[:, None] * TUNING.speed_shares
    sigmas = sigmas[:, [0, 0, 1]] + TUNING.flying_sigma_m_per_s * span.bearing.flight_s[1:, None]
    residuals = Residuals(
        dot(axes, errors[:, None]),
        span.step_s / TUNING.persistence_s / sigmas**2,
        {Shared("stature", span.person): -axes @ expected[..., None] * pose.stature},
        np.arange(len(span) - 1),
        (-axes / span.step_s, axes / span.step_s),
    )
    yield pose.in_statures(residuals)
