"""vidmocap retarget"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from retarget.export.options import ExportOptions
from vidmocap.cli import options
from vidmocap.cli.terminal import progress_bar, say


def retarget(
    source: Annotated[
        Path, Argument(help="A .take, .bvh, .glb, .gltf, .vrma or .fbx clip.", readable=False)
    ],
    outputs: options.Outputs,
    rig: options.Rig = None,
    mapping: options.Mapping = None,
    clip: options.ClipName = None,
    source_mapping: Annotated[Path | None, Option(help="A bone mapping for the source.")] = None,
    fps: Annotated[
        float | None, Option(help="The frame rate.", show_default="the source's")
    ] = None,
    foot_lock: options.FootLock = None,
    preset: options.Preset = None,
    root_motion: options.Root = None,
    name: options.Name = None,
    t_pose: options.TPose = False,
    loop: options.Loop = False,
    reduce: options.Reduce = 0.0,
    overwrite: options.Overwrite = False,
) -> None:
    """Put an existing clip on a character."""
    from vidmocap import api

    with progress_bar() as progress:
        api.retarget(
            source,
            *outputs,
            rig=rig,
            mapping=mapping,
            clip=clip,
            source_mapping=source_mapping,
            fps=fps,
            foot_lock=foot_lock,
            options=ExportOptions(preset, root_motion, name, t_pose, loop, reduce),
            overwrite=overwrite,
            progress=progress,
        )
    for output in outputs:
        say(f"Wrote {output}")
