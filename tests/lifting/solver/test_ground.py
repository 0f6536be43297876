import numpy as np
import pytest

from lifting.solver.flights import find_jumps, slowdown
from lifting.solver.ground import find_stances, ground_under
from retarget.math import quaternions as quat
from retarget.math.arrays import X, Y, Z

STANCE = 15


def walk(levels, way=X, tilt_rad=0.0):
    """The stances of steps 0.5 m long on these levels, seen with this error in gravity."""
    rng, count = np.random.default_rng(0), len(levels)
    places = np.outer(np.arange(count) * 0.5, way) + np.outer(levels, Y) - 1.2 * Y - 4 * Z
    places[:, 1] += rng.normal(0, 0.012, count)
    steps = np.arange(count * STANCE) // STANCE
    planted = steps[:, None] % 2 == np.arange(2)
    # A foot in the air is already where it will land.
    soles = places[np.minimum(steps[:, None] + ~planted, count - 1)]
    soles[0, 1] = soles[1, 1]
    up = quat.rotate(quat.about(X, tilt_rad), Y)
    return find_stances(
        np.stack([soles] * 2, axis=2), up, planted, planted | True, np.arange(len(steps))
    )


@pytest.mark.parametrize(
    "levels",
    [
        [0, 0, 0, 0.17, 0.34, 0.51, 0.68, 0.68, 0.68],
        [0.4, 0.4, 0.2, 0.2, 0, 0, 0],
        [0, 0, 0.35, 0.35, 0, 0],
        [0] * 6 + [0.12, 0.24, 0.36, 0.48] + [0.6] * 6,
    ],
    ids=["stairs", "down with both feet on each", "a box", "a slope"],
)
def test_levels_are_found(levels):
    stances = walk(levels)
    assert [stance.level_m for stance in stances] == pytest.approx(levels, abs=0.06)
    ground = ground_under(stances, len(levels) * STANCE)
    assert ground[STANCE // 2 :: STANCE] == pytest.approx(levels, abs=0.06)


def test_feet_that_are_badly_placed_throughout_make_no_stairs():
    misplaced = np.cumsum([0, 0.13, -0.13, 0.13, -0.14, -0.14, 0, 0, 0, 0, 0.13, -0.13, 0.13])
    assert not any(stance.level_m for stance in walk(misplaced))


@pytest.mark.parametrize("tilt_rad", [-0.15, 0, 0.15])
def test_a_long_level_walk_stays_level_under_a_wrong_gravity(tilt_rad):
    assert not any(stance.level_m for stance in walk(np.zeros(200), -Z, tilt_rad))


@pytest.mark.parametrize("times", [1, 2, 4, 8])
def test_a_jump_tells_how_slow_the_footage_is(times):
    seconds = np.arange(-30 * times, 30 * times) / 30 / times
    lowest = np.maximum(0.25 - 9.81 / 2 * seconds**2, 0)
    jumps = find_jumps(lowest + 0.9, lowest, np.ones(len(lowest), bool))
    assert (len(jumps), slowdown(jumps)) == (1, pytest.approx(times, rel=0.02))


def test_standing_on_a_box_is_no_slow_jump():
    lowest = np.interp(np.arange(150), [40, 50, 100, 110], [0, 0.3, 0.3, 0])
    assert not find_jumps(lowest + 0.9, lowest, np.ones(150, bool))
