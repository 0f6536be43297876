"""Cameras as Windows and macOS give them, and a recorder that cannot keep up or fails."""

import os
import subprocess
import sys
import threading
import time
from contextlib import closing
from types import SimpleNamespace

import av
import cv2
import numpy as np
import pytest
from typer.testing import CliRunner

import vidmocap
from tests.fake_camera import FakeCapture, MacCameras, plug_in, tune_webcam
from vidmocap.cli import app
from vidmocap.live import feed, recorder
from vidmocap.live.feed import CameraFeed
from vidmocap.live.recorder import Recorder
from vidmocap.media import webcam
from vidmocap.media.camera_options import CameraOptions
from vidmocap.media.video import Frame, Video
from vidmocap.media.webcam import CameraSource, list_cameras

SWITCH = "OPENCV_VIDEOIO_MSMF_ENABLE_HW_TRANSFORMS"


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)))


@pytest.fixture
def slow_camera(tmp_path, monkeypatch):
    """It takes 22 s to open, by a clock that it moves on."""
    passed, working = [], FakeCapture()
    clock = SimpleNamespace(
        perf_counter=lambda: time.perf_counter() + sum(passed), sleep=time.sleep
    )
    for module in (feed, webcam):
        monkeypatch.setattr(module, "time", clock)

    def capture(number):
        if number:
            return FakeCapture(False)
        time.sleep(0.1)
        passed.append(22)
        time.sleep(0.3)
        return working

    plug_in(monkeypatch, tmp_path, capture)


def test_a_camera_that_is_slow_to_open_is_listed_and_read(slow_camera):
    assert list_cameras() == {0: "Camera 0"}
    with closing(CameraFeed(CameraSource())) as frames:
        assert frames.next()[0].time == 0


@pytest.fixture
def hanging(tmp_path, monkeypatch):
    """Camera 0 never opens. Camera 1 works."""
    is_over, working = threading.Event(), FakeCapture()

    def capture(number):
        is_over.wait(0 if number else 60)
        return working if number == 1 else FakeCapture(False)

    plug_in(monkeypatch, tmp_path, capture)
    yield
    is_over.set()


def test_a_camera_that_hangs_is_given_up_and_hides_no_other(hanging, monkeypatch):
    tune_webcam(monkeypatch, open_timeout_s=0.5)
    assert list_cameras() == {1: "Camera 1"}
    with pytest.raises(vidmocap.MocapError, match="does not answer"):
        CameraFeed(CameraSource()).next()


def test_the_wait_for_a_camera_can_be_stopped(hanging):
    (stop := threading.Event()).set()
    assert CameraFeed(CameraSource(), stop).next() is None


def test_a_camera_is_not_opened_again_until_an_abandoned_start_lets_go(tmp_path, monkeypatch):
    is_open, may_finish, first = threading.Event(), threading.Event(), FakeCapture()

    def capture(_):
        if is_open.is_set():
            return FakeCapture(opens=first.is_released)
        is_open.set()
        may_finish.wait(60)
        return first

    plug_in(monkeypatch, tmp_path, capture)
    (stop := threading.Event()).set()
    (abandoned := CameraFeed(CameraSource(), stop)).next()
    is_open.wait(60)
    abandoned.close()
    threading.Timer(0.2, may_finish.set).start()
    with closing(CameraFeed(CameraSource(options=CameraOptions("640x480")))) as frames:
        assert frames.next()


@pytest.mark.parametrize(
    "start",
    [
        "from vidmocap.cli import main; sys.argv[1:] = ['cameras']; main()",
        "from gui.app import launch; launch.missing_from_system = bool; launch.launch(None)",
        "import vidmocap.media.webcam",
    ],
)
def test_windows_is_told_to_open_cameras_quickly_before_opencv_loads(start):
    spy = (
        "import os, sys\n"
        "def spy(event, details):\n"
        "    if event == 'import' and details[0] == 'cv2':\n"
        f"        print(os.environ.get('{SWITCH}'), flush=True); os._exit(0)\n"
        "sys.addaudithook(spy)\n"
    )
    clean = {name: value for name, value in os.environ.items() if name != SWITCH}
    command = [sys.executable, "-c", spy + start]
    assert subprocess.check_output(command, env=clean, text=True).strip() == "0"


def test_frames_are_stamped_finely_where_the_monotonic_clock_is_coarse(tmp_path, monkeypatch):
    plug_in(monkeypatch, tmp_path, FakeCapture())
    monkeypatch.setattr(time, "monotonic", lambda: time.perf_counter() // 2**-6 * 2**-6)
    with closing(CameraSource().frames()) as frames:
        ticks = np.array([next(frames).time for _ in range(6)]) * 2**6
    assert (ticks % 1).any()


@pytest.mark.parametrize("command", ["cameras", "record", "live"])
def test_macos_is_asked_on_the_main_thread_and_tried_again(tmp_path, monkeypatch, command):
    MacCameras(monkeypatch, tmp_path)
    options, sign = {
        "cameras": ([], "Camera 0"),
        "record": (["-o", tmp_path / "a.take", "--seconds", 0.6, "--body-only"], "Wrote"),
        "live": (["--seconds", 0.1, "--body-only"], "were dropped to keep up"),
    }[command]
    result = run(command, *options)
    assert (result.exit_code, "allow it" in result.output, sign in result.output) == (0, True, True)


def test_a_refusal_on_macos_says_where_to_allow_it(tmp_path, monkeypatch):
    MacCameras(monkeypatch, tmp_path, tries=10**6)
    tune_webcam(monkeypatch, permission_timeout_s=0.1)
    assert "System Settings" in run("cameras").output
    assert "System Settings" in str(run("record", "-o", tmp_path / "a.take").exception)


def failing_after(count, working, error):
    calls = iter(range(count))

    def call(*arguments, **options):
        if next(calls, None) is None:
            raise error
        return working(*arguments, **options)

    return call


@pytest.mark.parametrize("part", ["encoder", "driver"])
def test_any_failure_in_mid_take_is_reported_and_keeps_the_take(tmp_path, monkeypatch, part):
    capture = plug_in(monkeypatch, tmp_path, FakeCapture())
    if part == "encoder":
        convert = failing_after(25, av.VideoFrame.from_ndarray, MemoryError("no room"))
        faulty = SimpleNamespace(open=av.open, VideoFrame=SimpleNamespace(from_ndarray=convert))
        monkeypatch.setattr(recorder, "av", faulty)
    else:
        capture.read = failing_after(25, capture.read, cv2.error("no room"))
    fault = run("record", "-o", tmp_path / "a.take", "--seconds", 3, "--body-only").exception
    assert isinstance(fault, vidmocap.MocapError)
    assert "no room" in str(fault)
    assert vidmocap.load_take(tmp_path / "a.take").source.duration > 0.5


def test_dropped_frames_are_counted(tmp_path, monkeypatch):
    is_free = threading.Event()
    monkeypatch.setattr(os, "fsync", lambda _: is_free.wait(60))
    with closing(Recorder(tmp_path / "a.mkv", 30)) as writer:
        for second in range(40):
            writer.add(Frame(second, np.zeros((32, 32, 3), np.uint8)))
        is_free.set()
    written = len(list(Video(tmp_path / "a.mkv").frames(0, 99, 30)))
    assert written < 40
    assert writer.warning.startswith(f"{40 - written} of 40 frames were dropped")


def test_the_command_tells_of_dropped_frames(tmp_path, monkeypatch):
    plug_in(monkeypatch, tmp_path, FakeCapture())
    monkeypatch.setattr(recorder, "TUNING", recorder.RecorderTuning(max_queued_frames=1))
    monkeypatch.setattr(os, "fsync", lambda _: time.sleep(0.3))
    result = run("record", "-o", tmp_path / "a.take", "--seconds", 1.2, "--body-only")
    assert (result.exit_code, "frames were dropped" in result.output) == (0, True)
