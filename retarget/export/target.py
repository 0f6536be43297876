"""What motion is played on: the user's model, or the built-in mannequin."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from retarget.formats.bvh import Bvh
from retarget.formats.gltf.container import explained
from retarget.formats.gltf.expressions import shape_rules, vrm_rules
from retarget.formats.gltf.scene import Scene
from retarget.formats.model_file import Model
from retarget.mannequin import Look, build_mannequin
from retarget.mannequin.hands import with_fingers
from retarget.mannequin.sticks import build_sticks
from retarget.math import quaternions as quat
from retarget.model.character import Character
from retarget.model.face import Rules
from retarget.model.humanoid import BONES
from retarget.model.motion import Clip
from retarget.model.skeleton import Skeleton, unique_names
from retarget.rigs.armature import Armature
from retarget.rigs.mapping.mapping_file import NamedMapping
from retarget.rigs.rig import Rig


@dataclass(frozen=True, eq=False)
class Target:
    rig: Rig
    model: Model | None
    """None for the mannequin."""
    chosen: NamedMapping = field(default_factory=dict)
    """The part of the mapping that the user gave."""
    look: Look = field(default_factory=Look)
    """The mannequin's."""
    has_shapes: bool = False

    @property
    def content(self) -> Scene | Bvh | None:
        return self.model.content if self.model else None

    @cached_property
    def idle_nodes(self) -> frozenset[int]:
        """Those of the file's meshes that belong to a skeleton that stays put."""
        content = self.content
        return (
            content.mesh_nodes(self.rig.company.idle) if isinstance(content, Scene) else frozenset()
        )

    @cached_property
    def vrm_rules(self) -> Rules | None:
        """For `vrm_weights`, when a VRM player shows this character. None if they are unknown."""
        if not (self.model and isinstance(self.content, Scene)):
            return None
        with explained(self.model.path):
            return vrm_rules(self.content.document)

    @cached_property
    def shape_rules(self) -> Rules | None:
        """For `all_weights`, when its morph targets are set directly."""
        if not (self.model and isinstance(self.content, Scene)):
            return None
        with explained(self.model.path):
            return shape_rules(self.content.document, self.idle_nodes)

    def character(self) -> Character:
        """Something to draw, in the file's space."""
        if self.model:
            return self.model.character(self.idle_nodes) or build_sticks(
                self.rig.reference, self.rig.mapping["hips"]
            )
        # A root bone comes first and carries no skin, but importers look for bones in the skin.
        skipped, has_fingers = self.rig.mapping["hips"], bool(self.rig.armature.declared_extras)
        meshes = build_mannequin(self.rig.skeleton, self.look, has_fingers, self.has_shapes).meshes
        meshes = tuple(replace(m, joints=m.joints + skipped * (m.weights > 0)) for m in meshes)
        return Character.at_rest(self.rig.reference.skeleton, meshes)


def mannequin_target(
    skeleton: Skeleton,
    bone_name: Callable[[str], str] = str,
    look: Look | None = None,
    has_fingers: bool = False,
    has_shapes: bool = False,
) -> Target:
    """It has finger bones and expressions only for motion that uses them."""
    whole = with_fingers(skeleton) if has_fingers else skeleton
    rest = Clip.at_rest(replace(whole, names=tuple(map(bone_name, whole.names))))
    mapping = {bone: joint for joint, bone in enumerate(BONES)}
    fingers = {bone: joint for joint, bone in enumerate(whole.names) if bone not in mapping}
    armature = Armature(
        rest,
        tuple(range(len(whole))),
        declared=mapping,
        is_metric_y_up=True,
        declared_extras=fingers,
    )
    rig = Rig(
        armature, mapping, {}, skeleton, rest, quat.identity(len(BONES)), True, quat.IDENTITY, 1.0
    )
    return Target(rig, None, look=look or Look(), has_shapes=has_shapes)


def with_root_bone(target: Target, name: str) -> Target:
    """The target with a joint at the origin, above all others."""

    def rooted(clip: Clip) -> Clip:
        old = clip.skeleton
        offsets, tips = (np.pad(values, ((1, 0), (0, 0))) for values in (old.offsets, old.tips))
        names = unique_names([*old.names, name])
        parents = (-1, *(parent + 1 for parent in old.parents))
        translations = np.pad(clip.translations, ((0, 0), (1, 0), (0, 0)))
        rotations = np.concatenate([quat.identity(len(clip), 1), clip.rotations], axis=1)
        skeleton = Skeleton((names[-1], *old.names), parents, offsets, tips)
        return Clip(skeleton, clip.fps, translations, rotations)

    rig, model = target.rig, target.model
    rest = rooted(rig.armature.rest)
    extras = {bone: joint + 1 for bone, joint in rig.armature.declared_extras.items()}
    bones = (0, *(joint + 1 for joint in rig.armature.bones))
    armature = Armature(rest, bones, declared_extras=extras)
    mapping = {bone: joint + 1 for bone, joint in rig.mapping.items()}
    if model and isinstance(model.content, Bvh):
        model = replace(model, content=Bvh(rest, [[], *model.content.channels]))
    rig = replace(rig, armature=armature, mapping=mapping, reference=rooted(rig.reference))
    return replace(target, rig=replace(rig, company=rig.company.shifted()), model=model)
