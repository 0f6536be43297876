from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

import vidmocap
from benchmarks.details import signing
from retarget.math import quaternions as quat
from retarget.math.arrays import unit
from retarget.model.face import CHANNELS
from retarget.model.humanoid import BONE, PROPORTIONS, build_skeleton
from retarget.rigs.drive import drive
from retarget.rigs.transfer import transfer
from tests.support import SAMPLE, run_cli, shared
from tests.vmc_receiver import Avatar, awkward_vrm, listening, received
from vidmocap.inputs import open_target
from vidmocap.live.vmc import VmcSender


@pytest.fixture(scope="module")
def pose():
    """Every bone is turned, the fingers are posed, and it winks and looks aside."""
    pose = signing().at_frames(np.array([104]))
    turns = quat.from_rotvec(np.random.default_rng(1).normal(0, 0.2, (1, len(BONE), 3)))
    face = [{"blinkLeft": 1, "gazeLeft": 0.4}.get(name, 0) for name in CHANNELS]
    return replace(
        pose,
        root=pose.root + np.array([0.3, 0, 0.5]),
        rotations=quat.multiply(pose.rotations, turns),
        face=np.array([face], float),
    )


def streamed(pose, **options):
    with listening() as (receiver, address), closing(VmcSender(address, **options)) as sender:
        sender.send(pose, 1.5)
        return received(receiver)


def worst_misses(path, pose):
    """Between the receiver's avatar and ours, in metres and degrees. Nothing may be stretched."""
    target, avatar = open_target(path), Avatar(path)
    sent, _ = streamed(pose, avatar=target)
    ours = drive(target.rig, transfer(pose, target.rig.skeleton, target.rig.mapping))
    metres, degrees = [], []
    for name, matrix in avatar.posed(sent).items():
        joint = target.asset.nodes.joints[avatar.bones[name]]
        metres.append(np.linalg.norm(matrix[:3, 3] - ours.positions[0, joint]))
        turn = Rotation.from_matrix(unit(matrix[:3, :3].T).T)
        apart = turn.inv() * Rotation.from_quat(ours.world_rotations[0, joint])
        degrees.append(np.degrees(apart.magnitude()))
    assert sent.keys() == avatar.bones.keys() - {"Jaw"}
    assert max(avatar.stretch(sent).values()) < 1e-5
    return max(metres), max(degrees)


@pytest.mark.parametrize(
    "name", ["vrm0_Churro", "vrm0_Godette", "vrm0_cool_banana", "vrm1_isBinary_Overrides"]
)
def test_a_receiver_poses_the_vrm_as_we_do(pose, name):
    metres, degrees = worst_misses(shared(f"rigs/{name}.vrm"), pose)
    assert (metres < 1e-4, degrees < 0.01) == (True, True)


def test_turned_and_scaled_nodes_between_bones_are_allowed_for(pose, tmp_path):
    metres, degrees = worst_misses(awkward_vrm(tmp_path / "a.vrm"), pose)
    assert (metres < 1e-4, degrees < 0.01) == (True, True)


def test_bones_point_the_right_way_past_joints_that_only_we_can_turn(pose, tmp_path):
    metres, degrees = worst_misses(awkward_vrm(tmp_path / "a.vrm", ("chest", "leftHand")), pose)
    assert (metres < 0.01, degrees < 0.01) == (True, True)


def test_what_was_not_captured_is_left_to_the_receiver(pose):
    target = open_target(shared("rigs/vrm0_cool_banana.vrm"))
    assert len(streamed(replace(pose, fingers=None, face=None), avatar=target)[0]) == 22


def test_without_a_rig_the_performers_build_does_not_reach_the_avatar(pose):
    tall = transfer(pose, build_skeleton(np.full(len(PROPORTIONS), 1.15)))
    (one, shapes), (other, _) = streamed(pose), streamed(tall)
    assert np.array(list(one.values())) == pytest.approx(np.array(list(other.values())), abs=0.06)
    assert all((one[name][:3] == other[name][:3]).all() for name in one.keys() - {"Hips"})
    assert (len(one), "LeftEye" in one) == (52, False)
    assert (shapes["Blink_L"], shapes["Blink_R"], shapes["LookLeft"] > 0.5) == (1, 0, True)


@pytest.mark.parametrize("rig", [None, "kaykit_Knight.glb"])
@pytest.mark.parametrize("name", ["vrm0_Godette", "vrm0_cool_banana"])
def test_an_unknown_avatars_limbs_point_as_the_performers_do(pose, name, rig):
    """Godette has no upper chest."""
    sent, _ = streamed(pose, **{"avatar": open_target(shared(f"rigs/{rig}"))} if rig else {})
    posed = Avatar(shared(f"rigs/{name}.vrm")).posed(sent)
    about_face = Rotation.from_euler("y", np.pi)
    for bone in ("head", "leftLowerArm", "rightHand", "leftLowerLeg", "rightFoot"):
        turn = Rotation.from_matrix(posed[bone[0].upper() + bone[1:]][:3, :3])
        wanted = about_face * Rotation.from_quat(pose.world_rotations[0, BONE[bone]]) * about_face
        assert (turn.inv() * wanted).magnitude() < 1e-3


@pytest.mark.parametrize("has_rig", [False, True])
def test_the_command_streams_a_file(tmp_path, has_rig):
    rig = ["--rig", awkward_vrm(tmp_path / "a.vrm")] if has_rig else []
    with listening() as (receiver, address):
        result = run_cli("live", "--source", SAMPLE, "--vmc", address, "--seconds", "1", *rig)
        sent, _ = received(receiver)
    assert ("Solved" in result.stderr, len(sent)) == (True, 22)
    if has_rig:
        avatar = Avatar(rig[1])
        assert max(avatar.stretch(sent).values()) < 1e-5
        posed, resting = avatar.posed(sent), avatar.posed({})
        assert posed["Head"][1, 3] == pytest.approx(resting["Head"][1, 3], rel=0.1)
    assert ("--rig for an exact fit" in result.stderr) != has_rig


@pytest.mark.parametrize(
    "address", ["127.0.0.1:99999", "127.0.0.1:x", "127.0.0.1:0", "127.0.0.1/a"]
)
def test_a_wrong_address_is_explained(address):
    with pytest.raises(vidmocap.MocapError, match="not an address"):
        VmcSender(address)
