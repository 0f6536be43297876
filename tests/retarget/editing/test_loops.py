import numpy as np
import pytest

from retarget.editing.loops import close_loop, find_cycles
from retarget.errors import MocapError


def test_one_period_of_a_repeating_motion_is_found(true_motion):
    first, last = next(find_cycles(true_motion.at_frames(np.tile(np.arange(15, 40), 4))))
    assert last - first == 25


def test_a_closed_cycle_ends_in_its_first_pose_further_along(true_motion):
    cycle = true_motion.at_frames(np.arange(15, 50))
    loop = close_loop(cycle, 1.0)
    travel = (cycle.root[-1] - cycle.root[0]) * [1, 0, 1]
    assert len(loop) == len(cycle)
    assert loop.positions[-1] == pytest.approx(loop.positions[0] + travel)


def test_motion_too_short_to_loop_is_refused(true_motion):
    with pytest.raises(MocapError, match="needs more than"):
        next(find_cycles(true_motion.at_frames(np.arange(10))))
