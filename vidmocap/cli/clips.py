"""vidmocap clips"""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from retarget.export.options import ExportOptions
from retarget.options import Overrides
from vidmocap.cli.options import Flags
from vidmocap.cli.terminal import progress_bar, say
from vidmocap.clip_sets.model import OWN_OPTIONS
from vidmocap.options import OutputOptions, RigOptions


def clips(
    clip_set: Annotated[
        Path, Argument(help="A .clips file, from the app or a text editor.", readable=False)
    ],
    output: Annotated[OutputOptions, Flags(only=("fps", "overwrite"))],
    rigs: Annotated[RigOptions, Flags("Rig, in place of the set's")],
    export: Annotated[
        Overrides[ExportOptions], Flags("Export, in place of the set's", without=OWN_OPTIONS)
    ],
    outputs: Annotated[
        list[Path] | None,
        Option(
            "--output",
            "-o",
            metavar="FILE",
            help="A file to write. May repeat.",
            show_default="the set's own",
        ),
    ] = None,
) -> None:
    """Export a clip set: ranges of several takes, on one character."""
    from vidmocap.clip_sets.export import export_request
    from vidmocap.clip_sets.file import load_clip_set

    saved = load_clip_set(clip_set)
    saved = replace(saved, options=export.over(saved.options))
    with progress_bar() as progress:
        written = export_request(saved, outputs or (), rigs, output, progress)
    for clip in written:
        say(f"Wrote {clip.name} to {clip.path} ({clip.loop or f'{clip.seconds:.1f} s'})")
