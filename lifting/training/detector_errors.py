"""Split the detector's output into a fixed offset for each keypoint, and an error."""

from dataclasses import replace

import numpy as np

from lifting.model.body import KEY_POINTS, LIFTER_LAYOUT, ROTATED_BY, SCALED_BY, Body
from lifting.training.shots import PoseDetections, Shots
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, length
from retarget.model.humanoid import AVERAGE, MIRROR


def pose_in_views(shots: Shots, body: Body) -> tuple[Floats, Floats]:
    """The true pose in each frame's view, with the camera at the origin.

    Returns the bones' rotations (frames, batch, bones, 3, 3), and the joints and then the
    keypoints (frames, batch, points, 3) in metres.
    """
    to_view = quat.inverse(shots.views()).astype(np.float32)
    world = AVERAGE.to_world(shots.windows.rotations)
    matrices = quat.to_matrix(quat.multiply(to_view[:, :, None], world))
    points = body.points(matrices, shots.proportions.astype(np.float32))
    points[..., 2] -= length(shots.root - shots.camera_positions)[..., None]
    return matrices, points


def from_hips(coordinates: Floats) -> Floats:
    """One coordinate of each keypoint (..., keypoints), less that of the middle of the hips."""
    hips = coordinates[..., LIFTER_LAYOUT.pairs("Hip")].mean(axis=-1, keepdims=True)
    return np.asarray(coordinates - hips)


def detector_errors(shots: Shots, detections: PoseDetections, body: Body) -> PoseDetections:
    """The detections with each point replaced by detected minus true, in metres at the keypoint.

    The error is zero where the keypoint was not detected.
    """
    points = pose_in_views(shots, body)[1][..., KEY_POINTS, :]
    across = detections.points[..., :2] * -points[..., 2:] - points[..., :2]
    depth = detections.points[..., 2] - from_hips(points[..., 2])
    errors = np.concatenate([across, depth[..., None]], axis=-1).clip(-2, 2)
    return replace(detections, points=errors * (detections.confidence > 0)[..., None])


def fit_keypoint_offsets(shots: Shots, detections: PoseDetections) -> Body:
    """Find where on the body the detector puts each keypoint, the same on the left and the right.

    This is iteratively reweighted least squares, with a Cauchy loss.
    """
    offsets = np.zeros((len(LIFTER_LAYOUT), 3))
    on_joints = Body(offsets.copy())
    matrices, _ = pose_in_views(shots, on_joints)
    errors = detector_errors(shots, detections, on_joints).points[..., :2]
    anchors = zip(ROTATED_BY[KEY_POINTS], SCALED_BY[KEY_POINTS], strict=True)
    for keypoint, (bone, proportion) in enumerate(anchors):
        jacobian = matrices[:, :, bone, :2] * shots.proportions[:, proportion, None, None]
        targets = errors[:, :, keypoint]
        for _ in range(6):
            residuals = length(jacobian @ offsets[keypoint] - targets)
            weights = detections.confidence[..., keypoint] / (residuals**2 + 0.03**2)
            weighted = (jacobian * weights[..., None, None]).reshape(-1, 3)
            normal = weighted.T @ jacobian.reshape(-1, 3) + np.eye(3)
            offsets[keypoint] = np.linalg.solve(normal, weighted.T @ targets.ravel())
    return Body(((offsets + offsets[LIFTER_LAYOUT.opposite] * MIRROR) / 2).round(4))
