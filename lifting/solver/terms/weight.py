"""In flight the centre of mass falls freely, and otherwise it lies over what bears it."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from lifting.solver.kinematics import CENTRE_OF_MASS, CENTRES, Pose
from lifting.solver.residuals import Residuals, cauchy, huber
from lifting.solver.unknowns import UP
from retarget.math.arrays import cross, dot, length


@dataclass(frozen=True)
class WeightTuning:
    flight_persistence_s: float = 0.1
    flight_sigma_m_per_s2: float = 2.0
    """Of the acceleration of the centre of mass, about gravity's."""
    flight_outlier_m_per_s2: float = 4.0
    balance_persistence_s: float = 1.0
    balance_sigma_m: float = 0.04
    """Of the centre of mass from the middle of a single point of support, at rest."""
    balance_spread_share: float = 0.4
    """The share of the supports' own spread that adds to it."""
    balance_moving_s: float = 0.3
    """So does the way that the body travels in this time."""
    balance_outlier_sigmas: float = 2.0
    """Someone this far off balance leans on something unseen."""


TUNING = WeightTuning()


def free_fall(pose: Pose) -> Iterator[Residuals]:
    """Its acceleration less gravity's, in metres a second squared.

    The limbs' part in that is taken as it stands, so that the equations stay narrowly banded.
    """
    span, gravity = pose.span, pose.span.bearing.gravity
    if not len(rows := np.flatnonzero(gravity[:-2] * gravity[1:-1] * gravity[2:])):
        return
    pull, axes = gravity[rows + 1, None], np.eye(3)[None] / span.step_s**2
    accelerations = np.diff(CENTRE_OF_MASS @ pose.segments, 2, axis=0)[rows] / span.step_s**2
    values = accelerations + pull * pose.world.up
    kept = huber(dot(values, values), TUNING.flight_outlier_m_per_s2)[:, None]
    yield Residuals(
        values,
        kept * span.step_s / TUNING.flight_persistence_s / TUNING.flight_sigma_m_per_s2**2,
        {UP: pull[..., None] * pose.world.up_jacobian},
        rows,
        (axes, -2 * axes, axes),
    )


def balance(pose: Pose) -> Iterator[Residuals]:
    """The lever, in metres, by which its weight would tip the body off its supports."""
    span, up, load = pose.span, pose.world.up, pose.span.bearing.load
    rows = np.flatnonzero((load.sum(axis=1) > 0.5) & span.evidence.shows_feet)
    if pose.is_rigid or not len(rows):
        return
    shares = load[rows] / load[rows].sum(axis=1, keepdims=True)
    points = (CENTRE_OF_MASS - shares @ CENTRES)[:, None]
    offsets = (points @ pose.segments[rows])[:, 0]
    values = cross(up, offsets)

    around = pose.centres[rows] - shares[:, None] @ pose.centres[rows]
    spread = np.sqrt(dot(shares, dot(around, around)))
    steps = np.diff(span.evidence.travel, axis=0, prepend=span.evidence.travel[:1])
    moving = TUNING.balance_moving_s * length(steps[rows]) / span.step_s
    sigmas = TUNING.balance_sigma_m + TUNING.balance_spread_share * spread + moving
    kept = cauchy(dot(values, values), sigmas * TUNING.balance_outlier_sigmas * pose.tolerance)
    by_frame, by_shared = pose.derivatives(rows, points, cross(np.eye(3), up))
    by_shared[UP] = cross(offsets[:, None], np.eye(3)) @ pose.world.up_jacobian
    weights = kept * span.step_s / TUNING.balance_persistence_s / sigmas**2
    yield pose.in_statures(Residuals(values, weights[:, None], by_shared, rows, (by_frame,)))
