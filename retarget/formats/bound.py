"""A character made ready for a format other than its own: one skeleton, bound in one pose.

Whatever it came with, it then has a scale of 1 on every joint, rests in its bind pose, and has its
meshes modelled round that pose, in the world. Every program reads that in the same way.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from retarget.formats.mesh_objects import MeshObject, mesh_objects
from retarget.formats.transforms import posed
from retarget.mannequin.sticks import build_sticks
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, Ints, length
from retarget.model.character import Character, Mesh, MorphTarget
from retarget.model.face import Weights, all_weights
from retarget.model.motion import Clip
from retarget.model.scene import Animation, FileSpace, Scene, SceneCharacter
from retarget.model.skeleton import Skeleton, unique_names
from retarget.model.skinning import skinning_matrices, transformed, vertex_matrices

SCENE_ROOT = "RootNode"
"""A reader's name for a joint that stands for the scene itself."""
ROOT_BONE = "root"
"""What that joint is called once it has to be written as a bone."""
_UPRIGHT_RADIANS = np.radians(10)


@dataclass(frozen=True, eq=False)
class BoundCharacter:
    """In metres, in the space that it was asked for."""

    source: SceneCharacter
    joints: dict[int, int]
    """The source's joint -> its own, in order."""
    pose: Clip
    objects: tuple[MeshObject, ...]
    """Their joints are those of `pose`. A mesh with no weights stands apart from the skeleton."""
    placing: FileSpace
    """From the source's file to here."""

    def clip(self, clip: Clip) -> Clip:
        """From one on the source's joints."""
        return _placed(clip, self.pose.skeleton, list(self.joints), self.placing)

    @property
    def mapped(self) -> list[int]:
        """The joints that play the humanoid's bones."""
        return [self.joints[joint] for joint in self.source.mapping.values()]

    def target_weights(self, animation: Animation) -> dict[tuple[int, int], Floats]:
        """(object, target) -> its weight in each frame, for those that the face moves."""
        if (weights := face_weights(self.source, animation)) is None:
            return {}
        return {
            (number, index): shown(weights, target.expressions.items(), target.weight)
            for number, item in enumerate(self.objects)
            for index, target in enumerate(item.parts[0].targets)
            if target.expressions
        }


def face_weights(character: SceneCharacter, animation: Animation) -> Weights | None:
    """Each expression's weight in each frame. None if no face was captured."""
    if (face := animation.motion.face) is None:
        return None
    return all_weights(face, character.asset.shape_rules(character.idle_bones))


def shown(weights: Weights, amounts: Iterable[tuple[str, float]], modelled: float) -> Floats:
    """(frames,): the weight of a morph target, to which each expression adds its amount."""
    return np.asarray(np.minimum(sum(weights[name] * a for name, a in amounts) + modelled, 1))


def export_space(scene: Scene) -> FileSpace:
    """In metres, with +Y up. One character faces as its file does; several share the world."""
    if len(scene.characters) == 1:
        return scene.characters[0].space.normalized()
    return FileSpace(quat.IDENTITY, 1.0, np.zeros(3))


def bind_character(scene: Scene, person: int, space: FileSpace) -> BoundCharacter:
    """A character with no mesh gets one that shows its bones."""
    source = scene.characters[person]
    rotation = quat.multiply(space.rotation, quat.inverse(source.space.rotation))
    scale = space.units_per_metre / source.space.units_per_metre
    shift = space.origin - quat.rotate(rotation, source.space.origin * scale)
    placing, whole = FileSpace(rotation, scale, shift), _bind_pose(source)

    meshes = source.asset.read_whole_meshes(source.idle_bones)
    roots = [clip.animations[person].root_joint for clip in scene.clips]
    kept = _kept_joints(source, [joint for joint in roots if joint is not None], meshes)
    joints, old = {joint: number for number, joint in enumerate(kept)}, whole.skeleton
    names = list(unique_names([_own_name(old.names[joint]) for joint in kept]))
    if names[0] == SCENE_ROOT and not kept[0] and ROOT_BONE not in names:
        names[0] = ROOT_BONE
    parents = tuple(joints.get(old.parents[joint], -1) for joint in kept)
    skeleton = Skeleton(tuple(names), parents, old.offsets[kept], old.tips[kept] * scale)
    pose = _placed(whole, skeleton, kept, placing)
    pose = replace(pose, skeleton=replace(skeleton, offsets=pose.translations[0]))

    if meshes:
        carriers = [
            next((joints[j] for j in old.path_from_root(joint)[::-1] if j in joints), -1)
            for joint in meshes.joints.tolist()
        ]
        into_place = quat.to_transform(rotation, shift) @ np.diag([scale] * 3 + [1])
        skinning = into_place @ skinning_matrices(meshes, whole)
        parts = [_baked(mesh, skinning, np.array(carriers)) for mesh in meshes.meshes]
    else:
        parts = list(build_sticks(pose, joints[source.mapping["hips"]]).meshes)
    objects = mesh_objects(parts)
    wanted = (_own_name(item.name) for item in objects)
    own_names = unique_names([*names, *(name + "_mesh" * (name in names) for name in wanted)])
    named = (replace(o, name=n) for o, n in zip(objects, own_names[len(names) :], strict=True))
    return BoundCharacter(source, joints, pose, tuple(named), placing)


def _own_name(name: str) -> str:
    """Without the number that told it from a namesake, which may be a mesh's and not a joint's."""
    return re.sub(r"#\d+$", "", name)


def _placed(clip: Clip, skeleton: Skeleton, kept: list[int], placing: FileSpace) -> Clip:
    """The clip on the kept joints. The topmost take up the motion of what they hung from."""
    translations = clip.translations[:, kept] * placing.units_per_metre
    rotations = clip.rotations[:, kept]
    for top in skeleton.children(-1):
        rotation, position = clip.pose_of(kept[top])
        translations[:, top] = placing.points(position)
        rotations[:, top] = quat.multiply(placing.rotation, rotation)
    return Clip(skeleton, clip.fps, translations, rotations)


def _bind_pose(character: SceneCharacter) -> Clip:
    """The pose that its skin was modelled in, stood up if that lies in axes of its own."""
    armature, standing = character.armature, character.standing_pose
    if standing is None or character.asset.is_skeleton_only:
        return standing or armature.rest
    if not (bind := armature.bind):
        return armature.rest
    hips = character.mapping["hips"]
    turn = quat.multiply(
        standing.world_rotations[0, hips], quat.inverse(bind.world_rotations[0, hips])
    )
    if length(quat.to_rotvec(turn)) < _UPRIGHT_RADIANS:
        return bind
    moved = sorted({*armature.bones, hips} - {*bind.skeleton.path_from_root(hips)[:-1]})
    offsets = quat.rotate(turn, bind.positions[0, moved] - bind.positions[0, hips])
    rotations = quat.multiply(turn, bind.world_rotations[0, moved])
    return posed(armature.rest, moved, rotations, standing.positions[0, hips] + offsets)


def _kept_joints(
    character: SceneCharacter, roots: list[int], meshes: Character | None
) -> list[int]:
    """The bones, what joins them, and what hangs from them other than bare meshes."""
    asset, skeleton = character.asset, character.armature.rest.skeleton
    bones = {*character.armature.bones, *character.mapping.values(), *character.idle_bones}
    if not asset.is_skeleton_only:
        bones.update(asset.armature.bones, asset.armature.skinned)
    top = skeleton.common_ancestor(*bones, *roots)
    mesh_names, kept = {mesh.name for mesh in meshes.meshes} if meshes else set(), set(roots)
    is_on_bone = [False] * (len(skeleton) + 1)
    for joint, parent in enumerate(skeleton.parents):
        is_on_bone[joint] = joint in bones or is_on_bone[parent]
        if joint in bones or (is_on_bone[joint] and skeleton.names[joint] not in mesh_names):
            kept.update(above for above in skeleton.path_from_root(joint) if above >= top)
    return sorted(kept)


def _baked(mesh: Mesh, skinning: Floats, carriers: Ints) -> Mesh:
    """The vertices that are used, where `skinning` puts them, and weighted to `carriers`."""
    used, corners = np.unique(mesh.triangles, return_inverse=True)
    places = np.full(len(mesh.positions), -1)
    places[used] = np.arange(len(used))

    def kept(target: MorphTarget) -> MorphTarget:
        at = places[target.vertices]
        return replace(target, vertices=at[at >= 0], offsets=target.offsets[at >= 0])

    weights = mesh.weights[used]
    weights[~weights.any(axis=1), 0] = 1
    mesh = replace(
        mesh,
        positions=mesh.positions[used],
        normals=mesh.normals[used],
        triangles=corners.reshape(-1, 3),
        joints=mesh.joints[used],
        weights=weights,
        uvs=None if mesh.uvs is None else mesh.uvs[used],
        shapes={name: offsets[used] for name, offsets in mesh.shapes.items()},
        targets=tuple(map(kept, mesh.targets)),
    )
    joints, weights = _on_carriers(carriers[mesh.joints], weights)
    moved = transformed(mesh, vertex_matrices(mesh, skinning))
    return replace(moved, joints=joints, weights=weights)


def _on_carriers(joints: Ints, weights: Floats) -> Sequence[Floats]:
    """With each joint named once for a vertex. Where it is -1, the skeleton moves nothing."""
    if not ((joints >= 0) & (weights > 0)).any():
        return joints * 0, weights * 0
    joints, weights = joints.clip(0), weights.astype(float)
    for later in range(1, joints.shape[1]):
        for earlier in range(later):
            same = joints[:, earlier] == joints[:, later]
            weights[same, earlier] += weights[same, later]
            weights[same, later] = 0
    return joints * (weights > 0), weights
