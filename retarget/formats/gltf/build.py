"""Build a glTF document for a skeleton, or for a character that came from another format."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from retarget.formats.bound import BoundCharacter
from retarget.formats.gltf.document import INDICES, VERTICES, Document
from retarget.formats.gltf.nodes import NodeTree, read_nodes
from retarget.formats.images import portable_image
from retarget.formats.mesh_objects import MeshObject, material_key, mesh_objects
from retarget.math.arrays import Floats, Ints, Y, length, unit
from retarget.model.character import Character, Material, Mesh, linear_colour
from retarget.model.motion import Clip
from retarget.model.skeleton import Skeleton, unique_names


def build_nodes(skeleton: Skeleton, character: Character | None = None) -> NodeTree:
    """A new document in which node n is joint n, with the character's meshes if given.

    The tree numbers its own joints: see `NodeTree.adopt`.
    """
    builder = _Builder(Clip.at_rest(skeleton))
    if character:
        builder.add_meshes(
            mesh_objects(character.meshes), character.joints, character.inverse_binds
        )
    return builder.finished()


def build_bound_nodes(bound: BoundCharacter) -> NodeTree:
    """The same, for a character whose joints rest with rotations of their own."""
    builder, binds = _Builder(bound.pose), np.linalg.inv(bound.pose.world_matrices())
    builder.add_meshes(bound.objects, np.arange(len(binds)), binds)
    return builder.finished()


class _Builder:
    def __init__(self, pose: Clip) -> None:
        self._document, self._skeleton = Document(), pose.skeleton
        self._materials: dict[object, int] = {}
        self._textures: dict[bytes, dict[str, int] | None] = {}
        for joint, name in enumerate(pose.skeleton.names):
            node: dict[str, Any] = {
                "name": name,
                "translation": pose.translations[0, joint].tolist(),
            }
            if pose.rotations[0, joint, :3].any():
                node["rotation"] = unit(pose.rotations[0, joint]).tolist()
            if children := pose.skeleton.children(joint):
                node["children"] = list(children)
            self._document.add("nodes", node)
        self._roots = list(pose.skeleton.children(-1))

    def finished(self) -> NodeTree:
        self._document.json["scene"] = self._document.add("scenes", {"nodes": self._roots})
        return read_nodes(self._document)

    def add_meshes(self, objects: Sequence[MeshObject], joints: Ints, binds: Floats) -> None:
        document, nodes = self._document, []
        # Rounding must not touch the last row.
        binds = np.concatenate([binds[:, :3], np.tile([0, 0, 0, 1], (len(binds), 1, 1))], axis=1)
        stored = document.add_array(binds.swapaxes(1, 2))
        skin = document.add("skins", {"joints": joints.tolist(), "inverseBindMatrices": stored})
        for item in objects:
            node: dict[str, Any] = {"name": item.name, "mesh": self._mesh(item)}
            nodes.append(node | ({"skin": skin} if item.is_skinned else {}))
        top = unique_names([*self._skeleton.names, "Armature"])[-1]
        nodes.append({"name": top, "children": self._roots})
        self._roots = [document.add("nodes", node) for node in nodes]

    def _mesh(self, item: MeshObject) -> int:
        primitives = [self._primitive(part, item.is_skinned) for part in item.parts]
        mesh: dict[str, Any] = {"name": item.name, "primitives": primitives}
        if targets := item.parts[0].targets:
            mesh["extras"] = {"targetNames": [target.name for target in targets]}
            if any(target.weight for target in targets):
                mesh["weights"] = [target.weight for target in targets]
        return self._document.add("meshes", mesh)

    def _primitive(self, mesh: Mesh, is_skinned: bool) -> dict[str, Any]:
        add = self._document.add_array
        normals = np.where(length(mesh.normals)[:, None] > 0.5, mesh.normals, Y)
        attributes = {
            "POSITION": add(mesh.positions, target=VERTICES, bounds=True),
            "NORMAL": add(normals, target=VERTICES),
        }
        if mesh.uvs is not None:
            attributes["TEXCOORD_0"] = add(mesh.uvs, target=VERTICES)
        for n, first in enumerate(range(0, mesh.joints.shape[1] * is_skinned, 4)):
            joints, weights = (
                np.pad(rows, ((0, 0), (0, 3)))[:, first : first + 4]
                for rows in (mesh.joints, mesh.weights)
            )
            attributes[f"JOINTS_{n}"] = add(joints, "<u2", VERTICES)
            attributes[f"WEIGHTS_{n}"] = add(weights, target=VERTICES)
        primitive: dict[str, Any] = {
            "attributes": attributes,
            "indices": add(mesh.triangles.ravel(), "<u4", INDICES),
            "material": self._material(mesh.material),
        }
        for target in mesh.targets:
            offsets = np.zeros(mesh.positions.shape, np.float32)
            offsets[target.vertices] = target.offsets
            stored = add(offsets, target=VERTICES, bounds=True)
            primitive.setdefault("targets", []).append({"POSITION": stored})
        return primitive

    def _material(self, material: Material) -> int:
        if (key := material_key(material)) in self._materials:
            return self._materials[key]
        surface: dict[str, Any] = {
            "baseColorFactor": [*linear_colour(material.colour), 1],
            "metallicFactor": 0,
            "roughnessFactor": 0.8,
        }
        item: dict[str, Any] = {"name": material.name, "pbrMetallicRoughness": surface}
        if material.texture and (use := self._texture(material.texture.image)):
            surface["baseColorTexture"] = use
            item |= {"alphaMode": "MASK"} if material.texture.is_cut_out else {}
        if use := self._texture(material.normal_map):
            item["normalTexture"] = use
        if use := self._texture(material.emissive_map):
            item |= {"emissiveTexture": use, "emissiveFactor": [1, 1, 1]}
        item |= {} if material.is_one_sided else {"doubleSided": True}
        return self._materials.setdefault(key, self._document.add("materials", item))

    def _texture(self, image: bytes) -> dict[str, int] | None:
        if image not in self._textures:
            self._textures[image] = None
            if image and (data := portable_image(image)):
                self._textures[image] = {"index": self._document.add_texture(data)}
        return self._textures[image]
