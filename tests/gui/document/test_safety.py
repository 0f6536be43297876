"""Nothing is lost, and every problem is a plain sentence."""

import ctypes
import os
import shutil
import subprocess
import sys
from pathlib import Path

import moderngl
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QMessageBox

import vidmocap
from gui.app.launch import missing_from_system
from gui.app.preferences import recovery_folder
from tests.rig_makers import joint_table, pose_of, write_rig
from tests.support import ROOT, SAMPLE, run_cli, sample_images, write_video
from vidmocap.take.edits.bad_range import BadRange
from vidmocap.take.edits.keypoint_fix import KeypointFix
from vidmocap.take.file import read_take

Button = QMessageBox.StandardButton
EDIT = BadRange(5, 9)


@pytest.mark.parametrize("name", ["<h1>a&b.mp4", "a.take", "a.glb", "a.bvh"])
def test_a_bad_file_is_explained_and_changes_nothing(user, tmp_path, name):
    (tmp_path / name).write_bytes(b"nonsense")
    project = user.document.project
    user.drop(tmp_path / name)
    assert name in user.error
    assert "inside vidmocap" not in user.error
    assert user.document.project is project
    labels = [label for label in user.window.findChildren(QLabel) if label.text()]
    assert {label.textFormat() for label in labels} == {Qt.TextFormat.PlainText}


def test_cancelling_keeps_what_was_open(user, qtbot):
    project = user.document.project
    user.drop(SAMPLE, wait=False)
    qtbot.waitUntil(lambda: user.window.footage.picture.is_previewing_tracking, timeout=60_000)
    user.click(user.window.jobs.cancel)
    assert user.document.project is project
    assert not user.error
    assert not user.window.footage.picture.is_previewing_tracking


def test_closing_in_the_middle_of_a_job(start, qtbot):
    user = start()
    user.drop(SAMPLE, wait=False)
    qtbot.waitUntil(lambda: user.window.footage.picture.is_previewing_tracking, timeout=60_000)
    with user.answering(Button.Yes):
        assert user.window.close()
    qtbot.wait(50)
    assert user.document.project.source is None


def test_unsaved_work_is_asked_about(user, saved_take):
    user.document.add_edit("Fix", EDIT)
    with user.answering(Button.Cancel):
        user.drop(SAMPLE)
    user.close(Button.Cancel)
    assert user.window.isVisible()
    user.close(Button.Save)
    assert vidmocap.load_take(saved_take).people[0].edits == (EDIT,)
    assert not list(recovery_folder().glob("*"))


def test_an_existing_export_is_replaced_only_when_confirmed(user, tmp_path):
    (path := tmp_path / "a.bvh").write_text("mine")

    def try_it(dialog):
        dialog.file.setText(str(path))
        dialog.export.click()
        dialog.reject()

    with user.answering(try_it, Button.No):
        user.click(user.window.commands.export_button)
    assert path.read_text() == "mine"


CRASH = """
import os, sys
from pathlib import Path
folder = Path(sys.argv[1])
from PySide6.QtCore import QTimer
from gui.app.application import create_application
from gui.app.window import MainWindow
from vidmocap.take.edits.bad_range import BadRange

application, window = create_application(), MainWindow()
window.document.opened.connect(lambda: window.document.add_edit("Fix", BadRange(5, 9)))
window.files.open(Path(sys.argv[2]))
timer = QTimer(interval=50)
timer.timeout.connect(lambda: list(folder.glob("recovery/*.json")) and os._exit(9))
timer.start()
application.exec()
"""


def test_work_is_recovered_after_a_crash(start, saved_take, tmp_path):
    crashed = subprocess.run(
        [sys.executable, "-c", CRASH, tmp_path / "state", saved_take], cwd=ROOT, timeout=120
    )
    assert crashed.returncode == 9
    user = start()
    assert not start().error, "only one window offers a copy"
    user.click(user.window.banner.buttons["Recover"])
    assert user.document.edits == (EDIT,)
    assert user.document.has_unsaved_work
    assert user.window.footage.picture.frame is not None
    assert not start().error, "a copy that a running window holds is not offered"
    user.press("Ctrl+S")
    assert vidmocap.load_take(saved_take).people[0].edits == (EDIT,), "it remembers its file"


def test_a_save_does_not_silently_undo_another_windows(start, saved_take, tmp_path):
    first, second, later = start(saved_take), start(saved_take), BadRange(20, 24)
    first.document.add_edit("Fix", EDIT)
    second.document.add_edit("Fix", later)
    first.press("Ctrl+S")
    with second.answering(Button.Cancel):
        second.press("Ctrl+S")
    assert second.document.has_unsaved_work
    with second.answering(Button.No, tmp_path / "mine"):
        second.press("Ctrl+S")
    saved = [vidmocap.load_take(path) for path in (saved_take, tmp_path / "mine.take")]
    assert [take.people[0].edits for take in saved] == [(EDIT,), (later,)]

    first.document.add_edit("Fix", later)
    vidmocap.convert(saved[1], saved_take, overwrite=True)
    with first.answering(Button.Yes):
        first.press("Ctrl+S")
    assert vidmocap.load_take(saved_take).people[0].edits == (EDIT, later)


def test_a_keypoint_fix_is_saved_with_the_motion_that_was_shown(user, saved_take):
    user.document.add_edit("Fix", fix := KeypointFix(90, "leftWrist", 600, 200))
    user.wait()
    user.press("Ctrl+S")
    assert read_take(saved_take).people[0].lifted_with == (fix,)


def test_a_moved_video_is_relinked(start, take, tmp_path):
    video = shutil.copy(SAMPLE, tmp_path / "old.mp4")
    vidmocap.convert(video, tmp_path / "a.take", end=1)
    moved = video.rename(tmp_path / "new.mp4")
    user = start(tmp_path / "a.take")
    footage = user.window.footage
    assert footage.currentWidget() is footage.lost
    with user.answering(
        write_video(tmp_path / "other.mp4", [i[:200] for i in sample_images(0, 3)])
    ):
        user.window.commands.relink.trigger()
    user.wait()
    assert "not this take's video" in user.error
    with user.answering(moved):
        user.window.commands.relink.trigger()
    user.wait()
    assert footage.currentWidget() is footage.picture
    user.press("Ctrl+S")
    assert vidmocap.load_take(tmp_path / "a.take").source.path == moved


def test_a_take_opens_a_character_from_elsewhere_only_if_it_knows_it_or_is_allowed(
    start, take, tmp_path
):
    rig = write_rig(tmp_path / "rig.glb", joint_table(pose_of()))
    vidmocap.convert(take, saved := tmp_path / "takes" / "a.take", rig=rig)
    assert start(saved).document.project.target.model.path == rig
    write_rig(rig, joint_table(pose_of()), rename="longer {}".format)
    user = start(saved)
    assert user.document.project.target is None
    assert str(rig) in user.window.banner.message.text()
    user.click(user.window.banner.buttons["Load it"])
    assert user.document.project.target.model.path == rig


def test_layout_switches_and_recent_files_are_remembered(user, start, saved_take):
    user.window.resize(1400, 800)
    user.press("G")
    user.window.close()
    window = start().window
    assert window.height() == 800
    assert window.commands.view["ghost"].isChecked()
    window.commands.recent.aboutToShow.emit()
    assert [action.text() for action in window.commands.recent.actions()] == [str(saved_take)]


def test_without_opengl_the_viewport_says_so_and_export_works(
    start, saved_take, tmp_path, monkeypatch
):
    def unavailable(**_):
        raise Exception("no such driver")

    monkeypatch.setattr(moderngl, "create_context", unavailable)
    user = start(saved_take)
    assert "OpenGL 3.3" in user.window.viewport.problem
    user.export(tmp_path / "a.glb")
    assert vidmocap.check(tmp_path / "a.glb").findings


def test_a_missing_system_library_is_named(monkeypatch):
    def missing(_):
        raise OSError("libxcb-cursor.so.0: cannot open shared object file")

    assert missing_from_system() is None
    monkeypatch.setattr(ctypes, "CDLL", missing)
    assert "system library libxcb-cursor.so.0." in missing_from_system()


def test_without_a_screen_every_launcher_says_so():
    bare = {"PATH": os.environ["PATH"]}
    launchers = (
        [sys.executable, ROOT / "main.py"],
        [Path(sys.executable).with_name("vidmocap-gui")],
    )
    results = [
        subprocess.run(command, env=bare, capture_output=True, text=True) for command in launchers
    ]
    for result in (*results, run_cli("gui", env=bare)):
        assert (result.returncode, "needs a screen" in result.stderr) == (1, True)
