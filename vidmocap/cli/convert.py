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
from vidmocap.framing import Style

_FOOTAGE, _WHO = "Footage", "People and shots"


def convert(
    source: Annotated[
        Path,
        Argument(help="A video, a picture, a folder of frames, or a .take file.", readable=False),
    ],
    outputs: options.Outputs,
    people: Annotated[
        str | None,
        Option(
            help="all, a number, or a list such as 1,3.",
            rich_help_panel=_WHO,
            show_default="the main performer",
            metavar="WHO",
        ),
    ] = None,
    shots: Annotated[
        str | None,
        Option(
            help="all, a number or a list: a file for each.",
            rich_help_panel=_WHO,
            show_default="one file",
            metavar="WHICH",
        ),
    ] = None,
    overwrite: Annotated[
        bool,
        Option(
            "--overwrite", help="Replace numbered files, such as OUT_1.bvh.", rich_help_panel=_WHO
        ),
    ] = False,
    rig: options.Rigs = None,
    mapping: options.Mappings = None,
    fps: Annotated[float | None, Option(help="The motion's frame rate.", show_default="30")] = None,
    start: Annotated[float | None, number(_FOOTAGE, "Seconds into the video.", "0")] = None,
    end: Annotated[float | None, number(_FOOTAGE, "Seconds into the video.", "its end")] = None,
    mirror: Annotated[
        bool | None, Option(help="Swap left and right, as for a selfie.", rich_help_panel=_FOOTAGE)
    ] = None,
    fov: Annotated[
        float | None, number(_FOOTAGE, "Degrees across the picture's longer side.", "estimated")
    ] = None,
    speed: Annotated[
        float | None,
        number(_FOOTAGE, "Play this many times as fast: 4 undoes 4x slow motion.", "1"),
    ] = None,
    style: Annotated[
        Style,
        Option(
            help="Photographed or drawn people.", rich_help_panel=_FOOTAGE, case_sensitive=False
        ),
    ] = "auto",
    body_only: options.BodyOnly = False,
    smoothing: Annotated[float | None, number(CLEANUP, "Of rotations, 0 to 10.", "1")] = None,
    root_smoothing: Annotated[
        float | None, number(CLEANUP, "Of the hips' height, 0 to 10.", "1")
    ] = None,
    foot_lock: options.FootLock = None,
    joint_limits: Annotated[
        bool | None,
        Option(help="Bend knees and elbows one way.", rich_help_panel=CLEANUP, show_default="on"),
    ] = None,
    stepped: Annotated[
        bool | None,
        Option(
            help="Keep the timing of animation on twos.",
            rich_help_panel=CLEANUP,
            show_default="off",
        ),
    ] = None,
    preset: options.Preset = None,
    root_motion: options.Root = None,
    name: options.Name = None,
    t_pose: options.TPose = False,
    loop: options.Loop = False,
    reduce: options.Reduce = 0.0,
    camera: options.Camera = False,
) -> None:
    """Turn a video, or a take, into animation files."""
    from vidmocap import api
    from vidmocap.selection import Selection, summary

    saved = api.load_take(source).cleanup if api.is_take(source) else Cleanup()
    cleanup = replace(
        saved,
        smoothing=saved.smoothing if smoothing is None else smoothing,
        root_smoothing=saved.root_smoothing if root_smoothing is None else root_smoothing,
        foot_lock=saved.foot_lock if foot_lock is None else foot_lock,
        joint_limits=saved.joint_limits if joint_limits is None else joint_limits,
        stepped=saved.stepped if stepped is None else stepped,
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
            speed=speed,
            body_only=body_only,
            style=style,
            people=people,
            shots=shots,
            overwrite=overwrite,
            cleanup=cleanup,
            rig=rig,
            mapping=mapping,
            options=ExportOptions(preset, root_motion, name, t_pose, loop, reduce, camera),
            progress=progress,
        )
    for path in outputs:
        for output in Selection.parse(people, shots).outputs(take, path):
            say(f"Wrote {output.path} ({summary(take, output)})")
