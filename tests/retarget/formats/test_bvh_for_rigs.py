import numpy as np
import pytest

import vidmocap
from retarget.formats.bvh import format_bvh, read_bvh
from retarget.math.arrays import X, Z, length
from retarget.model.humanoid import BONES, MIRROR
from tests.checkers.gltf_player import play
from tests.rig_makers import joint_table, pose_of, with_joint_before, write_rig
from tests.support import shared
from vidmocap.export.sources import open_clip
from vidmocap.inputs import open_model, open_target


def export(source, path, rig=None, **options):
    vidmocap.retarget(source, path, rig=rig, options=vidmocap.ExportOptions(**options))
    return read_bvh(path) if path.suffix == ".bvh" else None


@pytest.mark.parametrize("root_motion", ["hips", "root"])
def test_the_humanoid_alone_moves_as_the_whole_rig_does(clip_path, tmp_path, root_motion):
    table = with_joint_before(joint_table(pose_of()), "leftHand", "wrist_helper")
    table = {"root": (None, np.zeros(3))} | table | {"hips": ("root", table["hips"][1])}
    table |= {"sword": ("rightHand", table["rightHand"][1] + Z / 9), "IK-foot": ("root", X / 9)}
    order = sorted(table, key=lambda name: name == "leftHand")
    rig = write_rig(tmp_path / "rig.glb", {name: table[name] for name in order})
    bvh = export(clip_path, tmp_path / "a.bvh", rig, humanoid_only=True, root_motion=root_motion)
    export(clip_path, tmp_path / "a.glb", rig)
    skeleton, whole = bvh.clip.skeleton, play(tmp_path / "a.glb", 180)
    has_root = root_motion == "root"
    assert set(skeleton.names) == {*BONES, *["root"] * has_root}
    assert sum(len(names) == 6 for names in bvh.channels) == 1 + has_root
    for bone in BONES:
        assert bvh.clip.positions[:, skeleton.index(bone)] == pytest.approx(whole[bone], abs=1e-4)


def test_a_bvh_rig_keeps_its_units_without_its_extra_joints(clip_path, tmp_path):
    rig = shared("bvh/pybvh_test3.bvh")
    whole = export(clip_path, tmp_path / "a.bvh", rig).clip
    part = export(clip_path, tmp_path / "b.bvh", rig, humanoid_only=True).clip
    same = whole.positions[:, [whole.skeleton.index(name) for name in part.skeleton.names]]
    assert len(part.skeleton) < len(whole.skeleton)
    assert length(part.positions - same).max() < 0.02 * np.ptp(same[0], axis=0).max()


def test_the_knights_end_sites_have_a_length_and_its_controls_can_go(clip_path, tmp_path):
    knight = shared("rigs/kaykit_Knight.glb")
    for humanoid_only, joints in ((False, 41), (True, 18)):
        bvh = export(clip_path, tmp_path / "a.bvh", knight, humanoid_only=humanoid_only)
        skeleton = bvh.clip.skeleton
        leaves = [joint for joint in range(len(skeleton)) if not skeleton.children(joint)]
        assert len(skeleton) == joints
        assert length(skeleton.tips[leaves]).min() > 1e-3


@pytest.mark.parametrize("preset", [None, "blender", "unreal"])
def test_one_rotation_order_serves_the_whole_file(clip_path, tmp_path, preset):
    channels = export(clip_path, tmp_path / "a.bvh", preset=preset).channels
    assert {tuple(names[-3:]) for names in channels} == {("zrotation", "xrotation", "yrotation")}


@pytest.mark.parametrize("name", ["a.bvh", "a.glb"])
def test_a_t_pose_frame_does_not_come_back_as_motion(clip_path, true_motion, tmp_path, name):
    export(clip_path, tmp_path / name, t_pose=True)
    motion = open_clip(open_model(tmp_path / name), 0, {}).original
    assert len(motion) == len(true_motion)
    assert motion.positions[0] == pytest.approx(true_motion.positions[0], abs=0.02)


def test_a_performer_who_starts_in_a_t_pose_keeps_that_frame(tmp_path):
    poses = [pose_of({"leftUpperArm": -Z * frame / 10}).rotations[0] for frame in range(9)]
    motion = pose_of().at_frames(np.zeros(9))
    motion.rotations[:] = poses
    (tmp_path / "a.bvh").write_text(format_bvh(motion.to_clip()))
    assert len(open_clip(open_model(tmp_path / "a.bvh"), 0, {}).original) == 9


def test_godettes_fingers_are_found_again_in_our_export(clip_path, tmp_path):
    def fingers(path):
        rig = open_target(path).rig
        return {bone: rig.reference.skeleton.names[j] for bone, j in rig.digits.named().items()}

    export(clip_path, tmp_path / "a.bvh", rig := shared("rigs/vrm0_Godette.vrm"))
    assert fingers(tmp_path / "a.bvh") == fingers(rig)
    assert len(fingers(rig)) == 24


@pytest.mark.parametrize(
    ("chains", "digits"),
    [
        ([(0.09, 0.01), (0.03, 0.04), (0.09, -0.03), (0.09, 0.03), (0.1, -0.01)], [2, 0, 4, 1, 3]),
        ([(0.09, 0), (0.02, 0.04)], [1, 0]),
        ([(0.09, 0)], []),
    ],
    ids=["five", "mitten", "sleeve"],
)
def test_fingers_without_names_are_told_by_their_places(tmp_path, chains, digits):
    table = joint_table(pose_of())
    for side, sign in (("left", 1), ("right", MIRROR)):
        for number, (x, z) in enumerate(chains):
            parent, wrist = side + "Hand", table[side + "Hand"][1]
            for step in range(3):
                place = wrist + np.array([x + 0.025 * step, 0, z]) * sign
                name = f"{side[0]}q{number}{step}"
                table[name], parent = (parent, place), name
    rig = open_target(write_rig(tmp_path / "rig.glb", table)).rig
    names = rig.reference.skeleton.names
    assert {key: names[chain[0]] for key, chain in rig.digits.chains.items()} == {
        (side, digit): f"{'lr'[side]}q{number}0"
        for side in range(2)
        for number, digit in enumerate(digits)
    }
