"""Write a take in the formats that the outputs' names ask for."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from retarget.errors import MocapError
from retarget.formats.bvh import format_bvh
from retarget.formats.gltf.write import animated_glb
from retarget.mannequin import build_mannequin
from vidmocap.files import check_output, written_whole
from vidmocap.progress import Progress
from vidmocap.render.preview import preview_mp4
from vidmocap.render.renderer import open_context
from vidmocap.take import Take
from vidmocap.take_file import write_take

# In the order of writing: the take first, so that a later failure does not cost the capture.
SUFFIXES = (".take", ".bvh", ".glb", ".mp4")


def check_outputs(outputs: Sequence[Path], inputs: Sequence[Path]) -> None:
    for path in outputs:
        if path.suffix.lower() not in SUFFIXES:
            raise MocapError(f"{path} must end in one of {', '.join(SUFFIXES)}.")
        check_output(path, inputs)
        if path.suffix.lower() == ".mp4":
            open_context().release()


def write_outputs(take: Take, outputs: Sequence[Path], progress: Progress) -> None:
    motion = cache(take.motion)
    for path in sorted(outputs, key=lambda path: SUFFIXES.index(path.suffix.lower())):
        with written_whole(path) as file:
            match path.suffix.lower():
                case ".take":
                    write_take(take, file, path.parent)
                case ".bvh":
                    file.write(format_bvh(motion().to_clip()).encode())
                case ".glb":
                    character = build_mannequin(motion().skeleton)
                    file.write(animated_glb(character, motion(), take.source.path.stem))
                case ".mp4":
                    file.write(preview_mp4(take, motion(), progress))
