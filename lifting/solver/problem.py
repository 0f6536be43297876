"""The least-squares problem of one shot: its terms, and Gauss-Newton steps on all of them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

import numpy as np
from scipy.ndimage import gaussian_filter1d

from lifting.model.body import Body
from lifting.model.track import FPS
from lifting.solver.bearing import Bearing
from lifting.solver.evidence import Evidence
from lifting.solver.kinematics import Pose, Span
from lifting.solver.normal_equations import reduce, shared_step
from lifting.solver.residuals import Residuals, reweighted
from lifting.solver.terms.bone_lengths import bone_lengths, stature
from lifting.solver.terms.cameras import camera_prior, drift
from lifting.solver.terms.collision import collision, meeting_hands
from lifting.solver.terms.contact import contact
from lifting.solver.terms.gravity import GravityReadings, level_cameras, lifted_gravity
from lifting.solver.terms.joint_range import joint_range
from lifting.solver.terms.pose_prior import pose_prior
from lifting.solver.terms.reprojection import apparent_scale, reprojection
from lifting.solver.terms.smoothness import smoothness
from lifting.solver.terms.support import common_floor, support
from lifting.solver.terms.velocity import velocity
from lifting.solver.terms.weight import balance, free_fall
from lifting.solver.unknowns import ROTATIONS, Shared, Trajectory, World
from retarget.math.arrays import Floats, Ints, sample
from retarget.model.humanoid import AVERAGE

Term = Callable[[Pose], Iterator[Residuals]]
TERMS: tuple[Term, ...] = (
    reprojection,
    apparent_scale,
    pose_prior,
    velocity,
    smoothness,
    contact,
    support,
    free_fall,
    balance,
    collision,
    meeting_hands,
    joint_range,
)

# A long stay in view is solved in overlapping spans, which bounds the memory.
_SPAN_FRAMES, _OVERLAP_FRAMES = 900, 45


@dataclass(frozen=True)
class ProblemTuning:
    held_s: float = 0.15
    """A pose that is held says as much about the shared unknowns as this much footage."""
    s_per_m: float = 2.5
    """Adds to that for each metre by which the joints stray from their mean places."""
    max_telling_s: float = 3.0
    """No shot says more than this much."""
    min_feet_share: float = 0.2
    """Only those whose feet show in more of their frames than this locate the floor."""


TUNING = ProblemTuning()


@dataclass(frozen=True, eq=False)
class Performer:
    """One person's part of the problem. The records have a row for each frame in view."""

    evidence: Evidence
    lifted_proportions: Floats
    gravity: list[GravityReadings]
    bearing: Bearing
    trajectory: Trajectory
    shares_floor: bool = False
    """Whether they stand on the floor that the others who share it do."""

    @cached_property
    def redundancy(self) -> float:
        """How many times over their frames repeat what they say of the shared unknowns.

        An error lasts as long as the pose does, and part of it for the whole shot. So a pose that
        is held says little, however long, and the priors are made stronger by this factor.
        """
        rows = slice(None, None, 1 + len(self.evidence) // 100)
        joints = AVERAGE.positions(self.evidence.rotations[rows], AVERAGE.offsets)
        joints = joints + self.evidence.travel[rows, None]
        spread_m = np.sqrt(joints.var(axis=0).sum(axis=1).mean())
        telling_s = min(TUNING.held_s + TUNING.s_per_m * spread_m, TUNING.max_telling_s)
        return max(len(self.evidence) / FPS / float(telling_s), 1)

    @property
    def shows_feet(self) -> bool:
        """Whether they show often enough to locate the floor."""
        return bool(self.evidence.shows_feet.mean() > TUNING.min_feet_share)


@dataclass(frozen=True, eq=False)
class Problem:
    """With the solution so far."""

    body: Body
    world: World
    people: tuple[Performer, ...]

    def pose(self, person: int, rows: Ints | slice = slice(None)) -> Pose:
        """Of every frame in view, or of some."""
        own = self.people[person]
        span = Span(person, 1 / FPS, own.evidence[rows], own.bearing[rows], own.trajectory[rows])
        return Pose(span, self.world, self.body)

    def solved(
        self,
        is_free: Callable[[Shared], bool],
        tolerances: Sequence[float],
        stride: int,
        is_rigid: bool,
    ) -> "Problem":
        """After a step for each of `tolerances`, as `Pose` defines them.

        Only every `stride`th frame is solved, and the change is interpolated between them.
        """
        cuts = [
            (person, rows, own_stride)
            for person, own in enumerate(self.people)
            for rows in _spans(own.evidence.frames)
            # A keypoint that the user placed is to be met in its very frame.
            for own_stride in [1 if own.evidence.pinning[rows].any() else stride]
        ]
        before = spans = [self._span(*cut) for cut in cuts]
        world, width = self.world, ROTATIONS.start if is_rigid else ROTATIONS.stop
        for tolerance in tolerances:
            posed = partial(
                Pose, world=world, body=self.body, is_rigid=is_rigid, tolerance=tolerance
            )
            parts = [reduce(residuals_of(posed(s)), is_free, len(s), width) for s in spans]
            priors = [reduce(self._priors(world, tolerance), is_free)]
            # Each on its own, or a long shot's knots would make one dense block.
            for view in range(len(world.guesses)):
                priors += [reduce([each], is_free) for each in drift(world, view, tolerance)]
            steps = shared_step([*parts, *priors])
            world = world.stepped(steps)
            spans = [
                replace(span, trajectory=span.trajectory.stepped(part.frame_step(steps)))
                for span, part in zip(spans, parts, strict=True)
            ]

        people = list(self.people)
        for person, own in enumerate(people):
            changes = [
                (rows, step, new.trajectory.map(np.subtract, old.trajectory))
                for (whose, rows, step), old, new in zip(cuts, before, spans, strict=True)
                if whose == person
            ]
            people[person] = replace(own, trajectory=_changed(own.trajectory, changes))
        return Problem(self.body, world, tuple(people))

    def _span(self, person: int, rows: Ints, stride: int) -> Span:
        own, rows = self.people[person], rows[::stride]
        return Span(
            person, stride / FPS, own.evidence[rows], own.bearing.at(rows), own.trajectory[rows]
        )

    def _priors(self, world: World, tolerance: float) -> Iterator[Residuals]:
        everyone = float(np.mean([own.redundancy for own in self.people]))
        yield from reweighted(
            lifted_gravity(world, [g for p in self.people for g in p.gravity]), everyone
        )
        yield from reweighted(level_cameras(world, tolerance), everyone)
        for view in range(len(world.guesses)):
            yield from reweighted(camera_prior(world, view), everyone)
        for person, own in enumerate(self.people):
            yield from reweighted(
                bone_lengths(world, person, own.lifted_proportions), own.redundancy
            )
            yield from reweighted(stature(world, person, tolerance), own.redundancy)
        sharing = [person for person, own in enumerate(self.people) if own.shares_floor]
        yield from reweighted(common_floor(world, sharing, tolerance), everyone)


def residuals_of(pose: Pose) -> Iterator[Residuals]:
    """Those of every term that depends on a person's frames."""
    for term in TERMS:
        yield from term(pose)


def _spans(frames: Ints) -> Iterator[Ints]:
    """The rows of each span."""
    for rows in np.split(np.arange(len(frames)), np.flatnonzero(np.diff(frames) > 1) + 1):
        for own in np.array_split(np.arange(len(rows)), -(-len(rows) // _SPAN_FRAMES)):
            yield rows[max(own[0] - _OVERLAP_FRAMES, 0) : own[-1] + 1 + _OVERLAP_FRAMES]


def _changed(whole: Trajectory, changes: list[tuple[Ints, int, Trajectory]]) -> Trajectory:
    """With each span's change added at its rows, and crossfaded where two overlap."""
    fades = [np.minimum(rows - rows[0] + 1.0, rows[-1] + 1.0 - rows) ** 2 for rows, _, _ in changes]
    totals = np.bincount(np.concatenate([rows for rows, _, _ in changes]), np.concatenate(fades))

    def added(values: Floats, *parts: Floats) -> Floats:
        values = values.copy()
        for (rows, stride, _), fade, part in zip(changes, fades, parts, strict=True):
            change = sample(part, np.arange(len(rows)) / stride)
            if stride > 1:
                # Straight lines between the solved frames would leave a kink at each.
                change = gaussian_filter1d(change, stride / 3, axis=0, mode="nearest")
            values[rows] += (change.T * fade / totals[rows]).T
        return values

    return whole.map(added, *(change for _, _, change in changes))
