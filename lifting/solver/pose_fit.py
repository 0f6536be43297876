"""Fit the network's poses to the keypoints, with one set of bone lengths."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.ndimage import gaussian_filter1d

from lifting.model.body import KEY_POINTS, PATHS, SCALED_BY, TURNED_BY, Body, at_standard_height
from lifting.model.camera import looking_along
from lifting.model.keypoints import TORSO
from lifting.network.inference import Estimate
from retarget.math import quaternions as quat
from retarget.math.arrays import Bools, Floats, length, unit
from retarget.model.humanoid import BONES, PROPORTIONS

# How far the network's answers are expected to be off, in radians and as a share of length.
_TURN_SIGMA = np.array([0.09 if name.endswith(("Arm", "Leg")) else 0.05 for name in BONES])
_PROPORTION_SIGMA = 0.08
_SHIFT_SIGMA_M = np.array([0.05, 0.05, 0.02])
# A keypoint's error persists, so a clip holds fewer independent views of a bone than frames.
_FRAMES_PER_VIEW, _MOST_VIEWS = 15, 12
_CHUNK_FRAMES = 256
_PINNED_STEPS = 3

_TURNS = PATHS[KEY_POINTS, None] * (np.arange(len(BONES))[:, None] == TURNED_BY)
_SCALES = PATHS[KEY_POINTS, None] * (np.arange(len(PROPORTIONS))[:, None] == SCALED_BY)


@dataclass(frozen=True, eq=False)
class Observed:
    rays: Floats
    """(frames, keypoints, 3), in the camera's frame."""
    known: Bools
    """(frames, keypoints)."""
    pinning: Floats | float = 0.0


@dataclass(frozen=True, eq=False)
class _Alignment:
    """Each frame's body laid over its keypoints, in a view that looks straight at it."""

    views: Floats
    segments: Floats
    hips: Floats
    flat: Floats
    """(frames, keypoints, 2): the keypoints' rays, one metre ahead."""
    misses: Floats
    """(frames, keypoints, 2), in metres."""
    weights: Floats
    """(frames, keypoints), one over the variance."""


def locate_hips(estimate: Estimate, observed: Observed, body: Body) -> tuple[Floats, Floats]:
    """Where each frame alone puts the hips (frames, 3), and how far to trust that, 0 to 1."""
    aligned = _align(estimate, observed, body)
    return quat.rotate(aligned.views, aligned.hips), np.tanh(aligned.weights.sum(axis=1) / 2e4)


def fit_proportions(
    estimate: Estimate, observed: Observed, body: Body, views: float | None = None
) -> Estimate:
    """`views` is how many independent looks at the body the frames count as."""
    aligned = _align(estimate, observed, body)
    frames = np.flatnonzero(observed.known.any(axis=1))
    views = views or min(len(frames) / _FRAMES_PER_VIEW, _MOST_VIEWS)
    frames = frames[:: -(-len(frames) // _CHUNK_FRAMES)]
    _, covariance = _linearise(aligned, frames)
    stretches = np.einsum("kps,tsi->tkip", _SCALES, aligned.segments[frames], optimize=True)
    design = _on_image(stretches, aligned.flat[frames])
    weighted = (
        np.linalg.solve(covariance, design).reshape(-1, len(PROPORTIONS)) * views / len(frames)
    )
    normal = (
        weighted.T @ design.reshape(weighted.shape)
        + np.eye(len(PROPORTIONS)) / _PROPORTION_SIGMA**2
    )
    change = np.linalg.solve(normal, weighted.T @ aligned.misses[frames].ravel())
    return replace(estimate, proportions=at_standard_height(estimate.proportions * np.exp(change)))


def fit_rotations(estimate: Estimate, observed: Observed, body: Body) -> Estimate:
    """One Gauss-Newton step for each frame, with the network's pose as the prior."""
    aligned = _align(estimate, observed, body)
    turns = np.zeros((len(aligned.hips), len(BONES), 3))
    for start in range(0, len(turns), _CHUNK_FRAMES):
        frames = np.arange(start, min(start + _CHUNK_FRAMES, len(turns)))
        design, covariance = _linearise(aligned, frames)
        pull = np.linalg.solve(covariance, aligned.misses[frames].reshape(len(frames), -1, 1))
        turns[frames] = (design.swapaxes(1, 2) @ pull).reshape(-1, len(BONES), 3)
    turns = quat.rotate(aligned.views[:, None], turns * _TURN_SIGMA[:, None])
    # The network has already removed the keypoints' jitter; this must not bring it back.
    turns = gaussian_filter1d(turns, 1.5, axis=0, mode="nearest")
    return replace(estimate, rotations=quat.multiply(quat.from_rotvec(turns), estimate.rotations))


def fit_pinned(estimate: Estimate, observed: Observed, body: Body) -> Estimate:
    """Keep stepping in the frames where the user moved a keypoint, which may be a long way."""
    share = np.broadcast_to(observed.pinning, observed.known.shape).max(axis=1)[:, None]
    for _ in range(_PINNED_STEPS if share.any() else 0):
        fitted = fit_rotations(estimate, observed, body).rotations
        estimate = replace(estimate, rotations=quat.slerp(estimate.rotations, fitted, share))
    return estimate


def _align(estimate: Estimate, observed: Observed, body: Body) -> _Alignment:
    views = looking_along(unit(observed.rays[:, TORSO]).mean(axis=1))
    rays = observed.rays @ quat.to_matrix(views)
    flat = rays[..., :2] / np.maximum(-rays[..., 2:], 0.1)
    matrices = quat.to_matrix(quat.multiply(quat.inverse(views)[:, None], estimate.rotations))
    segments = body.segments(matrices, estimate.proportions)
    points = PATHS[KEY_POINTS] @ segments

    # A point lies on its ray when x + ray * z = 0, which is linear in the hips' position.
    design = np.concatenate([np.broadcast_to(np.eye(2), (*flat.shape, 2)), flat[..., None]], -1)
    wanted = -(points[..., :2] + flat * points[..., 2:])
    variance = estimate.keypoint_errors_m**2 + 0.008**2
    trust = (observed.known + 1e-6) / variance
    weights = trust
    for _ in range(3):
        weighted = (design * weights[..., None, None]).reshape(len(flat), -1, 3).swapaxes(1, 2)
        normal = weighted @ design.reshape(len(flat), -1, 3) + np.eye(3) * 1e-9
        hips = np.linalg.solve(normal, weighted @ wanted.reshape(len(flat), -1, 1))[..., 0]
        misses = wanted - hips[:, None, :2] - flat * hips[:, None, 2:]
        # A keypoint far from the body is the detector's slip, unless the user put it there.
        surprise = length(misses) ** 2 / (4 * variance + 0.03**2)
        weights = trust / (1 + surprise * (1 - observed.pinning))
    hips[:, 2] = np.clip(hips[:, 2], -100, -0.2)
    return _Alignment(views, segments, hips, flat, misses, weights)


def _on_image(changes: Floats, flat: Floats) -> Floats:
    """How moves in space (frames, keypoints, 3, n) show in the view: (frames, 2 keypoints, n)."""
    seen = changes[:, :, :2] + flat[..., None] * changes[:, :, 2:]
    return np.asarray(seen.reshape(len(flat), -1, changes.shape[-1]))


def _linearise(aligned: _Alignment, frames: Floats) -> tuple[Floats, Floats]:
    """The misses' derivative by each bone's turn, in sigmas, and the misses' covariance."""
    flat, count = aligned.flat[frames], len(frames)
    levers = _TURNS.reshape(-1, len(TURNED_BY)) @ aligned.segments[frames]
    levers = levers.reshape(count, -1, len(BONES), 3) * _TURN_SIGMA[:, None]
    # The derivative of (turn x lever) along an image axis is (lever x axis).
    axes = _on_image(np.broadcast_to(np.eye(3), (*flat.shape[:2], 3, 3)), flat)
    design = np.cross(levers[:, :, None], axes.reshape(count, -1, 2, 1, 3))
    design = design.reshape(count, axes.shape[1], -1)
    shifts = axes * (_SHIFT_SIGMA_M * np.where([0, 0, 1], -aligned.hips[frames, 2:], 1))[:, None]
    covariance = design @ design.swapaxes(1, 2) + shifts @ shifts.swapaxes(1, 2)
    diagonal = np.arange(axes.shape[1])
    covariance[:, diagonal, diagonal] += np.repeat(1 / aligned.weights[frames], 2, axis=1)
    return design, covariance
