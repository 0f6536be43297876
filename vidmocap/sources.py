"""What an export is made from: a take, or a clip from an animation file."""

from dataclasses import dataclass, replace

from retarget.cleanup.settings import Cleanup
from retarget.cleanup.steps import clean_up
from retarget.export.exporter import Exporter
from retarget.export.options import ExportOptions
from retarget.export.performance import Span
from retarget.export.target import Target
from retarget.humanoid import AVERAGE
from retarget.mapping.mapping_file import NamedMapping
from retarget.model import Model
from retarget.motion import Motion
from retarget.rigs.drive import read_motion
from retarget.transfer import on_floor
from vidmocap.take import Take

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


def model_motion(model: Model, index: int, mapping: NamedMapping) -> Motion:
    clip = model.clip(index)
    return read_motion(model.rig(mapping, clip), clip)


def open_clip(model: Model, index: int, mapping: NamedMapping) -> FileClip:
    motion = on_floor(model_motion(model, index, mapping))
    return FileClip(model, index, motion, motion.fps)


def exporter_for(source: MotionSource, target: Target | None, options: ExportOptions) -> Exporter:
    motion = source.motion()
    # A performer's proportions suit the mannequin; a cartoon's may not.
    body = motion.skeleton if isinstance(source, Take) else AVERAGE
    return Exporter(
        motion, source.name, target, options, source.cleanup.foot_lock, body, source.span
    )
