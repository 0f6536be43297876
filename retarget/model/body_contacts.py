"""Detect when the hands, elbows, knees, seat, torso and head rest on the floor."""

from dataclasses import dataclass

import numpy as np
from scipy.ndimage import gaussian_filter1d

from retarget.math import quaternions as quat
from retarget.math.arrays import Bools, Floats, Y, length, runs, unit
from retarget.model.body_shape import (
    COLLIDER,
    IS_FOOT,
    PART_OF,
    PARTS,
    BodyShape,
    lowest_of_parts,
    on_both_sides,
)
from retarget.model.humanoid import AVERAGE, BODY_PARTS, BONE, LEGS, SIDES, both, limb_length
from retarget.model.motion import Motion


@dataclass(frozen=True)
class BodyContactTuning:
    """When a part of an adult counts as resting. Lengths grow and shrink with the legs.

    A contact must get under the first of each pair, and lasts while it is under the second.
    """

    max_height_m: tuple[float, float] = (0.05, 0.07)
    """Of its underside. Markers, clothes and other builds leave a few centimetres of doubt."""
    max_speed_m_per_s: tuple[float, float] = (0.15, 0.3)
    """At which it slides and rises."""
    smoothing_s: float = 0.03
    """The sigma of the blur under which its speed is measured."""
    min_duration_s: float = 0.1
    """A shorter contact only brushes the floor."""
    max_gap_s: float = 0.1
    """A shorter break in a contact is noise, unless the part travels in it."""
    max_gap_travel_m: float = 0.08
    """Further than this, it has taken a step."""
    max_speed_of_hips: tuple[float, float] = (0.4, 0.6)
    """It may also have this share of the hips' speed, as when they pass over it in a cartwheel."""
    min_knee_flex_deg: float = 0.0
    """A straighter knee only sags towards the floor, as in a plank, unless the seat is down too."""
    max_hover_m: float = 0.0
    """A seat this high may still be on the floor, if nothing else can be bearing the weight."""
    max_balance_m: float = 0.25
    """The feet alone cannot bear a pelvis and waist that are further than this from them."""
    min_hover_s: float = 0.5
    """That is longer than anyone stays off balance."""


CLEAN = BodyContactTuning()
"""For clips from files."""
CAPTURED = BodyContactTuning(
    max_height_m=(0.06, 0.12),
    max_speed_of_hips=(0, 0),
    smoothing_s=0.1,
    min_duration_s=0.5,
    max_gap_s=0.4,
    min_knee_flex_deg=60,
    max_hover_m=0.3,
)
"""For motion from one camera, in which a still hand wanders in depth and gravity is a guess."""

_LOW_LIMB_LEGS, _LOW_HIPS_LEGS = 0.25, 0.55
_LEANING_COSINE = 0.5


def comes_near_floor(motion: Motion) -> bool:
    """Whether more than the feet could touch, on any build: a joint is low, or the trunk leans."""
    heights = motion.positions[..., 1] - motion.ground_heights[:, None]
    lowest = heights.min(axis=0) / limb_length(motion.skeleton)
    limbs = [*both("Hand"), *both("LowerArm"), *both("LowerLeg")]
    trunk = unit(motion.positions[:, BONE["head"]] - motion.root)
    is_low = lowest[limbs].min() < _LOW_LIMB_LEGS or lowest[BONE["hips"]] < _LOW_HIPS_LEGS
    return bool(is_low or trunk[:, 1].min() < _LEANING_COSINE)


def detect_body_contacts(motion: Motion, shape: BodyShape, tuning: BodyContactTuning) -> Bools:
    """(frames, `BODY_PARTS`): which are still, and on or under the ground, within one shot."""
    contacts = np.zeros((len(motion), len(BODY_PARTS)), bool)
    heights, speeds = _heights_and_speeds(motion, shape, tuning)
    hips = _speeds(np.diff(motion.root, axis=0)[:, None], motion, tuning.smoothing_s)
    slow, still_slow = np.maximum(
        np.reshape(tuning.max_speed_m_per_s, (2, 1, 1)),
        np.multiply.outer(tuning.max_speed_of_hips, hips),
    )
    for side, leg in zip(SIDES, LEGS, strict=True):
        flex = np.degrees(length(quat.to_rotvec(motion.rotations[:, leg.lower])))
        is_lying = heights[:, BODY_PARTS.index("seat")] < tuning.max_height_m[0]
        heights[(flex < tuning.min_knee_flex_deg) & ~is_lying, BODY_PARTS.index(side + "Knee")] = (
            np.inf
        )
    is_sure = (heights < tuning.max_height_m[0]) & (speeds < slow)
    is_resting = (heights < tuning.max_height_m[1]) & (speeds < still_slow)
    shortest = min(tuning.min_duration_s * motion.fps, len(motion))
    for part in range(len(BODY_PARTS)):
        for start, stop in runs(~is_resting[:, part]):
            is_brief = (
                start > 0 and stop < len(motion) and stop - start < tuning.max_gap_s * motion.fps
            )
            travel = speeds[start:stop, part].sum() / motion.fps
            is_resting[start:stop, part] = is_brief and travel < tuning.max_gap_travel_m
        for start, stop in runs(is_resting[:, part]):
            contacts[start:stop, part] = (
                stop - start >= shortest and is_sure[start:stop, part].any()
            )
    return contacts


def _heights_and_speeds(
    motion: Motion, shape: BodyShape, tuning: BodyContactTuning
) -> tuple[Floats, Floats]:
    """Of each part's lowest collider, (frames, parts), as if the body were an adult's."""
    points = shape.lowest_points(motion) - motion.ground_heights[:, None, None] * Y
    heights = points[..., 1].copy()
    steps = np.dstack([shape.slips(motion), np.diff(heights, axis=0)])
    speeds = _speeds(steps, motion, tuning.smoothing_s)
    # A hand's rotation is noisy, so it is as still as its stillest point.
    hands = [on_both_sides(name) for name in ("Wrist", "Palm", "Fingers")]
    speeds[:, hands] = speeds[:, hands].min(axis=1, keepdims=True)
    heights -= _hover(motion, points, speeds, tuning)
    # Fingertips that reach the floor bear no weight, unless the body is on its hands.
    is_upside_down = motion.positions[:, both("UpperArm"), 1].max(axis=1) < motion.root[:, 1]
    is_on_hands = is_upside_down & ~motion.contacts.any(axis=(1, 2))
    heights[np.ix_(~is_on_hands, on_both_sides("Fingers"))] = np.inf
    lowest = lowest_of_parts(heights)
    heights = np.take_along_axis(heights, lowest, 1) * _to_adult(motion)
    return heights, np.take_along_axis(speeds, lowest, 1)


def _hover(motion: Motion, points: Floats, speeds: Floats, tuning: BodyContactTuning) -> Floats:
    """(frames, colliders): how much too high the trunk and head are, where someone sits on air.

    Nobody can hold still with their weight well behind their feet, so something bears it. If the
    seat is lower than any chair, that is the floor, and the body was tilted about the feet.
    """
    adult, seat = _to_adult(motion), COLLIDER["pelvis"]
    heights, soles = (
        points[..., 1] * adult,
        points[:, on_both_sides("Heel") + on_both_sides("Ball")],
    )
    to_feet = length(points[:, :, None, ::2] - soles[:, None, :, ::2]).min(axis=2) * adult
    is_trunk = np.isin(PART_OF, [PARTS.index(part) for part in ("seat", "torso", "head")])
    # The hands and knees may be what bears it, as in a plank.
    is_lowest = heights[:, seat] <= heights[:, ~is_trunk & ~IS_FOOT].min(axis=1)
    is_behind = to_feet[:, [seat, COLLIDER["waist"]]].min(axis=1) > tuning.max_balance_m
    is_still = speeds[:, seat] < tuning.max_speed_m_per_s[1]
    sits, is_low = is_behind & is_still, is_lowest & (heights[:, seat] < tuning.max_hover_m)
    for start, stop in runs(sits):
        lasts = stop - start >= tuning.min_hover_s * motion.fps
        sits[start:stop] = lasts and is_low[start:stop].mean() > 0.5
    slopes = np.maximum(heights[:, seat], 0) / np.maximum(to_feet[:, seat], 1e-9) * sits
    return np.asarray(slopes[:, None] * to_feet * is_trunk / adult)


def _speeds(steps: Floats, motion: Motion, smoothing_s: float) -> Floats:
    """Steps between frames (frames - 1, n, 3) -> an adult's speeds at them, (frames, n)."""
    if not len(steps):
        return np.zeros((1, steps.shape[1]))
    steps = gaussian_filter1d(steps, smoothing_s * motion.fps, axis=0, mode="nearest")
    padded = np.pad(length(steps) * motion.fps * _to_adult(motion), ((1, 1), (0, 0)), "edge")
    return np.asarray(padded[1:] + padded[:-1]) / 2


def _to_adult(motion: Motion) -> float:
    return limb_length(AVERAGE) / limb_length(motion.skeleton)
