from dataclasses import replace

import numpy as np
import pytest

from retarget.model.humanoid import BONE
from tests.support import shared
from vidmocap.inputs import open_target
from vidmocap.render.playback import build_playback
from vidmocap.render.reposing import differ_only_in_poses, posed_frame, reposed
from vidmocap.take.edits.bad_range import BadRange
from vidmocap.take.edits.pose_edits import HandPin, HandPose, PoseKey
from vidmocap.take.edits.pose_track import track_on

BEFORE = (
    PoseKey(20, 21, 6, "leftUpperArm", (0, -40, 30)),
    HandPose(100, 120, 6, "left", "fist"),
    HandPose(110, 130, 6, "left", "open"),
    PoseKey(150, 160, 6, "head", (20, 0, 0)),
)
AFTER = (
    BEFORE[0],
    PoseKey(28, 29, 6, "leftUpperArm", (0, 10, 50)),
    PoseKey(33, 34, 6, "leftFoot", shift=(0.1, 0, 0)),
    HandPin(50, 70, 6, "rightHand", anchor=10),
    *BEFORE[2:0:-1],
)


@pytest.mark.parametrize("rig", [None, "m2m_zombie.glb", "vrm0_Godette.vrm"])
def test_patching_a_playback_gives_what_building_it_anew_does(take, rig):
    targets = {0: rig and open_target(shared(f"rigs/{rig}"))}
    old, new = (build_playback(take.with_edits(edits), targets) for edits in (BEFORE, AFTER))
    patched = reposed(old, [BEFORE], [AFTER])
    assert np.abs(old.positions - new.positions).max() > 0.1
    assert np.abs(patched.positions - new.positions).max() < 1e-6
    assert np.abs(patched.people[0].body.positions - new.people[0].body.positions).max() < 1e-6
    frame = posed_frame(old, 0, {0: track_on(old.people[0].retargeted, AFTER)}, 60)
    assert frame.positions == pytest.approx(new.positions[60], abs=1e-6)
    wrists = new.people[0].body.positions[58:64, BONE["rightHand"]]
    assert np.ptp(wrists, axis=0).max() < 1e-4, "a pin is exact on any character"


def test_a_first_hand_pose_is_patched_in_where_the_character_has_fingers(take):
    targets, edits = {0: open_target(shared("rigs/m2m_female.glb"))}, BEFORE[1:2]
    old, new = (build_playback(take.with_edits(own), targets) for own in ((), edits))
    assert np.abs(old.positions - new.positions).max() > 0.03
    assert np.abs(reposed(old, [()], [edits]).positions - new.positions).max() < 1e-6
    assert np.abs(reposed(new, [edits], [()]).positions - old.positions).max() < 1e-6
    assert reposed(build_playback(take, {}), [()], [edits]) is None


def test_only_the_frames_of_a_change_are_worked_out(take):
    person = build_playback(take, {}).people[0].retargeted
    touched = track_on(person, BEFORE[:3]).touched(since=track_on(person, BEFORE))
    assert np.flatnonzero(touched).tolist() == list(range(145, 165))


def test_any_other_change_needs_a_new_playback(take):
    assert differ_only_in_poses(take, replace(take.with_edits(BEFORE), span=(1, 2)))
    assert not differ_only_in_poses(take, take.with_edits((BadRange(3, 5),)))
    assert not differ_only_in_poses(take, replace(take, cleanup=replace(take.cleanup, smoothing=2)))


def test_held_drawings_stay_held_when_they_are_patched(take):
    track = take.people[0].track[np.arange(take.frames)]
    track.held[:] = np.arange(take.frames) % 3 > 0
    take = replace(take, cleanup=replace(take.cleanup, stepped=True))
    take = take.with_person(0, take.people[0].with_track(track))
    edits = BEFORE[:1]
    patched = reposed(build_playback(take, {}), [()], [edits])
    assert (
        np.abs(patched.positions - build_playback(take.with_edits(edits), {}).positions).max()
        < 1e-6
    )
    assert patched.positions[21] == pytest.approx(patched.positions[23], abs=1e-9)
