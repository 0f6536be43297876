"""Training examples: true motion, seen by a random camera through the detector's real errors."""

from dataclasses import dataclass

import numpy as np

from lifting.model.body import LIFTER_LAYOUT, Body, at_standard_height
from lifting.model.track import FPS
from lifting.network.features import encode
from lifting.training.augment import perturb_joints, smooth_noise
from lifting.training.detector_errors import detector_errors, mirror_errors, pose_in_views
from lifting.training.keypoint_noise import simulate_detector
from lifting.training.shots import PoseDetections, Shots, random_shots, select
from lifting.training.windows import WindowSampler
from retarget.math import quaternions as quat
from retarget.math.arrays import Bools, Floats, X, Y, Z, length, unit, wrap_angle
from retarget.model.humanoid import MIRROR


@dataclass(frozen=True)
class ExampleTuning:
    """What a batch is made of, and how its bodies and cameras vary."""

    rendered_fraction: float = 0.6
    """Of a batch, the shots that were rendered. The rest are new motion."""
    keypoint_offset_sigma_m: float = 0.009
    """How far a person's keypoints lie from the mannequin's."""
    log_focal_sigma: float = 0.2
    """The error in the logarithm of the assumed focal length."""
    level_camera_probability: float = 0.45
    """That a camera which could see the person while level is so."""
    rolled_camera_probability: float = 0.15
    """That it has a marked roll."""
    moving_camera_probability: float = 0.1
    """That it pans or shakes, without the network being told."""


TUNING = ExampleTuning()


@dataclass(frozen=True, eq=False)
class Examples:
    """A batch of the network's input, and its targets. Directions are in each frame's view."""

    features: Floats
    """(frames, batch, FEATURE_COUNT)."""
    matrices: Floats
    """(frames, batch, bones, 3, 3): each bone's rotation."""
    up: Floats
    """(frames, batch, 3): the unit vector against gravity."""
    velocity: Floats
    """(frames, batch, 3): of the hips, in metres a second."""
    contacts: Bools
    """(frames, batch, 4): the heel and toe of the left foot, and then the right."""
    proportions: Floats
    """(batch, proportions)."""
    keypoint_errors: Floats
    """(frames, batch, keypoints): in metres across the view, and zero where undetected."""
    valid: Bools
    """(frames, batch): false for padding."""


class ExampleSource:
    """Mixes rendered shots, perturbed so that they cannot be memorised, with new motion.

    A rendered shot keeps its own errors, which depend on pose and view. New motion borrows them.
    """

    def __init__(
        self, sampler: WindowSampler, shots: Shots, detections: PoseDetections, body: Body
    ) -> None:
        self._sampler, self._shots, self._body = sampler, shots, body
        self._errors = detector_errors(shots, detections, body)

    def draw(self, rng: np.random.Generator, count: int) -> Examples:
        """A batch as long as the rendered shots, which depends only on the generator's state."""
        indices = rng.integers(len(self._shots.proportions), size=count)
        is_mirrored = rng.random(count) < 0.5
        errors = mirror_errors(select(self._errors, indices), is_mirrored)
        kept = round(count * TUNING.rendered_fraction)
        rendered = _perturbed(self._shots[indices[:kept]], is_mirrored[:kept], rng)
        new = random_shots(self._sampler, rng, count - kept, len(errors.points))
        return _examples(Shots.joined([rendered, new]), errors, self._body, rng)


def _perturbed(shots: Shots, is_mirrored: Bools, rng: np.random.Generator) -> Shots:
    count = len(is_mirrored)
    windows = perturb_joints(shots.windows.mirrored(is_mirrored), rng, rng.uniform(0.1, 0.7, count))
    proportions = shots.proportions * np.exp(rng.normal(0, 0.035, shots.proportions.shape))
    cameras = shots.camera_positions * np.where(is_mirrored[:, None], MIRROR, 1)
    cameras = quat.rotate(quat.about(Y, rng.normal(0, 0.15, count)), cameras)
    cameras[:, 1] += rng.normal(0, 0.05, count) * length(cameras)
    return Shots(windows, at_standard_height(proportions), cameras)


def _examples(
    shots: Shots, errors: PoseDetections, body: Body, rng: np.random.Generator
) -> Examples:
    frames, count = shots.windows.valid.shape
    matrices, points = pose_in_views(shots, _random_bodies(body, count, rng))
    detected = simulate_detector(points, errors, shots.windows.valid, rng)

    true_views = _views_in_random_cameras(shots, rng)
    rays = detected.points @ quat.to_matrix(quat.inverse(true_views)).astype(np.float32)
    rays /= np.maximum(-rays[..., 2:], 0.2)
    # A wrong focal length also bends the direction in which the person is seen.
    rays[..., :2] *= np.exp(rng.normal(0, TUNING.log_focal_sigma, (count, 1, 1)))
    features, views = encode(rays, detected.depth, detected.confidence, detected.visibility)

    # The features' views and the true ones both look at the person, so only their roll differs.
    roll = quat.about(Z, quat.twist_angle(quat.multiply(quat.inverse(views), true_views), Z))
    from_world = quat.multiply(roll, quat.inverse(shots.views()))
    errors_m = length(detected.points[..., :2] - points[..., :2])
    return Examples(
        features=features,
        matrices=quat.to_matrix(roll).astype(np.float32)[:, :, None] @ matrices,
        up=quat.rotate(from_world, Y),
        velocity=quat.rotate(from_world, np.gradient(shots.root, axis=0) * FPS),
        contacts=shots.windows.contacts.reshape(frames, count, 4),
        proportions=shots.proportions,
        keypoint_errors=errors_m * (detected.confidence > 0),
        valid=shots.windows.valid,
    )


def _random_bodies(body: Body, count: int, rng: np.random.Generator) -> Body:
    """Real people are not built like the mannequin, so each has keypoints of their own."""
    shifts = rng.normal(0, TUNING.keypoint_offset_sigma_m, (count, len(LIFTER_LAYOUT), 3))
    shifts[:, LIFTER_LAYOUT.torso] *= 1.5
    symmetric = shifts + shifts[:, LIFTER_LAYOUT.opposite] * MIRROR
    return Body(body.keypoint_offsets + (shifts * 0.5 + symmetric * 0.6))


def _views_in_random_cameras(shots: Shots, rng: np.random.Generator) -> Floats:
    """Point a camera roughly at each shot: (frames, batch, 4), from each view to that camera."""
    views = shots.views()
    frames, count = views.shape[:2]
    x, y, z = unit(shots.root.mean(axis=0) - shots.camera_positions).T
    elevation = np.arcsin(y)
    is_level = (rng.random(count) < TUNING.level_camera_probability) & (np.abs(elevation) < 0.35)
    pitch = np.where(is_level, rng.normal(0, 0.05, count), elevation + rng.normal(0, 0.13, count))
    is_rolled = rng.random(count) < TUNING.rolled_camera_probability
    roll = rng.normal(0, np.where(is_rolled, 0.28, 0.025))
    yaw = np.arctan2(-x, -z) + rng.normal(0, 0.2, count)

    forward = quat.rotate(views, -Z)
    to_person = wrap_angle(np.arctan2(-forward[..., 0], -forward[..., 2]) - yaw)
    is_moving = rng.random(count) < TUNING.moving_camera_probability
    pan = to_person * rng.uniform(0.3, 1, count) + 0.03 * smooth_noise(rng, frames, (count,), 25)
    yaw = yaw + is_moving * pan
    pitch = pitch + is_moving * 0.01 * smooth_noise(rng, frames, (count,), 15)
    cameras = quat.multiply(
        quat.about(Y, yaw), quat.multiply(quat.about(X, pitch), quat.about(Z, roll))
    )
    return quat.multiply(quat.inverse(cameras), views)
