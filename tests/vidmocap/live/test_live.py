import os
import resource
import signal
import socket
import subprocess
import sys
import time
from contextlib import closing
from dataclasses import replace

import cv2
import numpy as np
import pytest
from typer.testing import CliRunner

import vidmocap
from assets.make_sample import CAMERA
from lifting.model.track import Track
from lifting.solver.streaming import LiveLifter
from retarget.cleanup.causal import LiveFootLock
from retarget.math.arrays import length
from retarget.model.humanoid import both
from tests.fake_camera import FakeCapture, plug_in, tune_webcam
from tests.support import SAMPLE, run_cli, sample_images, write_video
from vidmocap.cli import app
from vidmocap.live.feed import CameraFeed
from vidmocap.live.performer import framing_advice
from vidmocap.live.recorder import Recorder
from vidmocap.live.session import Session
from vidmocap.media.video import Frame, Video
from vidmocap.media.webcam import CameraSource
from vidmocap.options import CaptureOptions
from vidmocap.take.solve import lifting_network


def test_nothing_is_sent_unless_asked(monkeypatch):
    monkeypatch.setattr(socket, "socket", None)
    result = CliRunner().invoke(app, ["live", "--source", str(SAMPLE), "--seconds", "0.5"])
    assert (result.exit_code, "Nothing is sent" in result.output) == (0, True)


def test_the_live_solve_follows_the_body_and_holds_the_feet(take, true_motion):
    lifter, lock, track = (
        LiveLifter(lifting_network(), CAMERA.intrinsics),
        LiveFootLock(),
        take.people[0].track,
    )
    poses = [lock(lifter.step(n / 30, track[n : n + 1]), 1 / 30) for n in range(180)]
    positions = np.concatenate([pose.positions for pose in poses])
    assert np.abs(positions[..., 1] - true_motion.positions[..., 1]).mean() < 0.05
    assert length(positions[-1, 0] - positions[0, 0]) == pytest.approx(1.2, abs=0.3)
    assert length(np.diff(positions[85:125, both("Foot")], axis=0)).mean() < 0.002


def test_a_slow_consumer_gets_the_newest_frames_and_no_queue():
    times = []
    with closing(Session(CameraFeed(CameraSource(SAMPLE)), CaptureOptions()).frames()) as frames:
        for shown in frames:
            times.append(shown.frame.time)
            time.sleep(0.3)
    assert len(times) < 25
    assert times[-1] > 5.5


def test_the_guide_says_what_is_out_of_view(take):
    row = take.people[0].track[np.array([90])]
    assert framing_advice(row, 480) == ""
    assert framing_advice(row, 300) == "Your feet are out of view."
    assert (
        framing_advice(replace(row, pixels=row.pixels - (0, row.pixels[0, 0, 1])), 480)
        == "Your head is out of view."
    )
    assert framing_advice(Track.empty(1), 480) == "Nobody is in view."


def test_a_recording_keeps_its_frames_own_times(tmp_path):
    times, image = [3, 3.03, 3.1, 3.5, 3.533], sample_images(0, 1)[0][:-1, :-1]
    with closing(Recorder(tmp_path / "a.mkv", 30)) as recorder:
        for at in times:
            recorder.add(Frame(at, image))
    assert [f.time + 3 for f in Video(tmp_path / "a.mkv").frames(0, 9, 1000)] == pytest.approx(
        times
    )


def record(*arguments):
    return CliRunner().invoke(app, ["record", *map(str, arguments)])


def test_recording_asks_for_the_size_and_never_replaces_a_video(tmp_path, monkeypatch):
    capture = plug_in(monkeypatch, tmp_path, FakeCapture())
    (tmp_path / "a.mkv").write_text("mine")
    assert (
        record(
            "-o", tmp_path / "a.take", "--seconds", 1, "--size", "640 x 480", "--mirror"
        ).exit_code
        == 0
    )
    take = vidmocap.load_take(tmp_path / "a.take")
    assert (take.source.path.name, take.source.mirrored) == ("a_2.mkv", True)
    assert take.source.duration == pytest.approx(1, abs=0.2)
    assert (capture.settings[cv2.CAP_PROP_FRAME_WIDTH], capture.is_released) == (640, True)


@pytest.mark.parametrize(
    ("fault", "has_device", "is_allowed", "why"),
    [
        ({"opens": False}, False, True, "was not found"),
        ({"opens": False}, True, True, "is busy"),
        ({"frames": 0}, True, True, "is busy"),
        ({"opens": False}, True, False, "was denied"),
    ],
)
def test_a_camera_that_cannot_start_is_explained(
    tmp_path, monkeypatch, fault, has_device, is_allowed, why
):
    plug_in(monkeypatch, tmp_path, FakeCapture(**fault), has_device)
    monkeypatch.setattr(os, "access", lambda path, mode: is_allowed or "video" not in path.name)
    assert why in str(record("-o", tmp_path / "a.take").exception)
    assert not list(tmp_path.glob("a*"))


@pytest.mark.parametrize(("hangs", "why"), [(False, "unplugged"), (True, "stopped sending")])
def test_a_camera_lost_in_mid_take_keeps_the_take(tmp_path, monkeypatch, hangs, why):
    plug_in(monkeypatch, tmp_path, FakeCapture(frames=30, hangs=hangs))
    tune_webcam(monkeypatch, stall_timeout_s=1)
    assert why in str(record("-o", tmp_path / "a.take").exception)
    assert vidmocap.load_take(tmp_path / "a.take").source.duration > 0.9


def test_a_full_disk_is_explained_and_what_was_written_opens(tmp_path):
    def limit():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (200_000, 200_000))

    result = run_cli("record", "--source", SAMPLE, "-o", tmp_path / "a.take", preexec_fn=limit)
    assert (result.returncode, "Traceback" in result.stderr) == (1, False)
    assert "a.mkv could not be written" in result.stderr
    assert vidmocap.convert(tmp_path / "a.mkv").source.duration > 0.5


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGINT])
def test_a_killed_recording_opens(tmp_path, how):
    source = write_video(tmp_path / "camera.mp4", sample_images() * 2)
    command = [
        sys.executable,
        "-m",
        "vidmocap",
        "record",
        "--source",
        source,
        "-o",
        tmp_path / "a.take",
    ]
    with subprocess.Popen(command, stderr=subprocess.PIPE, stdin=subprocess.DEVNULL) as process:
        assert b"Recording" in process.stderr.readline()
        time.sleep(2.5)
        process.send_signal(how)
        process.stderr.read()
    assert (tmp_path / "a.take").exists() == (how == signal.SIGINT)
    assert vidmocap.convert(tmp_path / "a.mkv").source.duration > 1.5
