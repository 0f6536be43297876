"""The order in which a shot's problem is solved: from rough and rigid to fine and whole.

The problem has many local minima, and what bears weight depends on the solution. So each round
starts from the last, with outliers judged more strictly and the supports decided again.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.ndimage import gaussian_filter1d

from lifting.model.camera import CameraPath
from lifting.model.track import FPS, Track
from lifting.network.inference import LiftingNetwork
from lifting.solver.bearing import on_feet, on_ground
from lifting.solver.evidence import gather_evidence, locate_hips
from lifting.solver.flights import slowdown
from lifting.solver.footing import Footing, find_footing, share_a_floor
from lifting.solver.problem import Performer, Problem
from lifting.solver.terms.gravity import likeliest_up
from lifting.solver.unknowns import UP, Kind, Shared, Trajectory, World
from retarget.math import quaternions as quat
from retarget.math.arrays import length, smoothstep, unit


@dataclass(frozen=True)
class ScheduleTuning:
    """Tolerances are as `Pose` defines them, one for each step of a round."""

    stride: int = 4
    """Corrections change slowly, so most rounds solve only every so many frames."""
    fine_stride: int = 2
    """The same while the ground is measured, and for several cameras, which see finer errors."""
    free_tolerances: tuple[float, ...] = (8, 2)
    """For rigid bodies, with no ground."""
    rigid_tolerances: tuple[float, ...] = (3, 1.5)
    """For rigid bodies on the ground."""
    whole_tolerances: tuple[float, ...] = (1.5, 1)
    """For whole bodies."""
    max_rounds: int = 4
    """Of the whole body. They end once the supports and the cameras have settled."""
    settled_share: float = 0.1
    """The supports have, when fewer than this share of their frames change."""
    settled_camera_m: float = 0.05
    """The cameras have, when none moves this far."""
    focal_tolerance: float = 0.1
    """A focal length this near to the assumed one is not worth running the lifter again for."""
    travel_tolerance_share: float = 0.03
    """The same for a camera's path that changes by less than this share of its extent."""
    max_readings: int = 5
    """Of the lifter, for a camera that travels. It reads steps better once it knows the speed."""
    overshoot: float = 0.8
    """The share of its last change by which the scale of the travel is carried further."""
    min_drift_m: float = 0.5
    """The steps of someone before a tripod can seem to move it by less than this."""
    up_cosines: tuple[float, float] = (0.3, 0.7)
    """Between the lifter's `up` and the shot's. Its contacts count from the first to the second."""
    tilt_drift_s: float = 6.0
    """The sigma of the Gaussian under which the lifter's `up` corrects a moving camera's tilt."""


TUNING = ScheduleTuning()


@dataclass(frozen=True, eq=False)
class Solution:
    problem: Problem
    footings: list[Footing]

    @property
    def slowdown(self) -> float:
        """How many times slower than life the jumps show the footage to be."""
        return slowdown([jump for footing in self.footings for jump in footing.jumps])

    def solved(
        self, is_free: Callable[[Shared], bool], steps: Sequence[float], stride: int, is_rigid: bool
    ) -> "Solution":
        return replace(self, problem=self.problem.solved(is_free, steps, stride, is_rigid))

    def with_bearings(self) -> "Solution":
        """With what bears each person's weight decided again."""
        people = tuple(
            replace(own, bearing=on_ground(self.problem.pose(person), footing, self.slowdown))
            for person, (own, footing) in enumerate(
                zip(self.problem.people, self.footings, strict=True)
            )
        )
        return replace(self, problem=replace(self.problem, people=people))


def solve(
    tracks: Sequence[Sequence[Track]],
    cameras: Sequence[CameraPath],
    network: LiftingNetwork,
    is_free: Callable[[Shared], bool],
) -> Solution:
    """Solve for people's tracks, one for each camera, and for the shared unknowns that are free."""
    travel = Shared("travel")
    world = World(cameras, {travel: -np.ones(1)} if is_free(travel) else {})
    if world.guesses[0].moves and len(cameras[0]) > 2 * TUNING.tilt_drift_s * FPS:
        world = _without_tilt_drift(_first_guess(tracks, world, network))
    for _ in range(TUNING.max_readings if world.guesses[0].moves else 2):
        told = world[travel]
        solution = _roughly(_first_guess(tracks, world, network), is_free)
        assumed, world = world.cameras[0], solution.problem.world
        if not _reads_differently(assumed, world.cameras[0]):
            break
        if is_free(travel):
            # The lifter partly believes the camera's speed that it is told, so this only creeps.
            world = world.stepped({travel: TUNING.overshoot * (world[travel] - told)})
    solution, is_free = _on_tripods(solution, is_free)
    stride = TUNING.stride if len(cameras) == 1 else TUNING.fine_stride
    solution = solution.with_bearings()
    for _ in range(TUNING.max_rounds):
        before = solution.problem
        solution = solution.solved(is_free, TUNING.whole_tolerances, stride, False).with_bearings()
        if _has_settled(before, solution.problem):
            break
    return solution.solved(_only(is_free), (1,), 1, True)


def _only(is_free: Callable[[Shared], bool], *kinds: Kind) -> Callable[[Shared], bool]:
    return lambda unknown: unknown.kind in kinds and is_free(unknown)


def _first_guess(
    tracks: Sequence[Sequence[Track]], world: World, network: LiftingNetwork
) -> Problem:
    read = [gather_evidence(own, world.cameras, network) for own in tracks]
    up = likeliest_up(world, [each for own in read for each in own.gravity])
    people, values = [], {**world.values, UP: up}
    for person, (evidence, proportions, gravity) in enumerate(read):
        # The lifter can take a handstand for standing, in a picture that is upside down.
        is_right_way_up = smoothstep(unit(evidence.up) @ up, *TUNING.up_cosines)
        evidence = replace(evidence, contacts=evidence.contacts * is_right_way_up[:, None, None])
        values[Shared("proportions", person)] = np.log(proportions)
        sizes = proportions * world.stature(person)
        start = Trajectory.uncorrected(locate_hips(evidence, world.cameras, network.body, sizes))
        people.append(Performer(evidence, proportions, gravity, on_feet(evidence.contacts), start))
    return Problem(network.body, replace(world, values=values), tuple(people))


def _without_tilt_drift(problem: Problem) -> World:
    """Errors in the background's rotation add up over a long shot, and gravity does not drift."""
    world, (first, *others) = problem.world, problem.world.guesses
    ups = np.zeros((len(first), 3))
    for own in problem.people:
        ups[own.evidence.frames] += own.evidence.up
    smoothed = gaussian_filter1d(ups, TUNING.tilt_drift_s * FPS, axis=0) + 0.02 * world.up
    turns = quat.between(smoothed, smoothed[0])
    steps = quat.rotate(turns, np.diff(first.positions, axis=0, prepend=first.positions[:1]))
    first = replace(
        first, positions=np.cumsum(steps, axis=0), rotations=quat.multiply(turns, first.rotations)
    )
    return replace(world, guesses=[first, *others])


def _roughly(problem: Problem, is_free: Callable[[Shared], bool]) -> Solution:
    """Rigid bodies: first with no ground, to find its levels, and then standing on it."""
    placing: tuple[Kind, ...] = ("up", "travel", "drift", "turn", "shift")
    if len(problem.world.guesses) > 1:
        placing += ("stature",)
    problem = problem.solved(
        _only(is_free, *placing), TUNING.free_tolerances, TUNING.fine_stride, True
    )
    footings = [find_footing(problem.pose(person)) for person in range(len(problem.people))]
    floors = {Shared("floor", n): np.array([each.floor_m]) for n, each in enumerate(footings)}
    sharing = share_a_floor(footings, [own.shows_feet for own in problem.people])
    placed = (replace(own, shares_floor=s) for own, s in zip(problem.people, sharing, strict=True))
    world = replace(problem.world, values={**problem.world.values, **floors})
    solution = Solution(Problem(problem.body, world, tuple(placed)), footings).with_bearings()
    free = _only(is_free, *placing, "floor", "stature", "focal")
    return solution.solved(free, TUNING.rigid_tolerances, TUNING.stride, True)


def _on_tripods(
    solution: Solution, is_free: Callable[[Shared], bool]
) -> tuple[Solution, Callable[[Shared], bool]]:
    """Hold in its place each camera that only turns, unless the people have shown that it moved."""
    world, held = solution.problem.world, set[Shared]()
    for view, guess in enumerate(world.guesses):
        knots = world.drift_knots(view)
        if not guess.travels and all(length(world[k]) < TUNING.min_drift_m for k in knots):
            held.update(knots)
    world = replace(world, values={k: v for k, v in world.values.items() if k not in held})
    solution = replace(solution, problem=replace(solution.problem, world=world))
    return solution, lambda unknown: unknown not in held and is_free(unknown)


def _has_settled(before: Problem, after: Problem) -> bool:
    old, new = (np.concatenate([own.bearing.resting for own in p.people]) for p in (before, after))
    cameras = zip(before.world.cameras, after.world.cameras, strict=True)
    moved_m = max(np.abs(a.positions - b.positions).max() for a, b in cameras)
    has_changed = (old != new).sum() > TUNING.settled_share * max(new.sum(), len(new))
    return bool(moved_m < TUNING.settled_camera_m and not has_changed)


def _reads_differently(assumed: CameraPath, solved: CameraPath) -> bool:
    """Whether the lifter is worth running again, with the camera as it has been solved."""
    zoom = abs(np.log(solved.intrinsics.focal_px / assumed.intrinsics.focal_px))
    moved = np.abs(solved.positions - assumed.positions).max()
    extent = max(np.abs(assumed.positions).max(), 1)
    return bool(zoom > TUNING.focal_tolerance or moved > TUNING.travel_tolerance_share * extent)
