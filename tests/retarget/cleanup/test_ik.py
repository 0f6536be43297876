import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from retarget.cleanup.ik import two_bone_ik
from retarget.math import quaternions as quat
from retarget.math.arrays import X, Y, Z, length, unit

THIGH, SHIN = -0.45 * Y, -0.4 * Y


def solve(target, shin=SHIN):
    upper, lower = two_bone_ik(THIGH, shin, X, np.asarray(target, float))
    knee = quat.rotate(upper, THIGH)
    return knee, knee + quat.rotate(lower, shin)


@given(st.floats(0.1, 0.84), st.floats(-1, 1), st.floats(-1, 1))
def test_reaches_any_target_in_range(distance, sideways, ahead):
    target = unit(np.array([sideways, -1, ahead])) * distance
    assert solve(target)[1] == pytest.approx(target, abs=1e-6)


@pytest.mark.parametrize(
    "shin", [SHIN, quat.rotate(quat.about(X, -0.2), SHIN)], ids=["straight", "overextended"]
)
def test_knee_bends_forwards(shin):
    assert solve(-0.6 * Y, shin)[0] @ Z > 0.2


def test_shin_out_of_the_hinge_plane():
    assert solve(-0.6 * Y, SHIN + 0.05 * X)[1] == pytest.approx(-0.6 * Y, abs=1e-6)


def test_target_out_of_reach_is_pointed_at():
    end = solve([0, -3, 3], quat.rotate(quat.about(X, 0.5), SHIN))[1]
    assert unit(end) == pytest.approx(unit(np.array([0, -1, 1.0])))
    assert 0.845 < length(end) < 0.85


def test_target_on_the_hip_folds_the_leg():
    assert length(solve([0, 0, 0])[1]) == pytest.approx(0.05)


def test_knee_does_not_snap_at_full_stretch():
    bent = quat.rotate(quat.about(X, 0.5), SHIN)
    knees = [solve(-distance * Y, bent)[0] @ Z for distance in np.arange(0.83, 0.87, 0.001)]
    # Without softening, the last millimetre alone moves the knee by 2 cm.
    assert np.abs(np.diff(knees)).max() < 0.007
