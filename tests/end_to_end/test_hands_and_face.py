from dataclasses import replace

import numpy as np
import pytest

import vidmocap
from benchmarks.details import errors_degrees, filmed, signing
from lifting.completion.face import expressions, neutral_face
from retarget.export.target import mannequin_target
from retarget.formats.gltf.accessors import read_accessor
from retarget.formats.model_file import load_model
from retarget.math import quaternions as quat
from retarget.math.arrays import X, length, unit
from retarget.model.face import CHANNELS, VOWELS
from retarget.model.fingers import (
    FINGER_BONES,
    RELAXED,
    angles_from_directions,
    clamp_angles,
    joint_points,
)
from retarget.model.humanoid import AVERAGE, both
from retarget.rigs.drive import read_motion
from tests.support import blender_joints, run_node, shared, write_video

BLINK, JAW = CHANNELS.index("blinkLeft"), CHANNELS.index("jaw")


@pytest.fixture(scope="module")
def true():
    """The right hand lags a pose behind the left, so that a swap would show."""
    motion = signing()
    motion.fingers[:, 1] = np.roll(motion.fingers[:, 1], 16, axis=0)
    face = np.zeros((len(motion), len(CHANNELS)))
    face[117:122, :2] = 1
    return replace(motion, face=face)


@pytest.fixture(scope="module")
def signed(true, tmp_path_factory):
    images = filmed(true, mannequin_target(AVERAGE, has_fingers=True, has_shapes=True), 864)
    return vidmocap.convert(write_video(tmp_path_factory.mktemp("signs") / "a.mp4", images))


@pytest.fixture
def acted(signed):
    """The take with a left wink, an open mouth and a look to the left in its second half."""
    person, face = signed.people[0], np.zeros((signed.frames, len(CHANNELS)))
    face[64:, [BLINK, JAW, CHANNELS.index("aa")]], face[64:, CHANNELS.index("gazeLeft")] = 1, 0.4
    return signed.with_person(0, replace(person, motion=replace(person.motion, face=face)))


def test_fingers_palms_and_head_match_known_poses(true, signed):
    errors = errors_degrees(true, signed)
    assert max(errors["finger flex"], errors["thumb"]) < 16
    assert (errors["palm"] < 22, errors["head"] < 9) == (True, True)
    assert np.array_equal(
        clamp_angles(signed.motion().fingers).round(5), signed.motion().fingers.round(5)
    )


def test_a_blink_is_seen(signed):
    blinks = signed.motion().face[:, :2].mean(axis=1)
    assert (blinks[118:121].min() > 0.5, blinks[:14].max() < 0.3) == (True, True)


def test_they_are_left_out_when_small_or_unwanted(take, signed):
    trimmed = vidmocap.convert(signed.source.path, body_only=True, end=0.3)
    for body_only in (take, vidmocap.convert(signed, body_only=True), trimmed):
        assert (body_only.motion().fingers, body_only.motion().face) == (None, None)


def test_they_survive_saving_and_mirroring(signed, tmp_path):
    vidmocap.convert(signed, tmp_path / "a.take")
    motion, mirrored = signed.motion(), vidmocap.convert(tmp_path / "a.take", mirror=True).motion()
    assert mirrored.fingers[:, ::-1] == pytest.approx(motion.fingers, abs=1e-4)
    assert mirrored.face[:, [1, 0]] == pytest.approx(motion.face[:, :2], abs=1e-4)
    hands = mirrored.world_rotations[:, both("Hand")[::-1]] * (1, -1, -1, 1)
    assert (
        length(
            quat.to_rotvec(
                quat.multiply(quat.inverse(hands), motion.world_rotations[:, both("Hand")])
            )
        ).max()
        < 0.1
    )


def test_a_lost_hand_eases_to_a_relaxed_pose(signed):
    track = signed.people[0].track[np.arange(signed.frames)]
    track.hands[26:, 0] = 0
    lost = signed.with_person(0, signed.people[0].with_track(track))
    # A new field of view has it solved again, which a trim does not.
    fingers = vidmocap.convert(lost, fov=60).motion().fingers[:, 0]
    assert fingers[45:] == pytest.approx(np.broadcast_to(RELAXED, fingers[45:].shape), abs=0.01)
    assert np.abs(np.diff(fingers[25:], axis=0)).max() < 0.3


def test_angles_come_back_from_the_joints_that_they_give():
    angles = clamp_angles(np.random.default_rng(0).uniform(-0.1, 0.8, (50, 2, 5, 5)))
    angles[:, :, 0, 1] = np.radians(65)
    assert angles_from_directions(np.diff(joint_points(angles), axis=-2)) == pytest.approx(
        angles, abs=1e-6
    )


@pytest.mark.parametrize(
    ("gap", "width", "vowel"),
    [(0.28, 1, "aa"), (0.07, 1.14, "ih"), (0.04, 0.8, "ou"), (0.15, 1.09, "ee"), (0.2, 0.84, "oh")],
)
@pytest.mark.parametrize("own_width", [0.48, 0.6])
def test_each_vowel_is_read_against_the_persons_own_mouth(gap, width, vowel, own_width):
    measures = np.tile([0.3, 0.3, 0, 0.05, 0.3, 0.01, own_width, -0.02], (20, 1))
    measures[-1, 5:7] = gap, own_width * width
    face = expressions(measures, neutral_face(measures))
    assert face[0] == pytest.approx(0, abs=1e-3)
    assert max(VOWELS, key=lambda name: face[-1, CHANNELS.index(name)]) == vowel


@pytest.mark.parametrize(
    "rig",
    [
        None,
        "m2m_male.glb",
        "vrm0_Churro.vrm",
        "vrm0_cool_banana.vrm",
        "../bvh/rokoko_jesse_dance.bvh",
    ],
)
@pytest.mark.parametrize("suffix", [".glb", ".bvh"])
def test_a_rigs_fingers_point_where_the_performers_do(signed, tmp_path, rig, suffix):
    vidmocap.convert(signed, path := tmp_path / f"a{suffix}", rig=rig and shared(f"rigs/{rig}"))
    model, motion = load_model(path), signed.motion()
    clip = model.clip(len(model.clip_names) - 1)
    read = model.rig(action=clip)
    assert set(read.digits.named()) == set(FINGER_BONES)
    spans = unit(np.diff(joint_points(motion.fingers), axis=-2))[:, 0, 1]
    index = unit(np.diff(clip.positions[:, read.digits.chains[0, 1]], axis=1))
    assert (index[:, 0] * index[:, 1]).sum(axis=1) == pytest.approx(
        (spans[:, 0] * spans[:, 1]).sum(axis=1), abs=0.12
    )
    assert (
        np.degrees(np.abs(read_motion(read, clip).fingers - motion.fingers)[..., 2:4].mean()) < 10
    )


def keyed_shapes(path):
    document = load_model(path).asset.document
    animation, shapes = document.json["animations"][-1], {}
    for channel in (c for c in animation["channels"] if c["target"]["path"] == "weights"):
        mesh = document.json["meshes"][document.json["nodes"][channel["target"]["node"]]["mesh"]]
        names = (mesh.get("extras") or mesh["primitives"][0]["extras"])["targetNames"]
        last = read_accessor(document, animation["samplers"][channel["sampler"]]["output"])[
            -len(names) :, 0
        ]
        shapes |= {name: weight for name, weight in zip(names, last, strict=True) if weight > 0.1}
    return set(shapes)


@pytest.mark.parametrize(
    ("rig", "shapes"),
    [
        (None, {"eyeBlinkLeft", "jawOpen", "eyeLookOutLeft", "eyeLookInRight"}),
        ("vrm0_Godette.vrm", {"blink_left", "ah", "look_left"}),
        ("vrm0_cool_banana.vrm", {"blendShape1.vrc_v_aa"}),
    ],
)
def test_morph_targets_are_keyed_by_arkits_or_vrms_names(acted, tmp_path, rig, shapes):
    vidmocap.convert(acted, tmp_path / "a.glb", rig=rig and shared(f"rigs/{rig}"))
    assert keyed_shapes(tmp_path / "a.glb") >= shapes
    assert not {"eyeBlinkRight", "blink_right"} & keyed_shapes(tmp_path / "a.glb")
    if rig is None:
        assert run_node("validate.js", tmp_path / "a.glb")["messages"] == []
        assert "leftIndexDistal" in blender_joints(tmp_path / "a.glb", 2)


def test_three_vrm_plays_the_fingers_and_the_face(acted, tmp_path):
    vidmocap.convert(acted, tmp_path / "a.vrma")
    played = run_node("play_vrma.js", shared("rigs/vrm0_Godette.vrm"), tmp_path / "a.vrma")
    assert (played["blinkLeft"][-1], played["blinkRight"][-1], played["aa"][-1]) == (1, 0, 1)
    assert played["yaw"][-1] == pytest.approx(np.degrees(0.4), abs=0.5)
    reach = length(np.array(played["leftIndexDistal"]) - played["leftHand"])
    assert reach[24] < 0.8 * min(reach[8], reach[40])


def test_a_vmd_has_fingers_eyes_and_morphs(acted, tmp_path):
    vidmocap.convert(acted, tmp_path / "a.vmd")
    read = run_node("read_vmd.js", tmp_path / "a.vmd")
    morphs = {key["morphName"] for key in read["morphs"] if key["weight"] > 0.5}
    assert morphs == {"あ", "ウィンク\uff12"}
    fist = next(
        k for k in read["motions"] if (k["boneName"], k["frameNum"]) == ("左人指\uff12", 24)
    )
    # A curled left finger, on an arm lowered by 35 degrees, turns down towards the body.
    assert quat.rotate(np.array(fist["rotation"]), X)[1] < -0.8
