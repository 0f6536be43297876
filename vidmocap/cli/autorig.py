"""vidmocap autorig"""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from retarget.formats.registry import rig_formats, suffix_list
from vidmocap.cli.options import Flags
from vidmocap.cli.terminal import progress_bar, say
from vidmocap.options import OutputOptions

_MESHES = suffix_list(kind for kind in rig_formats() if kind.holds_meshes)


def autorig(
    path: Annotated[Path, Argument(help=f"A {_MESHES} file.", readable=False)],
    outputs: Annotated[
        list[Path],
        Option("--output", "-o", metavar="FILE", help="A .glb or .gltf file to write. May repeat."),
    ],
    output: Annotated[OutputOptions, Flags(only=("overwrite",))],
    as_json: Annotated[bool, Option("--json", help="Print the joints' positions.")] = False,
) -> None:
    """Give a humanoid mesh, in a T-pose or an A-pose, a skeleton and skin weights."""
    from vidmocap import autorigging

    with progress_bar() as progress:
        report = autorigging.autorig(path, *outputs, overwrite=output.overwrite, progress=progress)
    for written in outputs:
        say(f"Wrote {written}, with {len(report.joints)} bones")
    if as_json:
        print(json.dumps(asdict(report), indent=2))
