from threading import Event

import numpy as np
import pytest

from gui.document import solving
from gui.panels.lanes import paint_contact
from retarget.model.humanoid import BONE
from tests.support import shared
from vidmocap.render.playback import build_playback
from vidmocap.take.edits.pose_edits import PoseKey


@pytest.fixture
def slow(user, monkeypatch):
    """The whole is built only once this is set, as on a long take. It counts the builds."""
    gate = Event()
    gate.builds = 0

    def build(source, targets, progress, show_rough):
        while not gate.wait(0.01):
            progress("Retargeting", 0)
        gate.builds += 1
        return build_playback(source, targets, progress, show_rough)

    monkeypatch.setattr(solving, "build_playback", build)
    yield gate
    gate.set()


def test_an_edit_is_shown_and_posed_before_the_whole_is_built(user, slow, qtbot):
    document, viewport, transport = user.document, user.window.viewport, user.window.transport
    old = document.playback
    transport.seek(0.2)
    paint_contact(document, (120, 160), "left", True)
    assert not document.can_pose
    qtbot.waitUntil(lambda: document.can_pose)
    assert document.figure.before.contacts[120:160, 0].any(axis=1).all()

    transport.seek(4.6)
    qtbot.waitUntil(lambda: document.can_pose)
    document.add_edit("Pose", PoseKey(138, 139, 6, "head", (30, 0, 0)))
    assert document.can_pose
    drafted = viewport.staged()
    assert document.playback is old
    foot = BONE["leftFoot"]
    assert np.abs(drafted.positions[foot] - old.positions[138, foot]).max() > 0.03

    slow.set()
    user.wait()
    whole = build_playback(document.project.source, {})
    assert slow.builds == 1, "a pose does not start the whole again"
    assert document.playback.positions == pytest.approx(whole.positions, abs=1e-9)
    assert drafted.rotations == pytest.approx(whole.rotations[138], abs=0.01)
    assert not document.solver.pending_poses


def test_a_long_take_shows_on_a_new_character_before_its_shape_is_fitted(user, monkeypatch):
    monkeypatch.setattr(solving, "LONG_S", 1)
    document, seen = user.document, []
    document.solved.connect(lambda: seen.append((document.playback, document.solver.is_up_to_date)))
    user.window.files.load_character(shared("rigs/m2m_zombie.glb"))
    user.wait()
    (rough, was_final), (whole, is_final) = seen
    assert (was_final, is_final) == (False, True)
    assert rough.character is whole.character
    assert 0.01 < np.abs(rough.positions - whole.positions).max() < 0.5
    assert document.figure is whole.people[0]


def test_undo_drops_a_draft_at_once(user, slow, qtbot):
    document, viewport = user.document, user.window.viewport
    user.window.transport.seek(4.6)
    before = viewport.staged().positions
    paint_contact(document, (120, 160), "left", True)
    qtbot.waitUntil(lambda: document.can_pose)
    document.history.undo()
    assert document.can_pose
    assert (viewport.staged().positions == before).all()
    user.wait()
    assert slow.builds == 0
