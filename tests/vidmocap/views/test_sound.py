import numpy as np
import pytest

from benchmarks import view_scenes
from benchmarks.view_scenes import knocks
from vidmocap.views.sound import recording_of, sound_clocks
from vidmocap.views.tuning import SOUND_TUNING

RATE = SOUND_TUNING.rate_hz


def recorded(*arguments, **keywords):
    return recording_of(np.array_split(view_scenes.recorded(*arguments, **keywords), 90))


@pytest.mark.parametrize(
    ("ours", "theirs"), [((10, 6), (0.2137, 14)), ((0, 20), (9.9, 4)), ((0, 14), (10, 9))]
)
def test_the_offset_is_found_to_a_few_milliseconds(ours, theirs):
    sound = knocks(21, 0)
    [clock] = sound_clocks(recorded(sound, *ours, 1), recorded(sound, *theirs, 2))
    assert (clock.start, clock.rate) == pytest.approx((ours[0] - theirs[0], 1), abs=0.004)


def test_a_clock_that_drifts_is_followed():
    sound = knocks(150, 1)
    clock = sound_clocks(recorded(sound, 7, 140, 1), recorded(sound, 0, 149, 2, drift=1e-3))[0]
    times = np.array([0.0, 140])
    assert clock(times) == pytest.approx((times + 7) * 1.001, abs=0.006)


def test_music_that_repeats_offers_each_bar():
    loop = np.tile(knocks(2, 2, per_second=4), 8)
    clocks = sound_clocks(recorded(loop, 5, 5, 1), recorded(loop, 2, 9, 2))
    starts = np.array([clock.start for clock in clocks])
    assert np.abs(starts - 3).min() < 0.004
    assert np.abs(starts - 1).min() < 0.004


@pytest.mark.parametrize("per_second", [0, 0.1, 0.5, 2.5, 8])
@pytest.mark.filterwarnings("error")
def test_unrelated_sound_and_silence_offer_nothing(per_second):
    one, other = (recorded(knocks(12, n, per_second), 0, 12, n) for n in (3, 4))
    silence = recording_of([np.zeros(5 * RATE, "f4")])
    assert sound_clocks(one, silence) == sound_clocks(one, recording_of([])) == []
    assert sound_clocks(one, other) == []


@pytest.mark.parametrize("claps", [1, 3])
def test_a_clap_or_a_few_are_enough(claps):
    sound = np.r_[np.zeros(4 * RATE), knocks(2, 5, per_second=claps / 2), np.zeros(4 * RATE)]
    clock = sound_clocks(recorded(sound, 3, 5, 1), recorded(sound, 1.234, 8, 2))[0]
    assert clock.start == pytest.approx(3 - 1.234, abs=0.004)
