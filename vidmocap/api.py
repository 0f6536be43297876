"""The functions that `vidmocap` offers. The command line calls these too."""

from collections.abc import Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path

from retarget.cleanup.settings import Cleanup
from retarget.errors import MocapError
from retarget.export.exporter import prepare_target
from retarget.export.options import ExportOptions
from retarget.export.target import Target
from retarget.mapping.mapping_file import NamedMapping, read_mapping
from retarget.model import Model, load_model
from vidmocap.edits import track_edits
from vidmocap.export import check_outputs, write_outputs
from vidmocap.files import check_input, explained_os_errors
from vidmocap.framing import Framing
from vidmocap.progress import Progress, silent
from vidmocap.sources import open_clip
from vidmocap.take import Cast, Take, check_fps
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
    rig: FilePath | None = None,
    mapping: FilePath | None = None,
    options: ExportOptions | None = None,
    progress: Progress = silent,
) -> Take:
    """Capture a video, or reuse a take, write each output, and return the take.

    An output's suffix chooses its format. `start` and `end` are seconds of the video, and `fov`
    is degrees across its longer side. A setting left at None keeps the take's, or the default.
    Raises MocapError for any problem with the files or the settings.
    """
    # The networks' runtime is slow to load, and retargeting a clip does without it.
    from vidmocap.pipeline import capture_video, reframe

    framing, paths = Framing(start, end, mirror, fov), [Path(output) for output in outputs]
    options = options or ExportOptions()
    if fps is not None:
        check_fps(fps)
    with explained_os_errors():
        if not isinstance(source, Take):
            check_outputs(paths, [Path(source)])
            source = load_take(source) if is_take(Path(source)) else source
        cast = source.cast if isinstance(source, Take) else None
        target = _checked_target(rig, mapping, options, paths, cast)
        if isinstance(source, Take):
            take = reframe(source, framing, progress)
        else:
            check_input(Path(source))
            take = capture_video(Path(source), framing, progress)
        take = replace(take, fps=fps or take.fps, cleanup=cleanup or take.cleanup)
        if target and target.model:
            take = replace(take, cast=Cast(target.model.path, target.chosen))
        if paths:
            write_outputs(take, target, options, paths, progress)
    return take


def retarget(
    source: FilePath,
    *outputs: FilePath,
    rig: FilePath | None = None,
    mapping: FilePath | None = None,
    clip: str | None = None,
    source_mapping: FilePath | None = None,
    fps: float | None = None,
    foot_lock: float | None = None,
    options: ExportOptions | None = None,
    progress: Progress = silent,
) -> None:
    """Put a clip from a take or an animation file on a rig, or on the mannequin.

    `clip` names one of several in the source. `source_mapping` is to the source what `mapping` is
    to the rig. Raises MocapError for any problem with the files or the settings.
    """
    if is_take(Path(source)):
        saved = load_take(source).cleanup
        cleanup = saved if foot_lock is None else replace(saved, foot_lock=foot_lock)
        convert(
            source,
            *outputs,
            fps=fps,
            cleanup=cleanup,
            rig=rig,
            mapping=mapping,
            options=options,
            progress=progress,
        )
        return
    paths, options = [Path(output) for output in outputs], options or ExportOptions()
    if fps is not None:
        check_fps(fps)
    with explained_os_errors():
        target = _checked_target(rig, mapping, options, paths)
        model = open_model(source)
        opened = open_clip(model, model.choose_clip(clip), open_mapping(source_mapping))
        cleanup = (
            opened.cleanup if foot_lock is None else replace(opened.cleanup, foot_lock=foot_lock)
        )
        opened = replace(opened, fps=fps or opened.fps, cleanup=cleanup)
        write_outputs(opened, target, options, paths, progress)


def load_take(path: FilePath) -> Take:
    """Read a .take file."""
    with explained_os_errors():
        check_input(Path(path))
        take = read_take(Path(path))
    if track_edits(take.people[0].edits) == take.people[0].lifted_with:
        return take
    # The app saves at once, without waiting for a fixed keypoint to be lifted.
    from vidmocap.pipeline import settled

    return settled(take, silent)


def is_take(path: Path) -> bool:
    return path.suffix.lower() == ".take"


def open_model(path: FilePath) -> Model:
    check_input(Path(path))
    return load_model(Path(path))


def open_mapping(path: FilePath | None) -> NamedMapping:
    if path is None:
        return {}
    check_input(Path(path))
    return read_mapping(Path(path))


def _checked_target(
    rig: FilePath | None,
    mapping: FilePath | None,
    options: ExportOptions,
    outputs: Sequence[Path],
    cast: Cast | None = None,
) -> Target | None:
    """Load the rig before anything slow, so that a problem with it shows at once."""
    if rig is None:
        if mapping is not None:
            raise MocapError("A mapping needs a rig to go with it.")
        return None
    model, chosen = open_model(rig), open_mapping(mapping)
    if mapping is None and cast and cast.path.resolve() == model.path.resolve():
        chosen = cast.mapping
    check_outputs(outputs, model.files)
    target = Target(model.rig(chosen), model, chosen)
    prepare_target(target, options)
    return target
