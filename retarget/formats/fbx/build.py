"""Build an FBX file's skeletons and meshes, for characters that came from another format."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

import numpy as np

from retarget.export.presets import FbxSettings
from retarget.formats.bound import BoundCharacter, bind_character, export_space
from retarget.formats.fbx.actor import Actor, attribute_curves, shape_curves
from retarget.formats.fbx.document import SCENE, prop
from retarget.formats.fbx.draft import Draft, block, matrix_record, new_file, vector_prop
from retarget.formats.fbx.mesh_writer import MeshWriter
from retarget.formats.fbx.records import Long, record
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, X, length, unit
from retarget.math.euler import ORDERS, euler_curves
from retarget.model.motion import Clip
from retarget.model.scene import FileSpace, Scene

_Y_UP_TO_Z_UP = quat.about(X, np.pi / 2)
_NUDGE_M = 2e-5
_BONE_SIZE_M = 0.33
"""As FBX counts it: Maya draws a joint with a radius of 3% of this."""


def build_file(
    scene: Scene, settings: FbxSettings, with_meshes: bool
) -> tuple[Draft, list[Actor], FileSpace]:
    """A new file with the scene's characters, and its space in metres."""
    space = export_space(scene)
    if settings.is_z_up:
        turn = _Y_UP_TO_Z_UP
        space = FileSpace(quat.multiply(turn, space.rotation), 1.0, quat.rotate(turn, space.origin))
    builder = _Builder(scene, space, settings, with_meshes)
    return builder.draft, list(map(builder.add, range(len(scene.characters)))), space


class _Builder:
    def __init__(
        self, scene: Scene, space: FileSpace, settings: FbxSettings, with_meshes: bool
    ) -> None:
        self._scene, self._space, self._with_meshes = scene, space, with_meshes
        self._units = settings.units_per_metre
        self.draft = Draft(new_file(settings.is_z_up, 100 / self._units))
        self._meshes, self._names = MeshWriter(self.draft, self._units), set[str]()

    def add(self, person: int) -> Actor:
        draft, bound = self.draft, bind_character(self._scene, person, self._space)
        animations = [clip.animations[person] for clip in self._scene.clips]
        clips: list[Iterable[Clip]] = [map(bound.clip, each.blocks()) for each in animations]
        pose = bound.pose
        hips = bound.joints[bound.source.mapping["hips"]]
        if hips and len(pose.skeleton.children(-1)) == 1:
            # Engines take root motion in the root's own axes, so those must be the world's.
            levelled = partial(_with_level_root, pose=bound.pose)
            pose, clips = levelled(pose), [map(levelled, parts) for parts in clips]
        pose = _with_loose_hips(pose, hips)
        is_alone, own_names = len(self._scene.characters) == 1, {*pose.skeleton.names}
        top = SCENE if is_alone else draft.add_model(bound.source.name, "Null", SCENE)
        # Programs find a track's bone by its name, so a twin needs a namespace.
        own_names.update(item.name for item in bound.objects)
        prefix = (
            "" if self._names.isdisjoint(own_names) else bound.source.name.replace(" ", "") + ":"
        )
        self._names |= own_names
        bones = self._add_bones(bound, pose, top, prefix)

        binds = pose.world_matrices()
        binds[:, :3, 3] *= self._units
        matrices, channels = dict(zip(bones, binds, strict=True)), []
        for item in bound.objects if self._with_meshes else ():
            model = draft.add_model(prefix + item.name, "Mesh", top)
            channels.append(self._meshes.add(item, model, bones, binds))
            matrices[model] = np.eye(4)
        _add_bind_pose(draft, matrices | ({} if is_alone else {top: np.eye(4)}))

        numbers = []
        for weights in map(bound.target_weights, animations):
            if self._with_meshes:
                numbers.append(shape_curves({channels[o][t]: w for (o, t), w in weights.items()}))
            else:
                named = {
                    bound.objects[o].parts[0].targets[t].name: w for (o, t), w in weights.items()
                }
                numbers.append(attribute_curves(draft, bones[0], named))
        return Actor(bones, clips, [bones[joint] for joint in bound.mapped], numbers)

    def _add_bones(self, bound: BoundCharacter, pose: Clip, top: int, prefix: str) -> list[int]:
        """With no pre-rotations, which Blender 3 reads wrongly in most rotation orders."""
        bones: list[int] = []
        orders, skeleton = _rotation_orders(bound, pose, self._space), pose.skeleton
        for joint, (name, parent) in enumerate(zip(skeleton.names, skeleton.parents, strict=True)):
            rest = euler_curves(pose.rotations[:, joint], orders[joint], np.zeros(3))[0]
            properties = [
                prop("RotationOrder", "enum", ORDERS.index(orders[joint])),
                prop("RotationActive", "bool", 1),
                vector_prop(
                    "Lcl Translation", pose.translations[0, joint] * self._units, "Lcl Translation"
                ),
                vector_prop("Lcl Rotation", rest.round(10) + 0, "Lcl Rotation"),
            ]
            above, size = bones[parent] if parent >= 0 else top, _BONE_SIZE_M * self._units
            bones.append(self.draft.add_model(prefix + name, "LimbNode", above, properties, size))
        return bones


def _with_level_root(clip: Clip, pose: Clip) -> Clip:
    """The same motion, with joint 0's axes changed so that it has no rotation in `pose`."""
    turn, children = pose.rotations[0, 0], clip.skeleton.children(0)
    translations, rotations = clip.translations.copy(), clip.rotations.copy()
    rotations[:, 0] = quat.multiply(rotations[:, 0], quat.inverse(turn))
    rotations[:, children] = quat.multiply(turn, rotations[:, children])
    translations[:, children] = quat.rotate(turn, translations[:, children])
    return replace(clip, translations=translations, rotations=rotations)


def _with_loose_hips(pose: Clip, hips: int) -> Clip:
    """Blender ignores the translation of a bone that rests exactly on its parent's Y axis."""
    translations = pose.translations.copy()
    if pose.skeleton.parents[hips] >= 0 and length(translations[0, hips, ::2]) < _NUDGE_M:
        translations[0, hips, 2] += 2 * _NUDGE_M
    return replace(pose, translations=translations)


def _rotation_orders(bound: BoundCharacter, pose: Clip, space: FileSpace) -> list[str]:
    """For each joint, the order that stays furthest from gimbal lock in its usual movements.

    It depends on the rig alone, so that all of a character's files agree.
    """
    skeleton, mapping = pose.skeleton, bound.source.mapping
    left, up, forward = quat.rotate(space.rotation, np.eye(3))
    usual_axes = np.tile([left, up], (len(skeleton), 1, 1))
    for side in ("left", "right"):
        arm, elbow = (bound.joints[mapping[side + part]] for part in ("UpperArm", "LowerArm"))
        along = unit(pose.positions[0, elbow] - pose.positions[0, arm])
        usual_axes[[arm, *skeleton.descendants(elbow)]] = along, forward
        usual_axes[elbow] = along, unit(np.cross(along, forward))
    own_axes = quat.rotate(quat.inverse(pose.world_rotations[0])[:, None], usual_axes)
    turns = quat.about(own_axes[:, :, None], np.radians([-90, -45, 0, 45, 90]))
    matrices = quat.to_matrix(quat.multiply(pose.rotations[0][:, None, None], turns))
    # The middle angle's sine is where the last axis's row meets the first one's column.
    risks = (matrices**4).mean(axis=(1, 2)).round(3)
    ends = [("xyz".index(order[2]), "xyz".index(order[0])) for order in ORDERS]
    return [ORDERS[int(np.argmin([risk[end] for end in ends]))] for risk in risks]


def _add_bind_pose(draft: Draft, matrices: dict[int, Floats]) -> None:
    nodes = (
        block("PoseNode", record("Node", Long(model)), matrix_record("Matrix", matrix))
        for model, matrix in matrices.items()
    )
    details = (
        record("Type", "BindPose"),
        record("Version", 100),
        record("NbPoseNodes", len(matrices)),
    )
    draft.add("Pose", "BindPose", "BindPose", *details, *nodes)
