"""The whole pipeline, through the public API."""

import av
import numpy as np
import pygltflib
import pytest

import vidmocap
from retarget.formats.bvh import read_bvh
from retarget.math.arrays import length
from retarget.model.contacts import sole_points
from retarget.model.humanoid import BONE, BONES, height
from tests.support import SAMPLE, blender_joints, run_node


@pytest.fixture(scope="module")
def exported(take, tmp_path_factory):
    folder = tmp_path_factory.mktemp("exported")
    vidmocap.convert(take, folder / "a.bvh", folder / "a.glb")
    return folder


def hand_heights(motion, frame):
    return motion.positions[frame, [BONE["leftHand"], BONE["rightHand"]], 1]


def test_the_character_does_what_the_sample_shows(take, true_motion):
    motion = take.motion()
    assert len(motion) == len(true_motion)
    assert length(motion.root[-1] - motion.root[0]) == pytest.approx(1.2, abs=0.2)
    assert np.abs(motion.positions[..., 1] - true_motion.positions[..., 1]).mean() < 0.04
    assert np.ptp(motion.root[:, 1]) == pytest.approx(np.ptp(true_motion.root[:, 1]), rel=0.2)


def test_the_feet_are_on_the_floor_except_in_the_jump(take):
    lowest = sole_points(take.motion())[..., 1].min(axis=(1, 2))
    assert lowest.min() > -0.002
    assert lowest[:128].max() < 0.005
    assert lowest[140] > 0.15


def test_the_bvh_rests_in_a_t_pose_in_metres(exported):
    skeleton = read_bvh(exported / "a.bvh").clip.skeleton
    assert sorted(skeleton.names) == sorted(BONES)
    assert height(skeleton) == pytest.approx(1.7, abs=1e-4)
    arm = [skeleton.index("leftUpperArm"), skeleton.index("leftHand")]
    shoulder, hand = skeleton.rest_positions()[arm]
    assert hand - shoulder == pytest.approx([0.53, 0, 0], abs=0.08)


def test_the_glb_is_valid(exported):
    issues = run_node("validate.js", exported / "a.glb")
    assert (issues["numErrors"], issues["numWarnings"]) == (0, 0), issues["messages"]


def test_the_glb_has_a_dressed_character_and_a_named_clip(exported):
    gltf = pygltflib.GLTF2().load(exported / "a.glb")
    assert {"skin", "eyes", "shirt", "shoes"} <= {material.name for material in gltf.materials}
    assert [animation.name for animation in gltf.animations] == ["sample"]


@pytest.mark.parametrize("name", ["a.bvh", "a.glb"])
def test_blender_puts_every_joint_where_we_do(take, exported, name):
    ours = take.motion().positions
    joints = blender_joints(exported / name, len(ours))
    assert length(np.stack([joints[bone] for bone in BONES], axis=1) - ours).max() < 0.001


def test_the_mp4_shows_the_footage_beside_a_moving_character(take, tmp_path):
    vidmocap.convert(take, tmp_path / "a.mp4", start=2, end=3)
    with av.open(tmp_path / "a.mp4") as video:
        frames = np.array([frame.to_ndarray(format="rgb24") for frame in video.decode(video=0)])
    assert frames.shape[:2] == (30, 720)
    red, green, blue = np.moveaxis(frames[[0, -1]].astype(int), -1, 0)
    keypoint_lines, shirt = (blue > red + 110)[..., :-640], (green > red + 60)[..., -640:]
    assert keypoint_lines.sum() > 500
    assert shirt[0].sum() > 3000
    assert (shirt[0] != shirt[1]).sum() > 500


@pytest.mark.parametrize(("fps", "frames"), [(12, 72), (24, 144), (60, 360)])
def test_the_frame_rate_changes_and_the_timing_does_not(take, fps, frames):
    motion = vidmocap.convert(take, fps=fps).motion()
    assert len(motion) == frames
    assert length(motion.positions[:: fps // 2] - take.motion().positions[::15]).mean() < 0.01


@pytest.mark.parametrize("from_video", [True, False])
def test_start_end_mirror_and_fov(take, from_video):
    part = vidmocap.convert(SAMPLE if from_video else take, start=2, end=4, mirror=True, fov=60)
    assert len(part.motion()) == 60
    assert part.intrinsics.fov_degrees == pytest.approx(60)
    assert hand_heights(part.motion(), 30) == pytest.approx(
        hand_heights(take.motion(), 90)[::-1], abs=0.06
    )


def test_progress_rises_to_the_end_and_can_cancel(tmp_path):
    shares = []
    vidmocap.convert(SAMPLE, end=1, progress=lambda stage, share: shares.append((stage, share)))
    tracking = [share for stage, share in shares if stage == "Tracking"]
    assert tracking == sorted(tracking)
    assert (len(tracking) > 20, tracking[-1]) == (True, 1)

    def cancel(stage, share):
        if stage == "Rendering":
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        vidmocap.convert(SAMPLE, tmp_path / "a.mp4", end=0.5, progress=cancel)
    assert not list(tmp_path.iterdir())
