import numpy as np
import pytest

from benchmarks.joint_errors import JOINTS, split_errors
from retarget.math import quaternions as quat
from retarget.math.arrays import Y
from retarget.model.humanoid import both


def test_errors_are_split_by_direction_and_by_whether_they_last(true_motion):
    bones = [bone for part in JOINTS.values() for bone in both(part)]
    true = true_motion.positions[:, bones]
    cameras = true[:, :2].mean(axis=1) + np.array([0, 0, 4])
    reference = quat.rotate(quat.about(Y, 1.0), true) * 1.2 + 3
    assert np.abs([*vars(split_errors(true, reference, cameras)).values()]).max() < 1e-6

    wrong = true.copy()
    wrong[:, -2:, 2] += 0.05
    wrong[:, 2:4, 1] += np.resize([0.02, -0.02], len(true))[:, None]
    # In the reference's millimetres, which are 1.2 of ours.
    parts = split_errors(wrong, reference, cameras)
    assert parts.nearer[-2:] == pytest.approx([60, 60], abs=4)
    assert parts.across_varying[2:4] == pytest.approx([24, 24], abs=2)
    assert max(parts.along_varying.max(), parts.across_constant.max()) < 6
