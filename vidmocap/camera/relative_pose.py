"""Two-view geometry: a start for bundle adjustment of a camera that travels.

From a start with no travel, bundle adjustment can take travel for rotation and stay there.
"""

from itertools import pairwise

import cv2
import numpy as np

from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, length
from vidmocap.camera.features import FrameFeatures
from vidmocap.camera.tuning import CAMERA_SOLVE_TUNING as TUNING

# Between OpenCV's camera axes and ours, either way: its Y is down, and it looks along +Z.
_FLIP = np.array([1, -1, -1])
_MIN_MATCHES = 8


def chained_poses(keyframes: list[FrameFeatures], focal_px: float) -> tuple[Floats, Floats]:
    """Rotations (keyframes, 4) and positions (keyframes, 3), in the first keyframe's space.

    Features are in pixels from the picture's centre, with Y up. Each step's unit is the median
    depth of its points. One that cannot be solved is taken for no motion.
    """
    rotations, positions = [quat.IDENTITY], [np.zeros(3)]
    for before, after in pairwise(keyframes):
        rotation, position = _relative_pose(*before.matched_with(after), focal_px)
        positions.append(positions[-1] + quat.rotate(rotations[-1], position))
        rotations.append(quat.multiply(rotations[-1], rotation))
    return np.array(rotations), np.array(positions)


def _relative_pose(before: Floats, after: Floats, focal_px: float) -> tuple[Floats, Floats]:
    """The second camera's rotation and position in the first's space, by the essential matrix."""
    # Where nothing moves, every essential matrix fits.
    if len(before) < _MIN_MATCHES or np.median(length(after - before)) < TUNING.feature_sigma_px:
        return quat.IDENTITY, np.zeros(3)
    a, b = (np.asarray(pixels * _FLIP[:2] / focal_px, float) for pixels in (before, after))
    threshold = TUNING.epipolar_threshold_px / focal_px
    # The plain RANSAC method raises an error when it samples points that have not moved.
    essential, inliers = cv2.findEssentialMat(a, b, np.eye(3), cv2.USAC_ACCURATE, 0.999, threshold)
    if essential is None:
        return quat.IDENTITY, np.zeros(3)
    # A short step's points are many more baselines away than it allows by default.
    _, to_second, shift, in_front, points = cv2.recoverPose(
        essential, a, b, np.eye(3), distanceThresh=1e4, mask=inliers
    )
    _, _, z, w = points[:, in_front[:, 0] > 0]
    baseline = np.median(w / z) if len(z) else 0
    rotation_vector = cv2.Rodrigues(to_second.T)[0][:, 0]
    return quat.from_rotvec(rotation_vector * _FLIP), -to_second.T @ shift[:, 0] * _FLIP * baseline
