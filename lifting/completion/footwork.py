"""Steps that carry a body along a given path, from wherever its feet are to a level stance."""

from dataclasses import dataclass

import numpy as np

from retarget.math import quaternions as quat
from retarget.math.arrays import Bools, Floats, X, Y, Z, any_along, dot, length, smoothstep, unit
from retarget.model.contacts import sole_offsets, sole_points
from retarget.model.humanoid import both, limb_length
from retarget.model.motion import Motion

LEVEL = X + Z
"""Multiply by this to drop the height."""
DOWN_M = 0.04
"""A heel or toe that is lower than this may be on the floor."""
# How long a step takes at a shuffle, a walk, a run and a sprint, and how high it lifts the foot.
_SPEEDS_LEGS_PER_S = (0.0, 1.7, 5.0, 11.0)
_STEP_S, _LIFT_LEGS = (0.36, 0.46, 0.32, 0.24), (0.06, 0.08, 0.28, 0.4)
# How far from under the hips a foot comes down, and is left behind.
_AHEAD_LEGS, _BEHIND_LEGS = 0.36, 0.46
_BOTH_DOWN_S, _SHORTEST_SWING_S, _LEAST_JUMP_S = 0.07, 0.13, 0.25
_MOMENTUM_S = 0.1
_HEEL_UP, _TOES_UP = 0.8, 0.25
_FASTEST_SWING_LEGS_PER_S, _FASTEST_KICK_LEGS_PER_S, _SWING_LEGS_PER_S2 = 2.0, 6.0, 60.0
_STILL_M_PER_S, _NO_STEP_M = 0.6, 0.01


@dataclass(frozen=True, eq=False)
class Path:
    """Where the hips go, over a floor at y = 0. Row 0 is the last frame that is known."""

    hips: Floats
    """(frames, 3)."""
    headings: Floats
    """(frames,): radians about Y, from +Z."""
    lands: int
    """The frame that ends a flight; 0 if there is none."""
    stops: int
    """The frame from which it neither travels nor turns."""
    passes: tuple[int, int] | None = None
    """A frame, and the side whose foot must be under the hips then. The steps end soon after."""


@dataclass(frozen=True, eq=False)
class Feet:
    ankles: Floats
    """(frames, side, 3)."""
    turns: Floats
    """(frames, side, 4), in the world."""
    contacts: Bools
    """(frames, side, 2)."""


def planted_feet(before: Motion) -> Bools:
    """(side,): which feet stand in the last frame."""
    soles = sole_points(before)[-2:]
    is_still = length(soles[-1] - soles[0]) * before.fps < _STILL_M_PER_S
    return any_along(before.contacts[-1] | is_still & (soles[-1, ..., 1] < DOWN_M))


def footwork(before: Motion, path: Path, stance: Motion) -> Feet:
    """The feet for each frame of a path that begins in the last frame of `before`.

    They end as they are in `stance`, one frame that faces +Z.
    """
    leg, fps, frames = limb_length(before.skeleton), before.fps, np.arange(len(path.hips))
    velocity = np.gradient(path.hips * LEVEL, axis=0) * fps
    speeds = length(velocity) / leg
    planted = planted_feet(before) & (path.lands == 0)
    ankles, turns = before.positions[:, both("Foot")], before.world_rotations[-1, both("Foot")]

    facing = quat.about(Y, path.headings)
    under = stance.positions[0, both("Foot")] - stance.root[0] * LEVEL
    spots = quat.rotate(facing[:, None], under) + (path.hips * LEVEL)[:, None]
    aims = quat.multiply(facing[:, None], stance.world_rotations[0, both("Foot")])
    away = (ankles[-1] - spots[0]) / leg
    first, landings = _landings(away, planted, path, velocity / leg, fps)
    pushes = _capped(-velocity, _FASTEST_SWING_LEGS_PER_S * leg) / fps
    drifts = (ankles - before.root[:, None])[-2:]
    feet = []
    for side, soles in enumerate(sole_offsets(before.skeleton)):
        level = quat.about(Y, heading_of(quat.rotate(turns[side], X)))
        spot = ankles[-1, side] - _rolled(turns[side, None], level[None], soles)[0]
        # The ankle and the turn of a foot that stays flat; it is rolled afterwards.
        flat, aim = np.tile(spot, (len(frames), 1)), np.tile(level, (len(frames), 1))
        is_down, since = np.full(len(frames), planted[side]), 0
        if planted[side]:
            flat[:, 1] += (under[side, 1] - spot[1]) * smoothstep(frames / fps, 0, 0.2)
        for step in range(int(side != first), len(landings), 2):
            lands = landings[step]
            is_last = step >= len(landings) - 2 and not path.passes
            over = -1 if is_last else min(lands + _lead(speeds[lands], fps), frames[-1])
            to, to_aim = spots[over, side], aims[over, side]
            stride = length(np.append(to - flat[-1], leg / 4 * (to_aim - aim[-1])))
            if is_down[since] and stride < _NO_STEP_M:
                continue
            lifts = since
            drift = _capped(
                drifts[-1, side] - drifts[0, side], _FASTEST_KICK_LEGS_PER_S * leg / fps
            )
            if is_down[since]:
                relieved = landings[step - 1] + round(_BOTH_DOWN_S * fps) if step else 0
                latest = max(since, min(relieved, lands - round(_SHORTEST_SWING_S * fps)))
                behind = dot(path.hips - flat, unit(velocity))[since:latest] > _BEHIND_LEGS * leg
                lifts += int(behind.argmax()) if behind.any() else len(behind)
                drift = pushes[lifts]
            swing = slice(lifts, lands + 1)
            share = np.linspace(0, 1, lands + 1 - lifts)[:, None]
            # From the hips, so that however fast they go, the foot keeps up.
            ends = (flat[lifts] - path.hips[lifts], to - path.hips[lands])
            slopes = np.array([drift, pushes[lands]]) * (lands - lifts)
            fade = max((lands - lifts) / (_MOMENTUM_S * fps), 2)
            flat[swing] = path.hips[swing] + hermite(share, ends, slopes, fade)
            height = np.interp(speeds[lifts], _SPEEDS_LEGS_PER_S, _LIFT_LEGS) * leg
            height = min(height, stride / 2) * min((lands - lifts) / fps / _STEP_S[0], 1) ** 2
            lowest = min(flat[lifts, 1], to[1])
            flat[swing, 1] = np.maximum(flat[swing, 1], lowest)
            flat[swing] += Y * height * np.sin(np.pi * share) ** 2
            aim[swing] = quat.slerp(aim[lifts], to_aim, smoothstep(share[:, 0], 0, 1))
            flat[lands:], aim[lands:] = to, to_aim
            is_down[lifts + 1 :], is_down[lands:], since = False, True, lands

        ahead = dot(flat - path.hips, quat.rotate(aim, Z)) / leg
        pitch = _HEEL_UP * smoothstep(ahead, -0.15, -0.7) - _TOES_UP * smoothstep(ahead, 0.15, 0.4)
        tilt = quat.slerp(
            quat.multiply(quat.inverse(level), turns[side]),
            quat.about(X, pitch),
            smoothstep(frames / fps, 0, 0.25),
        )
        turned, heel_up = quat.multiply(aim, tilt), -quat.rotate(tilt, Z)[:, 1]
        contacts = is_down[:, None] & np.column_stack([heel_up < 0.1, heel_up > -0.1])
        feet.append((flat + _rolled(turned, aim, soles), turned, contacts))
    return Feet(*(np.stack(pair, axis=1) for pair in zip(*feet, strict=True)))


def heading_of(left: Floats) -> float:
    """The turn about Y, from facing +Z, of something whose left points this way."""
    return float(np.arctan2(-left[2], left[0]))


def _landings(
    away_legs: Floats, planted: Bools, path: Path, velocity_legs: Floats, fps: float
) -> tuple[int, list[int]]:
    """Which foot comes down first, and the frames in which each does so in turn.

    `away_legs` (side, 3) is how far each ankle is from where it would stand.
    """
    speeds, last = length(velocity_legs), len(path.hips) - 1
    steps = np.interp(speeds, _SPEEDS_LEGS_PER_S, _STEP_S) * fps
    ahead = away_legs @ unit(velocity_legs[0])
    if planted.any():
        first = int(ahead.argmin() if planted.all() else planted.argmin())
    else:
        first = int(ahead.argmax())
    to_go = np.clip((_AHEAD_LEGS - ahead[first]) / (_AHEAD_LEGS + _BEHIND_LEGS), 0.3, 1)
    way = length(away_legs[first] - unit(velocity_legs[0]) * _AHEAD_LEGS * min(speeds[0], 1))
    soonest = np.sqrt(6 * way / _SWING_LEGS_PER_S2) * fps
    times = [max(path.lands, soonest, steps[0] * (1 if planted.all() else to_go))]
    if path.lands > _LEAST_JUMP_S * fps:
        # A jump lands on both feet, and a leap on one after the other.
        times.append(times[0] + steps[0] * smoothstep(speeds[0], 1, 5))
    while len(times) < 2 or times[-2] + steps[-1] / 2 < path.stops:
        times.append(times[-1] + steps[min(int(times[-1]), last)])
    landings = np.array(times) * min(last / times[-1], 1)
    if path.passes:
        frame, side = path.passes
        due = frame - _lead(speeds[frame], fps)
        own = np.arange(int(side != first), len(times), 2)
        step = own[np.abs(np.log(np.array(times)[own] / due)).argmin()]
        after = np.minimum(due + steps[frame] * np.array([1, 2]), last)
        landings = np.append(np.array(times[: step + 1]) * due / times[step], after)
    return first, np.maximum(landings.round(), 1).astype(int).tolist()


def _lead(speed_legs_per_s: float, fps: float) -> int:
    """How many frames after a foot lands the hips pass over it."""
    step_s = np.interp(speed_legs_per_s, _SPEEDS_LEGS_PER_S, _STEP_S)
    return round(fps * min(0.55 * step_s, _AHEAD_LEGS / max(speed_legs_per_s, 1e-6)))


def _rolled(turns: Floats, level: Floats, soles: Floats) -> Floats:
    """How far an ankle moves when a level foot rolls on to its heel or toe: (frames, 3)."""
    flat, tilted = (quat.rotate(q[:, None], soles) for q in (level, turns))
    return np.asarray((flat - tilted)[np.arange(len(turns)), tilted[..., 1].argmin(axis=1)])


def _capped(vectors: Floats, longest: float) -> Floats:
    return np.asarray(unit(vectors) * np.minimum(length(vectors), longest)[..., None])


def hermite(share: Floats, ends: tuple[Floats, Floats], slopes: Floats, fade: float = 2) -> Floats:
    """A curve with given slopes at its ends. A `fade` above the cubic's 2 forgets them sooner."""
    eased = ends[0] + (ends[1] - ends[0]) * smoothstep(share, 0, 1)
    leaving, arriving = share * (1 - share) ** fade, (1 - share) * share**fade
    return np.asarray(eased + slopes[0] * leaving - slopes[1] * arriving)
