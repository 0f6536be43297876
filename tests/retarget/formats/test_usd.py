"""Our USD files pass Pixar's validators, and UsdSkel plays them as our glTF files play."""

import sys
import zipfile
from dataclasses import replace

import numpy as np
import pytest
from pxr import Usd, UsdGeom, UsdShade

import vidmocap
from retarget.export.options import ExportOptions
from retarget.export.target import Target, mannequin_target
from retarget.formats.model_file import load_model
from retarget.math import quaternions as quat
from retarget.math.arrays import length
from retarget.model.face import CHANNELS, all_weights
from retarget.model.humanoid import AVERAGE
from tests.checkers import usd_player
from tests.checkers.gltf_player import play
from tests.exported import bounds, last_clip, skinned_points, write_scene
from tests.rig_makers import scene_of
from tests.support import shared

VRM = "rigs/vrm0_Godette.vrm"


@pytest.mark.parametrize(
    ("suffix", "rig"),
    [
        (".usda", None),
        (".usdz", VRM),
        (".usd", "rigs/CesiumMan.glb"),
        (".usdz", "rigs/RobotExpressive.glb"),
        (".usd", "fbx/maya_kenney_character_7700_binary.fbx"),
        (".usdz", "bvh/pybvh_example.bvh"),
    ],
)
def test_it_is_valid_and_plays_as_our_gltf_does(clip_path, tmp_path, suffix, rig):
    path, glb = tmp_path / f"a{suffix}", tmp_path / "a.glb"
    options = ExportOptions(name='1 "歩く"/@a@')
    vidmocap.retarget(clip_path, path, glb, rig=rig and shared(rig), fps=24, options=options)
    assert usd_player.problems(path) == []
    frames = len(last_clip(glb))
    stage, (theirs,) = Usd.Stage.Open(str(path)), usd_player.play_usd(path, frames)
    assert (stage.GetTimeCodesPerSecond(), stage.GetEndTimeCode()) == (24, frames - 1)
    ours = last_clip(glb)
    # A mesh may have a bone's name.
    bones = {ours.skeleton.names[j].partition("#")[0]: j for j in load_model(glb).armature.bones}
    names = [name for name in theirs if name in bones]
    assert len(names) >= 19
    expected = ours.positions[:, list(map(bones.get, names))]
    assert length(np.stack([theirs[name] for name in names], axis=1) - expected).max() < 0.001
    if not str(rig).endswith(".bvh"):
        points = usd_player.skinned_points(path, 70)
        assert bounds(points) == pytest.approx(bounds(skinned_points(glb, 70)), abs=0.001)


@pytest.mark.parametrize("suffix", [".usda", ".usdz"])
def test_every_material_finds_its_texture(clip_path, tmp_path, suffix):
    vidmocap.retarget(clip_path, path := tmp_path / "out" / f"a{suffix}", rig=shared(VRM), fps=1)
    stage = Usd.Stage.Open(str(path))
    shaders = filter(None, map(UsdShade.Shader, stage.Traverse()))
    files = [shader.GetInput("file").Get() for shader in shaders if shader.GetInput("file")]
    assert len(files) >= 3
    assert all(file.resolvedPath for file in files)
    assert (path.with_name("textures").exists(), zipfile.is_zipfile(path)) == (
        suffix == ".usda",
        suffix == ".usdz",
    )


def test_a_texture_that_was_painted_over_is_not_replaced(clip_path, tmp_path):
    for _ in range(2):
        vidmocap.retarget(clip_path, tmp_path / "a.usd", rig=shared(VRM), fps=1)
    (texture := next((tmp_path / "textures").iterdir())).write_bytes(b"a week's work")
    with pytest.raises(vidmocap.MocapError, match="already exists"):
        vidmocap.retarget(clip_path, tmp_path / "a.usd", rig=shared(VRM), fps=1)
    assert texture.read_bytes() == b"a week's work"


@pytest.mark.parametrize("rig", [None, VRM])
def test_blend_shapes_move_the_face(true_motion, tmp_path, rig):
    model = rig and load_model(shared(rig))
    target = Target(model.rig(), model) if rig else mannequin_target(AVERAGE, has_shapes=True)
    face = np.zeros((2, len(CHANNELS)))
    face[1, [CHANNELS.index("jaw"), CHANNELS.index("aa")]] = 0.8
    scene = scene_of(replace(true_motion.at_frames(np.zeros(2)), face=face), target)
    path, glb = (write_scene(scene, tmp_path / name) for name in ("a.usdz", "a.glb"))
    assert usd_player.problems(path) == []
    shut, wide = (usd_player.skinned_points(path, frame) for frame in range(2))
    weights = all_weights(face[1], target.shape_rules)
    expected = skinned_points(glb, 1, weights) - skinned_points(glb, 0)
    assert length(expected).max() > 0.003
    assert (wide - shut).sum(axis=0) == pytest.approx(expected.sum(axis=0), abs=1e-3)


def test_two_people_and_the_camera_are_in_one_world(pair, tmp_path):
    path, glb, options = tmp_path / "a.usda", tmp_path / "a.glb", ExportOptions(camera=True)
    vidmocap.convert(replace(pair, span=(0, 0.3)), path, glb, people="all", options=options)
    assert usd_player.problems(path) == []
    ours, stage = last_clip(glb), Usd.Stage.Open(str(path))
    hips = [joint for joint, name in enumerate(ours.skeleton.names) if name.startswith("hips")]
    theirs = np.stack([joints["hips"] for joints in usd_player.play_usd(path, 10)], axis=1)
    assert theirs == pytest.approx(ours.positions[:, hips], abs=1e-4)
    camera = UsdGeom.Camera.Get(stage, "/Scene/Camera").GetCamera(5)
    matrix, joint = np.array(camera.transform).T, ours.skeleton.index("Camera")
    assert matrix[:3, 3] == pytest.approx(play(glb, 10)["Camera"][5], abs=1e-4)
    assert matrix[:3, :3] == pytest.approx(quat.to_matrix(ours.world_rotations[5, joint]), abs=1e-4)
    lens = load_model(glb).asset.document.json["cameras"][0]["perspective"]
    assert np.radians(camera.GetFieldOfView(camera.FOVVertical)) == pytest.approx(
        lens["yfov"], 1e-4
    )


def test_animation_only_has_no_mesh(clip_path, tmp_path):
    options = ExportOptions(animation_only=True)
    vidmocap.retarget(
        clip_path, path := tmp_path / "a.usd", rig=shared(VRM), fps=1, options=options
    )
    stage = Usd.Stage.Open(str(path))
    kinds = {prim.GetTypeName() for prim in stage.Traverse()}
    assert kinds == {"Xform", "SkelRoot", "Skeleton", "SkelAnimation"}
    assert (usd_player.problems(path), list(tmp_path.iterdir())) == ([], [path])


def test_without_the_extra_it_says_how_to_get_it_before_any_work(clip_path, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "pxr", None)
    with pytest.raises(vidmocap.MocapError, match=r"pip install 'vidmocap\[usd\]'"):
        vidmocap.retarget(clip_path, tmp_path / "a.glb", tmp_path / "a.usdz")
    assert not list(tmp_path.iterdir())
