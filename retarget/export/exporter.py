"""One motion, one target and one set of options, as a file of each format."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from retarget.editing.key_reduction import all_keys, reduce_keys
from retarget.errors import MocapError
from retarget.export.options import ExportOptions
from retarget.export.performance import Performance, Span, perform
from retarget.export.presets import PRESETS, clip_name, root_motion_of
from retarget.export.target import Target, mannequin_target, with_root_bone
from retarget.formats import vmd
from retarget.formats.bvh import Bvh, format_bvh
from retarget.formats.gltf.animation import animation_names, with_animation
from retarget.formats.gltf.build import build_scene
from retarget.formats.gltf.container import explained
from retarget.formats.gltf.document import Document
from retarget.formats.gltf.expressions import add_expressions
from retarget.formats.gltf.scene import Scene
from retarget.formats.gltf.signature import signed
from retarget.formats.vrma import REQUIRED_BONES, add_face, vrma_scene, with_finger_bones
from retarget.mannequin import Look
from retarget.mannequin.sticks import build_sticks
from retarget.math import quaternions as quat
from retarget.math.arrays import Y, Z
from retarget.model.face import all_weights
from retarget.model.humanoid import AVERAGE, BONE, limb_length
from retarget.model.motion import Clip, Motion
from retarget.model.rebasing import in_other_axes, resting_in
from retarget.model.skeleton import Skeleton
from retarget.rigs.drive import drive, read_motion, root_joint, standing


def prepare_target(target: Target, options: ExportOptions) -> Target:
    """Give the target a root bone, if the options need one and it has none."""
    if root_motion_of(options) != "root" or root_joint(target.rig) is not None:
        return target
    if target.model and isinstance(target.content, Scene):
        raise MocapError(
            f"{target.model.path} has nothing above its hips to carry the root motion. "
            "Add a root bone to it, or use --root-motion hips."
        )
    return with_root_bone(target, PRESETS[options.preset].bone_name("root"))


@dataclass(frozen=True, eq=False)
class Exporter:
    source: Motion
    name: str
    """Of the clip, unless the options give one."""
    own_rig: Target | None
    options: ExportOptions
    foot_lock: float
    mannequin: Skeleton
    """The body to use when there is no rig."""
    span: Span | None = None
    world_scale: float | None = None
    """The scale of a world that is shared with others."""
    look: Look = field(default_factory=Look)

    @property
    def scale(self) -> float:
        """From the source's metres to those of the export's world."""
        return self.world_scale or limb_length(self.target.rig.skeleton) / limb_length(
            self.source.skeleton
        )

    @cached_property
    def target(self) -> Target:
        bone_name, details = PRESETS[self.options.preset].bone_name, self.source.details
        return prepare_target(
            self.own_rig or mannequin_target(self.mannequin, bone_name, self.look, *details),
            self.options,
        )

    @cached_property
    def performance(self) -> Performance:
        rig = self.target.rig
        return perform(
            self.source,
            rig.skeleton,
            self.options,
            self.foot_lock,
            rig.mapping,
            self.span,
            self.world_scale,
        )

    @cached_property
    def clip(self) -> Clip:
        """On the target's own joints, in its file's space."""
        return drive(self.target.rig, self.performance.motion, self.performance.travel)

    def bvh(self) -> bytes:
        content, preset = self.target.content, PRESETS[self.options.preset]
        if isinstance(content, Bvh) and not self.options.preset:
            return format_bvh(self.clip, content.channels).encode()
        turn = quat.between(Y, Z) if preset.bvh_is_z_up else quat.IDENTITY
        clip = in_other_axes(self._plain_clip(), turn, preset.bvh_units_per_metre)
        return format_bvh(clip).encode()

    def vrma(self) -> bytes:
        rig, motion = self.target.rig, self.performance.motion
        pose = Clip.at_rest(rig.skeleton)
        if self.own_rig and rig.armature.declared:
            # A player turns a VRM's bones from where they rest, which is only nearly a T-pose.
            pose = read_motion(rig, rig.armature.rest).to_clip()
        clip = resting_in(
            motion.to_clip(), pose, {BONE[b] for b in (*rig.mapping, *REQUIRED_BONES)}
        )
        if motion.fingers is not None:
            clip = with_finger_bones(clip, motion.fingers)
        scene = vrma_scene(clip.skeleton)
        document = self._animated(scene, scene.adopt(clip), list(scene.joints.values()))
        if motion.face is not None:
            add_face(document, motion.face, motion.fps, self.target.vrm_rules)
        return signed(document).to_glb()

    def vmd(self) -> dict[int, bytes]:
        source = self.source.at_rate(vmd.FPS)
        scale = self.world_scale and limb_length(vmd.SKELETON) / limb_length(AVERAGE)
        settings = (self.options, self.foot_lock, vmd.BONES, self.span, scale)
        return vmd.format_vmd(perform(source, vmd.SKELETON, *settings).motion)

    @cached_property
    def document(self) -> Document:
        document, motion = self._body_document(), self.performance.motion
        if motion.face is not None:
            with explained(self.target.model.path if self.target.model else Path()):
                weights = all_weights(motion.face, self.target.shape_rules)
                add_expressions(document, weights, motion.fps, self.target.idle_nodes)
        return document

    def _body_document(self) -> Document:
        target, mapped = self.target, list(self.target.rig.mapping.values())
        if isinstance(target.content, Scene):
            return self._animated(target.content, self.clip, mapped)
        clip = self._plain_clip()
        hips = clip.skeleton.index(self.clip.skeleton.names[target.rig.mapping["hips"]])
        character = (
            build_sticks(Clip.at_rest(clip.skeleton), hips) if target.model else target.character()
        )
        scene = build_scene(clip.skeleton, character)
        joints = [scene.rest.skeleton.index(self.clip.skeleton.names[joint]) for joint in mapped]
        return self._animated(scene, scene.adopt(clip), joints)

    def _animated(self, scene: Scene, clip: Clip, always_keyed: list[int]) -> Document:
        keys = all_keys(clip, scene.rest, always_keyed)
        if self.options.reduce_mm:
            keys = reduce_keys(clip, keys, self.options.reduce_mm / 1000)
        name = clip_name(self.options, self.name, animation_names(scene.document))
        return with_animation(scene, clip, keys, name)

    def _plain_clip(self) -> Clip:
        """The clip on the bones alone, in metres with Y up, and standing at zero rotations."""
        rig = self.target.rig
        if not self.target.model:
            return self.clip
        joints = {*rig.armature.bones, *rig.mapping.values()}
        if self.performance.travel is not None:
            joints |= {root for root in [root_joint(rig)] if root is not None}
        # A BVH file has one root.
        top = self.clip.skeleton.fork(*joints)
        joints = joints | {top} if top >= 0 else set(rig.mapping.values())
        clip = resting_in(self.clip, drive(rig, standing(rig)), joints)
        level = quat.between(quat.rotate(rig.to_file, Y), Y)
        return in_other_axes(clip, level, 1 / rig.units_per_metre)


SOLO_FORMATS: dict[str, Callable[[Exporter], dict[int, bytes]]] = {
    ".bvh": lambda exporter: {0: exporter.bvh()},
    ".vrma": lambda exporter: {0: exporter.vrma()},
    ".vmd": Exporter.vmd,
}
"""Those that hold one person. Each gives its files, by the frame at which they begin."""
