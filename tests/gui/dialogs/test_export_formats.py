"""The app opens and exports FBX with no other program, and says what USD needs."""

import sys
from threading import Event

from retarget.formats.model_file import load_model
from tests.support import shared


def test_an_fbx_character_is_played_and_exported(user, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setitem(sys.modules, "pxr", None)
    mannequin, seen = user.picture(user.window.viewport), []
    user.drop(shared("fbx/maya_kenney_character_7700_binary.fbx"), on=user.window.viewport)
    assert abs(user.picture(user.window.viewport) - mannequin).mean() > 1

    def try_usd_first(dialog):
        for name in ("a.usdz", "a.fbx"):
            dialog.file.setText(str(tmp_path / name))
            seen.append((dialog.export.isEnabled(), "vidmocap[usd]" in dialog.status.text()))

    user.export(tmp_path / "a.fbx", try_usd_first)
    assert seen == [(False, True), (True, False)]
    names = load_model(tmp_path / "a.fbx").clip_names
    assert (names[0], len(names)) == ("Take 001", 2)


def test_an_export_does_not_wait_for_the_dialogs_check(user, tmp_path, monkeypatch, qtbot):
    begun, gate = Event(), Event()

    def slow_check(*_):
        begun.set()
        gate.wait(20)

    def export_at_once(dialog):
        dialog.file.setText(str(tmp_path / "a.bvh"))
        qtbot.waitUntil(begun.is_set)
        dialog.accept()
        assert dialog.checker.busy
        gate.set()

    monkeypatch.setattr("gui.dialogs.export.check_export", slow_check)
    with user.answering(export_at_once):
        user.click(user.window.commands.export_button)
    assert (tmp_path / "a.bvh").exists()
    assert list(user.window.banner.buttons) == ["Show the folder"]
