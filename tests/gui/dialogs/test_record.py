import os
import time

import cv2
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

import vidmocap
from tests.fake_camera import FakeCapture, MacCameras, plug_in
from tests.vmc_receiver import Avatar, awkward_vrm, listening, received
from vidmocap.live import recorder
from vidmocap.media.camera_options import CameraOptions


@pytest.fixture
def takes(user, tmp_path):
    user.window.preferences.record_folder = tmp_path / "takes"
    return tmp_path / "takes"


def record(user, act):
    with user.answering(act):
        user.window.commands.record.trigger()
    user.wait()


def show_pose(user, dialog):
    user.qtbot.waitUntil(lambda: bool(dialog.view.shown and dialog.view.shown.pose), timeout=60_000)
    dialog.activateWindow()
    user.qtbot.waitUntil(dialog.isActiveWindow)


def press(dialog, key):
    """As a keyboard does: to whatever has the focus."""
    QTest.keyClick(dialog.windowHandle(), key)


def click(dialog, widget):
    place = widget.mapTo(dialog, QPoint(8, widget.height() // 2))
    QTest.mouseClick(dialog.windowHandle(), Qt.MouseButton.LeftButton, pos=place)


def start(user, dialog, countdown=1):
    show_pose(user, dialog)
    dialog.countdown.setValue(countdown)
    press(dialog, Qt.Key.Key_Space)
    if countdown:
        user.qtbot.waitUntil(lambda: dialog.view.caption == "1")


def test_takes_are_counted_down_numbered_solved_and_opened(user, takes, tmp_path, monkeypatch):
    def act(dialog):
        start(user, dialog)
        user.qtbot.waitUntil(lambda: ": 1 s" in dialog.status.text(), timeout=20_000)
        press(dialog, Qt.Key.Key_Space)

    for name in ("take_001.take", "take_002.take"):
        capture = plug_in(monkeypatch, tmp_path, FakeCapture())
        record(user, act)
        assert (user.document.path, user.error, capture.is_released) == (takes / name, "", True)
        assert vidmocap.load_take(takes / name).people[0].track.seen.all()
    assert not user.document.has_unsaved_work


def test_a_camera_unplugged_in_mid_take_says_so_and_opens_the_take(
    user, takes, tmp_path, monkeypatch
):
    capture = plug_in(monkeypatch, tmp_path, FakeCapture())

    def act(dialog):
        start(user, dialog)
        user.qtbot.waitUntil(lambda: ": 1 s" in dialog.status.text(), timeout=20_000)
        capture.frames = 0

    record(user, act)
    assert "unplugged" in user.error
    assert user.document.path == takes / "take_001.take"


def test_without_a_camera_the_dialog_says_so(user, takes, tmp_path, monkeypatch):
    plug_in(monkeypatch, tmp_path, FakeCapture(opens=False), has_device=False)

    def act(dialog):
        user.qtbot.waitUntil(lambda: "No camera" in dialog.status.text())
        dialog.reject()

    record(user, act)
    assert not takes.exists()


def test_space_is_the_shutter_unless_the_address_is_being_typed(user, takes, tmp_path, monkeypatch):
    plug_in(monkeypatch, tmp_path, FakeCapture())

    def act(dialog):
        def space_counts_down():
            for text in ("Stop (Space)", "Record (Space)"):
                press(dialog, Qt.Key.Key_Space)
                user.qtbot.waitUntil(lambda text=text: dialog.start.text() == text)

        show_pose(user, dialog)
        dialog.countdown.setValue(30)
        space_counts_down()
        assert dialog.address.text() == "127.0.0.1:39539"
        for leave, is_kept in (
            (lambda: press(dialog, Qt.Key.Key_Return), True),
            (lambda: press(dialog, Qt.Key.Key_Escape), False),
            (lambda: click(dialog, dialog.view), True),
            (lambda: click(dialog, dialog.status), True),
        ):
            before = dialog.address.text()
            click(dialog, dialog.address)
            for key in (Qt.Key.Key_End, Qt.Key.Key_Space, Qt.Key.Key_1):
                press(dialog, key)
            leave()
            space_counts_down()
            assert (dialog.address.text(), dialog.isVisible()) == (before + " 1" * is_kept, True)
        click(dialog, dialog.countdown)
        space_counts_down()
        press(dialog, Qt.Key.Key_Escape)
        assert not dialog.isVisible()

    record(user, act)


def test_the_open_character_is_streamed_and_space_still_works(user, takes, tmp_path, monkeypatch):
    plug_in(monkeypatch, tmp_path, FakeCapture())
    user.window.files.load_character(path := awkward_vrm(tmp_path / "a.vrm"))
    user.wait()
    user.press("Ctrl+S")

    def act(dialog):
        show_pose(user, dialog)
        with listening() as (receiver, address):
            click(dialog, dialog.address)
            dialog.address.setText(address)
            click(dialog, dialog.streams)
            assert max(Avatar(path).stretch(received(receiver)[0]).values()) < 1e-5
            assert dialog.view.hasFocus()
            dialog.reject()

    record(user, act)


def test_macos_is_asked_from_the_window_and_tried_again(user, takes, tmp_path, monkeypatch):
    MacCameras(monkeypatch, tmp_path)

    def act(dialog):
        show_pose(user, dialog)
        dialog.reject()

    record(user, act)


def test_dropped_frames_are_told_during_the_take_and_after(user, takes, tmp_path, monkeypatch):
    plug_in(monkeypatch, tmp_path, FakeCapture())
    monkeypatch.setattr(recorder, "TUNING", recorder.RecorderTuning(max_queued_frames=1))
    monkeypatch.setattr(os, "fsync", lambda _: time.sleep(0.2))

    def act(dialog):
        start(user, dialog, 0)
        user.qtbot.waitUntil(lambda: ": 1 s, dropped" in dialog.status.text(), timeout=20_000)
        press(dialog, Qt.Key.Key_Space)

    record(user, act)
    assert ("frames were dropped" in user.error, user.document.path.parent) == (True, takes)


def test_a_recorder_that_fails_at_once_says_so(user, takes, tmp_path, monkeypatch):
    plug_in(monkeypatch, tmp_path, FakeCapture())
    monkeypatch.setattr(recorder, "_CODEC", {"preset": "none such"})
    record(user, lambda dialog: start(user, dialog, 0))
    user.qtbot.waitUntil(lambda: "take_001.mkv could not be written" in user.error)
    assert user.window.banner.property("role") == "error"
    assert not list(takes.iterdir())


def test_the_cameras_mode_is_asked_for_and_remembered(user, takes, tmp_path, monkeypatch):
    capture = plug_in(monkeypatch, tmp_path, FakeCapture(), has_device=False)
    user.window.preferences.camera = CameraOptions("640x480", 15)

    def act(dialog):
        assert dialog.camera_options == CameraOptions("640x480", 15)
        QTest.keyClick(dialog.rate, Qt.Key.Key_Down)
        user.qtbot.waitUntil(lambda: capture.settings.get(cv2.CAP_PROP_FPS) == 24, timeout=60_000)
        dialog.reject()

    record(user, act)
    assert capture.settings[cv2.CAP_PROP_FRAME_WIDTH] == 640
    assert user.window.preferences.camera.fps == 24
