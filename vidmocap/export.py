"""Write motion in the formats that the outputs' names ask for."""

import logging
from collections.abc import Sequence
from pathlib import Path

from retarget.errors import MocapError
from retarget.export.exporter import FORMATS
from retarget.export.options import ExportOptions
from retarget.export.target import Target
from retarget.formats.fbx import find_blender
from retarget.formats.gltf.scene import Scene
from retarget.problems import forbids_modification
from vidmocap.files import check_output, written_whole
from vidmocap.progress import Progress
from vidmocap.render.preview import preview_mp4
from vidmocap.render.renderer import open_context
from vidmocap.sources import MotionSource, exporter_for
from vidmocap.take import Take
from vidmocap.take_file import write_take

# In the order of writing: the take first, so that a later failure does not cost the capture.
SUFFIXES = (".take", *FORMATS, ".mp4")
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
    with written_whole(path) as file:
        write_take(take, file, path.parent)


def write_outputs(
    source: MotionSource,
    target: Target | None,
    options: ExportOptions,
    outputs: Sequence[Path],
    progress: Progress,
) -> None:
    """Write each output, none of which may be a file that the source or the target came from."""
    take = source if isinstance(source, Take) else None
    inputs = [source.source.path] if isinstance(source, Take) else list(source.model.files)
    check_outputs(outputs, [*inputs, *(target.model.files if target and target.model else ())])
    if not take and any(path.suffix.lower() == ".take" for path in outputs):
        raise MocapError("A .take can be made only from a video or another take.")
    exporter = exporter_for(source, target, options)
    content = exporter.target.content
    for path in sorted(outputs, key=lambda path: SUFFIXES.index(path.suffix.lower())):
        suffix = path.suffix.lower()
        if suffix == ".take" and take:
            save_take(take, path)
            continue
        data = (
            preview_mp4(exporter, take, progress) if suffix == ".mp4" else FORMATS[suffix](exporter)
        )
        # The last chance to cancel.
        progress("Writing", 1)
        with written_whole(path) as file:
            file.write(data)
        is_copy = suffix in (".glb", ".gltf", ".fbx")
        if is_copy and isinstance(content, Scene) and forbids_modification(content):
            _log.warning(
                "The VRM's licence forbids modified copies such as %s; .vrma is none.", path
            )
