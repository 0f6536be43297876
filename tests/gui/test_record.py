import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

import vidmocap
from tests.fake_camera import FakeCapture, plug_in


@pytest.fixture
def takes(user, tmp_path):
    user.window.preferences.store("record/folder", str(tmp_path / "takes"))
    return tmp_path / "takes"


def record(user, act):
    with user.answering(act):
        user.window.commands.record.trigger()
    user.wait()


def start(user, dialog):
    user.qtbot.waitUntil(lambda: bool(dialog.view.shown and dialog.view.shown.pose), timeout=60_000)
    dialog.countdown.setValue(1)
    dialog.activateWindow()
    user.qtbot.waitUntil(dialog.isActiveWindow)
    QTest.keyClick(dialog, Qt.Key.Key_Space)
    user.qtbot.waitUntil(lambda: dialog.view.caption == "1")


def test_takes_are_counted_down_numbered_solved_and_opened(user, takes, tmp_path, monkeypatch):
    def act(dialog):
        start(user, dialog)
        user.qtbot.waitUntil(lambda: dialog.status.text().endswith("1 s"), timeout=20_000)
        QTest.keyClick(dialog, Qt.Key.Key_Space)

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
        user.qtbot.waitUntil(lambda: dialog.status.text().endswith("1 s"), timeout=20_000)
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
