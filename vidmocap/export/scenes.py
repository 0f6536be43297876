"""The stages of an export, each for all of a source's chosen people."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from retarget.errors import MocapError
from retarget.export.options import ExportOptions
from retarget.export.presets import PRESETS
from retarget.export.retargeting import Retargeted, Span, fit_people, retarget_motion
from retarget.export.scene_builder import build_scene
from retarget.export.target import Target, mannequin_target, prepare_target
from retarget.formats.registry import FilePart, FixedRig
from retarget.mannequin import Look
from retarget.math.arrays import Floats, Ints
from retarget.model.humanoid import AVERAGE, limb_length
from retarget.model.motion import Clip, Motion
from retarget.model.scene import Animation, CameraAnimation, Scene, SceneClip
from vidmocap.export.formats import output_format
from vidmocap.export.sources import MotionSource, Targets, poses_in, with_default_facing
from vidmocap.system.notices import warn
from vidmocap.system.progress import Progress, silent
from vidmocap.take.cleanup import unposed_motion
from vidmocap.take.colours import person_colour
from vidmocap.take.edits.pose_track import has_hand_poses, posed
from vidmocap.take.model import Take

Motions = Mapping[int | None, Motion]
"""By each person's index in the take. None is the lead of each shot, or a clip's one character."""
People = Mapping[int | None, Retargeted]
"""Keyed as `Motions` are."""

_NEAR_M, _FAR_M = 0.05, 1000.0


def finished_motions(source: MotionSource, people: Sequence[int | None]) -> Motions:
    """Each person's humanoid motion, cleaned up and at the source's frame rate, but not posed."""
    return {
        p: unposed_motion(source, p) if isinstance(source, Take) else source.motion()
        for p in people
    }


def retarget_people(
    source: MotionSource,
    motions: Motions,
    targets: Targets,
    options: ExportOptions,
    progress: Progress = silent,
) -> People:
    """`on_characters`, and then `fitted_and_posed`."""
    progress("Retargeting", 0)
    return fitted_and_posed(source, on_characters(source, motions, targets, options), progress)


def on_characters(
    source: MotionSource,
    motions: Motions,
    targets: Targets,
    options: ExportOptions,
    mannequin: Callable[..., Target] = mannequin_target,
) -> People:
    """Put each motion on its person's character, in one world that is scaled to the first's.

    `mannequin` makes the character of anyone who has none. Raises MocapError if a character cannot
    carry the root motion.
    """
    people: dict[int | None, Retargeted] = {}
    bone_name, world_scale = PRESETS[options.preset].bone_name, None
    for person, motion in motions.items():
        # A performer's proportions suit the mannequin; a cartoon's may not.
        body = motion.skeleton if isinstance(source, Take) else AVERAGE
        poses, has_face = poses_in(source, person), motion.face is not None
        has_fingers = motion.fingers is not None or has_hand_poses(poses)
        target = targets.get(person or 0) or mannequin(
            body, bone_name, _look(person), has_fingers, has_face
        )
        if len(motions) > 1 and not people:
            world_scale = limb_length(target.rig.skeleton) / limb_length(motion.skeleton)
        target = prepare_target(target, options)
        people[person] = retarget_motion(motion, target, source.cleanup.foot_lock, world_scale)
    return people


def retarget_for_format(
    source: MotionSource,
    motions: Motions,
    targets: Targets,
    options: ExportOptions,
    fixed_rig: Callable[[], FixedRig] | None,
    progress: Progress = silent,
) -> People:
    """As `retarget_people`, unless the format has a body and a frame rate of its own."""
    if not fixed_rig:
        return retarget_people(source, motions, targets, options, progress)
    rig = fixed_rig()
    target, foot_lock = mannequin_target(rig.skeleton, bones=rig.bones), source.cleanup.foot_lock
    world_scale = limb_length(rig.skeleton) / limb_length(AVERAGE) if len(motions) > 1 else None
    people = {
        person: retarget_motion(motion.at_rate(rig.fps), target, foot_lock, world_scale)
        for person, motion in motions.items()
    }
    return fitted_and_posed(source, people, progress)


def fitted_and_posed(source: MotionSource, people: People, progress: Progress) -> People:
    """Fit everyone to their character's shape. The user's poses come last, and so are kept."""
    fitted, report = list(people.values()), partial(progress, "Retargeting")
    if source.cleanup.body_shape and isinstance(source, Take):
        times = np.arange(len(fitted[0].motion)) / fitted[0].motion.fps
        fitted = fit_people(fitted, None, source.on_stage(list(people), times), report)
    elif source.cleanup.body_shape and not isinstance(source, Take):
        fitted = fit_people(fitted, source.own_body, None, report)
    return {p: posed(own, poses_in(source, p)) for p, own in zip(people, fitted, strict=True)}


def check_options(source: MotionSource, people: int, options: ExportOptions) -> None:
    """Raise MocapError for options that this source, with so many people, cannot meet."""
    if options.loop and people > 1:
        raise MocapError(
            "Each person would loop at a length of their own. Export them one at a time."
        )
    if options.camera and not isinstance(source, Take):
        raise MocapError("Only a video or a take has a camera.")


def scene_of(
    source: MotionSource, people: People, options: ExportOptions, span: Span | None
) -> Scene:
    """The people between the in and out points, with a take's cameras if the options ask."""
    named = {f"Person {(index or 0) + 1}": person for index, person in people.items()}
    first = next(iter(people.values()))

    def cameras_at(frames: Ints) -> tuple[CameraAnimation, ...]:
        if not (options.camera and isinstance(source, Take)):
            return ()
        times, views = frames / first.motion.fps, range(len(source.sources))
        return tuple(_camera(source, view, times, first.scale) for view in views)

    return build_scene(named, source.name, with_default_facing(options, source), span, cameras_at)


def encode(
    scene: Scene, options: ExportOptions, path: Path, progress: Progress = silent
) -> list[FilePart]:
    """The scene in the format that `path` names."""
    file_format = output_format(path)
    if not file_format.write:
        raise ValueError(f"{file_format.suffix} is not made from a scene alone")
    progress("Writing", 0)
    return file_format.write(_reporting(scene, progress), options)


def _reporting(scene: Scene, progress: Progress) -> Scene:
    """The same scene, which says how far a writer has come as that takes each block of frames."""
    total, done = sum(len(each.motion) for clip in scene.clips for each in clip.animations), 0

    def counted(animation: Animation) -> Iterator[Clip]:
        nonlocal done
        for block in animation.blocks():
            progress("Writing", min(done / total, 1))
            done += len(block)
            yield block

    def watched(animation: Animation) -> Animation:
        return replace(animation, bake_in_blocks=partial(counted, animation))

    clips = (replace(clip, animations=tuple(map(watched, clip.animations))) for clip in scene.clips)
    return replace(scene, clips=tuple(clips))


def loop_summary(clip: SceneClip) -> str:
    """Its cycle, as `--cycle` takes it, and its speed over the ground. Blank unless it loops."""
    first, last = clip.animations[0].source_frames[[0, -1]] / clip.fps
    return f"a loop of {first:.2f}-{last:.2f} s, at {clip.ground_speed:.2f} m/s" * clip.loops


def warn_of_changes(scene: Scene, path: Path) -> None:
    """Warn of a clip that had to be renamed, and of a copy that a character's licence forbids."""
    file_format = output_format(path)
    if not file_format.holds_meshes:
        return
    if any(character.asset.forbids_modification for character in scene.characters):
        warn(f"The VRM's licence forbids modified copies such as {path}; .vrma is none.")
    for clip in scene.clips:
        if clip.renamed_from is not None:
            warn(
                f"The character has its own clip called {clip.renamed_from!r}, "
                f"so the new one in {path.name} is {clip.name!r}."
            )


def _camera(take: Take, view: int, times: Floats, scale: float) -> CameraAnimation:
    cameras = [take.camera_at(time, view) for time in times]
    picture = cameras[0].intrinsics
    focals_px = np.array([camera.intrinsics.focal_px for camera in cameras])
    return CameraAnimation(
        name=f"Camera {view + 1}" if view else "Camera",
        positions=np.array([camera.position for camera in cameras]) * scale,
        rotations=np.array([camera.rotation for camera in cameras]),
        vertical_fovs=2 * np.arctan(picture.height / 2 / focals_px),
        aspect=picture.width / picture.height,
        near_m=_NEAR_M * scale,
        far_m=_FAR_M * scale,
    )


def _look(person: int | None) -> Look:
    """Everyone after the first wears the colour that marks them in the footage."""
    if not person:
        return Look()
    red, green, blue = (level / 300 for level in person_colour(person))
    return Look(shirt=(red, green, blue))
