"""A track in, motion in a level world out."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.ndimage import gaussian_filter1d

from lifting.camera import Camera, Lens
from lifting.features import FPS
from lifting.keypoints import Track
from lifting.network import Estimate, LiftingNetwork
from lifting.placement import Evidence, Placement, place
from lifting.pose_fit import Observed, fit_pinned, fit_proportions, fit_rotations, locate_hips
from lifting.presence import holding_timeline, visits
from retarget import quaternions as quat
from retarget.arrays import (
    Bools,
    Floats,
    Y,
    Z,
    any_along,
    fill_gaps,
    runs,
    unit,
)
from retarget.feet import sole_points
from retarget.humanoid import both, build_skeleton
from retarget.motion import Motion

# A focal length this near to the assumed one is not worth lifting again for.
_FOCAL_TOLERANCE = 0.03


@dataclass(frozen=True, eq=False)
class Lifted:
    motion: Motion
    camera: Camera


def lift(track: Track, lens: Lens, network: LiftingNetwork, *, lens_is_known: bool) -> Lifted:
    """Lift a track that is sampled at the network's rate and sees its person at least once."""
    spans = visits(track.seen)
    stays = [track[start:stop] for start, stop in spans]
    in_view = np.concatenate([np.arange(*span) for span in spans])
    follows = np.diff(in_view) == 1
    estimate, observed = _estimate(stays, lens, network)
    if not lens_is_known:
        factor = place(_evidence(estimate, observed, network, follows), True).focal_factor
        if abs(factor - 1) > _FOCAL_TOLERANCE:
            lens = replace(lens, focal_px=lens.focal_px * float(np.clip(factor, 0.6, 2)))
            estimate, observed = _estimate(stays, lens, network)
    estimate = fit_proportions(estimate, observed, network.body)
    estimate = fit_rotations(estimate, observed, network.body)
    estimate = fit_pinned(estimate, observed, network.body)
    placement = place(_evidence(estimate, observed, network, follows), False)
    lifted = _in_world(estimate, placement, lens)

    timeline = holding_timeline(in_view, len(track))
    motion = lifted.motion.at_frames(timeline)
    motion.contacts[timeline % 1 != 0] = False
    return replace(lifted, motion=motion)


def _estimate(stays: list[Track], lens: Lens, network: LiftingNetwork) -> tuple[Estimate, Observed]:
    estimates = [network.estimate(stay, lens) for stay in stays]
    lengths = [len(stay) for stay in stays]
    proportions = np.average([e.proportions for e in estimates], axis=0, weights=lengths)
    per_frame = {
        name: np.concatenate([getattr(estimate, name) for estimate in estimates])
        for name in vars(estimates[0])
        if name != "proportions"
    }
    rays = lens.rays(np.concatenate([fill_gaps(stay.pixels, stay.seen) for stay in stays]))
    known = np.concatenate([stay.confidence > 0 for stay in stays])
    pinning = np.concatenate([stay.pinning for stay in stays])
    return Estimate(proportions=proportions, **per_frame), Observed(rays, known, pinning)


def _posed(estimate: Estimate, turn: Floats, hips: Floats) -> Motion:
    """The estimate as motion, turned out of the camera's frame."""
    skeleton = build_skeleton(estimate.proportions)
    rotations = skeleton.to_local(quat.multiply(turn, estimate.rotations))
    rotations[:, both("Toes")] = quat.IDENTITY
    return Motion(skeleton, FPS, quat.rotate(turn, hips), rotations, _planted(estimate.contacts))


def _evidence(
    estimate: Estimate, observed: Observed, network: LiftingNetwork, follows: Bools
) -> Evidence:
    hips, trust = locate_hips(estimate, observed, network.body)
    soles = sole_points(_posed(estimate, quat.IDENTITY, hips * 0)).reshape(-1, 4, 3)
    up = unit((trust + 1e-6) @ estimate.up)
    contacts = estimate.contacts.reshape(-1, 4)
    return Evidence(hips, trust, estimate.velocity, soles, contacts, up, follows)


def _planted(probabilities: Floats) -> Bools:
    """A contact must be likely at some moment, and then lasts while it stays plausible."""
    smooth = gaussian_filter1d(probabilities, 0.6, axis=0, mode="nearest").reshape(-1, 4)
    planted = np.zeros(smooth.shape, bool)
    for sole, odds in enumerate(smooth.T):
        for start, stop in runs(odds > 0.4):
            planted[start:stop, sole] = odds[start:stop].max() > 0.6
    return planted.reshape(probabilities.shape)


def _in_world(estimate: Estimate, placement: Placement, lens: Lens) -> Lifted:
    """Level the world, with the camera looking along -Z and the performer starting at 0."""
    level = quat.between(placement.up, Y)
    back = quat.rotate(level, Z)
    turn = quat.multiply(quat.about(Y, -np.arctan2(back[0], back[2])), level)
    motion = _posed(estimate, turn, placement.hips)

    lowest = sole_points(motion)[..., 1].min(axis=(1, 2))
    grounded = any_along(motion.contacts, (1, 2))
    if not grounded.any():
        grounded = lowest == lowest.min()
    origin = motion.root[0] * [1, 0, 1] + Y * np.median(lowest[grounded])
    # What the solve left of the floor's drift goes, slowly enough to spare every hop.
    drift = gaussian_filter1d(fill_gaps(lowest, grounded), FPS / 4, mode="nearest") - origin[1]
    root = motion.root - origin - np.outer(drift, Y)
    return Lifted(replace(motion, root=root), Camera(lens, -origin, turn))
