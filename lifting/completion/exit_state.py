"""The state in which a body leaves the view: its posture, its velocity, and where it would stop."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from lifting.completion.footsteps import planted_feet
from lifting.completion.geometry import (
    HORIZONTAL,
    clamp_length,
    heading_from_forward,
    heading_from_left,
)
from lifting.completion.hidden_limbs import hanging_arms, on_still_legs
from lifting.model.physics import GRAVITY_M_PER_S2
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, X, Y, length, smoothstep, unit, wrap_angle
from retarget.model.humanoid import BONE, both
from retarget.model.motion import Motion


@dataclass(frozen=True)
class StoppingTuning:
    """How a body that has left the view lands, slows down and comes to rest."""

    velocity_window_s: float = 0.13
    """The hips' horizontal velocity is averaged over this long."""
    max_speed_m_per_s: float = 11.0
    """No one runs faster, so a higher estimate is wrong."""
    max_rise_m_per_s: float = 4.5
    """No one jumps faster."""
    take_off_m_per_s: float = 1.2
    """Hips that rise faster are jumping, even with a foot still planted."""
    still_m_per_s: float = 0.3
    """Slower hips, over two planted feet, are at rest."""
    airborne_m: float = 0.15
    """A moving body whose lowest joint is higher than this is in the air."""
    braking_m_per_s2: float = 5.0
    """The deceleration of someone with time to spare."""
    max_braking_m_per_s2: float = 9.0
    """As hard as soles can grip."""
    reaction_s: float = 0.45
    """The least time that braking takes."""
    walking_m_per_s: float = 1.1
    """The speed of a walk to another place."""
    turn_s: float = 0.9
    """The time to turn to a new heading."""
    closing_s: float = 0.7
    """The time for the last steps into a stance."""
    momentum_s: float = 0.08
    """The time constant with which the joints lose their velocity."""
    relax_s: float = 0.6
    """The time to blend from the last pose into a neutral one."""
    landing_rate_per_s: float = 9.0
    """The least natural frequency of the spring that the legs are in a landing."""
    max_landing_dip_legs: float = 0.35
    """The deepest that a landing lowers the hips, in leg lengths."""


TUNING = StoppingTuning()


@dataclass(frozen=True, eq=False)
class ExitState:
    """A body as it leaves the view. An entrance is an exit, backwards in time."""

    motion: Motion
    """Its last moments in view, over a floor at y = 0."""
    spare_frames: int
    """How many frames it has to come to rest in."""

    @property
    def fps(self) -> float:
        return self.motion.fps

    @cached_property
    def stance(self) -> Motion:
        """One frame of the same body standing at ease at the origin, facing +Z."""
        rest = replace(self.motion.at_frames(np.zeros(1)), rotations=quat.identity(1, len(BONE)))
        return on_still_legs(hanging_arms(rest, np.ones((1, 2))), X, np.zeros(1))

    @property
    def standing_height_m(self) -> float:
        """Of the hips, in `stance`."""
        return float(self.stance.root[0, 1])

    @cached_property
    def velocity(self) -> Floats:
        """(3,): of the hips in the last frame, in metres a second."""
        root = self.motion.root[-1 - round(TUNING.velocity_window_s * self.fps) :]
        horizontal = (root[-1] - root[0]) * HORIZONTAL * self.fps / max(len(root) - 1, 1)
        # The vertical velocity changes too quickly to be averaged.
        rise = min((root[-1, 1] - root[-2:][0, 1]) * self.fps, TUNING.max_rise_m_per_s)
        return np.asarray(clamp_length(horizontal, TUNING.max_speed_m_per_s) + Y * rise)

    @property
    def heading(self) -> float:
        """Of the hips in the last frame: radians about Y, from +Z."""
        return heading_from_left(quat.rotate(self.motion.world_rotations[-1, 0], X))

    @cached_property
    def is_on_feet(self) -> bool:
        """Standing, walking or jumping, as against sitting, crouching, lying or on the hands."""
        motion = self.motion
        trunk = unit(motion.positions[:, BONE["neck"]] - motion.root)
        lowest, hips = motion.positions[..., 1].min(axis=1), motion.root[:, 1]
        thighs = quat.rotate(motion.world_rotations[:, both("UpperLeg")], Y)
        is_upright, has_thigh_down = trunk[:, 1] > 0.5, thighs[..., 1].max(axis=1) > 0.75
        is_tall = hips - lowest > 0.75 * self.standing_height_m
        # What stays up without moving rests on something.
        is_airborne = lowest[-1] > TUNING.airborne_m and np.ptp(hips) > 0.08
        is_tumbling = is_tall[-1] and trunk[0] @ trunk[-1] < 0.5
        is_standing = is_upright[-1] and (is_upright & has_thigh_down & is_tall).any()
        return bool(is_airborne or is_tumbling or is_standing)

    @cached_property
    def is_at_rest(self) -> bool:
        """Whether the body needs no step to stay where it is."""
        is_still = length(self.velocity) < TUNING.still_m_per_s and planted_feet(self.motion).all()
        return bool(is_still or not self.is_on_feet)

    @cached_property
    def flight_s(self) -> float:
        """How long the body stays in the air; zero if it is on the ground."""
        height, rise = self.motion.root[-1, 1], self.velocity[1]
        is_grounded = planted_feet(self.motion).any() and rise < TUNING.take_off_m_per_s
        if is_grounded or not self.is_on_feet:
            return 0.0
        # Legs that are tucked reach down before they land.
        drop = max(height - 0.97 * self.standing_height_m, 0)
        return float(rise + np.sqrt(rise**2 + 2 * GRAVITY_M_PER_S2 * drop)) / GRAVITY_M_PER_S2

    @property
    def braking_s(self) -> float:
        """How long it then takes to stop: at ease, or harder if the frames are running out."""
        available = self.spare_frames / self.fps - self.flight_s - TUNING.closing_s / 2
        at_ease = TUNING.reaction_s + self._speed / TUNING.braking_m_per_s2
        hardest = self._speed / TUNING.max_braking_m_per_s2
        return max(min(available, at_ease), hardest, TUNING.reaction_s)

    def natural_stop(self, within_s: float = np.inf) -> tuple[Floats, float]:
        """The point on the floor (3,) and the heading at which the body stops, left to itself."""
        seconds = min(self.flight_s + self.braking_s / 2, within_s / 2)
        position = (self.motion.root[-1] + self.velocity * seconds) * HORIZONTAL
        # Feet that stop a sideways run would cross, so the body turns to face along it, or back.
        turn = wrap_angle(2 * (heading_from_forward(self.velocity) - self.heading)) / 2
        return position, self.heading + turn * float(smoothstep(np.array(self._speed), 0.5, 1.5))

    def walking_s(self, position: Floats, heading: float) -> float:
        """How long it takes to walk from the natural stop to this point and heading."""
        stop, stop_heading = self.natural_stop()
        distance, turn = float(length(position - stop)), abs(wrap_angle(heading - stop_heading))
        return distance / TUNING.walking_m_per_s + TUNING.turn_s * min(turn + 4 * distance, 1)

    def seconds_to(self, position: Floats, heading: float) -> float:
        """How long it takes to land, brake, walk on to this point and heading, and stand there."""
        return self.flight_s + self.braking_s + self.walking_s(position, heading) + TUNING.closing_s

    @property
    def _speed(self) -> float:
        return float(length(self.velocity * HORIZONTAL))
