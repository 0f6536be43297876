"""Training examples: true motion, seen by a random camera through the detector's real errors."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.ndimage import gaussian_filter1d

from lifting.model.body import KEY_POINTS, LIFTER_LAYOUT, Body, at_standard_height
from lifting.model.track import FPS
from lifting.network.features import encode
from lifting.training.augment import perturb_joints, smooth_noise
from lifting.training.detector_errors import from_hips, pose_in_views
from lifting.training.error_model import ErrorModel, mirror_residuals
from lifting.training.keypoint_noise import NoisyKeypoints, simulate_detector
from lifting.training.shots import KEYFRAME_STEP, PoseDetections, Shots, random_shots
from lifting.training.windows import Windows, WindowSampler
from retarget.math import quaternions as quat
from retarget.math.arrays import (
    Bools,
    Floats,
    Ints,
    X,
    Y,
    Z,
    any_along,
    length,
    sample,
    unit,
    wrap_angle,
)
from retarget.model.humanoid import MIRROR


@dataclass(frozen=True)
class ExampleTuning:
    """What a batch is made of, and how its bodies and cameras vary."""

    rendered_fraction: float = 0.15
    """Of a batch, the shots that were rendered. The rest are new motion."""
    cartoon_fraction: float = 0.14
    """Of the new motion, that which has a cartoon's body and errors."""
    flicker_fractions: tuple[float, float] = (0.1, 0.45)
    """The range of the sigma of white noise, as a fraction of how two keyframes' errors differ."""
    keypoint_offset_sigma_m: float = 0.009
    """How far a person's keypoints lie from the usual places."""
    log_focal_sigma: float = 0.2
    """The error in the logarithm of the assumed focal length."""
    level_camera_probability: float = 0.45
    """That a camera which could see the person while level is so."""
    rolled_camera_probability: float = 0.15
    """That it has a marked roll."""
    moving_camera_probability: float = 0.1
    """That it pans or shakes, without the network being told."""
    tracking_probability: float = 0.4
    """That the network is told a wrong velocity for it, as if it travelled with the person."""
    tracking_shares: tuple[float, float] = (0.1, 1.25)
    """The range of how much of their velocity that hides. It never hides more than all."""


TUNING = ExampleTuning()
_TRACKING_SIGMA_FRAMES = 15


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
    body_contacts: Bools
    """(frames, batch, `BODY_PARTS`)."""
    proportions: Floats
    """(batch, proportions)."""
    keypoint_errors: Floats
    """(frames, batch, keypoints): in metres across the view, and zero where undetected."""
    valid: Bools
    """(frames, batch): false for padding."""


class ExampleSource:
    """Mixes rendered shots, perturbed so that they cannot be memorised, with new motion.

    Every pose gets the errors that an `ErrorModel` expects of it. On top of those, a rendered shot
    keeps its own residuals, and new motion borrows another's.
    """

    def __init__(
        self,
        sampler: WindowSampler,
        shots: Shots,
        errors: PoseDetections,
        is_drawn: Bools,
        body: Body,
        seed: int,
    ) -> None:
        """`errors` are at the shots' keyframes, and `is_drawn` (batch,) marks the cartoons."""
        self._sampler, self._shots, self._is_drawn, self._body = sampler, shots, is_drawn, body
        points = pose_in_views(shots.every(KEYFRAME_STEP), body)[1][..., KEY_POINTS, :]
        self._model = ErrorModel(points, errors, is_drawn, seed)
        self._residuals = self._model.residuals(points, errors, is_drawn)
        self._is_found = any_along(errors.confidence > 0)

    def draw(self, rng: np.random.Generator, count: int, frames: int) -> Examples:
        """A batch, no longer than the rendered shots, that depends only on the generator."""
        kept = rng.integers(len(self._is_drawn), size=round(count * TUNING.rendered_fraction))
        is_cartoon = np.arange(count - len(kept)) < (count - len(kept)) * TUNING.cartoon_fraction
        new = [
            (random_shots(self._sampler, rng, n, frames, float(drawn)), self._donors(rng, n, drawn))
            for drawn in (True, False)
            if (n := int((is_cartoon == drawn).sum()))
        ]
        indices = np.concatenate([kept, *(donors for _, donors in new)])
        is_mirrored = rng.random(count) < 0.5
        span = np.arange(frames) + rng.integers(len(self._shots.windows.valid) - frames + 1)
        rendered = _perturbed(_cropped(self._shots[kept], span), is_mirrored[: len(kept)], rng)
        shots = Shots.joined([rendered, *(shots for shots, _ in new)])

        matrices, points = pose_in_views(shots, _random_bodies(self._body, count, rng))
        residuals = self._residuals[:, indices]
        residuals[:, is_mirrored] = mirror_residuals(residuals[:, is_mirrored])
        residuals = _inbetweened(residuals, span / KEYFRAME_STEP, rng)
        keypoints = points[..., KEY_POINTS, :]
        errors = self._model.errors(keypoints, residuals, self._is_drawn[indices])
        is_found = self._is_found[(span / KEYFRAME_STEP).round().astype(int)][:, indices]
        errors = replace(errors, confidence=errors.confidence * is_found[..., None])
        detected = simulate_detector(keypoints, errors, shots.windows.valid, rng)
        tracking = rng.uniform(*TUNING.tracking_shares, count).clip(max=1)
        tracking *= rng.random(count) < TUNING.tracking_probability
        return _examples(shots, matrices, points, detected, tracking, rng)

    def _donors(self, rng: np.random.Generator, count: int, is_drawn: bool) -> Ints:
        """Shots to borrow from: if there are any, of this style, with the body found throughout."""
        odds = (self._is_drawn == is_drawn) * self._is_found.mean(axis=0) ** 8 + 1e-9
        return rng.choice(len(odds), count, p=odds / odds.sum())


def unaltered_examples(
    shots: Shots, errors: PoseDetections, body: Body, rng: np.random.Generator
) -> Examples:
    """For validation: shots with the detector's own errors in every frame, and nothing added."""
    matrices, points = pose_in_views(shots, body)
    keypoints = points[..., KEY_POINTS, :]
    depth = from_hips(keypoints[..., 2]) + errors.points[..., 2]
    noisy = keypoints + errors.points * np.array([1, 1, 0], np.float32)
    detected = NoisyKeypoints(noisy, depth, errors.confidence, errors.visibility)
    return _examples(shots, matrices, points, detected, np.zeros(len(shots.proportions)), rng)


def _cropped(shots: Shots, frames: Ints) -> Shots:
    windows = Windows(*(values[frames] for values in vars(shots.windows).values()))
    return replace(shots, windows=windows)


def _inbetweened(keyframes: Floats, at: Floats, rng: np.random.Generator) -> Floats:
    """Interpolate, with the flicker that a detector shows wherever its errors are changing."""
    changes = np.abs(np.diff(keyframes, axis=0))[np.minimum(at.astype(int), len(keyframes) - 2)]
    fractions = rng.uniform(*TUNING.flicker_fractions, (changes.shape[1], 1, 1)).astype(np.float32)
    noise = rng.standard_normal(changes.shape, np.float32) * changes * fractions
    return np.asarray(sample(keyframes, at) + noise, np.float32)


def _perturbed(shots: Shots, is_mirrored: Bools, rng: np.random.Generator) -> Shots:
    count = len(is_mirrored)
    # Limbs that may rest on the floor are left nearly where they are.
    strength = rng.uniform(0.1, 0.7, count) * np.where(shots.windows.is_upright, 1, 0.25)
    windows = perturb_joints(shots.windows.mirrored(is_mirrored), rng, strength)
    proportions = shots.proportions * np.exp(rng.normal(0, 0.035, shots.proportions.shape))
    cameras = shots.camera_positions * np.where(is_mirrored[:, None], MIRROR, 1)
    cameras = quat.rotate(quat.about(Y, rng.normal(0, 0.15, count)), cameras)
    cameras[:, 1] += rng.normal(0, 0.05, count) * length(cameras)
    return Shots(windows, at_standard_height(proportions), cameras)


def _examples(
    shots: Shots,
    matrices: Floats,
    points: Floats,
    detected: NoisyKeypoints,
    tracking: Floats,
    rng: np.random.Generator,
) -> Examples:
    """`matrices` and `points` are the true pose, as `pose_in_views` gives it.

    `tracking` (batch,) is the share of each person's travel that their camera seems to follow.
    """
    frames, count = shots.windows.valid.shape
    true_views = _views_in_random_cameras(shots, rng)
    rays = detected.points @ quat.to_matrix(quat.inverse(true_views)).astype(np.float32)
    rays /= np.maximum(-rays[..., 2:], 0.2)
    # A wrong focal length also bends the direction in which the person is seen.
    rays[..., :2] *= np.exp(rng.normal(0, TUNING.log_focal_sigma, (count, 1, 1)))
    # A travelling camera's speed is found from the person's, so that must be read from their gait.
    velocity = np.gradient(shots.root, axis=0) * FPS
    travel = gaussian_filter1d(velocity, _TRACKING_SIGMA_FRAMES, axis=0, mode="nearest") * [1, 0, 1]
    to_camera = quat.multiply(true_views, quat.inverse(shots.views()))
    linear = quat.rotate(to_camera, -travel * tracking[:, None])
    features, views = encode(
        *(rays, detected.depth, detected.confidence, detected.visibility),
        camera_velocity=np.stack([0 * linear, linear], axis=-2),
    )

    # The features' views and the true ones both look at the person, so only their roll differs.
    roll = quat.about(Z, quat.twist_angle(quat.multiply(quat.inverse(views), true_views), Z))
    from_world = quat.multiply(roll, quat.inverse(shots.views()))
    errors_m = length(detected.points[..., :2] - points[..., KEY_POINTS, :2])
    return Examples(
        features=features,
        matrices=quat.to_matrix(roll).astype(np.float32)[:, :, None] @ matrices,
        up=quat.rotate(from_world, Y),
        velocity=quat.rotate(from_world, velocity),
        contacts=shots.windows.contacts.reshape(frames, count, 4),
        body_contacts=shots.windows.body_contacts,
        proportions=shots.proportions,
        keypoint_errors=errors_m * (detected.confidence > 0),
        valid=shots.windows.valid,
    )


def _random_bodies(body: Body, count: int, rng: np.random.Generator) -> Body:
    """No two people are built alike, so each has keypoints of their own."""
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
