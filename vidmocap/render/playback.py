"""Everything that a viewer needs to play a source on a character, computed as an export is."""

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
from retarget.model.humanoid import AVERAGE
from retarget.model.motion import Motion
from retarget.model.scene import Animation
from retarget.rigs.drive import drive, standing
from retarget.rigs.transfer import align_to_source, transfer
from vidmocap.export.scenes import finished_motions, fitted_and_posed, on_characters
from vidmocap.export.sources import MotionSource, Targets
from vidmocap.render.staging import StagedGroup
from vidmocap.system.progress import Progress, silent
from vidmocap.take.model import Take

_AS_PLAYED = ExportOptions(bake_springs=True)


@dataclass(frozen=True, eq=False)
class PersonMotion:
    """One person's motion."""

    body: Motion
    """The humanoid within their character, on the stage."""
    ghost: Motion
    """The same before clean-up, at its own frame rate."""
    before: Motion
    after: Motion
    """The source's own motion, on either side of clean-up."""
    retargeted: Retargeted | None = None
    """None without a source."""
    unfitted: Motion | None = None
    """The retargeted motion before it was fitted to the character's shape, and posed."""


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
    source: MotionSource | None, targets_by_person: Targets, progress: Progress = silent
) -> Playback:
    """Retarget everyone in a source. Without one, the first character stands still."""
    if source is None:
        target = targets_by_person.get(0) or _mannequin(AVERAGE)
        group, still = _group((target,)), standing(target.rig)
        poses = group.poses([drive(target.rig, still)], np.ones((1, 1), bool))
        figure = PersonMotion(still.scaled(group.scale), still.scaled(group.scale), still, still)
        return Playback(group.character, *poses, [figure], None, 1.0, group.rules, group)

    take = source if isinstance(source, Take) else None
    indices = range(len(take.people) if take else 1)
    motions = finished_motions(source, indices)
    progress("Retargeting", 0)
    unfitted = on_characters(source, motions, targets_by_person, _AS_PLAYED, _mannequin)
    people = list(fitted_and_posed(source, unfitted, progress).values())
    progress("Retargeting", 1)
    animations = [played(person) for person in people]
    group, figures = _group(tuple(person.target for person in people)), []
    for index, person, animation in zip(indices, people, animations, strict=True):
        rig = person.target.rig
        before = ghost = take.raw_motion(index) if take else source.raw_motion()
        if before.skeleton is not rig.skeleton:
            ghost = align_to_source(
                transfer(before, rig.skeleton, rig.mapping), before, person.scale
            )
        body = animation.motion.scaled(group.scale)
        ghost, plain = ghost.scaled(group.scale), unfitted[index].motion
        figures.append(PersonMotion(body, ghost, before, person.source, person, plain))
    times = np.arange(len(figures[0].body)) / source.fps
    on_stage = take.on_stage(indices, times) if take else np.ones((len(times), 1), bool)
    poses = group.poses([animation.clip for animation in animations], on_stage)
    scale = group.scale * people[0].scale
    return Playback(group.character, *poses, figures, take, scale, group.rules, group)


def playback_of(target: Target, animation: Animation) -> Playback:
    """A finished clip on its character, with no source."""
    group, motion = _group((target,)), animation.motion
    poses = group.poses([animation.clip], np.ones((len(motion), 1), bool))
    figure = PersonMotion(*[motion.scaled(group.scale)] * 2, motion, motion)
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
