"""One person's estimate in one shot, relative to the camera, before it is placed in the world."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.ndimage import gaussian_filter1d

from lifting.completion.hidden_limbs import pair_visibility
from lifting.model.body import LIFTER_LAYOUT, Body
from lifting.model.camera import CameraPath, looking_along
from lifting.model.presence import spans_in_view
from lifting.model.track import FPS, Track, prominence
from lifting.network.features import VIEW_SIGMA_FRAMES, per_second
from lifting.network.inference import Estimate, LiftingNetwork
from lifting.solver.placement import TrajectoryEvidence
from lifting.solver.pose_fit import (
    ObservedKeypoints,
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

_HANDS_AND_NOSE = [*LIFTER_LAYOUT.pairs("Index"), LIFTER_LAYOUT.index("nose")]


@dataclass(frozen=True)
class ContactTuning:
    """Hysteresis on the lifter's contact probabilities."""

    sigma_frames: float = 0.6
    """The Gaussian that smooths them first."""
    high_probability: float = 0.6
    """A contact must pass this at some moment."""
    low_probability: float = 0.4
    """It then lasts, both ways in time, while it stays above this."""


TUNING = ContactTuning()


@dataclass(frozen=True, eq=False)
class PersonEstimate:
    """The arrays have a row for each frame in view, in that frame's camera."""

    in_view: Ints
    """Those frames' numbers in the shot."""
    track: Track
    estimate: Estimate
    observed: ObservedKeypoints
    body: Body

    def fitted(self) -> "PersonEstimate":
        """With the proportions and the rotations fitted to the keypoints."""
        estimate = self.estimate
        for fit in (fit_proportions, fit_rotations, fit_pinned):
            estimate = fit(estimate, self.observed, self.body)
        return replace(self, estimate=estimate)

    def posed(self, camera_rotations: Floats, root: Floats) -> Motion:
        """As motion, given the camera's rotations (frames, 4) and the hips' path (frames, 3)."""
        skeleton = build_skeleton(self.estimate.proportions)
        world = quat.multiply(camera_rotations[:, None], self.estimate.rotations)
        rotations = skeleton.to_local(world)
        rotations[:, both("Toes")] = quat.IDENTITY
        return Motion(skeleton, FPS, root, rotations, _threshold_contacts(self.estimate.contacts))

    def evidence(self, camera: CameraPath) -> TrajectoryEvidence:
        """What placing the person needs, in the axes of the world that `camera` is given in."""
        rotations, estimate = camera.rotations[self.in_view], self.estimate
        hips, hip_weights = locate_hips(estimate, self.observed, self.body)
        hips, velocity, ups = (
            quat.rotate(rotations, vectors) for vectors in (hips, estimate.velocity, estimate.up)
        )
        feet = pair_visibility(self.track, "Ankle")
        # Gravity is read better from someone large, clear and whole.
        up_weights = prominence(self.track.pixels, self.track.confidence) ** 2 * (0.1 + feet) + 1e-6
        return TrajectoryEvidence(
            camera.positions[self.in_view],
            hips,
            hip_weights,
            velocity,
            sole_points(self.posed(rotations, hips * 0)).reshape(-1, 4, 3),
            estimate.contacts.reshape(-1, 4),
            feet > 0.5,
            ups * up_weights[:, None],
            np.diff(self.in_view) == 1,
        )


def estimate_person(track: Track, camera: CameraPath, network: LiftingNetwork) -> PersonEstimate:
    """Run the lifter over each span in which the person is in view, of which there must be one.

    The track is in the network's layout, and the camera's path in metres.
    """
    camera_velocity = _camera_velocity(camera)
    spans = [slice(*span) for span in spans_in_view(track.seen)]
    rays, estimates = [], []
    for span in spans:
        rays.append(camera.intrinsics.rays(fill_gaps(track.pixels[span], track.seen[span])))
        rays[-1][..., :2] /= camera.zooms[span, None, None]
        estimates.append(network.estimate(track[span], rays[-1], camera_velocity[span]))
    estimate = replace(
        estimates[0].map(lambda *parts: np.concatenate(parts), *estimates[1:]),
        proportions=np.average([e.proportions for e in estimates], 0, list(map(len, rays))),
    )
    in_view = np.concatenate([np.arange(span.start, span.stop) for span in spans])
    track = track[in_view]
    observed = ObservedKeypoints(np.concatenate(rays), track.confidence > 0, track.pinning)
    return PersonEstimate(in_view, track, estimate, observed, network.body)


def hand_and_face_views(rays: Floats, camera_rotations: Floats) -> tuple[Floats, Floats]:
    """World rotations of cameras that look at each hand (frames, side, 4) and the face (frames, 4).

    `rays` are the keypoints' (frames, keypoints, 3), and `camera_rotations` is (frames, 4).
    """
    views = quat.multiply(camera_rotations[:, None], looking_along(rays[:, _HANDS_AND_NOSE]))
    return views[:, :2], views[:, 2]


def _camera_velocity(camera: CameraPath) -> Floats:
    """(frames, 2, 3): angular and linear, in the camera's own frame."""
    to_camera = quat.inverse(camera.rotations)
    steps = quat.to_rotvec(quat.multiply(to_camera[:-1], camera.rotations[1:]))
    angular = (np.pad(steps, ((1, 0), (0, 0))) + np.pad(steps, ((0, 1), (0, 0)))) * FPS / 2
    # Smoothed as the direction to the person is, so that a shake cancels.
    angular = gaussian_filter1d(angular, VIEW_SIGMA_FRAMES, axis=0, mode="nearest")
    return np.stack([angular, quat.rotate(to_camera, per_second(camera.positions))], axis=1)


def _threshold_contacts(probabilities: Floats) -> Bools:
    smooth = gaussian_filter1d(probabilities, TUNING.sigma_frames, axis=0, mode="nearest")
    smooth = smooth.reshape(len(smooth), -1)
    contacts = np.zeros(smooth.shape, bool)
    for sole, probability in enumerate(smooth.T):
        for start, stop in runs(probability > TUNING.low_probability):
            contacts[start:stop, sole] = probability[start:stop].max() > TUNING.high_probability
    return contacts.reshape(probabilities.shape)
