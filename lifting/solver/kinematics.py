"""Points on a posed body, and their derivatives by the unknowns.

A point is a row of weights on the body's segments, of which the first runs from the origin to
the hips. So a mean of points, or the vector between two, is such a row as well.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from lifting.model.body import JOINT_POINTS, KEY_POINTS, PATHS, ROTATED_BY, SCALED_BY, Body
from lifting.solver.residuals import Residuals
from lifting.solver.unknowns import GROUP_OF, GROUPS, ROOT, ROTATIONS, Shared, Trajectory, World
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, Ints, cross, dot, length
from retarget.model.body_shape import CARRIERS, COLLIDERS, average_shape, on_both_sides
from retarget.model.humanoid import AVERAGE, BONE, PROPORTIONS, SIDES

if TYPE_CHECKING:
    from lifting.solver.bearing import Bearing
    from lifting.solver.evidence import Evidence

SHAPE = average_shape(AVERAGE)
_COLLIDERS_SCALED_BY = [
    PROPORTIONS.index(next((p for p in ("foot", "hand", "head") if p in c.part.lower()), "torso"))
    for c in COLLIDERS
]
_ROTATED_BY = np.r_[ROTATED_BY, CARRIERS]
_SCALED_BY = np.r_[SCALED_BY, _COLLIDERS_SCALED_BY]
_POINTS = np.block(
    [[PATHS, np.zeros((len(PATHS), len(CARRIERS)))], [PATHS[CARRIERS], np.eye(len(CARRIERS))]]
)
JOINTS, KEYPOINTS = _POINTS[JOINT_POINTS], _POINTS[: len(PATHS)][KEY_POINTS]
CENTRES = _POINTS[len(PATHS) :]
"""Of `COLLIDERS`."""
SOLES = np.transpose([on_both_sides("Heel"), on_both_sides("Ball")])
"""(side, heel or toe): their places among those."""

# Shares of the body's mass, rounded from de Leva's tables, each between two joints.
_LIMB_MASSES = (
    ("UpperArm", "LowerArm", 0.027, 0.55),
    ("LowerArm", "Hand", 0.022, 0.65),
    ("UpperLeg", "LowerLeg", 0.142, 0.4),
    ("LowerLeg", "Foot", 0.044, 0.45),
    ("Foot", "Toes", 0.014, 0.4),
)
_MASSES = (
    ("hips", "chest", 0.272, 0.45),
    ("chest", "neck", 0.16, 0.5),
    ("neck", "head", 0.07, 1.5),
    *((side + a, side + b, mass, at) for a, b, mass, at in _LIMB_MASSES for side in SIDES),
)
CENTRE_OF_MASS = np.average(
    [JOINTS[BONE[a]] * (1 - along) + JOINTS[BONE[b]] * along for a, b, _, along in _MASSES],
    axis=0,
    weights=[mass for _, _, mass, _ in _MASSES],
)

# (segments, groups and then proportions): one where the segment turns or stretches with it.
_MOVED_BY = np.c_[np.eye(len(GROUPS))[GROUP_OF[_ROTATED_BY]], np.eye(len(PROPORTIONS))[_SCALED_BY]]
_MOVED_BY[0] = 0


@dataclass(frozen=True, eq=False)
class Span:
    """One person's evenly spaced frames, with no time out of view between them."""

    person: int
    step_s: float
    """The time from one row to the next."""
    evidence: "Evidence"
    bearing: "Bearing"
    trajectory: Trajectory

    def __len__(self) -> int:
        return len(self.trajectory.root)

    def last(self, count: int) -> "Span":
        """Its last few rows, or all if it has no more."""
        records = (self.evidence[-count:], self.bearing[-count:], self.trajectory[-count:])
        return Span(self.person, self.step_s, *records)


@dataclass(frozen=True, eq=False)
class Pose:
    """A span's body in the world, as the terms see it."""

    span: Span
    world: World
    body: Body
    is_rigid: bool = True
    """Whether the rotations and proportions are held as they are, and so have no derivatives."""
    tolerance: float = 1.0
    """A factor on the residuals at which outliers begin. It is wide while the solution is rough."""

    @cached_property
    def rotations(self) -> Floats:
        """(frames, bones, 4), in the world."""
        evidence = self.span.evidence
        turns = quat.from_rotvec(
            quat.rotate(evidence.views[:, None], self.span.trajectory.corrections)
        )
        return quat.multiply(turns[:, GROUP_OF], evidence.rotations)

    @cached_property
    def views(self) -> Floats:
        """(frames, 3, 3): as columns, the axes across the line of sight and then against it."""
        return quat.to_matrix(self.span.evidence.views)

    @property
    def stature(self) -> float:
        return self.world.stature(self.span.person)

    @property
    def proportions(self) -> Floats:
        """(proportions,): factors on the standard skeleton's bones, with the stature."""
        return np.asarray(
            np.exp(self.world[Shared("proportions", self.span.person)]) * self.stature
        )

    @cached_property
    def segments(self) -> Floats:
        """(frames, segments, 3), in metres."""
        offsets = np.r_[self.body.offsets(np.ones(len(PROPORTIONS))), SHAPE.centres]
        offsets = offsets * self.proportions[_SCALED_BY, None]
        segments = np.ascontiguousarray(quat.rotate(self.rotations[:, _ROTATED_BY], offsets))
        segments[:, 0] = self.span.trajectory.root
        return segments

    @cached_property
    def centres(self) -> Floats:
        """(frames, colliders, 3)."""
        return np.asarray(CENTRES @ self.segments)

    @cached_property
    def thickness(self) -> Floats:
        """(frames, colliders): from each one's centre down to its underside."""
        ups = quat.rotate(quat.inverse(self.rotations), self.world.up)[:, CARRIERS]
        return length(SHAPE.radii * ups) * self.stature

    @cached_property
    def _levers(self) -> Floats:
        return np.asarray(_MOVED_BY[..., None] * self.segments[:, :, None]).reshape(
            *self.segments.shape[:2], -1
        )

    def in_statures(self, residuals: Residuals) -> Residuals:
        """Residuals in metres, as if the body had the standard stature.

        Otherwise the cheapest way to meet every such term would be to shrink it to nothing.
        """
        if not (person := self.span.person):
            return residuals
        stature, unknown = self.stature, Shared("stature", person)
        by_shared = dict(residuals.by_shared)
        by_shared[unknown] = by_shared.get(unknown, 0) - residuals.values[..., None]
        return replace(
            residuals,
            values=residuals.values / stature,
            by_shared={each: jacobian / stature for each, jacobian in by_shared.items()},
            by_frame=tuple(jacobian / stature for jacobian in residuals.by_frame),
        )

    def derivatives(
        self, rows: Ints, points: Floats, directions: Floats
    ) -> tuple[Floats, dict[Shared, Floats]]:
        """Of points (..., n, segments) along directions (..., n, k, 3), in some rows (sets,).

        Returns them by the frame (sets, n * k, columns), and by the person's shared unknowns.
        """
        sets, count, each = len(rows), points.shape[-2], directions.shape[-2]
        directions = np.broadcast_to(directions, (sets, count, each, 3))
        taken = slice(None) if sets == len(self.span) else rows
        width, person = ROTATIONS.start if self.is_rigid else ROTATIONS.stop, self.span.person
        by_frame = np.zeros((sets, count, each, width))
        by_frame[..., ROOT] = directions * points[..., :1, None]
        from_hips = points[..., 1:] @ self.segments[taken, 1:]
        by_shared = {Shared("stature", person): dot(directions, from_hips[:, :, None])}
        if not self.is_rigid:
            levers = (points @ self._levers[taken]).reshape(sets, count, _MOVED_BY.shape[1], 3)
            # Turning about an axis moves a lever along a direction by lever . (direction x axis).
            axes = self.views[taken].swapaxes(1, 2)[:, None, None]
            turns = levers[:, :, None, : len(GROUPS)] @ cross(
                directions[..., None, :], axes
            ).swapaxes(-1, -2)
            by_frame[..., ROTATIONS] = turns.reshape(sets, count, each, 3 * len(GROUPS))
            stretches = levers[:, :, len(GROUPS) :].swapaxes(2, 3)
            by_shared[Shared("proportions", person)] = directions @ stretches
        flat = {
            key: value.reshape(sets, count * each, key.size) for key, value in by_shared.items()
        }
        return by_frame.reshape(sets, count * each, width), flat
