"""Build a glTF document for a skeleton or a character of our own."""

from typing import Any

import numpy as np

from retarget.formats.gltf.document import INDICES, VERTICES, Document
from retarget.formats.gltf.nodes import NodeTree, read_nodes
from retarget.model.character import Character, Mesh
from retarget.model.skeleton import Skeleton


def build_nodes(skeleton: Skeleton, character: Character | None = None) -> NodeTree:
    """A new document in which node n is joint n, with the character's meshes if given.

    The tree numbers its own joints: see `NodeTree.adopt`.
    """
    document = Document()
    for joint, name in enumerate(skeleton.names):
        node = {"name": name, "translation": skeleton.offsets[joint].tolist()}
        children = skeleton.children(joint)
        document.add("nodes", node | ({"children": list(children)} if children else {}))
    roots = list(skeleton.children(-1))
    if character:
        binds = document.add_array(character.inverse_binds.swapaxes(1, 2))
        skin = document.add(
            "skins", {"joints": character.joints.tolist(), "inverseBindMatrices": binds}
        )
        face = [mesh for mesh in character.meshes if mesh.shapes]
        parts = {"Body": [mesh for mesh in character.meshes if not mesh.shapes], "Face": face}
        nodes: list[dict[str, Any]] = [
            {"name": name, "mesh": _mesh(document, name, meshes), "skin": skin}
            for name, meshes in parts.items()
            if meshes
        ]
        roots = [
            document.add("nodes", node)
            for node in (*nodes, {"name": "Armature", "children": roots})
        ]
    document.json["scene"] = document.add("scenes", {"nodes": roots})
    return read_nodes(document)


def _mesh(document: Document, name: str, meshes: list[Mesh]) -> int:
    primitives = [_primitive(document, mesh) for mesh in meshes]
    shapes = sorted({shape for mesh in meshes for shape in mesh.shapes})
    for mesh, primitive in zip(meshes, primitives, strict=True) if shapes else ():
        moves = (mesh.shapes.get(shape, mesh.positions * 0) for shape in shapes)
        primitive["targets"] = [
            {"POSITION": document.add_array(m, target=VERTICES, bounds=True)} for m in moves
        ]
    extras = {"extras": {"targetNames": shapes}} if shapes else {}
    return document.add("meshes", {"name": name, "primitives": primitives} | extras)


def _primitive(document: Document, mesh: Mesh) -> dict[str, Any]:
    srgb = np.array(mesh.material.colour)
    linear = np.where(srgb <= 0.04045, srgb / 12.92, ((srgb + 0.055) / 1.055) ** 2.4)
    surface = {
        "baseColorFactor": [*linear.tolist(), 1],
        "metallicFactor": 0,
        "roughnessFactor": 0.8,
    }
    return {
        "attributes": {
            "POSITION": document.add_array(mesh.positions, target=VERTICES, bounds=True),
            "NORMAL": document.add_array(mesh.normals, target=VERTICES),
            "JOINTS_0": document.add_array(mesh.joints, "<u2", VERTICES),
            "WEIGHTS_0": document.add_array(mesh.weights, target=VERTICES),
        },
        "indices": document.add_array(mesh.triangles.ravel(), "<u4", INDICES),
        "material": document.add(
            "materials", {"name": mesh.material.name, "pbrMetallicRoughness": surface}
        ),
    }
