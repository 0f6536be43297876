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


@pytest.mark.parametrize("order", ["C", "F"])
@pytest.mark.parametrize(
    ("first", "second"), [((), ()), ((), (5,)), ((4, 1), (3,)), ((2, 3, 4), (3, 1)), ((0, 2), (2,))]
)
def test_leading_axes_broadcast(first, second, order):
    rng = np.random.default_rng(3)
    a, b = (np.array(unit(rng.normal(size=(*s, 4))), order=order) for s in (first, second))
    vectors, shape = b[..., :3], np.broadcast_shapes(first, second)
    products, rotated, matrices = quat.multiply(a, b), quat.rotate(a, vectors), quat.to_matrix(a)
    assert (products.shape, rotated.shape) == ((*shape, 4), (*shape, 3))
    assert matrices.shape == (*first, 3, 3)
    a, b = np.broadcast_arrays(a, b)
    matrices = np.broadcast_to(matrices, (*shape, 3, 3))
    for at in np.ndindex(shape):
        rotation = Rotation.from_quat(a[at].copy())
        assert products[at] == pytest.approx(
            (rotation * Rotation.from_quat(b[at].copy())).as_quat()
        )
        assert rotated[at] == pytest.approx(rotation.as_matrix() @ b[at][:3])
        assert matrices[at] == pytest.approx(rotation.as_matrix())


def test_single_precision_is_kept():
    q, vectors = A.as_quat().astype("f4"), VECTORS.astype("f4")
    results = quat.multiply(q, q), quat.rotate(q, vectors), quat.to_matrix(q)
    assert {result.dtype for result in results} == {np.dtype("f4")}


@pytest.mark.parametrize("shear", [0, 0.1])
def test_a_matrix_gives_the_nearest_rotation(shear):
    half_turns = Rotation.from_rotvec(np.pi * np.eye(3)).as_matrix()
    matrices = np.vstack([A.as_matrix(), half_turns])
    matrices += np.random.default_rng(4).normal(0, shear, matrices.shape)
    left, _, right = np.linalg.svd(matrices)
    assert quat.to_matrix(quat.from_matrix(matrices)) == pytest.approx(left @ right, abs=1e-6)
    with pytest.raises(ValueError, match="mirrors"):
        quat.from_matrix(-matrices)


def test_a_long_clip_multiplies_as_its_frames_do():
    clip, pose = (unit(np.random.default_rng(1).normal(size=s)) for s in ((900, 22, 4), (22, 4)))
    expected = np.stack([quat.multiply(frame, pose) for frame in clip])
    assert quat.multiply(clip, pose) == pytest.approx(expected)
