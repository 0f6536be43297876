"""Find which parts besides the feet rest on the ground, though the body may tilt or float."""

from dataclasses import dataclass

import numpy as np
from scipy.ndimage import binary_closing, gaussian_filter1d

from lifting.model.track import FPS
from lifting.network.features import per_second
from lifting.solver.kinematics import CENTRE_OF_MASS, Pose
from retarget.math import quaternions as quat
from retarget.math.arrays import Bools, Floats, Y, dot, length, runs, smoothstep
from retarget.model.body_shape import (
    COLLIDER,
    COLLIDERS,
    IS_FOOT,
    PART_OF,
    lowest_of_parts,
    on_both_sides,
)
from retarget.model.humanoid import both


@dataclass(frozen=True)
class RestingTuning:
    """For an adult. A contact must get under the first of each pair, and lasts under the second."""

    heights_m: tuple[float, float] = (0.035, 0.09)
    """Of a part's underside. It must be under the first for a share of the contact."""
    heights_from_above_m: tuple[float, float] = (0.27, 0.36)
    """Add to those, times the sine of the camera's elevation: depth is then part of height."""
    min_probability: float = 0.03
    """The lifter's, under which a part does not rest, however low it is."""
    likely_probabilities: tuple[float, float] = (0.15, 0.6)
    likely_slack_m: float = 0.2
    """Adds to those heights, as that probability goes from the first of these to the second."""
    low_share: float = 0.3
    speeds_m_per_s: tuple[float, float] = (0.2, 0.4)
    """It must be under the first at some moment."""
    depth_speed_share: float = 0.4
    """A speed along the line of sight is mostly error, and counts only by this share."""
    smoothing_s: float = 0.07
    """The sigma of the Gaussian under which speeds are measured."""
    min_durations_s: tuple[float, float] = (0.2, 0.5)
    """For a hand, and for any other part, which is also still where it turns back."""
    max_gap_s: float = 0.2
    """A shorter break in a contact is noise."""
    min_knee_flex_deg: float = 50
    """A straighter knee only sags towards the floor, as in a plank."""
    off_balance_m: tuple[float, float] = (0.15, 0.3)
    """With the centre of mass from this to that far from the feet, they cannot bear it alone."""
    max_tilt_rad: float = 0.35
    """The most that a body is tilted by error. A seat more steeply above the feet is on a chair."""
    max_hover_m: float = 0.35
    """The most that it can float by error. Higher up, it hangs or climbs."""


TUNING = RestingTuning()
_IS_HAND = np.array([collider.part.endswith("Hand") for collider in COLLIDERS])


def speeds_of(pose: Pose) -> Floats:
    """(frames, colliders): in metres a second, as if the body had the standard stature."""
    smooth = gaussian_filter1d(pose.centres, TUNING.smoothing_s * FPS, axis=0, mode="nearest")
    return length(per_second(smooth) @ pose.views * (1, 1, TUNING.depth_speed_share)) / pose.stature


def settled_heights(pose: Pose, heights: Floats, feet: Floats, is_flying: Bools) -> Floats:
    """The colliders' heights (frames, colliders), once the body has come down on something.

    With no foot down it drops on to its lowest part. Off balance over planted feet, it tips about
    them until a part touches. `feet` has the colliders' shares of its weight.
    """
    up, standing, heights = pose.world.up, feet.max(axis=1), heights / pose.stature
    shares = feet + 1e-6 * IS_FOOT
    middle = (shares / shares.sum(axis=1, keepdims=True))[:, None] @ pose.centres
    outwards = (CENTRE_OF_MASS @ pose.segments)[:, None] - middle
    outwards -= (outwards @ up)[..., None] * up
    lever = length(outwards) + 1e-9
    reach = np.maximum(dot(pose.centres - middle, outwards) / lever, 0) / pose.stature
    lever /= pose.stature
    # Only a part that is about as far out as the centre of mass can take its weight.
    can_bear = (reach > np.maximum(0.8 * lever, 0.1)) & ~IS_FOOT
    tilt = np.where(can_bear, heights / (reach + 1e-9), np.inf).min(axis=1)
    tilt = np.where(tilt < TUNING.max_tilt_rad, np.maximum(tilt, 0), 0)
    tilt *= smoothstep(lever[:, 0], *TUNING.off_balance_m) * standing
    hover = heights.min(axis=1)
    is_dropped = (standing < 0.2) & ~is_flying & (hover < TUNING.max_hover_m)
    return np.asarray(heights - tilt[:, None] * reach - (hover * is_dropped)[:, None])


def find_resting(pose: Pose, settled: Floats, speeds: Floats, is_flying: Bools) -> Bools:
    """(frames, colliders): those, besides the feet, that are low and still for long enough."""
    doubt = np.abs(pose.views[..., 2] @ pose.world.up) * ~pose.span.evidence.is_triangulated
    limits = TUNING.heights_m + np.minimum(doubt, 0.5)[:, None] * TUNING.heights_from_above_m
    odds = np.pad(pose.span.evidence.body_contacts, ((0, 0), (0, 2)))[:, PART_OF]
    # The lifter speaks of whole parts, of which only the lowest collider need touch.
    is_lowest = np.zeros(settled.shape, bool)
    np.put_along_axis(is_lowest, lowest_of_parts(settled), True, axis=1)
    slack = smoothstep(odds, *TUNING.likely_probabilities) * TUNING.likely_slack_m * is_lowest
    is_low, is_near = (settled < limit[:, None] + slack for limit in limits.T)
    is_low &= odds > TUNING.min_probability
    slowest, fastest = TUNING.speeds_m_per_s
    may_rest = is_near & (speeds < fastest) & ~is_flying[:, None] & ~IS_FOOT
    thighs, shins = (quat.rotate(pose.rotations[:, both(b)], Y) for b in ("UpperLeg", "LowerLeg"))
    is_bent = dot(thighs, shins) < np.cos(np.radians(TUNING.min_knee_flex_deg))
    may_rest[:, on_both_sides("Knee")] &= is_bent | is_low[:, [COLLIDER["pelvis"]]]
    gap, resting = round(TUNING.max_gap_s * FPS), np.zeros_like(may_rest)
    shortest = np.where(_IS_HAND, *TUNING.min_durations_s) * FPS
    for collider in np.flatnonzero(may_rest.any(axis=0)):
        closed = binary_closing(np.pad(may_rest[:, collider], gap), np.ones(gap))[gap:-gap]
        for start, stop in runs(closed):
            at = (slice(start, stop), collider)
            resting[at] = (
                stop - start >= min(shortest[collider], len(resting))
                and speeds[at].min() < slowest
                and is_low[at].mean() > TUNING.low_share
            )
    return np.asarray(resting)
