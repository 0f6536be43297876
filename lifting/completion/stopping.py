"""How a body goes on from its last frame in view: it lands, slows down and comes to rest."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from lifting.completion.footwork import (
    DOWN_M,
    LEVEL,
    Feet,
    Path,
    footwork,
    heading_of,
    planted_feet,
)
from lifting.completion.hidden_limbs import hanging_arms, on_still_legs
from lifting.solver.levels import GRAVITY
from retarget.cleanup.foot_lock import reaching
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, X, Y, Z, any_along, dot, length, smoothstep, unit
from retarget.math.filters import envelope
from retarget.model.contacts import sole_points
from retarget.model.humanoid import ARMS, BONE, both, limb_length
from retarget.model.motion import Motion

_VELOCITY_S = 0.13
# No one runs or jumps faster; a reading that does is wrong.
_FASTEST_M_PER_S, _FASTEST_RISE_M_PER_S = 11.0, 4.5
_TAKE_OFF_M_PER_S, _STILL_M_PER_S, _ALOFT_M = 1.2, 0.3, 0.15
# People stop at their ease if there is time, and at worst as hard as their soles can grip.
_BRAKING_M_PER_S2, _GRIP_M_PER_S2, _REACTION_S = 5.0, 9.0, 0.45
_WALKING_M_PER_S, _TURN_S, _CLOSING_S = 1.1, 0.9, 0.7
_MOMENTUM_S, _RELAX_S = 0.08, 0.6
_KNEES_PER_S, _DEEPEST_LANDING_LEGS = 9.0, 0.35


@dataclass(frozen=True, eq=False)
class Exit:
    """How a visit ends. What it makes begins with the frame after."""

    seen: Motion
    """The visit's last moments, over a floor at y = 0."""
    frames: int
    """How many there are to come to rest in."""

    @cached_property
    def stance(self) -> Motion:
        """One frame of the same body at ease, facing +Z."""
        rest = replace(self.seen.at_frames(np.zeros(1)), rotations=quat.identity(1, len(BONE)))
        return on_still_legs(hanging_arms(rest, np.ones((1, 2))), X, np.zeros(1))

    @cached_property
    def velocity(self) -> Floats:
        """Of the hips, in the last frame."""
        root = self.seen.root[-1 - round(_VELOCITY_S * self.seen.fps) :]
        along = (root[-1] - root[0]) * LEVEL * self.seen.fps / max(len(root) - 1, 1)
        # The rise changes too quickly to be averaged.
        rise = (root[-1, 1] - root[-2:][0, 1]) * self.seen.fps
        along = unit(along) * min(float(length(along)), _FASTEST_M_PER_S)
        return np.asarray(along + Y * min(rise, _FASTEST_RISE_M_PER_S))

    @property
    def speed(self) -> float:
        return float(length(self.velocity * LEVEL))

    @cached_property
    def is_on_feet(self) -> bool:
        """Standing, going or jumping, as against sitting, crouching, lying or on the hands."""
        seen = self.seen
        trunk = unit(seen.positions[:, BONE["neck"]] - seen.root)
        upright = trunk[:, 1] > 0.5
        thigh_down = quat.rotate(seen.world_rotations[:, both("UpperLeg")], Y)[..., 1].max(1) > 0.75
        is_tall = (
            seen.root[:, 1] - seen.positions[..., 1].min(axis=1) > 0.75 * self.stance.root[0, 1]
        )
        # What stays up without moving rests on something.
        is_aloft = seen.positions[-1, :, 1].min() > _ALOFT_M and np.ptp(seen.root[:, 1]) > 0.08
        is_tumbling = is_tall[-1] and trunk[0] @ trunk[-1] < 0.5
        stands = upright[-1] and (upright & thigh_down & is_tall).any()
        return bool(is_aloft or is_tumbling or stands)

    @cached_property
    def is_at_rest(self) -> bool:
        """Whether the body needs no step to stay where it is."""
        is_still = length(self.velocity) < _STILL_M_PER_S and planted_feet(self.seen).all()
        return bool(is_still or not self.is_on_feet)

    @cached_property
    def flight_s(self) -> float:
        height, rise = self.seen.root[-1, 1], self.velocity[1]
        if not self.is_on_feet or (planted_feet(self.seen).any() and rise < _TAKE_OFF_M_PER_S):
            return 0.0
        # Legs that are tucked reach down before they land.
        drop = max(height - 0.97 * self.stance.root[0, 1], 0)
        return float(rise + np.sqrt(rise**2 + 2 * GRAVITY * drop)) / GRAVITY

    @property
    def braking_s(self) -> float:
        left = self.frames / self.seen.fps - self.flight_s - _CLOSING_S / 2
        at_ease = _REACTION_S + self.speed / _BRAKING_M_PER_S2
        return max(min(left, at_ease), self.speed / _GRIP_M_PER_S2, _REACTION_S)

    @property
    def heading(self) -> float:
        return heading_of(quat.rotate(self.seen.world_rotations[-1, 0], X))

    def stop(self, within_s: float = np.inf) -> tuple[Floats, float]:
        """Where on the floor, and with what heading, the body stops if left to itself."""
        seconds = min(self.flight_s + self.braking_s / 2, within_s / 2)
        spot = (self.seen.root[-1] + self.velocity * seconds) * LEVEL
        # Feet that stop a sideways run would cross, so the body lines up with its way.
        off = wrapped(2 * (np.arctan2(self.velocity[0], self.velocity[2]) - self.heading)) / 2
        return spot, self.heading + off * float(smoothstep(np.array(self.speed), 0.5, 1.5))

    def coming_to_rest(self) -> Motion:
        if self.is_at_rest:
            return self.settling(self.frames)
        return self.going(self.frames, *self.stop())

    def settling(self, frames: int) -> Motion:
        """The same posture on the same spot, once its movement has died away."""
        times = np.arange(1, round(_RELAX_S * self.seen.fps) + 1) / self.seen.fps
        motion = self._coasting(times)
        if self.is_on_feet:
            motion = hanging_arms(motion, np.outer(smoothstep(times, 0, _RELAX_S), np.ones(2)))
        planted, feet = planted_feet(self.seen)[:, None], both("Foot")
        motion = reaching(
            motion,
            np.where(planted, self.seen.positions[-1, feet], motion.positions[:, feet]),
            np.where(planted, self.seen.world_rotations[-1, feet], motion.world_rotations[:, feet]),
        )
        contacts = motion.contacts | planted & (sole_points(motion)[..., 1] < DOWN_M)
        return self._above_floor(replace(motion, contacts=contacts)).at_frames(np.arange(frames))

    def going(self, frames: int, spot: Floats, heading: float, must_arrive: bool = False) -> Motion:
        """Step to a spot, and stand there. Unless it `must_arrive`, the frames may end first."""
        within_s = frames / self.seen.fps if must_arrive else np.inf
        return self._along(self._path(spot, heading, within_s), frames)

    def passing(self, hips: Floats, heading: float, passes: tuple[int, int]) -> Motion:
        """Go on along a path over the floor, which begins and ends in frames that are known.

        `passes` is the frame by which the body has this heading, and the side that it stands on.
        """
        fps, frames = self.seen.fps, np.arange(len(hips))
        flight = min(self.flight_s, passes[0] / fps / 2)
        hips = hips + np.outer(self._heights(frames / fps, flight), Y)
        turned = smoothstep(frames, 0, min(_TURN_S * fps, passes[0]))
        headings = self.heading + wrapped(heading - self.heading) * turned
        path = Path(hips, headings, round(flight * fps), len(hips), passes)
        return self._along(path, len(hips) - 2)

    def _along(self, path: Path, frames: int) -> Motion:
        times = np.arange(len(path.hips)) / self.seen.fps
        feet = footwork(self.seen, path, self.stance)
        relaxed = smoothstep(times, 0, min(_RELAX_S, times[-1]))
        coasting = self._coasting(times)
        rotations = quat.slerp(coasting.rotations, self._striding(path, feet), relaxed[:, None])
        motion = replace(coasting, root=path.hips, rotations=rotations, contacts=feet.contacts)
        motion = reaching(_within_reach(motion, feet), feet.ankles, feet.turns)
        return self._above_floor(motion).at_frames(np.arange(1, frames + 1))

    def seconds_to(self, spot: Floats, heading: float) -> float:
        """How long it takes to stop, walk on to a spot, and stand there."""
        return self.flight_s + self.braking_s + self._walking_s(spot, heading) + _CLOSING_S

    def _walking_s(self, spot: Floats, heading: float) -> float:
        own_spot, own_heading = self.stop()
        way, turn = float(length(spot - own_spot)), abs(wrapped(heading - own_heading))
        return way / _WALKING_M_PER_S + _TURN_S * min(turn + 4 * way, 1)

    def _path(self, spot: Floats, heading: float, within_s: float) -> Path:
        fps, start, flight = self.seen.fps, self.seen.root[-1], min(self.flight_s, within_s / 2)
        walking = self._walking_s(spot, heading)
        total = min(self.seconds_to(spot, heading), within_s)
        stops = max(total - _CLOSING_S, min(0.75 * total, flight + self.braking_s + walking))
        times = np.arange(round(total * fps) + 1) / fps
        braking = min(self.braking_s, stops - flight)
        braked = np.clip(times - flight, 0, braking)
        gone = np.minimum(times, flight) + braked - braked**2 / (2 * braking)
        hips = start * LEVEL + np.outer(gone, self.velocity * LEVEL)
        # With time to spare the walk begins as the braking ends, and otherwise during it.
        sets_off = max(flight, stops - walking - braking / 2)
        hips += np.outer(smoothstep(times, sets_off, stops), spot - hips[-1])
        hips[:, 1] = self._heights(times, flight)

        own = self.stop()[1]
        headings = self.heading + (own - self.heading) * smoothstep(times, 0, flight + braking)
        turned = smoothstep(times, sets_off, min(sets_off + _TURN_S + braking / 2, stops))
        headings += wrapped(heading - own) * turned
        return Path(hips, headings, round(flight * fps), round(stops * fps))

    def _heights(self, times: Floats, flight: float) -> Floats:
        """The hips fall freely, and then the legs take them up like a critically damped spring."""
        aloft, down = np.minimum(times, flight), np.maximum(times - flight, 0)
        heights = self.seen.root[-1, 1] + self.velocity[1] * aloft - GRAVITY / 2 * aloft**2
        off, rise = heights[-1] - self.stance.root[0, 1], self.velocity[1] - GRAVITY * flight
        deepest = _DEEPEST_LANDING_LEGS * limb_length(self.seen.skeleton)
        rate = max(_KNEES_PER_S, -rise / (np.e * deepest))
        sprung = (off + (rise + rate * off) * down) * np.exp(-rate * down)
        return np.asarray(heights - off + sprung * smoothstep(times, times[-1], 0.7 * times[-1]))

    def _coasting(self, times: Floats) -> Motion:
        """The last pose, with the hips and every joint losing the speed that they had."""
        seen, carried = self.seen, -np.expm1(-times / _MOMENTUM_S) * _MOMENTUM_S
        previous, last = seen.rotations[-2:][[0, -1]]
        spins = quat.to_rotvec(quat.multiply(quat.inverse(previous), last)) * seen.fps
        # A knee or an elbow that is opening would go past straight.
        spins[both("LowerLeg") + both("LowerArm")] /= 2
        return replace(
            seen,
            root=seen.root[-1] + np.outer(carried, self.velocity),
            rotations=quat.multiply(last, quat.from_rotvec(spins * carried[:, None, None])),
            contacts=np.tile(seen.contacts[-1], (len(times), 1, 1)),
        )

    def _striding(self, path: Path, feet: Feet) -> Floats:
        """The stance's rotations along a path, leaning into a landing, and with swinging arms."""
        leg, facing = limb_length(self.seen.skeleton), quat.about(Y, path.headings)
        rotations = np.tile(self.stance.rotations, (len(facing), 1, 1))
        crouch = np.clip((self.stance.root[0, 1] - path.hips[:, 1]) / leg, 0, 0.4)
        rotations[:, 0] = quat.multiply(facing, quat.about(X, 1.2 * crouch))
        apart = dot(feet.ankles[:, 0] - feet.ankles[:, 1], quat.rotate(facing, Z)) / leg
        speeds = length(np.gradient(path.hips * LEVEL, axis=0)) * self.seen.fps / leg
        for arm, back in zip(ARMS, (1, -1), strict=True):
            swing = quat.about(X, 0.45 * apart * back - 1.5 * crouch)
            flex = quat.about(arm.hinge, 1.1 * smoothstep(speeds, 1, 4))
            rotations[:, arm.upper] = quat.multiply(swing, rotations[:, arm.upper])
            rotations[:, arm.lower] = quat.multiply(flex, rotations[:, arm.lower])
        return rotations

    def _above_floor(self, motion: Motion) -> Motion:
        """Raise it wherever a joint would be lower than the floor, and than any was."""
        floor = min(self.seen.positions[-1, :, 1].min(), 0)
        sunk = np.maximum(floor - motion.positions[..., 1].min(axis=1), 0)
        return replace(motion, root=motion.root + np.outer(sunk, Y))


def _within_reach(motion: Motion, feet: Feet) -> Motion:
    """Lower the hips, between the first and last frames, to where planted feet can be reached."""
    span = motion.positions[:, both("UpperLeg")] - feet.ankles
    highest = np.sqrt(np.maximum(limb_length(motion.skeleton) ** 2 - length(span * LEVEL) ** 2, 0))
    needed = np.maximum(span[..., 1] - highest, 0) * any_along(feet.contacts)
    drop = envelope(needed.max(axis=1), motion.fps, 0.13)
    inside = np.minimum(np.arange(len(motion)), np.arange(len(motion))[::-1]) / motion.fps
    return replace(motion, root=motion.root - np.outer(drop * smoothstep(inside, 0, 0.15), Y))


def wrapped(radians: float) -> float:
    """The same angle, from -pi to pi."""
    return float((radians + np.pi) % (2 * np.pi) - np.pi)
