"""Settings last between runs, and between releases."""

import shutil
from pathlib import Path

import pytest

from gui.app.preferences import Preferences
from vidmocap.media.camera_options import CameraOptions
from vidmocap.options import CaptureOptions


@pytest.fixture
def settings(tmp_path):
    (tmp_path / "config").mkdir()
    return tmp_path / "config" / "settings.ini"


def test_a_file_that_the_first_release_wrote_opens_whole(settings, start):
    shutil.copy(Path(__file__).with_name("settings_206f3bf.ini"), settings)
    window = start().window
    preferences, view = window.preferences, window.commands.view
    assert preferences.open_folder == Path("/clips/dance, day 1")
    assert preferences.recent == [Path("/clips/walk.take"), Path("/clips/踊り.mp4")]
    assert (preferences.export_format, preferences.export_preset) == (".bvh", "unreal")
    assert preferences.record_folder == Path("/clips/takes")
    assert preferences.vmc_address == "127.0.0.1:39540"
    assert (preferences.camera.size_px, preferences.camera.fps) == ((1920, 1080), 60)
    assert preferences.capture == CaptureOptions()
    assert (view["ghost"].isChecked(), view["path"].isChecked()) == (True, False)
    assert window.height() == 700
    assert window.footage.width() < window.viewport.width()


@pytest.mark.parametrize("record", ["", "size=large", "rate=fast", "rate=0 fps"])
def test_what_is_missing_or_not_allowed_gives_the_default(settings, record):
    settings.write_text(f"[record]\n{record}\n[capture]\nstyle=clay\nquality=best\n")
    preferences = Preferences()
    assert preferences.camera == CameraOptions()
    assert preferences.capture == CaptureOptions(quality="best")
    assert (preferences.export_format, preferences.export_preset) == (".glb", None)


def test_a_choice_can_be_cleared(settings):
    for preset in ("unity", None):
        Preferences().export_preset = preset
        assert Preferences().export_preset == preset
