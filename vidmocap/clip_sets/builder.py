"""From a clip set's sources to its shaped clips, all on one character."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

from retarget.errors import MocapError
from retarget.export.options import ExportOptions
from retarget.export.presets import PRESETS, root_motion_of
from retarget.export.retargeting import Retargeted, Span
from retarget.export.shaping import ShapedClip, ending_in, shape_clip, starting_from
from retarget.export.target import Target, mannequin_target, prepare_target
from retarget.formats.model_file import Model
from retarget.formats.registry import FixedRig, input_format
from retarget.math.arrays import Floats
from retarget.model.humanoid import AVERAGE
from retarget.model.motion import Motion
from retarget.model.secondary import SpringyChain
from retarget.rigs.rig import Rig
from retarget.rigs.springy_chains import STIFFNESS_LIMITS
from vidmocap.clip_sets.file import within
from vidmocap.clip_sets.model import ClipSet, SetClip
from vidmocap.clip_take import is_clip_take, read_clip_take
from vidmocap.export.scenes import finished_motions, retarget_for_format
from vidmocap.export.sources import FileClip, MotionSource, is_authored, open_clip, poses_in
from vidmocap.inputs import is_take, load_take, open_character, open_mapping, open_model
from vidmocap.options import CaptureOptions
from vidmocap.pipeline import capture
from vidmocap.system.files import check_input
from vidmocap.system.progress import Progress
from vidmocap.take.edits.pose_track import has_hand_poses
from vidmocap.take.model import Take

_Value = TypeVar("_Value")


class Cache:
    """What builds of a set have worked out, so that the next redoes only what has changed.

    Any thread may use it. At worst, two work out the same thing.
    """

    def __init__(self) -> None:
        self._values: dict[Hashable, Any] = {}

    def get(self, key: Hashable, make: Callable[[], _Value]) -> _Value:
        found = self._values.pop(key, None)
        value: _Value = make() if found is None else found
        self._values[key] = value
        return value

    def trim(self, most: int) -> None:
        """Keep only so many of the last that were used."""
        self._values = dict(list(self._values.items())[-most:])


@dataclass(frozen=True, eq=False)
class SetBuilder:
    """Opens and shapes a set's clips, each when it is first needed. Any problem is a MocapError."""

    clip_set: ClipSet
    progress: Progress
    cache: Cache = field(default_factory=Cache)
    opened: Mapping[Path, MotionSource] = field(default_factory=dict)
    """Sources that the app has open, which stand in for their files."""
    chosen_rig: Target | None = None
    """Stands in for the set's."""

    def check_inputs(self) -> None:
        """Refuse a missing source now, and not after those before it have been captured."""
        for clip in self.clip_set.clips:
            with within(f"Clip {clip.name!r}"):
                if clip.source not in self.opened:
                    check_input(clip.source, may_be_folder=True)

    def rig(self) -> Target | None:
        """None is the mannequin."""
        clip_set, (low, high) = self.clip_set, STIFFNESS_LIMITS
        if self.chosen_rig or not (path := clip_set.rig):
            return self.chosen_rig

        def load() -> Target:
            bones = dict(clip_set.bones)
            model = open_character(path, bones, self.progress)
            chains = [SpringyChain(*chain) for chain in clip_set.springy.items()]
            target = Target(model.rig(bones), model, bones).with_springy(chains)
            for chain in chains:
                if chain not in target.springy:
                    raise MocapError(f"{path} has no bone {chain.name!r} that can be springy.")
                if not low <= chain.stiffness <= high:
                    raise MocapError(f"A stiffness must be from {low:g} to {high:g}.")
            return target

        choices = (*clip_set.bones.items(), *clip_set.springy.items())
        return self.cache.get(("rig", _stamp(path), choices), load)

    def source(self, clip: SetClip) -> MotionSource:
        """At the set's frame rate."""
        path, fps = clip.source, self.clip_set.fps
        source = self.opened.get(path)
        if isinstance(source, FileClip) and clip.clip not in (None, source.name):
            source = None
        with within(f"Clip {clip.name!r}"):
            if clip.clip and not input_format(path):
                raise MocapError(f"{path} has no clips to choose from.")
            key = ("source", _stamp(path), clip.clip, clip.mapping and _stamp(clip.mapping))
            found = source or self.cache.get(key, lambda: self._read(clip))
            people = len(found.people) if isinstance(found, Take) else 1
            if (clip.person or 1) > people:
                raise MocapError(f"There is no person {clip.person}: {path.name} has {people}.")
        return self.cache.get(("rate", found, fps), lambda: replace(found, fps=fps))

    @cached_property
    def target(self) -> Target:
        """The one character for all the clips, with a root bone if any needs it."""
        clip_set = self.clip_set
        has_root = any(
            root_motion_of(c.options(clip_set.options)) == "root" for c in clip_set.clips
        )
        options = ExportOptions(clip_set.options.preset, "root" if has_root else "hips")
        target = self.rig() or self._mannequin()
        return self.cache.get(("target", target, options), lambda: prepare_target(target, options))

    def retargeted(
        self, clip: SetClip, fixed_rig: Callable[[], FixedRig] | None = None
    ) -> Retargeted:
        """The whole of the clip's source. A format's `fixed_rig` takes the character's place."""
        source, person, motions = self.source(clip), _person(clip), self._motions(clip)
        targets = {} if fixed_rig else {person or 0: self.target}
        return self.cache.get(
            ("retargeted", source, person, *targets.values(), fixed_rig),
            lambda: retarget_for_format(source, motions, targets, ExportOptions(), fixed_rig)[
                person
            ],
        )

    def shaped(self, clip: SetClip, fixed_rig: Callable[[], FixedRig] | None = None) -> ShapedClip:
        """As it is exported."""
        shaped = self._alone(clip, fixed_rig)
        for is_last, blend in ((False, starting_from), (True, ending_in)):
            owner, is_owners_last = self.clip_set.pose_owner(clip, is_last)
            if (owner, is_owners_last) == (clip, is_last):
                continue
            other = self._alone(owner, fixed_rig)
            # Handed on, a pose may be a first where a last is needed, or the reverse.
            if is_owners_last == is_last:
                other = other.held_at(-1 if is_owners_last else 0)
            rest = self.retargeted(clip, fixed_rig).target.rig.digits.rest
            shaped, other = _with_fingers_alike((shaped, other), rest)
            shaped = blend(shaped, other, clip.blend, _inbetween)
        return shaped

    def _alone(self, clip: SetClip, fixed_rig: Callable[[], FixedRig] | None) -> ShapedClip:
        person, options = self.retargeted(clip, fixed_rig), clip.options(self.clip_set.options)
        if options.facing is None:
            options = replace(
                options, facing="camera" if is_authored(self.source(clip)) else "forward"
            )
        with within(f"Clip {clip.name!r}"):
            span = span_of(clip, person.motion)
            return self.cache.get(
                ("shaped", person, options, span, clip.speed, clip.mirror),
                lambda: shape_clip(person, options, span, clip.speed, clip.mirror),
            )

    def _read(self, clip: SetClip) -> MotionSource:
        if is_take(clip.source):
            path = clip.source
            return read_clip_take(path).clip if is_clip_take(path) else load_take(path)
        if input_format(clip.source):
            model = self.cache.get(("model", _stamp(clip.source)), lambda: open_model(clip.source))
            index, mapping = model.choose_clip(clip.clip), open_mapping(clip.mapping)
            return open_clip(model, index, mapping, target_of=self._own_body)
        check_input(clip.source, may_be_folder=True)
        return capture(clip.source, CaptureOptions(), self.progress)

    def _own_body(self, rig: Rig, model: Model) -> Target:
        return self.cache.get(("body", rig), lambda: Target(rig, model))

    def _motions(self, clip: SetClip) -> Mapping[int | None, Motion]:
        source, person = self.source(clip), _person(clip)
        return self.cache.get(
            ("motion", source, person), lambda: finished_motions(source, [person])
        )

    def _mannequin(self) -> Target:
        """With the first clip's performer's build, and fingers and a face if any clip has them."""
        body, has_fingers, has_face = None, False, False
        for clip in self.clip_set.clips:
            source, person = self.source(clip), _person(clip)
            motion = self._motions(clip)[person]
            body = body or (motion.skeleton if isinstance(source, Take) else AVERAGE)
            has_fingers |= motion.fingers is not None or has_hand_poses(poses_in(source, person))
            has_face |= motion.face is not None
        arguments = body or AVERAGE, PRESETS[self.clip_set.options.preset].bone_name, None
        return self.cache.get(
            ("mannequin", *arguments, has_fingers, has_face),
            lambda: mannequin_target(*arguments, has_fingers, has_face),
        )


def span_of(clip: SetClip, motion: Motion) -> Span:
    """Its range within its source's motion. Raises MocapError if it starts beyond that."""
    first, last = clip.start or 0, (len(motion) - 1) / motion.fps
    if first > last + 1 / motion.fps:
        raise MocapError(f"It starts at {first:g} s, and {clip.source.name} ends at {last:.2f} s.")
    return first, last if clip.end is None else clip.end


def _inbetween(motion: Motion, start: int, stop: int) -> Motion:
    # The networks' runtime is slow to load, and a set with no blends does without it.
    from lifting.prior.inbetweening import inbetween

    return inbetween(motion, start, stop)


def _person(clip: SetClip) -> int | None:
    return clip.person and clip.person - 1


def _stamp(path: Path) -> Hashable:
    """Changes when the file does."""
    found = path.stat() if path.exists() else None
    return path, found and (found.st_size, found.st_mtime_ns, found.st_ino)


def _with_fingers_alike(clips: Iterable[ShapedClip], rest: Floats) -> list[ShapedClip]:
    """If one has fingers, the others get those that the rig rests with, as they would be shown."""
    clips = list(clips)
    if all(clip.motion.fingers is None for clip in clips):
        return clips

    def with_fingers(motion: Motion) -> Motion:
        still = np.broadcast_to(rest, (len(motion), *rest.shape))
        return replace(motion, fingers=still) if motion.fingers is None else motion

    return [replace(clip, motion=with_fingers(clip.motion)) for clip in clips]
