"""Write motion in the formats that the outputs' names ask for."""

import logging
from collections.abc import Sequence
from pathlib import Path

from retarget.errors import MocapError
from retarget.export.exporter import FORMATS, Exporter
from retarget.formats.fbx import find_blender
from retarget.formats.gltf.scene import Scene
from retarget.problems import forbids_modification
from vidmocap.files import check_output, written_whole
from vidmocap.progress import Progress
from vidmocap.render.preview import preview_mp4
from vidmocap.render.renderer import open_context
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


def write_outputs(
    exporter: Exporter, take: Take | None, outputs: Sequence[Path], progress: Progress
) -> None:
    content = exporter.target.content
    for path in sorted(outputs, key=lambda path: SUFFIXES.index(path.suffix.lower())):
        suffix = path.suffix.lower()
        with written_whole(path) as file:
            if suffix == ".take" and take:
                write_take(take, file, path.parent)
            elif suffix == ".mp4":
                file.write(preview_mp4(exporter, take, progress))
            else:
                file.write(FORMATS[suffix](exporter))
        is_copy = suffix in (".glb", ".gltf", ".fbx")
        if is_copy and isinstance(content, Scene) and forbids_modification(content):
            _log.warning(
                "The VRM's licence forbids modified copies such as %s; .vrma is none.", path
            )
