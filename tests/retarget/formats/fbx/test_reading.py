"""We put an FBX's joints where Autodesk's SDK does, and refuse what is damaged or too large."""

import zlib

import numpy as np
import pytest

import vidmocap
from retarget.errors import MocapError
from retarget.formats.fbx import curves, records
from retarget.formats.fbx.binary import parse_binary
from retarget.formats.fbx.container import encode, parse
from retarget.formats.fbx.document import prop
from retarget.formats.fbx.draft import Draft, block, new_file
from retarget.formats.fbx.records import Array, Letter, record
from retarget.formats.fbx.take_writer import set_frame_rate
from retarget.formats.fbx.text import parse_text
from retarget.formats.model_file import load_model
from retarget.math.arrays import length
from tests.checkers.fbx_readers import sdk_glb
from tests.checkers.gltf_player import play
from tests.exported import bounds, joints_of, png, skinned_points
from tests.fbx_makers import add_bone, add_keys, add_stack, as_text, with_linked_texture
from tests.support import shared

KENNEY = "fbx/maya_kenney_character_7700_binary.fbx"
SKINNED = [
    KENNEY,
    "fbx/max_transformed_skin_7500_binary.fbx",
    "fbx/maya_advanced_skinned_pivot_7700_binary.fbx",
]
FILES = [
    *SKINNED,
    *("fbx/casegen_rotation_order_7500_binary.fbx", "fbx/maya_anim_layers_7500_binary.fbx"),
    *("fbx/cmu_6100_ascii.fbx", "fbx/cmu_91_50.fbx", "fbx/maya_character_7500_binary.fbx"),
    *("fbx/maya_human_ik_7400_ascii.fbx", "fbx/maya_human_ik_7400_binary.fbx"),
    "rigs/100style_character.fbx",
]


def error_against_sdk(path, folder):
    """The furthest that a node is from the SDK's, in metres, at rest and in every frame."""
    ours = load_model(path)
    clips = [ours.armature.rest, *(ours.clip(n) for n in range(len(ours.clip_names)))]
    theirs = load_model(sdk_glb(path, folder, round(clips[-1].fps)))
    pairs = [(joints_of(clips[0]), joints_of(theirs.armature.rest))]
    if theirs.clip_names:
        assert len(clips[-1]) == len(theirs.clip(0))
        pairs.append((joints_of(clips[-1]), play(theirs.path, len(clips[-1]), clips[-1].fps)))
    return max(
        length(own[name] - places).max() for own, sdk in pairs for name, places in sdk.items()
    )


def saved(draft, folder):
    set_frame_rate(draft, 30)
    (path := folder / "made.fbx").write_bytes(encode(draft.finished()))
    return path


@pytest.mark.parametrize("name", FILES)
def test_joints_are_where_the_sdk_puts_them(name, tmp_path):
    assert error_against_sdk(shared(name), tmp_path) < 0.001


@pytest.mark.parametrize("name", [*SKINNED, "fbx/casegen_rotation_order_7500_binary.fbx"])
def test_meshes_are_where_the_sdk_puts_them(name, tmp_path):
    ours, theirs = (skinned_points(p) for p in (shared(name), sdk_glb(shared(name), tmp_path)))
    assert bounds(ours) == pytest.approx(bounds(theirs), abs=1e-4)


@pytest.mark.parametrize("inheritance", [0, 1])
@pytest.mark.parametrize("is_z_up", [False, True])
def test_pivots_orders_and_inherited_scale(inheritance, is_z_up, tmp_path):
    rng, draft = np.random.default_rng(inheritance), Draft(new_file(is_z_up, 2.54))
    # FBX2glTF converts the unit by scaling the topmost nodes, which goes wrong if they have pivots.
    parent = add_bone(draft, "top", InheritType=1)
    (layer,) = add_stack(draft, {})
    for order in range(6):
        offsets = ("T", "RotationOffset", "RotationPivot", "ScalingOffset", "ScalingPivot")
        values = {name: rng.uniform(-9, 9, 3) for name in offsets}
        values |= {name: rng.uniform(-90, 90, 3) for name in ("R", "PreRotation", "PostRotation")}
        # FBX2glTF cannot write the shear that an uneven scale would give.
        values["S"] = np.full(3, rng.uniform(0.7, 1.4))
        settings = {
            "RotationOrder": order,
            "InheritType": inheritance,
            "RotationActive": int(order != 3),
        }
        parent = add_bone(draft, f"bone{order}", parent, **values, **settings)
        add_keys(draft, layer, parent, "Rotation", [0, 1], rng.uniform(-90, 90, (2, 3)))
        add_keys(draft, layer, parent, "Scaling", [0, 1], rng.uniform(0.7, 1.4, (2, 1)) * [1, 1, 1])
    assert error_against_sdk(saved(draft, tmp_path), tmp_path) < 1e-4


@pytest.mark.parametrize(("inheritance", "tip"), [(0, [2, 2, 0]), (1, [2, 5, 0]), (2, [2, 1, 0])])
def test_an_uneven_scale_is_inherited_in_three_ways(inheritance, tip, tmp_path):
    """By the SDK's manual, since FBX2glTF cannot write these."""
    draft = Draft(new_file(centimetres_per_unit=100))
    top = add_bone(draft, "top", S=[2, 5, 1])
    middle = add_bone(draft, "middle", top, T=[1, 0, 0], R=[0, 0, 90], InheritType=inheritance)
    add_bone(draft, "tip", middle, T=[1, 0, 0])
    assert load_model(saved(draft, tmp_path)).armature.rest.positions[0, -1] == pytest.approx(tip)


WEIGHTS = np.array([1500, 7000], "<u2").view("<f4")[0]


@pytest.mark.parametrize(
    ("flags", "data"),
    [
        (curves.LINEAR, [0, 0, 0, 0]),
        (curves.CONSTANT, [0, 0, 0, 0]),
        (curves.CONSTANT | curves.HOLDS_NEXT, [0, 0, 0, 0]),
        (curves.CUBIC | curves.USER, [80, -120, 0, 0]),
        (curves.CUBIC | curves.USER | 0x3000000, [80, -120, WEIGHTS, 0]),
        (curves.CUBIC | curves.AUTO, [0, 0, 0, 0]),
        (curves.CUBIC | curves.AUTO | curves.TIME_INDEPENDENT, [0, 0, 0, 0]),
        (curves.CUBIC | curves.AUTO | curves.TIME_INDEPENDENT | curves.NO_OVERSHOOT, [0, 0, 0, 0]),
        (curves.CUBIC | 0x200, [0.3, -0.2, 0.4, 0]),
    ],
)
def test_each_kind_of_key(flags, data, tmp_path):
    draft, values = Draft(new_file()), np.random.default_rng(0).uniform(-50, 50, (5, 3))
    (layer,), bone = add_stack(draft, {}), add_bone(draft, "bone")
    add_keys(
        draft, layer, bone, "Translation", [0, 0.15, 0.55, 0.72, 1], values, [flags] * 5, [data] * 5
    )
    assert error_against_sdk(saved(draft, tmp_path), tmp_path) < 1e-4


def test_tangents_in_text_are_the_bits_of_floats(tmp_path):
    draft, tangents = Draft(new_file()), ([0x3000408] * 2, [[80, -120, WEIGHTS, 0]] * 2)
    (layer,), bone = add_stack(draft, {}), add_bone(draft, "bone")
    add_keys(draft, layer, bone, "Translation", [0, 1], np.eye(3)[:2] * 50, *tangents)
    path = saved(draft, tmp_path)
    path.write_text("; FBX 7.4.0 project file\n" + as_text(parse(path.read_bytes()).root))
    assert error_against_sdk(path, tmp_path) < 1e-4


@pytest.mark.parametrize("kind", "CRMA")
def test_a_curve_that_goes_on_past_its_keys(kind, tmp_path):
    draft, values = Draft(new_file()), [[0, 1, 2], [30, 20, 10], [10, 5, 0]]
    (layer,), bone = add_stack(draft, {}), add_bone(draft, "bone")
    setting = record("Type", Letter(ord(kind))), record("Repetition", -1)
    extras = [block(f"{end}-Extrapolation", *setting) for end in ("Pre", "Post")]
    add_keys(draft, layer, bone, "Translation", [0.41, 0.52, 0.645], values, extras=extras)
    add_keys(draft, layer, bone, "Rotation", [0, 1], values[:2])
    assert error_against_sdk(saved(draft, tmp_path), tmp_path) < 1e-4


@pytest.mark.parametrize(
    "upper",
    [
        {"Weight": 100.0},
        {"Weight": 60.0},
        {"Weight": 60.0, "RotationAccumulationMode": 1, "ScaleAccumulationMode": 1},
        {"Weight": 60.0, "BlendMode": 1},
        {"Weight": 60.0, "BlendMode": 2},
        {"Weight": 60.0, "BlendMode": 2, "RotationAccumulationMode": 1, "ScaleAccumulationMode": 1},
        {"Mute": 1},
        {"Solo": 1},
    ],
    ids=str,
)
def test_layers_are_blended(upper, tmp_path):
    rng, draft = np.random.default_rng(0), Draft(new_file())
    bone = add_bone(draft, "bone", T=[1, 2, 3], R=[10, 20, 30])
    add_bone(draft, "tip", bone, T=[20, 30, 40])
    for layer in add_stack(draft, {}, upper, {"Weight": 30.0}):
        for channel in ("Translation", "Rotation"):
            add_keys(draft, layer, bone, channel, [0, 1], rng.uniform(-50, 50, (2, 3)))
        add_keys(draft, layer, bone, "Scaling", [0, 1], rng.uniform(0.7, 1.4, (2, 1)) * [1, 1, 1])
    assert error_against_sdk(saved(draft, tmp_path), tmp_path) < 1e-4


def test_text_gets_the_types_that_binary_has():
    def types(item, found):
        for child in item:
            found[item.name, child.name, child.values[1:2] * (child.name == "P")] = child.codes
            types(child, found)
        return found

    text, binary = (
        types(parser(shared(f"fbx/maya_human_ik_7400_{kind}.fbx").read_bytes())[0], {})
        for parser, kind in ((parse_text, "ascii"), (parse_binary, "binary"))
    )
    assert len(text) > 100
    assert {key: codes for key, codes in text.items() if binary.get(key, codes) != codes} == {}


@pytest.mark.parametrize(("start", "line_end"), [("", "\n"), ("\ufeff", "\r\n")])
def test_a_textured_character_as_text_is_the_same(clip_path, tmp_path, start, line_end):
    (tmp_path / "skin.png").write_bytes(png())
    rig = with_linked_texture(shared(KENNEY), tmp_path / "rig.fbx", "skin.png")
    name = vidmocap.ExportOptions(name='a "b"; {c}')
    vidmocap.retarget(clip_path, binary := tmp_path / "a.fbx", rig=rig, fps=2, options=name)
    (tmp_path / "skin.png").unlink()
    text = start + as_text(parse(binary.read_bytes()).root)
    (path := tmp_path / "b.fbx").write_text(text, "utf-8", newline=line_end)
    assert load_model(path).clip_names == ("Take 001", name.name)
    assert skinned_points(path, 5) == pytest.approx(skinned_points(binary, 5), abs=1e-6)
    assert load_model(path).asset.read_meshes().meshes[0].material.texture.image == png()


@pytest.mark.parametrize(
    ("name", "place", "is_found"),
    [
        ("skin.png", "model/skin.png", True),
        ("Maps\\Skin.PNG", "model/maps/skin.png", True),
        ("D:\\art\\hero\\skin.png", "model/hero.fbm/skin.png", True),
        ("..\\sourceimages\\skin.png", "model/Textures/skin.png", True),
        ("../skin.png", "skin.png", False),
        ("{top}/skin.png", "skin.png", False),
        ("link.png", "skin.png", False),
        ("linked/skin.png", "skin.png", False),
        ("notes.txt", "skin.png", False),
    ],
)
def test_textures_come_from_the_models_folder_alone(clip_path, tmp_path, name, place, is_found):
    (folder := tmp_path / "model").mkdir()
    (tmp_path / place).parent.mkdir(exist_ok=True)
    (tmp_path / place).write_bytes(png())
    (folder / "link.png").symlink_to(tmp_path / "skin.png")
    (folder / "linked").symlink_to(tmp_path)
    (folder / "notes.txt").write_text("private")
    rig = with_linked_texture(shared(KENNEY), folder / "hero.fbx", name.format(top=tmp_path))
    assert load_model(rig).files[1:] == (tmp_path / place,) * is_found
    vidmocap.retarget(
        clip_path, *(outputs := [tmp_path / "a.fbx", tmp_path / "a.glb"]), rig=rig, fps=1
    )
    for data in (path.read_bytes() for path in outputs):
        assert (png() in data, b"private" in data) == (is_found, False)


def test_a_targa_texture_becomes_a_png_in_gltf(clip_path, tmp_path):
    (tmp_path / "skin.tga").write_bytes(png(file_format="TGA"))
    rig = with_linked_texture(shared(KENNEY), tmp_path / "hero.fbx", "skin.tga")
    vidmocap.retarget(clip_path, tmp_path / "a.glb", rig=rig, fps=1)
    (mesh,) = load_model(tmp_path / "a.glb").asset.read_meshes().meshes
    assert mesh.material.texture.image.startswith(b"\x89PNG")


def test_a_hollow_polygon_is_not_filled_in(tmp_path):
    draft = Draft(new_file(centimetres_per_unit=100))
    dart = Array.of([[0, 0, 0], [2, 1, 0], [4, 0, 0], [2, 3, 0]], "d")
    parts = record("Vertices", dart), record("PolygonVertexIndex", Array.of([0, 1, 2, ~3], "i"))
    draft.connect(draft.add("Geometry", "", "Mesh", *parts), draft.add_model("dart", "Mesh", 0))
    (mesh,) = load_model(saved(draft, tmp_path)).asset.read_meshes().meshes
    a, b, c = mesh.positions[mesh.triangles.T]
    assert np.cross(b - a, c - a)[:, 2] / 2 == pytest.approx([2, 2])


def nested(depth):
    return block("Deep", nested(depth - 1)) if depth else record("Deep")


def cyclic(draft):
    first, second = (draft.add_model(name, "Null", None) for name in "ab")
    draft.connect(first, second)
    draft.connect(second, first)


def long_take(draft):
    add_keys(
        draft, *add_stack(draft, {}), add_bone(draft, "a"), "Rotation", [2, 1e8], np.eye(3)[:2]
    )


def with_array(count, data):
    def add(draft):
        vertices = record("Vertices", Array("d", count, True, zlib.compress(data)))
        draft.connect(draft.add("Geometry", "", "Mesh", vertices), draft.add_model("a", "Mesh", 0))

    return add


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda draft: draft.add("Model", "a", "Null", nested(40)), "nested deeper than the limit"),
        (with_array(2**26, b""), "array is larger than the limit of 256 MB"),
        (lambda draft: [with_array(2**25, b"")(draft) for _ in range(9)], "inflate past the limit"),
        (with_array(3, bytes(10**7)), "not as long as it says"),
        (cyclic, "cyclic"),
        (long_take, "past the limit of 20,000,000 frames"),
        (lambda draft: [draft.add_model("a", "Mesh", 0) for _ in range(10_001)], "10,000 joints"),
        (lambda draft: None, "no nodes"),
        (
            lambda draft: (add_bone(draft, "a"), draft.set_settings(prop("UpAxis", "int", 0))),
            "axes",
        ),
    ],
)
def test_what_is_past_a_limit_or_senseless_is_refused(change, message, tmp_path):
    change(draft := Draft(new_file()))
    with pytest.raises(MocapError, match=message):
        model = load_model(saved(draft, tmp_path))
        model.asset.read_meshes()
        model.clip(0)


def test_too_many_records_are_refused(monkeypatch):
    monkeypatch.setattr(records, "MAX_RECORDS", 100)
    for kind in ("ascii", "binary"):
        with pytest.raises(MocapError, match="limit of 100 records"):
            load_model(shared(f"fbx/maya_human_ik_7400_{kind}.fbx"))


def test_a_file_that_is_cut_short_or_no_fbx_is_explained(tmp_path):
    path = tmp_path / "a.fbx"
    for kind in ("ascii", "binary"):
        path.write_bytes(shared(f"fbx/maya_human_ik_7400_{kind}.fbx").read_bytes()[:200_000])
        with pytest.raises(MocapError, match=r"truncated|damaged at line"):
            load_model(path)
    path.write_bytes(b"version https://git-lfs.github.com/spec/v1\n")
    with pytest.raises(MocapError, match="not an FBX file"):
        load_model(path)


def test_old_meshes_are_refused_with_the_way_to_convert_them(tmp_path):
    text = shared("fbx/cmu_6100_ascii.fbx").read_text()
    mesh = 'Objects:  {\n Model: "Model::body", "Mesh" {\n Vertices: 0,0,0\n}\n'
    (tmp_path / "a.fbx").write_text(text.replace("Objects:  {", mesh))
    with pytest.raises(MocapError, match=r"before 2011.*FBX Converter"):
        load_model(tmp_path / "a.fbx")
