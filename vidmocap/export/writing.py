"""Write motion in the formats that the outputs' names ask for."""

import io
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from retarget.errors import MocapError
from retarget.export.options import ExportOptions
from retarget.formats.registry import FilePart, FixedRig, Format
from vidmocap.export.formats import TAKE, output_format, output_formats
from vidmocap.export.overwrite import check_not_assigned, check_replaceable, kept_by
from vidmocap.export.scenes import (
    Motions,
    People,
    check_options,
    finished_motions,
    retarget_people,
    retarget_to_fixed_rig,
    scene_of,
)
from vidmocap.export.selection import Output, Selection
from vidmocap.export.sources import MotionSource, Targets
from vidmocap.render.preview import preview_mp4
from vidmocap.system.files import check_output, written_whole
from vidmocap.system.notices import warn
from vidmocap.system.progress import Progress
from vidmocap.take.file import write_take
from vidmocap.take.model import Take


def check_outputs(outputs: Sequence[Path], inputs: Sequence[Path]) -> None:
    """Raise MocapError for an output that is an input, or that cannot be written here."""
    for path in outputs:
        file_format = output_format(path)
        check_output(path, inputs)
        if file_format.check_available:
            file_format.check_available()


def save_take(take: Take, path: Path) -> None:
    """Write a .take file, whole or not at all, over whatever is there."""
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
    """Write each path, and return every file written: one path may give several.

    Raises MocapError for a file that the source or a rig came from and, without `overwrite`, for
    one that holds work.
    """
    take, selection = source if isinstance(source, Take) else None, selection or Selection()
    inputs = [source.source.path] if isinstance(source, Take) else list(source.model.files)
    inputs += [file for t in targets_by_person.values() if t and t.model for file in t.model.files]
    check_outputs(paths, inputs)
    if not take and TAKE in map(output_format, paths):
        raise MocapError("A .take can be made only from a video or another take.")
    outputs = [
        output
        for path in sorted(paths, key=_writing_order)
        for output in (selection.outputs(take, path) if take else [Output(path, span=source.span)])
    ]

    def check(path: Path) -> None:
        check_output(path, inputs)
        if not overwrite:
            check_not_assigned(path, take)
            check_replaceable(path, kept_by(take) if take else ())

    @cache
    def motions() -> Motions:
        people = selection.chosen_people(take) if take else (None,)
        check_options(source, len(people), options)
        return finished_motions(source, people)

    @cache
    def retargeted(fixed_rig: Callable[[], FixedRig] | None) -> People:
        if fixed_rig:
            return retarget_to_fixed_rig(source, motions(), fixed_rig())
        return retarget_people(source, motions(), targets_by_person, options)

    for output in outputs:
        check(output.path)
    written = []
    for output in outputs:
        file_format = output_format(output.path)
        if take and file_format is TAKE:
            save_take(take, output.path)
            written.append(output)
        else:
            people = {person: retargeted(file_format.fixed_rig)[person] for person in output.people}
            parts = _encode(source, people, options, output, progress)
            written += _write_parts(output, file_format, parts, check, progress)
    return written


def _writing_order(path: Path) -> tuple[bool, bool, bool, int]:
    """The take first and whatever is slow or may fail last, so that a failure costs the least."""
    file_format = output_format(path)
    return (
        file_format is not TAKE,
        file_format.check_available is not None,
        file_format.holds_several_people,
        list(output_formats()).index(file_format.suffix),
    )


def _encode(
    source: MotionSource, people: People, options: ExportOptions, output: Output, progress: Progress
) -> list[FilePart]:
    file_format = output_format(output.path)
    options = replace(options, camera=options.camera and file_format.holds_camera)
    scene = scene_of(source, people, options, output.span)
    if not file_format.write:
        take = source if isinstance(source, Take) else None
        return [FilePart(bytes(preview_mp4(people, scene.clips[0], take, progress)))]
    parts = file_format.write(scene, options)
    if file_format.holds_meshes and any(c.asset.forbids_modification for c in scene.characters):
        warn(f"The VRM's licence forbids modified copies such as {output.path}; .vrma is none.")
    return parts


def _write_parts(
    output: Output,
    file_format: Format,
    parts: list[FilePart],
    check: Callable[[Path], None],
    progress: Progress,
) -> list[Output]:
    """The first part goes to the output's own path, and the rest are numbered from 2."""
    first = output.path
    paths = [first, *(first.with_stem(f"{first.stem}_part{n + 1}") for n in range(1, len(parts)))]
    for path in paths[1:]:
        check(path)
    # The last chance to cancel.
    progress("Writing", 1)
    written, starts, offset = [], [], output.span[0] if output.span else 0
    for path, part in zip(paths, parts, strict=True):
        with written_whole(path) as file:
            file.write(part.data)
        span = output.span
        if part.span:
            span = offset + part.span[0], offset + part.span[1]
            starts.append(f"{path.name} from {part.span[0]:.2f} s")
        written.append(Output(path, output.people, span))
    if starts:
        warn(file_format.parts_warning.format(parts=", ".join(starts)))
    return written
