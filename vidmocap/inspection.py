"""Report on a rig or a clip without changing it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from retarget.checks import Finding, check_animation, check_motion, check_scene, track_size
from retarget.errors import MocapError
from retarget.export.options import ExportOptions
from retarget.export.target import Target
from retarget.formats.bvh import Bvh
from retarget.formats.gltf.container import explained
from retarget.mapping.mapping_file import NamedMapping
from retarget.model import Model
from retarget.motion import Clip
from retarget.problems import rig_problems
from retarget.rigs.drive import read_motion
from vidmocap.api import FilePath, is_take, load_take, open_mapping, open_model
from vidmocap.files import explained_os_errors
from vidmocap.sources import MotionSource, exporter_for


@dataclass(frozen=True)
class RigReport:
    bones: NamedMapping
    """Each humanoid bone's name in the rig, or None."""
    found_by: dict[str, str]
    """For each mapped bone: "VRM", "name", "shape" or "user"."""
    problems: list[str]


@dataclass(frozen=True)
class CheckReport:
    findings: list[Finding]
    skipped: list[str]
    """Why any checks could not be run."""

    @property
    def passed(self) -> bool:
        return all(finding.passed for finding in self.findings)


def inspect_rig(path: FilePath, mapping: FilePath | None = None) -> RigReport:
    """How a rig's bones are mapped, and what to know about it. Raises MocapError if it is unfit."""
    with explained_os_errors():
        model = open_model(path)
        rig = model.rig(open_mapping(mapping))
        with explained(model.path):
            return RigReport(rig.named_mapping(), rig.found_by, rig_problems(model, rig))


def check(path: FilePath, clip: str | None = None, mapping: FilePath | None = None) -> CheckReport:
    """Run the checks on a take, or on a model and one or all of its clips."""
    if is_take(Path(path)):
        findings = check_motion(load_take(path).motion())
        return CheckReport([replace(finding, clip=Path(path).stem) for finding in findings], [])
    with explained_os_errors():
        model, chosen = open_model(path), open_mapping(mapping)
    indices = range(len(model.clip_names)) if clip is None else [model.choose_clip(clip)]
    return _check_model(model, indices, chosen)


def _check_model(model: Model, indices: Sequence[int], chosen: NamedMapping) -> CheckReport:
    skipped = [] if indices else ["It holds no animation, so only the model was checked."]
    with explained(model.path):
        findings = (
            []
            if isinstance(model.content, Bvh)
            else check_scene(model.content, model.armature.bones)
        )
        for index in indices:
            clip = model.clip(index)
            found = _check_tracks(model, index, clip)
            try:
                found = check_motion(read_motion(model.rig(chosen, clip), clip)) + found
            except MocapError as error:
                skipped = [f"The motion was not checked: {error}"]
            findings += [replace(finding, clip=model.clip_names[index]) for finding in found]
    return CheckReport(findings, skipped)


def check_export(
    source: MotionSource, target: Target | None, options: ExportOptions
) -> CheckReport:
    """What `check` would say of the new clip, if this were exported as a GLB."""
    exporter = exporter_for(source, target, options)
    with TemporaryDirectory() as folder:
        (path := Path(folder, "export.glb")).write_bytes(exporter.glb())
        model = open_model(path)
    names = exporter.target.rig.named_mapping()
    return _check_model(model, [len(model.clip_names) - 1], names)


def _check_tracks(model: Model, index: int, clip: Clip) -> list[Finding]:
    if isinstance(model.content, Bvh):
        values = len(clip) * sum(map(len, model.content.channels))
        return [track_size(4 * values, values // 3, len(clip) / clip.fps)]
    return check_animation(model.content.document, index, len(clip) / clip.fps)
