"""What moves an FBX file's meshes: skins and blend shapes, and the armature that they imply."""

from collections.abc import Iterator, Set
from dataclasses import dataclass

import numpy as np

from retarget.formats.fbx.document import SCENE, id_of, kind_of, matrix, name_of, number
from retarget.formats.fbx.nodes import NodeTree, to_our_space
from retarget.formats.fbx.records import Record
from retarget.formats.transforms import bind_pose
from retarget.math.arrays import Floats
from retarget.model.armature import Armature, SkinGroup
from retarget.model.shape_names import ARKIT_NAMES, VRM_NAMES, match_shapes
from retarget.rigs.mapping.bones import REQUIRED

MAX_DEFORMERS = 200_000
_BONES = ("LimbNode", "Limb", "Root")


@dataclass(frozen=True, eq=False)
class Channel:
    """A blend shape."""

    record: Record
    shape: Record
    """At its full weight. Any that come on the way there are left out."""
    weight: float
    """From 0 to 1, when no take is playing."""


@dataclass(frozen=True, eq=False)
class MeshNode:
    """A model that shows a mesh."""

    joint: int
    model: Record
    geometry: Record
    clusters: tuple[tuple[int, Record], ...]
    """Each joint of its skin, with the record of that joint's weights and bind matrices."""
    channels: tuple[Channel, ...]

    def weighted_joints(self) -> set[int]:
        return {joint for joint, cluster in self.clusters if cluster.find("Weights")}

    def is_moved_only_by(self, bones: Set[int], tree: NodeTree) -> bool:
        if weighted := self.weighted_joints():
            return weighted <= bones
        return not bones.isdisjoint(tree.rest.skeleton.path_from_root(self.joint))


def mesh_nodes(tree: NodeTree) -> list[MeshNode]:
    """In the order of the joints. Raises ValueError if they have too many deformers."""
    document, found, count = tree.document, [], 0
    for model, joint in tree.joints.items():
        for geometry in document.sources(model, "Geometry", "Mesh")[: model != SCENE]:
            clusters = tuple(
                (tree.joints[id_of(bone)], cluster)
                for cluster in _parts(tree, geometry, "Skin")
                for bone in document.sources(id_of(cluster), "Model")[:1]
            )
            channels = tuple(
                Channel(channel, shape, _weight(tree, channel))
                for channel in _parts(tree, geometry, "BlendShape")
                for shape in document.sources(id_of(channel), "Geometry")[-1:]
            )
            found.append(MeshNode(joint, document.objects[model], geometry, clusters, channels))
            if (count := count + len(clusters) + len(channels)) > MAX_DEFORMERS:
                raise ValueError(f"it has more than the limit of {MAX_DEFORMERS:,} deformers")
    return found


def _parts(tree: NodeTree, geometry: Record, kind: str) -> Iterator[Record]:
    deformers = tree.document.sources(id_of(geometry), "Deformer", kind)
    # A second skin would bend what the first has bent, which no engine does.
    for deformer in deformers[:1] if kind == "Skin" else deformers:
        yield from tree.document.sources(id_of(deformer), "Deformer")


def _weight(tree: NodeTree, channel: Record) -> float:
    stated = channel.value("DeformPercent", 0)
    percent = number(tree.document.properties(channel), "DeformPercent", 0) or stated
    return float(np.nan_to_num(percent / 100))


def face_channels(meshes: list[MeshNode]) -> dict[Channel, str]:
    """The expression that each shows: ARKit's where there are any, being finer, or else VRM's."""
    for table in (ARKIT_NAMES, VRM_NAMES):
        found = {
            mesh.channels[index]: expression
            for mesh in meshes
            for expression, index in match_shapes(
                (name_of(channel.record) for channel in mesh.channels), table
            ).items()
        }
        if found:
            break
    return found


def read_armature(tree: NodeTree, meshes: list[MeshNode]) -> Armature:
    """Which nodes are bones, which of them belong together, and their bind pose."""
    models = {tree.joints[m]: tree.document.objects[m] for m in tree.joints if m != SCENE}
    skins = {mesh.joint: mesh.weighted_joints() for mesh in meshes if mesh.clusters}
    weighted = frozenset(joint for skin in skins.values() for joint in skin)
    bones = {joint for joint, model in models.items() if kind_of(model) in _BONES} | weighted
    if len(bones) <= 10:
        # A figure made of rigid parts has no skin, and its parts are its bones.
        bare = {joint for joint, model in models.items() if kind_of(model) == "Null"} | bones
        chosen = bare if len(bare) > 10 else bones if len(bones) > 1 else models
        return Armature(tree.rest, tuple(sorted(chosen)), is_metric_y_up=True, skinned=weighted)
    binds, parts = _bind_matrices(tree, meshes), []
    for group in _groups(tree, bones, meshes):
        is_wanted = len(group) >= len(REQUIRED) or len(group) == len(bones)
        bound = [joint for joint in group if joint in binds and is_wanted]
        matrices = np.array([binds[joint] for joint in bound])
        bind = bind_pose(tree.rest, tree.stretches, bound, matrices) if bound else None
        moved = (joint for joint, skin in skins.items() if not skin.isdisjoint(group))
        parts.append(SkinGroup(tuple(group), bind, tuple(tree.names[joint] for joint in moved)))
    return Armature(
        tree.rest,
        tuple(sorted(bones)),
        max(parts, key=lambda part: len(part.bones)).bind,
        is_metric_y_up=True,
        skinned=weighted,
        parts=tuple(parts),
    )


def _groups(tree: NodeTree, bones: Set[int], meshes: list[MeshNode]) -> list[list[int]]:
    """A skin lists only the bones that it needs, so a group is whole trees that skins join."""
    tops: dict[int, int] = {}
    for joint, parent in enumerate(tree.parents):
        if parent in tops:
            tops[joint] = tops[parent]
        elif joint in bones:
            # Bones that hang from one null are one armature.
            tops[joint] = parent or joint
    for mesh in meshes:
        if len(joined := {tops[joint] for joint in mesh.weighted_joints()}) > 1:
            tops = {joint: min(joined) if top in joined else top for joint, top in tops.items()}
    groups: dict[int, list[int]] = {}
    for joint in sorted(bones):
        groups.setdefault(tops[joint], []).append(joint)
    return list(groups.values())


def _bind_matrices(tree: NodeTree, meshes: list[MeshNode]) -> dict[int, Floats]:
    """Each bound joint's world matrix. A skin knows best, and a saved pose may know the others."""
    space = np.eye(4)
    space[:3, :3] = to_our_space(tree.document)
    stated = {
        tree.joints[node.value("Node")]: (node, "Matrix")
        for pose in tree.document.all("Pose")
        if kind_of(pose) == "BindPose" and any(mesh.clusters for mesh in meshes)
        for node in pose.all("PoseNode")
        if node.value("Node") in tree.joints
    }
    for mesh in sorted(meshes, key=lambda mesh: len(mesh.clusters)):
        stated |= {j: (c, "TransformLink") for j, c in mesh.clusters if c.find("TransformLink")}
    return {joint: space @ matrix(*place) for joint, place in stated.items()}
