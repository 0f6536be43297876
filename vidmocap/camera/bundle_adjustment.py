"""Bundle adjustment: the poses and focal lengths of keyframes, from the points that they share.

A point is parameterised by its inverse depth along its ray in its anchor, the first keyframe that
sees it. That stays well conditioned when the camera does not travel, and makes the points' block
of the normal equations diagonal. Cameras look along -Z, with +Y up.
"""

from dataclasses import dataclass, field, replace

import numpy as np
from scipy import sparse

from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, Ints, dot, length
from vidmocap.camera.tuning import CAMERA_SOLVE_TUNING as TUNING

# Each keyframe's columns in the normal equations.
_ROTATION, _POSITION, _LOG_FOCAL, _PARAMETERS = slice(0, 3), slice(3, 6), 6, 7
# A prior this tight holds a parameter fixed.
_FIXED_SIGMA = 1e-5
# The Cauchy loss's scale, squared, in variances.
_CAUCHY = 4


@dataclass(frozen=True, eq=False)
class Observations:
    """One row for each time that a point is seen after its anchor keyframe.

    Pixels are (rows, 2), from the picture's centre, with Y up.
    """

    point: Ints
    """Which point, numbered from 0 with no gaps."""
    anchor: Ints
    """The index of the point's anchor keyframe."""
    anchor_pixels: Floats
    keyframe: Ints
    """The index of the keyframe that sees it again."""
    pixels: Floats


@dataclass(frozen=True, eq=False)
class Reconstruction:
    """Keyframes and points, in the first keyframe's space. The unit is a typical point's depth."""

    rotations: Floats
    """(keyframes, 4), xyzw, from each camera's space."""
    positions: Floats
    """(keyframes, 3)."""
    log_focals: Floats
    """(keyframes,): the natural logarithm of each focal length in pixels."""
    inverse_depths: Floats = field(default_factory=lambda: np.ones(0))
    """(points,), zero at infinity. An initial guess needs none."""


@dataclass(frozen=True)
class FocalPrior:
    """A Gaussian on the natural logarithm of the first keyframe's focal length in pixels."""

    mean: float
    sigma: float


@dataclass(frozen=True)
class MotionModel:
    """What a camera may do besides rotate."""

    travels: bool
    zooms: bool


def bundle_adjust(
    initial: Reconstruction, observations: Observations, model: MotionModel, focal: FocalPrior
) -> tuple[Reconstruction, Floats]:
    """The local optimum near `initial`, and each observation's reprojection error in pixels.

    Levenberg-Marquardt with a Cauchy loss. It needs one observation or more, and returns its best
    so far if it does not converge.
    """
    prior = _Prior.of(len(initial.rotations), model, focal)
    best = replace(initial, inverse_depths=np.ones(observations.point.max() + 1))
    for variance in (30, 3):
        best = _with_refined_depths(best, observations, np.full(len(observations.point), variance))
    # Optical flow drifts with time.
    drift = 0.7 + 0.3 * (observations.keyframe - observations.anchor)
    damping, errors = 1e-6, _reprojection_errors(best, observations)
    for _ in range(TUNING.max_iterations):
        # While the fit is poor, a large residual is no sign of an outlier.
        variances = (TUNING.feature_sigma_px**2 + (2 * typical_error(errors)) ** 2) * drift
        trial = _levenberg_marquardt_step(best, observations, variances, prior, damping)
        trial = _with_refined_depths(trial, observations, variances)
        trial_errors = _reprojection_errors(trial, observations)
        cost = _cost(best, errors, variances, prior)
        gain = cost - _cost(trial, trial_errors, variances, prior)
        if gain > 0:
            best, errors, damping = trial, trial_errors, damping / 10
            if gain < 5e-4 * cost and damping < 1e-6:
                break
        elif (damping := max(damping * 30, 1e-7)) > 1:
            break
    return best, errors


def typical_error(errors: Floats) -> float:
    """The upper quartile of reprojection errors, which outliers do not sway."""
    return float(np.percentile(errors, 75))


@dataclass(frozen=True, eq=False)
class _Prior:
    """A Gaussian on the keyframes' parameters: it fixes the gauge, and smooths the move."""

    information: Floats
    """The inverse covariance, square in keyframes * parameters."""
    log_focal: float

    @classmethod
    def of(cls, keyframes: int, model: MotionModel, focal: FocalPrior) -> "_Prior":
        every = np.eye(keyframes)
        first = np.outer(every[0], every[0])
        velocity, acceleration = (d.T @ d for d in (np.diff(every, n, axis=0) for n in (1, 2)))
        rotation = (
            first / _FIXED_SIGMA**2
            + acceleration / TUNING.angular_acceleration_sigma_rad**2
            + every
        )
        position = (
            (first if model.travels else every) / _FIXED_SIGMA**2
            + acceleration / TUNING.acceleration_sigma**2
            + every * 1e-2
        )
        zoom_sigma = TUNING.zoom_log_sigma if model.zooms else _FIXED_SIGMA
        log_focal = first / focal.sigma**2 + velocity / zoom_sigma**2
        information = np.zeros((keyframes, _PARAMETERS) * 2)
        for parameter, block in enumerate([rotation] * 3 + [position] * 3 + [log_focal]):
            information[:, parameter, :, parameter] = block
        return cls(information.reshape(keyframes * _PARAMETERS, -1), focal.mean)

    def residuals(self, state: Reconstruction) -> Floats:
        """From the mean. Those of the rotations are zero: the prior only damps their updates."""
        residuals = np.zeros((len(state.positions), _PARAMETERS))
        residuals[:, _POSITION] = state.positions
        residuals[:, _LOG_FOCAL] = state.log_focals - self.log_focal
        return residuals.ravel()


@dataclass(frozen=True, eq=False)
class _Reprojection:
    """The residuals, and what their Jacobians are made of. Vectors are (rows, 3), in the world."""

    residuals: Floats
    """(rows, 2): projected minus observed, in pixels."""
    projection_jacobian: Floats
    """(rows, 2, 3): of the residuals, by `direction`."""
    anchor_ray: Floats
    """From the anchor towards the point, at unit depth."""
    off_axis: Floats
    """The part of that ray across the optical axis, which the focal length scales."""
    baseline: Floats
    """From the observing camera to the anchor."""
    direction: Floats
    """From the observing camera to the point, times its inverse depth."""

    @property
    def depth_jacobian(self) -> Floats:
        """(rows, 2): of the residuals, by the inverse depth."""
        return np.asarray((self.projection_jacobian @ self.baseline[..., None])[..., 0])


def _reproject(state: Reconstruction, observations: Observations) -> _Reprojection:
    anchor, keyframe = observations.anchor, observations.keyframe
    focals, rotations = np.exp(state.log_focals)[:, None], quat.to_matrix(state.rotations)
    normalised = observations.anchor_pixels / focals[anchor]
    off_axis = (rotations[anchor, :, :2] @ normalised[..., None])[..., 0]
    anchor_ray = off_axis - rotations[anchor, :, 2]
    baseline = state.positions[anchor] - state.positions[keyframe]
    direction = anchor_ray + state.inverse_depths[observations.point, None] * baseline
    to_camera = rotations[keyframe].swapaxes(1, 2)
    in_camera = (to_camera @ direction[..., None])[..., 0]
    depth = np.maximum(-in_camera[:, 2:], 0.05)
    projected, focal = in_camera[:, :2] / depth, focals[keyframe]
    jacobian = to_camera[:, :2] + projected[..., None] * to_camera[:, 2:]
    jacobian *= (focal / depth)[..., None]
    residuals = projected * focal - observations.pixels
    return _Reprojection(residuals, jacobian, anchor_ray, off_axis, baseline, direction)


def _reprojection_errors(state: Reconstruction, observations: Observations) -> Floats:
    return length(_reproject(state, observations).residuals)


def _cost(state: Reconstruction, errors: Floats, variances: Floats, prior: _Prior) -> float:
    reprojection = np.log1p(errors**2 / variances / _CAUCHY) * _CAUCHY
    depths = ((state.inverse_depths - 1) / TUNING.inverse_depth_sigma) ** 2
    residuals = prior.residuals(state)
    return float(reprojection.sum() + depths.sum() + residuals @ prior.information @ residuals)


def _with_refined_depths(
    state: Reconstruction, observations: Observations, variances: Floats
) -> Reconstruction:
    """One Gauss-Newton step of the inverse depths alone.

    Rotation and travel trade off along a curved valley, which a joint step alone would leave.
    """
    reprojection, sigma = _reproject(state, observations), TUNING.inverse_depth_sigma
    residuals, jacobian = reprojection.residuals, reprojection.depth_jacobian
    weights = 1 / (variances + dot(residuals, residuals) / _CAUCHY)
    gradient = np.bincount(observations.point, weights * dot(jacobian, residuals))
    gradient += (state.inverse_depths - 1) / sigma**2
    hessian = np.bincount(observations.point, weights * dot(jacobian, jacobian)) + sigma**-2
    return replace(state, inverse_depths=np.maximum(state.inverse_depths - gradient / hessian, 0))


def _camera_jacobians(
    state: Reconstruction, observations: Observations, reprojection: _Reprojection
) -> Floats:
    """(rows, 2, 2 * parameters): of the residuals, by the anchor and then the observing camera."""
    by_direction = reprojection.projection_jacobian
    by_position = by_direction * state.inverse_depths[observations.point, None, None]
    by_anchor = (
        np.cross(reprojection.anchor_ray[:, None], by_direction),
        by_position,
        -by_direction @ reprojection.off_axis[..., None],
    )
    by_observer = (
        -np.cross(reprojection.direction[:, None], by_direction),
        -by_position,
        (reprojection.residuals + observations.pixels)[..., None],
    )
    return np.concatenate([*by_anchor, *by_observer], axis=2)


def _levenberg_marquardt_step(
    state: Reconstruction,
    observations: Observations,
    variances: Floats,
    prior: _Prior,
    damping: float,
) -> Reconstruction:
    """One reweighted step of everything, with the points eliminated by the Schur complement."""
    reprojection, depth_sigma = _reproject(state, observations), TUNING.inverse_depth_sigma
    weights = (variances + length(reprojection.residuals) ** 2 / _CAUCHY)[:, None] ** -0.5
    residuals = (reprojection.residuals * weights).ravel()
    rows = np.arange(len(residuals) + 1)

    values = _camera_jacobians(state, observations, reprojection) * weights[..., None]
    cameras = np.stack([observations.anchor, observations.keyframe], axis=1)
    columns = cameras[..., None] * _PARAMETERS + np.arange(_PARAMETERS)
    camera_jacobian = sparse.csr_array(
        (values.ravel(), np.repeat(columns, 2, axis=0).ravel(), rows * 2 * _PARAMETERS),
        (len(residuals), len(prior.information)),
    )
    by_depth = (reprojection.depth_jacobian * weights).ravel()
    point_jacobian = sparse.csr_array(
        (by_depth, np.repeat(observations.point, 2), rows),
        (len(residuals), len(state.inverse_depths)),
    )

    camera_hessian = (camera_jacobian.T @ camera_jacobian).toarray()
    camera_hessian += np.diag(np.diag(camera_hessian) * damping) + prior.information
    camera_gradient = camera_jacobian.T @ residuals + prior.information @ prior.residuals(state)
    point_hessian = point_jacobian.T @ by_depth * (1 + damping) + depth_sigma**-2
    point_gradient = point_jacobian.T @ residuals + (state.inverse_depths - 1) / depth_sigma**2
    coupling = (camera_jacobian.T @ point_jacobian).toarray()

    scaled = coupling / point_hessian
    schur_complement = camera_hessian - scaled @ coupling.T
    camera_step = -np.linalg.solve(schur_complement, camera_gradient - scaled @ point_gradient)
    point_step = -(point_gradient + coupling.T @ camera_step) / point_hessian
    camera_step = camera_step.reshape(-1, _PARAMETERS)
    return Reconstruction(
        quat.multiply(quat.from_rotvec(camera_step[:, _ROTATION]), state.rotations),
        state.positions + camera_step[:, _POSITION],
        state.log_focals + camera_step[:, _LOG_FOCAL].clip(-1, 1),
        np.maximum(state.inverse_depths + point_step, 0),
    )
