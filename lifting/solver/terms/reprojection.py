"""The body's keypoints lie where each camera saw them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from lifting.solver.kinematics import KEYPOINTS, Pose
from lifting.solver.residuals import Residuals, cauchy, persistent
from lifting.solver.unknowns import DRIFT_KNOT_FRAMES, SCALE, Shared
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, cross, dot


@dataclass(frozen=True)
class ReprojectionTuning:
    persistence_s: float = 0.3
    outlier_sigmas: float = 2.5
    """A keypoint this far off loses half its weight, unless the user put it there."""
    scale_sigma: float = 0.04
    """Of the size at which the body is seen, which is what gives its distance from one camera."""
    triangulated_scale_sigma: float = 0.01
    """The same where several cameras give the distance."""
    scale_persistence_s: float = 2.0


TUNING = ReprojectionTuning()
_MIN_DEPTH_M = 0.1


def reprojection(pose: Pose) -> Iterator[Residuals]:
    """For each view, projected minus observed, in pixels."""
    for view in range(len(pose.world.cameras)):
        if pose.span.evidence.precisions[:, view].any():
            yield _in_view(pose, view)


def apparent_scale(pose: Pose) -> Iterator[Residuals]:
    """The size at which the keypoint network sees the body stays near its true size."""
    span = pose.span
    sigmas = np.where(
        span.evidence.is_triangulated, TUNING.triangulated_scale_sigma, TUNING.scale_sigma
    )
    return persistent(
        span.trajectory.log_scale[:, None],
        sigmas[:, None] ** -2.0,
        np.eye(SCALE + 1)[SCALE:],
        np.exp(-span.step_s / TUNING.scale_persistence_s),
    )


class Projection(NamedTuple):
    """A pose's keypoints in one view. Each array is (frames, keypoints, ...)."""

    errors_px: Floats
    """Projected minus observed, with x to the right and y up."""
    from_camera: Floats
    """In metres, in the world's axes."""
    on_plane: Floats
    """On the plane one metre ahead of the camera."""
    px_per_m: Floats
    radii: Floats
    """The squared distance of what was observed from the picture's centre, in focal lengths."""


def project(pose: Pose, view: int) -> Projection:
    span, camera = pose.span, pose.world.cameras[view]
    evidence, lens, frames = span.evidence, camera.intrinsics, span.evidence.frames
    scale = np.exp(span.trajectory.log_scale)[:, None, None]
    from_hips = KEYPOINTS[:, 1:] @ pose.segments[:, 1:] * scale
    from_camera = (span.trajectory.root - camera.positions[frames])[:, None] + from_hips
    local = from_camera @ quat.to_matrix(camera.rotations[frames])
    depths = np.maximum(-local[..., 2:], _MIN_DEPTH_M)
    on_plane = local[..., :2] / depths

    observed = (evidence.pixels[:, view] - (lens.width / 2, lens.height / 2)) * (1, -1)
    focal_px = lens.focal_px * camera.zooms[frames, None, None]
    radii = dot(observed, observed)[..., None] / lens.focal_px**2
    px_per_m = focal_px * (1 + lens.distortion * radii) / depths
    errors_px = on_plane * depths * px_per_m - observed
    return Projection(errors_px, from_camera, on_plane, px_per_m, radii)


def _in_view(pose: Pose, view: int) -> Residuals:
    """One view's residuals: (frames, keypoints * 2)."""
    span, camera = pose.span, pose.world.cameras[view]
    evidence, lens, frames = span.evidence, camera.intrinsics, span.evidence.frames
    values, from_camera, on_plane, px_per_m, radii = project(pose, view)
    precisions = evidence.precisions[:, view] / (px_per_m[..., 0] * pose.stature) ** 2
    sigmas_off = dot(values, values) * precisions * (evidence.pinning[:, view] == 0)
    weights = precisions * cauchy(sigmas_off, TUNING.outlier_sigmas * pose.tolerance)

    # (frames, keypoints, 2, 3): how each pixel coordinate changes as its point moves.
    right_up_back = quat.to_matrix(camera.rotations[frames]).swapaxes(1, 2)[:, None]
    gradients = right_up_back[:, :, :2] + on_plane[..., None] * right_up_back[:, :, 2:]
    gradients = gradients * px_per_m[..., None]
    rows, shape = np.arange(len(span)), (len(span), 2 * len(KEYPOINTS), -1)
    scale = np.exp(span.trajectory.log_scale)[:, None, None]
    by_frame, by_shared = pose.derivatives(rows, KEYPOINTS, gradients * scale[..., None])
    by_frame[..., :SCALE] /= scale
    by_frame[..., SCALE:][..., :1] = by_shared[Shared("stature", span.person)]
    by_position = -gradients.reshape(shape)
    pinhole = on_plane * (lens.focal_px * camera.zooms[frames, None, None])
    by_shared[Shared("focal", view)] = (pinhole * (1 - lens.distortion * radii)).reshape(shape)
    by_shared[Shared("distortion", view)] = (pinhole * radii).reshape(shape)
    if view:
        from_start = from_camera + _travelled(pose, view)[:, None]
        by_shared[Shared("turn", view)] = cross(gradients, from_start[:, :, None]).reshape(shape)
        by_shared[Shared("shift", view)] = by_position
    if pose.world.guesses[view].moves:
        by_shared[Shared("travel", view)] = by_position @ _travelled(pose, view, 1)[..., None]
    for knot in pose.world.drift_knots(view, frames):
        shares = np.maximum(1 - np.abs(frames / DRIFT_KNOT_FRAMES - knot.knot), 0)
        by_shared[knot] = by_position * shares[:, None, None]
    return Residuals(
        values.reshape(shape[:2]),
        np.repeat(weights, 2, axis=1) * span.step_s / TUNING.persistence_s,
        by_shared,
        rows,
        (by_frame,),
    )


def _travelled(pose: Pose, view: int, factor: float | None = None) -> Floats:
    """(frames, 3): a camera's way from its start, without drift, at its own or another scale."""
    world, guess = pose.world, pose.world.guesses[view]
    path = guess.positions[pose.span.evidence.frames] - guess.positions[0]
    path = path * (factor or 1 + world[Shared("travel", view)])
    return quat.rotate(quat.from_rotvec(world[Shared("turn", view)]), path)
