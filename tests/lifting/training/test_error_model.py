import numpy as np
import pytest

from lifting.model.body import KEY_POINTS
from lifting.network.inference import load_body
from lifting.training.detector_errors import from_hips, pose_in_views
from lifting.training.error_model import ErrorModel
from lifting.training.shots import PoseDetections, random_shots
from lifting.training.windows import WindowSampler


def flattened(motion, seed, count):
    """True keypoints, and the errors of a detector that halves depth and jitters by 1 cm."""
    rng = np.random.default_rng(seed)
    shots = random_shots(WindowSampler([motion]), rng, count, 4, 0)
    points = pose_in_views(shots, load_body())[1][..., KEY_POINTS, :]
    errors = rng.normal(0, 0.01, points.shape).astype(np.float32)
    errors[..., 2] -= from_hips(points[..., 2]) / 2
    scores = rng.uniform(0.6, 0.9, (2, *points.shape[:-1]))
    return points, PoseDetections(errors, *scores), np.zeros(count, bool)


def test_errors_that_follow_the_pose_are_predicted_for_unseen_poses(true_motion):
    model = ErrorModel(*flattened(true_motion, 0, 500), seed=0)
    points, errors, is_drawn = flattened(true_motion, 1, 50)
    residuals = model.residuals(points, errors, is_drawn)
    expected = model.errors(points, residuals * 0, is_drawn)
    depth = errors.points[..., 2]
    assert np.abs(expected.points[..., 2] - depth).mean() < 0.35 * np.abs(depth).mean()

    restored = model.errors(points, residuals, is_drawn)
    assert restored.points == pytest.approx(errors.points, abs=1e-5)
    assert restored.confidence == pytest.approx(errors.confidence, abs=1e-5)
