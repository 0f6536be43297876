import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from retarget.math import quaternions as quat
from retarget.math.arrays import X, Y, unit

A, B = Rotation.random(50, rng=0), Rotation.random(50, rng=1)
VECTORS = np.random.default_rng(2).normal(size=(50, 3))


def test_agrees_with_scipy():
    a, b = A.as_quat(), B.as_quat()
    assert quat.to_matrix(quat.multiply(a, b)) == pytest.approx((A * B).as_matrix())
    assert quat.rotate(a, VECTORS) == pytest.approx(A.apply(VECTORS))
    assert quat.to_rotvec(a) == pytest.approx(A.as_rotvec())
    assert quat.to_matrix(quat.from_rotvec(A.as_rotvec())) == pytest.approx(A.as_matrix())


@pytest.mark.parametrize(
    "target", [VECTORS[::-1], VECTORS, -VECTORS], ids=["any", "same", "opposite"]
)
def test_between_reaches_its_target(target):
    assert quat.rotate(quat.between(VECTORS, target), unit(VECTORS)) == pytest.approx(unit(target))


def test_resampling_takes_the_short_way_across_a_sign_change():
    keys = np.array([quat.about(Y, 0.2), -quat.about(Y, 0.4)])
    assert quat.to_rotvec(quat.resample(keys, np.array([0.5]))[0]) == pytest.approx(0.3 * Y)


def test_twist_ignores_swing():
    turned = quat.multiply(quat.about(Y, 0.9), quat.about(X, -0.5))
    assert quat.twist_angle(turned, X) == pytest.approx(-0.5)
