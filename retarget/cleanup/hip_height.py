"""Raise and lower the hips for the sake of locked feet. Each function takes one shot."""

from dataclasses import replace

import numpy as np
import scipy

from retarget.cleanup.joint_limits import folded_length
from retarget.cleanup.tuning import FOOT_LOCK
from retarget.math.arrays import Bools, Floats, Y, any_along, dot, fill_gaps, length
from retarget.math.filters import smoothing_spline, stiffness_for, upper_envelope
from retarget.model.contacts import foot_floors, sole_points
from retarget.model.humanoid import both, limb_length
from retarget.model.motion import Motion


def raise_hips(motion: Motion, rise: Floats) -> Motion:
    """Move the whole body up by `rise` (frames,), in metres."""
    return replace(motion, root=motion.root + np.outer(rise, Y))


def rest_on_support_foot(motion: Motion, source: Motion, strength: float) -> Motion:
    """Rest retargeted motion on the foot that its source stands on, and pass smoothly to the other.

    The lowest foot will not do: on other proportions that may be the swinging one.
    """
    leg_length = limb_length(motion.skeleton)
    source = source.scaled(leg_length / limb_length(source.skeleton))
    source_heights, heights = (
        sole_points(m)[..., 1].min(axis=2) - foot_floors(m) for m in (source, motion)
    )
    load = scipy.special.softmax(
        -source_heights / (FOOT_LOCK.support_height_legs * leg_length), axis=1
    )
    offset = motion.root[:, 1] - source.root[:, 1]
    target = offset + dot(load, source_heights - heights)
    smooth = smoothing_spline(
        target[:, None], 1.0, stiffness_for(FOOT_LOCK.weight_shift_hz, motion.fps)
    )
    return raise_hips(motion, (smooth[:, 0] - offset) * strength)


def rise_to_floor(sole_heights: Floats, planted: Bools, fps: float) -> Floats:
    """The smooth rise (frames,) that puts the planted soles, on average, at height 0.

    `sole_heights` and `planted` are (frames, 2). With no foot ever planted it is zero.
    """
    grounded = any_along(planted)
    if not grounded.any():
        return np.zeros(len(planted))
    mean = -(sole_heights * planted).sum(axis=1) / np.maximum(planted.sum(axis=1), 1)
    return np.asarray(
        scipy.ndimage.gaussian_filter1d(fill_gaps(mean, grounded), fps / 10, mode="nearest")
    )


def avoid_overextension(motion: Motion, ankles: Floats, planted: Bools) -> Motion:
    """Lower the hips where a planted leg would lock straight to reach `ankles` (frames, 2, 3)."""
    hips, thigh, shin, extension = _measure_legs(motion)
    longest = np.maximum((length(thigh) + length(shin)) * (1 - FOOT_LOCK.soft_ik_limbs), extension)
    max_drop = FOOT_LOCK.max_hip_drop_legs * limb_length(motion.skeleton)
    drop = np.clip(excess_height(hips - ankles, longest) * planted, 0, max_drop)
    return raise_hips(motion, -upper_envelope(drop.max(axis=1), motion.fps, FOOT_LOCK.hip_ease_s))


def avoid_overflexion(motion: Motion, ankles: Floats) -> Motion:
    """Raise the hips where `ankles` (frames, 2, 3) under them would fold a knee too far."""
    hips, thigh, shin, extension = _measure_legs(motion)
    folded = folded_length(thigh, shin)
    spans = hips - ankles
    rise = np.maximum(-excess_height(spans, np.minimum(folded, extension)), 0) * (spans[..., 1] > 0)
    return raise_hips(motion, upper_envelope(rise.max(axis=1), motion.fps, FOOT_LOCK.hip_ease_s))


def excess_height(spans: Floats, extension: Floats | float) -> Floats:
    """How far hips must drop for `spans` (..., 3), from ankle to hip, to be `extension` long."""
    height = np.sqrt(np.maximum(extension**2 - length(spans[..., ::2]) ** 2, 0))
    return np.asarray(spans[..., 1] - height)


def _measure_legs(motion: Motion) -> tuple[Floats, Floats, Floats, Floats]:
    """Hip joints (frames, 2, 3), thighs and shins (2, 3), and hip to ankle (frames, 2)."""
    hips, ankles = np.split(motion.pose_of(both("UpperLeg") + both("Foot"))[1], 2, axis=1)
    thigh, shin = motion.skeleton.offsets[[both("LowerLeg"), both("Foot")]]
    return hips, thigh, shin, length(ankles - hips)
