import pytest

import vidmocap
from vidmocap.system.progress import silent
from vidmocap.take.observations import Observations
from vidmocap.take.solve import solve


@pytest.mark.parametrize("times", [1, 4])
def test_a_slow_jump_is_told_and_its_timing_kept(take, times, caplog):
    slow = vidmocap.convert(take, start=3.5, speed=1 / times)
    observed = Observations(slow.source, slow.shots, (slow.people[0].track,))
    assert solve(observed, None, silent).frames == slow.frames
    assert ("slowed about 4 times. For real time, give --speed 1." in caplog.text) == (times == 4)
    assert ("slowed" in caplog.text) == (times == 4)
