"""Files with more than one skeleton: what the body wears follows it, and others stay put."""

import json
from dataclasses import replace

import numpy as np
import pytest

import vidmocap
from retarget.errors import MocapError
from retarget.export.options import ExportOptions
from retarget.export.target import Target
from retarget.formats.bvh import format_bvh
from retarget.formats.gltf.writer import scene_document
from retarget.formats.model_file import load_model
from retarget.math import quaternions as quat
from retarget.math.arrays import X, length
from retarget.model.face import CHANNELS
from retarget.model.humanoid import BONES
from retarget.rigs.drive import drive, standing
from tests.checkers.gltf_player import play
from tests.rig_makers import copied, joint_table, pose_of, scene_of, write_skeletons
from tests.support import run_cli, shared
from vidmocap.render.staging import StagedRig

FRAMES = 20
BODY = joint_table(pose_of())
ROOTED = {"root": (None, np.zeros(3))} | BODY | {"hips": ("root", BODY["hips"][1])}
SHIRT = [bone for bone in BONES if not bone.endswith(("Leg", "Foot", "Toes", "head"))]
WIG = {
    "wig": (None, BODY["head"][1] + (0, 0.15, -0.05)),
    "tail": ("wig", BODY["head"][1] + (0, 0, -0.2)),
}
OTHER = copied(ROOTED, "{}_2".format, shift=(1.5, 0, 0), scale=0.9)
SCENE = ("Scene", None)


@pytest.fixture(scope="module")
def walk(true_motion, tmp_path_factory):
    path = tmp_path_factory.mktemp("walk") / "walk.bvh"
    path.write_text(format_bvh(true_motion.at_frames(np.arange(FRAMES) * 3).to_clip()))
    return path


def played(walk, rig, root_motion="hips", hips=None):
    mapping = rig.with_suffix(".json")
    mapping.write_text(json.dumps({"hips": hips} if hips else {}))
    options = ExportOptions(root_motion=root_motion)
    vidmocap.retarget(
        walk, out := rig.with_name("out.glb"), rig=rig, mapping=mapping, options=options
    )
    return play(out, FRAMES)


def travel(joints, names):
    return max(length(joints[name] - joints[name][0]).max() for name in names)


@pytest.mark.parametrize(
    ("rename", "root_motion"),
    [
        ("{}.001".format, "hips"),
        ("Coat_{}".format, "root"),
        (lambda name: f"b{[*ROOTED].index(name)}", "hips"),
    ],
)
@pytest.mark.parametrize(
    ("only", "layout"),
    [
        (None, {}),
        (None, {"one_skin": True}),
        (None, {"under": {"Coat": ("Body", None)}}),
        (None, {"under": {"Coat": ("Body", "hips")}}),
        (SHIRT, {"under": {"Coat": SCENE, "Body": SCENE}}),
        (SHIRT, {"under": {"Coat": ("Body", "hips")}}),
        (SHIRT, {"one_skin": True}),
        (["leftLowerLeg", "leftFoot", "leftToes", "rightLowerLeg", "rightFoot"], {}),
    ],
)
def test_an_outfit_follows_the_body(walk, tmp_path, only, layout, rename, root_motion):
    tables = {"Body": ROOTED, "Coat": copied(ROOTED, rename, only=only)}
    joints = played(walk, write_skeletons(tmp_path / "a.glb", tables, **layout), root_motion)
    assert travel(joints, ["leftHand"]) > 0.3
    for name in only or BONES:
        assert joints[rename(name)] == pytest.approx(joints[name], abs=1e-4), name


@pytest.mark.parametrize("one_skin", [False, True])
def test_a_shirt_that_comes_first_and_fits_loosely_is_not_taken_for_the_body(
    walk, tmp_path, one_skin
):
    tables = {"Shirt": copied(BODY, "{}_s".format, (0, 0.01, 0.01), only=SHIRT), "Body": BODY}
    rig = write_skeletons(tmp_path / "a.glb", tables, one_skin=one_skin)
    assert vidmocap.inspect_rig(rig).bones == {bone: bone for bone in BONES}
    joints = played(walk, rig)
    for name in SHIRT:
        assert length(joints[name + "_s"] - joints[name]) == pytest.approx(0.01414, abs=1e-4)


@pytest.mark.parametrize("only", [None, SHIRT])
@pytest.mark.parametrize("degrees", [8, 70])
def test_an_outfit_follows_a_body_that_was_saved_in_a_pose(walk, tmp_path, only, degrees):
    tables = {"Body": BODY, "Coat": copied(BODY, "{}_c".format, only=only)}
    document = load_model(rig := write_skeletons(tmp_path / "a.glb", tables)).asset.document
    arm = next(node for node in document.json["nodes"] if node["name"] == "leftUpperArm")
    matrix = np.reshape(arm["matrix"], (4, 4))
    matrix[:3, :3] = quat.to_matrix(quat.about(X, np.radians(degrees))) @ matrix[:3, :3]
    arm["matrix"] = matrix.ravel().tolist()
    rig.write_bytes(document.to_glb())
    joints = played(walk, rig)
    assert joints["leftHand_c"] == pytest.approx(joints["leftHand"], abs=1e-4)


def test_an_outfits_skin_turns_with_the_bodys_in_the_viewport(true_motion, tmp_path):
    model = load_model(write_skeletons(tmp_path / "a.glb", {"Body": BODY, "Coat": BODY}))
    target = Target(model.rig(), model)
    staged = StagedRig(target)
    pose = replace(true_motion.at_frames(np.array([40])), skeleton=target.rig.skeleton)
    (turns,), (places,) = staged.poses(drive(target.rig, pose))

    def vertices(mesh):
        binds, joints = staged.character.inverse_binds[mesh.joints[:, 0]], mesh.joints[:, 0]
        local = (binds[:, :3, :3] @ mesh.positions[..., None])[..., 0] + binds[:, :3, 3]
        joints = staged.character.joints[joints]
        return quat.rotate(turns[joints], local) + places[joints]

    body, coat = map(vertices, staged.character.meshes)
    assert coat == pytest.approx(body, abs=1e-4)


def test_a_wig_is_carried_and_a_distant_prop_is_not(walk, tmp_path):
    tables = {"Body": BODY, "Wig": WIG, "Flag": copied(WIG, "flag {}".format, (2, 0, 0))}
    rig = write_skeletons(tmp_path / "a.glb", tables)
    joints = played(walk, rig)
    assert np.ptp(length(joints["tail"] - joints["head"])) < 1e-4
    assert travel(joints, ["flag wig", "flag tail"]) == 0
    follows, stays = vidmocap.inspect_rig(rig).problems
    assert ("follows the body: Wig" in follows, "stays put: Flag" in stays) == (True, True)


@pytest.mark.parametrize(
    ("second", "root_motion"),
    [(False, "hips"), (False, "root"), (True, "root"), (True, "in-place")],
)
@pytest.mark.parametrize(
    "layout",
    [
        {},
        {"one_skin": True},
        {"under": {"Ann": SCENE, "Bob": SCENE}},
        {"under": {"Bob": ("Ann", None)}},
    ],
)
def test_one_character_is_driven_where_it_stands(walk, tmp_path, layout, second, root_motion):
    wig = copied(WIG, shift=(1.5, 0, 0), scale=0.9)
    tables = {"Ann": BODY, "Bob": OTHER} | ({} if "one_skin" in layout else {"Wig": wig})
    rig = write_skeletons(tmp_path / "a.glb", tables, **layout)
    joints = played(walk, rig, root_motion, "hips_2" if second else None)
    ann, bob = list(BODY), [*list(OTHER)[1:], *tables.get("Wig", ())]
    driven, idle = (bob, ann) if second else (ann, bob)
    assert min(travel(joints, [name]) for name in driven) > 0.01
    assert travel(joints, idle) < 1e-5

    alone = {"Bob": copied(OTHER, shift=(-1.5, 0, 0))} if second else {"Ann": BODY}
    expected = played(walk, write_skeletons(tmp_path / "b.glb", alone), root_motion)
    hand = "leftHand_2" if second else "leftHand"
    assert joints[hand] == pytest.approx(expected[hand] + (1.5 * second, 0, 0), abs=1e-4)


def test_characters_of_different_builds_on_one_spot_are_not_outfits(tmp_path):
    tables = {"Ann": BODY, "Bob": copied(BODY, scale=0.9), "Coat": copied(BODY, scale=0.9)}
    report = vidmocap.inspect_rig(write_skeletons(tmp_path / "a.glb", tables), character=2)
    assert report.characters == ["Ann (Ann mesh)", "Bob (Bob mesh)"]
    assert "follows the body: Coat" in report.problems[-1]


def test_a_character_is_chosen_by_name_or_number(tmp_path):
    rig = write_skeletons(tmp_path / "a.glb", {"Ann": BODY, "Bob": OTHER})
    for choice in (2, "2", " bob", "Bob mesh"):
        report = vidmocap.inspect_rig(rig, character=choice)
        assert (report.character, report.bones) == (2, {bone: f"{bone}_2" for bone in BONES})
    for choice in (0, 3, "Cat"):
        with pytest.raises(MocapError, match=r"no character called .* 1 Ann .*; 2 Bob"):
            vidmocap.inspect_rig(rig, character=choice)

    printed = run_cli("rig", rig, "--character", "Bob", "--save", saved := tmp_path / "a.json")
    assert "Number 2 is driven" in printed.stdout
    assert vidmocap.inspect_rig(rig, saved).character == 2
    with pytest.raises(MocapError, match="mapping is for another character than Ann"):
        vidmocap.inspect_rig(rig, saved, "Ann")


def test_a_take_keeps_its_character_until_another_is_chosen(take, walk, tmp_path):
    rig = write_skeletons(tmp_path / "a.glb", {"Ann": BODY, "Bob": OTHER})
    out, saved = tmp_path / "out.glb", tmp_path / "a.take"

    def moving():
        joints = play(out, FRAMES)
        return [name for name in ("leftHand", "leftHand_2") if travel(joints, [name]) > 1e-4]

    vidmocap.convert(take, saved, rig=rig, character="Bob")
    vidmocap.convert(saved, out, rig=rig)
    assert moving() == ["leftHand_2"]
    assert run_cli("convert", saved, "--rig", rig, "--character", "1", "-o", out).returncode == 0
    assert moving() == ["leftHand"]
    assert run_cli("retarget", walk, "--rig", rig, "--character", "2", "-o", out).returncode == 0
    assert moving() == ["leftHand_2"]
    with pytest.raises(MocapError, match="needs a rig"):
        vidmocap.convert(take, out, character=1)


def test_another_characters_face_is_left_alone(true_motion, tmp_path):
    model = load_model(write_skeletons(tmp_path / "a.glb", {"Ann": BODY, "Bob": OTHER}))
    target = Target(model.rig({"hips": "hips_2"}), model)
    motion = replace(true_motion.at_frames(np.arange(3)), face=np.ones((3, len(CHANNELS))))
    written = scene_document(scene_of(motion, target), ExportOptions()).json
    keyed = [channel["target"] for channel in written["animations"][-1]["channels"]]
    faces = [written["nodes"][t["node"]]["name"] for t in keyed if t["path"] == "weights"]
    assert faces == ["Bob mesh"]
    assert [list(mesh.shapes) for mesh in target.character().meshes] == [[], ["jawOpen"]]


def test_the_chosen_character_stands_alone_at_the_middle_of_the_stage(tmp_path):
    giant = copied(BODY, "{}_2".format, scale=1.5)
    model = load_model(
        write_skeletons(tmp_path / "a.glb", {"Giant": giant, "Bob": copied(BODY, shift=(2, 0, 1))})
    )
    alone = load_model(write_skeletons(tmp_path / "b.glb", {"Bob": BODY}))
    heads = []
    for own, chosen in ((model, {"hips": "hips"}), (alone, {})):
        rig = own.rig(chosen)
        _, places = StagedRig(Target(rig, own)).poses(drive(rig, standing(rig)))
        heads.append(places[0, rig.mapping["head"]])
    assert heads[0] == pytest.approx(heads[1], abs=1e-4)


def test_a_clip_is_read_from_the_character_that_it_moves(walk, tmp_path):
    played(walk, write_skeletons(tmp_path / "a.glb", {"Ann": BODY, "Bob": OTHER}), hips="hips_2")
    vidmocap.retarget(tmp_path / "out.glb", tmp_path / "again.glb")
    assert travel(play(tmp_path / "again.glb", FRAMES), ["leftHand"]) > 0.3


def test_a_bvh_holds_the_whole_body_and_nothing_else(walk, tmp_path):
    tables = {"Ann": copied(BODY, shift=(2, 0, 0)), "Bob": BODY | WIG}
    tables["Bob"]["wig"] = "head", WIG["wig"][1]
    rig, mapping = write_skeletons(tmp_path / "a.glb", tables), tmp_path / "a.json"
    mapping.write_text(json.dumps(vidmocap.inspect_rig(rig, character="Bob").bones))
    vidmocap.retarget(walk, tmp_path / "a.bvh", rig=rig, mapping=mapping)
    assert set(load_model(tmp_path / "a.bvh").armature.rest.skeleton.names) == {*BONES, *WIG}


def test_an_fbx_keeps_the_outfit_on(walk, tmp_path):
    tables = {"Body": BODY, "Coat": copied(BODY, "{}_c".format), "Bob": OTHER}
    vidmocap.retarget(walk, tmp_path / "a.fbx", rig=write_skeletons(tmp_path / "a.glb", tables))
    clip = load_model(tmp_path / "a.fbx").clip(0)
    hand, sleeve, other = (
        clip.positions[:, clip.skeleton.index(name)]
        for name in ("leftHand", "leftHand_c", "leftHand_2")
    )
    assert sleeve == pytest.approx(hand, abs=1e-3)
    assert (np.ptp(hand, axis=0).max() > 0.3, np.ptp(other, axis=0).max() < 1e-4) == (True, True)


def test_real_files_are_told_apart():
    (outfit,) = vidmocap.inspect_rig(shared("faults/outfit_on_second_armature.glb")).problems
    assert "follows the body: Armature.001" in outfit
    two = vidmocap.inspect_rig(shared("faults/two_characters.glb"), character="Mannequin_F")
    assert (two.character, two.bones["hips"]) == (2, "pelvis#71")
