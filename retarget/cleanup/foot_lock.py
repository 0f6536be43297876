"""Hold planted heels and toes still on the floor, and keep the feet above it."""

from dataclasses import replace
from itertools import repeat

import numpy as np
from scipy.ndimage import distance_transform_edt, gaussian_filter1d
from scipy.special import softmax

from retarget.cleanup.foot_clearance import (
    STEP_HEIGHT_LEGS,
    SWING_LEGS_PER_S,
    clearances,
    swing_offsets,
)
from retarget.cleanup.ik import SOFT_ZONE, reach
from retarget.math import quaternions as quat
from retarget.math.arrays import (
    Bools,
    Floats,
    X,
    Y,
    Z,
    any_along,
    dot,
    fill_gaps,
    length,
    runs,
    smoothstep,
)
from retarget.math.filters import envelope, fade_between, spline, stiffness_for
from retarget.model.contacts import HEEL, TOE, sole_offsets, sole_points
from retarget.model.humanoid import LEGS, both, limb_length
from retarget.model.motion import Motion, spliced

# How quickly a correction dies away once the foot is free.
_FADE_HZ = 2.0
# A planted foot that the capture moves further than this is really turning or sliding.
_MAX_HELD_TURN = np.radians(20)
_MAX_HELD_DRIFT_LEGS = 0.2
_MAX_HIP_DROP_LEGS = 0.1
# A foot bears less of the weight, by a factor of e, for each of these that it is above the other.
_STANDING_LEGS = 0.01
_HANDOVER_HZ = 3.0
_MAX_KNEE_FLEX = np.radians(160)


def lock_feet(
    motion: Motion, strength: float = 1.0, lift_steps: bool = False, source: Motion | None = None
) -> Motion:
    """Strength 1 stops all sliding; below that, the feet keep a share of it.

    `lift_steps` is for captures, which cannot see the last centimetres under a swinging foot.
    `source` is what the motion was transferred from. The feet then clear the floor as its feet do.
    """
    if motion.cuts:
        sources = source.shots() if source else repeat(None)
        shots = zip(motion.shots(), sources, strict=False)
        return spliced([lock_feet(shot, strength, lift_steps, its) for shot, its in shots])
    if (ground := motion.ground) is not None:
        lowered, source = _on_level_floor(motion), source and _on_level_floor(source)
        locked = lock_feet(lowered, strength, lift_steps, source)
        return replace(locked, root=locked.root + np.outer(ground, Y), ground=ground)
    if source:
        motion = _on_standing_foot(motion, source, strength)
    feet, soles = both("Foot"), sole_offsets(motion.skeleton)
    leg_length = limb_length(motion.skeleton)
    ankles, turns = motion.positions[:, feet].copy(), motion.world_rotations[:, feet].copy()
    for side in range(2):
        flat = _flattened(turns[:, side], ~any_along(~motion.contacts[:, side]), motion.fps)
        turns[:, side] = quat.slerp(turns[:, side], flat, strength)
    to_soles = quat.rotate(turns[:, :, None], soles)
    planted = any_along(motion.contacts)

    # The body follows its feet to the floor, so that the knees keep their bend.
    rise = _common_rise(-(ankles[..., 1] + to_soles[..., 1].min(axis=2)), planted, motion.fps)
    ankles[..., 1] += rise[:, None] * strength
    theirs = clearances(source) if source else None
    for side in range(2):
        ankle, to_sole = ankles[:, side], to_soles[:, side]
        held = _held(ankle, to_sole, motion.contacts[:, side], leg_length, motion.fps)
        ankle += fade_between(held - ankle, planted[:, side], motion.fps, _FADE_HZ) * strength
        if theirs is not None:
            points = (ankle[:, None] + to_sole) / leg_length
            swing = swing_offsets(
                points, planted[:, side], any_along(planted), theirs[:, side], motion.fps
            )
            ankle += swing * leg_length * strength
        height = ankle[:, 1] + to_sole[..., 1].min(axis=1)
        if lift_steps:
            stepping = _stepping(
                ankle / leg_length, planted[:, side], planted[:, 1 - side], motion.fps
            )
            height = height - stepping * STEP_HEIGHT_LEGS * leg_length * strength
        ankle[:, 1] += _clearance(height, planted[:, side], motion.fps)

    motion = replace(motion, root=motion.root + np.outer(rise * strength, Y))
    motion = _within_reach(motion, ankles, planted, leg_length)
    if source:
        motion = _with_room_to_fold(motion, ankles)
    return _with_toes_on_floor(reaching(motion, ankles, turns))


def _on_level_floor(motion: Motion) -> Motion:
    return replace(motion, root=motion.root - np.outer(motion.ground_heights, Y), ground=None)


def _on_standing_foot(motion: Motion, source: Motion, strength: float) -> Motion:
    """Rest the body on the foot that the source stands on, and pass smoothly to the other.

    The lowest foot will not do: on other proportions that may be the swinging one.
    """
    leg_length = limb_length(motion.skeleton)
    source = source.scaled(leg_length / limb_length(source.skeleton))
    theirs, ours = (sole_points(m)[..., 1].min(axis=2) for m in (source, motion))
    share = softmax(-theirs / (_STANDING_LEGS * leg_length), axis=1)
    above = motion.root[:, 1] - source.root[:, 1]
    wanted = above + dot(share, theirs - ours)
    smooth = spline(wanted[:, None], 1.0, stiffness_for(_HANDOVER_HZ, motion.fps))[:, 0]
    return replace(motion, root=motion.root + np.outer((smooth - above) * strength, Y))


def _beyond(deviation: Floats, allowed: float, fps: float) -> Floats:
    """The part of a slow deviation (frames, n) that exceeds what is allowed."""
    slow = gaussian_filter1d(deviation, fps / 10, axis=0, mode="nearest")
    size = np.maximum(length(slow), 1e-9)[:, None]
    excess = np.maximum(size - allowed, 0)
    return np.asarray(slow / size * excess * np.tanh(excess / (0.25 * allowed)))


def _flattened(turns: Floats, flat: Bools, fps: float) -> Floats:
    """Make the sole level, with one heading, while both heel and toe are down."""
    ahead = quat.rotate(turns, Z)
    # A foot on its side or its instep, as in lying and kneeling, is left that way.
    flat = flat & (quat.rotate(turns, Y)[:, 1] > 0.7)
    heading = np.unwrap(np.arctan2(ahead[:, 0], ahead[:, 2]))
    for start, stop in runs(flat):
        usual = np.median(heading[start:stop])
        turned = _beyond(heading[start:stop, None] - usual, _MAX_HELD_TURN, fps)
        heading[start:stop] = usual + turned[:, 0]
    offsets = quat.to_rotvec(quat.multiply(quat.about(Y, heading), quat.inverse(turns)))
    return quat.multiply(quat.from_rotvec(fade_between(offsets, flat, fps, _FADE_HZ)), turns)


def _common_rise(to_floor: Floats, planted: Bools, fps: float) -> Floats:
    grounded = any_along(planted)
    if not grounded.any():
        return np.zeros(len(planted))
    mean = (to_floor * planted).sum(axis=1) / np.maximum(planted.sum(axis=1), 1)
    return np.asarray(gaussian_filter1d(fill_gaps(mean, grounded), fps / 10, mode="nearest"))


def _held(ankle: Floats, to_sole: Floats, contacts: Bools, leg_length: float, fps: float) -> Floats:
    """Where the ankle is when the foot rolls over its planted point without slipping."""
    held = ankle.copy()
    on_toe = contacts[1:, TOE] & contacts[:-1, TOE] | ~contacts[1:, HEEL]
    swings = np.diff(to_sole, axis=0)
    steps = -np.where(on_toe[:, None], swings[:, TOE], swings[:, HEEL])
    rolled = np.concatenate([np.zeros((1, 3)), np.cumsum(steps, axis=0)])
    for start, stop in runs(any_along(contacts)):
        anchors = ((ankle - rolled)[start:stop]) * [1, 0, 1]
        anchor = np.median(anchors, axis=0)
        slid = _beyond(anchors - anchor, _MAX_HELD_DRIFT_LEGS * leg_length, fps)
        held[start:stop] = rolled[start:stop] + anchor + slid
    held[:, 1] = -to_sole[..., 1].min(axis=1)
    return held


def _stepping(ankle_legs: Floats, planted: Bools, other_planted: Bools, fps: float) -> Floats:
    """0 to 1: how surely a foot is swinging past one that stands, and so is off the floor."""
    speed = length(np.diff(ankle_legs[:, ::2], axis=0, prepend=ankle_legs[:1, ::2])) * fps
    supported = envelope(other_planted.astype(float), fps, 0.15)
    since_contact = smoothstep(distance_transform_edt(~planted) / fps, 0, 0.2)
    return np.asarray(smoothstep(speed, *SWING_LEGS_PER_S) * supported * since_contact)


def _clearance(height: Floats, planted: Bools, fps: float) -> Floats:
    """How far to lift a sole that is at this height."""
    sunk = np.maximum(-height, 0)
    return np.where(planted, sunk, envelope(sunk, fps, 0.04))


def _within_reach(motion: Motion, ankles: Floats, planted: Bools, leg_length: float) -> Motion:
    """Lower the hips where a planted leg would otherwise have to lock straight."""
    hips = motion.positions[:, both("UpperLeg")]
    now = length(motion.positions[:, both("Foot")] - hips)
    bones = length(motion.skeleton.offsets[[[leg.lower, leg.end] for leg in LEGS]]).sum(axis=1)
    longest = np.maximum(bones * (1 - SOFT_ZONE), now)
    span = hips - ankles
    highest = np.sqrt(np.maximum(longest**2 - span[..., 0] ** 2 - span[..., 2] ** 2, 0))
    drop = np.clip((span[..., 1] - highest) * planted, 0, _MAX_HIP_DROP_LEGS * leg_length)
    drop = envelope(drop.max(axis=1), motion.fps, 0.13)
    return replace(motion, root=motion.root - np.outer(drop, Y))


def _with_room_to_fold(motion: Motion, ankles: Floats) -> Motion:
    """Raise the hips where a foot under them, as in kneeling, would fold the knee too far."""
    hips = motion.positions[:, both("UpperLeg")]
    thigh, shin = length(motion.skeleton.offsets[[both("LowerLeg"), both("Foot")]])
    folded = np.sqrt(thigh**2 + shin**2 + 2 * thigh * shin * np.cos(_MAX_KNEE_FLEX))
    shortest = np.minimum(folded, length(motion.positions[:, both("Foot")] - hips))
    span = hips - ankles
    lowest = np.sqrt(np.maximum(shortest**2 - length(span[..., ::2]) ** 2, 0))
    rise = np.maximum(lowest - span[..., 1], 0) * (span[..., 1] > 0)
    rise = envelope(rise.max(axis=1), motion.fps, 0.13)
    return replace(motion, root=motion.root + np.outer(rise, Y))


def reaching(motion: Motion, ankles: Floats, turns: Floats) -> Motion:
    """Bend the legs to put the ankles (frames, 2, 3) and the feet's world rotations there."""
    motion = reach(motion, LEGS, ankles)
    rotations, shins = motion.rotations.copy(), motion.world_rotations[:, both("LowerLeg")]
    rotations[:, both("Foot")] = quat.multiply(quat.inverse(shins), turns)
    return replace(motion, rotations=rotations)


def _with_toes_on_floor(motion: Motion) -> Motion:
    """Bend the toes up where a raised heel would push them through the floor."""
    toes = both("Toes")
    rest_height = motion.skeleton.rest_positions()[toes, 1]
    room = np.maximum(motion.positions[:, toes, 1] - rest_height, 0)
    ahead, up = (quat.rotate(motion.world_rotations[:, toes], axis)[..., 1] for axis in (Z, Y))
    dip = np.arctan2(-ahead, np.abs(up))
    # Twice the toes' length, so that they straighten gradually as the foot lifts.
    allowed = np.pi / 2 * np.minimum(room / (2 * length(motion.skeleton.tips[toes])), 1)
    bend = quat.about(X, -np.clip(dip - allowed, 0, np.radians(75)))
    rotations = motion.rotations.copy()
    rotations[:, toes] = quat.multiply(rotations[:, toes], bend)
    return replace(motion, rotations=rotations)
