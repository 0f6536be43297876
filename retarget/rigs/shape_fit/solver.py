"""Inverse kinematics over time for a pair of limbs, of one body or of several that touch.

Gauss-Newton finds the least and smoothest change to their angles that meets some `Rows`. The hips
and the trunk never move. Only neighbouring frames are coupled, so a body's step is a banded solve.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from retarget.cleanup.freedoms import Freedoms
from retarget.cleanup.joint_limits import MAX_FLEX
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, cross
from retarget.math.filters import stiffness_for
from retarget.math.normal_equations import NormalEquations
from retarget.model.humanoid import ARMS, BONE, BONES, Limb
from retarget.model.motion import Motion
from retarget.rigs.shape_fit.bodies import Body, Rows
from retarget.rigs.shape_fit.tuning import FIT, Schedule

Terms = Callable[[Sequence[Body], float], Iterable[Rows]]
"""The rows for posed bodies, with hulls that have grown to some share of their size."""


def limb_freedoms(limbs: tuple[Limb, Limb]) -> Freedoms:
    """With the arms goes the head, which may be so large that it must lean away from them."""
    balls = {limb.upper: FIT.limb_sigma_deg for limb in limbs}
    balls |= {limb.end: FIT.end_sigma_deg for limb in limbs}
    balls |= {BONE["head"]: FIT.head_sigma_deg} if limbs is ARMS else {}
    return Freedoms(balls, limbs, FIT.limb_sigma_deg)


@dataclass(frozen=True, eq=False)
class Holds:
    """What must stay as it is in one body. Each is a weight, the inverse of a sigma."""

    places: Floats
    """(frames, 2): of each limb's end, in the world."""
    turns: Floats
    """(frames, 2): of its rotation there."""
    angles: Floats
    """(frames, unknowns): of each change, besides its usual cost."""


def solve_limbs_over_time(
    bodies: Sequence[Body],
    freedoms: Freedoms,
    terms: Terms,
    holds: Sequence[Holds],
    start: Floats,
    schedule: Schedule,
) -> Floats:
    """The unknowns (frames, bodies, unknowns) for one shot, improved from `start`."""
    values, growing = start.copy(), schedule.growing
    stiffness = stiffness_for(FIT.ease_hz, bodies[0].motion.fps) / freedoms.sigmas**2
    bent = np.stack([freedoms.flexes(body.motion) for body in bodies], axis=1)
    lows, highs = np.minimum(-bent, 0), np.maximum(MAX_FLEX - bent, 0)
    for iteration in range(schedule.iterations):
        posed = [body.changed(freedoms, values[:, n]) for n, body in enumerate(bodies)]
        rows = Rows.joined(list(terms(posed, min(1, (iteration + 2) / (growing + 2)))))
        longest, is_converged = np.radians(FIT.max_step_deg), iteration >= growing
        for number, (before, now, hold) in enumerate(zip(bodies, posed, holds, strict=True)):
            own, low, high = values[:, number], lows[:, number], highs[:, number]
            system = NormalEquations(*own.shape)
            system.add_prior(own, freedoms.sigmas**-2 + hold.angles**2, stiffness)
            held = _hold_rows(before.motion, now.motion, freedoms, hold)
            _add_rows(system, Rows.joined([_share(rows, number), *held]), now.motion, freedoms, own)
            system.diagonal += schedule.damping * (1 + iteration) / freedoms.sigmas**2
            # A hinge that is at its limit, and is pushed past it, stays there.
            is_stopped = np.where(
                system.gradient[:, -2:] > 0, own[:, -2:] <= low, own[:, -2:] >= high
            )
            system.diagonal[:, -2:] += is_stopped * 1e3 / freedoms.sigmas[-1] ** 2
            step = longest * np.tanh(system.solve() / longest)
            own += step
            own[:, -2:] = own[:, -2:].clip(low, high)
            is_converged &= np.abs(step).max() < np.radians(FIT.converged_deg)
        if is_converged:
            break
    return values


def _share(rows: Rows, number: int) -> Rows:
    """Those that one body can change, on its own bones, with every other body as the world.

    Of a row between two bodies, each makes up half. So each is solved alone, however many touch.
    """
    bodies, bones = np.divmod([rows.bones, rows.others], len(BONES))
    is_own = bodies == number
    kept = np.flatnonzero(is_own[0] | is_own[1])
    shares = np.where((bodies[0] == bodies[1]) | (bodies[1] < 0), 1, np.sqrt(0.5))[kept]
    residuals, wrenches = rows.residuals[kept] * shares, rows.wrenches[kept] / shares[:, None]
    return Rows(rows.frames[kept], residuals, wrenches, *np.where(is_own, bones, -1)[:, kept])


def _add_rows(
    system: NormalEquations, rows: Rows, posed: Motion, freedoms: Freedoms, values: Floats
) -> None:
    # A row's place among those of its frame. Frames with fewer are filled up with zeros.
    order, counts = np.argsort(rows.frames, kind="stable"), np.bincount(rows.frames, minlength=1)
    frames, count, width = len(posed), len(order), counts.max()
    places = np.empty(count, int)
    places[order] = np.arange(count) + np.repeat(
        np.arange(len(counts)) * width - (counts.cumsum() - counts), counts
    )

    def padded(each: Floats) -> Floats:
        whole = np.zeros((frames * width, *each.shape[1:]), each.dtype)
        whole[places] = each
        return whole.reshape(frames, width, *each.shape[1:])

    moves = np.vstack([freedoms.moves, np.zeros(len(freedoms))], dtype="i1", casting="unsafe")
    axes = freedoms.in_world(posed, freedoms.local_axes(values))
    # direction . (axis x (point - pivot)), as one product of a wrench and a twist.
    twists = np.concatenate([axes, cross(posed.positions[:, freedoms.bones], axes)], axis=2)
    jacobian = padded(rows.wrenches) @ np.ascontiguousarray(twists.swapaxes(1, 2))
    jacobian *= padded(moves[rows.bones] - moves[rows.others])
    system.add(padded(rows.residuals), jacobian)


def _hold_rows(before: Motion, now: Motion, freedoms: Freedoms, holds: Holds) -> Iterator[Rows]:
    """For each hand or foot that is held, in the frames in which it is."""
    ends = np.array([limb.end for limb in freedoms.limbs])
    for weights, is_place in ((holds.places, True), (holds.turns, False)):
        frames, sides = np.nonzero(weights)
        if not len(frames):
            continue
        at, weight = (frames, ends[sides]), weights[frames, sides, None]
        axes = (weight[..., None] * np.eye(3)).reshape(-1, 3)
        frames, bones = np.repeat(frames, 3), np.repeat(ends[sides], 3)
        if is_place:
            moved, points = now.positions[at] - before.positions[at], now.positions[at]
            yield Rows.along(frames, (moved * weight).ravel(), axes, points.repeat(3, 0), bones)
        else:
            change = quat.multiply(
                now.world_rotations[at], quat.inverse(before.world_rotations[at])
            )
            residuals, wrenches = quat.to_rotvec(change) * weight, np.hstack([axes, 0 * axes])
            yield Rows(frames, residuals.ravel(), wrenches, bones, 0 * bones - 1)
