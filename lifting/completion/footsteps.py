"""Plan the footsteps that carry a body along a path, from wherever its feet are to a stance.

Lengths that end in `_legs` are in leg lengths, so that they suit a body of any size.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from lifting.completion.geometry import HORIZONTAL, clamp_length, heading_from_left, hermite
from retarget.math import quaternions as quat
from retarget.math.arrays import Bools, Floats, X, Y, Z, any_along, dot, length, smoothstep, unit
from retarget.model.contacts import sole_offsets, sole_points
from retarget.model.humanoid import both, limb_length
from retarget.model.motion import Motion


@dataclass(frozen=True)
class FootstepTuning:
    """The gait."""

    gait_speeds_legs_per_s: tuple[float, ...] = (0.0, 1.7, 5.0, 11.0)
    """A shuffle, a walk, a run and a sprint."""
    step_s: tuple[float, ...] = (0.36, 0.46, 0.32, 0.24)
    """How long a step takes at each of those."""
    lift_legs: tuple[float, ...] = (0.06, 0.08, 0.28, 0.4)
    """How high it lifts the foot."""
    ahead_legs: float = 0.36
    """How far ahead of the hips a foot lands, at most."""
    behind_legs: float = 0.46
    """How far behind them it may stay planted."""
    double_support_s: float = 0.07
    """How long one foot stays down after the other has landed."""
    min_swing_s: float = 0.13
    """The least time that a step is given in the air."""
    min_jump_s: float = 0.25
    """A longer flight is a jump, which both feet land from, and a shorter one is a stride."""
    momentum_s: float = 0.1
    """How long a foot keeps the velocity that it lifts off with."""
    heel_off_rad: float = 0.8
    """The pitch of a foot that is far behind the hips."""
    heel_strike_rad: float = 0.25
    """The opposite pitch, of one that is far ahead."""
    max_push_legs_per_s: float = 2.0
    """The greatest speed, against the hips, with which a foot lifts off or lands."""
    max_kick_legs_per_s: float = 6.0
    """The greatest that is kept of a foot which is in the air when the plan begins."""
    swing_legs_per_s2: float = 60.0
    """The greatest acceleration of the first foot to land."""
    max_planted_height_m: float = 0.04
    """A heel or toe that is lower than this may be on the floor."""
    max_planted_m_per_s: float = 0.6
    """It is, if it is also slower than this."""
    min_step_m: float = 0.01
    """A shorter step is not taken."""


TUNING = FootstepTuning()


class Midstance(NamedTuple):
    """A moment at which the hips pass over a planted foot."""

    frame: int
    side: int
    """0 for the left foot, and 1 for the right."""


@dataclass(frozen=True, eq=False)
class RootPath:
    """Where the hips go, over a floor at y = 0. Row 0 is the last frame that is known."""

    hips: Floats
    """(frames, 3), in metres."""
    headings: Floats
    """(frames,): radians about Y, from +Z."""
    landing_frame: int
    """The frame that ends a flight; 0 if there is none."""
    stop_frame: int
    """The frame from which the hips neither travel nor turn."""
    midstance: Midstance | None = None
    """One that the steps must be timed to. They end soon after it, and not in a stance."""


@dataclass(frozen=True, eq=False)
class Feet:
    """Targets for the legs' IK, in the world."""

    ankles: Floats
    """(frames, side, 3), in metres."""
    rotations: Floats
    """(frames, side, 4)."""
    contacts: Bools
    """(frames, side, 2): heel and toe."""


def planted_feet(motion: Motion) -> Bools:
    """(side,): which feet stand in the last frame of a motion over a floor at y = 0."""
    soles = sole_points(motion)[-2:]
    is_still = length(soles[-1] - soles[0]) * motion.fps < TUNING.max_planted_m_per_s
    is_low = soles[-1, ..., 1] < TUNING.max_planted_height_m
    return any_along(motion.contacts[-1] | is_still & is_low)


def plan_footsteps(before: Motion, path: RootPath, stance: Motion) -> Feet:
    """The feet for each frame of a path that begins in the last frame of `before`.

    They end as they are in `stance`, which is one frame that faces +Z.
    """
    planner = _Planner(before, path, stance)
    feet = zip(planner.foot(0), planner.foot(1), strict=True)
    return Feet(*(np.stack(sides, axis=1) for sides in feet))


class _Planner:
    """Times the steps of both feet, and then moves each foot through its own."""

    def __init__(self, before: Motion, path: RootPath, stance: Motion) -> None:
        self._before, self._path, self._fps = before, path, before.fps
        self._leg_m = limb_length(before.skeleton)
        self._times = np.arange(len(path.hips)) / self._fps
        self._velocity = np.gradient(path.hips * HORIZONTAL, axis=0) * self._fps
        self._speeds_legs = length(self._velocity) / self._leg_m
        self._planted = planted_feet(before) & (path.landing_frame == 0)

        # Each foot's footprint, were the body to stand still in each frame: (frames, side, ...).
        feet, facing = both("Foot"), quat.about(Y, path.headings)[:, None]
        self._stance_ankles = stance.positions[0, feet] - stance.root[0] * HORIZONTAL
        self._targets = quat.rotate(facing, self._stance_ankles) + (path.hips * HORIZONTAL)[:, None]
        self._target_rotations = quat.multiply(facing, stance.world_rotations[0, feet])

        # A foot's move against the hips in one frame: as it leaves or meets the floor, and now.
        self._pushes = clamp_length(-self._velocity, TUNING.max_push_legs_per_s * self._leg_m)
        self._pushes /= self._fps
        ankles = before.positions[:, feet]
        from_hips = (ankles - before.root[:, None])[-2:]
        fastest = TUNING.max_kick_legs_per_s * self._leg_m / self._fps
        self._kicks = clamp_length(from_hips[-1] - from_hips[0], fastest)

        offsets_legs = (ankles[-1] - self._targets[0]) / self._leg_m
        self._first_side, self._landings = _time_steps(
            offsets_legs, self._planted, path, self._velocity / self._leg_m, self._fps
        )

    def foot(self, side: int) -> tuple[Floats, Floats, Bools]:
        """One side of each array of `Feet`. The foot is moved flat, and rolled afterwards."""
        bone, soles = both("Foot")[side], sole_offsets(self._before.skeleton)[side]
        initial = self._before.world_rotations[-1, bone]
        level = quat.about(Y, heading_from_left(quat.rotate(initial, X)))
        start = self._before.positions[-1, bone] - _roll_shift(initial[None], level[None], soles)[0]
        ankles, flat, is_down = self._flat_steps(side, start, level)

        ahead_legs = dot(ankles - self._path.hips, quat.rotate(flat, Z)) / self._leg_m
        pitch = TUNING.heel_off_rad * smoothstep(ahead_legs, -0.15, -0.7)
        pitch -= TUNING.heel_strike_rad * smoothstep(ahead_legs, 0.15, 0.4)
        initial_roll = quat.multiply(quat.inverse(level), initial)
        roll = quat.slerp(initial_roll, quat.about(X, pitch), smoothstep(self._times, 0, 0.25))
        rotations, heel_up = quat.multiply(flat, roll), -quat.rotate(roll, Z)[:, 1]
        contacts = is_down[:, None] & np.column_stack([heel_up < 0.1, heel_up > -0.1])
        return ankles + _roll_shift(rotations, flat, soles), rotations, contacts

    def _flat_steps(self, side: int, start: Floats, level: Floats) -> tuple[Floats, Floats, Bools]:
        """Each frame's ankle and rotation for a foot that stays flat, and whether it is down."""
        frames, steps = len(self._times), len(self._landings)
        ankles, rotations = np.tile(start, (frames, 1)), np.tile(level, (frames, 1))
        is_down, landed = np.full(frames, self._planted[side]), 0
        if self._planted[side]:
            gap_m = self._stance_ankles[side, 1] - start[1]
            ankles[:, 1] += gap_m * smoothstep(self._times, 0, 0.2)
        for step in range(int(side != self._first_side), steps, 2):
            landing = self._landings[step]
            is_last = step >= steps - 2 and not self._path.midstance
            lead = _frames_to_midstance(self._speeds_legs[landing], self._fps)
            midstance = -1 if is_last else min(landing + lead, frames - 1)
            target = self._targets[midstance, side]
            rotation = self._target_rotations[midstance, side]
            # Turning on the spot takes a step too.
            turn_m = self._leg_m / 4 * (rotation - rotations[-1])
            stride_m = float(length(np.append(target - ankles[-1], turn_m)))
            if not is_down[landed]:
                lift_off, tangent = landed, self._kicks[side]
            elif stride_m < TUNING.min_step_m:
                continue
            else:
                lift_off = self._lift_off(step, landed, ankles)
                tangent = self._pushes[lift_off]
            swing, t = slice(lift_off, landing + 1), np.linspace(0, 1, landing + 1 - lift_off)
            ankles[swing] = self._swing(swing, (ankles[lift_off], target), tangent, stride_m)
            rotations[swing] = quat.slerp(rotations[lift_off], rotation, smoothstep(t, 0, 1))
            ankles[landing:], rotations[landing:] = target, rotation
            is_down[lift_off + 1 :], is_down[landing:], landed = False, True, landing
        return ankles, rotations, is_down

    def _lift_off(self, step: int, landed: int, ankles: Floats) -> int:
        """A foot lifts once the other bears the weight, or sooner if it is left too far behind."""
        double_support = round(TUNING.double_support_s * self._fps)
        unloaded = self._landings[step - 1] + double_support if step else 0
        due = self._landings[step] - round(TUNING.min_swing_s * self._fps)
        latest = max(landed, min(unloaded, due))
        behind_m = dot(self._path.hips - ankles, unit(self._velocity))[landed:latest]
        is_behind = behind_m > TUNING.behind_legs * self._leg_m
        return landed + int(is_behind.argmax()) if is_behind.any() else latest

    def _swing(
        self, frames: slice, ends: tuple[Floats, Floats], tangent: Floats, stride_m: float
    ) -> Floats:
        """The ankle's arc from one footprint to the next, in these frames."""
        hips = self._path.hips[frames]
        duration, t = len(hips) - 1, np.linspace(0, 1, len(hips))[:, None]
        tangents = np.array([tangent, self._pushes[frames][-1]]) * duration
        decay = max(duration / (TUNING.momentum_s * self._fps), 2)
        # Against the hips, so that however fast they go, the foot keeps up.
        arc = hips + hermite(t, (ends[0] - hips[0], ends[1] - hips[-1]), tangents, decay)
        arc[:, 1] = np.maximum(arc[:, 1], min(arc[0, 1], ends[1][1]))
        speed = self._speeds_legs[frames.start]
        lift_m = np.interp(speed, TUNING.gait_speeds_legs_per_s, TUNING.lift_legs) * self._leg_m
        lift_m = min(lift_m, stride_m / 2) * min(duration / self._fps / TUNING.step_s[0], 1) ** 2
        return np.asarray(arc + Y * lift_m * np.sin(np.pi * t) ** 2)


def _time_steps(
    offsets_legs: Floats, planted: Bools, path: RootPath, velocity_legs: Floats, fps: float
) -> tuple[int, list[int]]:
    """Which foot lands first, and the frames in which the two land by turns.

    `offsets_legs` (side, 3) is how far each ankle is from where it would stand.
    """
    speeds, last = length(velocity_legs), len(path.hips) - 1
    durations = np.interp(speeds, TUNING.gait_speeds_legs_per_s, TUNING.step_s) * fps
    forward = unit(velocity_legs[0])
    ahead = offsets_legs @ forward
    if planted.any():
        first = int(ahead.argmin() if planted.all() else planted.argmin())
    else:
        first = int(ahead.argmax())
    reach = TUNING.ahead_legs + TUNING.behind_legs
    remaining = 1 if planted.all() else np.clip((TUNING.ahead_legs - ahead[first]) / reach, 0.3, 1)
    distance = length(offsets_legs[first] - forward * TUNING.ahead_legs * min(speeds[0], 1))
    soonest = np.sqrt(6 * distance / TUNING.swing_legs_per_s2) * fps
    times = [max(path.landing_frame, soonest, durations[0] * remaining)]
    if path.landing_frame > TUNING.min_jump_s * fps:
        # A jump lands on both feet, and a leap on one after the other.
        times.append(times[0] + durations[0] * smoothstep(speeds[0], 1, 5))
    while len(times) < 2 or times[-2] + durations[-1] / 2 < path.stop_frame:
        times.append(times[-1] + durations[min(int(times[-1]), last)])
    landings = np.array(times) * min(last / times[-1], 1)
    if path.midstance:
        # Stretch the steps so that this foot's nearest landing comes on time.
        frame, side = path.midstance
        due = frame - _frames_to_midstance(speeds[frame], fps)
        own = np.arange(int(side != first), len(times), 2)
        step = own[np.abs(np.log(np.array(times)[own] / due)).argmin()]
        after = np.minimum(due + durations[frame] * np.array([1, 2]), last)
        landings = np.append(np.array(times[: step + 1]) * due / times[step], after)
    return first, np.maximum(landings.round(), 1).astype(int).tolist()


def _frames_to_midstance(speed_legs_per_s: float, fps: float) -> int:
    """How many frames after a foot lands the hips pass over it."""
    step_s = np.interp(speed_legs_per_s, TUNING.gait_speeds_legs_per_s, TUNING.step_s)
    return round(fps * min(0.55 * step_s, TUNING.ahead_legs / max(speed_legs_per_s, 1e-6)))


def _roll_shift(rolled: Floats, flat: Floats, soles: Floats) -> Floats:
    """(frames, 3): how far an ankle moves as the foot rolls over its heel or toe, from flat."""
    before, after = (quat.rotate(rotations[:, None], soles) for rotations in (flat, rolled))
    return np.asarray((before - after)[np.arange(len(rolled)), after[..., 1].argmin(axis=1)])
