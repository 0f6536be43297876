"""Fit the network's poses to the keypoints, with one set of bone lengths.

Each fit is a Gauss-Newton step on the reprojection error, with the network's estimate as a
Gaussian prior. It works in each frame's *view*: the camera turned to look straight at the person.
"""

from dataclasses import dataclass, replace

import numpy as np
from scipy.ndimage import gaussian_filter1d

from lifting.model.body import (
    KEY_POINTS,
    LIFTER_LAYOUT,
    PATHS,
    ROTATED_BY,
    SCALED_BY,
    Body,
    at_standard_height,
)
from lifting.model.camera import looking_along
from lifting.model.track import FPS
from lifting.network.inference import Estimate
from retarget.math import quaternions as quat
from retarget.math.arrays import Bools, Floats, Ints, length, unit
from retarget.model.humanoid import BONES, PROPORTIONS


@dataclass(frozen=True)
class PoseFitTuning:
    """How far the fit may move the network's estimate. A sigma is a standard deviation."""

    limb_sigma_rad: float = 0.09
    """The error of the network's rotation for an arm or leg bone."""
    trunk_sigma_rad: float = 0.05
    """The same for every other bone."""
    proportion_sigma: float = 0.08
    """The error of a bone's length, as a fraction of it."""
    hips_sideways_sigma_m: float = 0.05
    """How far the hips may shift across the line of sight while the bones are fitted."""
    hips_distance_sigma: float = 0.02
    """How far they may shift along it, as a fraction of their distance."""
    min_keypoint_sigma_m: float = 0.008
    """Added to the error that the network expects of each keypoint."""
    outlier_m: float = 0.03
    """The residual at which a keypoint that should be exact loses half its weight."""
    error_persistence_s: float = 0.5
    """A keypoint's error lasts this long, so a clip holds fewer independent samples than frames."""
    max_samples: int = 12
    """The most independent samples of the bone lengths that a clip counts as."""
    smoothing_s: float = 0.05
    """The sigma of the Gaussian that smooths the corrections over time."""
    pinned_steps: int = 3
    """Further Gauss-Newton steps for frames with a pinned keypoint."""


TUNING = PoseFitTuning()

# Bounds the memory that the Jacobians take.
_CHUNK_FRAMES = 256
_ROTATION_SIGMAS = np.where(
    [name.endswith(("Arm", "Leg")) for name in BONES], TUNING.limb_sigma_rad, TUNING.trunk_sigma_rad
)
# (keypoints, bones or proportions, segments): one where it moves a keypoint through a segment.
_ROTATED_SEGMENTS = PATHS[KEY_POINTS, None] * (np.arange(len(BONES))[:, None] == ROTATED_BY)
_SCALED_SEGMENTS = PATHS[KEY_POINTS, None] * (np.arange(len(PROPORTIONS))[:, None] == SCALED_BY)


@dataclass(frozen=True, eq=False)
class ObservedKeypoints:
    """The keypoints that a pose is fitted to."""

    rays: Floats
    """(frames, keypoints, 3): the direction of each, in the camera's frame."""
    known: Bools
    """(frames, keypoints): false where it was not detected."""
    pinning: Floats | float = 0.0
    """(frames, keypoints): 1 where the user placed it, fading to 0 in the frames around."""


@dataclass(frozen=True, eq=False)
class _Alignment:
    """Each frame's body, translated to lie over its keypoints. Vectors are in that frame's view."""

    views: Floats
    """(frames, 4): from the view to the camera's frame."""
    segments: Floats
    """(frames, points, 3), in metres, as `Body.segments` gives them."""
    hips: Floats
    """(frames, 3), in metres."""
    image_points: Floats
    """(frames, keypoints, 2): the keypoints in normalised image coordinates."""
    residuals: Floats
    """(frames, keypoints, 2): observed minus modelled, in metres at the keypoint's depth."""
    weights: Floats
    """(frames, keypoints): inverse variances, lowered for outliers."""


def locate_hips(
    estimate: Estimate, observed: ObservedKeypoints, body: Body
) -> tuple[Floats, Floats]:
    """Solve each frame alone for the hips' translation.

    Returns positions (frames, 3), in metres in the camera's frame, and the confidence in each
    (frames,), from 0 where no keypoint is known to 1.
    """
    aligned = _align(estimate, observed, body)
    return quat.rotate(aligned.views, aligned.hips), np.tanh(aligned.weights.sum(axis=1) / 2e4)


def fit_proportions(
    estimate: Estimate, observed: ObservedKeypoints, body: Body, views: float | None = None
) -> Estimate:
    """The estimate with its bone lengths fitted to all frames, at the standard stature.

    `views` is how many independent samples the frames count as; by default their duration says.
    At least one keypoint must be known.
    """
    aligned = _align(estimate, observed, body)
    frames = np.flatnonzero(observed.known.any(axis=1))
    samples = views or min(len(frames) / (TUNING.error_persistence_s * FPS), TUNING.max_samples)
    frames = frames[:: -(-len(frames) // _CHUNK_FRAMES)]
    _, covariance = _linearise(aligned, frames)
    stretches = np.einsum(
        "kps,tsi->tkip", _SCALED_SEGMENTS, aligned.segments[frames], optimize=True
    )
    jacobian = _project(stretches, aligned.image_points[frames])
    count = len(PROPORTIONS)
    weighted = np.linalg.solve(covariance, jacobian).reshape(-1, count) * samples / len(frames)
    prior = np.eye(count) / TUNING.proportion_sigma**2
    normal = weighted.T @ jacobian.reshape(weighted.shape) + prior
    step = np.linalg.solve(normal, weighted.T @ aligned.residuals[frames].ravel())
    return replace(estimate, proportions=at_standard_height(estimate.proportions * np.exp(step)))


def fit_rotations(estimate: Estimate, observed: ObservedKeypoints, body: Body) -> Estimate:
    """The estimate with each frame's bone rotations moved one step towards the keypoints."""
    aligned = _align(estimate, observed, body)
    steps = np.zeros((len(aligned.hips), len(BONES), 3))
    for start in range(0, len(steps), _CHUNK_FRAMES):
        frames = np.arange(start, min(start + _CHUNK_FRAMES, len(steps)))
        jacobian, covariance = _linearise(aligned, frames)
        residuals = aligned.residuals[frames].reshape(len(frames), -1, 1)
        weighted = np.linalg.solve(covariance, residuals)
        steps[frames] = (jacobian.swapaxes(1, 2) @ weighted).reshape(-1, len(BONES), 3)
    rotvecs = quat.rotate(aligned.views[:, None], steps * _ROTATION_SIGMAS[:, None])
    # The network has already removed the keypoints' jitter; this must not bring it back.
    rotvecs = gaussian_filter1d(rotvecs, TUNING.smoothing_s * FPS, axis=0, mode="nearest")
    return replace(estimate, rotations=quat.multiply(quat.from_rotvec(rotvecs), estimate.rotations))


def fit_pinned(estimate: Estimate, observed: ObservedKeypoints, body: Body) -> Estimate:
    """Take more steps in the frames where the user moved a keypoint, which may be a long way."""
    blend = np.broadcast_to(observed.pinning, observed.known.shape).max(axis=1)[:, None]
    for _ in range(TUNING.pinned_steps if blend.any() else 0):
        fitted = fit_rotations(estimate, observed, body).rotations
        estimate = replace(estimate, rotations=quat.slerp(estimate.rotations, fitted, blend))
    return estimate


def _align(estimate: Estimate, observed: ObservedKeypoints, body: Body) -> _Alignment:
    """Solve for the hips by iteratively reweighted least squares, with a Cauchy loss."""
    views = looking_along(unit(observed.rays[:, LIFTER_LAYOUT.torso]).mean(axis=1))
    rays = observed.rays @ quat.to_matrix(views)
    image_points = rays[..., :2] / np.maximum(-rays[..., 2:], 0.1)
    matrices = quat.to_matrix(quat.multiply(quat.inverse(views)[:, None], estimate.rotations))
    segments = body.segments(matrices, estimate.proportions)
    points, frames = PATHS[KEY_POINTS] @ segments, len(rays)

    # A point lies on its ray when x + ray * z = 0, which is linear in the hips' position.
    identity = np.broadcast_to(np.eye(2), (*image_points.shape, 2))
    jacobian = np.concatenate([identity, image_points[..., None]], -1)
    targets = -(points[..., :2] + image_points * points[..., 2:])
    variance = estimate.keypoint_errors_m**2 + TUNING.min_keypoint_sigma_m**2
    weights = precision = (observed.known + 1e-6) / variance
    for _ in range(3):
        weighted = (jacobian * weights[..., None, None]).reshape(frames, -1, 3).swapaxes(1, 2)
        normal = weighted @ jacobian.reshape(frames, -1, 3) + np.eye(3) * 1e-9
        hips = np.linalg.solve(normal, weighted @ targets.reshape(frames, -1, 1))[..., 0]
        residuals = targets - hips[:, None, :2] - image_points * hips[:, None, 2:]
        # A keypoint far from the body is an outlier, unless the user put it there.
        squared = length(residuals) ** 2 / (4 * variance + TUNING.outlier_m**2)
        weights = precision / (1 + squared * (1 - observed.pinning))
    hips[:, 2] = np.clip(hips[:, 2], -100, -0.2)
    return _Alignment(views, segments, hips, image_points, residuals, weights)


def _project(derivatives: Floats, image_points: Floats) -> Floats:
    """Derivatives in space (frames, keypoints, 3, n) -> in the image (frames, 2 keypoints, n)."""
    projected = derivatives[:, :, :2] + image_points[..., None] * derivatives[:, :, 2:]
    return np.asarray(projected.reshape(len(image_points), -1, derivatives.shape[-1]))


def _linearise(aligned: _Alignment, frames: Ints) -> tuple[Floats, Floats]:
    """The Jacobian of the projected keypoints, and the covariance of the residuals.

    The Jacobian (frames, 2 keypoints, 3 bones) is by each bone's rotation vector, in sigmas. The
    covariance adds up the errors of the rotations, the hips and the keypoints.
    """
    image_points, count = aligned.image_points[frames], len(frames)
    levers = _ROTATED_SEGMENTS.reshape(-1, len(ROTATED_BY)) @ aligned.segments[frames]
    levers = levers.reshape(count, -1, len(BONES), 3) * _ROTATION_SIGMAS[:, None]
    # The derivative of (rotation vector x lever) along an image axis is (lever x axis).
    axes = _project(np.broadcast_to(np.eye(3), (*image_points.shape[:2], 3, 3)), image_points)
    jacobian = np.cross(levers[:, :, None], axes.reshape(count, -1, 2, 1, 3))
    jacobian = jacobian.reshape(count, axes.shape[1], -1)
    hips_sigmas = np.full((count, 3), TUNING.hips_sideways_sigma_m)
    hips_sigmas[:, 2] = TUNING.hips_distance_sigma * -aligned.hips[frames, 2]
    by_hips = axes * hips_sigmas[:, None]
    covariance = jacobian @ jacobian.swapaxes(1, 2) + by_hips @ by_hips.swapaxes(1, 2)
    diagonal = np.arange(axes.shape[1])
    covariance[:, diagonal, diagonal] += np.repeat(1 / aligned.weights[frames], 2, axis=1)
    return jacobian, covariance
