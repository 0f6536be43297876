import numpy as np
import pytest

from lifting.model.camera import Intrinsics


@pytest.mark.parametrize("distortion", [-0.2, 0, 0.1])
def test_projecting_undoes_unprojecting(distortion):
    lens, pixels = Intrinsics(1920, 1080, 1000, distortion), np.array([[10.0, 20], [960, 540]])
    assert lens.project(lens.rays(pixels) * 3) == pytest.approx(pixels)


def test_a_barrel_lens_sees_wider_than_a_pinhole():
    edge = np.array([1920.0, 540])
    assert Intrinsics(1920, 1080, 1000, -0.2).rays(edge)[0] > 1.1
