"""The background solves, with a stand-in for the capture that goes on until it is told to end."""

import time
from types import SimpleNamespace

import pytest

from retarget.errors import MocapError
from vidmocap.live.take_list import Recording


@pytest.fixture
def run(start, take, tmp_path, monkeypatch):
    """Three recordings, of which the first is being solved."""
    user, run = start(), SimpleNamespace(begun=[], steps=0, endings={})

    def capture(video, options, progress, watch):
        run.begun.append(video.stem)
        while video.stem not in run.endings:
            progress("Tracking", 0.5)
            run.steps += 1
            time.sleep(0.005)
        if run.endings[video.stem]:
            raise MocapError(run.endings[video.stem])
        return take

    monkeypatch.setattr("vidmocap.live.takes.capture", capture)
    user.window.preferences.record_folder = tmp_path
    run.user, run.recordings, run.until = user, user.window.files.recordings, user.qtbot.waitUntil
    run.recordings.resume()
    for number, name in enumerate("abc", 1):
        (tmp_path / f"{name}.mkv").touch()
        run.recordings.add(Recording(number, name, f"{name}.mkv", 1.0))
    run.until(lambda: run.steps > 0)
    yield run
    run.endings |= dict.fromkeys("abc", "")
    user.wait()


def test_solving_pauses_while_the_recorder_is_behind(run):
    run.recordings.recorder = recorder = SimpleNamespace(is_behind=True)
    steps = run.steps
    run.user.qtbot.wait(200)
    assert run.steps <= steps + 1
    recorder.is_behind = False
    run.until(lambda: run.steps > steps + 5)


def test_a_discard_stops_its_solve_and_the_awaited_take_goes_next(run, tmp_path):
    run.recordings.await_take(tmp_path, 3)
    run.recordings.change(1, is_discarded=True)
    run.until(lambda: run.begun == ["a", "c"])
    assert (tmp_path / "discarded" / "a.mkv").exists()
    run.endings["c"] = ""
    run.until(lambda: run.user.document.path == tmp_path / "c.take", timeout=20_000)
    run.until(lambda: run.begun == ["a", "c", "b"])


def test_cancel_leaves_the_rest_until_the_next_time_and_a_failure_is_not_retried(run):
    run.user.click(run.user.window.jobs.cancel)
    run.user.qtbot.wait(50)
    assert (run.begun, run.recordings.solving) == (["a"], None)
    run.endings |= {"a": "No person was found.", "b": "", "c": ""}
    for _ in range(2):
        run.recordings.resume()
        run.user.wait()
    assert run.begun == ["a", "a", "b", "c"]
    assert "The recording is kept" in run.recordings.takes[1].problem
