"""Characters and clips from many tools."""

import numpy as np
import pytest

import vidmocap
from retarget.formats.gltf.container import read_document
from retarget.formats.model_file import load_model
from retarget.math import quaternions as quat
from retarget.math.arrays import Y, length
from retarget.model.humanoid import BONES
from retarget.rigs.drive import read_motion
from tests.checkers.gltf_player import play
from tests.support import (
    blender_joints,
    limb_errors_degrees,
    planted_slip_and_sink,
    run_node,
    shared,
)

RIGS = [
    *(f"m2m_{name}.glb" for name in ("male", "female", "zombie", "sintel", "sophia")),
    *(f"vrm0_{name}.vrm" for name in ("Churro", "Farmgurl", "Godette", "cool_banana")),
    *("CesiumMan.glb", "RobotExpressive.glb", "godot_mannequiny.glb", "kaykit_Knight.glb"),
    *("quaternius_ual/AnimationLibrary_Godot_Standard.gltf", "vrm1_isBinary_Overrides.vrm"),
]
CLIPS = [
    *("avatarlab_walk", "fair_dab", "iclone_cmu_02_03", "pybvh_example", "pybvh_test2"),
    *("pybvh_test3", "pymo_walk", "rokoko_jesse_dance", "threejs_pirouette", "toolbox_freebvh"),
    "toolbox_mocapbank",
]


def by_bone(joints, rig):
    names = {bone: name.partition("#")[0] for bone, name in rig.named_mapping().items() if name}
    return {bone: joints[name] for bone, name in names.items()}


@pytest.fixture(scope="module", params=RIGS)
def exported(request, take, tmp_path_factory):
    path, output = shared(f"rigs/{request.param}"), tmp_path_factory.mktemp("rig") / "out.glb"
    vidmocap.convert(take, output, rig=path)
    return path, output


def test_limbs_follow_and_feet_hold(take, exported, tmp_path):
    rig, source = load_model(exported[0]).rig(), take.motion()
    # By default the arms also keep out of the character, however far that takes them.
    free = vidmocap.Cleanup(body_shape=False)
    vidmocap.convert(take, tmp_path / "free.glb", rig=exported[0], cleanup=free)
    joints = by_bone(play(tmp_path / "free.glb", len(source)), rig)
    assert limb_errors_degrees(joints, source, rig.to_file)[0] < 5
    joints = by_bone(play(exported[1], len(source)), rig)
    _, legs = limb_errors_degrees(joints, source, rig.to_file)
    assert legs < 8
    standing = rig.reference.positions[0, rig.mapping["leftFoot"], 1]
    slip, sink = planted_slip_and_sink(joints, source, standing)
    assert slip < 0.001
    assert sink < 0.005


@pytest.fixture(scope="module")
def real_walk():
    return vidmocap.convert(shared("footage/real/walk_across_and_back.mp4"), start=1.5, end=4.5)


@pytest.mark.parametrize("name", [*RIGS, "100style_character.fbx"])
def test_a_real_walk_neither_slides_nor_sinks(real_walk, name, tmp_path):
    options = vidmocap.ExportOptions(name="ours")
    vidmocap.convert(real_walk, tmp_path / "a.glb", rig=shared(f"rigs/{name}"), options=options)
    found = {f.check: f for f in vidmocap.check(tmp_path / "a.glb", "ours").findings}
    assert found["foot slide"].passed, found["foot slide"]
    assert found["floor penetration"].passed, found["floor penetration"]


def test_everything_else_is_intact(exported):
    (before, _), (after, _) = map(read_document, exported)
    assert after.binary.startswith(before.binary)
    for key, old in before.json.items():
        if key in ("accessors", "bufferViews", "animations"):
            assert after.json[key][: len(old)] == old
        elif key != "buffers":
            assert after.json[key] == old, key
    assert after.json["animations"][-1]["name"] == "sample"


def test_the_validator_finds_nothing_new(exported):
    def errors(path):
        messages = run_node("validate.js", path)["messages"]
        return {(m["code"], m.get("pointer")) for m in messages if m["severity"] == 0}

    assert errors(exported[1]) <= errors(exported[0])


@pytest.mark.parametrize("name", CLIPS)
def test_every_bvh_works_as_a_source_and_as_a_rig(name, true_motion, clip_path, tmp_path):
    path = shared(f"bvh/{name}.bvh")
    model = load_model(path)
    rig, clip = model.rig(), model.clip(0)
    vidmocap.retarget(path, tmp_path / "a.bvh", body_shape=False)
    result = load_model(tmp_path / "a.bvh")
    motion = read_motion(result.rig(), result.clip(0))
    # Only this one begins with a T-pose, which is left out.
    first = int(name == "threejs_pirouette")
    theirs = {bone: clip.positions[first:, joint] for bone, joint in rig.mapping.items()}
    arms, legs = limb_errors_degrees(theirs, motion, rig.to_file)
    assert (arms < 5, legs < 8) == (True, True), (arms, legs)
    assert quat.rotate(motion.world_rotations[:, 0], Y)[:, 1].mean() > 0.7

    vidmocap.retarget(clip_path, tmp_path / "b.bvh", rig=path)
    driven = load_model(tmp_path / "b.bvh").clip(0)
    assert driven.skeleton.names == clip.skeleton.names
    assert driven.skeleton.offsets == pytest.approx(clip.skeleton.offsets, abs=1e-5)
    joints = {bone: driven.positions[:, joint] for bone, joint in rig.mapping.items()}
    assert max(limb_errors_degrees(joints, true_motion, rig.to_file)) < 5


@pytest.mark.parametrize("with_rig", [True, False])
@pytest.mark.parametrize("name", ["vrm0_Farmgurl.vrm", "vrm1_isBinary_Overrides.vrm"])
def test_three_vrm_plays_our_vrma(take, tmp_path, name, with_rig):
    model, source = shared(f"rigs/{name}"), take.motion()
    vidmocap.convert(take, tmp_path / "a.vrma", rig=model if with_rig else None)
    assert run_node("validate.js", tmp_path / "a.vrma")["numErrors"] == 0
    played = run_node("play_vrma.js", model, tmp_path / "a.vrma")
    joints = {bone: np.array(rows) for bone, rows in played.items()}
    arms, legs = limb_errors_degrees(joints, source)
    assert (arms < 5, legs < 8) == (True, True), (arms, legs)
    if with_rig:
        rig = load_model(model).rig()
        slip, sink = planted_slip_and_sink(
            joints, source, rig.reference.positions[0, rig.mapping["leftFoot"], 1]
        )
        assert slip < 0.001
        assert abs(sink) < 0.005


@pytest.mark.parametrize("name", ["m2m_male.glb", "100style_character.fbx"])
def test_blender_reads_the_same_motion_from_glb_bvh_and_fbx(take, tmp_path, name):
    path = shared(f"rigs/{name}")
    outputs = [tmp_path / f"a.{suffix}" for suffix in ("glb", "bvh", "fbx")]
    vidmocap.convert(take, *outputs, rig=path)
    rig = load_model(path).rig()
    ours = by_bone(play(outputs[0], 180), rig)
    assert max(limb_errors_degrees(ours, take.motion(), rig.to_file)) < 5
    for output in outputs:
        theirs = by_bone(blender_joints(output, 180), rig)
        assert max(length(theirs[bone] - ours[bone]).max() for bone in BONES) < 0.001, output


def test_another_writers_vrma_is_a_source(tmp_path):
    vidmocap.retarget(shared("rigs/sample.vrma"), tmp_path / "a.glb")
    joints = play(tmp_path / "a.glb", 60)
    assert np.ptp(joints["rightHand"], axis=0).max() > 0.3
    assert np.ptp(joints["leftFoot"], axis=0).max() < 0.001


def test_a_fox_is_no_humanoid():
    with pytest.raises(vidmocap.MocapError, match="four legs"):
        vidmocap.inspect_rig(shared("rigs/Fox.glb"))
