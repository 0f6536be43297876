"""The app opens and exports FBX with no other program, and says what USD needs."""

import sys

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
