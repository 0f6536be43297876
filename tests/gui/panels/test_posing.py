import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMessageBox

import vidmocap
from retarget.editing.hand_shapes import HAND_SHAPES
from retarget.formats.model_file import load_model
from retarget.math import quaternions as quat
from retarget.math.arrays import length
from retarget.model.humanoid import BONE
from tests.gui.user import LEFT
from tests.support import shared
from vidmocap.take.edits.keys import POSES, Key, keys_of

HAND = BONE["leftHand"]


def on_screen(user, point):
    return user.window.viewport.camera(user.document.playback).project(point)


def joint(user, name):
    return on_screen(user, user.window.viewport.staged().body.positions[0, BONE[name]])


def point(pixel):
    return QPoint(*np.round(pixel).astype(int).tolist())


def pull(user, name, step):
    start = joint(user, name).round()
    user.drag(user.window.viewport, start, start + step)


def test_an_arm_is_mended_in_three_gestures_and_a_fist_made_in_two(user, saved_take, tmp_path):
    window, before = user.window, user.document.figure.body
    user.drag_lane(POSES, 75, 100)
    user.press("3")
    start = joint(user, "leftHand")
    pull(user, "leftHand", (-50, -60))
    assert joint(user, "leftHand") == pytest.approx(start + np.array([-50, -60]), abs=0.5)
    moved = user.document.figure.body.positions - before.positions
    assert np.abs(moved[100, HAND, 0]) < 1e-3, "the side view changes only height and depth"
    assert moved[75:101, HAND, 2].min() > 0.2
    assert not np.delete(moved, range(70, 106), axis=0).any()

    user.drag_lane(POSES, 20, 40)
    assert window.inspector.pose.isVisible()
    user.click(window.inspector.pose.hands.shapes["right", "fist"])
    assert user.document.figure.body.fingers[30, 1] == pytest.approx(HAND_SHAPES["fist"])

    user.press("Ctrl+S")
    vidmocap.convert(saved_take, tmp_path / "posed.glb")
    clip = load_model(tmp_path / "posed.glb").clip(0)
    shown = user.document.playback.positions / user.document.playback.group.scale
    for name in ("leftHand", "rightIndexDistal"):
        own = user.document.figure.retargeted.target.rig.reference.skeleton.index(name)
        assert length(clip.positions[:, clip.skeleton.index(name)] - shown[:, own]).max() < 0.005
    user.press("Ctrl+Z")
    user.press("Ctrl+Z")
    assert np.abs(user.document.figure.body.positions - before.positions).max() < 1e-9


def test_the_picture_follows_a_drag_which_an_axis_limits_and_escape_drops(user):
    viewport, rest = user.window.viewport, user.window.viewport.staged().body.positions[0, HAND]
    start, still = joint(user, "leftHand"), user.picture(viewport)
    QTest.mousePress(viewport, LEFT, pos=point(start))
    QTest.mouseMove(viewport, point(start + np.array([30, -70])))
    assert (np.abs(user.picture(viewport) - still).max(axis=2) > 60).sum() > 500
    QTest.keyClick(user.window.windowHandle(), Qt.Key.Key_Y)
    move = viewport.staged().body.positions[0, HAND] - rest
    assert np.abs(move[::2]).max() < 1e-3 < 0.3 < move[1]
    QTest.keyClick(user.window.windowHandle(), Qt.Key.Key_Escape)
    QTest.mouseRelease(viewport, LEFT, pos=point(start))
    assert user.document.edits == ()
    assert joint(user, "leftHand") == pytest.approx(start)


def test_a_click_chooses_a_part_and_a_ring_turns_it(user):
    viewport, forearm = user.window.viewport, BONE["leftLowerArm"]
    user.press("3")
    middle = 0.3 * joint(user, "leftHand") + 0.7 * joint(user, "leftLowerArm")
    QTest.mouseClick(viewport, LEFT, pos=point(middle))
    assert (user.document.pose_choice.bone, user.document.edits) == (forearm, ())
    before, elbow = user.document.figure.body.rotations[0], joint(user, "leftLowerArm")
    user.drag(viewport, elbow + np.array([-44, 0]), elbow + np.array([0, -44]))
    turns = quat.multiply(user.document.figure.body.rotations[0], quat.inverse(before))
    degrees = np.degrees(length(quat.to_rotvec(turns)))
    assert degrees[forearm] == pytest.approx(90, abs=8)
    assert np.delete(degrees, forearm).max() < 0.01
    QTest.mouseClick(viewport, LEFT, pos=QPoint(70, 250))
    assert user.document.pose_choice.bone is None


def test_keys_are_pasted_pinned_moved_stretched_and_deleted(user):
    def keys():
        return set(keys_of(user.document.edits))

    user.drag_lane("ruler", 0, 90)
    user.press("Ctrl+C")
    user.drag_lane("ruler", 0, 170)
    user.press("Ctrl+Shift+V")
    assert user.document.figure.body.positions[170, HAND, 1] > 1.3
    user.drag_lane(POSES, 170, 160)
    assert keys() == {Key(POSES, 160, 161)}
    assert user.document.figure.body.positions[160, HAND, 1] > 1.2
    user.press("Delete")
    user.drag_lane("detection", 75, 100)
    pull(user, "rightHand", (0, 0))
    user.press("K")
    user.drag_lane("rightPin", 100, 110)
    user.drag_lane("rightPin", 90, 85)
    assert keys() == {Key("rightPin", 70, 106)}
    wrists = user.document.figure.body.positions[70:106, BONE["rightHand"]]
    assert np.ptp(wrists, axis=0).max() < 1e-4


def test_a_clip_is_posed_and_saved_with_the_parts_that_were_hidden(start, clip_path, tmp_path):
    user = start(clip_path)
    user.drop(shared("rigs/kaykit_Knight.glb"))
    viewport, parts = user.window.viewport, user.window.viewport.parts.boxes
    assert not user.document.has_unsaved_work
    user.qtbot.wait(400)
    armed = user.picture(viewport)
    QTest.mouseClick(viewport, LEFT, pos=point(joint(user, "head") - (0, 90)))
    user.press("H")
    assert not parts["Knight_Helmet"].isChecked()
    user.click(viewport.parts)
    for name in (name for name in parts if "Shield" in name):
        user.click(parts[name])
    assert viewport.parts.popup.isVisible()
    viewport.parts.popup.hide()
    user.qtbot.wait(400)
    assert (np.abs(user.picture(viewport) - armed).max(axis=2) > 40).sum() > 3000

    user.drag_lane(POSES, 20, 50)
    pull(user, "leftHand", (20, -40))
    edits, hidden = user.document.edits, user.document.hidden_meshes(user.document.playback)
    assert (len(edits), len(hidden)) == (3, 5)
    assert not user.window.inspector.pose.hands.shapes["left", "fist"].isEnabled()
    with user.answering(QMessageBox.StandardButton.Save, tmp_path / "posed"):
        user.window.close()

    again = start(tmp_path / "posed.take")
    assert again.document.edits == edits
    assert again.document.hidden_meshes(again.document.playback) == hidden
    again.export(tmp_path / "app.bvh")
    vidmocap.retarget(
        tmp_path / "posed.take", tmp_path / "api.bvh", rig=shared("rigs/kaykit_Knight.glb")
    )
    assert (tmp_path / "app.bvh").read_bytes() == (tmp_path / "api.bvh").read_bytes()
