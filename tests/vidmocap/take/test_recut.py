"""Cuts that the user adds to a take, or removes."""

from dataclasses import replace

import numpy as np
import pytest

import vidmocap
from lifting.model.camera import CameraPath
from retarget.math import quaternions as quat
from retarget.math.arrays import Y
from vidmocap.system.progress import silent
from vidmocap.take.edits.keypoint_fix import KeypointFix
from vidmocap.take.model import Shot, View
from vidmocap.take.recut import with_cut, without_cut


def test_only_the_shots_beside_a_changed_cut_are_lifted_again(take):
    two = with_cut(take, 40, silent)
    # No lift would give this, so it shows that the stored motion is what is kept.
    raised = replace(two.people[0].motion, root=two.people[0].motion.root + Y)
    two = two.with_person(0, replace(two.people[0], motion=raised))
    three = with_cut(two, 80, silent)
    again = without_cut(three, 80, silent)
    assert (three.motion().cuts, again.motion().cuts) == ((40, 80), (40,))
    for changed in (three, again):
        assert changed.shots[0] is two.shots[0]
        assert changed.raw_motion().positions[:40] == pytest.approx(raised.positions[:40], abs=1e-6)
    assert three.raw_motion().root[80, [0, 2]] == pytest.approx(0, abs=0.02)
    assert again.raw_motion().root[40:] == pytest.approx(raised.root[40:] - Y, abs=1e-3)
    whole = without_cut(again, 40, silent).motion()
    assert whole.positions == pytest.approx(take.motion().positions, abs=2e-3)


def test_a_cameras_move_survives_a_cut_and_its_removal(take):
    rotations = quat.about(Y, np.linspace(0, 0.3, take.frames))
    move = CameraPath(take.intrinsics, np.zeros((take.frames, 3)), rotations, np.ones(take.frames))
    parted = with_cut(
        replace(take, shots=(Shot(0, (View(take.shots[0].camera, move),)),)), 50, silent
    )
    assert parted.shots[1].move.rotations[0] == pytest.approx(quat.IDENTITY)
    assert without_cut(parted, 50, silent).shots[0].move.rotations == pytest.approx(
        rotations, abs=0.01
    )


def test_a_cut_may_leave_one_frame_or_nobody_and_keeps_fixes(take):
    person, fix = take.people[0], KeypointFix(20, "leftWrist", 400.0, 200.0)
    track = person.track[np.arange(take.frames)]
    track.confidence[90:] = 0
    edited = take.with_person(0, replace(person, tracks=(track,), edits=(fix,)))
    cut = with_cut(with_cut(edited, 100, silent), 1, silent)
    assert (cut.people_by_shot, cut.people[0].edits, not cut.is_stale) == (
        [[0], [0], []],
        (fix,),
        True,
    )
    assert len(cut.motion()) == take.frames
    for change, frame in ((with_cut, 0), (with_cut, 100), (without_cut, 0), (without_cut, 50)):
        with pytest.raises(vidmocap.MocapError, match="there"):
            change(cut, frame, silent)
