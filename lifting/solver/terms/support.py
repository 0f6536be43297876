"""A part that bears weight lies on the ground, and no part is under it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from lifting.solver.kinematics import CENTRES, Pose
from lifting.solver.residuals import Residuals, cauchy, gather, huber
from lifting.solver.unknowns import UP, Shared, World


@dataclass(frozen=True)
class SupportTuning:
    persistence_s: float = 0.5
    sigma_m: float = 0.03
    """Of a planted heel or toe, above the ground."""
    outlier_m: float = 0.04
    gross_outlier_m: float = 0.3
    """A part this far off was wrongly taken to bear weight, and stops pulling."""
    sunk_sigma_m: float = 0.06
    """Of a part that is under the ground."""
    between_people_sigma_m: float = 0.02
    """Of one person's floor, above another's."""


TUNING = SupportTuning()


def support(pose: Pose) -> Iterator[Residuals]:
    """The height of each such part's underside, in metres."""
    span, world, bearing = pose.span, pose.world, pose.span.bearing
    heights = world.heights(span.person, pose.centres) - bearing.thickness - bearing.ground
    weights = bearing.load / TUNING.sigma_m**2 + (heights < 0) / TUNING.sunk_sigma_m**2
    rows, parts, is_active = gather((bearing.load > 0.01) | (heights < 0))
    if not len(rows):
        return
    at = (rows[:, None], parts)
    kept = huber(heights[at] ** 2, TUNING.outlier_m * pose.tolerance)
    kept *= cauchy(heights[at] ** 2, TUNING.gross_outlier_m)
    by_frame, by_shared = pose.derivatives(rows, CENTRES[parts], world.up[None])
    by_shared[UP] = pose.centres[at] @ world.up_jacobian
    by_shared[Shared("floor", span.person)] = np.ones(1)
    weights = weights[at] * is_active * kept * span.step_s / TUNING.persistence_s
    yield pose.in_statures(Residuals(heights[at], weights, by_shared, rows, (by_frame,)))


def common_floor(world: World, people: Sequence[int], tolerance: float) -> Iterator[Residuals]:
    """How far each one's floor is from the first's, in metres. That is what gives their sizes."""
    for person in people[1:]:
        own, first = Shared("floor", person), Shared("floor", people[0])
        apart = world[own] - world[first]
        weight = huber(apart**2, TUNING.outlier_m * tolerance) / TUNING.between_people_sigma_m**2
        yield Residuals(apart[None], weight, {own: np.ones(1), first: -np.ones(1)})
