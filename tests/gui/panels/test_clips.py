import json
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

import vidmocap
from gui.app.workers import Worker
from retarget.formats.bvh import format_bvh
from retarget.formats.model_file import load_model
from tests.gui.user import LEFT, User
from tests.rig_makers import joint_table, pose_of, write_rig
from tests.walks import degrees_of, stance, walk
from vidmocap.clip_take import read_clip_take
from vidmocap.take.edits.pose_edits import HandPose


class Animator(User):
    @property
    def panel(self):
        return self.window.clips

    def wait(self):
        # The video is decoded for as long as a clip plays.
        workers = set(self.window.findChildren(Worker)) - set(
            self.window.footage.findChildren(Worker)
        )
        self.qtbot.waitUntil(lambda: not any(worker.busy for worker in workers), timeout=120_000)
        self.qtbot.wait(10)

    def add(self, name, span=None):
        for time, key in zip(span or (), "IO", strict=False):
            self.window.transport.seek(time)
            self.press(key)
        self.press("Ctrl+Shift+A")
        QTest.keyClicks(self.panel.form.name, name)
        QTest.keyClick(self.panel.form.name, Qt.Key.Key_Return)
        self.wait()

    def choose_next(self, menu):
        QTest.keyClick(menu, Qt.Key.Key_Down)
        self.wait()

    def pick(self, row):
        rows = self.panel.list
        QTest.mouseClick(
            rows.viewport(), LEFT, pos=rows.visualItemRect(rows.topLevelItem(row)).center()
        )
        self.wait()


@pytest.fixture
def user(start, qtbot, tmp_path):
    for name, motion in (("walk", walk(96)), ("idle", stance())):
        (tmp_path / f"{name}.bvh").write_text(format_bvh(motion.to_clip()))
    return Animator(qtbot, start(tmp_path / "walk.bvh").window)


def test_three_sources_go_into_one_file_and_one_action_updates_it(user, take, tmp_path):
    panel, form, window = user.panel, user.panel.form, user.window
    with user.answering(tmp_path / "hero"):
        user.add("Walk")
    user.click(form.loop)
    user.drop(tmp_path / "idle.bvh")
    user.add("Idle")
    user.drop(write_rig(tmp_path / "rig.glb", joint_table(pose_of())), window.viewport)
    # A capture that has no file yet.
    user.document.open(replace(user.document.project, source=take))
    user.add("Wave", (4.5, 5.5))
    user.choose_next(form.ends_in)
    user.choose_next(form.ends_in)
    user.click(panel.export)
    assert user.error.startswith("Exported 3 clips")
    assert json.loads((tmp_path / "hero.clips").read_text()) == {
        "version": 1,
        "rig": "rig.glb",
        "outputs": ["hero.glb"],
        "fps": pytest.approx(30),
        "clips": [
            {"name": "Walk", "source": "walk.bvh", "start": 0, "end": 3.9667, "loop": True},
            {"name": "Idle", "source": "idle.bvh", "start": 0, "end": 1.9667},
            {"name": "Wave", "source": "sample.take", "start": 4.5, "end": 5.5, "ends_in": "Idle"},
        ],
    }
    vidmocap.export_clips(tmp_path / "hero.clips", tmp_path / "same.glb")
    before, same = (load_model(tmp_path / name) for name in ("hero.glb", "same.glb"))
    assert before.clip_names == ("Walk", "Idle", "Wave")
    assert before.clip(2).positions == pytest.approx(same.clip(2).positions, abs=1e-3)

    user.pick(0)
    form.speed.setValue(2)
    user.press("Ctrl+Shift+E")
    assert len(load_model(tmp_path / "hero.glb").clip(0)) == 16
    user.press("Ctrl+Z")
    assert vidmocap.load_clip_set(tmp_path / "hero.clips").clips[0].speed == form.speed.value() == 1


def test_the_viewport_plays_the_loop_until_the_take_is_wanted(user, tmp_path):
    window, player = user.window, user.panel.player
    with user.answering(tmp_path / "a.clips"):
        user.add("Walk")
    user.click(user.panel.form.loop)
    first, last = player.preview.cycle
    assert (
        player.caption.text()
        == f"Walk: loops {first:.2f}\u2013{last:.2f} s, 0.80 m/s over the ground"
    )
    hips = player.preview.playback.people[0].body.root
    assert degrees_of(hips[-1] - hips[0]) == pytest.approx(0, abs=0.1)
    user.qtbot.waitUntil(lambda: player.frame > 3)
    assert first <= window.transport.time < last

    user.choose_next(user.panel.form.cycle)
    assert player.preview.cycle != (first, last)
    assert user.panel.clip.cycle == pytest.approx(player.preview.cycle, abs=1e-3)
    user.press("Space")
    user.qtbot.waitUntil(lambda: not player.is_playing)
    assert player.preview
    assert not window.transport.is_playing
    loop = user.picture(window.viewport)
    user.press("Right")
    assert not player.isVisible()
    assert np.abs(user.picture(window.viewport) - loop)[:-60].mean() > 1


def test_the_export_dialog_shows_its_loop_and_writes_the_cycle_chosen(user, tmp_path):
    shown = []

    def choose(dialog):
        user.click(dialog.loop)
        user.choose_next(dialog.cycle)
        user.qtbot.waitUntil(lambda: not dialog.picture.pixmap().isNull())
        shown.append(user.panel.player.preview)

    user.export(tmp_path / "a.glb", choose)
    assert shown[0].cycle == shown[0].cycles[1]
    assert not user.panel.player.preview
    options = vidmocap.ExportOptions(loop=True, cycle=shown[0].cycle)
    vidmocap.retarget(tmp_path / "walk.bvh", tmp_path / "b.glb", options=options)
    assert (tmp_path / "a.glb").read_bytes() == (tmp_path / "b.glb").read_bytes()


def test_neither_an_edit_made_elsewhere_nor_anothers_file_is_lost(user, tmp_path):
    rig = write_rig(tmp_path / "rig.glb", joint_table(pose_of()))
    clips = [vidmocap.SetClip(name, tmp_path / "idle.bvh") for name in "ab"]
    saved = vidmocap.ClipSet(clips, [tmp_path / "a.glb"], rig)
    vidmocap.save_clip_set(saved, path := tmp_path / "a.clips")
    user.drop(path)
    assert user.document.target.model.path == rig
    user.pick(0)
    path.write_text(path.read_text().replace('"b"', '"c"'))
    user.click(user.panel.form.mirror)
    assert [(c.name, c.mirror) for c in vidmocap.load_clip_set(path).clips] == [
        ("a", True),
        ("c", False),
    ]

    good = path.read_text()
    path.write_text(good[:-5])
    user.click(user.panel.remove)
    assert "not valid JSON" in user.error
    assert path.read_text() == good[:-5]

    path.write_text(good)
    (tmp_path / "a.glb").write_text("mine")
    user.click(user.panel.export)
    assert (tmp_path / "a.glb").read_text() == "mine"
    user.click(user.window.banner.buttons["Replace it"])
    assert load_model(tmp_path / "a.glb").clip_names == ("a", "c")


def test_a_files_clip_that_is_posed_comes_from_a_take(user, tmp_path):
    with user.answering(tmp_path / "a.clips"):
        user.add("Walk")
    user.document.add_edit("Fist", fist := HandPose(20, 60, 6, "left", "fist"))
    user.wait()
    assert user.panel.clip.source == tmp_path / "walk.take"
    assert read_clip_take(tmp_path / "walk.take").clip.edits == (fist,)
    vidmocap.export_clips(tmp_path / "a.clips")
    assert "leftIndexProximal" in load_model(tmp_path / "a.glb").armature.rest.skeleton.names
