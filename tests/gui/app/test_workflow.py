import shutil

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from lifting.model.body import LIFTER_LAYOUT
from retarget.formats.model_file import load_model
from retarget.model.humanoid import BONE, HUMAN_BONES
from retarget.rigs.mapping.mapping_file import read_mapping
from tests.gui.user import LEFT, PLAIN
from tests.rig_makers import joint_table, pose_of, write_rig
from tests.support import SAMPLE, run_cli, shared
from vidmocap.take.edits.bad_range import BadRange
from vidmocap.take.edits.contact_paint import ContactPaint
from vidmocap.take.edits.keypoint_fix import KeypointFix
from vidmocap.take.edits.pose_edits import PoseKey
from vidmocap.take.edits.side_swap import SideSwap


def test_from_a_video_to_the_same_export_as_the_command_line(start, tmp_path):
    vrm, video = shared("rigs/vrm0_Farmgurl.vrm"), shutil.copy(SAMPLE, tmp_path / "dance.mp4")
    user, previews = start(), []
    window = user.window
    window.files.frame_tracked.connect(
        lambda *_: previews.append(window.footage.picture.keypoints())
    )
    assert window.footage.currentWidget() is window.footage.welcome
    user.drop(video)
    assert sum(map(bool, previews)) > 2
    mannequin = user.picture(window.viewport)
    user.drop(vrm, on=window.viewport)
    assert np.abs(user.picture(window.viewport) - mannequin).mean() > 1

    user.drag_lane("ruler", 0, 90)
    wrist = window.footage.picture.keypoints()[0][0][LIFTER_LAYOUT.index("leftElbow")]
    user.drag(window.footage.picture, wrist, wrist + np.array([25, -10]))
    user.drag_lane("left", 80, 100)
    user.drag_lane("detection", 20, 26)
    window.inspector.setCurrentWidget(window.inspector.widget(1))
    fixes = window.inspector.fixes
    user.click(fixes.inbetween)
    user.click(fixes.swaps["arms"])
    window.inspector.pose.bone.setCurrentText("Head")
    window.inspector.pose.angles[1].setValue(20)
    user.click(fixes.swaps["legs"])
    user.press("Ctrl+Z")
    user.press("Ctrl+Z")
    user.press("Ctrl+Shift+Z")
    edits = user.document.edits
    assert isinstance(edits[0], KeypointFix)
    assert edits[1:] == (
        ContactPaint(80, 101, "left", False),
        BadRange(20, 27, uses_prior=True),
        SideSwap(20, 27, "arms"),
        PoseKey(20, 27, 6, "head", (0, 20, 0)),
    )
    window.inspector.sliders["smoothing"].setValue(30)
    user.press("I")
    user.export(tmp_path / "before_saving.glb")
    assert "Foot slide" in user.checks
    with user.answering(tmp_path / "dance"):
        user.press("Ctrl+S")
    assert not window.isWindowModified()
    window.close()

    again = start(tmp_path / "dance.take")
    assert again.document.edits == edits
    assert again.window.inspector.character.text() == vrm.name
    again.export(tmp_path / "app.glb")
    assert not run_cli(
        "convert", tmp_path / "dance.take", "--rig", vrm, "-o", tmp_path / "cli.glb"
    ).returncode
    assert (
        len({(tmp_path / f"{name}.glb").read_bytes() for name in ("before_saving", "app", "cli")})
        == 1
    )
    assert len(load_model(tmp_path / "app.glb").clip(0)) == 180 - 26


def test_the_sample_is_offered(start):
    user = start()
    user.window.footage.sample_button.click()
    user.qtbot.waitUntil(lambda: user.window.transport.is_playing, timeout=120_000)
    user.window.transport.play(False)
    assert user.document.project.take.name == "sample"
    assert user.window.commands.export_button.isEnabled()
    with user.answering(lambda dialog: dialog.reject()):
        user.click(user.window.banner.buttons["Export…"])


def test_the_window_fits_a_small_screen(start):
    window = start().window
    window.resize(960, 540)
    assert window.size().toTuple() == (960, 540)


def test_video_and_character_play_in_step(user, qtbot):
    window, transport = user.window, user.window.transport
    standing = user.picture(window.viewport)
    for frame in (140, 139, 20, 179):
        user.drag_lane("ruler", 0, frame)
        assert window.footage.picture.frame.time == pytest.approx(frame / 30) == transport.time
    assert np.abs(user.picture(window.viewport) - standing).mean() > 0.5
    user.press("Left")
    assert transport.track_frame == 178

    transport.set_span((1.0, 1.2))
    times = []
    transport.moved.connect(lambda: times.append(transport.time))
    transport.play(True)
    qtbot.waitUntil(lambda: times.count(1.0) > 2, timeout=30_000)
    assert max(times) <= 1.2
    window.commands.loop.trigger()
    qtbot.waitUntil(lambda: not transport.is_playing, timeout=30_000)
    assert transport.time == pytest.approx(1.2)


def test_a_slider_drag_is_one_undo_and_changes_the_curve(user):
    curves = user.window.timeline.curves
    before, after = (curve.values for curve in curves.curves)
    for steps in (30, 45, 60):
        user.window.inspector.sliders["root_smoothing"].setValue(steps)
    user.wait()
    assert np.array_equal(curves.curves[0].values, before)
    assert not np.array_equal(curves.curves[1].values, after)
    user.press("Ctrl+Z")
    assert np.array_equal(curves.curves[1].values, after)
    assert not user.document.has_unsaved_work


@pytest.mark.parametrize("switch", ["skeleton", "path", "contacts", "ghost", "camera"])
def test_each_view_switch_changes_the_picture(user, switch):
    def scene():
        user.qtbot.wait(400)
        return user.picture(user.window.viewport)[50:]

    before = scene()
    user.window.commands.view[switch].trigger()
    assert (np.abs(scene() - before).max(axis=2) > 40).sum() > 50


def test_orbit_pan_and_zoom(user):
    viewport = user.window.viewport

    def eye():
        return viewport.camera(user.document.playback).position

    places = [eye()]
    for button in (LEFT, Qt.MouseButton.RightButton):
        user.drag(viewport, (100, 200), (180, 200), button)
        places.append(eye())
    at = QPointF(100, 100)
    wheel = QWheelEvent(
        at,
        at,
        QPoint(),
        QPoint(0, 240),
        Qt.MouseButton.NoButton,
        PLAIN,
        Qt.ScrollPhase.NoScrollPhase,
        False,
    )
    QApplication.sendEvent(viewport, wheel)
    assert np.linalg.norm(np.diff([*places, eye()], axis=0), axis=1).min() > 0.3
    user.press("R")
    assert eye() == pytest.approx(places[0])


def test_mirroring_swaps_the_waving_hand_and_can_be_undone(user):
    def higher_hand():
        return max(
            ("leftHand", "rightHand"),
            key=lambda h: user.document.figure.body.positions[90, BONE[h], 1],
        )

    user.click(user.window.inspector.mirror)
    assert higher_hand() == "leftHand"
    user.press("Ctrl+Z")
    assert higher_hand() == "rightHand"
    assert not user.window.inspector.mirror.isChecked()


def test_a_clip_opens_retargets_and_exports(start, clip_path, tmp_path):
    rig = write_rig(tmp_path / "rig.glb", joint_table(pose_of()))
    user = start(clip_path)
    assert user.window.footage.currentWidget() is user.window.footage.no_video
    user.drop(rig)
    user.export(tmp_path / "app.bvh", lambda dialog: dialog.preset.setCurrentText("Unreal"))
    run_cli("retarget", clip_path, "--rig", rig, "--preset", "unreal", "-o", tmp_path / "cli.bvh")
    assert (tmp_path / "app.bvh").read_bytes() == (tmp_path / "cli.bvh").read_bytes()


def test_the_mapping_editor_corrects_and_saves(user, tmp_path):
    user.drop(write_rig(tmp_path / "rig.glb", joint_table(pose_of()), rename="<b>:{}".format))

    def correct(dialog):
        def choose(bone, name):
            QTest.mouseClick(dialog.diagram, LEFT, pos=dialog.diagram.place(bone).toPoint())
            dialog.joints.setCurrentItem(
                dialog.joints.findItems(name, Qt.MatchFlag.MatchExactly)[0]
            )

        assert dialog.table.topLevelItem(0).text(2) == "guessed by name"
        choose("leftLowerLeg", "(none)")
        assert not dialog.use.isEnabled()
        assert "leftLowerLeg" in dialog.status.text()
        choose("leftLowerLeg", "<b>:leftLowerLeg")
        choose("chest", "<b>:upperChest")
        dialog.save_to(tmp_path / "map.json")
        dialog.use.click()

    with user.answering(correct):
        user.click(user.window.inspector.bones)
    mapping = user.document.project.target.rig.named_mapping()
    assert (mapping["chest"], mapping["upperChest"]) == ("<b>:upperChest", None)
    saved = read_mapping(tmp_path / "map.json")
    assert saved == dict.fromkeys(HUMAN_BONES) | mapping

    user.export(tmp_path / "app.glb")
    user.press("Ctrl+S")
    run_cli(
        "convert", user.document.path, "--rig", tmp_path / "rig.glb", "-o", tmp_path / "cli.glb"
    )
    assert (tmp_path / "app.glb").read_bytes() == (tmp_path / "cli.glb").read_bytes()
