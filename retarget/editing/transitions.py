"""Get from the end of one motion to the start of another, stepping where the stance differs."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from retarget.cleanup.foot_lock import place_feet
from retarget.math import quaternions as quat
from retarget.math.arrays import Bools, Floats, any_along, length, smoothstep
from retarget.model.contacts import sole_offsets
from retarget.model.humanoid import both, limb_length
from retarget.model.motion import Motion, spliced

Inbetweener = Callable[[Motion, int, int], Motion]
"""Replaces the frames from a start to a stop, as `corrections.inbetween` does."""

_FEET = both("Foot")


@dataclass(frozen=True)
class TransitionTuning:
    context_s: float = 0.5
    """How much of each side the inbetweener is shown."""
    velocity_s: float = 0.15
    """The time over which each side's velocity is measured."""
    min_step_legs: float = 0.015
    """A planted foot that has less far to go is not lifted."""
    step_height_share: float = 0.3
    """Of a step's length."""
    max_step_height_legs: float = 0.07
    overlap: float = 0.05
    """The share of the transition by which each of two steps runs past its middle."""


TUNING = TransitionTuning()


def shift_to_follow(before: Motion, after: Motion, frames: int) -> Floats:
    """(3,): where on the floor to move `after`, to come so many frames behind `before`.

    If both stand, one foot stays where it is. Otherwise the hips keep their pace.
    """
    span = max(1, round(TUNING.velocity_s * before.fps))
    planted = _planted(before)[-span:].all(axis=0) & _planted(after)[:span].all(axis=0)
    if planted.all():
        turns = quat.multiply(
            quat.inverse(before.world_rotations[-1, _FEET]), after.world_rotations[0, _FEET]
        )
        foot = _FEET[np.abs(turns[:, 3]).argmax()]
        shift = before.positions[-1, foot] - after.positions[0, foot]
    else:
        steps = np.diff(before.root[-span - 1 :], axis=0), np.diff(after.root[: span + 1], axis=0)
        pace = sum(step.mean(axis=0) for step in steps if len(step)) / 2
        shift = before.root[-1] + pace * (frames + 1) - after.root[0]
    return np.asarray(shift * [1, 0, 1])


def transition(before: Motion, after: Motion, frames: int, fill: Inbetweener) -> Motion:
    """So many new frames to go between two shots, which have one skeleton, rate and world.

    `fill` moves the body, and the feet too unless both shots stand.
    """
    context = max(2, round(TUNING.context_s * before.fps))
    lead = before.at_frames(np.minimum(np.arange(-context, frames) + len(before), len(before) - 1))
    whole = joined(lead, after.at_frames(np.arange(context)))
    # From the last frame before the gap to the first after it.
    rows = np.arange(context - 1, context + frames + 1)
    bridge = fill(whole, context, context + frames).at_frames(rows)
    blend = smoothstep(np.linspace(0, 1, len(rows)), 0, 1)

    def eased(values: Floats | None) -> Floats | None:
        if values is None:
            return None
        return np.asarray(values[0] + np.multiply.outer(blend, values[-1] - values[0]))

    bridge = replace(
        bridge,
        fingers=eased(bridge.fingers),
        face=eased(bridge.face),
        ground=eased(bridge.ground),
        held=None,
    )
    is_down = bridge.body_contacts is not None and bridge.body_contacts[[0, -1]].any()
    if not is_down and _planted(bridge)[[0, -1]].all():
        bridge = _with_steps(bridge)
    return bridge.at_frames(np.arange(1, frames + 1))


def joined(*parts: Motion) -> Motion:
    """One after another, with no cut between them. The cuts within each stay."""
    starts = np.cumsum([0, *map(len, parts[:-1])])
    cuts = (
        int(start + cut) for start, part in zip(starts, parts, strict=True) for cut in part.cuts
    )
    return replace(spliced(parts), cuts=tuple(cuts))


def _planted(motion: Motion) -> Bools:
    """(frames, side)."""
    return any_along(motion.contacts)


def _with_steps(bridge: Motion) -> Motion:
    """Carry each foot from where it stands in the first frame to where it stands in the last.

    The one with further to go steps first. A learned fill lets a short step glide.
    """
    leg, time = limb_length(bridge.skeleton), np.linspace(0, 1, len(bridge))[:, None]
    starts, ends = bridge.positions[[0, -1]][:, _FEET]
    turned_from, turned_to = bridge.world_rotations[[0, -1]][:, _FEET]
    distances = length((ends - starts)[:, ::2])
    steps = distances > TUNING.min_step_legs * leg
    if steps.all():
        duration = 0.5 + TUNING.overlap
        lift_offs = (np.arange(2) != distances.argmax()) * (1 - duration)
        phases = ((time - lift_offs) / duration).clip(0, 1)
    else:
        phases = np.tile(time, 2)
    eased = smoothstep(phases, 0, 1)
    ankles = starts + eased[..., None] * (ends - starts)
    heights = np.minimum(TUNING.step_height_share * distances, TUNING.max_step_height_legs * leg)
    ankles[..., 1] += np.sin(np.pi * phases) ** 2 * heights * steps
    rotations = quat.slerp(turned_from[None], turned_to[None], eased)
    contacts = np.where(phases[..., None] < 0.5, bridge.contacts[0], bridge.contacts[-1])
    contacts[steps & (phases > 0) & (phases < 1)] = False
    soles = quat.rotate(rotations[:, :, None], sole_offsets(bridge.skeleton))[..., 1].min(axis=2)
    heights = ankles[..., 1] + soles - bridge.ground_heights[:, None]
    ankles[..., 1] += (heights[[0, -1]].min(axis=0).clip(max=0) - heights).clip(0)
    return replace(place_feet(bridge, ankles, rotations), contacts=contacts)
