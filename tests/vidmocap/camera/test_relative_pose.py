"""Relative poses from matched features, with good geometry and degenerate."""

import numpy as np
import pytest

from lifting.model.camera import Camera, Intrinsics
from retarget.math import quaternions as quat
from retarget.math.arrays import length
from vidmocap.camera.features import FrameFeatures
from vidmocap.camera.relative_pose import chained_poses

INTRINSICS, DEPTH_M = Intrinsics.from_fov(640, 360), 8
POINTS = np.random.default_rng(0).uniform((-4, -2, -DEPTH_M - 3), (4, 2, 3 - DEPTH_M), (120, 3))
ROTATIONS = quat.from_rotvec(np.outer(np.arange(3), [0.02, 0.05, -0.03]))


def poses_from(rotations, positions, points=POINTS, noise_px=0.03):
    rng, keyframes = np.random.default_rng(1), []
    for rotation, position in zip(rotations, positions, strict=True):
        pixels = rng.normal(Camera(INTRINSICS, position, rotation).project(points), noise_px)
        keyframes.append(FrameFeatures(0, np.arange(len(points)), (pixels - (320, 180)) * (1, -1)))
    return chained_poses(keyframes, INTRINSICS.focal_px)


@pytest.mark.parametrize("step_m", [(0.4, 0, 0), (0, 0.3, 0.1), (0.1, 0, -0.4)])
def test_travel_is_found_in_units_of_the_scenes_depth(step_m):
    true = np.outer(np.arange(3), step_m)
    rotations, positions = poses_from(ROTATIONS, true)
    assert rotations == pytest.approx(ROTATIONS, abs=2e-3)
    assert positions * DEPTH_M == pytest.approx(true, rel=0.1, abs=0.01)


def test_no_baseline_gives_no_travel():
    rotations, positions = poses_from(ROTATIONS, np.zeros((3, 3)))
    assert rotations == pytest.approx(ROTATIONS, abs=2e-3)
    assert length(positions).max() < 0.01


def test_a_repeated_frame_gives_no_motion():
    still = np.tile(quat.IDENTITY, (3, 1))
    rotations, positions = poses_from(still, np.zeros((3, 3)), noise_px=0)
    assert rotations == pytest.approx(still)
    assert not positions.any()


@pytest.mark.parametrize("count", [0, 7])
def test_too_few_matches_give_no_motion(count):
    rotations, positions = poses_from(ROTATIONS, np.eye(3), POINTS[:count])
    assert rotations == pytest.approx(np.tile(quat.IDENTITY, (3, 1)))
    assert not positions.any()
