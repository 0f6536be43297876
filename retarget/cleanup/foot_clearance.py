"""Carry a free foot clear of the floor, on a body with other feet than the performer's.

The same joint angles push a longer foot's toes, or its heel, into the floor. Lifting it only until
it touches would leave it scraping along for the whole of its swing.
"""

import numpy as np
from scipy.linalg import solveh_banded
from scipy.ndimage import distance_transform_edt, maximum_filter1d

from retarget.math.arrays import Bools, Floats, any_along, fill_gaps, length, smoothstep
from retarget.math.filters import difference_bands, envelope, spline, stiffness_for
from retarget.model.contacts import sole_points
from retarget.model.humanoid import limb_length
from retarget.model.motion import Motion

# People clear the floor by about 2 cm at the lowest point of a swing.
STEP_HEIGHT_LEGS = 0.022
# A foot is swinging at the second of these speeds, and only settling below the first.
SWING_LEGS_PER_S = (0.1, 0.7)
# Above this, the legs' angles matter more than how high the performer's foot was.
_FOLLOWED_HEIGHT_LEGS = 0.05
_LIFT_OFF_S = 0.05
_SUPPORT_S = 0.08
_HALF_SWING_S = 0.3
_EASE_HZ = 3.0
# A slip along the floor costs as much as being out of place by what it covers in this time.
_GRIP_S = 0.4


def clearances(motion: Motion) -> Floats:
    """How far each sole is above where it last stood and next stands, in legs: (frames, 2)."""
    heights = sole_points(motion)[..., 1].min(axis=2)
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
    height, steps = soles[..., 1].min(axis=1), _lowest_point_steps(soles)
    peak = maximum_filter1d(clearance, 2 * round(_HALF_SWING_S * fps) + 1)
    is_step = smoothstep(peak / STEP_HEIGHT_LEGS, 0.3, 0.8) * envelope(
        supported * 1.0, fps, _SUPPORT_S
    )
    from_contact = (
        distance_transform_edt(~planted) / fps if planted.any() else np.full(len(soles), np.inf)
    )

    speed = np.pad(length(steps) * fps, 1, "edge")
    swinging = smoothstep(np.maximum(speed[1:], speed[:-1]), *SWING_LEGS_PER_S) * is_step
    least = STEP_HEIGHT_LEGS * swinging * smoothstep(from_contact, 0, _LIFT_OFF_S)
    wanted = np.maximum(least, np.minimum(clearance, _FOLLOWED_HEIGHT_LEGS))
    offsets[:, 1] = _smoothly_above(wanted - height, planted, fps)

    low = smoothstep(height + offsets[:, 1], STEP_HEIGHT_LEGS, 0)
    grip = low * is_step * smoothstep(from_contact, _HALF_SWING_S, 0)
    offsets[:, ::2] = _gripping(steps, grip[1:] * grip[:-1], planted, fps)
    return offsets


def _lowest_point_steps(soles: Floats) -> Floats:
    """How far the lower of heel and toe moves over the floor in each frame: (frames - 1, 2)."""
    pitch = soles[:, 0, 1] - soles[:, 1, 1]
    on_toe = smoothstep(pitch[1:] + pitch[:-1], -STEP_HEIGHT_LEGS, STEP_HEIGHT_LEGS)[:, None]
    heel, toe = np.diff(soles[..., ::2], axis=0).swapaxes(0, 1)
    return np.asarray(heel + (toe - heel) * on_toe)


def _smoothly_above(needed: Floats, pinned: Bools, fps: float) -> Floats:
    """The least and smoothest curve that is nowhere below `needed`, and zero where pinned."""
    stiffness = stiffness_for(_EASE_HZ, fps)
    needed = np.where(pinned, 0, needed)
    # An active set: the curve is tied to the frames that it would otherwise pass under.
    tied = pinned | (needed > 0)
    for _ in range(30):
        lift = spline((needed * tied)[:, None], 1 + tied * 1e3 * (1 + stiffness), stiffness)[:, 0]
        before, tied = tied, pinned | (lift < needed)
        if np.array_equal(before, tied):
            break
    return np.where(pinned, 0, np.maximum(lift, needed))


def _gripping(steps: Floats, grip: Floats, pinned: Bools, fps: float) -> Floats:
    """Offsets (frames, 2) that take back the steps with grip, and make up for them in the air."""
    frames, stiffness = len(pinned), stiffness_for(_EASE_HZ, fps)
    weights = grip * (_GRIP_S * fps) ** 2
    bands = difference_bands(np.full(frames - 2, stiffness), (1, -2, 1), frames)
    bands += difference_bands(weights, (-1, 1), frames)
    bands[0] += 1 + pinned * 1e6 * (1 + stiffness)
    pulls = np.diff(np.pad(steps * weights[:, None], ((1, 1), (0, 0))), axis=0)
    return np.asarray(solveh_banded(bands, pulls, lower=True) * ~pinned[:, None])
