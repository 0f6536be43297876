"""Write motion in the formats that the outputs' names ask for."""

import io
import logging
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from retarget.errors import MocapError
from retarget.export.ensemble import SCENE_FORMATS, Ensemble
from retarget.export.exporter import SOLO_FORMATS
from retarget.export.options import ExportOptions
from retarget.export.performance import Span
from retarget.formats import vmd
from retarget.formats.fbx import find_blender
from retarget.formats.gltf.scene import Scene
from retarget.rigs.problems import forbids_modification
from vidmocap.export.overwrite import check_not_assigned, check_replaceable, kept_by
from vidmocap.export.selection import Output, Selection
from vidmocap.export.sources import MotionSource, Targets, ensemble_for
from vidmocap.render.preview import preview_mp4
from vidmocap.render.renderer import open_context
from vidmocap.system.files import check_output, written_whole
from vidmocap.system.progress import Progress
from vidmocap.take.file import write_take
from vidmocap.take.model import Take

# In the order of writing: the take first, so that a later failure does not cost the capture.
SUFFIXES = (".take", *SOLO_FORMATS, *SCENE_FORMATS, ".mp4")
_log = logging.getLogger(__name__)


def check_outputs(outputs: Sequence[Path], inputs: Sequence[Path]) -> None:
    for path in outputs:
        suffix = path.suffix.lower()
        if suffix not in SUFFIXES:
            raise MocapError(f"{path} must end in one of {', '.join(SUFFIXES)}.")
        check_output(path, inputs)
        if suffix == ".mp4":
            open_context().release()
        elif suffix == ".fbx":
            find_blender()


def save_take(take: Take, path: Path) -> None:
    # In memory first, so that a kill has only an instant in which to leave a partial file.
    write_take(take, packed := io.BytesIO(), path.parent)
    with written_whole(path) as file:
        file.write(packed.getbuffer())


def write_outputs(
    source: MotionSource,
    targets_by_person: Targets,
    options: ExportOptions,
    paths: Sequence[Path],
    progress: Progress,
    selection: Selection | None = None,
    overwrite: bool = False,
) -> list[Output]:
    """Write each output, none of which may be a file that the source or a rig came from."""
    take, selection = source if isinstance(source, Take) else None, selection or Selection()
    inputs = [source.source.path] if isinstance(source, Take) else list(source.model.files)
    inputs += [file for t in targets_by_person.values() if t and t.model for file in t.model.files]
    check_outputs(paths, inputs)
    if not take and any(path.suffix.lower() == ".take" for path in paths):
        raise MocapError("A .take can be made only from a video or another take.")
    ordered = sorted(paths, key=lambda path: SUFFIXES.index(path.suffix.lower()))

    @cache
    def everyone(span: Span | None) -> Ensemble:
        people = selection.chosen_people(take) if take else (None,)
        return ensemble_for(replace(source, span=span), people, targets_by_person, options)

    outputs = [
        output
        for path in ordered
        for output in (selection.outputs(take, path) if take else [Output(path, span=source.span)])
    ]

    def check(path: Path) -> None:
        check_output(path, inputs)
        if not overwrite:
            check_not_assigned(path, take)
            check_replaceable(path, kept_by(take) if take else ())

    for output in outputs:
        check(output.path)
    for output in outputs:
        if take and output.path.suffix.lower() == ".take":
            save_take(take, output.path)
        else:
            _write(output.path, everyone(output.span).of(output.people), take, progress, check)
    return outputs


def _write(
    path: Path,
    ensemble: Ensemble,
    take: Take | None,
    progress: Progress,
    check: Callable[[Path], None],
) -> None:
    suffix = path.suffix.lower()
    if suffix in SOLO_FORMATS:
        parts = SOLO_FORMATS[suffix](ensemble.lead)
    elif suffix in SCENE_FORMATS:
        parts = {0: SCENE_FORMATS[suffix](ensemble)}
        contents = (member.target.content for member in ensemble.members.values())
        if any(isinstance(c, Scene) and forbids_modification(c) for c in contents):
            _log.warning(
                "The VRM's licence forbids modified copies such as %s; .vrma is none.", path
            )
    else:
        parts = {0: bytes(preview_mp4(ensemble, take, progress))}
    paths = [path, *(path.with_stem(f"{path.stem}_part{n + 1}") for n in range(1, len(parts)))]
    for further in paths[1:]:
        check(further)
    # The last chance to cancel.
    progress("Writing", 1)
    for part, data in zip(paths, parts.values(), strict=True):
        with written_whole(part) as file:
            file.write(data)
    if len(parts) > 1:
        _log.warning(
            "The motion has more keys than MikuMikuDance can hold, so it was written in parts: %s. "
            "Load each at frame 0 of a project of its own, and join the renders in that order.",
            ", ".join(
                f"{part.name} from {frame / vmd.FPS:.2f} s"
                for part, frame in zip(paths, parts, strict=True)
            ),
        )
