"""A take keeps the contacts of hands, knees and the rest, and the user's changes to them."""

from dataclasses import replace

import numpy as np
import pytest

import vidmocap
from retarget.model.body_shape import COLLIDER, average_shape
from retarget.model.humanoid import BODY_PARTS
from tests.floor_work import push_ups, with_detected
from vidmocap.render.guides import body_contact_rings
from vidmocap.take.edits.bad_range import BadRange
from vidmocap.take.edits.contact_paint import BodyContactPaint


def with_motion(take, motion):
    return take.with_person(0, replace(take.people[0], motion=motion))


def test_a_new_capture_has_them_and_an_upright_one_has_none_set(take):
    assert take.raw_motion().body_contacts.shape == (take.frames, len(BODY_PARTS))
    assert not take.motion().body_contacts.any()


@pytest.mark.parametrize("has_them", [True, False])
def test_they_are_saved_and_a_take_without_them_is_left_as_it_was(take, tmp_path, has_them):
    motion = push_ups(take.frames)
    floor = with_motion(take, with_detected(motion) if has_them else motion)
    vidmocap.convert(floor, tmp_path / "a.take")
    played = vidmocap.load_take(tmp_path / "a.take").motion()
    assert (average_shape(played.skeleton).heights(played).min() > -0.004) == has_them
    assert set(body_contact_rings(played, 1)) == ({"leftHand", "rightHand"} if has_them else set())


def test_they_last_through_an_inbetween_and_can_be_erased(take):
    floor = with_motion(take, with_detected(push_ups(take.frames)))
    edits = (BadRange(20, 30), BodyContactPaint(50, 60, "leftHand", False).mirrored(640))
    left, right = floor.with_edits(edits).raw_motion().body_contacts.T[:2]
    assert left.all()
    assert list(np.flatnonzero(~right)) == list(range(50, 60))


def test_a_painted_knee_comes_down_to_the_floor(take):
    floor = with_motion(take, push_ups(take.frames))
    kneeling = floor.with_edits((BodyContactPaint(50, 80, "leftKnee", True),))
    before, after = (
        average_shape(m.skeleton).heights(m)[55:75, COLLIDER["leftKnee"]]
        for m in (floor.motion(), kneeling.motion())
    )
    assert before.min() > 0.05
    assert after == pytest.approx(0, abs=0.004)
