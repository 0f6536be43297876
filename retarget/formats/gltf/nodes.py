"""A glTF file's nodes as a skeleton.

Our skeletons have no scale. A node's is folded into its children's translations, and a mirroring
one into its rotation, and both are taken out again when a clip is written.
"""

from collections.abc import Set
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from retarget.formats.gltf.accessors import read_accessor
from retarget.formats.gltf.document import Document
from retarget.formats.transforms import bind_pose, mirror_rotations, parents_first
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, length, times, unit
from retarget.model.armature import Armature, SkinGroup
from retarget.model.humanoid import BONES, SIDES
from retarget.model.motion import Clip
from retarget.model.skeleton import Skeleton, unique_names
from retarget.rigs.mapping.bones import REQUIRED, Mapping


@dataclass(frozen=True, eq=False)
class NodeTree:
    """Every node of a document as a joint, parents first. Malformed data raises ValueError."""

    document: Document
    joints: dict[int, int]
    """Node index -> joint index, in the order of the joints."""
    rest: Clip
    """One frame: the nodes' own transforms."""
    scales: Floats
    """(joints, 3), as the file has them."""
    flips: Floats
    """(joints, 4): the rotation that is hidden in each node's negative scales."""
    stretches: Floats
    """(joints + 1, 3, 3): what is left of each world matrix without rotation; the world's last."""

    def from_file(self, translations: Floats, rotations: Floats, fps: float) -> Clip:
        """A clip from the nodes' own values, (frames, joints, ...)."""
        moved = times(self.stretches[list(self.rest.skeleton.parents)], translations)
        return Clip(self.rest.skeleton, fps, moved, quat.multiply(rotations, self.flips))

    def to_file(self, clip: Clip) -> tuple[Floats, Floats]:
        """The inverse of `from_file`."""
        rotations = quat.multiply(clip.rotations, quat.inverse(self.flips))
        return times(self._shrinks, clip.translations), rotations

    @cached_property
    def _shrinks(self) -> Floats:
        return np.linalg.pinv(self.stretches[list(self.rest.skeleton.parents)])

    def adopt(self, clip: Clip) -> Clip:
        """A clip whose joints are this tree's first nodes, in this tree's order of joints."""
        adopted = [
            np.repeat(v, len(clip), 0) for v in (self.rest.translations, self.rest.rotations)
        ]
        joints = [self.joints[node] for node in range(len(clip.skeleton))]
        adopted[0][:, joints], adopted[1][:, joints] = clip.translations, clip.rotations
        return Clip(self.rest.skeleton, clip.fps, *adopted)

    def skins(self) -> list[tuple[list[int], Floats]]:
        """Each skin's joints and their inverse bind matrices."""
        found = []
        for skin in self.document.json.get("skins", []):
            joints = [self.joints[node] for node in skin["joints"]]
            matrices = np.tile(np.eye(4), (len(joints), 1, 1))
            if "inverseBindMatrices" in skin:
                stored = read_accessor(self.document, skin["inverseBindMatrices"])
                matrices[:] = stored.reshape(-1, 4, 4)[: len(joints)].swapaxes(1, 2)
            found.append((joints, matrices))
        return found

    def armature(self) -> Armature:
        """Which nodes are bones, their bind pose, and what a VRM declares them to be."""
        json = self.document.json
        skinned = {self.joints[node] for skin in json.get("skins", []) for node in skin["joints"]}
        bare = {joint for node, joint in self.joints.items() if "mesh" not in json["nodes"][node]}
        # A figure made of rigid parts has no skin, and its parts are its bones.
        bones = skinned if len(skinned) > 10 else bare if len(bare) > 10 else self.joints.values()
        declared, parts = _declared(json, self.joints), self._parts()
        bind = max(parts, key=lambda part: len(part.bones)).bind if parts else None
        body = {bone: declared.pop(bone) for bone in BONES if bone in declared}
        armature = Armature(
            self.rest, tuple(sorted(bones)), bind, None, body, True, self._weighted(), declared
        )
        return replace(armature, parts=parts) if bones is skinned else armature

    def mesh_nodes(self, bones: Set[int]) -> frozenset[int]:
        """The nodes whose meshes only these bones move."""

        def is_theirs(node: dict[str, Any], joint: int) -> bool:
            if "skin" not in node:
                return not bones.isdisjoint(self.rest.skeleton.path_from_root(joint))
            skin = self.document.item("skins", node["skin"])["joints"]
            return (self._weighted_by(node) or {self.joints[n] for n in skin}) <= bones

        nodes = self.document.json["nodes"]
        meshes = (n for n in self.joints if bones and "mesh" in nodes[n])
        return frozenset(n for n in meshes if is_theirs(nodes[n], self.joints[n]))

    def _weighted(self) -> frozenset[int]:
        nodes = (node for node in self.document.json["nodes"] if {"mesh", "skin"} <= node.keys())
        return frozenset(joint for node in nodes for joint in self._weighted_by(node))

    def _weighted_by(self, node: dict[str, Any]) -> set[int]:
        document, found = self.document, set[int]()
        joints = np.array([self.joints[n] for n in document.item("skins", node["skin"])["joints"]])
        for primitive in document.item("meshes", node["mesh"])["primitives"]:
            attributes = primitive["attributes"]
            if {"JOINTS_0", "WEIGHTS_0"} <= attributes.keys():
                slots, weights = (
                    read_accessor(document, attributes[k + "_0"]) for k in ("JOINTS", "WEIGHTS")
                )
                found.update(np.unique(joints[slots[weights > 0]]).tolist())
        return found

    def _parts(self) -> tuple[SkinGroup, ...]:
        json, names = self.document.json, self.rest.skeleton.names
        groups: list[tuple[set[int], set[int]]] = []
        for number, skin in enumerate(json.get("skins", [])):
            numbers, bones = {number}, {self.joints[node] for node in skin["joints"]}
            for group in [group for group in groups if not bones.isdisjoint(group[1])]:
                numbers, bones = numbers | group[0], bones | group[1]
                groups.remove(group)
            groups += [(numbers, bones)] if bones else []
        skins, parts = self.skins(), []
        for numbers, bones in sorted(groups, key=lambda group: min(group[1])):
            own = [skins[number] for number in sorted(numbers)]
            is_wanted = len(bones) >= len(REQUIRED) or len(groups) == 1
            bind = self._bind_pose(*max(own, key=lambda s: len(s[0]))) if is_wanted else None
            meshes = (j for n, j in self.joints.items() if json["nodes"][n].get("skin") in numbers)
            parts.append(SkinGroup(tuple(sorted(bones)), bind, tuple(names[j] for j in meshes)))
        return tuple(parts)

    def _bind_pose(self, joints: list[int], inverses: Floats) -> Clip | None:
        if not np.abs(np.linalg.det(inverses)).min() > 1e-30:
            return None
        return bind_pose(self.rest, self.stretches, joints, np.linalg.inv(inverses))


def read_nodes(document: Document) -> NodeTree:
    """Raises ValueError if there are none, or they form no tree, or are past the limits."""
    nodes = document.json.get("nodes")
    if not nodes:
        raise ValueError("it has no nodes, and so no skeleton")
    joints, parents = _order(document)
    translations, rotations, scales = map(
        np.array, zip(*(_transform(nodes[n]) for n in joints), strict=True)
    )
    flips = mirror_rotations(scales)
    into_joint = quat.to_matrix(quat.inverse(quat.multiply(rotations, flips)))
    local = quat.to_matrix(rotations) * scales[:, None]
    stretches = np.tile(np.eye(3), (len(joints) + 1, 1, 1))
    for joint, parent in enumerate(parents):
        stretches[joint] = into_joint[joint] @ stretches[parent] @ local[joint]
    offsets = (stretches[parents] @ translations[..., None])[..., 0]
    if not (np.abs(offsets).max() < 1e9 and np.abs(stretches).max() < 1e9):
        raise ValueError("its nodes are scaled or placed beyond all reason")
    names = unique_names([str(nodes[node].get("name", "")) or f"node_{node}" for node in joints])
    skeleton = Skeleton(names, tuple(parents), offsets, np.zeros_like(offsets))
    rest = Clip(skeleton, 30, offsets[None], quat.multiply(rotations, flips)[None])
    return NodeTree(document, joints, rest, scales, flips, stretches)


def _order(document: Document) -> tuple[dict[int, int], list[int]]:
    """Number the nodes parents first, and list each one's parent."""
    nodes = document.json["nodes"]
    parent_of: dict[int, int] = {}
    for index, node in enumerate(nodes):
        for child in node.get("children", []):
            document.item("nodes", child)
            if child in parent_of:
                raise ValueError(f"its hierarchy is cyclic or shared: node {child} has two parents")
            parent_of[child] = index
    roots = {node: None for node in range(len(nodes)) if node not in parent_of}
    return parents_first({**parent_of, **roots})


def _transform(node: dict[str, Any]) -> tuple[Floats, Floats, Floats]:
    def numbers(key: str, default: Floats) -> Floats:
        values = np.array(node.get(key, default), float).reshape(default.shape)
        if not (np.abs(values) < 1e9).all():
            raise ValueError(f"a node's {key} holds a value that is no number")
        return values

    if "matrix" in node:
        columns = numbers("matrix", np.eye(4))
        handedness = np.sign(np.linalg.det(columns[:3, :3]))
        orientation = (
            quat.from_matrix(unit(columns[:3, :3]).T * handedness) if handedness else quat.IDENTITY
        )
        return columns[3, :3], orientation, length(columns[:3, :3]) * (handedness or 1)
    rotation = unit(numbers("rotation", quat.IDENTITY))
    rotation = rotation if length(rotation) > 0.5 else quat.IDENTITY
    return numbers("translation", np.zeros(3)), rotation, numbers("scale", np.ones(3))


def _declared(json: dict[str, Any], joints: dict[int, int]) -> Mapping:
    extensions = json.get("extensions", {})
    for name in ("VRMC_vrm", "VRMC_vrm_animation", "VRM"):
        if bones := extensions.get(name, {}).get("humanoid", {}).get("humanBones"):
            entries = bones if isinstance(bones, dict) else {e.get("bone"): e for e in bones}
            nodes = {bone: entry.get("node") for bone, entry in entries.items()}
            for side in SIDES if name == "VRM" else ():
                # VRM 0.x names the thumb's bones as a finger's.
                nodes[f"{side}ThumbMetacarpal"] = nodes.get(f"{side}ThumbProximal")
                nodes[f"{side}ThumbProximal"] = nodes.get(f"{side}ThumbIntermediate")
            return {bone: joints[node] for bone, node in nodes.items() if node in joints}
    return {}
