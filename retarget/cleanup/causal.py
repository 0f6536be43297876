"""Smoothing and foot lock for live use: one frame at a time, knowing only the past."""

from dataclasses import replace

import numpy as np

from retarget.cleanup.foot_clearance import STEP_HEIGHT_LEGS, SWING_LEGS_PER_S
from retarget.cleanup.foot_lock import reaching
from retarget.math import quaternions as quat
from retarget.math.arrays import Bools, Floats, Y, Z, dot, length, smoothstep, unit
from retarget.model.contacts import sole_offsets
from retarget.model.humanoid import both, limb_length
from retarget.model.motion import Motion

_RELEASE_S = 0.12
_MOST_HELD_LEGS = 0.22
_LIFT_OFF_S = 0.025


def settling(seconds: float, time_constant: Floats | float) -> Floats:
    """The share of the way to a new value that is gone in this time."""
    return np.asarray(-np.expm1(-seconds / np.asarray(time_constant)))


class OneEuroFilter:
    """A low-pass filter that opens as its input speeds up, so that it is still and yet quick."""

    def __init__(self, cutoff_hz: float, hz_per_speed: float, is_rotation: bool = False) -> None:
        self._cutoff_hz, self._hz_per_speed, self._is_rotation = (
            cutoff_hz,
            hz_per_speed,
            is_rotation,
        )
        self._value: Floats | None = None
        self._velocity: Floats = np.zeros(1)

    def __call__(self, values: Floats, seconds: float) -> Floats:
        """The last axis is one vector."""
        old = values if self._value is None else self._value
        if self._is_rotation:
            values = values * np.where(dot(values, old) < 0, -1, 1)[..., None]
        self._velocity = self._velocity + settling(seconds, 0.08) * (
            (values - old) / seconds - self._velocity
        )
        cutoff_hz = self._cutoff_hz + self._hz_per_speed * length(self._velocity)
        self._value = old + settling(seconds, 1 / (2 * np.pi * cutoff_hz))[..., None] * (
            values - old
        )
        return unit(self._value) if self._is_rotation else self._value


class LiveFootLock:
    def __init__(self) -> None:
        self._is_held = np.zeros(2, bool)
        self._ankles, self._turns = np.zeros((2, 3)), quat.identity(2)
        self._offsets, self._twists = np.zeros((2, 3)), np.zeros((2, 3))
        self._clearance_legs: Floats | None = None

    def __call__(self, pose: Motion, seconds: float) -> Motion:
        """A foot stays where it was put down. What that cost fades away once it is lifted.

        While it swings past the other, it keeps clear of the floor.
        """
        feet, soles = both("Foot"), sole_offsets(pose.skeleton)
        ankles, turns = pose.positions[0, feet], pose.world_rotations[0, feet]
        fade = 1 - settling(seconds, _RELEASE_S)
        free, free_turns = (
            ankles + self._offsets * fade,
            quat.multiply(quat.from_rotvec(self._twists * fade), turns),
        )
        is_near = length((self._ankles - ankles)[:, ::2]) < _MOST_HELD_LEGS * limb_length(
            pose.skeleton
        )
        is_down = pose.contacts[0].any(axis=1)
        stays = (is_down & self._is_held & is_near)[:, None]

        ahead = quat.rotate(np.where(stays, self._turns, free_turns), Z)
        flat = quat.about(Y, np.arctan2(ahead[:, 0], ahead[:, 2]))
        wanted = np.where(pose.contacts[0].all(axis=1)[:, None], flat, free_turns)
        new_turns = np.where(
            stays, quat.slerp(self._turns, wanted, settling(seconds, 0.06)), free_turns
        )
        # A heel that rises pivots on the toe.
        before, after = (
            quat.rotate(self._turns[:, None], soles),
            quat.rotate(new_turns[:, None], soles),
        )
        on_toe = ~pose.contacts[0, :, :1]
        held = np.where(stays, self._ankles + (before - after)[:, 1] * on_toe, free)
        floor = -after[..., 1].min(axis=1)
        held[:, 1] = np.where(stays[:, 0], floor + (held[:, 1] - floor) * fade**3, held[:, 1]).clip(
            floor + self._clearance(held, is_down, limb_length(pose.skeleton), seconds)
        )

        self._is_held, self._ankles, self._turns = is_down, held, new_turns
        self._offsets, self._twists = (
            held - ankles,
            quat.to_rotvec(quat.multiply(new_turns, quat.inverse(turns))),
        )
        # The hips come down a little sooner than leave a planted foot hanging.
        spans = pose.positions[0, both("UpperLeg")] - held
        highest = np.sqrt(
            np.maximum((0.995 * limb_length(pose.skeleton)) ** 2 - length(spans[:, ::2]) ** 2, 0)
        )
        drop = np.clip((spans[:, 1] - highest) * is_down, 0, 0.08).max()
        return reaching(replace(pose, root=pose.root - Y * drop), held[None], new_turns[None])

    def _clearance(self, ankles: Floats, is_down: Bools, leg: float, seconds: float) -> Floats:
        """The least height of each sole, given where the ankles are going."""
        if self._clearance_legs is None:
            self._clearance_legs = np.zeros(2)
            return self._clearance_legs
        speed = length((ankles - self._ankles)[:, ::2]) / leg / seconds
        wanted = STEP_HEIGHT_LEGS * smoothstep(speed, *SWING_LEGS_PER_S) * is_down[::-1]
        change = (wanted - self._clearance_legs) * settling(seconds, _LIFT_OFF_S)
        self._clearance_legs = (self._clearance_legs + change) * ~is_down
        return np.asarray(self._clearance_legs * leg)
