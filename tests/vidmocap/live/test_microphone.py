import shutil
import time
from contextlib import closing

import numpy as np
import pytest
from typer.testing import CliRunner

from tests.fake_audio import FakeAudio
from tests.sounds import onsets, read_audio
from tests.support import SAMPLE
from vidmocap.cli import app
from vidmocap.live.recorder import Recorder
from vidmocap.media.microphone import Microphone
from vidmocap.media.video import Frame, Video


def film(recorder, began, seconds, is_lit=lambda at: False):
    while (at := time.perf_counter() - began) < seconds:
        recorder.add(Frame(7 + at, np.full((48, 64, 3), 255 * is_lit(at), np.uint8)))
        time.sleep(0.01)


def test_a_clap_is_recorded_with_its_picture_although_the_devices_clock_is_fast(
    tmp_path, monkeypatch
):
    audio, path = FakeAudio(monkeypatch, crystal=1.04), tmp_path / "a.mkv"
    audio.room = lambda clocks: 0 * clocks
    with closing(Microphone()) as microphone, closing(Recorder(path, 100, microphone)) as recorder:
        time.sleep(0.2)
        began = time.perf_counter()
        audio.room = lambda clocks: 0.5 * np.sin(6000 * clocks) * (clocks > began + 1.5)
        film(recorder, began, 2, lambda at: at > 1.5)
    assert onsets(read_audio(path, 8000), 8000) == pytest.approx([1.5], abs=1 / 30)
    assert "microphone" not in recorder.warning


def test_if_the_microphone_stops_the_pictures_still_reach_the_disk(tmp_path, monkeypatch):
    audio, path = FakeAudio(monkeypatch), tmp_path / "a.mkv"
    with closing(Microphone()) as microphone, closing(Recorder(path, 100, microphone)) as recorder:
        film(recorder, began := time.perf_counter(), 0.3)
        audio.microphones[0].active = False
        film(recorder, began, 2)
        written_s = recorder.seconds
        shutil.copy(path, tmp_path / "crash.mkv")
    assert Video(tmp_path / "crash.mkv").duration() > written_s - 1
    assert "The microphone stopped" in recorder.warning


def test_a_microphone_that_gives_only_zeros_is_reported(tmp_path, monkeypatch):
    FakeAudio(monkeypatch).room = lambda clocks: 0 * clocks
    with (
        closing(Microphone()) as microphone,
        closing(Recorder(tmp_path / "a.mkv", 100, microphone)) as recorder,
    ):
        film(recorder, time.perf_counter(), 0.6)
    assert "only silence" in recorder.warning


@pytest.mark.parametrize("flags", [[], ["--microphone"]])
def test_the_command_line_beeps_and_opens_the_microphone_only_if_asked(
    take, tmp_path, monkeypatch, flags
):
    audio = FakeAudio(monkeypatch)
    monkeypatch.setattr("vidmocap.live.takes.capture", lambda *_: take)
    timing = ["--countdown", "1", "--seconds", "0.5"]
    words = ["record", "--source", str(SAMPLE), "-o", str(tmp_path / "a.take"), *timing, *flags]
    assert CliRunner().invoke(app, words).exit_code == 0
    assert [stream.is_closed for stream in audio.microphones] == [True] * len(flags)
    assert (read_audio(tmp_path / "a.mkv", 8000) is not None) == bool(flags)
    assert np.diff(audio.beeps()) == pytest.approx([1], abs=0.03)
