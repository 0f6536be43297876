"""A part that bears weight, or holds on to something, stays where it is."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from lifting.solver.kinematics import CENTRES, Pose
from lifting.solver.residuals import Residuals, gather, huber
from retarget.math.arrays import dot


@dataclass(frozen=True)
class ContactTuning:
    persistence_s: float = 0.2
    sigma_m_per_s: float = 0.12
    """Of the speed of a planted heel or toe."""
    outlier_m_per_s: float = 0.4


TUNING = ContactTuning()


def contact(pose: Pose) -> Iterator[Residuals]:
    """Each such part's velocity, in metres a second."""
    span = pose.span
    rows, parts, is_active = gather(span.bearing.stillness[:-1] > 0.01)
    if not len(rows):
        return
    at = (rows[:, None], parts)
    velocities = np.diff(pose.centres, axis=0)[at] / span.step_s
    kept = huber(dot(velocities, velocities), TUNING.outlier_m_per_s * pose.tolerance)
    weights = span.bearing.stillness[at] * is_active * kept / TUNING.sigma_m_per_s**2
    axes = np.eye(3) / span.step_s
    before, shared_before = pose.derivatives(rows, CENTRES[parts], -axes)
    after, shared_after = pose.derivatives(rows + 1, CENTRES[parts], axes)
    residuals = Residuals(
        velocities.reshape(len(rows), -1),
        np.repeat(weights, 3, axis=1) * span.step_s / TUNING.persistence_s,
        {unknown: shared_before[unknown] + shared_after[unknown] for unknown in shared_after},
        rows,
        (before, after),
    )
    yield pose.in_statures(residuals)
