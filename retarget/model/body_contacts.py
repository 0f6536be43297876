"""Detect when the hands, elbows, knees, seat, torso and head rest on the floor, in a clip."""

from dataclasses import dataclass

import numpy as np
import scipy

from retarget.math.arrays import Bools, Floats, length, runs, unit
from retarget.math.blocks import blocks
from retarget.model.body_shape import (
    BodyShape,
    lowest_of_parts,
    on_both_sides,
)
from retarget.model.humanoid import AVERAGE, BODY_PARTS, BONE, both, limb_length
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


TUNING = BodyContactTuning()

_LOW_LIMB_LEGS, _LOW_HIPS_LEGS = 0.25, 0.55
_LEANING_COSINE = 0.5


def comes_near_floor(motion: Motion) -> bool:
    """Whether more than the feet could touch, on any build: a joint is low, or the trunk leans."""
    return any(_comes_near_floor(motion.block(rows)) for rows in blocks(len(motion)))


def _comes_near_floor(motion: Motion) -> bool:
    heights = motion.positions[..., 1] - motion.ground_heights[:, None]
    lowest = heights.min(axis=0) / limb_length(motion.skeleton)
    limbs = [*both("Hand"), *both("LowerArm"), *both("LowerLeg")]
    trunk = unit(motion.positions[:, BONE["head"]] - motion.root)
    is_low = lowest[limbs].min() < _LOW_LIMB_LEGS or lowest[BONE["hips"]] < _LOW_HIPS_LEGS
    return bool(is_low or trunk[:, 1].min() < _LEANING_COSINE)


def detect_body_contacts(motion: Motion, shape: BodyShape) -> Bools:
    """(frames, `BODY_PARTS`): which are still, and on or under the ground, within one shot."""
    contacts = np.zeros((len(motion), len(BODY_PARTS)), bool)
    heights, speeds = _heights_and_speeds(motion, shape)
    hips = _speeds(np.diff(motion.root, axis=0)[:, None], motion)
    slow, still_slow = np.maximum(
        np.reshape(TUNING.max_speed_m_per_s, (2, 1, 1)),
        np.multiply.outer(TUNING.max_speed_of_hips, hips),
    )
    is_sure = (heights < TUNING.max_height_m[0]) & (speeds < slow)
    is_resting = (heights < TUNING.max_height_m[1]) & (speeds < still_slow)
    shortest = min(TUNING.min_duration_s * motion.fps, len(motion))
    for part in range(len(BODY_PARTS)):
        for start, stop in runs(~is_resting[:, part]):
            is_brief = (
                start > 0 and stop < len(motion) and stop - start < TUNING.max_gap_s * motion.fps
            )
            travel = speeds[start:stop, part].sum() / motion.fps
            is_resting[start:stop, part] = is_brief and travel < TUNING.max_gap_travel_m
        for start, stop in runs(is_resting[:, part]):
            contacts[start:stop, part] = (
                stop - start >= shortest and is_sure[start:stop, part].any()
            )
    return contacts


def _heights_and_speeds(motion: Motion, shape: BodyShape) -> tuple[Floats, Floats]:
    """Of each part's lowest collider, (frames, parts), as if the body were an adult's."""
    heights = shape.heights(motion)
    speeds = _speeds(np.dstack([shape.slips(motion), np.diff(heights, axis=0)]), motion)
    # A hand's rotation is noisy, so it is as still as its stillest point.
    hands = [on_both_sides(name) for name in ("Wrist", "Palm", "Fingers")]
    speeds[:, hands] = speeds[:, hands].min(axis=1, keepdims=True)
    # Fingertips that reach the floor bear no weight, unless the body is on its hands.
    is_upside_down = motion.pose_of(both("UpperArm"))[1][..., 1].max(axis=1) < motion.root[:, 1]
    is_on_hands = is_upside_down & ~motion.contacts.any(axis=(1, 2))
    heights[np.ix_(~is_on_hands, on_both_sides("Fingers"))] = np.inf
    lowest = lowest_of_parts(heights)
    heights = np.take_along_axis(heights, lowest, 1) * _to_adult(motion)
    return heights, np.take_along_axis(speeds, lowest, 1)


def _speeds(steps: Floats, motion: Motion) -> Floats:
    """Steps between frames (frames - 1, n, 3) -> an adult's speeds at them, (frames, n)."""
    if not len(steps):
        return np.zeros((1, steps.shape[1]))
    steps = scipy.ndimage.gaussian_filter1d(
        steps, TUNING.smoothing_s * motion.fps, axis=0, mode="nearest"
    )
    padded = np.pad(length(steps) * motion.fps * _to_adult(motion), ((1, 1), (0, 0)), "edge")
    return np.asarray(padded[1:] + padded[:-1]) / 2


def _to_adult(motion: Motion) -> float:
    return limb_length(AVERAGE) / limb_length(motion.skeleton)
