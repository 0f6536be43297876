"""Clearance and touches, judged on the skinned mesh and not on the fitted volumes."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from scipy.spatial import KDTree

import vidmocap
from benchmarks.clearance import Skin, limb_changes, pierced_frames
from retarget.cleanup.ik import solve_limbs
from retarget.export.retargeting import fit_people, retarget_motion
from retarget.export.target import mannequin_target
from retarget.formats.bvh import format_bvh
from retarget.math import quaternions as quat
from retarget.math.arrays import X, Z, length
from retarget.model.humanoid import (
    ARMS,
    AVERAGE,
    BONE,
    LEGS,
    PROPORTIONS,
    both,
    build_skeleton,
    limb_length,
)
from retarget.model.motion import spliced
from retarget.rigs.drive import drive
from retarget.rigs.shape_fit import fit as shape_fit
from retarget.rigs.shape_fit.live import LiveShapeFit
from tests.floor_work import push_ups, with_detected
from tests.gestures import HELD, gesture, holding_hands
from tests.support import shared
from vidmocap.export.sources import model_motion, open_clip
from vidmocap.inputs import open_model, open_target

KNIGHT, GODETTE, BANANA = "kaykit_Knight.glb", "vrm0_Godette.vrm", "vrm0_cool_banana.vrm"
ADULT = "m2m_male.glb"
SOME = np.arange(15, 60, 10)


@cache
def character(name):
    target = open_target(shared(f"rigs/{name}"))
    return target, Skin(target)


def fitted(source, name):
    before = retarget_motion(source, character(name)[0], 1)
    return before.motion, fit_people([before])[0].motion


def hand_and_core(name, motion, side="left"):
    """Points of the skin of a hand, and of the head and trunk, in the held frame."""
    target, skin = character(name)
    clip = drive(target.rig, motion)
    posed = skin.posed(clip, HELD)
    core, arms = ((posed[t] * shares).sum(1) for t, shares in (skin.on_core, skin.on_arms))
    elbow, wrist = (
        clip.positions[HELD, target.rig.mapping[side + b]] for b in ("LowerArm", "Hand")
    )
    other = clip.positions[HELD, target.rig.mapping["rightHand" if side == "left" else "leftHand"]]
    is_hand = ((arms - wrist) @ (wrist - elbow) > 0) & (length(arms - wrist) < length(arms - other))
    return arms[is_hand], core


def gap(a, b):
    return KDTree(b).query(a)[0].min()


@pytest.mark.parametrize(
    ("name", "pose"),
    [(KNIGHT, "face"), (KNIGHT, "overhead"), (GODETTE, "overhead"), (BANANA, "crossed")],
)
def test_arms_come_out_of_the_body_without_a_pop(name, pose):
    before, after = fitted(gesture(pose), name)
    assert pierced_frames(*character(name), before.at_frames(SOME)).any()
    assert not pierced_frames(*character(name), after.at_frames(SOME)).any()
    change = quat.to_rotvec(quat.multiply(after.rotations, quat.inverse(before.rotations)))
    assert np.degrees(length(np.diff(change, 2, axis=0))).max() < 6
    trunk = [BONE[bone] for bone in ("hips", "upperChest", "leftFoot", "rightToes")]
    assert after.positions[:, trunk] == pytest.approx(before.positions[:, trunk], abs=1e-6)


@pytest.mark.parametrize("name", [GODETTE, BANANA, ADULT])
@pytest.mark.parametrize("pose", ["hips", "face"])
def test_a_hand_that_touched_the_body_lies_on_its_skin(name, pose):
    after = fitted(gesture(pose), name)[1]
    assert gap(*hand_and_core(name, after)) < 0.015 * character(name)[1].height
    assert not pierced_frames(*character(name), after.at_frames(np.array([HELD]))).any()


def test_a_clap_meets_on_a_wide_body():
    gaps = [
        gap(*(hand_and_core(BANANA, motion, side)[0] for side in ("left", "right")))
        for motion in fitted(gesture("clap"), BANANA)
    ]
    assert gaps[0] > 0.05 > 0.02 > gaps[1]


def test_an_adult_and_a_child_still_hold_hands_unless_one_is_absent():
    targets = [character(name)[0] for name in (ADULT, GODETTE)]
    scale = limb_length(targets[0].rig.skeleton) / limb_length(AVERAGE)
    people = [
        retarget_motion(m, t, 1, scale) for m, t in zip(holding_hands(), targets, strict=True)
    ]

    def apart(pair):
        left, right = (p.motion.positions[HELD, arm.end] for p, arm in zip(pair, ARMS, strict=True))
        return length(left - right)

    assert apart(people) > 0.3
    assert apart(fit_people(people)) < 0.15
    assert apart(fit_people(people, present=np.tile([True, False], (90, 1)))) > 0.3


def test_arms_that_hang_or_are_clear_are_left_alone_on_an_ordinary_body():
    before, after = fitted(gesture("left out"), ADULT)
    assert limb_changes(before, after).mean() < 0.3


def test_a_swinging_leg_goes_round_the_one_that_stands():
    source = gesture("left out")
    rotations, contacts = source.rotations.copy(), source.contacts.copy()
    rotations[:, LEGS[0].upper] = quat.multiply(
        quat.about(X, np.linspace(0.3, -0.9, 90)), quat.about(Z, -0.15)
    )
    rotations[:, LEGS[0].lower] = quat.about(X, 0.6)
    contacts[:, 0] = False
    source = replace(source, rotations=rotations, contacts=contacts)
    # On hips this narrow, one knee would cut into the other.
    narrow = build_skeleton(np.where(np.array(PROPORTIONS) == "pelvis", 0.72, 1))
    before = retarget_motion(source, mannequin_target(narrow), 1)
    after = fit_people([before])[0].motion
    knees = [
        length(np.diff(m.positions[:, both("LowerLeg")], axis=1)) for m in (before.motion, after)
    ]
    assert knees[1].min() > knees[0].min() + 0.01
    stands = LEGS[1].end
    assert after.positions[:, stands] == pytest.approx(before.motion.positions[:, stands], abs=1e-5)


def test_hands_that_bear_weight_stay_planted():
    before, after = fitted(with_detected(push_ups(40)), KNIGHT)
    planted = before.body_contacts[:, :2]
    assert planted.mean() > 0.5
    assert limb_changes(before, after).max() > 2
    moved = length(after.positions - before.positions)[:, both("Hand")]
    assert moved[planted].max() < 1e-3


def test_a_hand_is_not_left_in_the_floor_by_a_solve_that_overshoots(monkeypatch):
    def lowering(freedoms, goals):
        values = np.zeros((len(goals.bodies[0].motion), 1, len(freedoms.bones)))
        values[..., -2:] = -0.5 * (freedoms is shape_fit.ARM_FREEDOMS)
        return values

    monkeypatch.setattr(shape_fit, "_fitted", lowering)
    source = solve_limbs(push_ups(4), ARMS, np.array([[0.2, 0.165, 0.2], [-0.2, 0.165, 0.2]]))
    target, skin = character(ADULT)
    before, after = fitted(source, ADULT)
    assert limb_changes(before, after).max() > 2
    was, lowest = (
        skin.posed(drive(target.rig, motion), 0)[skin.on_arms[0]][..., 1].min()
        for motion in (before, after)
    )
    assert lowest > min(was, 0) - 0.01


def test_a_high_frame_rate_gives_the_same_fit():
    slow, fast = (fitted(gesture("overhead").at_rate(fps), GODETTE)[1] for fps in (30, 120))
    assert limb_changes(slow, fast.at_frames(np.arange(90) * 4)).max() < 2


def test_an_animators_clip_is_not_changed_on_its_own_character():
    target = character(KNIGHT)[0]
    clip = open_clip(target.model, target.model.clip_names.index("Cheer"), {})
    person = retarget_motion(clip.motion(), target, 0)
    assert limb_changes(person.motion, fit_people([person], target)[0].motion).max() < 1
    assert limb_changes(person.motion, fit_people([person])[0].motion).max() > 5


def test_a_long_clip_has_no_seam_and_nothing_crosses_a_cut():
    lap = gesture("overhead")
    long = lap.at_frames((np.arange(720) + 30) % 90)
    after = fitted(spliced([long, lap.at_frames(np.zeros(5))]), GODETTE)[1]
    wrists = after.positions[:, both("Hand")] - after.root[:, None]
    assert length(wrists[570:660] - wrists[210:300]).max() < 0.01
    alone = fitted(lap.at_frames(np.zeros(5)), GODETTE)[1]
    assert after.rotations[720:] == pytest.approx(alone.rotations, abs=2e-3)


def test_a_live_pose_is_fitted_frame_by_frame():
    source, target = gesture("crossed"), character(BANANA)[0]
    before, fit = retarget_motion(source, target, 0).motion, LiveShapeFit(target.volumes)
    frames = np.arange(HELD + 1)[:, None]
    poses = [fit(source.at_frames(frame), before.at_frames(frame)) for frame in frames]
    assert pierced_frames(*character(BANANA), before.at_frames(frames[-1])).all()
    assert not pierced_frames(*character(BANANA), poses[-1]).any()
    assert limb_changes(poses[-2], poses[-1]).max() < 1


def test_it_is_on_in_an_export_and_one_switch_turns_it_off(tmp_path):
    (tmp_path / "a.bvh").write_text(format_bvh(gesture("overhead").to_clip()))
    for body_shape, is_pierced in ((None, False), (False, True)):
        output = tmp_path / f"{body_shape}.glb"
        rig = shared(f"rigs/{GODETTE}")
        vidmocap.retarget(tmp_path / "a.bvh", output, rig=rig, body_shape=body_shape)
        motion = model_motion(open_model(output), 0, {}).at_frames(np.array([HELD]))
        assert pierced_frames(*character(GODETTE), motion).all() == is_pierced
