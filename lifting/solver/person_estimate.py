"""What the network and the image say of one person in one shot, before they are placed."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.ndimage import gaussian_filter1d

from lifting.completion.hidden_limbs import shows
from lifting.model.body import Body
from lifting.model.camera import CameraPath
from lifting.model.keypoints import Track, prominence
from lifting.model.presence import visits
from lifting.network.features import FPS, per_second
from lifting.network.inference import Estimate, LiftingNetwork
from lifting.solver.placement import Evidence
from lifting.solver.pose_fit import (
    Observed,
    fit_pinned,
    fit_proportions,
    fit_rotations,
    locate_hips,
)
from retarget.math import quaternions as quat
from retarget.math.arrays import Bools, Floats, Ints, fill_gaps, runs
from retarget.model.contacts import sole_points
from retarget.model.humanoid import both, build_skeleton
from retarget.model.motion import Motion


@dataclass(frozen=True, eq=False)
class Reading:
    """The arrays have a row for each frame in view, in that frame's camera."""

    in_view: Ints
    track: Track
    estimate: Estimate
    observed: Observed
    body: Body

    def fitted(self) -> "Reading":
        estimate = self.estimate
        for fit in (fit_proportions, fit_rotations, fit_pinned):
            estimate = fit(estimate, self.observed, self.body)
        return replace(self, estimate=estimate)

    def posed(self, turns: Floats, root: Floats) -> Motion:
        """As motion, given the turn out of each frame's camera."""
        skeleton = build_skeleton(self.estimate.proportions)
        rotations = skeleton.to_local(quat.multiply(turns[:, None], self.estimate.rotations))
        rotations[:, both("Toes")] = quat.IDENTITY
        return Motion(skeleton, FPS, root, rotations, _planted(self.estimate.contacts))

    def evidence(self, camera: CameraPath) -> Evidence:
        turns, estimate = camera.rotations[self.in_view], self.estimate
        hips, trust = locate_hips(estimate, self.observed, self.body)
        hips, velocity, ups = (
            quat.rotate(turns, v) for v in (hips, estimate.velocity, estimate.up)
        )
        soles = sole_points(self.posed(turns, hips * 0)).reshape(-1, 4, 3)
        feet = shows(self.track, "Ankle")
        contacts, follows = estimate.contacts.reshape(-1, 4), np.diff(self.in_view) == 1
        # Gravity is read better from someone large, clear and whole.
        ups = (
            ups
            * (prominence(self.track.pixels, self.track.confidence) ** 2 * (0.1 + feet) + 1e-6)[
                :, None
            ]
        )
        eyes = camera.positions[self.in_view]
        return Evidence(eyes, hips, trust, velocity, soles, contacts, feet > 0.5, ups, follows)


def read(track: Track, camera: CameraPath, network: LiftingNetwork) -> Reading:
    """`camera` travels in metres, and `track` sees its person at least once."""
    to_camera = quat.inverse(camera.rotations)
    turns = quat.to_rotvec(quat.multiply(to_camera[:-1], camera.rotations[1:]))
    spin = (np.pad(turns, ((1, 0), (0, 0))) + np.pad(turns, ((0, 1), (0, 0)))) * FPS / 2
    # Smoothed as the direction to the person is, so that a shake cancels.
    spin = gaussian_filter1d(spin, 1.5, axis=0, mode="nearest")
    moves = np.stack([spin, quat.rotate(to_camera, per_second(camera.positions))], axis=1)

    stays = [slice(*span) for span in visits(track.seen)]
    rays, estimates = [], []
    for stay in stays:
        rays.append(camera.intrinsics.rays(fill_gaps(track.pixels[stay], track.seen[stay])))
        rays[-1][..., :2] /= camera.zooms[stay, None, None]
        estimates.append(network.estimate(track[stay], rays[-1], moves[stay]))
    proportions = np.average([e.proportions for e in estimates], 0, list(map(len, rays)))
    per_frame = {
        name: np.concatenate([getattr(estimate, name) for estimate in estimates])
        for name in vars(estimates[0])
        if name != "proportions"
    }
    in_view = np.concatenate([np.arange(stay.start, stay.stop) for stay in stays])
    seen = track[in_view]
    observed = Observed(np.concatenate(rays), seen.confidence > 0, seen.pinning)
    return Reading(
        in_view, seen, Estimate(proportions=proportions, **per_frame), observed, network.body
    )


def _planted(probabilities: Floats) -> Bools:
    """A contact must be likely at some moment, and then lasts while it stays plausible."""
    smooth = gaussian_filter1d(probabilities, 0.6, axis=0, mode="nearest").reshape(-1, 4)
    planted = np.zeros(smooth.shape, bool)
    for sole, odds in enumerate(smooth.T):
        for start, stop in runs(odds > 0.4):
            planted[start:stop, sole] = odds[start:stop].max() > 0.6
    return planted.reshape(probabilities.shape)
