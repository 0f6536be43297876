"""The functions that `vidmocap` offers. The command line calls these too."""

from dataclasses import replace
from os import PathLike
from pathlib import Path

from retarget.cleanup.settings import Cleanup
from vidmocap.export import check_outputs, write_outputs
from vidmocap.files import check_input, explained_os_errors
from vidmocap.pipeline import Framing, capture_video, reframe
from vidmocap.progress import Progress, silent
from vidmocap.take import Take, check_fps
from vidmocap.take_file import read_take

FilePath = str | PathLike[str]


def convert(
    source: FilePath | Take,
    *outputs: FilePath,
    fps: float | None = None,
    start: float | None = None,
    end: float | None = None,
    mirror: bool | None = None,
    fov: float | None = None,
    cleanup: Cleanup | None = None,
    progress: Progress = silent,
) -> Take:
    """Capture a video, or reuse a take, write each output, and return the take.

    Outputs end in .bvh, .glb, .take or .mp4. `start` and `end` are seconds of the video, and `fov`
    is degrees across its longer side. A setting left at None keeps the take's, or the default.
    Raises MocapError for any problem with the files or the settings.
    """
    framing, paths = Framing(start, end, mirror, fov), [Path(output) for output in outputs]
    if fps is not None:
        check_fps(fps)
    with explained_os_errors():
        if not isinstance(source, Take) and is_take(Path(source)):
            check_outputs(paths, [Path(source)])
            source = load_take(source)
        if isinstance(source, Take):
            check_outputs(paths, [source.source.path])
            take = reframe(source, framing, progress)
        else:
            check_input(Path(source))
            check_outputs(paths, [Path(source)])
            take = capture_video(Path(source), framing, progress)
        take = replace(take, fps=fps or take.fps, cleanup=cleanup or take.cleanup)
        write_outputs(take, paths, progress)
    return take


def load_take(path: FilePath) -> Take:
    """Read a .take file."""
    with explained_os_errors():
        check_input(Path(path))
        return read_take(Path(path))


def is_take(path: Path) -> bool:
    return path.suffix.lower() == ".take"
