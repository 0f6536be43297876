"""Everything that a viewer needs to play a source on a character, computed as an export is."""

from bisect import bisect_right
from collections.abc import Callable
from dataclasses import dataclass, fields, is_dataclass, replace
from functools import lru_cache
from typing import Any

import numpy as np

from lifting.model.camera import Camera
from retarget.export.options import ExportOptions
from retarget.export.retargeting import Retargeted
from retarget.export.scene_builder import build_animation
from retarget.export.target import Target, mannequin_target
from retarget.math.arrays import Floats
from retarget.model.character import Character
from retarget.model.face import ExpressionRules
from retarget.model.humanoid import AVERAGE, limb_length
from retarget.model.motion import Motion
from retarget.model.scene import Animation
from retarget.rigs.drive import drive, standing
from retarget.rigs.transfer import align_to_source, transfer
from vidmocap.export.scenes import finished_motions, fitted_and_posed, on_characters
from vidmocap.export.sources import MotionSource, Targets
from vidmocap.render.guides import frame_at
from vidmocap.render.staging import StagedGroup
from vidmocap.system.progress import Progress, silent
from vidmocap.take.edits.edit import Edits
from vidmocap.take.edits.pose_track import frames_of, posed
from vidmocap.take.model import Take

_AS_PLAYED = ExportOptions(bake_springs=True)


@dataclass(frozen=True, eq=False)
class PersonMotion:
    """One person's motion."""

    body: Motion
    """The humanoid within their character, on the stage."""
    before: Motion
    after: Motion
    """The source's own motion, on either side of clean-up."""
    retargeted: Retargeted | None = None
    """None without a source."""
    unfitted: Motion | None = None
    """The retargeted motion before it was fitted to the character's shape, and posed."""

    def ghost(self, time: float) -> Motion:
        """One frame from before clean-up, on the stage, and with `body`'s proportions."""
        frames = np.array([frame_at(self.before, time)])
        pose = frames_of(self.before, frames)
        if not (person := self.retargeted):
            return pose
        rig = person.target.rig
        if pose.skeleton is not rig.skeleton:
            shot = shot_around(self.before, int(frames[0]))
            pose = placed(
                transfer(pose, rig.skeleton, rig.mapping), self.before, shot, person.scale
            )
        return pose.scaled(limb_length(self.body.skeleton) / limb_length(rig.skeleton))


@dataclass(frozen=True, eq=False)
class Playback:
    """A source on its characters. A worker builds it, and then any thread may read it.

    Positions are on the stage, where the first character is about as tall as a person.
    """

    character: Character
    """Everyone, as one."""
    rotations: Floats
    """(frames, the character's joints, 4), in the world."""
    positions: Floats
    """(frames, the character's joints, 3). NaN for someone who is not shown."""
    people: list[PersonMotion]
    """One for each person."""
    take: Take | None
    scale: float
    """From the take's metres to the stage's."""
    face_rules: list[ExpressionRules | None]
    """Each person's character's, for `expressions_at`."""
    group: StagedGroup

    def camera(self, time: float, view: int = 0) -> Camera | None:
        """A view's, on the stage, at a time in seconds. None without a take, or such a view."""
        take = self.take
        camera = take.camera_at(time, view) if take and view < len(take.sources) else None
        return replace(camera, position=camera.position * self.scale) if camera else None


def build_playback(
    source: MotionSource | None,
    targets_by_person: Targets,
    progress: Progress = silent,
    show_rough: Callable[[Playback], object] | None = None,
) -> Playback:
    """Retarget everyone in a source. Without one, the first character stands still.

    On a rig, most of the time goes to the shape fit and the springs, so `show_rough` is first
    given a playback without those.
    """
    if source is None:
        target = targets_by_person.get(0) or _mannequin(AVERAGE)
        group, still = _group((target,)), standing(target.rig)
        poses = group.poses([drive(target.rig, still)], np.ones((1, 1), bool))
        figure = PersonMotion(still.scaled(group.scale), still, still)
        return Playback(group.character, *poses, [figure], None, 1.0, group.rules, group)

    motions = finished_motions(source, range(len(edits_by_person(source))))
    progress("Retargeting", 0)
    unfitted = on_characters(source, motions, targets_by_person, _AS_PLAYED, _mannequin)
    plain = list(unfitted.values())
    if show_rough and any(person.target.model for person in plain):
        rough = list(map(posed, plain, edits_by_person(source)))
        show_rough(_staged(source, rough, plain, ExportOptions()))
    people = list(fitted_and_posed(source, unfitted, progress).values())
    progress("Retargeting", 1)
    return _staged(source, people, plain, _AS_PLAYED)


def edits_by_person(source: MotionSource | None) -> list[Edits]:
    """A clip has one person."""
    if isinstance(source, Take):
        return [person.edits for person in source.people]
    return [source.edits] if source else []


def _staged(
    source: MotionSource,
    people: list[Retargeted],
    unfitted: list[Retargeted],
    options: ExportOptions,
) -> Playback:
    take, indices = source if isinstance(source, Take) else None, range(len(people))
    animations = [build_animation(person, options) for person in people]
    group, figures = _group(tuple(person.target for person in people)), []
    for index, person, animation in zip(indices, people, animations, strict=True):
        before = take.raw_motion(index) if take else source.raw_motion()
        body = animation.motion.scaled(group.scale)
        figures.append(PersonMotion(body, before, person.source, person, unfitted[index].motion))
    times = np.arange(len(figures[0].body)) / source.fps
    on_stage = take.on_stage(indices, times) if take else np.ones((len(times), 1), bool)
    poses = group.poses([animation.clip for animation in animations], on_stage)
    scale = group.scale * people[0].scale
    return Playback(group.character, *poses, figures, take, scale, group.rules, group)


def shot_around(motion: Motion, frame: int) -> range:
    """The frames between the cuts on either side."""
    edges = (0, *motion.cuts, len(motion))
    number = bisect_right(edges, frame)
    return range(edges[number - 1], edges[number])


def placed(part: Motion, source: Motion, shot: range, scale: float) -> Motion:
    """`align_to_source` for some retargeted frames of a shot, as it would place all of them."""
    centre = source.root[shot.start : shot.stop].mean(axis=0)
    return align_to_source(
        part, replace(part, skeleton=source.skeleton, root=part.root * 0 + centre), scale
    )


def playback_of(target: Target, animation: Animation) -> Playback:
    """A finished clip on its character, with no source."""
    group, motion = _group((target,)), animation.motion
    poses = group.poses([animation.clip], np.ones((len(motion), 1), bool))
    figure = PersonMotion(motion.scaled(group.scale), motion, motion)
    return Playback(group.character, *poses, [figure], None, 1.0, group.rules, group)


def played(person: Retargeted) -> Animation:
    """All of their motion as a viewer plays it, with every spring swinging."""
    return build_animation(person, _AS_PLAYED)


# Both keep their result while only the motion changes, so a viewer need not load it again.
# Every playback then shares it, on any thread, so its arrays are read-only.
@lru_cache(maxsize=32)
def _mannequin(*arguments: Any) -> Target:
    _make_read_only(target := mannequin_target(*arguments))
    return target


@lru_cache(maxsize=2)
def _group(targets: tuple[Target, ...]) -> StagedGroup:
    _make_read_only((group := StagedGroup(targets)).character)
    return group


def _make_read_only(value: object) -> None:
    """Every array in it, through dataclasses, tuples and dicts."""
    if isinstance(value, np.ndarray):
        value.flags.writeable = False
    elif is_dataclass(value):
        _make_read_only(tuple(getattr(value, field.name) for field in fields(value)))
    elif isinstance(value, tuple | dict):
        for item in value.values() if isinstance(value, dict) else value:
            _make_read_only(item)
