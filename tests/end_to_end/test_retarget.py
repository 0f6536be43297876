"""Retargeting onto rigs that the tests build, read back by a player that is not ours."""

import numpy as np
import pytest

import vidmocap
from retarget.formats.bvh import format_bvh, read_bvh
from retarget.formats.model_file import load_model
from retarget.math import quaternions as quat
from retarget.math.arrays import X, Y, Z, length, unit
from retarget.model.humanoid import BONE, BONES, PROPORTIONS, build_skeleton
from tests.checkers.gltf_player import play
from tests.rig_makers import (
    joint_table,
    pose_of,
    with_clasped_hands,
    with_joint_before,
    without,
    write_rig,
)
from tests.support import limb_errors_degrees, planted_slip_and_sink, run_node

T_POSE = joint_table(pose_of())
CHIBI = {
    "head": 2.5,
    "shoulders": 1.3,
    "upperArm": 0.7,
    "lowerArm": 0.7,
    "upperLeg": 0.4,
    "lowerLeg": 0.5,
}
CHIBI_POSE = joint_table(
    pose_of(skeleton=build_skeleton(np.array([CHIBI.get(p, 1) for p in PROPORTIONS])))
)
POSED = {
    "hips": (0.1, 0.5, 0.05),
    "chest": (0.3, 0.2, 0),
    "leftUpperArm": (0.3, -0.5, -0.9),
    "leftLowerArm": (0, -1.2, 0),
    "rightUpperLeg": (-0.9, 0, 0),
    "rightLowerLeg": (1.3, 0, 0),
}


def arms_lowered(angle):
    return joint_table(pose_of({"leftUpperArm": (0, 0, -angle), "rightUpperArm": (0, 0, angle)}))


def feet_on_root(table):
    return {"root": (None, np.zeros(3))} | {
        name: ("root" if name.endswith(("Foot", "hips")) else parent, at)
        for name, (parent, at) in table.items()
    }


def longer_chains(table):
    for child, name in (("upperChest", "chest2"), ("chest", "spine2"), ("head", "neck2")):
        table = with_joint_before(table, child, name)
    for child in ("leftHand", "rightHand", "leftLowerArm", "leftLowerLeg", "rightFoot"):
        table = with_joint_before(table, child, table[child][0] + "Twist")
    return table


def rehung(table, **parents):
    return {name: (parents.get(name, parent), at) for name, (parent, at) in table.items()}


RIGS = {
    "T-pose": (T_POSE, {}),
    "A-pose": (arms_lowered(0.8), {}),
    "arms down": (arms_lowered(np.pi / 2), {}),
    "a posed frame": (joint_table(pose_of(POSED)), {}),
    "centimetres under a Z-up armature": (
        T_POSE,
        {"turn": quat.about(X, np.pi / 2), "scale": [0.01] * 3},
    ),
    "a mirrored armature": (T_POSE, {"scale": (-2, 2, 2)}),
    "few bones": (
        without(T_POSE, "chest", "upperChest", "neck", "leftShoulder", "rightShoulder"),
        {},
    ),
    "no toes": (without(T_POSE, "leftToes", "rightToes"), {}),
    "twist and extra spine bones": (longer_chains(T_POSE), {}),
    "feet on the root": (feet_on_root(T_POSE), {}),
    "Biped's legs on the spine and arms on the neck": (
        rehung(
            T_POSE,
            leftUpperLeg="spine",
            rightUpperLeg="spine",
            leftShoulder="neck",
            rightShoulder="neck",
        ),
        {},
    ),
    "every bone on the root": (
        {"root": (None, np.zeros(3))} | rehung(T_POSE, **dict.fromkeys(BONES, "root")),
        {},
    ),
    "chibi": (CHIBI_POSE, {}),
}


def retargeted(source, tmp_path, table, frames=180, **options):
    vidmocap.retarget(
        source, tmp_path / "out.glb", rig=write_rig(tmp_path / "rig.glb", table, **options)
    )
    return play(tmp_path / "out.glb", frames)


@pytest.mark.parametrize("kind", RIGS)
def test_limbs_follow_and_feet_hold(true_motion, clip_path, tmp_path, kind):
    table, options = RIGS[kind]
    joints = retargeted(clip_path, tmp_path, table, **options)
    arms, legs = limb_errors_degrees(joints, true_motion)
    assert arms < 0.5
    assert legs < 4
    slip, sink = planted_slip_and_sink(
        joints, true_motion, 0.075 if kind != "a posed frame" else 0.05
    )
    assert slip < 0.001
    assert sink < 0.001


def test_an_animated_matrix_node_becomes_valid(clip_path, tmp_path):
    retargeted(clip_path, tmp_path, T_POSE)
    assert run_node("validate.js", tmp_path / "out.glb")["numErrors"] == 0


@pytest.mark.parametrize("kind", ["T-pose", "A-pose", "arms down", "a posed frame"])
def test_no_bone_is_twisted(true_motion, clip_path, tmp_path, kind):
    """Markers beside the bones must end up where the source's would."""
    table = RIGS[kind][0]
    angle = {"A-pose": 0.8, "arms down": np.pi / 2}.get(kind, 0)
    pose = pose_of(POSED if "posed" in kind else {"leftUpperArm": (0, 0, -angle)})
    bones = [
        BONE[b] for b in ("hips", "head", "leftUpperArm", "leftHand", "rightUpperLeg", "rightFoot")
    ]
    for bone in bones:
        beside = pose.positions[0, bone] + quat.rotate(pose.world_rotations[0, bone], Z * 0.01)
        table = table | {f"socket{bone}": (BONES[bone], beside)}
    joints = retargeted(clip_path, tmp_path, table)
    for bone in bones:
        found = unit(joints[f"socket{bone}"] - joints[BONES[bone]])
        wanted = quat.rotate(true_motion.world_rotations[:, bone], Z)
        assert np.degrees(length(found - wanted)).mean() < (13 if "posed" in kind else 2), BONES[
            bone
        ]


def test_skin_on_bones_that_hang_from_controls_stays_on_the_body(clip_path, tmp_path):
    table = {"root": (None, np.zeros(3)), "ORG-spine": ("root", Y)} | T_POSE
    table = rehung(
        table, hips="root", **dict.fromkeys(["leftUpperLeg", "rightUpperLeg"], "ORG-spine")
    )
    table["DEF-jaw"] = ("ORG-spine", T_POSE["head"][1] + [0, 0.03, 0.04])
    joints = retargeted(clip_path, tmp_path, table, skinned=["DEF-jaw"])
    assert length(joints["DEF-jaw"] - joints["head"]) == pytest.approx(np.full(180, 0.05), abs=1e-4)
    assert np.ptp(length(joints["leftUpperLeg"] - joints["hips"])) < 1e-4


def test_a_rig_keeps_its_own_facing(true_motion, clip_path, tmp_path):
    turn = quat.about(Y, np.pi / 2)
    table = {name: (parent, quat.rotate(turn, at)) for name, (parent, at) in T_POSE.items()}
    assert max(limb_errors_degrees(retargeted(clip_path, tmp_path, table), true_motion, turn)) < 2


def test_a_forearm_twist_bone_takes_its_share(tmp_path):
    (tmp_path / "a.bvh").write_text(
        format_bvh(pose_of({"leftHand": (1.2, 0, 0)}).at_frames(np.zeros(2)).to_clip())
    )
    half_way = (T_POSE["leftLowerArm"][1] + T_POSE["leftHand"][1]) / 2
    table = T_POSE | {"lowerarm_twist_01_l": ("leftLowerArm", half_way)}
    joints = retargeted(
        tmp_path / "a.bvh", tmp_path, table | {"socket": ("lowerarm_twist_01_l", half_way + Y)}, 2
    )
    assert (joints["socket"] - joints["lowerarm_twist_01_l"])[0] == pytest.approx(
        [0, np.cos(0.6), np.sin(0.6)], abs=1e-3
    )


def test_hands_that_meet_still_meet(true_motion, tmp_path):
    clasped = with_clasped_hands(true_motion)
    (tmp_path / "a.bvh").write_text(format_bvh(clasped.to_clip()))
    joints = retargeted(tmp_path / "a.bvh", tmp_path, CHIBI_POSE, 10)
    assert length(joints["leftHand"] - joints["rightHand"]).max() < 0.08


@pytest.mark.parametrize("suffix", [".glb", ".gltf", ".vrma", ".bvh"])
def test_a_round_trip_changes_nothing(true_motion, clip_path, tmp_path, suffix):
    vidmocap.retarget(clip_path, tmp_path / f"a{suffix}", foot_lock=0)
    vidmocap.retarget(tmp_path / f"a{suffix}", tmp_path / "b.glb", foot_lock=0)
    joints = play(tmp_path / "b.glb", 180)
    assert np.stack([joints[b] for b in BONES], 1) == pytest.approx(true_motion.positions, abs=1e-3)


def test_a_bvh_rig_keeps_its_units_axes_and_names(true_motion, clip_path, tmp_path):
    unreal = vidmocap.ExportOptions(preset="unreal")
    vidmocap.retarget(clip_path, tmp_path / "rig.bvh", options=unreal)
    vidmocap.retarget(clip_path, tmp_path / "out.bvh", rig=tmp_path / "rig.bvh")
    rig, out = (read_bvh(tmp_path / name) for name in ("rig.bvh", "out.bvh"))
    assert (out.clip.skeleton.names, out.channels) == (rig.clip.skeleton.names, rig.channels)
    x, y, z = true_motion.positions[:, BONE["leftHand"]].T * 100
    hand = out.clip.positions[:, out.clip.skeleton.index("hand_l")]
    assert hand == pytest.approx(np.column_stack([x, -z, y]), abs=1)


def test_one_of_several_clips_must_be_named(clip_path, tmp_path):
    named = vidmocap.ExportOptions(name="walk_2")
    vidmocap.retarget(clip_path, tmp_path / "one.glb")
    vidmocap.retarget(clip_path, tmp_path / "two.glb", rig=tmp_path / "one.glb", options=named)
    with pytest.raises(vidmocap.MocapError, match="--clip: walk, walk_2"):
        vidmocap.retarget(tmp_path / "two.glb", tmp_path / "a.glb")
    vidmocap.retarget(tmp_path / "two.glb", tmp_path / "a.glb", clip="WALK_2")
    assert load_model(tmp_path / "a.glb").clip_names == ("walk_2",)
