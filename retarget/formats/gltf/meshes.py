"""Read a glTF file's meshes as a character, for previews and for other formats."""

from base64 import b64decode
from collections.abc import Set
from dataclasses import replace
from typing import Any

import numpy as np

from retarget.formats.gltf.accessors import read_accessor, read_view
from retarget.formats.gltf.document import Document
from retarget.formats.gltf.expressions import face_bindings, target_names
from retarget.formats.gltf.nodes import NodeTree
from retarget.formats.transforms import stretch_matrices
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, Ints, unit
from retarget.model.character import (
    Character,
    Material,
    Mesh,
    MorphTarget,
    Texture,
    srgb_colour,
    vertex_normals,
)

_TRIANGLES, _STRIP, _FAN = 4, 5, 6


def read_character(
    tree: NodeTree, idle: Set[int] = frozenset(), is_whole: bool = False
) -> Character | None:
    """None if there is no mesh. `idle` nodes get no expressions. See `Asset.read_whole_meshes`."""
    document, skins = tree.document, tree.skins()
    stretches = stretch_matrices(tree.stretches)
    starts = np.cumsum([0, *(len(joints) for joints, _ in skins)])
    carriers = [joint for joints, _ in skins for joint in joints]
    binds = [matrix for joints, inverses in skins for matrix in stretches[joints] @ inverses]
    meshes, bindings = [], face_bindings(document, idle)
    for index, joint in tree.joints.items():
        node = document.item("nodes", index)
        if "mesh" not in node:
            continue
        carriers.append(joint)
        binds.append(stretches[joint])
        skin = range(*starts[node["skin"] : node["skin"] + 2]) if "skin" in node else None
        for primitive in document.item("meshes", node["mesh"])["primitives"]:
            if has_triangles(document, primitive):
                mesh = _mesh(
                    document, primitive, skin, len(carriers) - 1, bool(tree.scales.min() < 0)
                )
                own = bindings.get(index, {})
                if is_whole:
                    mesh = _with_all_weights(
                        document, primitive, _with_maps(document, primitive, mesh), skin
                    )
                    mesh = replace(mesh, targets=_targets(document, node, primitive, mesh, own))
                else:
                    mesh = replace(mesh, shapes=_shapes(document, primitive, mesh, own))
                meshes.append(replace(mesh, name=tree.rest.skeleton.names[joint]))
    return Character(tuple(meshes), np.array(carriers), np.array(binds)) if meshes else None


def has_triangles(document: Document, primitive: dict[str, Any]) -> bool:
    """False for points and lines, and for one with no positions, which nothing draws."""
    attributes = primitive["attributes"]
    if primitive.get("mode", _TRIANGLES) < _TRIANGLES or "POSITION" not in attributes:
        return False
    corners = primitive.get("indices", attributes["POSITION"])
    return bool(document.item("accessors", corners)["count"] >= 3)


def _triangles(corners: Ints, mode: int) -> Ints:
    if mode not in (_STRIP, _FAN):
        return corners[: len(corners) // 3 * 3].reshape(-1, 3)
    at = np.arange(len(corners) - 2)
    rows = (at, at + 1 + at % 2, at + 2 - at % 2) if mode == _STRIP else (at + 1, at + 2, 0 * at)
    return np.asarray(corners[np.column_stack(rows)])


def _shapes(
    document: Document, primitive: dict[str, Any], mesh: Mesh, bindings: dict[str, Floats]
) -> dict[str, Floats]:
    shapes = {}
    for name, amounts in bindings.items():
        shape = np.zeros(mesh.positions.shape, np.float32)
        for amount, target in zip(amounts, primitive["targets"], strict=True):
            if amount and "POSITION" in target:
                shape += amount * read_accessor(document, target["POSITION"])
        if shape.any():
            shapes[name] = shape
    return shapes


def _targets(
    document: Document,
    node: dict[str, Any],
    primitive: dict[str, Any],
    mesh: Mesh,
    bindings: dict[str, Floats],
) -> tuple[MorphTarget, ...]:
    whole = document.item("meshes", node["mesh"])
    names = dict(enumerate(target_names(whole)))
    weights = dict(enumerate(node.get("weights") or whole.get("weights", [])))
    targets = []
    for n, target in enumerate(primitive.get("targets", [])):
        offsets = np.zeros(mesh.positions.shape, np.float32)
        if "POSITION" in target:
            offsets += read_accessor(document, target["POSITION"])
        shown = {name: float(amounts[n]) for name, amounts in bindings.items() if amounts[n]}
        name = names.get(n) or "_".join(shown) or f"shape_{n}"
        targets.append(MorphTarget.sparse(name, offsets, float(weights.get(n, 0)), shown))
    return tuple(targets)


def _with_maps(document: Document, primitive: dict[str, Any], mesh: Mesh) -> Mesh:
    attributes, uvs = primitive["attributes"], mesh.uvs
    if uvs is None and "TEXCOORD_0" in attributes:
        uvs = read_accessor(document, attributes["TEXCOORD_0"]).reshape(len(mesh.positions), 2)
    material = document.item("materials", primitive["material"]) if "material" in primitive else {}
    uses = (
        material.get("normalTexture"),
        any(material.get("emissiveFactor", ())) and material.get("emissiveTexture"),
    )
    normal, emissive = (
        _image(document, u["index"]) if u and uvs is not None else b"" for u in uses
    )
    return replace(
        mesh, uvs=uvs, material=replace(mesh.material, normal_map=normal, emissive_map=emissive)
    )


def _with_all_weights(
    document: Document, primitive: dict[str, Any], mesh: Mesh, skin: range | None
) -> Mesh:
    attributes = primitive["attributes"]
    sets = [name.removeprefix("JOINTS") for name in attributes if name.startswith("JOINTS_")]
    if not skin or len(sets) < 2:
        return mesh
    slots, weights = (
        np.hstack([read_accessor(document, attributes[kind + n]) for n in sets]).reshape(
            len(mesh.positions), -1
        )
        for kind in ("JOINTS", "WEIGHTS")
    )
    weights = weights / np.maximum(weights.sum(axis=1, keepdims=True), 1e-9)
    return replace(mesh, joints=np.array(skin)[slots], weights=weights)


def _mesh(
    document: Document,
    primitive: dict[str, Any],
    skin: range | None,
    carrier: int,
    may_be_mirrored: bool,
) -> Mesh:
    attributes = primitive["attributes"]
    positions = read_accessor(document, attributes["POSITION"]).astype(float).reshape(-1, 3)

    def attribute(name: str, width: int) -> Floats:
        return read_accessor(document, attributes[name]).reshape(len(positions), width)

    corners: Ints = np.arange(len(positions))
    if "indices" in primitive:
        corners = corners[read_accessor(document, primitive["indices"]).ravel()]
    triangles = _triangles(corners, primitive.get("mode", _TRIANGLES))
    normals = (
        unit(attribute("NORMAL", 3))
        if "NORMAL" in attributes
        else vertex_normals(positions, triangles)
    )
    joints, weights = (
        np.full((len(positions), 4), carrier),
        np.tile([1.0, 0, 0, 0], (len(positions), 1)),
    )
    if skin and "JOINTS_0" in attributes:
        joints, weights = np.array(skin)[attribute("JOINTS_0", 4)], attribute("WEIGHTS_0", 4)
        weights = weights / np.maximum(weights.sum(axis=1, keepdims=True), 1e-9)

    material = document.item("materials", primitive["material"]) if "material" in primitive else {}
    surface = material.get("pbrMetallicRoughness", {})
    colour = srgb_colour(np.array(surface.get("baseColorFactor", [1, 1, 1])[:3], float))
    texture, uvs, use = None, None, surface.get("baseColorTexture", {})
    if use and (name := f"TEXCOORD_{use.get('texCoord', 0)}") in attributes:
        uvs = _transformed(attribute(name, 2), use.get("extensions", {}))
        is_cut_out = material.get("alphaMode", "OPAQUE") != "OPAQUE"
        texture = Texture(_image(document, use["index"]), is_cut_out)
    name = str(material.get("name", ""))
    is_one_sided = not (material.get("doubleSided") or may_be_mirrored)
    return Mesh(
        Material(name, colour, texture, is_one_sided),
        positions,
        normals,
        triangles,
        joints,
        weights,
        uvs,
    )


def _transformed(coordinates: Floats, extensions: dict[str, Any]) -> Floats:
    change = extensions.get("KHR_texture_transform", {})
    rotation = quat.to_matrix(quat.about(np.array([0, 0, -1.0]), change.get("rotation", 0)))[:2, :2]
    return np.asarray(coordinates * change.get("scale", 1) @ rotation.T + change.get("offset", 0))


def _image(document: Document, index: int) -> bytes:
    texture = document.item("textures", index)
    source = texture.get("extensions", {}).get("EXT_texture_webp", texture).get("source")
    if source is None:
        return b""
    image = document.item("images", source)
    # Many primitives may share one large image.
    if source not in document.decoded_images:
        document.decoded_images[source] = (
            b64decode(image["uri"].partition(",")[2])
            if "uri" in image
            else bytes(read_view(document, image["bufferView"]))
        )
    return document.decoded_images[source]


def count_overweighted_vertices(document: Document) -> int:
    """How many vertices have more than four weights."""
    meshes = document.json.get("meshes", [])
    return sum(_overweighted(document, p["attributes"]) for m in meshes for p in m["primitives"])


def _overweighted(document: Document, attributes: dict[str, Any]) -> int:
    sets = [index for name, index in attributes.items() if name.startswith("WEIGHTS_")]
    if len(sets) < 2:
        return 0
    used = sum((read_accessor(document, index) > 0).sum(axis=1) for index in sets)
    return int(np.sum(used > 4))
