"""What an export is made from: a take, or a clip from an animation file."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from retarget.cleanup.options import Cleanup
from retarget.cleanup.steps import clean_up
from retarget.errors import MocapError
from retarget.export.ensemble import Ensemble, Viewpoint
from retarget.export.exporter import Exporter
from retarget.export.options import ExportOptions
from retarget.export.performance import Span
from retarget.export.target import Target
from retarget.formats.model_file import Model
from retarget.mannequin import Look
from retarget.model.humanoid import AVERAGE
from retarget.model.motion import Motion
from retarget.rigs.drive import read_motion
from retarget.rigs.mapping.mapping_file import NamedMapping
from retarget.rigs.transfer import on_floor
from vidmocap.render.overlay import person_colour
from vidmocap.take.model import Take

# A finished clip needs only its feet locked on the new legs.
_AS_IT_IS = Cleanup(smoothing=0, root_smoothing=0, joint_limits=False)


@dataclass(frozen=True, eq=False)
class FileClip:
    model: Model
    index: int
    original: Motion
    fps: float
    cleanup: Cleanup = _AS_IT_IS
    span: Span | None = None

    @property
    def name(self) -> str:
        return self.model.clip_names[self.index]

    def raw_motion(self) -> Motion:
        return self.original

    def motion(self) -> Motion:
        """Its feet are locked later, on the target."""
        return clean_up(self.original.at_rate(self.fps), replace(self.cleanup, foot_lock=0))


MotionSource = Take | FileClip
Targets = Mapping[int, Target | None]
"""The character of each person, by index. Anyone left out is the mannequin."""


def model_motion(model: Model, index: int, mapping: NamedMapping) -> Motion:
    clip = model.clip(index)
    return read_motion(model.rig(mapping, clip), clip)


def open_clip(model: Model, index: int, mapping: NamedMapping) -> FileClip:
    motion = on_floor(model_motion(model, index, mapping))
    return FileClip(model, index, motion, motion.fps)


def exporter_for(
    source: MotionSource, target: Target | None, options: ExportOptions, person: int | None = None
) -> Exporter:
    motion = source.motion(person) if isinstance(source, Take) else source.motion()
    # A performer's proportions suit the mannequin; a cartoon's may not.
    body = motion.skeleton if isinstance(source, Take) else AVERAGE
    red, green, blue = (level / 300 for level in person_colour(person or 0))
    look = Look(shirt=(red, green, blue)) if person else Look()
    return Exporter(
        motion, source.name, target, options, source.cleanup.foot_lock, body, source.span, look=look
    )


def ensemble_for(
    source: MotionSource,
    people: Sequence[int | None],
    targets_by_person: Targets,
    options: ExportOptions,
) -> Ensemble:
    members = {p: exporter_for(source, targets_by_person.get(p or 0), options, p) for p in people}
    lead = members[people[0]]
    if len(members) > 1:
        if options.loop:
            raise MocapError(
                "Each person would loop at a length of their own. Export them one at a time."
            )
        members = {p: replace(member, world_scale=lead.scale) for p, member in members.items()}
    if not options.camera:
        return Ensemble(members)
    if not isinstance(source, Take):
        raise MocapError("Only a video or a take has a camera.")
    cameras = [source.camera_at(frame / source.fps) for frame in lead.performance.source_frames]
    intrinsics, focals = (
        source.intrinsics,
        np.array([camera.intrinsics.focal_px for camera in cameras]),
    )
    positions, rotations = (
        np.array([c.position for c in cameras]),
        np.array([c.rotation for c in cameras]),
    )
    fovs = 2 * np.arctan(intrinsics.height / 2 / focals)
    return Ensemble(
        members, Viewpoint(positions, rotations, fovs, intrinsics.width / intrinsics.height)
    )
