"""Find a motion's cycle, and close it without a seam."""

from dataclasses import replace

import numpy as np

from retarget.cleanup.foot_lock import lock_feet
from retarget.errors import MocapError
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, length, smoothstep
from retarget.model.humanoid import limb_length
from retarget.model.motion import Motion

_SHORTEST_S, _LONGEST_S = 0.4, 12.0
_VELOCITY_WEIGHT_S = 0.15
# Two cycles close about as well as one, and one is wanted.
_SLACK_FOR_SHORTER = 1.25
# A mismatch of this share of the cycle's own movement can be spread over it unseen.
_UNNOTICED = 0.3


def find_cycle(motion: Motion) -> tuple[int, int]:
    """The two frames that are most alike, for how much happens between them."""
    if len(motion) <= max(_SHORTEST_S * motion.fps + 1, 2):
        raise MocapError(f"A loop needs more than {_SHORTEST_S:g} s of motion.")
    poses = (motion.positions - motion.root[:, None] * [1, 0, 1]).reshape(len(motion), -1)
    velocity = np.gradient(motion.positions, axis=0).reshape(poses.shape) * motion.fps
    states = np.hstack([poses, velocity * _VELOCITY_WEIGHT_S])
    sums = np.cumsum(poses - poses.mean(axis=0), axis=0)
    squares = np.cumsum(length(poses - poses.mean(axis=0)) ** 2)
    # Without this, any two frames of standing still would make a perfect loop.
    tolerance = 0.03 * limb_length(motion.skeleton)

    best = {}
    longest = min(round(_LONGEST_S * motion.fps), len(motion) - 1)
    for span in range(max(2, round(_SHORTEST_S * motion.fps)), longest + 1):
        mean = (sums[span:] - sums[:-span]) / span
        variance = (squares[span:] - squares[:-span]) / span - length(mean) ** 2
        cost = (length(states[span:] - states[:-span]) + tolerance) / np.sqrt(variance.clip(1e-12))
        best[span] = float(cost.min()), int(cost.argmin())
    good_enough = max(min(cost for cost, _ in best.values()) * _SLACK_FOR_SHORTER, _UNNOTICED)
    span = min(span for span, (cost, _) in best.items() if cost <= good_enough)
    while span + 1 in best and best[span + 1][0] < best[span][0]:
        span += 1
    return best[span][1], best[span][1] + span


def closed(cycle: Motion, foot_lock: float) -> Motion:
    """Bend a cycle so that its last frame repeats its first, moved by its travel."""
    span = len(cycle) - 1
    ramp = np.linspace(0, 1, span + 1)[:, None]
    miss = quat.to_rotvec(quat.multiply(quat.inverse(cycle.rotations[-1]), cycle.rotations[0]))
    rotations = quat.multiply(cycle.rotations, quat.from_rotvec(miss * ramp[..., None]))
    moved = cycle.root[-1] - cycle.root[0]
    stays_planted = cycle.contacts.any(axis=2).all(axis=0).any()
    travel: Floats = moved * [1, 0, 1] * (not stays_planted)
    root = cycle.root + ramp * (travel - moved) - cycle.root[0] * [1, 0, 1]

    # The middle of three laps is locked knowing what comes before and after it.
    lap, frame = np.divmod(np.arange(3 * span + 1), span)
    cycle = replace(
        cycle, rotations=rotations, fingers=_meeting(cycle.fingers), face=_meeting(cycle.face)
    )
    laps = replace(cycle.at_frames(frame), root=root[frame] + np.outer(lap - 1, travel))
    laps = lock_feet(laps, foot_lock) if foot_lock else laps
    lap_two = laps.at_frames(np.append(np.arange(span, 2 * span), span))
    lap_two.root[-1] += travel
    return lap_two


def _meeting(values: Floats | None) -> Floats | None:
    """Ease the last quarter of a curve into its first value."""
    if values is None:
        return None
    share = smoothstep(np.linspace(0, 1, len(values)), 0.75, 1)
    return np.asarray(values + ((values[0] - values).T * share).T)
