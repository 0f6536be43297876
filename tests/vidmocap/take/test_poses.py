import json
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import vidmocap
from retarget.editing.hand_shapes import HAND_SHAPES
from retarget.editing.pose_layer import ENDS, UPPERS
from retarget.editing.range_of_motion import excess, swing_twist
from retarget.math import quaternions as quat
from retarget.math.arrays import X, Y, Z, length
from retarget.model.contacts import sole_points
from retarget.model.fingers import RELAXED
from retarget.model.humanoid import BODY_PARTS, BONE, BONES, OPPOSITE
from vidmocap.take.edits.keys import POSES, Key, with_key_moved, without_key
from vidmocap.take.edits.pose_edits import HandPin, HandPose, PoseKey
from vidmocap.take.edits.pose_track import PoseTrack
from vidmocap.take.edits.poser import Poser
from vidmocap.take.edits.registry import from_records, retimed, to_records
from vidmocap.take.edits.rotation_key import RotationKey

HAND, FOOT, HEAD = BONE["leftHand"], BONE["leftFoot"], BONE["head"]


def drag(track, frame, bone, move, selection=None):
    poser = Poser(track, frame, selection)
    point = poser.puppet.pose.positions[0, bone]
    return poser.dragged(bone, point, point + move)


def moves(track):
    return track.motion().positions - track.base.positions


def slip(motion):
    planted = motion.contacts[1:] & motion.contacts[:-1]
    return length(np.diff(sole_points(motion), axis=0))[planted].max()


@pytest.fixture(scope="module")
def track(true_motion):
    return PoseTrack(true_motion, ())


def test_a_dragged_hand_holds_over_its_range_and_eases_at_both_ends(track):
    posed = drag(track, 85, HAND, [0.2, 0.4, 0.2], (75, 100))
    distances = length(moves(posed))
    assert moves(posed)[85, HAND] == pytest.approx([0.2, 0.4, 0.2], abs=1e-4)
    assert np.flatnonzero(distances.max(axis=1) > 1e-9).tolist() == list(range(70, 105))
    assert distances[75:100, HAND].min() > 0.47
    assert (np.diff(distances[69:76, HAND]) > 0).all()
    assert np.flatnonzero(distances.max(axis=0) > 1e-6).tolist() == [HAND - 1, HAND]


def test_dragging_again_changes_the_same_key(track):
    once = drag(track, 85, HAND, [0.2, 0.4, 0.2], (75, 100))
    twice = drag(once, 85, HAND, [0, 0, -0.1], (75, 100))
    assert len(twice.edits) == len(once.edits)
    assert moves(twice)[85, HAND] == pytest.approx([0.2, 0.4, 0.1], abs=1e-4)


def test_a_key_leaves_its_neighbour_as_it_was_posed_and_blends_into_it(track):
    posed = drag(drag(track, 80, HAND, [0.1, 0.3, 0.2]), 84, HAND, [0, 0.3, 0.1])
    assert moves(posed)[80, HAND] == pytest.approx([0.1, 0.3, 0.2], abs=1e-4)
    far = drag(drag(track, 80, HAND, [0.1, 0.3, 0.2]), 90, HAND, [0.1, 0.3, 0.2])
    assert moves(far)[80:91, HAND, 1].min() > 0.28


@pytest.mark.parametrize("move", [[0.1, -0.25, 0], [0, 0.5, 0], [2, 0, 1], [0, -3, 0]])
def test_planted_feet_stay_when_the_hips_are_dragged(track, move):
    motion = drag(track, 40, 0, move, (10, 70)).motion()
    planted = track.base.contacts
    assert length(sole_points(motion) - sole_points(track.base))[planted].max() < 0.003
    assert motion.root[:, 1].min() > 0.05
    if move[0] == 0.1:
        assert motion.root[40] - track.base.root[40] == pytest.approx(move, abs=1e-3)


def test_in_the_air_the_legs_go_with_the_hips(track):
    base = replace(track.base, root=track.base.root + Y, contacts=track.base.contacts & False)
    assert moves(drag(PoseTrack(base, ()), 90, 0, X))[90] == pytest.approx(
        np.tile(X, (22, 1)), abs=1e-5
    )


def test_a_planted_foot_slides_along_the_floor_for_its_whole_contact(track):
    posed = drag(track, 33, FOOT, [0.12, 0.02, 0])
    assert moves(posed)[26:40, FOOT] == pytest.approx(np.tile([0.12, 0, 0], (14, 1)), abs=1e-3)
    assert slip(posed.motion()) < slip(track.base) + 1e-4
    assert not moves(posed)[60:].any()


def test_a_planted_foot_that_is_dragged_up_leaves_the_floor(track):
    posed = drag(track, 90, FOOT, [0, 0.2, 0.1])
    assert moves(posed)[90, FOOT] == pytest.approx([0, 0.2, 0.1], abs=1e-4)
    assert np.flatnonzero(~posed.motion().contacts[70:110, 0, 0]).tolist() == list(range(15, 26))
    assert moves(drag(posed, 90, FOOT, [0, -0.03, 0]))[90, FOOT, 1] == pytest.approx(0.17, abs=1e-4)


def test_a_knee_swings_round_while_its_foot_stays(track):
    moved = moves(drag(track, 126, BONE["leftUpperLeg"], [0.1, 0, 0]))[126]
    assert moved[BONE["leftLowerLeg"], 0] > 0.05
    assert length(moved[FOOT]) < 1e-5


def test_the_head_bends_the_spine(track):
    moved = moves(drag(track, 90, HEAD, [0.15, -0.03, 0]))[90]
    assert moved[HEAD] == pytest.approx([0.15, -0.03, 0], abs=0.015)
    assert not moved[[0, FOOT]].round(6).any()


def test_a_resting_hand_stays_when_the_body_moves(track):
    resting = np.zeros((180, len(BODY_PARTS)), bool)
    resting[80:100, BODY_PARTS.index("leftHand")] = True
    posed = drag(PoseTrack(replace(track.base, body_contacts=resting), ()), 90, 0, [0, -0.1, 0])
    assert moves(posed)[90, [HAND, OPPOSITE[HAND]], 1] == pytest.approx([0, -0.1], abs=1e-4)


steps = st.tuples(*[st.floats(-1.2, 1.2)] * 3).map(np.array)


@settings(max_examples=25)
@given(
    st.integers(0, 179),
    st.lists(st.tuples(st.sampled_from([0, HEAD, *ENDS, *UPPERS]), steps), max_size=3),
)
def test_no_drag_passes_a_joints_limit_or_puts_a_foot_through_the_floor(track, frame, drags):
    for bone, move in drags:
        track = drag(track, frame, bone, move, (max(frame - 10, 0), frame + 10))
    motion, base = track.motion(), track.base
    past = np.degrees(excess(swing_twist(motion.rotations), swing_twist(base.rotations)))
    assert np.abs(np.delete(past, [*ENDS, *UPPERS[2:]], axis=1)).max() < 1
    assert sole_points(motion)[..., 1].min() > -0.01
    some = np.array([max(frame - 12, 0), frame])
    assert track.at(some).positions == pytest.approx(motion.positions[some], abs=1e-6)


def test_a_ring_turns_one_bone_until_its_limit(track):
    def turn(degrees):
        posed = Poser(track, 90).turned(HEAD, Y * np.radians(degrees))
        return np.degrees(quat.twist_angle(posed.motion().rotations[90, HEAD], Y))

    assert [turn(30), turn(150)] == pytest.approx([30, 65], abs=0.01)


def test_a_pinned_hand_stays_put_while_the_body_moves_and_can_be_dragged(track):
    raised = drag(track, 120, HAND, [0, 0.25, 0.25], (114, 130))
    place = raised.motion().positions[120, HAND]
    pinned = Poser(raised, 120, (114, 130)).pinned(HAND)
    crouched = drag(pinned, 120, 0, [0, -0.05, 0])
    for posed, move in ((pinned, 0), (crouched, 0), (drag(pinned, 116, HAND, Z / 20), Z / 20)):
        motion = posed.motion()
        assert length(motion.positions[114:130, HAND] - place - move).max() < 1e-4
        assert np.ptp(quat.rotate(motion.world_rotations[114:130, HAND], Z), axis=0).max() < 1e-4


def test_a_pose_is_pasted_where_the_body_stands_and_mirrored(track):
    crouch = track.at(np.array([126]))
    pasted = Poser(track, 90).pasted(crouch).motion()
    assert pasted.root[90] == pytest.approx(
        [0, crouch.root[0, 1], track.base.root[90, 2]], abs=1e-4
    )
    upper = slice(0, BONE["leftUpperLeg"])
    assert (pasted.positions[90] - pasted.root[90])[upper] == pytest.approx(
        (crouch.positions[0] - crouch.root[0])[upper], abs=1e-4
    )
    assert slip(pasted) < slip(track.base) + 1e-4

    for frame in (17, 90):
        poser = Poser(track, frame)
        flipped = poser.pasted(poser.puppet.pose, True).motion().positions
        expected = track.base.positions[frame, OPPOSITE] * [-1, 1, 1]
        assert flipped[frame] == pytest.approx(expected, abs=0.002)


@pytest.mark.parametrize(("fps", "frame"), [(24, 71), (60, 181), (120, 719)])
def test_a_drag_lands_on_its_goal_at_any_frame_rate(track, fps, frame):
    posed = drag(PoseTrack(track.base.at_rate(fps), ()), frame, HAND, [0.1, 0.3, 0.2])
    assert moves(posed)[frame, HAND] == pytest.approx([0.1, 0.3, 0.2], abs=1e-4)
    assert all(edit.is_valid(180) for edit in posed.edits)


def test_a_key_does_not_ease_across_a_cut(track):
    posed = drag(PoseTrack(replace(track.base, cuts=(88, 92)), ()), 90, HAND, [0, 0.3, 0.2])
    assert np.flatnonzero(length(moves(posed)).max(axis=1) > 1e-9).tolist() == [88, 89, 90, 91]


def test_hand_poses_need_no_captured_fingers(track):
    edits = (
        HandPose(20, 60, 6, "left", "fist"),
        HandPose(40, 50, 0, "left", "open", 0.5, (0, 1, 0, 0, -1)),
    )
    fingers, fist, flat = (
        replace(track, edits=edits).motion().fingers,
        HAND_SHAPES["fist"],
        HAND_SHAPES["open"],
    )
    assert fingers[[0, 30, 70], 0] == pytest.approx(np.array([RELAXED, fist, RELAXED]))
    assert fingers[17, 0] == pytest.approx((RELAXED + fist) / 2)
    assert fingers[45, 0, [1, 2, 4]] == pytest.approx(
        np.array([fist[1], (fist + flat)[2] / 2, flat[4]])
    )
    assert (fingers[:, 1] == RELAXED).all()


EDITS = (
    PoseKey(40, 50, 6, "leftFoot", (1, 2, 3), (0.1, 0.2, 0.3), True),
    PoseKey(70, 71, 6, "head", (10, 20, 5)),
    HandPin(60, 90, 6, "leftHand", anchor=20),
    HandPose(0, 180, 6, "right", "grip", 0.5, (0, 0.5, 0, 0, -1)),
)


def test_poses_are_saved_and_follow_a_trim_and_a_mirror(take, tmp_path):
    posed = take.with_edits(EDITS)
    vidmocap.convert(posed, tmp_path / "a.take")
    again = vidmocap.load_take(tmp_path / "a.take")
    assert again.people[0].edits == EDITS
    assert length(again.motion().positions - take.motion().positions)[45, FOOT] > 0.2
    assert vidmocap.convert(posed, start=1.5, mirror=True).people[0].edits == (
        PoseKey(0, 5, 6, "rightFoot", (1, -2, -3), (-0.1, 0.2, 0.3), True),
        PoseKey(25, 26, 6, "head", (10, -20, -5)),
        HandPin(15, 45, 6, "rightHand", anchor=20),
        replace(EDITS[3], stop=135, side="left"),
    )
    assert len(retimed(EDITS, 0, 4, 45)) == len(EDITS), "no key is lost between two frames"


@pytest.mark.parametrize(
    "damage",
    [
        {"turn": [1, 2]},
        {"turn": 3},
        {"shift": [0, "1", 0]},
        {"turn": [0, 0, float("nan")]},
        {"ease": -1},
        {"bone": "tail"},
    ],
)
def test_a_damaged_key_is_refused(damage):
    records = json.loads(json.dumps(to_records(EDITS)))
    with pytest.raises((ValueError, TypeError)):
        from_records([records[0] | damage], 180)


def test_a_key_moves_with_all_its_bones_and_replaces_those_that_it_lands_on():
    old = RotationKey(70, "neck", 0, 5, 0)
    edits = (*(PoseKey(20, 21, 6, bone) for bone in BONES[4:6]), EDITS[1], old)
    moved = with_key_moved(edits, Key(POSES, 20, 21), 70, 71)
    assert moved == (PoseKey(70, 71, 6, "neck"), PoseKey(70, 71, 6, "head"), old)
    assert with_key_moved(moved, Key(POSES, 70, 71), 5, 6)[2] == replace(old, frame=5)
    assert without_key(moved, Key(POSES, 70, 71)) == ()


def test_without_a_choice_of_person_the_leads_poses_play(pair):
    nod = PoseKey(20, 30, 6, "head", (30, 0, 0))

    def moved(person):
        return length(
            pair.with_edits((nod,), person).motion().rotations - pair.motion().rotations
        ).max()

    assert moved(1) == 0 < 0.2 < moved(0)
