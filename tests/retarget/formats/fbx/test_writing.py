"""Our FBX files play in other programs as our glTF files do, and keep what a user's file had."""

from dataclasses import replace

import numpy as np
import pytest

import vidmocap
from retarget.export.options import ExportOptions
from retarget.export.target import Target, mannequin_target
from retarget.formats.bvh import format_bvh
from retarget.formats.fbx.container import is_own_export, parse
from retarget.formats.fbx.document import id_of, name_of, number, vector
from retarget.formats.model_file import load_model
from retarget.math import quaternions as quat
from retarget.math.arrays import length
from retarget.model.face import CHANNELS
from retarget.model.humanoid import AVERAGE
from retarget.model.scene import CameraAnimation
from tests.checkers.fbx_readers import in_blender, in_three, sdk_glb
from tests.checkers.gltf_player import play
from tests.exported import bounds, joints_of, last_clip, png, skinned_points, write_scene
from tests.fbx_makers import rebuilt_with_pivots, small_old_clip, with_linked_texture
from tests.rig_makers import scene_of
from tests.support import run_node, shared

KENNEY = "fbx/maya_kenney_character_7700_binary.fbx"
FRAMES, BARE = 20, "FBX skeleton, with rotations for its limits alone"
RIGS = {
    "FBX": (KENNEY, None),
    BARE: ("rigs/100style_character.fbx", "unreal"),
    "glTF": ("rigs/CesiumMan.glb", "unity"),
    "VRM": ("rigs/vrm0_Farmgurl.vrm", None),
    "mannequin": (None, "blender"),
}
TEXTURED = ("FBX", "glTF", "VRM")


def export(clip, path, rig=None, fps=30, **options):
    vidmocap.retarget(clip, path, rig=rig, fps=fps, options=ExportOptions(**options))
    return path


def mean_uv(path):
    meshes = (mesh for mesh in load_model(path).asset.read_meshes().meshes if mesh.material.texture)
    return np.vstack([mesh.uvs[mesh.triangles.ravel()] for mesh in meshes]).mean(axis=0)


def worst(joints, expected, at_least=20):
    """In metres, over the joints that both have."""
    names = joints.keys() & expected.keys() - {"Armature", "RootNode"}
    assert len(names) >= at_least
    return max(length(np.array(joints[name]) - expected[name]).max() for name in names)


@pytest.fixture(scope="module")
def walk(true_motion, tmp_path_factory):
    path = tmp_path_factory.mktemp("clip") / "walk.bvh"
    path.write_text(format_bvh(true_motion.at_frames(np.arange(30, 91)).to_clip()))
    return path


@pytest.fixture(scope="module")
def exports(walk, tmp_path_factory):
    """An FBX of each kind of rig, each beside its GLB."""
    folder, paths = tmp_path_factory.mktemp("exports"), {}
    for index, (kind, (name, preset)) in enumerate(RIGS.items()):
        rig = name and shared(name)
        if kind == "FBX":
            (own := folder / "rig").mkdir()
            (own / "skin.png").write_bytes(png())
            rig = with_linked_texture(rig, own / "hero.fbx", "skin.png")
        paths[kind] = path = folder / f"{index}.fbx"
        options = ExportOptions(preset=preset, name="clip")
        vidmocap.retarget(walk, path, path.with_suffix(".glb"), rig=rig, options=options)
    return paths


@pytest.mark.parametrize("kind", RIGS)
def test_the_sdk_reads_the_same_joints_skin_and_texture(exports, kind, tmp_path):
    glb, theirs = exports[kind].with_suffix(".glb"), sdk_glb(exports[kind], tmp_path)
    assert worst(play(theirs, FRAMES), play(glb, FRAMES), 17) < 0.002
    if kind == BARE:
        return
    expected = bounds(skinned_points(glb, FRAMES - 1))
    for path in (theirs, exports[kind]):
        assert bounds(skinned_points(path, FRAMES - 1)) == pytest.approx(expected, abs=0.002)
        if kind in TEXTURED:
            assert mean_uv(path) == pytest.approx(mean_uv(glb), abs=1e-4)
    textures = (mesh.material.texture for mesh in load_model(theirs).asset.read_meshes().meshes)
    assert any(texture and len(texture.image) > 70 for texture in textures) == (kind in TEXTURED)


@pytest.mark.parametrize("reader", [in_blender, in_three])
def test_others_read_the_same_joints_skin_and_texture(exports, reader):
    for (kind, path), read in zip(
        exports.items(), reader([*exports.values()], FRAMES), strict=True
    ):
        glb = path.with_suffix(".glb")
        assert worst(read["joints"], play(glb, FRAMES), 17) < 0.002, kind
        if kind == BARE:
            continue
        assert read["bounds"] == pytest.approx(
            bounds(skinned_points(glb, FRAMES - 1)), abs=0.002
        ), kind
        assert bool(read["textures"]) == (kind in TEXTURED), kind


def test_an_fbx_rig_as_gltf_is_valid_and_keeps_its_clip(exports):
    glb = load_model(exports["FBX"].with_suffix(".glb"))
    assert run_node("validate.js", glb.path)["numErrors"] == 0
    assert glb.clip_names == ("Take 001", "clip")
    assert [glb.asset.is_our_clip(index) for index in range(2)] == [False, True]
    assert worst(joints_of(glb.clip(0)), joints_of(load_model(shared(KENNEY)).clip(0))) < 1e-4


def contents(item):
    values = [v.read().tobytes() if hasattr(v, "read") else v for v in item.values]
    return item.name, item.codes, values, [contents(child) for child in item]


@pytest.mark.parametrize("name", [KENNEY, "fbx/maya_human_ik_7400_ascii.fbx", "fbx/cmu_91_50.fbx"])
def test_an_fbx_rig_is_its_own_file_with_one_more_take(walk, tmp_path, name):
    path = export(walk, tmp_path / "a.fbx", shared(name), preset="unreal")
    old, new = (parse(file.read_bytes()) for file in (shared(name), path))
    assert path.read_bytes()[23:27] == (7400).to_bytes(4, "little")
    for section in ("Objects", "Connections"):
        before, after = ([contents(item) for item in d.section(section)] for d in (old, new))
        assert after[: len(before)] == before
    added = {item.name for key, item in new.objects.items() if key not in old.objects}
    assert added == {f"Animation{part}" for part in ("Stack", "Layer", "CurveNode", "Curve")}
    assert load_model(path).clip_names == (*load_model(shared(name)).clip_names, "walk")


def test_exporting_again_replaces_our_take_and_keeps_the_characters(walk, tmp_path):
    first = export(walk, tmp_path / "a.fbx", shared(KENNEY))
    second = export(walk, tmp_path / "b.fbx", first, fps=25)
    assert (load_model(second).clip_names, len(last_clip(second))) == (("Take 001", "walk"), 51)
    assert load_model(second).asset.clip_storage(1).scale_tracks == 0
    a, b = (parse(path.read_bytes()) for path in (first, second))
    for section in ("Objects", "Connections", "Takes"):
        assert len(a.section(section).children) == len(b.section(section).children)


@pytest.mark.parametrize("rig", [None, KENNEY])
def test_a_set_of_clips_keys_the_same_tracks_in_each(true_motion, tmp_path, rig):
    target = rig and Target((model := load_model(shared(rig))).rig(), model)
    walk, stand = (
        scene_of(true_motion.at_frames(f), target) for f in (np.arange(60, 80), np.zeros(5))
    )
    scene = replace(walk, clips=(*walk.clips, replace(stand.clips[0], name="b")))
    model = load_model(write_scene(scene, tmp_path / "a.fbx"))
    assert model.clip_names[-2:] == ("a", "b")
    document = model.asset.nodes.document
    layers = document.all("AnimationLayer")[-2:]
    first, second = (
        {
            document.targets(id_of(node))[1]
            for node in document.sources(id_of(layer), "AnimationCurveNode")
        }
        for layer in layers
    )
    assert first == second
    for index, clip in zip((-2, -1), scene.clips, strict=True):
        assert worst(joints_of(model.clip(index)), joints_of(clip.animations[0].clip)) < 1e-4


@pytest.mark.parametrize(
    ("preset", "centimetres", "up"), [("unreal", 1, 2), ("unity", 100, 1), (None, 1, 1)]
)
@pytest.mark.parametrize("rig", [None, "rigs/RobotExpressive.glb", "rigs/m2m_zombie.glb"])
def test_presets_set_the_unit_and_no_node_has_a_scale(walk, tmp_path, rig, preset, centimetres, up):
    path = export(walk, tmp_path / "a.fbx", rig and shared(rig), fps=5, preset=preset)
    document = parse(path.read_bytes())
    assert [number(document.settings, k) for k in ("UnitScaleFactor", "UpAxis")] == [
        centimetres,
        up,
    ]
    models = document.all("Model")
    assert {vector(document.properties(m), "Lcl Scaling", 1) for m in models} == {(1, 1, 1)}
    if preset == "unreal":
        (root,) = document.sources(0, "Model", "LimbNode")
        assert vector(document.properties(root), "Lcl Rotation") == pytest.approx(
            (0, 0, 0), abs=1e-6
        )
        travel = np.ptp(joints_of(last_clip(path))[name_of(root)], axis=0)
        assert (length(travel) > 0.3, travel[1]) == (True, pytest.approx(0, abs=1e-5))


def test_a_root_bone_is_added_to_an_fbx_rig_only_when_asked_for(walk, tmp_path):
    rig = export(walk, tmp_path / "rig.fbx", name="idle", fps=1)
    plain, preset, rooted = (
        joints_of(last_clip(export(walk, tmp_path / f"{n}.fbx", rig, 5, **options)))
        for n, options in enumerate(({}, {"preset": "unreal"}, {"root_motion": "root"}))
    )
    assert (preset.keys(), rooted.keys() - plain.keys()) == (plain.keys(), {"root"})
    assert length(np.ptp(rooted["root"], axis=0)) > 0.3
    for joints in (preset, rooted):
        assert worst(joints, plain) < 1e-4


@pytest.mark.parametrize("rig", [None, KENNEY])
def test_reduced_keys_stay_within_the_tolerance(walk, tmp_path, rig):
    every, few = (
        export(walk, tmp_path / f"{mm}.fbx", rig and shared(rig), reduce_mm=mm) for mm in (0, 5)
    )
    assert (
        load_model(few).asset.clip_storage(-1).keys
        < 0.6 * load_model(every).asset.clip_storage(-1).keys
    )
    assert worst(play(sdk_glb(few, tmp_path), 61), joints_of(last_clip(every))) <= 0.005


@pytest.mark.parametrize("fps", [30.0003, 29.97, 17.3])
def test_the_last_frame_is_on_a_frame_of_the_scenes_rate(true_motion, tmp_path, fps):
    motion = replace(true_motion.at_frames(np.arange(60, 90)), fps=fps)
    path = write_scene(scene_of(motion), tmp_path / "a.fbx")
    assert (len(last_clip(path)), last_clip(path).fps) == (30, pytest.approx(fps, rel=1e-4))
    if fps > 30:
        assert len(last_clip(sdk_glb(path, tmp_path))) == 30


def test_a_bone_keeps_its_name_though_a_mesh_has_it_too(walk, tmp_path):
    model = load_model(export(walk, tmp_path / "a.fbx", shared("rigs/RobotExpressive.glb"), fps=1))
    names = model.armature.rest.skeleton.names
    assert {"Head", "Head_mesh"} <= set(names)
    assert names.index("Head") in model.armature.bones


def test_a_bare_skeleton_whose_hips_carry_nothing_still_gets_a_mesh(walk, tmp_path):
    (rig := tmp_path / "rig.fbx").write_text(
        small_old_clip().replace(', "Model::hips"\n', ', "Model::Scene"\n')
    )
    assert len(skinned_points(export(walk, tmp_path / "a.glb", rig, fps=1))) > 100


def test_an_export_is_ours_until_it_is_changed_whatever_marks_its_rig_had(walk, tmp_path):
    rig = export(walk, tmp_path / "rig.fbx", fps=1)
    assert is_own_export(rig)
    rig.write_bytes(rig.read_bytes().replace(b"Checksum", b"Imported"))
    assert not is_own_export(rig)
    assert is_own_export(export(walk, tmp_path / "a.fbx", rig, fps=1))


def test_a_pirouette_has_no_flips(true_motion, tmp_path):
    motion = true_motion.at_frames(np.arange(120))
    spin = quat.about(np.array([0, 1.0, 0]), np.linspace(0, 6 * np.pi, 120))
    motion.rotations[:, 0] = quat.multiply(spin, motion.rotations[:, 0])
    document = parse(write_scene(scene_of(motion), tmp_path / "a.fbx").read_bytes())
    nodes = [node for node in document.all("AnimationCurveNode") if name_of(node) == "R"]
    curves = [
        c.array("KeyValueFloat")
        for n in nodes
        for c in document.sources(id_of(n), "AnimationCurve")
    ]
    assert np.ptp(curves, axis=1).max() > 900
    assert np.abs(np.diff(curves)).max() < 45


def test_a_rig_with_pivots_and_a_mirrored_side_is_keyed_in_its_own_terms(walk, tmp_path):
    rig = rebuilt_with_pivots(export(walk, tmp_path / "plain.fbx", fps=1), tmp_path / "rig.fbx")
    vidmocap.retarget(walk, path := tmp_path / "a.fbx", glb := tmp_path / "a.glb", rig=rig)
    assert worst(play(sdk_glb(path, tmp_path), FRAMES), play(glb, FRAMES)) < 1e-4


@pytest.mark.parametrize("rig", [None, KENNEY])
def test_animation_only_has_the_same_skeleton_and_nothing_else(walk, tmp_path, rig):
    whole, bare = (
        export(walk, tmp_path / f"{on}.fbx", rig and shared(rig), animation_only=on)
        for on in (False, True)
    )
    families = {item.name for item in parse(bare.read_bytes()).objects.values()}
    assert families.isdisjoint({"Geometry", "Deformer", "Material", "Texture", "Video"})
    assert load_model(bare).clip_names == ("walk",)
    assert worst(play(sdk_glb(bare, tmp_path), 61), joints_of(last_clip(whole))) < 1e-4


def jaw_scene(true_motion, target):
    face = np.zeros((FRAMES, len(CHANNELS)))
    face[:, [CHANNELS.index("jaw"), CHANNELS.index("aa")]] = np.linspace(0, 0.8, FRAMES)[:, None]
    return scene_of(replace(true_motion.at_frames(np.arange(FRAMES)), face=face), target)


def test_faces_are_keyed_on_new_files_and_on_their_own(true_motion, tmp_path):
    vrm = load_model(shared("rigs/vrm0_Godette.vrm"))
    targets = [mannequin_target(AVERAGE, has_shapes=True), Target(vrm.rig(), vrm)]
    paths = [
        write_scene(jaw_scene(true_motion, t), tmp_path / f"{n}.fbx") for n, t in enumerate(targets)
    ]
    own = load_model(paths[0])
    assert any("jawOpen" in mesh.shapes for mesh in own.asset.read_meshes().meshes)
    paths.append(write_scene(jaw_scene(true_motion, Target(own.rig(), own)), tmp_path / "own.fbx"))
    mannequin, avatar, again = (read["shapes"] for read in in_three(paths, FRAMES))
    assert mannequin["jawOpen"] == pytest.approx(again["jawOpen"]) == pytest.approx(0.8, abs=1e-3)
    # The avatar's own blend shapes are all there, and not just those of its expressions.
    assert (avatar["HideBlush"], max(avatar.values()) > 0.5) == (0, True)

    scene = jaw_scene(true_motion, targets[0])
    bare = parse(write_scene(scene, tmp_path / "bare.fbx", animation_only=True).read_bytes())
    (root,) = bare.sources(0, "Model")
    keyed = {name: node for node, name in bare.linked_sources(id_of(root), "AnimationCurveNode")}
    (curve,) = bare.sources(id_of(keyed["jawOpen"]), "AnimationCurve")
    assert curve.array("KeyValueFloat")[-1] == pytest.approx(0.8, abs=1e-3)


@pytest.mark.parametrize(("rig", "preset"), [(None, None), (None, "unreal"), (KENNEY, None)])
def test_a_camera_looks_where_it_does_in_gltf(take, tmp_path, rig, preset):
    paths, options = [tmp_path / "a.fbx", tmp_path / "a.glb"], ExportOptions(preset, camera=True)
    vidmocap.convert(replace(take, span=(0, 0.3)), *paths, rig=rig and shared(rig), options=options)
    models = [load_model(path) for path in (sdk_glb(paths[0], tmp_path), paths[1])]
    clips = [last_clip(model.path) for model in models]
    joints = [clip.skeleton.index("Camera") for clip in clips]
    theirs, ours = (
        np.hstack([c.positions[:, j], quat.to_matrix(c.world_rotations[:, j]).reshape(-1, 9)])
        for c, j in zip(clips, joints, strict=True)
    )
    assert theirs == pytest.approx(ours, abs=1e-3)
    lenses = [model.asset.document.json["cameras"][-1]["perspective"] for model in models]
    for key in ("yfov", "aspectRatio"):
        assert lenses[0][key] == pytest.approx(lenses[1][key], rel=1e-3)


def test_a_zoom_is_keyed_as_a_focal_length(true_motion, tmp_path):
    scene, fovs = scene_of(true_motion.at_frames(np.arange(3))), np.radians([90, 60, 30])
    camera = CameraAnimation("Camera", np.ones((3, 3)), quat.identity(3), fovs, 1.5, 0.1, 100)
    scene = replace(scene, clips=(replace(scene.clips[0], cameras=(camera,)),))
    document = parse(write_scene(scene, tmp_path / "a.fbx").read_bytes())
    (node,) = (n for n in document.all("AnimationCurveNode") if name_of(n) == "FocalLength")
    (curve,) = document.sources(id_of(node), "AnimationCurve")
    # On film of 36 by 24 mm.
    assert curve.array("KeyValueFloat") == pytest.approx([12, 20.78, 44.78], abs=0.01)


def test_several_people_keep_their_places(pair, tmp_path):
    paths = [tmp_path / "a.fbx", tmp_path / "a.glb"]
    vidmocap.convert(replace(pair, span=(0, 0.5)), *paths, people="all")
    theirs, ours = play(sdk_glb(paths[0], tmp_path), 10), last_clip(paths[1])
    hips = [joint for joint, name in enumerate(ours.skeleton.names) if name.startswith("hips")]
    places = np.stack([theirs["hips"], theirs["Person2:hips"]], axis=1)
    assert places == pytest.approx(ours.positions[:10, hips], abs=1e-4)
    assert bounds(skinned_points(paths[0], 5)) == pytest.approx(
        bounds(skinned_points(paths[1], 5)), abs=1e-3
    )
