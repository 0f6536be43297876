import time
from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest

from tests.fake_audio import FakeAudio, without_portaudio
from tests.sounds import flashes, write_with_sound
from vidmocap.media import speaker as speaker_module
from vidmocap.media.audio import Soundtrack
from vidmocap.media.countdown import countdown_cue
from vidmocap.media.sound_cache import SoundCache
from vidmocap.media.sound_devices import DeviceClock
from vidmocap.media.speaker import Cue, Speaker
from vidmocap.media.waveform import Waveform

TIMES = [0.95, 2.0, 3.5]


@pytest.fixture(scope="module")
def soundtrack(tmp_path_factory):
    path = tmp_path_factory.mktemp("sound") / "a.mp4"
    return Soundtrack.of(write_with_sound(path, flashes(TIMES, 4), TIMES))


def wait_until(is_so):
    deadline = time.monotonic() + 20
    while not is_so():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_the_cache_joins_its_chunks_without_a_click_and_is_silent_elsewhere(soundtrack):
    whole = np.concatenate(list(soundtrack.blocks(48_000, channels=2)))
    with closing(SoundCache(soundtrack)) as cache:
        cache.load(0, 1.5)
        assert np.abs(cache.at(np.arange(72_000) / 48_000) - whole[:72_000]).max() < 1e-4
        cache.load(9, 9)
        assert not cache.at(np.linspace(3, 9.5, 999)).any()


@pytest.mark.parametrize("speed", [1, 2])
def test_a_loop_is_heard_on_time_in_each_lap(soundtrack, monkeypatch, speed):
    audio = FakeAudio(monkeypatch)
    with closing(Speaker()) as speaker:
        begins = time.perf_counter() + 1
        speaker.play(Cue(SoundCache(soundtrack), 1.7, begins, speed, 2.4, 1.98))
        wait_until(lambda: (audio.beeps() > begins).sum() >= 3)
    heard = audio.beeps()[audio.beeps() > begins][:3] - begins
    assert heard == pytest.approx((0.3 + 0.42 * np.arange(3)) / speed, abs=0.02)
    assert [stream.is_closed for stream in audio.speakers] == [True]


def test_a_countdown_beeps_each_second_and_at_its_end(monkeypatch):
    audio = FakeAudio(monkeypatch)
    with closing(Speaker()) as speaker:
        speaker.play(countdown_cue(1, ends_at := time.perf_counter() + 2.2))
        wait_until(lambda: len(audio.beeps()) == 2)
    assert audio.beeps() - ends_at == pytest.approx([-1, 0], abs=0.02)


def test_a_device_that_goes_is_replaced_and_an_idle_one_is_closed(monkeypatch):
    audio = FakeAudio(monkeypatch)
    monkeypatch.setattr(speaker_module, "SOUND", replace(speaker_module.SOUND, idle_s=0.05))
    with closing(Speaker()) as speaker:
        speaker.play(cue := countdown_cue(9, time.perf_counter() + 9))
        wait_until(lambda: audio.played)
        audio.speakers[0].active = False
        wait_until(lambda: len(audio.speakers) == 2)
        speaker.stop()
        wait_until(lambda: audio.speakers[1].is_closed)
        speaker.play(cue)
        wait_until(lambda: len(audio.speakers) == 3)


@pytest.mark.parametrize(
    ("lack", "words"),
    [(without_portaudio, "libportaudio2"), (lambda patch: FakeAudio(patch, ()), "No speaker")],
)
def test_without_a_device_nothing_is_raised_and_the_cause_is_kept(monkeypatch, lack, words):
    lack(monkeypatch)
    with closing(Speaker()) as speaker:
        speaker.play(countdown_cue(1, time.perf_counter() + 1))
        wait_until(lambda: words in speaker.problem)


def test_a_devices_clock_ignores_late_callbacks_and_follows_drift():
    clock, random = DeviceClock(1000), np.random.default_rng(0)
    true = 50 + np.arange(30_000) * 0.02 * 1.0002
    late = random.exponential(0.03, len(true)) * (random.random(len(true)) < 0.3)
    told = np.array([clock.time_of(20, measured) for measured in true + late])
    assert np.abs(told - true)[20:].max() < 0.017
    assert (np.abs(np.diff(told) - 0.02) > 1e-6).sum() < 12


def test_the_waveform_has_each_beep_where_it_is_heard(soundtrack):
    waveform = Waveform(soundtrack, 1.5, 3.9)
    assert waveform.is_silent
    waveform.read(bool)
    edges = np.arange(500) / 100
    loud = edges[:-1][waveform.levels(edges) > 0.5]
    assert loud[[0, -1]] == pytest.approx([2.0, 3.59], abs=0.011)
    assert len(loud) == pytest.approx(20, abs=2)
    assert waveform.levels(np.array([0, 2.5, 3.0, 9])).round().tolist() == [1, 0, 1]
