"""A model on a new skeleton, as glTF. One that was glTF keeps every material and attribute."""

import json
from copy import deepcopy
from pathlib import Path
from typing import Any

import numpy as np

from retarget.formats.gltf.accessors import read_accessor, read_view
from retarget.formats.gltf.asset import GltfAsset
from retarget.formats.gltf.build import build_nodes
from retarget.formats.gltf.container import explained
from retarget.formats.gltf.document import INDICES, VERTICES, Document
from retarget.formats.gltf.meshes import has_triangles
from retarget.math.arrays import Floats, X, length, times, unit
from retarget.model.asset import Asset
from retarget.model.character import Character, Mesh
from retarget.model.humanoid import HUMAN_BONES
from retarget.model.skeleton import Skeleton
from retarget.model.skinning import modelled_matrices, normal_matrices

_LOOKS = ("materials", "textures", "samplers", "images")


def skinned_copy(source: Asset, path: Path, skeleton: Skeleton, character: Character) -> GltfAsset:
    """`character` is the source's own meshes, in their order, in the world and newly skinned.

    The source's nodes, with any skeleton and clips, are left out. `path` is for error messages.
    """
    with explained(path):
        if isinstance(source, GltfAsset):
            document = build_nodes(skeleton).document
            _copy_looks(source.document, document)
            _copy_meshes(source, document, character)
        else:
            document = build_nodes(skeleton, character).document
        return GltfAsset.of(path, document, source.linked_files)


def file_content(copy: Asset, is_text: bool) -> bytes:
    """What `skinned_copy` gave, as a .gltf or a .glb file."""
    assert isinstance(copy, GltfAsset)
    return copy.document.to_gltf() if is_text else copy.document.to_glb()


def _copy_looks(source: Document, copy: Document) -> None:
    looks = {kind: deepcopy(source.json[kind]) for kind in _LOOKS if source.json.get(kind)}
    for image in looks.get("images", []):
        if "bufferView" in image:
            image["bufferView"] = copy.add_view(bytes(read_view(source, image["bufferView"])))
    copy.json |= looks
    text = json.dumps([looks.get(kind) for kind in ("materials", "textures")])
    for key in ("extensionsUsed", "extensionsRequired"):
        if names := [name for name in source.json.get(key, []) if json.dumps(name) in text]:
            copy.json[key] = names
    # An author's credit and terms stay with their work.
    copy.json["asset"] |= {
        k: v for k, v in source.json["asset"].items() if k in ("copyright", "extras")
    }


def _copy_meshes(source: GltfAsset, copy: Document, character: Character) -> None:
    binds = copy.add_array(character.inverse_binds.swapaxes(1, 2))
    skin = copy.add("skins", {"joints": character.joints.tolist(), "inverseBindMatrices": binds})
    roots = copy.json["scenes"][0]["nodes"]
    roots[:] = [copy.add("nodes", {"name": "Armature", "children": list(roots)})]

    old = source.read_whole_meshes()
    assert old is not None
    parts = zip(character.meshes, modelled_matrices(old, source.armature), strict=True)
    for index in source.nodes.joints:
        node = source.document.item("nodes", index)
        mesh = source.document.item("meshes", node["mesh"]) if "mesh" in node else {}
        primitives = [
            _primitive(source.document, copy, primitive, *next(parts))
            for primitive in mesh.get("primitives", [])
            if has_triangles(source.document, primitive)
        ]
        if primitives:
            own = copy.add("meshes", _kept(mesh) | {"primitives": primitives})
            # A mesh that is called as a bone is would take its name from it.
            name = {"name": f"{node['name']}_mesh"} if node.get("name") in HUMAN_BONES else {}
            roots.append(copy.add("nodes", _kept(node) | name | {"mesh": own, "skin": skin}))


def _kept(item: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in item.items() if key in ("name", "weights", "extras")}


def _primitive(
    source: Document, copy: Document, primitive: dict[str, Any], mesh: Mesh, matrices: Floats
) -> dict[str, Any]:
    linear = matrices[..., :3]
    attributes = {}
    for name, accessor in primitive["attributes"].items():
        if name.startswith(("JOINTS_", "WEIGHTS_")):
            continue
        values = {"POSITION": mesh.positions, "NORMAL": _or_any(mesh.normals)}.get(name)
        values = read_accessor(source, accessor) if values is None else values
        if name == "TANGENT":
            hands = values[:, 3] * np.linalg.det(linear)
            values = np.column_stack(
                [_or_any(unit(times(linear, values[:, :3]))), np.where(hands < 0, -1, 1)]
            )
        attributes[name] = copy.add_array(values, target=VERTICES, bounds=name == "POSITION")
    attributes["JOINTS_0"] = copy.add_array(mesh.joints, "u1", VERTICES)
    attributes["WEIGHTS_0"] = copy.add_array(mesh.weights, target=VERTICES)

    turns = unit(linear.swapaxes(1, 2)).swapaxes(1, 2)
    by_name = {"POSITION": linear, "TANGENT": turns, "NORMAL": unit(normal_matrices(linear))}

    def moved(name: str, accessor: int) -> int:
        offsets = read_accessor(source, accessor)
        offsets = times(by_name[name], offsets) if name in by_name else offsets
        return copy.add_array(offsets, target=VERTICES, bounds=name == "POSITION")

    targets = [{n: moved(n, a) for n, a in t.items()} for t in primitive.get("targets", [])]
    width = "<u2" if len(mesh.positions) < 2**16 else "<u4"
    return (
        {key: primitive[key] for key in ("material", "extras") if key in primitive}
        | {"attributes": attributes}
        | {"indices": copy.add_array(mesh.triangles.ravel(), width, INDICES)}
        | ({"targets": targets} if targets else {})
    )


def _or_any(directions: Floats) -> Floats:
    """glTF allows no direction of zero length."""
    return np.where(length(directions)[:, None] > 0.5, directions, X)
