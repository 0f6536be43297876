"""vidmocap convert"""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from retarget.cleanup.settings import Cleanup
from retarget.export.options import ExportOptions
from vidmocap.cli import options
from vidmocap.cli.options import CLEANUP, number
from vidmocap.cli.terminal import progress_bar, say

_FOOTAGE = "Footage"


def convert(
    source: Annotated[Path, Argument(help="A video, or a .take file.", readable=False)],
    outputs: options.Outputs,
    rig: options.Rig = None,
    mapping: options.Mapping = None,
    fps: Annotated[float | None, Option(help="The motion's frame rate.", show_default="30")] = None,
    start: Annotated[float | None, number(_FOOTAGE, "Seconds into the video.", "0")] = None,
    end: Annotated[float | None, number(_FOOTAGE, "Seconds into the video.", "its end")] = None,
    mirror: Annotated[
        bool | None, Option(help="Swap left and right, as for a selfie.", rich_help_panel=_FOOTAGE)
    ] = None,
    fov: Annotated[
        float | None, number(_FOOTAGE, "Degrees across the picture's longer side.", "estimated")
    ] = None,
    smoothing: Annotated[float | None, number(CLEANUP, "Of rotations, 0 to 10.", "1")] = None,
    root_smoothing: Annotated[
        float | None, number(CLEANUP, "Of the hips' height, 0 to 10.", "1")
    ] = None,
    foot_lock: options.FootLock = None,
    joint_limits: Annotated[
        bool | None,
        Option(help="Bend knees and elbows one way.", rich_help_panel=CLEANUP, show_default="on"),
    ] = None,
    preset: options.Preset = None,
    root_motion: options.Root = None,
    name: options.Name = None,
    t_pose: options.TPose = False,
    loop: options.Loop = False,
    reduce: options.Reduce = 0.0,
) -> None:
    """Turn a video, or a take, into animation files."""
    from vidmocap import api

    saved = api.load_take(source).cleanup if api.is_take(source) else Cleanup()
    cleanup = replace(
        saved,
        smoothing=saved.smoothing if smoothing is None else smoothing,
        root_smoothing=saved.root_smoothing if root_smoothing is None else root_smoothing,
        foot_lock=saved.foot_lock if foot_lock is None else foot_lock,
        joint_limits=saved.joint_limits if joint_limits is None else joint_limits,
    )
    with progress_bar() as progress:
        take = api.convert(
            source,
            *outputs,
            fps=fps,
            start=start,
            end=end,
            mirror=mirror,
            fov=fov,
            cleanup=cleanup,
            rig=rig,
            mapping=mapping,
            options=ExportOptions(preset, root_motion, name, t_pose, loop, reduce),
            progress=progress,
        )
    in_view = take.people[0].track.seen.mean()
    for output in outputs:
        say(f"Wrote {output} ({take.source.duration:.1f} s, performer in view for {in_view:.0%})")
