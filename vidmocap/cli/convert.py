"""vidmocap convert and retarget"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from retarget.cleanup.options import Cleanup
from retarget.errors import MocapError
from retarget.export.options import ExportOptions
from retarget.formats.registry import input_formats, suffix_list
from retarget.options import Overrides
from vidmocap.cli.options import Flags, Outputs
from vidmocap.cli.terminal import progress_bar, say
from vidmocap.clip_sets.model import SUFFIX as SET_SUFFIX
from vidmocap.options import (
    CaptureOptions,
    ClipOptions,
    ConvertOptions,
    OutputOptions,
    RigOptions,
    ViewOptions,
)
from vidmocap.system.files import explained_os_errors

_CLEANUP, _BATCH = "Clean-up (0 is off)", "Batch"


def convert(
    sources: Annotated[
        list[Path],
        Argument(
            help="A video, a picture, a folder of frames or a .take. "
            "With --format, any number of files or folders.",
            readable=False,
            metavar="SOURCE",
        ),
    ],
    outputs: Outputs,
    output: Annotated[OutputOptions, Flags()],
    rigs: Annotated[RigOptions, Flags("Rig", repeat="person")],
    capture: Annotated[CaptureOptions, Flags("Footage")],
    views: Annotated[ViewOptions, Flags("Several cameras", repeat="view")],
    cleanup: Annotated[Overrides[Cleanup], Flags(_CLEANUP)],
    export: Annotated[ExportOptions, Flags("Export")],
    formats: Annotated[
        list[str] | None,
        Option(
            "--format",
            help="Convert a batch into the folder -o, as this. May repeat.",
            rich_help_panel=_BATCH,
        ),
    ] = None,
    scheduler: Annotated[
        str | None,
        Option(help="Run it on this Dask scheduler.", rich_help_panel=_BATCH, metavar="ADDRESS"),
    ] = None,
    as_json: Annotated[
        bool, Option("--json", help="Print its summary as JSON.", rich_help_panel=_BATCH)
    ] = False,
) -> None:
    """Turn a video, or a take, into animation files."""
    from vidmocap.conversion import convert_capture
    from vidmocap.export.selection import summary

    if sources[0].suffix.lower() == SET_SUFFIX:
        raise MocapError(f"{sources[0]} is a clip set. Export it with `vidmocap clips`.")
    options = ConvertOptions(capture, cleanup, rigs, export, output, views)
    if formats:
        if views.changed():
            raise MocapError("A batch has no views. Convert each take with its own --view.")
        from vidmocap.batch.run import STAGE, run_batch
        from vidmocap.cli.batch import announced, summarize

        if len(outputs) > 1:
            raise MocapError("With --format, give -o once: the folder to write into.")
        with explained_os_errors(), progress_bar(overall=STAGE) as progress:
            results = run_batch(sources, outputs[0], formats, options, scheduler, progress)
            ended = list(map(announced, results))
        summarize(ended, as_json)
        return
    if len(sources) > 1 or scheduler or as_json or outputs[0].is_dir():
        raise MocapError(
            "That is for a batch: give a folder as -o, and a --format such as glb."
            + " For another camera on the same take, give --view." * (len(sources) > 1)
        )
    with progress_bar() as progress:
        take, written = convert_capture(sources[0], outputs, options, progress)
    for file in written:
        say(f"Wrote {file.path} ({summary(take, file)})")


def retarget(
    source: Annotated[
        Path,
        Argument(help=f"A .take, or a clip in {suffix_list(input_formats())}.", readable=False),
    ],
    outputs: Outputs,
    reading: Annotated[ClipOptions, Flags()],
    output: Annotated[OutputOptions, Flags(without=("people", "shots"))],
    rigs: Annotated[RigOptions, Flags("Rig")],
    cleanup: Annotated[Overrides[Cleanup], Flags(_CLEANUP, only=("foot_lock", "body_shape"))],
    export: Annotated[ExportOptions, Flags("Export", without=("camera",))],
) -> None:
    """Put an existing clip on a character."""
    from vidmocap.conversion import convert_clip

    options = ConvertOptions(cleanup=cleanup, rigs=rigs, export=export, output=output)
    with progress_bar() as progress:
        written = convert_clip(source, outputs, options, reading, progress)
    for file in written:
        say(f"Wrote {file.path} ({file.loop})" if file.loop else f"Wrote {file.path}")
