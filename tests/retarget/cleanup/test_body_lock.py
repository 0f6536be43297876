"""Hands, knees and the rest bear weight: found, held, and kept above the floor."""

from dataclasses import replace

import numpy as np
import pytest

import vidmocap
from retarget.cleanup import body_lock
from retarget.cleanup.body_lock import lock_body
from retarget.cleanup.contact_ik import BodyFreedoms
from retarget.export.options import ExportOptions
from retarget.export.retargeting import retarget_motion
from retarget.export.scene_builder import build_animation
from retarget.export.target import Target, mannequin_target
from retarget.formats.bvh import format_bvh
from retarget.math import quaternions as quat
from retarget.math.arrays import X, Y, length
from retarget.model.body_shape import CARRIERS, COLLIDER, average_shape
from retarget.model.contacts import TOE, sole_points
from retarget.model.fingers import RELAXED
from retarget.model.humanoid import AVERAGE, BODY_PARTS, PROPORTIONS, both, build_skeleton
from retarget.model.motion import spliced
from retarget.rigs.drive import drive
from tests.floor_work import posed, push_ups, seated, with_detected
from tests.support import shared
from vidmocap.export.sources import model_motion, open_clip
from vidmocap.inputs import open_model

SHAPE, HANDS = average_shape(AVERAGE), both("Hand")


def resting(motion):
    return {part for part, on in zip(BODY_PARTS, motion.body_contacts.T, strict=True) if on.any()}


def resting_on(motion, *parts):
    return replace(motion, body_contacts=np.tile(np.isin(BODY_PARTS, parts), (len(motion), 1)))


def wander(motion):
    return np.ptp(motion.positions[:, HANDS], axis=0).max()


def assert_on_flat_still_palms(motion):
    assert wander(motion) < 0.002
    assert quat.rotate(motion.world_rotations[:, HANDS], Y)[..., 1].min() > 0.99
    assert motion.positions[:, HANDS, 1] == pytest.approx(0.022, abs=0.008)
    assert average_shape(motion.skeleton).heights(motion).min() > -0.004


def test_wandering_hands_are_held_flat_and_the_toes_stay():
    loose = resting_on(push_ups(wander_m=0.03), "leftHand", "rightHand")
    loose = replace(loose, fingers=np.tile(RELAXED, (len(loose), 2, 1, 1)))
    assert wander(loose) > 0.05
    assert SHAPE.heights(loose).min() < -0.05
    held = lock_body(loose)
    assert_on_flat_still_palms(held)
    assert held.fingers[..., 2:] == pytest.approx(0, abs=1e-6)
    assert np.ptp(sole_points(held)[:, :, TOE], axis=0).max() < 0.002
    assert wander(lock_body(loose, 0.5)) == pytest.approx(wander(loose) / 2, rel=0.3)


def test_a_hand_that_sweeps_the_floor_is_not_planted_and_stays_above_it():
    sweeping = with_detected(push_ups(15, wander_m=0.2))
    assert not sweeping.body_contacts[:5].any()
    assert SHAPE.heights(lock_body(sweeping)).min() > -0.004


def test_a_contact_eases_in_and_leaves_distant_frames_alone():
    high = push_ups(120)
    high = replace(high, root=high.root + 0.15 * Y, contacts=high.contacts & False)
    contacts = np.zeros((120, len(BODY_PARTS)), bool)
    contacts[55:65, :2] = True
    held = lock_body(replace(high, body_contacts=contacts))
    assert_on_flat_still_palms(held.at_frames(np.arange(55, 65)))
    assert np.array_equal(held.positions[:25], high.positions[:25])
    assert length(np.diff(held.positions - high.positions, 2, axis=0)).max() < 0.02


def test_windows_join_without_a_seam(monkeypatch):
    loose = resting_on(push_ups(120, 0.03), "leftHand", "rightHand")
    monkeypatch.setattr(body_lock, "BODY_LOCK", replace(body_lock.BODY_LOCK, window_s=0.5))
    held = lock_body(loose)
    assert_on_flat_still_palms(held)
    assert length(np.diff(held.positions, 2, axis=0)).max() < 0.01


@pytest.mark.parametrize("frames", [1, 2, 3])
def test_the_shortest_shots_are_locked(frames):
    assert_on_flat_still_palms(lock_body(with_detected(push_ups(frames))))


def test_each_shot_rests_on_its_own_ground():
    low = with_detected(push_ups(10))
    high = replace(low, root=low.root + X + Y, ground=np.ones(10))
    first, second = lock_body(spliced([low, high])).shots()
    assert second.positions == pytest.approx(first.positions + X + Y, abs=1e-4)


def test_upright_motion_and_motion_without_body_contacts_do_not_change(true_motion):
    for motion in (with_detected(true_motion), push_ups()):
        assert lock_body(motion) is motion


def test_a_seat_that_rests_in_the_air_comes_down_and_the_feet_stay():
    held = lock_body(resting_on(seated(0.2), "seat"))
    assert SHAPE.heights(held)[:, COLLIDER["pelvis"]] == pytest.approx(0, abs=0.003)
    assert sole_points(held)[..., 1] == pytest.approx(0, abs=0.003)


def test_a_sunken_body_with_no_foot_down_is_raised_whole():
    diving = posed(20, hips=quat.about(X, 2.4))
    raised = lock_body(replace(diving, body_contacts=np.zeros((20, len(BODY_PARTS)), bool)))
    assert SHAPE.heights(raised).min() == pytest.approx(0, abs=0.003)
    assert raised.rotations == pytest.approx(diving.rotations, abs=0.01)


def test_the_jacobian_matches_finite_differences():
    motion, freedoms = push_ups(1), BodyFreedoms(AVERAGE)
    values = np.random.default_rng(0).normal(0, 0.1, (1, len(freedoms)))

    def centres(at):
        moved = freedoms.apply(motion, at)
        offsets = quat.rotate(moved.world_rotations[:, CARRIERS], SHAPE.centres)
        return moved.positions[:, CARRIERS] + offsets

    steps = [
        (centres(values + step) - centres(values)) / 1e-6 for step in np.eye(len(freedoms)) * 1e-6
    ]
    found = freedoms.jacobian(freedoms.apply(motion, values), values, centres(values))
    assert found == pytest.approx(np.stack(steps, axis=3), abs=0.002)


@pytest.mark.parametrize("arms", [0.75, 1.3])
def test_hands_bear_weight_on_other_arms_and_through_a_loop(arms):
    factors = [arms if name.endswith("Arm") else 1 for name in PROPORTIONS]
    target = mannequin_target(build_skeleton(np.array(factors)))
    person = retarget_motion(lock_body(with_detected(push_ups(70))), target, 1)
    assert_on_flat_still_palms(person.motion)
    assert_on_flat_still_palms(build_animation(person, ExportOptions(loop=True)).motion)


def test_a_clip_from_a_file_is_exported_on_flat_palms(tmp_path):
    (tmp_path / "a.bvh").write_text(format_bvh(push_ups().to_clip()))
    assert not vidmocap.check(tmp_path / "a.bvh").passed
    vidmocap.retarget(tmp_path / "a.bvh", tmp_path / "b.bvh", fps=60)
    assert vidmocap.check(tmp_path / "b.bvh").passed
    assert_on_flat_still_palms(model_motion(open_model(tmp_path / "b.bvh"), 0, {}))


def test_a_clip_that_never_stands_keeps_its_up_axis(tmp_path):
    plank = push_ups()
    plank.rotations[:, both("LowerLeg")[0]] = quat.about(X, 1.0)
    clip = replace(plank, root=plank.root + np.array([0, 0, 3])).to_clip()
    # As in files whose zero pose is their first frame.
    offsets = np.diff(
        clip.positions[0, [[max(p, 0), j] for j, p in enumerate(AVERAGE.parents)]], axis=1
    )
    skeleton = replace(AVERAGE, offsets=offsets[:, 0])
    world = quat.multiply(clip.world_rotations, quat.inverse(clip.world_rotations[:1]))
    baked = clip.from_root(skeleton, 30, clip.positions[:, 0], skeleton.to_local(world))
    (tmp_path / "a.bvh").write_text(format_bvh(baked))
    assert model_motion(open_model(tmp_path / "a.bvh"), 0, {}).positions[..., 1].max() < 0.7


@pytest.mark.parametrize("name", ["kaykit_Knight.glb", "vrm0_Godette.vrm", "m2m_female.glb"])
def test_a_sleeper_rests_on_the_characters_own_skull(name):
    clips, model = (open_model(shared(n)) for n in ("motion/game_clips.glb", f"rigs/{name}"))
    source, target = open_clip(clips, clips.choose_clip("Sleeping"), {}), Target(model.rig(), model)
    assert {"seat", "torso", "head"} <= resting(source.original)
    motion = retarget_motion(source.motion(), target, 1).motion
    pose, skin = (
        drive(target.rig, replace(motion, skeleton=target.rig.skeleton)),
        target.character(),
    )
    head = target.rig.mapping["head"]
    heights = []
    for slot in np.flatnonzero(np.isin(skin.joints, [head, *pose.skeleton.children(head)])):
        joint, bind = skin.joints[slot], skin.inverse_binds[slot]
        for mesh in skin.meshes if joint == head or not pose.skeleton.children(joint) else ():
            own = mesh.positions[((mesh.joints == slot) & (mesh.weights > 0.9)).any(axis=1)]
            local = own @ bind[:3, :3].T + bind[:3, 3]
            heights += [
                *(pose.positions[0, joint] + quat.rotate(pose.world_rotations[0, joint], local))[
                    :, 1
                ]
            ]
    assert abs(min(heights)) < 0.15 * np.ptp(heights)


def test_a_rigs_resting_thumbs_stay_above_the_floor():
    model = open_model(shared("rigs/m2m_female.glb"))
    target = Target(model.rig(), model)
    clip = build_animation(
        retarget_motion(with_detected(push_ups(10)), target, 1), ExportOptions()
    ).clip
    assert clip.positions[:, [*target.rig.digits.named().values()], 1].min() > 0
