"""The second stage of an export: retargeted motion -> a scene, trimmed and shaped as asked."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from retarget.editing.loops import close_loop, find_cycle
from retarget.errors import MocapError
from retarget.export.options import ExportOptions
from retarget.export.presets import root_motion_of
from retarget.export.retargeting import Retargeted, Span, lock_body_on
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, Ints
from retarget.math.filters import smoothing_spline, stiffness_for
from retarget.model.fingers import FLAT
from retarget.model.humanoid import both
from retarget.model.motion import Motion
from retarget.model.scene import Animation, Scene, SceneClip
from retarget.rigs.drive import drive, root_joint


@dataclass(frozen=True)
class RootMotionTuning:
    cutoff_hz: float = 0.5
    """Slower than a step, so that the hips keep their sway and only the travel is taken."""


TUNING = RootMotionTuning()


def build_scene(
    people: Mapping[str, Retargeted], name: str, options: ExportOptions, span: Span | None = None
) -> Scene:
    """A scene with a character for each person, by name, and one clip.

    The clip is called `name`, unless the options name it. Raises MocapError if it cannot loop.
    """
    characters = (replace(person.target.scene_character, name=n) for n, person in people.items())
    animations = (build_animation(person, options, span) for person in people.values())
    return Scene(tuple(characters), (SceneClip(options.name or name, tuple(animations)),))


def build_animation(
    person: Retargeted, options: ExportOptions, span: Span | None = None
) -> Animation:
    """Trim to the span, then loop, extract the root motion and add a T-pose, as the options say."""
    rig = person.target.rig
    motion, frames = _trimmed(person, span, options.loop)
    # Locking the feet on the target has blurred the held frames.
    motion = replace(motion, skeleton=rig.skeleton).stepped()
    root_path, root_motion = None, root_motion_of(options)
    if root_motion != "hips":
        path = np.concatenate([_root_path(shot, options.loop) for shot in motion.shots()])
        if root_motion == "in-place":
            motion = replace(motion, root=motion.root - path)
        else:
            root_path = path
    if options.t_pose:
        motion, frames = _after_t_pose(motion), np.pad(frames, (1, 0), "edge")
        root_path = None if root_path is None else np.pad(root_path, ((1, 0), (0, 0)))
    root = None if root_path is None else root_joint(rig)
    return Animation(motion, frames, root, partial(drive, rig, motion, root_path))


def _trimmed(person: Retargeted, span: Span | None, loops: bool) -> tuple[Motion, Ints]:
    """The motion that is kept, and which of the source's frames that is."""
    motion, frames = person.motion, np.arange(len(person.motion))
    if span:
        first, last = (min(round(time * motion.fps), len(motion) - 1) for time in span)
        frames = frames[first : last + 1]
        motion = motion.at_frames(frames)
    if loops:
        if motion.cuts:
            raise MocapError("A loop cannot span a cut. Export the shots apart, or only one.")
        first, last = find_cycle(motion)
        frames = frames[first : last + 1]
        cycle, lock = motion.at_frames(np.arange(first, last + 1)), person.foot_lock
        motion = close_loop(cycle, lock, partial(lock_body_on, person.target, strength=lock))
    return motion, frames


def _root_path(motion: Motion, loops: bool) -> Floats:
    """(frames, 3): the feet's path over the floor, which stands still for as long as they do."""
    path = motion.positions[:, both("Foot")].mean(axis=1) * [1, 0, 1]
    if loops:
        steady = np.linspace(0, 1, len(path))[:, None] * (path[-1] - path[0])
        return np.asarray(steady + (path - steady).mean(axis=0))
    return smoothing_spline(path, 1.0, stiffness_for(TUNING.cutoff_hz, motion.fps))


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
