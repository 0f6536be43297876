import shutil
from collections import defaultdict
from dataclasses import replace

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

import vidmocap
from retarget.cleanup.body_lock import lock_body
from retarget.cleanup.ik import solve_limbs
from retarget.formats.bvh import format_bvh, read_bvh
from retarget.formats.gltf.container import read_document
from retarget.formats.model_file import load_model
from retarget.math import quaternions as quat
from retarget.math.arrays import X, Z, length, unit
from retarget.model.humanoid import ARMS, BONE, BONES, both, build_skeleton
from tests.checkers.gltf_player import play
from tests.floor_work import push_ups, with_detected
from tests.rig_makers import joint_table, pose_of, write_rig
from tests.support import blender_joints, require, run_node, shared


def export(source, path, frames=180, rig=None, **options):
    vidmocap.retarget(source, path, rig=rig, options=vidmocap.ExportOptions(**options))
    return play(path, frames) if path.suffix == ".glb" else None


def stacked(joints):
    return np.stack([joints[bone] for bone in BONES], axis=1)


@pytest.fixture(scope="module")
def plain(clip_path):
    return stacked(export(clip_path, clip_path.with_name("plain.glb")))


@pytest.mark.parametrize("own_rig", [False, True])
def test_a_root_bone_carries_the_travel_and_nothing_else_changes(
    plain, clip_path, tmp_path, own_rig
):
    rig = write_rig(tmp_path / "rig.glb", joint_table(pose_of())) if own_rig else None
    joints = export(clip_path, tmp_path / "a.glb", rig=rig, root_motion="root")
    root = joints["Armature" if own_rig else "root"]
    assert stacked(joints) == pytest.approx(plain, abs=1e-3)
    assert root[-1] - root[0] == pytest.approx([0, 0, 1.2], abs=0.1)
    assert not root[:, 1].any()
    assert run_node("validate.js", tmp_path / "a.glb")["numErrors"] == 0


def test_in_place_keeps_the_jump_and_drops_the_travel(plain, clip_path, tmp_path):
    hips = export(clip_path, tmp_path / "a.glb", root_motion="in-place")["hips"]
    assert np.abs(hips[:, ::2]).max() < 0.15
    assert hips[:, 1] == pytest.approx(plain[:, 0, 1], abs=1e-5)


def test_a_t_pose_comes_first(plain, clip_path, tmp_path):
    joints = stacked(export(clip_path, tmp_path / "a.glb", 181, t_pose=True))
    assert joints[0] == pytest.approx(build_skeleton().rest_positions(), abs=1e-5)
    assert joints[1:] == pytest.approx(plain, abs=1e-5)


def test_a_loop_finds_one_cycle_among_idle_frames(true_motion, tmp_path):
    motion = true_motion.at_frames(np.zeros(200))
    time = np.arange(200)
    swing = np.sin(2 * np.pi * (time - 50) / 24) * ((time > 50) & (time < 146)) * (1 + time / 900)
    motion.rotations[:, BONE["leftUpperArm"]] = quat.about(Z, swing)
    (tmp_path / "a.bvh").write_text(format_bvh(motion.to_clip()))
    export(tmp_path / "a.bvh", tmp_path / "b.bvh", loop=True)
    positions = read_bvh(tmp_path / "b.bvh").clip.positions
    assert len(positions) == 25
    assert positions[-1] == pytest.approx(positions[0], abs=1e-5)


def test_a_looped_walk_has_no_seam(tmp_path):
    export(shared("bvh/pymo_walk.bvh"), tmp_path / "a.bvh", loop=True)
    clip = read_bvh(tmp_path / "a.bvh").clip
    travel = clip.positions[-1, 0] - clip.positions[0, 0]
    assert 0.8 < len(clip) / clip.fps < 1.5
    assert length(travel) > 0.8
    assert clip.positions[-1] == pytest.approx(clip.positions[0] + travel, abs=1e-4)
    laps = np.concatenate([clip.positions[:-1], clip.positions + travel])
    jolts = length(np.diff(laps, 2, axis=0)).max(axis=1)
    assert jolts[len(clip) - 2] < 1.5 * np.delete(jolts, len(clip) - 2).max()


@pytest.mark.parametrize("millimetres", [1, 10])
def test_key_reduction_keeps_its_promise(take, tmp_path, millimetres):
    def keys(name, **options):
        vidmocap.convert(take, tmp_path / name, options=vidmocap.ExportOptions(**options))
        json = read_document(tmp_path / name)[0].json
        return sum(
            json["accessors"][s["input"]]["count"] for s in json["animations"][0]["samplers"]
        )

    assert keys("few.glb", reduce_mm=millimetres) < keys("all.glb") * (
        0.75 if millimetres == 1 else 0.3
    )
    few, every = (stacked(play(tmp_path / name, 180)) for name in ("few.glb", "all.glb"))
    assert length(few - every).max() <= millimetres / 1000


@pytest.mark.parametrize(
    ("preset", "names"),
    [
        ("blender", {"hips", "upper_arm.L"}),
        ("unity", {"Hips", "LeftUpperArm"}),
        ("unreal", {"root", "pelvis", "upperarm_l"}),
        ("godot", {"Hips", "LeftUpperArm"}),
    ],
)
def test_presets_name_the_bones_and_leave_the_motion(plain, clip_path, tmp_path, preset, names):
    require(shutil.which("blender"), "Blender")
    export(clip_path, tmp_path / "a.fbx", preset=preset, name="a'); import os #")
    joints = blender_joints(tmp_path / "a.fbx", 180)
    assert names <= joints.keys()
    arm = next(name for name in names if "arm" in name.lower())
    assert joints[arm] == pytest.approx(plain[:, BONE["leftUpperArm"]], abs=1e-3)


@pytest.mark.parametrize(
    ("options", "names"),
    [
        ({"loop": True}, ["Idle", "walk-loop"]),
        ({"loop": True, "name": "Walk-loop"}, ["Idle", "Walk-loop"]),
        ({"loop": True, "name": "Run_Cycle"}, ["Idle", "Run_Cycle"]),
        ({"loop": True, "name": "Idle"}, ["Idle-loop"]),
        ({"name": "Walk"}, ["Idle", "Walk"]),
        ({"loop": True, "name": "Walk", "preset": "unity"}, ["Idle", "Walk"]),
    ],
)
def test_a_loop_for_godot_keeps_its_ending_and_replaces_ours(clip_path, tmp_path, options, names):
    export(clip_path, rig := tmp_path / "rig.glb", 1, name="Idle")
    for number in range(2):
        export(
            clip_path, path := tmp_path / f"{number}.glb", 1, rig, **{"preset": "godot"} | options
        )
        rig = path
    assert list(load_model(rig).clip_names) == names
    assert rig.stat().st_size == pytest.approx((tmp_path / "0.glb").stat().st_size, abs=100)


def test_an_mmd_skeleton_follows_the_vmd(true_motion, tmp_path):
    (tmp_path / "a.bvh").write_text(format_bvh(true_motion.at_rate(60).to_clip()))
    export(tmp_path / "a.bvh", tmp_path / "a.vmd")
    tracks = defaultdict(list)
    for key in run_node("read_vmd.js", tmp_path / "a.vmd")["motions"]:
        tracks[key["boneName"]].append(key)
    assert {len(keys) for keys in tracks.values()} == {180}

    def world(*chain):
        turn = Rotation.identity(180)
        for name in chain:
            turn = turn * Rotation.from_quat([key["rotation"] for key in tracks[name]])
        return turn

    def direction(start, end):
        return unit(true_motion.positions[:, BONE[end]] - true_motion.positions[:, BONE[start]])

    lowered = [-np.cos(np.radians(35)), -np.sin(np.radians(35)), 0]
    forearm = world("センター", "上半身", "右肩", "右腕", "右ひじ").apply(lowered)
    assert forearm == pytest.approx(direction("rightLowerArm", "rightHand"), abs=0.01)
    shin = world("センター", "下半身", "左足", "左ひざ").apply([0, -1, 0])
    assert length(shin - direction("leftLowerLeg", "leftFoot")).mean() < 0.03
    foot = np.array([key["position"] for key in tracks["左足\uff29\uff2b"]]) * 0.08
    assert foot[-1] - foot[0] == pytest.approx([0, 0, 1.2 * 0.93], abs=0.02)
    assert foot[:, 1].min() == pytest.approx(0, abs=0.001)


def failures(motion, tmp_path):
    (tmp_path / "a.bvh").write_text(format_bvh(motion.to_clip()))
    return {f.check for f in vidmocap.check(tmp_path / "a.bvh").findings if not f.passed}


def test_check_finds_each_fault_of_motion(true_motion, tmp_path):
    root, frames = true_motion.root, np.arange(180)
    shaky, backwards = true_motion.rotations.copy(), true_motion.rotations.copy()
    shaky[:, BONE["neck"]] = quat.about(X, np.random.default_rng(0).normal(0, 0.08, 180))
    backwards[:, BONE["leftLowerArm"]] = quat.inverse(backwards[:, BONE["leftLowerArm"]])
    for expected, change in (
        (set(), {}),
        ({"foot slide"}, {"root": root + np.outer(frames * 0.02, X)}),
        ({"floor penetration"}, {"root": root - [0, 0.03, 0]}),
        ({"jitter"}, {"rotations": shaky}),
        ({"impossible joint angles"}, {"rotations": backwards}),
    ):
        assert failures(replace(true_motion, **change), tmp_path) == expected


def test_check_measures_the_whole_body(tmp_path):
    def limits(motion):
        return failures(motion, tmp_path) & {"floor penetration", "body slide", "foot slide"}

    held = lock_body(with_detected(push_ups()))
    assert not limits(held)
    for shift, expected in (
        ([0, -0.05, 0], "floor penetration"),
        (np.outer(np.sin(np.arange(len(held)) / 3), [0.04, 0, 0])[:, None], "body slide"),
    ):
        wrists = held.positions[:, both("Hand")] + shift
        assert limits(solve_limbs(held, ARMS, wrists)) == {expected}


def test_check_finds_each_fault_of_a_model(clip_path, tmp_path):
    vidmocap.retarget(clip_path, tmp_path / "a.glb")
    assert vidmocap.check(tmp_path / "a.glb").passed
    vidmocap.retarget(clip_path, tmp_path / "a.glb", fps=240)
    document = read_document(tmp_path / "a.glb")[0]
    document.json["nodes"][BONE["head"]]["scale"] = [-2, 2, 2]
    attributes = document.json["meshes"][0]["primitives"][0]["attributes"]
    count = document.json["accessors"][attributes["WEIGHTS_0"]]["count"]
    attributes["WEIGHTS_1"] = document.add_array(np.outer(np.arange(count) < 7, [0.1] * 4))
    (tmp_path / "a.glb").write_bytes(document.to_glb())
    failed = {f.check: f.value for f in vidmocap.check(tmp_path / "a.glb").findings if not f.passed}
    assert failed.keys() == {
        "non-unit scale",
        "negative scale",
        "more than four weights",
        "track size",
    }
    assert failed["more than four weights"] == 7
