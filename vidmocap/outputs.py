"""Check the files that the user asks for, and write each in the format that its name says."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from retarget.errors import MocapError
from retarget.export.options import ExportOptions
from retarget.formats.registry import FilePart
from vidmocap.export.formats import TAKE, output_format, output_formats
from vidmocap.export.overwrite import check_not_assigned, check_replaceable, kept_by
from vidmocap.export.scenes import (
    check_options,
)
from vidmocap.export.selection import Output, Selection
from vidmocap.export.sources import MotionSource, Targets, files_of
from vidmocap.pipeline import export
from vidmocap.system.files import check_output, written_whole
from vidmocap.system.notices import warn
from vidmocap.system.progress import Progress
from vidmocap.take.file import save_take
from vidmocap.take.model import Take


def check_outputs(outputs: Sequence[Path], inputs: Sequence[Path]) -> None:
    """Raise MocapError for an output that is an input, or whose folder cannot be written."""
    for path in outputs:
        output_format(path)
        check_output(path, inputs)


def check_formats(outputs: Sequence[Path]) -> None:
    """Raise MocapError if this machine lacks what an output needs. This may be slow: ask once."""
    for check in dict.fromkeys(output_format(path).check_available for path in outputs):
        if check:
            check()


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
    one that holds work. Call `check_formats` first, before any slow work.
    """
    take, selection = source if isinstance(source, Take) else None, selection or Selection()
    inputs = files_of(source)
    inputs += [file for t in targets_by_person.values() if t and t.model for file in t.model.files]
    if not take and TAKE in map(output_format, paths):
        raise MocapError("A .take can be made only from a video or another take.")
    outputs = [
        output
        for path in sorted(paths, key=_writing_order)
        for output in (selection.outputs(take, path) if take else [Output(path, span=source.span)])
    ]

    kept = kept_by(take) if take and not overwrite else ()

    def check(path: Path) -> None:
        check_output(path, inputs)
        if not overwrite:
            check_not_assigned(path, take)
            check_replaceable(path, kept)

    for output in outputs:
        check(output.path)
    written = [output for output in outputs if output_format(output.path) is TAKE]
    if take:
        for output in written:
            save_take(take, output.path)
    if clips := outputs[len(written) :]:
        people = selection.chosen_people(take) if take else (None,)
        check_options(source, len(people), options)
        for output, parts in export(source, people, targets_by_person, options, clips, progress):
            written += write_parts(output, parts, check, overwrite, progress)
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


def write_parts(
    output: Output,
    parts: list[FilePart],
    check: Callable[[Path], None],
    overwrite: bool,
    progress: Progress,
) -> list[Output]:
    """The first part goes to the output's own path, and the rest are numbered from 2."""
    first = output.path
    paths = [first, *(first.with_stem(f"{first.stem}_part{n + 1}") for n in range(1, len(parts)))]
    for path in paths[1:]:
        check(path)
    linked = {first.parent / file.name: file.data for part in parts for file in part.linked}
    for path, data in linked.items():
        check_output(path, ())
        # Its name comes from its contents, so whatever else is there is the user's own work.
        if not overwrite:
            check_replaceable(path, content=data)
    # The last chance to cancel.
    progress("Writing", 1)
    for path, data in linked.items():
        with written_whole(path) as file:
            file.write(data)
    written, starts, offset = [], [], output.span[0] if output.span else 0
    for path, part in zip(paths, parts, strict=True):
        with written_whole(path) as file:
            file.write(part.data)
        span = output.span
        if part.span:
            span = offset + part.span[0], offset + part.span[1]
            starts.append(f"{path.name} from {part.span[0]:.2f} s")
        written.append(replace(output, path=path, span=span))
    if starts:
        warn(output_format(first).parts_warning.format(parts=", ".join(starts)))
    return written
