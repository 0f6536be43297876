import os
import time

import cv2
import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from gui.panels.take_list import NAME, STAR, STATE
from tests.fake_audio import FakeAudio, without_portaudio
from tests.fake_camera import FakeCapture, MacCameras, plug_in
from tests.sounds import read_audio
from tests.vmc_receiver import Avatar, awkward_vrm, listening, received
from vidmocap.live import recorder
from vidmocap.media.camera_options import CameraOptions


@pytest.fixture
def takes(user, tmp_path, monkeypatch):
    without_portaudio(monkeypatch)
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


def film(user, dialog, countdown=0):
    """About a second of a take, which is left running."""
    start(user, dialog, countdown)
    user.qtbot.waitUntil(lambda: ": 1 s" in dialog.status.text(), timeout=20_000)


def click_cell(dialog, number, column):
    table = dialog.takes.list
    cell = table.visualRect(table.indexFromItem(dialog.takes.items[number], column))
    place = table.viewport().mapTo(dialog, cell.center())
    QTest.mouseClick(dialog.windowHandle(), Qt.MouseButton.LeftButton, pos=place)


def rows(dialog):
    table = dialog.takes.list
    items = map(table.topLevelItem, range(table.topLevelItemCount()))
    return [(item.text(STAR), item.text(NAME), item.text(STATE)) for item in items]


def test_a_run_of_takes_is_solved_meanwhile_and_named_starred_played_and_discarded(
    user, takes, tmp_path, monkeypatch
):
    audio, capture = FakeAudio(monkeypatch), plug_in(monkeypatch, tmp_path, FakeCapture())

    def act(dialog):
        film(user, dialog, 1)
        assert np.diff(audio.beeps()) == pytest.approx([1], abs=0.03)
        for key in (Qt.Key.Key_Space, Qt.Key.Key_F2):
            press(dialog, key)
        # Space and the list's own keys are only letters here.
        for letter in "sp in":
            press(dialog, letter)
        press(dialog, Qt.Key.Key_Return)
        user.qtbot.waitUntil(dialog.view.hasFocus)
        film(user, dialog)
        user.qtbot.waitUntil(lambda: rows(dialog) == [("☆", "sp in", "Ready")], timeout=120_000)
        assert dialog.view.is_recording
        press(dialog, Qt.Key.Key_Space)
        click_cell(dialog, 1, STAR)
        expected = [("☆", "take_002"), ("★", "sp in")]
        assert [row[:2] for row in rows(dialog)] == expected
        press(dialog, Qt.Key.Key_P)
        user.qtbot.waitUntil(lambda: "Playing sp in" in dialog.view.title, timeout=20_000)
        assert dialog.view.shown.pose and dialog.view.shown.keypoints.seen.all()
        for key in (Qt.Key.Key_Up, Qt.Key.Key_Delete):
            press(dialog, key)
        assert (rows(dialog), dialog.replay.recording) == ([("★", "sp in", "Ready")], None)
        QTest.keyClick(dialog.windowHandle(), "z", Qt.KeyboardModifier.ControlModifier)
        assert [row[:2] for row in rows(dialog)] == expected
        press(dialog, Qt.Key.Key_Delete)
        click(dialog, dialog.open_take)

    record(user, act)
    assert capture.is_released and not audio.microphones
    assert (user.document.path, user.error) == (takes / "sp in.take", "")
    assert user.document.project.take.source.is_on_disk and not user.document.has_unsaved_work
    assert read_audio(takes / "sp in.mkv", 8000) is None
    user.qtbot.waitUntil((takes / "discarded" / "take_002.mkv").exists)

    def look_again(dialog):
        show_pose(user, dialog)
        assert rows(dialog) == [("★", "sp in", "Ready")]
        assert dialog.status.text().endswith("take_003.take")
        dialog.reject()

    record(user, look_again)


def test_closing_in_mid_take_keeps_it_with_the_microphones_sound(
    user, takes, tmp_path, monkeypatch
):
    audio = FakeAudio(monkeypatch)
    plug_in(monkeypatch, tmp_path, FakeCapture())

    def act(dialog):
        show_pose(user, dialog)
        assert not audio.microphones
        click(dialog, dialog.microphone.box)
        user.qtbot.waitUntil(lambda: dialog.microphone.meter.value() > 40)
        film(user, dialog)
        press(dialog, Qt.Key.Key_Escape)

    record(user, act)
    assert [stream.is_closed for stream in audio.microphones] == [True]
    assert user.error.startswith("One take is new")
    user.click(user.window.banner.buttons["Open take_001"])
    assert user.document.path == takes / "take_001.take"
    assert user.window.timeline.sound.isVisible()


def test_an_unplugged_camera_and_a_missing_microphone_are_told_and_the_take_is_kept(
    user, takes, tmp_path, monkeypatch
):
    FakeAudio(monkeypatch, kinds=())
    capture = plug_in(monkeypatch, tmp_path, FakeCapture())

    def act(dialog):
        show_pose(user, dialog)
        click(dialog, dialog.microphone.box)
        user.qtbot.waitUntil(lambda: "No microphone" in dialog.status.text())
        assert not dialog.microphone.box.isChecked()
        film(user, dialog, 1)
        capture.frames = 0
        user.qtbot.waitUntil(lambda: "unplugged" in dialog.status.text())
        assert "was kept" in dialog.status.text()
        click(dialog, dialog.open_take)

    record(user, act)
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
        assert "frames were dropped" in dialog.status.text()
        press(dialog, Qt.Key.Key_Delete)
        dialog.reject()

    record(user, act)
    user.qtbot.waitUntil((takes / "discarded" / "take_001.mkv").exists)


def test_a_recorder_that_fails_at_once_says_so(user, takes, tmp_path, monkeypatch):
    plug_in(monkeypatch, tmp_path, FakeCapture())
    monkeypatch.setattr(recorder, "_CODEC", {"preset": "none such"})

    def act(dialog):
        start(user, dialog, 0)
        user.qtbot.waitUntil(lambda: "take_001.mkv could not be written" in dialog.status.text())
        assert not rows(dialog)
        dialog.reject()

    record(user, act)
    assert not list(takes.iterdir())


def test_the_cameras_mode_is_asked_for_and_remembered(user, takes, tmp_path, monkeypatch):
    capture = plug_in(monkeypatch, tmp_path, FakeCapture(), has_device=False)
    user.window.preferences.camera = CameraOptions("640x480", 15)

    def act(dialog):
        assert dialog.camera_options == CameraOptions("640x480", 15)
        dialog.rate.showPopup()
        for key in (Qt.Key.Key_Down, Qt.Key.Key_Return):
            QTest.keyClick(dialog.rate.view(), key)
        user.qtbot.waitUntil(lambda: capture.settings.get(cv2.CAP_PROP_FPS) == 24, timeout=60_000)
        dialog.reject()

    record(user, act)
    assert capture.settings[cv2.CAP_PROP_FRAME_WIDTH] == 640
    assert user.window.preferences.camera.fps == 24
