"""Smoothing and foot lock for live use: one frame at a time, knowing only the past."""

from dataclasses import replace

import numpy as np

from retarget.cleanup.foot_lock import place_feet
from retarget.cleanup.hip_height import excess_height
from retarget.cleanup.tuning import FOOT_LOCK, SMOOTHING
from retarget.math import quaternions as quat
from retarget.math.arrays import Bools, Floats, Y, Z, dot, length, smoothstep, unit
from retarget.model.contacts import HEEL, TOE, sole_offsets
from retarget.model.humanoid import both, limb_length
from retarget.model.motion import Motion


def smoothing_factor(seconds: float, time_constant: Floats | float) -> Floats:
    """The factor of exponential smoothing: the share of the way that is gone in `seconds`."""
    return np.asarray(-np.expm1(-seconds / np.asarray(time_constant)))


class OneEuroFilter:
    """A low-pass filter whose cut-off rises with speed: no jitter at rest, little lag in motion.

    The cut-off is `cutoff_hz` plus `hz_per_speed` (often called beta) times the speed, in the
    values' unit a second. It keeps state, so only one thread may call it.
    """

    def __init__(self, cutoff_hz: float, hz_per_speed: float, is_rotation: bool = False) -> None:
        self._cutoff_hz = cutoff_hz
        self._hz_per_speed = hz_per_speed
        self._is_rotation = is_rotation
        self._value: Floats | None = None
        self._velocity: Floats = np.zeros(1)

    def __call__(self, values: Floats, seconds: float) -> Floats:
        """Filter vectors or quaternions (..., n) that come `seconds`, above 0, after the last."""
        previous = values if self._value is None else self._value
        if self._is_rotation:
            values = values * np.where(dot(values, previous) < 0, -1, 1)[..., None]
        step = values - previous
        blend = smoothing_factor(seconds, SMOOTHING.live_velocity_s)
        self._velocity = self._velocity + blend * (step / seconds - self._velocity)
        cutoff_hz = self._cutoff_hz + self._hz_per_speed * length(self._velocity)
        self._value = (
            previous + smoothing_factor(seconds, 1 / (2 * np.pi * cutoff_hz))[..., None] * step
        )
        return unit(self._value) if self._is_rotation else self._value


class LiveFootLock:
    """Locks each foot where it lands, and fades the offset out once it lifts.

    A foot that swings past the other keeps clear of the floor. It keeps state, so only one thread
    may call it.
    """

    def __init__(self) -> None:
        self._was_planted = np.zeros(2, bool)
        # The feet as last returned, and their offsets from the captured ones, in the world.
        self._ankles, self._rotations = np.zeros((2, 3)), quat.identity(2)
        self._offsets, self._rotvec_offsets = np.zeros((2, 3)), np.zeros((2, 3))
        self._clearance_legs: Floats | None = None

    def __call__(self, pose: Motion, seconds: float) -> Motion:
        """Lock one frame, with its contacts, that comes `seconds`, above 0, after the last."""
        feet, soles = both("Foot"), sole_offsets(pose.skeleton)
        contacts, leg_length = pose.contacts[0], limb_length(pose.skeleton)
        captured_ankles, captured_rotations = pose.positions[0, feet], pose.world_rotations[0, feet]
        decay = 1 - smoothing_factor(seconds, FOOT_LOCK.live_release_s)
        free_ankles = captured_ankles + self._offsets * decay
        free_rotations = quat.multiply(
            quat.from_rotvec(self._rotvec_offsets * decay), captured_rotations
        )
        drift = length((self._ankles - captured_ankles)[:, ::2])
        is_near = drift < FOOT_LOCK.live_max_drift_legs * leg_length
        planted = contacts.any(axis=1)
        is_locked = (planted & self._was_planted & is_near)[:, None]

        forward = quat.rotate(np.where(is_locked, self._rotations, free_rotations), Z)
        flat = quat.about(Y, np.arctan2(forward[:, 0], forward[:, 2]))
        target = np.where(contacts.all(axis=1)[:, None], flat, free_rotations)
        eased = quat.slerp(
            self._rotations, target, smoothing_factor(seconds, FOOT_LOCK.live_flatten_s)
        )
        rotations = np.where(is_locked, eased, free_rotations)
        # A heel that rises pivots on the toe.
        before, after = quat.rotate(np.array([self._rotations, rotations])[:, :, None], soles)
        roll = (before - after)[:, TOE] * ~contacts[:, HEEL, None]
        ankles = np.where(is_locked, self._ankles + roll, free_ankles)
        on_floor = -after[..., 1].min(axis=1)
        sinking = on_floor + (ankles[:, 1] - on_floor) * decay**3
        lowest = on_floor + self._clearance(ankles, planted, leg_length, seconds)
        ankles[:, 1] = np.where(is_locked[:, 0], sinking, ankles[:, 1]).clip(lowest)

        self._was_planted, self._ankles, self._rotations = planted, ankles, rotations
        self._offsets = ankles - captured_ankles
        self._rotvec_offsets = quat.to_rotvec(
            quat.multiply(rotations, quat.inverse(captured_rotations))
        )
        # Lower the hips a little rather than leave a planted foot hanging.
        spans = pose.positions[0, both("UpperLeg")] - ankles
        excess = excess_height(spans, FOOT_LOCK.live_max_extension_legs * leg_length)
        drop = np.clip(excess * planted, 0, FOOT_LOCK.live_max_hip_drop_m).max()
        return place_feet(replace(pose, root=pose.root - Y * drop), ankles[None], rotations[None])

    def _clearance(
        self, ankles: Floats, planted: Bools, leg_length: float, seconds: float
    ) -> Floats:
        """The least height (2,) of each sole, in metres, given where the ankles are going."""
        if self._clearance_legs is None:
            self._clearance_legs = np.zeros(2)
            return self._clearance_legs
        speed = length((ankles - self._ankles)[:, ::2]) / leg_length / seconds
        swinging = smoothstep(speed, *FOOT_LOCK.swing_legs_per_s) * planted[::-1]
        error = FOOT_LOCK.step_height_legs * swinging - self._clearance_legs
        change = error * smoothing_factor(seconds, FOOT_LOCK.live_lift_off_s)
        self._clearance_legs = (self._clearance_legs + change) * ~planted
        return np.asarray(self._clearance_legs * leg_length)
