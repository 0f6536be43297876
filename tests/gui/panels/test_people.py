import numpy as np
import pytest
from PySide6.QtWidgets import QMessageBox

import vidmocap
from tests.support import shared


@pytest.fixture
def opened(user, pair, tmp_path):
    vidmocap.convert(pair, tmp_path / "pair.take")
    user.drop(tmp_path / "pair.take")
    user.window.transport.seek(1)
    user.window.inspector.setCurrentIndex(3)
    user.wait()
    yield user
    user.close(QMessageBox.StandardButton.Discard)


def seen(user):
    return [int(person.track.seen.sum()) for person in user.document.project.take.people]


def test_a_click_chooses_a_person_and_fixes_go_to_them(opened):
    picture, lanes = opened.window.footage.picture, opened.window.timeline.people
    place = picture.keypoints()[1][0].mean(axis=0)
    opened.drag(picture, place, place)
    assert opened.document.person == 1
    opened.drag_lane("left", 5, 12)
    assert [len(person.edits) for person in opened.document.project.take.people] == [0, 1]
    opened.drag(lanes, (20, 4), (20, 4))
    assert opened.document.person == 0


def test_split_swap_merge_and_remove_can_each_be_undone(opened):
    tools, before = opened.window.inspector.people, opened.document.project.take
    opened.click(tools.swap)
    swapped = opened.document.project.take.people[0].track.pixels
    assert np.array_equal(swapped[:30], before.people[0].track.pixels[:30])
    assert np.array_equal(swapped[30:], before.people[1].track.pixels[30:])
    opened.click(tools.split)
    assert seen(opened) == [30, 60, 30]
    opened.click(tools.merge)
    assert "together" in opened.error
    tools.other.setCurrentIndex(1)
    opened.click(tools.merge)
    assert seen(opened) == [60, 60]
    opened.click(tools.remove)
    assert seen(opened) == [60]
    for _ in range(4):
        opened.press("Ctrl+Z")
    assert opened.document.project.take is before


def test_a_box_adds_a_person(opened):
    tools, picture = opened.window.inspector.people, opened.window.footage.picture
    opened.click(tools.remove)
    opened.press("Ctrl+Z")
    points = picture.keypoints()[0][0]
    opened.press("Ctrl+Y")
    opened.click(tools.add)
    opened.drag(picture, points.max(axis=0) + 6, points.min(axis=0) - 6)
    assert (seen(opened), opened.document.person) == ([60, 60], 1)


def test_each_person_keeps_their_own_character_and_all_are_exported(opened, tmp_path):
    rig = shared("rigs/m2m_female.glb")
    opened.document.choose(1)
    opened.drop(rig, on=opened.window.viewport)
    opened.export(tmp_path / "out.bvh")
    assert ["pelvis" in (tmp_path / f"out_{n}.bvh").read_text() for n in (1, 2)] == [False, True]
    opened.press("Ctrl+S")
    opened.drop(tmp_path / "pair.take")
    assert {
        n: t and t.model.path.name for n, t in opened.document.project.targets_by_person.items()
    } == {
        0: None,
        1: rig.name,
    }


def test_a_person_can_be_read_again_as_a_drawing_and_that_undone(opened):
    def styles():
        return [person.track.style for person in opened.document.project.take.people]

    opened.click(opened.window.inspector.people.drawn)
    assert (styles(), seen(opened)) == (["anime", "real"], [60, 60])
    opened.document.history.undo()
    assert styles() == ["real", "real"]


def test_a_cut_can_be_added_saved_removed_and_undone(opened, tmp_path):
    def starts():
        return [shot.start for shot in opened.document.project.take.shots]

    tools = opened.window.inspector.people
    assert not tools.uncut.isEnabled()
    opened.click(tools.cut)
    opened.click(tools.cut)
    assert (starts(), "already" in opened.error) == ([0, 30], True)
    assert tools.shots.text().startswith("Shot 2 of 2")
    opened.window.transport.seek(1.5)
    opened.click(tools.cut)
    opened.press("Ctrl+S")
    assert vidmocap.load_take(tmp_path / "pair.take").motion().cuts == (30, 45)
    opened.window.transport.seek(0.9)
    opened.click(tools.uncut)
    assert starts() == [0, 45]
    opened.press("Ctrl+Z")
    assert starts() == [0, 30, 45]
