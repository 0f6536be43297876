"""Read a glTF file's meshes as a character, for previews."""

from base64 import b64decode
from collections.abc import Set
from dataclasses import replace
from typing import Any

import numpy as np

from retarget.formats.gltf.accessors import read_accessor, read_view
from retarget.formats.gltf.document import Document
from retarget.formats.gltf.expressions import face_bindings
from retarget.formats.gltf.nodes import NodeTree
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, Ints, unit
from retarget.model.character import Character, Material, Mesh, Texture, vertex_normals

_TRIANGLES = 4


def read_character(tree: NodeTree, idle: Set[int] = frozenset()) -> Character | None:
    """None if there is no mesh. `idle` nodes get no expressions."""
    document, skins = tree.document, tree.skins()
    stretches = np.tile(np.eye(4), (len(tree.joints), 1, 1))
    stretches[:, :3, :3] = tree.stretches[:-1]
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
            if primitive.get("mode", _TRIANGLES) == _TRIANGLES:
                mesh = _mesh(
                    document, primitive, skin, len(carriers) - 1, bool(tree.scales.min() < 0)
                )
                meshes.append(
                    replace(
                        mesh, shapes=_shapes(document, primitive, mesh, bindings.get(index, {}))
                    )
                )
    meshes = [mesh for mesh in meshes if len(mesh.triangles)]
    return Character(tuple(meshes), np.array(carriers), np.array(binds)) if meshes else None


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
    triangles = corners[: len(corners) // 3 * 3].reshape(-1, 3)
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
    red, green, blue = np.clip(surface.get("baseColorFactor", [1, 1, 1])[:3], 0, 1) ** (1 / 2.2)
    texture, uvs, use = None, None, surface.get("baseColorTexture", {})
    if use and (name := f"TEXCOORD_{use.get('texCoord', 0)}") in attributes:
        uvs = _transformed(attribute(name, 2), use.get("extensions", {}))
        is_cut_out = material.get("alphaMode", "OPAQUE") != "OPAQUE"
        texture = Texture(_image(document, use["index"]), is_cut_out)
    name, colour = str(material.get("name", "")), (red, green, blue)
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
    if "uri" in image:
        return b64decode(image["uri"].partition(",")[2])
    return bytes(read_view(document, image["bufferView"]))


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
