"""Carry a free foot clear of the floor.

On other proportions, the same joint angles push a longer foot's toes or heel into the floor.
Lifting it only until it touches would leave it scraping along for the whole of its swing.
"""

import numpy as np
import scipy

from retarget.cleanup.tuning import FOOT_LOCK
from retarget.math.arrays import Bools, Floats, any_along, fill_gaps, length, smoothstep
from retarget.math.filters import difference_bands, smoothing_spline, stiffness_for, upper_envelope
from retarget.model.contacts import foot_floors, sole_points
from retarget.model.humanoid import limb_length
from retarget.model.motion import Motion


def sole_clearances(motion: Motion) -> Floats:
    """How far each sole is above where it last stood and next stands, in legs: (frames, 2)."""
    heights = sole_points(motion)[..., 1].min(axis=2) - foot_floors(motion)
    for height, planted in zip(heights.T, any_along(motion.contacts).T, strict=True):
        if planted.any():
            height -= fill_gaps(height, planted)
    return np.asarray(np.maximum(heights, 0) / limb_length(motion.skeleton))


def swing_offsets(
    soles: Floats, planted: Bools, supported: Bools, clearance: Floats, fps: float
) -> Floats:
    """How to move one foot (frames, 3) so that it travels only while it is off the floor.

    `soles` (frames, 2, 3) are its heel and toe, and `clearance` is the performer's. All lengths are
    in legs. `supported` is where either foot is planted. A planted foot is not moved, and a foot
    that the performer drags, or slides on, stays down.
    """
    offsets = np.zeros((len(soles), 3))
    if len(soles) < 3:
        return offsets
    step_height = FOOT_LOCK.step_height_legs
    height, steps = soles[..., 1].min(axis=1), _lowest_point_steps(soles)
    peak = scipy.ndimage.maximum_filter1d(clearance, 2 * round(FOOT_LOCK.half_swing_s * fps) + 1)
    support = upper_envelope(supported * 1.0, fps, FOOT_LOCK.support_margin_s)
    is_step = smoothstep(peak / step_height, 0.3, 0.8) * support
    to_contact_s = (
        scipy.ndimage.distance_transform_edt(~planted) / fps
        if planted.any()
        else np.full(len(soles), np.inf)
    )

    speed = np.pad(length(steps) * fps, 1, "edge")
    swinging = smoothstep(np.maximum(speed[1:], speed[:-1]), *FOOT_LOCK.swing_legs_per_s) * is_step
    min_height = step_height * swinging * smoothstep(to_contact_s, 0, FOOT_LOCK.lift_off_s)
    target = np.maximum(min_height, np.minimum(clearance, FOOT_LOCK.max_copied_clearance_legs))
    offsets[:, 1] = _spline_above(target - height, planted, fps)

    low = smoothstep(height + offsets[:, 1], step_height, 0)
    friction = low * is_step * smoothstep(to_contact_s, FOOT_LOCK.half_swing_s, 0)
    offsets[:, ::2] = _friction_offsets(steps, friction[1:] * friction[:-1], planted, fps)
    return offsets


def min_step_height(ankle: Floats, planted: Bools, other_planted: Bools, fps: float) -> Floats:
    """How high (frames,) a captured sole must be, since it is swinging past a foot that stands.

    That and `ankle` (frames, 3) are in legs.
    """
    speed = length(np.diff(ankle[:, ::2], axis=0, prepend=ankle[:1, ::2])) * fps
    support = upper_envelope(other_planted.astype(float), fps, FOOT_LOCK.captured_support_margin_s)
    lifted = smoothstep(
        scipy.ndimage.distance_transform_edt(~planted) / fps, 0, FOOT_LOCK.captured_lift_off_s
    )
    swinging = smoothstep(speed, *FOOT_LOCK.swing_legs_per_s) * support * lifted
    return np.asarray(swinging * FOOT_LOCK.step_height_legs)


def lift_out_of_floor(height: Floats, planted: Bools, fps: float) -> Floats:
    """How far to lift a sole at `height` (frames,) so that it is nowhere below zero."""
    penetration = np.maximum(-height, 0)
    return np.where(
        planted, penetration, upper_envelope(penetration, fps, FOOT_LOCK.penetration_ease_s)
    )


def _lowest_point_steps(soles: Floats) -> Floats:
    """How far the lower of heel and toe moves over the floor in each frame: (frames - 1, 2)."""
    step_height = FOOT_LOCK.step_height_legs
    pitch = soles[:, 0, 1] - soles[:, 1, 1]
    on_toe = smoothstep(pitch[1:] + pitch[:-1], -step_height, step_height)[:, None]
    heel, toe = np.diff(soles[..., ::2], axis=0).swapaxes(0, 1)
    return np.asarray(heel + (toe - heel) * on_toe)


def _spline_above(bound: Floats, pinned: Bools, fps: float) -> Floats:
    """The lowest smooth curve that is nowhere below `bound` (frames,), and zero where pinned."""
    stiffness = stiffness_for(FOOT_LOCK.swing_ease_hz, fps)
    bound = np.where(pinned, 0, bound)
    # An active set: the curve is tied to the frames that it would otherwise pass under.
    active = pinned | (bound > 0)
    for _ in range(30):
        weights = 1 + active * 1e3 * (1 + stiffness)
        lift = smoothing_spline((bound * active)[:, None], weights, stiffness)[:, 0]
        previous, active = active, pinned | (lift < bound)
        if np.array_equal(previous, active):
            break
    return np.where(pinned, 0, np.maximum(lift, bound))


def _friction_offsets(steps: Floats, friction: Floats, pinned: Bools, fps: float) -> Floats:
    """Offsets (frames, 2) that cancel `steps` where there is friction, and catch up in the air."""
    frames, stiffness = len(pinned), stiffness_for(FOOT_LOCK.swing_ease_hz, fps)
    weights = friction * (FOOT_LOCK.friction_s * fps) ** 2
    bands = difference_bands(np.full(frames - 2, stiffness), (1, -2, 1), frames)
    bands += difference_bands(weights, (-1, 1), frames)
    bands[0] += 1 + pinned * 1e6 * (1 + stiffness)
    right_hand_side = np.diff(np.pad(steps * weights[:, None], ((1, 1), (0, 0))), axis=0)
    return np.asarray(
        scipy.linalg.solveh_banded(bands, right_hand_side, lower=True) * ~pinned[:, None]
    )
