"""The order in which a shot's problem is solved: from rough and rigid to fine and whole.

The problem has many local minima, and what bears weight depends on the solution. So each round
starts from the last, with outliers judged more strictly and the supports decided again.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from lifting.model.camera import CameraPath
from lifting.model.track import Track
from lifting.network.inference import LiftingNetwork
from lifting.solver.bearing import SOLES, on_feet, on_ground, thickness_of
from lifting.solver.evidence import gather_evidence, locate_hips
from lifting.solver.flights import Flight, find_flights, slowdown
from lifting.solver.ground import Stance, find_stances, ground_under
from lifting.solver.kinematics import CENTRE_OF_MASS, Pose
from lifting.solver.problem import Performer, Problem
from lifting.solver.unknowns import UP, Kind, Shared, Trajectory, World
from retarget.math import quaternions as quat
from retarget.math.arrays import Y, any_along, length, unit
from retarget.model.humanoid import BONE


@dataclass(frozen=True)
class ScheduleTuning:
    stride: int = 3
    """Corrections change slowly, so all but the last round solve only every so many frames."""
    focal_tolerance: float = 0.05
    """A focal length this near to the assumed one is not worth running the lifter again for."""
    focal_factor_range: tuple[float, float] = (0.5, 2.5)
    travel_tolerance_share: float = 0.05
    """The same for a camera's path that changes by less than this share of its extent."""
    max_readings: int = 5
    """Of the lifter, for a camera that travels. It reads steps better once it knows the speed."""
    stature_range: tuple[float, float] = (0.6, 1.4)
    """The least and greatest ratio of one person's height to another's."""
    min_raised_m: float = 0.5
    """Someone whose floor differs by more than their size explains, plus this, is on another."""
    raised_per_m_apart: float = 0.05
    min_leg_cosine: float = 0.7
    min_trunk_cosine: float = 0.4
    rounds: int = 3


TUNING = ScheduleTuning()


@dataclass(frozen=True, eq=False)
class Footing:
    """Where one person stood and flew."""

    stances: list[Stance]
    flights: list[Flight]


@dataclass(frozen=True, eq=False)
class Solution:
    problem: Problem
    footings: list[Footing]
    slowdown: float
    """How many times slower than life the jumps show the footage to be."""


def solve(
    tracks: Sequence[Sequence[Track]],
    cameras: Sequence[CameraPath],
    network: LiftingNetwork,
    is_free: Callable[[Shared], bool],
) -> Solution:
    """Solve for people's tracks, one for each camera, and for the shared unknowns that are free."""
    world = World(cameras, {Shared("travel"): -np.ones(1)} if is_free(Shared("travel")) else {})
    for reading in range(TUNING.max_readings):
        assumed = world.cameras[0]
        solution = _roughly(_first_guess(tracks, world, network), is_free)
        world = solution.problem.world
        if not _reads_differently(assumed, world.cameras[0]) or (reading and not world.moves[0]):
            break
    for _ in range(TUNING.rounds):
        solution = _with_bearings(solution)
        solution = replace(
            solution,
            problem=solution.problem.solved(
                is_free, (1.5, 1), stride=TUNING.stride, is_rigid=False
            ),
        )
    solution = _with_bearings(solution)
    finest = solution.problem.solved(_only(is_free), (1, 1), stride=1, is_rigid=True)
    return replace(solution, problem=finest)


def _only(is_free: Callable[[Shared], bool], *kinds: Kind) -> Callable[[Shared], bool]:
    return lambda unknown: unknown.kind in kinds and is_free(unknown)


def _first_guess(
    tracks: Sequence[Sequence[Track]], world: World, network: LiftingNetwork
) -> Problem:
    people, values = [], dict(world.values)
    for person, own in enumerate(tracks):
        evidence, proportions = gather_evidence(own, world.cameras, network)
        values[Shared("proportions", person)] = np.log(proportions)
        hips = locate_hips(
            evidence, world.cameras, network.body, proportions * world.stature(person)
        )
        people.append(
            Performer(
                evidence, proportions, on_feet(evidence.contacts), Trajectory.uncorrected(hips)
            )
        )
    values[UP] = unit(sum((p.evidence.prominence**2 + 1e-9) @ p.evidence.up for p in people))
    return Problem(network.body, replace(world, values=values), tuple(people))


def _roughly(problem: Problem, is_free: Callable[[Shared], bool]) -> Solution:
    """Rigid bodies: first with no ground, to find its levels, and then standing on it."""
    placing: tuple[Kind, ...] = ("up", "travel", "drift", "turn", "shift")
    if len(problem.world.guesses) > 1:
        placing += ("stature",)
    problem = problem.solved(_only(is_free, *placing), (8, 3, 1), stride=2, is_rigid=True)
    poses = [problem.pose(person) for person in range(len(problem.people))]
    footings = [_footing(pose) for pose in poses]
    floors = {
        Shared("floor", person): np.array([_floor_under(pose, footing)])
        for person, (pose, footing) in enumerate(zip(poses, footings, strict=True))
    }
    world = replace(problem.world, values={**problem.world.values, **floors})
    problem = _sharing_floors(replace(problem, world=world))
    solution = _with_bearings(
        Solution(problem, footings, slowdown([f for each in footings for f in each.flights]))
    )
    free = _only(is_free, *placing, "floor", "stature", "focal")
    problem = solution.problem.solved(free, (4, 2, 1), stride=TUNING.stride, is_rigid=True)
    return replace(solution, problem=problem)


def _footing(pose: Pose) -> Footing:
    evidence, up = pose.span.evidence, pose.world.up
    is_down = evidence.contacts.max(axis=2) > 0.5
    is_seen = evidence.shows_feet & any_along(evidence.precisions > 0, (1, 2))
    soles = pose.centres[:, SOLES]
    # Feet that are not under the body are placed too badly to measure the ground with.
    is_under = (
        unit(pose.span.trajectory.root[:, None] - soles.mean(axis=2)) @ up > TUNING.min_leg_cosine
    )
    is_under &= (quat.rotate(pose.rotations[:, BONE["chest"]], Y) @ up > TUNING.min_trunk_cosine)[
        :, None
    ]
    stances = find_stances(soles, up, is_down & is_under & is_seen[:, None], evidence.frames)
    # The lifter may take feet that hang still in a long fall for planted.
    is_unsupported = is_seen & np.append(True, np.diff(evidence.frames) == 1)
    is_unsupported &= ~any_along(is_down & ~is_under)
    for stance in stances:
        is_unsupported[stance.start : stance.stop] = False
    return Footing(stances, find_flights(CENTRE_OF_MASS @ pose.segments @ up, is_unsupported))


def _floor_under(pose: Pose, footing: Footing) -> float:
    """How far the origin is above the floor, by where the person is lowest."""
    lowest = (pose.centres @ pose.world.up - thickness_of(pose)).min(axis=1)
    lowest -= ground_under(footing.stances, len(lowest))
    is_down = any_along(pose.span.evidence.contacts > 0.5, (1, 2))
    return -float(np.median(lowest[is_down]) if is_down.any() else np.quantile(lowest, 0.2))


def _sharing_floors(problem: Problem) -> Problem:
    """Whoever finds the camera higher above the floor is smaller, or else on another floor."""
    world, people = problem.world, list(problem.people)
    standing = [n for n, p in enumerate(people) if p.shows_feet]
    for person in standing:
        own, first = (world[Shared("floor", n)][0] for n in (person, standing[0]))
        explained = np.clip(first, *np.sort(own * np.array(TUNING.stature_range)))
        places = [people[n].trajectory.root.mean(axis=0) for n in (person, standing[0])]
        limit = TUNING.min_raised_m + TUNING.raised_per_m_apart * length(places[0] - places[1])
        people[person] = replace(people[person], shares_floor=abs(first - explained) < limit)
    return replace(problem, people=tuple(people))


def _with_bearings(solution: Solution) -> Solution:
    problem = solution.problem
    people = tuple(
        replace(
            own,
            bearing=on_ground(problem.pose(person), each.stances, each.flights, solution.slowdown),
        )
        for person, (own, each) in enumerate(zip(problem.people, solution.footings, strict=True))
    )
    return replace(solution, problem=replace(problem, people=people))


def _reads_differently(assumed: CameraPath, solved: CameraPath) -> bool:
    """Whether the lifter is worth running again, with the camera as it has been solved."""
    zoom = abs(np.log(solved.intrinsics.focal_px / assumed.intrinsics.focal_px))
    moved = np.abs(solved.positions - assumed.positions).max()
    extent = max(np.abs(assumed.positions).max(), 1)
    return bool(zoom > TUNING.focal_tolerance or moved > TUNING.travel_tolerance_share * extent)
