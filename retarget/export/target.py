"""What motion is played on: the user's model, or the built-in mannequin."""

from collections.abc import Callable, Collection, Iterable, Set
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from retarget.errors import MocapError
from retarget.export.options import ExportOptions
from retarget.export.presets import PRESETS, root_motion_of
from retarget.formats.model_file import Model
from retarget.mannequin import Look, build_mannequin
from retarget.mannequin.sticks import build_sticks
from retarget.math import quaternions as quat
from retarget.model.armature import Armature
from retarget.model.asset import Asset
from retarget.model.body_shape import BodyShape
from retarget.model.character import Character
from retarget.model.face import ExpressionRules
from retarget.model.humanoid import BONE, BONES
from retarget.model.motion import Clip
from retarget.model.scene import FileSpace, SceneCharacter
from retarget.model.secondary import NodeConstraint, Spring, SpringyChain
from retarget.model.skeleton import Skeleton, unique_names
from retarget.model.volumes import Volumes
from retarget.model.whole_body import with_fingers
from retarget.rigs.drive import drive, read_motion, root_joint, standing
from retarget.rigs.mapping.mapping_file import NamedMapping
from retarget.rigs.rig import Rig
from retarget.rigs.springy_chains import body_joints, chain_springs, free_joints
from retarget.rigs.thickness import Skin, measure_shape, measure_volumes, sample_skin


@dataclass(frozen=True, eq=False)
class Target:
    """A rig, and the file or the mannequin that it belongs to. Any thread may use it."""

    rig: Rig
    model: Model | None
    """None for the mannequin."""
    chosen: NamedMapping = field(default_factory=dict)
    """The part of the mapping that the user gave."""
    look: Look = field(default_factory=Look)
    """The mannequin's colours and build."""
    has_shapes: bool = False
    """Whether the mannequin has blend shapes."""
    springy: tuple[SpringyChain, ...] = ()
    """The chains that the user has marked."""

    @property
    def asset(self) -> Asset:
        return self.model.asset if self.model else _Mannequin(self.rig, self.look, self.has_shapes)

    @cached_property
    def vrm_rules(self) -> ExpressionRules | None:
        """The asset's, kept because a live stream needs them in every frame."""
        return self.asset.vrm_rules

    @cached_property
    def shape_rules(self) -> ExpressionRules | None:
        """The asset's, for this character's meshes alone."""
        return self.asset.shape_rules(self.rig.other_skeletons.static_bones)

    @cached_property
    def body_shape(self) -> BodyShape:
        """How thick its parts are: measured on a model's meshes, and otherwise average."""
        return measure_shape(self.rig, self._skin)

    @cached_property
    def volumes(self) -> Volumes:
        """What its limbs keep out of, measured likewise."""
        return measure_volumes(self.rig, self._skin, self.body_shape)

    @property
    def has_skin(self) -> bool:
        """Whether there is a mesh to measure those on."""
        return self._skin is not None

    @cached_property
    def _skin(self) -> Skin | None:
        idle = self.rig.other_skeletons.static_bones
        return sample_skin(self.rig, self.model.asset.read_meshes(idle) if self.model else None)

    @cached_property
    def constraints(self) -> list[NodeConstraint]:
        """The file's own, but for any on a joint that the body drives."""
        body = body_joints(self.rig)
        return [rule for rule in self.asset.read_constraints() if rule.joint not in body]

    @cached_property
    def own_springs(self) -> list[Spring]:
        """The file's own, but for any on a joint that the body drives or the user has marked."""
        taken = body_joints(self.rig) | {spring.joint for spring in self.marked_springs}
        return [spring for spring in self.asset.read_springs() if spring.joint not in taken]

    @cached_property
    def marked_springs(self) -> list[Spring]:
        """Those of `springy`."""
        if not self.springy:
            return []
        return chain_springs(self.rig, self.springy, self.body_shape, self.asset.read_meshes())

    def with_springy(self, chains: Iterable[SpringyChain]) -> "Target":
        """With these marks. Any on a bone that is gone, or is now the body's, is dropped."""
        free = {self.rig.reference.skeleton.names[joint] for joint in free_joints(self.rig)}
        springy = tuple(chain for chain in chains if chain.name in free)
        return self if springy == self.springy else replace(self, springy=springy)

    def character(self) -> Character:
        """Something to draw, in the file's space: its meshes, or failing that its bones."""
        meshes = self.asset.read_meshes(self.rig.other_skeletons.static_bones)
        return meshes or build_sticks(self.rig.reference, self.rig.mapping["hips"])

    @cached_property
    def scene_character(self) -> SceneCharacter:
        """The target as writers take it, without a name."""
        rig = self.rig
        humanoid_rest = Clip.at_rest(rig.skeleton)
        if self.model and rig.armature.declared:
            # A VRM rests only nearly in a T-pose.
            humanoid_rest = read_motion(rig, rig.armature.rest).to_clip()
        return SceneCharacter(
            name="",
            asset=self.asset,
            armature=rig.armature,
            mapping=rig.mapping,
            space=FileSpace(rig.to_file, rig.units_per_metre, rig.other_skeletons.origin),
            idle_bones=rig.other_skeletons.static_bones,
            standing_pose=drive(rig, standing(rig)) if self.model else None,
            humanoid_rest=humanoid_rest,
        )


@dataclass(frozen=True, eq=False)
class _Mannequin(Asset):
    rig: Rig
    look: Look
    has_shapes: bool

    @property
    def armature(self) -> Armature:
        return self.rig.armature

    def read_meshes(self, idle_bones: Set[int] = frozenset()) -> Character:
        # A root bone comes first and carries no skin, but importers look for bones in the skin.
        skipped, has_fingers = (
            self.rig.mapping["hips"],
            bool(self.armature.declared_fingers_and_eyes),
        )
        meshes = build_mannequin(self.rig.skeleton, self.look, has_fingers, self.has_shapes).meshes
        meshes = tuple(replace(m, joints=m.joints + skipped * (m.weights > 0)) for m in meshes)
        return Character.at_rest(self.rig.reference.skeleton, meshes)


def mannequin_target(
    skeleton: Skeleton,
    bone_name: Callable[[str], str] = str,
    look: Look | None = None,
    has_fingers: bool = False,
    has_shapes: bool = False,
    bones: Collection[str] = BONES,
) -> Target:
    """The mannequin with a humanoid's proportions, and its joints named by `bone_name`.

    Of the body's bones, only `bones` are driven.
    """
    whole = with_fingers(skeleton) if has_fingers else skeleton
    rest = Clip.at_rest(replace(whole, names=tuple(map(bone_name, whole.names))))
    mapping = {bone: BONE[bone] for bone in bones}
    fingers = {bone: joint for joint, bone in enumerate(whole.names) if bone not in BONE}
    armature = Armature(
        rest,
        tuple(range(len(whole))),
        declared=mapping,
        is_metric_y_up=True,
        declared_fingers_and_eyes=fingers,
    )
    rig = Rig(
        armature, mapping, {}, skeleton, rest, quat.identity(len(BONES)), True, quat.IDENTITY, 1.0
    )
    return Target(rig, None, look=look or Look(), has_shapes=has_shapes)


def prepare_target(target: Target, options: ExportOptions) -> Target:
    """The target with a root bone, if the options need one.

    Raises MocapError if it has none, and its file has more in it than joints.
    """
    if root_motion_of(options) != "root" or root_joint(target.rig) is not None:
        return target
    if target.model and not target.asset.is_skeleton_only:
        raise MocapError(
            f"{target.model.path} has nothing above its hips to carry the root motion. "
            "Add a root bone to it, or use --root-motion hips."
        )
    name = PRESETS[options.preset].bone_name("root")
    return replace(target, rig=_with_root_bone(target.rig, name))


def _with_root_bone(rig: Rig, name: str) -> Rig:
    """The rig with one more joint, numbered 0, at the origin and above all others."""

    def rooted(clip: Clip) -> Clip:
        old = clip.skeleton
        offsets, tips = (np.pad(values, ((1, 0), (0, 0))) for values in (old.offsets, old.tips))
        names = unique_names([*old.names, name])
        parents = (-1, *(parent + 1 for parent in old.parents))
        translations = np.pad(clip.translations, ((0, 0), (1, 0), (0, 0)))
        rotations = np.concatenate([quat.identity(len(clip), 1), clip.rotations], axis=1)
        skeleton = Skeleton((names[-1], *old.names), parents, offsets, tips)
        return Clip(skeleton, clip.fps, translations, rotations)

    extras = {bone: joint + 1 for bone, joint in rig.armature.declared_fingers_and_eyes.items()}
    bones = (0, *(joint + 1 for joint in rig.armature.bones))
    return replace(
        rig,
        armature=Armature(rooted(rig.armature.rest), bones, declared_fingers_and_eyes=extras),
        mapping={bone: joint + 1 for bone, joint in rig.mapping.items()},
        reference=rooted(rig.reference),
        other_skeletons=rig.other_skeletons.shifted(),
    )
