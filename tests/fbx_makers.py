"""Small FBX files for tests, made record by record."""

from base64 import b64encode

import numpy as np
from scipy.spatial.transform import Rotation

from retarget.formats.fbx.container import encode, parse
from retarget.formats.fbx.document import TICKS_PER_SECOND, id_of, prop
from retarget.formats.fbx.draft import Draft, new_file, vector_prop
from retarget.formats.fbx.mesh_writer import MeshWriter
from retarget.formats.fbx.records import NAME_END, Array, Long, record
from retarget.formats.fbx.take_writer import curve_records
from retarget.formats.fbx.takes import AXES
from retarget.formats.mesh_objects import mesh_objects
from retarget.formats.model_file import load_model
from retarget.math.euler import ORDERS
from retarget.model.character import Material, Mesh, Texture
from retarget.model.humanoid import AVERAGE
from retarget.rigs.mapping.bones import REQUIRED
from tests.exported import png


def add_bone(draft, name, parent=0, **values):
    """Values are a model's properties, with T, R and S for the three that are usually keyed."""
    keyed = {"T": "Lcl Translation", "R": "Lcl Rotation", "S": "Lcl Scaling"}
    properties = [
        prop(key, "bool" if key.endswith("Active") else "enum", value)
        if isinstance(value, int)
        else vector_prop(keyed.get(key, key), value, keyed.get(key, "Vector3D/Vector"))
        for key, value in ({"RotationActive": 1} | values).items()
    ]
    return draft.add_model(name, "LimbNode", parent, properties)


def add_stack(draft, *layers):
    """A take of one second. Each layer is its properties, and its identifier is returned."""
    stop = record("P", "LocalStop", "KTime", "Time", "", Long(TICKS_PER_SECOND))
    stack = draft.add("AnimationStack", "take", "", record("Properties70", children=[stop]))
    identifiers = []
    for number, values in enumerate(layers):
        properties = [
            prop(key, "Number", value, flags="A")
            if key == "Weight"
            else prop(key, "bool" if key in ("Mute", "Solo") else "enum", value)
            for key, value in values.items()
        ]
        own = record("Properties70", children=properties)
        identifiers.append(draft.add("AnimationLayer", f"layer{number}", "", own))
        draft.connect(identifiers[-1], stack)
    return identifiers


def add_keys(draft, layer, model, channel, times, values, flags=None, data=None, extras=()):
    """`values` are (keys, 3). `channel` is "Translation", "Rotation" or "Scaling"."""
    defaults = [
        prop(axis, "Number", float(v), flags="A") for axis, v in zip(AXES, values[0], strict=True)
    ]
    node = draft.add(
        "AnimationCurveNode", channel[0], "", record("Properties70", children=defaults)
    )
    draft.connect(node, layer)
    draft.connect(node, model, f"Lcl {channel}")
    ticks = np.round(np.array(times) * TICKS_PER_SECOND)
    for axis, column in zip(AXES, np.transpose(values), strict=True):
        curve = draft.add(
            "AnimationCurve", "", "", *curve_records(ticks, column, flags, data), *extras
        )
        draft.connect(curve, node, axis)


def with_linked_texture(source, path, name):
    """A copy of a file whose first material has a texture in the file of this name."""
    document = parse(source.read_bytes())
    draft, names = Draft(document.root), (record(k, name) for k in ("FileName", "RelativeFilename"))
    texture = draft.add("Texture", "skin", "", record("Version", 202), *names)
    draft.connect(texture, id_of(document.all("Material")[0]), "DiffuseColor")
    path.write_bytes(encode(draft.finished()))
    return path


def as_text(item, depth=0):
    """The records below this one, as an ASCII file has them."""

    def text(value):
        if isinstance(value, Array):
            is_bits = child.name == "KeyAttrDataFloat" and value.code == "f"
            numbers = value.read().view("<i4") if is_bits else value.read()
            return f"*{value.count} {{\n a: {','.join(map(str, numbers.tolist()))}\n}}"
        if isinstance(value, bytes):
            return f', "{b64encode(value).decode()}"'
        if isinstance(value, str):
            return '"' + "::".join(value.split(NAME_END)[::-1]).replace('"', "&quot;") + '"'
        return str(value)

    lines = []
    for child in (child for child in item if child.name != "FileId"):
        inside = "" if child.children is None else f" {{\n{as_text(child, depth + 1)}}}"
        lines.append("\t" * depth + f"{child.name}: {', '.join(map(text, child.values))}{inside}\n")
    return "".join(lines)


def rebuilt_with_pivots(source, path):
    """A file's skeleton in the same pose, with every oddity that a node can have."""
    skeleton, rng = load_model(source).armature.rest.skeleton, np.random.default_rng(0)
    draft, places = Draft(new_file()), skeleton.rest_positions() * 100
    models, worlds = {0: 0}, {0: np.eye(4)}
    for joint in load_model(source).armature.bones:
        name, parent = skeleton.names[joint], skeleton.parents[joint]
        angles = {key: rng.uniform(-80, 80, 3) for key in ("PreRotation", "R", "PostRotation")}
        order, pivot = int(rng.integers(6)), rng.uniform(-3, 3, 3)
        scale = np.array([-1, 1, 1] if name == "rightShoulder" else [1, 1, 1]) * rng.uniform(
            0.8, 1.2
        )
        pre, own, post = (
            Rotation.from_euler(axes, angles[key][["xyz".index(a) for a in axes]], degrees=True)
            for key, axes in zip(angles, ("xyz", ORDERS[order], "xyz"), strict=True)
        )
        turn, local = (pre * own * post.inv()).as_matrix(), np.eye(4)
        local[:3, :3] = turn * scale
        local[:3, 3] = (np.linalg.inv(worlds[parent]) @ [*places[joint], 1])[:3]
        worlds[joint] = worlds[parent] @ local
        values = {"T": local[:3, 3] - pivot + turn @ pivot, "S": scale, "RotationPivot": pivot}
        models[joint] = add_bone(
            draft, name, models[parent], **angles, **values, RotationOrder=order, InheritType=1
        )
    path.write_bytes(encode(draft.finished()))
    return path


def _least_skeleton():
    """(name, parent's name, offset in centimetres) for each bone that a humanoid must have."""
    places, kept = (
        AVERAGE.rest_positions() * 100,
        [AVERAGE.index(bone) for bone in sorted({*REQUIRED, "spine", "head"})],
    )
    for joint in sorted(kept):
        above = [j for j in AVERAGE.path_from_root(joint)[:-1] if j in kept][-1:]
        offset = places[joint] - places[above].sum(axis=0)
        yield AVERAGE.names[joint], "".join(AVERAGE.names[j] for j in above), offset.round(1)


def small_character():
    """The records of a humanoid with a little of all that we read."""
    draft, bones = Draft(new_file()), {"": 0}
    for name, parent, offset in _least_skeleton():
        bones[name] = draft.add_model(
            name,
            "LimbNode",
            bones[parent],
            [vector_prop("Lcl Translation", offset, "Lcl Translation")],
        )
    add_bone(draft, "hat", bones["head"], RotationPivot=[1, 2, 3], S=[1, 2, -1], RotationOrder=4)
    corners = np.eye(3) * 0.1 + [0, 1, 0]
    skin = np.tile([0, 1, 0, 0], (3, 1)), np.tile([0.5, 0.5, 0, 0], (3, 1))
    material = Material("skin", (1, 1, 1), Texture(png(), True))
    mesh = Mesh(
        material,
        corners,
        np.eye(3),
        np.array([[0, 1, 2]]),
        *skin,
        corners[:, :2],
        {"jawOpen": corners},
    )
    (item,), model = mesh_objects([mesh]), draft.add_model("body", "Mesh", 0)
    MeshWriter(draft, 100).add(
        item, model, [bones["hips"], bones["head"]], np.tile(np.eye(4), (2, 1, 1))
    )
    base, upper = add_stack(draft, {}, {"Weight": 50.0})
    times, cubic = [0, 0.07, 0.1], ([0x6108] * 3, np.zeros((3, 4)))
    add_keys(
        draft, base, bones["hips"], "Translation", times, np.eye(3) + np.array([0, 95, 0]), *cubic
    )
    add_keys(draft, upper, bones["spine"], "Rotation", times, np.eye(3) * 20)
    return parse(encode(draft.finished())).root


def small_old_clip():
    """The text of an FBX 6 file."""
    models, links = "", ""
    for name, parent, (x, y, z) in _least_skeleton():
        moved = f'Property: "Lcl Translation", "Lcl Translation", "A+",{x},{y},{z}'
        models += f'Model: "Model::{name}", "Limb" {{\nProperties60: {{\n{moved}\n}}\n}}\n'
        links += f'Connect: "OO", "Model::{name}", "Model::{parent or "Scene"}"\n'
    keys = "0,0.5,L,1539538600,4,U,s,1.5,2,n,3079077200,9,U,a,n,4618615800,12,C,n"
    axes = "".join(f'Channel: "{axis}" {{\nDefault: 0\nKey: {keys}\n}}\n' for axis in "XYZ")
    tracks = f'Model: "Model::spine" {{\nChannel: "Transform" {{\nChannel: "R" {{\n{axes}}}\n}}\n}}'
    return (
        f"FBXHeaderExtension: {{\nFBXVersion: 6100\n}}\nObjects: {{\n{models}}}\n"
        f"Connections: {{\n{links}}}\n"
        f'Takes: {{\nTake: "a" {{\nLocalTime: 0,4618615800\n{tracks}\n}}\n}}\n'
    )
