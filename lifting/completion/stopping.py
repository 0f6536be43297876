"""Synthesise how a body goes on after it leaves the view: it lands, slows down and comes to rest.

Each function's motion is over a floor at y = 0, and begins with the first frame out of view.
"""

from dataclasses import replace

import numpy as np

from lifting.completion import footsteps
from lifting.completion.exit_state import TUNING, ExitState
from lifting.completion.footsteps import Feet, Midstance, RootPath, plan_footsteps, planted_feet
from lifting.completion.geometry import HORIZONTAL
from lifting.completion.hidden_limbs import hanging_arms
from lifting.model.physics import GRAVITY_M_PER_S2
from retarget.cleanup.foot_lock import place_feet
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, X, Y, Z, any_along, dot, length, smoothstep, wrap_angle
from retarget.math.filters import upper_envelope
from retarget.model.contacts import sole_points
from retarget.model.humanoid import ARMS, both, limb_length
from retarget.model.motion import Motion


def come_to_rest(state: ExitState) -> Motion:
    """All the spare frames, in which the body stops where it naturally would, if they suffice."""
    if state.is_at_rest:
        return settle(state, state.spare_frames)
    return _follow(state, _stopping_path(state, *state.natural_stop(), np.inf), state.spare_frames)


def settle(state: ExitState, frames: int) -> Motion:
    """The body keeps its posture and its place, while its movement dies away."""
    times = np.arange(1, round(TUNING.relax_s * state.fps) + 1) / state.fps
    motion, last = _extrapolate(state, times), state.motion
    if state.is_on_feet:
        motion = hanging_arms(motion, np.outer(smoothstep(times, 0, TUNING.relax_s), np.ones(2)))
    planted, feet = planted_feet(last)[:, None], both("Foot")
    motion = place_feet(
        motion,
        np.where(planted, last.positions[-1, feet], motion.positions[:, feet]),
        np.where(planted, last.world_rotations[-1, feet], motion.world_rotations[:, feet]),
    )
    is_low = sole_points(motion)[..., 1] < footsteps.TUNING.max_planted_height_m
    motion = replace(motion, contacts=motion.contacts | planted & is_low)
    return _above_floor(state, motion).at_frames(np.arange(frames))


def walk_to(state: ExitState, position: Floats, heading: float, frames: int) -> Motion:
    """The body steps to a point on the floor (3,), and stands there by the last frame."""
    return _follow(state, _stopping_path(state, position, heading, frames / state.fps), frames)


def walk_through(state: ExitState, path: Floats, heading: float, midstance: Midstance) -> Motion:
    """The body goes on along a path on the floor (frames + 2, 3), whose two ends are in view.

    It has this heading by `midstance`. Its steps end soon after, so blend into another motion.
    """
    fps, frames = state.fps, np.arange(len(path))
    flight_s = min(state.flight_s, midstance.frame / fps / 2)
    hips = path + np.outer(_hip_heights(state, frames / fps, flight_s), Y)
    turned = smoothstep(frames, 0, min(TUNING.turn_s * fps, midstance.frame))
    headings = state.heading + wrap_angle(heading - state.heading) * turned
    root_path = RootPath(hips, headings, round(flight_s * fps), len(hips), midstance)
    return _follow(state, root_path, len(hips) - 2)


def _stopping_path(state: ExitState, position: Floats, heading: float, within_s: float) -> RootPath:
    """Fly, brake evenly, and walk the rest of the way; all of it faster if time is short."""
    fps, flight_s = state.fps, min(state.flight_s, within_s / 2)
    walking_s = state.walking_s(position, heading)
    total_s = min(state.seconds_to(position, heading), within_s)
    unhurried_s = flight_s + state.braking_s + walking_s
    stop_s = max(total_s - TUNING.closing_s, min(0.75 * total_s, unhurried_s))
    braking_s = min(state.braking_s, stop_s - flight_s)

    times = np.arange(round(total_s * fps) + 1) / fps
    braked = np.clip(times - flight_s, 0, braking_s)
    at_full_speed_s = np.minimum(times, flight_s) + braked - braked**2 / (2 * braking_s)
    hips = (state.motion.root[-1] + np.outer(at_full_speed_s, state.velocity)) * HORIZONTAL
    # With time to spare the walk begins as the braking ends, and otherwise during it.
    start_s = max(flight_s, stop_s - walking_s - braking_s / 2)
    hips += np.outer(smoothstep(times, start_s, stop_s), position - hips[-1])
    hips[:, 1] = _hip_heights(state, times, flight_s)

    _, stop_heading = state.natural_stop()
    stopped = smoothstep(times, 0, flight_s + braking_s)
    headings = state.heading + (stop_heading - state.heading) * stopped
    turned = smoothstep(times, start_s, min(start_s + TUNING.turn_s + braking_s / 2, stop_s))
    headings += wrap_angle(heading - stop_heading) * turned
    return RootPath(hips, headings, round(flight_s * fps), round(stop_s * fps))


def _hip_heights(state: ExitState, times: Floats, flight_s: float) -> Floats:
    """The hips fall freely, and then the legs take them up like a critically damped spring."""
    in_air, landed = np.minimum(times, flight_s), np.maximum(times - flight_s, 0)
    height, rise = state.motion.root[-1, 1], state.velocity[1]
    ballistic = height + rise * in_air - GRAVITY_M_PER_S2 / 2 * in_air**2
    offset, impact = ballistic[-1] - state.standing_height_m, rise - GRAVITY_M_PER_S2 * flight_s
    deepest_m = TUNING.max_landing_dip_legs * limb_length(state.motion.skeleton)
    rate = max(TUNING.landing_rate_per_s, -impact / (np.e * deepest_m))
    spring = (offset + (impact + rate * offset) * landed) * np.exp(-rate * landed)
    return np.asarray(ballistic - offset + spring * smoothstep(times, times[-1], 0.7 * times[-1]))


def _follow(state: ExitState, path: RootPath, frames: int) -> Motion:
    """Animate the whole body along a path, and hold its last pose for any frames beyond."""
    times = np.arange(len(path.hips)) / state.fps
    feet = plan_footsteps(state.motion, path, state.stance)
    blend = smoothstep(times, 0, min(TUNING.relax_s, times[-1]))[:, None]
    extrapolated = _extrapolate(state, times)
    rotations = quat.slerp(extrapolated.rotations, _gait_rotations(state, path, feet), blend)
    motion = replace(extrapolated, root=path.hips, rotations=rotations, contacts=feet.contacts)
    motion = place_feet(_within_reach(motion, feet), feet.ankles, feet.rotations)
    return _above_floor(state, motion).at_frames(np.arange(1, frames + 1))


def _extrapolate(state: ExitState, times: Floats) -> Motion:
    """Continue the last pose, with the velocity of the hips and of every joint decaying."""
    motion, carried_s = state.motion, -np.expm1(-times / TUNING.momentum_s) * TUNING.momentum_s
    previous, last = motion.rotations[-2:][[0, -1]]
    angular_velocities = quat.to_rotvec(quat.multiply(quat.inverse(previous), last)) * state.fps
    # A knee or an elbow that is opening would go past straight.
    angular_velocities[both("LowerLeg") + both("LowerArm")] /= 2
    carried = quat.from_rotvec(angular_velocities * carried_s[:, None, None])
    return replace(
        motion,
        root=motion.root[-1] + np.outer(carried_s, state.velocity),
        rotations=quat.multiply(last, carried),
        contacts=np.tile(motion.contacts[-1], (len(times), 1, 1)),
    )


def _gait_rotations(state: ExitState, path: RootPath, feet: Feet) -> Floats:
    """The stance's local rotations along a path, leaning into a landing, with swinging arms."""
    leg_m, facing = limb_length(state.motion.skeleton), quat.about(Y, path.headings)
    rotations = np.tile(state.stance.rotations, (len(facing), 1, 1))
    crouch_legs = np.clip((state.standing_height_m - path.hips[:, 1]) / leg_m, 0, 0.4)
    rotations[:, 0] = quat.multiply(facing, quat.about(X, 1.2 * crouch_legs))
    stride_legs = dot(feet.ankles[:, 0] - feet.ankles[:, 1], quat.rotate(facing, Z)) / leg_m
    speeds_legs = length(np.gradient(path.hips * HORIZONTAL, axis=0)) * state.fps / leg_m
    for arm, sign in zip(ARMS, (1, -1), strict=True):
        swing = quat.about(X, 0.45 * stride_legs * sign - 1.5 * crouch_legs)
        flexion = quat.about(arm.hinge, 1.1 * smoothstep(speeds_legs, 1, 4))
        rotations[:, arm.upper] = quat.multiply(swing, rotations[:, arm.upper])
        rotations[:, arm.lower] = quat.multiply(flexion, rotations[:, arm.lower])
    return rotations


def _within_reach(motion: Motion, feet: Feet) -> Motion:
    """Lower the hips, between the first and last frames, to where planted feet can be reached."""
    legs = motion.positions[:, both("UpperLeg")] - feet.ankles
    squared = limb_length(motion.skeleton) ** 2 - length(legs * HORIZONTAL) ** 2
    excess = np.maximum(legs[..., 1] - np.sqrt(np.maximum(squared, 0)), 0)
    drop = upper_envelope((excess * any_along(feet.contacts)).max(axis=1), motion.fps, 0.13)
    # Nothing pulls them down before the landing.
    frames, landing = np.arange(len(motion)), any_along(feet.contacts, (1, 2)).argmax()
    from_ends_s = np.minimum(frames - landing, frames[::-1]) / motion.fps
    return replace(motion, root=motion.root - np.outer(drop * smoothstep(from_ends_s, 0, 0.15), Y))


def _above_floor(state: ExitState, motion: Motion) -> Motion:
    """Raise the body wherever a joint is below the floor, and lower than any was at the exit."""
    floor = min(state.motion.positions[-1, :, 1].min(), 0)
    penetration = np.maximum(floor - motion.positions[..., 1].min(axis=1), 0)
    return replace(motion, root=motion.root + np.outer(penetration, Y))
