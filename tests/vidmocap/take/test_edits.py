from dataclasses import dataclass, replace

import numpy as np
import pytest

import vidmocap
from lifting.model.layout import BLAZEPOSE_25
from retarget.editing.corrections import inbetween, with_layer
from retarget.math import quaternions as quat
from retarget.math.arrays import Y, length
from retarget.model.contacts import sole_points
from retarget.model.humanoid import BONE, both
from vidmocap.take.edits import registry
from vidmocap.take.edits.bad_range import BadRange
from vidmocap.take.edits.contact_paint import ContactPaint
from vidmocap.take.edits.edit import MotionEdit, RangeEdit
from vidmocap.take.edits.keypoint_fix import KeypointFix
from vidmocap.take.edits.registry import edited_track, without_range
from vidmocap.take.edits.rotation_key import RotationKey
from vidmocap.take.edits.side_swap import SideSwap
from vidmocap.take.file import save_take

WRIST = BLAZEPOSE_25.index("leftWrist")


def edited(take, *edits):
    return vidmocap.convert(take.with_edits(edits))


def test_a_fix_spreads_and_the_character_follows_it(take):
    track = take.people[0].track
    goal = track.pixels[90, WRIST] + [35, -35]
    fixed = edited(take, KeypointFix(90, "leftWrist", *goal.tolist()))
    moved = length(fixed.people[0].edited_track.pixels - track.pixels)[:, WRIST]
    assert (np.diff(moved[82:91]) > 0).all()
    assert not moved[:82].any()
    shown = fixed.camera_at(3).project(fixed.motion().positions[90, BONE["leftHand"]])
    assert length(shown - goal) < 12


def test_fixing_a_one_frame_glitch_leaves_its_neighbours(take):
    track = take.people[0].track[np.arange(180)]
    right = track.pixels[90, WRIST].tolist()
    track.pixels[90, WRIST] += 80
    fixed = edited_track(track, (KeypointFix(90, "leftWrist", *right),))
    assert fixed.pixels[:, WRIST] == pytest.approx(take.people[0].track.pixels[:, WRIST], abs=1e-3)


def test_a_second_fix_does_not_move_the_first(take):
    fixes = (KeypointFix(90, "leftWrist", 600, 200), KeypointFix(93, "leftWrist", 650, 250))
    assert edited_track(take.people[0].track, fixes).pixels[90, WRIST] == pytest.approx([600, 200])


def test_a_fix_pins_its_keypoint_and_a_swap_takes_the_pin_along(take):
    edits = (KeypointFix(90, "leftWrist", 600, 200), SideSwap(0, 180, "arms"))
    track, right = edited_track(take.people[0].track, edits), BLAZEPOSE_25.opposite[WRIST]
    assert np.argwhere(track.pinning == 1).tolist() == [[90, right]]
    assert (track.confidence[85:96, right] == 1).all()
    assert track.confidence.max() == 1


def test_a_swap_mends_swapped_legs(take):
    swap = SideSwap(20, 70, "legs")
    broken = take.people[0].with_track(edited_track(take.people[0].track, (swap,)))
    broken = vidmocap.convert(replace(take, people=(broken,)), fov=take.intrinsics.fov_degrees)

    def error(other):
        ours, theirs = (t.motion().positions[20:70] for t in (take, other))
        return length(ours - ours[:, :1] - theirs + theirs[:, :1])[:, both("Foot")].mean()

    assert error(edited(broken, swap)) < 0.04 < 0.2 < error(broken)


def as_by_another_network(take):
    motion = take.people[0].motion
    bent = with_layer(motion, BONE["spine"], np.tile([4.0, 0, 0], (len(motion), 1)))
    return take.with_person(0, replace(take.people[0], motion=bent))


def test_a_fix_that_was_saved_unsolved_changes_only_its_own_frames(take, tmp_path):
    old, goal = as_by_another_network(take), take.people[0].track.pixels[90, WRIST] + [35, -35]
    save_take(old.with_edits((KeypointFix(90, "leftWrist", *goal.tolist()),)), tmp_path / "a.take")
    opened = vidmocap.load_take(tmp_path / "a.take")
    for changed in (opened, edited(opened)):
        moved = length(changed.raw_motion().positions - old.raw_motion().positions).max(axis=1)
        assert np.flatnonzero(moved > 1e-9).tolist() == list(range(82, 99))
    assert moved.max() < 0.06, "the fix is gone again"


def test_trimming_a_take_keeps_its_motion(take):
    old = as_by_another_network(take)
    kept = vidmocap.convert(old, start=2, end=4).raw_motion().positions
    whole = old.raw_motion().positions[60:120]
    assert kept == pytest.approx(whole - whole[0, 0] * [1, 0, 1], abs=1e-6)


def test_painting_plants_a_foot_and_erasing_frees_it(take):
    painted = edited(
        take, ContactPaint(130, 150, "left", True), ContactPaint(80, 100, "right", False)
    )
    assert sole_points(painted.motion())[130:150, 0, :, 1].min(axis=1).max() < 0.005
    assert not painted.motion().contacts[80:100, 1].any()


@pytest.mark.parametrize("span", [(40, 48), (0, 5), (175, 180)])
def test_a_bad_range_is_rebuilt_from_its_sides(true_motion, span):
    broken = true_motion.at_frames(np.arange(180))
    broken.root[slice(*span)], broken.rotations[slice(*span)] = 5, quat.IDENTITY
    errors = length(inbetween(broken, *span).positions - true_motion.positions)
    assert errors[slice(*span)].mean() < 0.03
    assert np.delete(errors, range(*span), axis=0).max() < 1e-9


def test_a_correction_is_added_between_its_keys_and_feet_stay_locked(take):
    keys = [RotationKey(frame, "hips", 0, y, 0) for frame, y in ((80, 0), (95, 20), (110, 0))]
    before, after = take.motion(), edited(take, *keys).motion()
    added = np.degrees(
        quat.twist_angle(quat.multiply(quat.inverse(before.rotations), after.rotations)[:, 0], Y)
    )
    assert added[[0, 80, 95, 110, 179]] == pytest.approx([0, 0, 20, 0, 0], abs=1e-6)
    assert length(np.diff(sole_points(after)[80:110], axis=0)).max() < 0.001


EDITS = (
    KeypointFix(90, "leftWrist", 600, 200),
    ContactPaint(50, 100, "left", True),
    BadRange(0, 10),
    RotationKey(30, "leftHand", 1, 2, 3),
)


def test_edits_and_in_and_out_points_are_saved(take, tmp_path):
    first = vidmocap.convert(
        replace(take.with_edits(EDITS), span=(1, 2)), tmp_path / "a.take", tmp_path / "a.bvh"
    )
    again = vidmocap.convert(tmp_path / "a.take", tmp_path / "b.bvh")
    assert (again.people[0].edits, again.span) == (first.people[0].edits, (1, 2))
    assert (tmp_path / "a.bvh").read_bytes() == (tmp_path / "b.bvh").read_bytes()
    assert "Frames: 31\n" in (tmp_path / "b.bvh").read_text()


def test_edits_follow_a_trim_and_a_mirror(take):
    edits = vidmocap.convert(take.with_edits(EDITS), start=2, mirror=True).people[0].edits
    assert edits == (
        KeypointFix(30, "rightWrist", 254, 200),
        ContactPaint(0, 40, "right", True),
        RotationKey(-30, "rightHand", 1, -2, -3),
    )


def test_removing_a_ranges_fixes_keeps_the_rest():
    kept = (ContactPaint(50, 80, "left", True), ContactPaint(95, 100, "left", True), *EDITS[2:])
    assert without_range(EDITS, 80, 95) == kept


def test_a_new_kind_of_edit_needs_only_its_class_and_its_place_in_the_registry(
    take, tmp_path, monkeypatch
):
    @dataclass(frozen=True)
    class Shove(RangeEdit, MotionEdit):
        x: float

        @classmethod
        def apply_all(cls, edits, motion):
            root = motion.root.copy()
            for edit in edits:
                root[edit.start : edit.stop, 0] += edit.x
            return replace(motion, root=root)

        def mirrored(self, width):
            return replace(self, x=-self.x)

    monkeypatch.setattr(registry, "KINDS", [*registry.KINDS, Shove])
    path = tmp_path / "a.take"
    vidmocap.convert(take.with_edits((Shove(40, 50, 1.0),)), path, start=1, end=3, mirror=True)
    [person] = vidmocap.load_take(path).people
    assert person.edits == (Shove(10, 20, -1.0),)
    assert (person.raw_motion.root - person.motion.root)[9:11, 0] == pytest.approx([0, -1])
