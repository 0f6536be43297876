"""Split the detector's output into a fixed offset per keypoint and an error."""

from dataclasses import replace

import numpy as np

from lifting.model.body import KEY_POINTS, SCALED_BY, TURNED_BY, Body
from lifting.model.keypoints import KEYPOINTS, OPPOSITE_KEYPOINT, pairs
from lifting.training.shots import PoseDetections, Shots
from lifting.training.windows import SKELETON
from retarget.math import quaternions as quat
from retarget.math.arrays import Bools, Floats, length
from retarget.model.humanoid import MIRROR


def viewed(shots: Shots, body: Body) -> tuple[Floats, Floats]:
    """Bone rotation matrices and keypoints in each frame's view, whose eye is the origin."""
    into_view = quat.inverse(shots.views()).astype(np.float32)
    world = SKELETON.to_world(shots.windows.rotations)
    matrices = quat.to_matrix(quat.multiply(into_view[:, :, None], world))
    points = body.points(matrices, shots.proportions.astype(np.float32))[..., KEY_POINTS, :]
    points[..., 2] -= length(shots.root - shots.eyes)[..., None]
    return matrices, points


def depth_from_hips(points: Floats) -> Floats:
    return np.asarray(points[..., 2] - points[..., pairs("Hip"), 2].mean(axis=-1, keepdims=True))


def detector_errors(shots: Shots, detections: PoseDetections, body: Body) -> PoseDetections:
    """The sightings with each point replaced by its error, in metres at the keypoint."""
    _, points = viewed(shots, body)
    flat = detections.points[..., :2] * -points[..., 2:] - points[..., :2]
    depth = detections.points[..., 2] - depth_from_hips(points)
    errors = np.concatenate([flat, depth[..., None]], axis=-1).clip(-2, 2)
    return replace(detections, points=errors * (detections.confidence > 0)[..., None])


def mirror_errors(errors: PoseDetections, which: Bools) -> PoseDetections:
    def swapped(values: Floats, sign: Floats | int = 1) -> Floats:
        values = values.copy()
        values[:, which] = values[:, which][:, :, OPPOSITE_KEYPOINT] * sign
        return values

    return PoseDetections(
        swapped(errors.points, MIRROR), swapped(errors.confidence), swapped(errors.visibility)
    )


def fit_body(shots: Shots, detections: PoseDetections) -> Body:
    """Find where on the body the detector puts each keypoint, by robust least squares."""
    on_joints = Body(np.zeros((len(KEYPOINTS), 3)))
    matrices, _ = viewed(shots, on_joints)
    misses = detector_errors(shots, detections, on_joints).points[..., :2]
    offsets = np.zeros((len(KEYPOINTS), 3))
    for point, (bone, by) in enumerate(
        zip(TURNED_BY[KEY_POINTS], SCALED_BY[KEY_POINTS], strict=True)
    ):
        design = matrices[:, :, bone, :2] * shots.proportions[:, by, None, None]
        miss = misses[:, :, point]
        for _ in range(6):
            distance = length(design @ offsets[point] - miss)
            weight = detections.confidence[..., point] / (distance**2 + 0.03**2)
            weighted = (design * weight[..., None, None]).reshape(-1, 3)
            normal = weighted.T @ design.reshape(-1, 3) + np.eye(3)
            offsets[point] = np.linalg.solve(normal, weighted.T @ miss.ravel())
    return Body(((offsets + offsets[OPPOSITE_KEYPOINT] * MIRROR) / 2).round(4))
