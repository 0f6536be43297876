import time
from dataclasses import replace

import numpy as np
import pytest

import vidmocap
from tests.fake_audio import FakeAudio, without_portaudio
from tests.sounds import write_with_sound
from tests.support import sample_images

TIMES = [1.0, 2.0]


@pytest.fixture(scope="module")
def noisy(take, tmp_path_factory):
    """A take from half a second into a video with beeps."""
    folder = tmp_path_factory.mktemp("noisy")
    path = write_with_sound(folder / "a.mp4", sample_images(0, 80), TIMES)
    take = take.with_source(replace(take.source, path=path, file_size=path.stat().st_size))
    vidmocap.convert(take, folder / "a.take", start=0.5, end=2.3)
    return folder / "a.take"


def test_the_lane_shows_the_beeps_and_they_are_heard_in_step(start, noisy, saved_take, monkeypatch):
    audio, user = FakeAudio(monkeypatch), start(noisy)
    timeline, transport = user.window.timeline, user.window.transport
    lanes = timeline.lanes
    is_tall = user.picture(timeline.sound)[6].min(axis=1) > 100
    loud = np.array([lanes.time_at(x) for x in np.flatnonzero(is_tall) if x > lanes.x_of(0.1)])
    assert loud[[0, -1]] == pytest.approx([0.5, 1.6], abs=0.02)
    assert not audio.speakers

    ticks = []
    transport.moved.connect(lambda: ticks.append((time.perf_counter(), transport.time)))
    user.press("Space")
    user.qtbot.waitUntil(lambda: len(audio.beeps()) >= 3, timeout=20_000)
    user.press("Space")
    clocks, shown = np.transpose(ticks)
    for heard in audio.beeps()[:3]:
        # From the ticks around it, since a busy machine drops frames.
        near = np.argsort(np.abs(clocks - heard))[:5]
        playhead = np.median(shown[near] + heard - clocks[near])
        assert min(abs(playhead - 0.5), abs(playhead - 1.5)) < 1 / 30

    user.drag(timeline.sound, *[(lanes.x_of(seconds), 9) for seconds in (0.2, 1.0)])
    assert transport.time == pytest.approx(1.0)
    user.drop(saved_take)
    assert not timeline.sound.isVisible()


def test_with_no_audio_device_it_plays_on_and_the_lane_says_why(start, noisy, monkeypatch):
    without_portaudio(monkeypatch)
    user = start(noisy)
    user.press("Space")
    user.qtbot.waitUntil(lambda: "No speaker" in user.window.timeline.sound.toolTip())
    user.qtbot.waitUntil(lambda: user.window.transport.time > 0.5)
    assert user.error == ""
