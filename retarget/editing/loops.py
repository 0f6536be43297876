"""Find a motion's cycles, and close one without a seam."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from retarget.cleanup.foot_lock import lock_feet
from retarget.errors import MocapError
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, Ints, Y, Z, dot, smoothstep
from retarget.model.humanoid import limb_length
from retarget.model.motion import Motion


@dataclass(frozen=True)
class LoopTuning:
    """A cycle's cost is the mismatch between its ends, over how much the pose varies within it.

    Beyond a second, it grows with the root of the length. Otherwise a whole performance, from
    standing to standing, would beat the steps within it.
    """

    shortest_s: float = 0.4
    """The shortest cycle searched for."""
    longest_s: float = 12.0
    """The longest cycle searched for."""
    velocity_weight_s: float = 0.15
    """A mismatch in velocity costs as much as the distance that it covers in this time."""
    min_mismatch_legs: float = 0.03
    """Added to each mismatch. Otherwise any two frames of standing would make a perfect loop."""
    shorter_cost_ratio: float = 1.25
    """A shorter cycle wins at up to this times the best cost: two close about as well as one."""
    unnoticed_cost: float = 0.3
    """A mismatch this small can be spread over the cycle unseen, so it is always good enough."""
    backwards_cost_ratio: float = 1.5
    """Someone who walks backwards as well as forwards is usually only going back to the start."""
    start_spacing_s: float = 0.25
    """Of the cycles of one length that start within this time, only the best is considered."""
    other_cost_ratio: float = 3.0
    """Other cycles are offered at up to this times the cost that is good enough."""
    seam_s: float = 0.2
    """On each side of the seam, the time over which a jump in velocity is taken up."""


TUNING = LoopTuning()
_STARTS_AT_ONCE = 120


def find_cycles(motion: Motion) -> Iterator[tuple[int, int]]:
    """The first and last frame of each loop, best first. No two start within half a cycle.

    The best has the ends most alike, for how much happens between. Raises MocapError for motion
    that is shorter than the shortest cycle.
    """
    if len(motion) <= max(TUNING.shortest_s * motion.fps + 1, 2):
        raise MocapError(f"A loop needs more than {TUNING.shortest_s:g} s of motion.")
    spans, costs, starts = _cycle_costs(motion)
    worst = np.inf
    while (least := costs.min(axis=1)).min() < worst:
        good_enough = max(least.min() * TUNING.shorter_cost_ratio, TUNING.unnoticed_cost)
        worst = min(worst, good_enough * TUNING.other_cost_ratio)
        row = int(np.argmax(least <= good_enough))
        while row + 1 < len(spans) and least[row + 1] < least[row]:
            row += 1
        first, span = int(starts[row, costs[row].argmin()]), int(spans[row])
        yield first, first + span
        costs[np.abs(starts - first) <= np.minimum(spans, span)[:, None] / 2] = np.inf


def _cycle_costs(motion: Motion) -> tuple[Ints, Floats, Ints]:
    """The lengths tried (spans,), and the best cost and start (spans, blocks) in each block."""
    fps, frames, leg = motion.fps, len(motion), limb_length(motion.skeleton)
    longest = min(round(TUNING.longest_s * fps), frames - 1)
    spans = np.arange(max(2, round(TUNING.shortest_s * fps)), longest + 1)
    block = max(1, round(TUNING.start_spacing_s * fps))
    positions = motion.pose_of(list(range(len(motion.skeleton))))[1]
    forward = quat.rotate(motion.rotations[:, 0], Z) * [1, 0, 1]
    stride, costs, starts = block * -(-_STARTS_AT_ONCE // block), [], []
    for first in range(0, frames, stride):
        # Past the end, the last frame is repeated, and its cycles are then ruled out.
        at = np.arange(first, first + stride + longest).clip(max=frames - 1)
        before, after = np.maximum(at - 1, 0), np.minimum(at + 1, frames - 1)
        velocity = (positions[after] - positions[before]).reshape(len(at), -1)
        velocity *= (TUNING.velocity_weight_s * fps / (after - before))[:, None]
        poses = (positions[at] - motion.root[at, None] * [1, 0, 1]).reshape(len(at), -1)
        poses -= poses.mean(axis=0)
        mean_square = _squared_steps(np.cumsum(poses, axis=0), spans) / spans**2
        variance = _steps(np.cumsum(dot(poses, poses)), spans) / spans - mean_square
        mismatch = np.sqrt(_squared_steps(np.hstack([poses, velocity]), spans))
        mismatch += TUNING.min_mismatch_legs * leg
        ahead = sum(
            _steps(motion.root[at, axis], spans) * forward[at, axis][_ends(len(at), spans)]
            for axis in (0, 2)
        )
        mismatch[ahead < -leg / 2] *= TUNING.backwards_cost_ratio
        cost = mismatch * np.sqrt(np.maximum(spans / fps, 1) / variance.clip(1e-12))
        cost[first + _ends(len(at), spans) >= frames] = np.inf
        # Rounded, so that of cycles which are exactly as good, the first is taken on any machine.
        cost = cost.round(6).reshape(-1, block, len(spans))
        costs.append(cost.min(axis=1))
        starts.append(cost.argmin(axis=1) + np.arange(first, first + stride, block)[:, None])
    return spans, np.vstack(costs).T.copy(), np.vstack(starts).T.copy()


def _ends(rows: int, spans: Ints) -> Ints:
    """(starts, spans): the row at which each span ends, from each start that has room for all."""
    return np.asarray(sliding_window_view(np.arange(rows), spans[-1] + 1)[:, spans[0] :])


def _steps(values: Floats, spans: Ints) -> Floats:
    """(rows,) -> (starts, spans): from each start to each end."""
    return np.asarray(values[_ends(len(values), spans)] - values[: -spans[-1], None])


def _squared_steps(values: Floats, spans: Ints) -> Floats:
    """The same for the squared lengths of steps in (rows, n), all from one matrix product."""
    ends, norms = _ends(len(values), spans), dot(values, values)
    products = np.take_along_axis(values[: len(ends)] @ values.T, ends, axis=1)
    return np.asarray(np.maximum(norms[ends] + norms[: len(ends), None] - 2 * products, 0))


def close_loop(
    cycle: Motion, foot_lock: float, lock_body: Callable[[Motion], Motion] = lambda laps: laps
) -> Motion:
    """Spread a cycle's mismatch over it, so that its last frame is its first, moved by its travel.

    The seam keeps the velocity too. The feet are locked again, at strength `foot_lock`, and then
    the other parts by `lock_body`.
    """
    span = len(cycle) - 1
    ramp = np.linspace(0, 1, span + 1)[:, None]
    mismatch = quat.to_rotvec(quat.multiply(quat.inverse(cycle.rotations[-1]), cycle.rotations[0]))
    rotations = quat.multiply(cycle.rotations, quat.from_rotvec(mismatch * ramp[..., None]))
    # A cycle that turns is straightened, so its path must unbend with it.
    turn = quat.twist_angle(quat.multiply(rotations[:, 0], quat.inverse(cycle.rotations[:, 0])), Y)
    steps = quat.rotate(quat.about(Y, (turn[1:] + turn[:-1]) / 2), np.diff(cycle.root, axis=0))
    root = np.cumsum([cycle.root[0], *steps], axis=0)
    displacement = root[-1] - root[0]
    stays_planted = cycle.contacts.any(axis=2).all(axis=0).any()
    if cycle.body_contacts is not None:
        stays_planted |= cycle.body_contacts.all(axis=0).any()
    travel: Floats = displacement * [1, 0, 1] * (not stays_planted)
    root += ramp * (travel - displacement)
    root += _seam_offsets(np.diff(root, axis=0), cycle.fps)
    turns = quat.to_rotvec(quat.multiply(quat.inverse(rotations[:-1]), rotations[1:]))
    rotations = quat.multiply(rotations, quat.from_rotvec(_seam_offsets(turns, cycle.fps)))

    # The middle of three laps is locked knowing what comes before and after it.
    lap, frame = np.divmod(np.arange(3 * span + 1), span)
    cycle = replace(
        cycle,
        rotations=rotations,
        fingers=_ease_to_first(cycle.fingers),
        face=_ease_to_first(cycle.face),
    )
    laps = replace(cycle.at_frames(frame), root=root[frame] + np.outer(lap - 1, travel))
    laps = lock_body(lock_feet(laps, foot_lock)) if foot_lock else laps
    middle_lap = laps.at_frames(np.append(np.arange(span, 2 * span), span))
    middle_lap.root[-1] += travel
    return middle_lap


def _seam_offsets(steps: Floats, fps: float) -> Floats:
    """What to add to a closed curve, given its steps (span, ...), to take the corner off its seam.

    The offsets (span + 1, ...) are zero at the seam itself.
    """
    span = len(steps)
    # Each side's velocity is carried on to the seam, so that a smooth curve is left alone.
    jump = (3 * steps[0] - steps[1] - 3 * steps[-1] + steps[-2]) / 2
    from_seam = np.minimum(np.arange(span + 1), np.arange(span, -1, -1))
    fade = (1 - from_seam / min(TUNING.seam_s * fps, span / 2)).clip(0)
    return np.asarray(np.multiply.outer(from_seam * fade**2, -jump / 2))


def _ease_to_first(values: Floats | None) -> Floats | None:
    """Ease the last quarter of a curve into its first value."""
    if values is None:
        return None
    blend = smoothstep(np.linspace(0, 1, len(values)), 0.75, 1)
    return np.asarray(values + ((values[0] - values).T * blend).T)
