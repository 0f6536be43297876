"""Find a motion's cycle, and close it without a seam."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from retarget.cleanup.foot_lock import lock_feet
from retarget.errors import MocapError
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, length, smoothstep
from retarget.model.humanoid import limb_length
from retarget.model.motion import Motion


@dataclass(frozen=True)
class LoopTuning:
    """A cycle's cost is the mismatch between its ends, over how much the pose varies within it."""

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


TUNING = LoopTuning()


def find_cycle(motion: Motion) -> tuple[int, int]:
    """The first and last frame of the best loop: those most alike, for how much happens between.

    Raises MocapError for motion that is shorter than the shortest cycle.
    """
    if len(motion) <= max(TUNING.shortest_s * motion.fps + 1, 2):
        raise MocapError(f"A loop needs more than {TUNING.shortest_s:g} s of motion.")
    poses = (motion.positions - motion.root[:, None] * [1, 0, 1]).reshape(len(motion), -1)
    velocity = np.gradient(motion.positions, axis=0).reshape(poses.shape) * motion.fps
    states = np.hstack([poses, velocity * TUNING.velocity_weight_s])
    sums = np.cumsum(poses - poses.mean(axis=0), axis=0)
    squares = np.cumsum(length(poses - poses.mean(axis=0)) ** 2)
    min_mismatch = TUNING.min_mismatch_legs * limb_length(motion.skeleton)

    costs, starts = {}, {}
    longest = min(round(TUNING.longest_s * motion.fps), len(motion) - 1)
    for span in range(max(2, round(TUNING.shortest_s * motion.fps)), longest + 1):
        mean = (sums[span:] - sums[:-span]) / span
        variance = (squares[span:] - squares[:-span]) / span - length(mean) ** 2
        cost = (length(states[span:] - states[:-span]) + min_mismatch) / np.sqrt(
            variance.clip(1e-12)
        )
        costs[span], starts[span] = float(cost.min()), int(cost.argmin())
    good_enough = max(min(costs.values()) * TUNING.shorter_cost_ratio, TUNING.unnoticed_cost)
    span = min(span for span, cost in costs.items() if cost <= good_enough)
    while costs.get(span + 1, np.inf) < costs[span]:
        span += 1
    return starts[span], starts[span] + span


def close_loop(
    cycle: Motion, foot_lock: float, lock_body: Callable[[Motion], Motion] = lambda laps: laps
) -> Motion:
    """Spread a cycle's mismatch over it, so that its last frame is its first, moved by its travel.

    It starts above the origin. The feet are locked again, at strength `foot_lock`, and then the
    other parts by `lock_body`.
    """
    span = len(cycle) - 1
    ramp = np.linspace(0, 1, span + 1)[:, None]
    mismatch = quat.to_rotvec(quat.multiply(quat.inverse(cycle.rotations[-1]), cycle.rotations[0]))
    rotations = quat.multiply(cycle.rotations, quat.from_rotvec(mismatch * ramp[..., None]))
    displacement = cycle.root[-1] - cycle.root[0]
    stays_planted = cycle.contacts.any(axis=2).all(axis=0).any()
    if cycle.body_contacts is not None:
        stays_planted |= cycle.body_contacts.all(axis=0).any()
    travel: Floats = displacement * [1, 0, 1] * (not stays_planted)
    root = cycle.root + ramp * (travel - displacement) - cycle.root[0] * [1, 0, 1]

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


def _ease_to_first(values: Floats | None) -> Floats | None:
    """Ease the last quarter of a curve into its first value."""
    if values is None:
        return None
    blend = smoothstep(np.linspace(0, 1, len(values)), 0.75, 1)
    return np.asarray(values + ((values[0] - values).T * blend).T)
