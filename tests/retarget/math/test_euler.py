"""Euler curves give the rotations back, and never flip."""

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from retarget.math.euler import ORDERS, euler_curves, from_euler


def assert_same(a, b):
    assert np.abs((a * b).sum(axis=-1)) == pytest.approx(1, abs=1e-7)


@pytest.mark.parametrize("order", ORDERS)
def test_angles_that_wind_through_gimbal_lock_come_back_as_they_were(order):
    axes = ["xyz".index(axis) for axis in order]
    angles = np.empty((181, 3))
    # The middle angle is exactly 90°, and then 270°, in one frame each.
    angles[:, axes] = np.linspace([10, 0, -20], [700, 360, 300], 181)
    rotations = from_euler(angles, order)
    assert_same(rotations, Rotation.from_euler(order, angles[:, axes], degrees=True).as_quat())
    assert euler_curves(rotations, order, angles[0]) == pytest.approx(angles, abs=1e-3)


@pytest.mark.parametrize("order", ORDERS)
@pytest.mark.parametrize("middle", [90, -90])
def test_a_joint_that_rests_in_gimbal_lock_keeps_its_angles(order, middle):
    angles = np.tile([30.0, 50, 70], (5, 1))
    angles[:, "xyz".index(order[1])] = middle
    curves = euler_curves(from_euler(angles, order), order, angles[0])
    assert curves == pytest.approx(angles, abs=1e-3)
