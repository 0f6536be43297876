"""The second stage of an export: retargeted motion -> a scene, trimmed and shaped as asked."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial

import numpy as np

from retarget.export.clip_names import with_final_names
from retarget.export.options import ExportOptions
from retarget.export.presets import PRESETS
from retarget.export.retargeting import Retargeted, Span
from retarget.export.secondary import drive_whole
from retarget.export.shaping import ShapedClip, shape_clip
from retarget.export.target import Target
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, Ints
from retarget.model.face import CHANNELS
from retarget.model.fingers import FLAT
from retarget.model.motion import Clip, Motion
from retarget.model.scene import Animation, CameraAnimation, Scene, SceneCharacter, SceneClip
from retarget.rigs.drive import drive_in_blocks, root_joint
from retarget.rigs.node_constraints import constrain


def build_scene(
    people: Mapping[str, Retargeted],
    name: str,
    options: ExportOptions,
    span: Span | None = None,
    cameras_at: Callable[[Ints], tuple[CameraAnimation, ...]] = lambda _: (),
) -> Scene:
    """A scene with a character for each person, by name, and one clip.

    The clip is called `name`, unless the options name it. `cameras_at` gives the cameras at frames
    of the source, in its world. Raises MocapError if it cannot loop.
    """
    characters = (_character(person.target, n) for n, person in people.items())
    first, *others = people.values()
    lead = shape_clip(first, options, span)
    placement = lead.placement
    shaped = [lead, *(shape_clip(other, options, span, placement=placement) for other in others)]
    animations = tuple(
        animate(person.target, own, options)
        for person, own in zip(people.values(), shaped, strict=True)
    )
    if options.t_pose:
        placement = placement.at_frames(np.arange(-1, len(lead.motion)).clip(0))
    cameras = tuple(
        replace(
            c, positions=placement.points(c.positions), rotations=placement.rotations(c.rotations)
        )
        for c in cameras_at(animations[0].source_frames)
    )
    clip = SceneClip(options.name or name, animations, cameras, lead.loops, lead.ground_speed)
    return with_final_names(Scene(tuple(characters), (clip,)), PRESETS[options.preset])


def build_set_scene(
    target: Target, clips: Mapping[str, ShapedClip], options: ExportOptions
) -> Scene:
    """A scene in which one character has all these clips, by name.

    A face or a root bone that one of them moves is keyed in all.
    """
    has_face = any(clip.motion.face is not None for clip in clips.values())
    has_root = any(clip.root_motion == "root" for clip in clips.values())
    named = []
    for name, clip in clips.items():
        if has_face and clip.motion.face is None:
            neutral = np.zeros((len(clip.motion), len(CHANNELS)))
            clip = replace(clip, motion=replace(clip.motion, face=neutral))
        animation = animate(target, clip, options)
        animation = replace(animation, root_joint=root_joint(target.rig) if has_root else None)
        named.append(SceneClip(name, (animation,), (), clip.loops, clip.ground_speed))
    scene = Scene((_character(target, "Person 1"),), tuple(named))
    return with_final_names(scene, PRESETS[options.preset])


def build_animation(
    person: Retargeted, options: ExportOptions, span: Span | None = None
) -> Animation:
    """One person's clip between the in and out points, shaped as the options say."""
    return animate(person.target, shape_clip(person, options, span), options)


def animate(target: Target, clip: ShapedClip, options: ExportOptions) -> Animation:
    """Key the travel where the clip says, and add a T-pose if the options do."""
    motion, frames = clip.motion, clip.source_frames
    root_path = clip.path if clip.root_motion == "root" else None
    if clip.root_motion == "in-place":
        motion = replace(motion, root=motion.root - clip.path)
    if options.t_pose:
        motion, frames = _after_t_pose(motion), np.pad(frames, (1, 0), "edge")
        root_path = None if root_path is None else np.pad(root_path, ((1, 0), (0, 0)))
    root = None if root_path is None else root_joint(target.rig)
    bake = partial(
        drive_whole,
        target,
        motion,
        root_path,
        own_springs=options.bake_springs,
        loops=clip.loops,
        has_t_pose=options.t_pose,
    )
    swings = target.marked_springs or (options.bake_springs and target.own_springs)
    in_blocks = None if swings else partial(_rigid_blocks, target, motion, root_path)
    return Animation(motion, frames, root, bake, in_blocks)


def _rigid_blocks(target: Target, motion: Motion, root_path: Floats | None) -> Iterator[Clip]:
    """`drive_whole` for a target on which nothing swings, a block of frames at a time."""
    for clip in drive_in_blocks(target.rig, motion, root_path):
        yield constrain(clip, target.rig.armature.rest, target.constraints)


def _character(target: Target, name: str) -> SceneCharacter:
    eyes = {bone: joint for joint, bone in target.rig.eyes.items()}
    named = target.rig.digits.named() | eyes
    return replace(target.scene_character, name=name, fingers_and_eyes=named)


def _after_t_pose(motion: Motion) -> Motion:
    motion = motion.at_frames(np.arange(-1, len(motion)))
    for values, rest in (
        (motion.root, motion.skeleton.offsets[0]),
        (motion.rotations, quat.IDENTITY),
        (motion.contacts, False),
        (motion.body_contacts, False),
        (motion.fingers, FLAT),
        (motion.face, 0),
    ):
        if values is not None:
            values[0] = rest
    return motion
