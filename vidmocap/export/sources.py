"""What an export is made from: a take, or a clip from an animation file."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from retarget.cleanup.options import Cleanup
from retarget.cleanup.steps import clean_up
from retarget.editing.reference_frame import begins_with_t_pose
from retarget.export.options import ExportOptions
from retarget.export.retargeting import Span
from retarget.export.target import Target
from retarget.formats.model_file import Model
from retarget.math.arrays import length
from retarget.model.body_contacts import comes_near_floor
from retarget.model.humanoid import BODY_PARTS, limb_length
from retarget.model.motion import Frames, Motion
from retarget.rigs.drive import read_motion
from retarget.rigs.mapping.mapping_file import NamedMapping
from retarget.rigs.rig import Rig
from retarget.rigs.transfer import place_on_floor, with_body_contacts
from vidmocap.take.cleanup import poses_of
from vidmocap.take.edits.edit import Edits
from vidmocap.take.model import Take

# A finished clip needs only its contacts locked on the new limbs.
_AS_IT_IS = Cleanup(smoothing=0, root_smoothing=0, joint_limits=False)
_MAX_AUTHORED_LEGS = 0.3


@dataclass(frozen=True, eq=False)
class FileClip:
    """One clip of an animation file, which is exported as a take is."""

    model: Model
    index: int
    """Into the model's `clip_names`."""
    original: Motion
    """On the humanoid, with the file's proportions and frame rate, and on the floor."""
    fps: float
    """The rate to export at."""
    cleanup: Cleanup = _AS_IT_IS
    span: Span | None = None
    edits: Edits = ()
    """The user's pose edits, which go on the character."""
    own_body: Target | None = None
    """The file's own character, whose mesh shows what its hands touch."""

    @property
    def name(self) -> str:
        return self.model.clip_names[self.index]

    def raw_motion(self) -> Motion:
        """Before clean-up."""
        return self.original

    def motion(self) -> Motion:
        """At `fps`, and cleaned up. Its contacts are locked later, on the target."""
        return clean_up(self.original.at_rate(self.fps), replace(self.cleanup, foot_lock=0))


MotionSource = Take | FileClip
Targets = Mapping[int, Target | None]
"""The character of each person, by index. Anyone left out is the mannequin."""


def files_of(source: MotionSource) -> list[Path]:
    """Those that it was made from, which no export may replace."""
    return [s.path for s in source.sources] if isinstance(source, Take) else [*source.model.files]


def poses_in(source: MotionSource, person: int | None) -> Edits:
    """A person's pose edits. None is the lead of each shot, or a clip's one character."""
    return poses_of(source, person) if isinstance(source, Take) else source.edits


def is_authored(source: MotionSource) -> bool:
    """Whether it came with a character and starts at the origin, and so faces as it is meant to.

    A game's strafe or fighting stance has its hips turned on purpose.
    """
    if isinstance(source, Take):
        return False
    asset, motion = source.model.asset, source.original
    is_at_origin = length(motion.root[0, ::2]) < _MAX_AUTHORED_LEGS * limb_length(motion.skeleton)
    return bool(is_at_origin) and not (asset.is_skeleton_only or asset.is_our_clip(source.index))


def with_default_facing(options: ExportOptions, source: MotionSource) -> ExportOptions:
    """A clip that `is_authored` is not turned unless the options ask for that."""
    is_kept = options.facing is None and is_authored(source)
    return replace(options, facing="camera") if is_kept else options


def model_motion(model: Model, index: int, mapping: NamedMapping) -> Motion:
    """A clip as humanoid motion, at the file's height. Raises MocapError if it is no humanoid's."""
    return _without_t_pose(*_rig_and_frames(model, index, mapping))


def open_clip(
    model: Model,
    index: int,
    mapping: NamedMapping,
    *,
    denoise: bool = False,
    target_of: Callable[[Rig, Model], Target] = Target,
) -> FileClip:
    """A clip, ready to export. `mapping` overrides the guesses about its own skeleton.

    `target_of` lets the clips of one file share their character, which is slow to measure.
    """
    rig, clip = _rig_and_frames(model, index, mapping)
    motion = _without_t_pose(rig, clip)
    if denoise:
        from lifting.prior import denoising

        motion = denoising.denoise(motion)
    motion = place_on_floor(motion)
    own_body = target_of(rig, model)
    if comes_near_floor(motion):
        motion = with_body_contacts(motion, own_body.body_shape)
    else:
        motion = replace(motion, body_contacts=np.zeros((len(motion), len(BODY_PARTS)), bool))
    return FileClip(model, index, motion, motion.fps, own_body=own_body)


def _rig_and_frames(model: Model, index: int, mapping: NamedMapping) -> tuple[Rig, Frames]:
    clip = model.frames(index)
    return model.rig(mapping, clip), clip


def _without_t_pose(rig: Rig, clip: Frames) -> Motion:
    return read_motion(rig, clip, first=int(begins_with_t_pose(read_motion(rig, clip[:3]))))
