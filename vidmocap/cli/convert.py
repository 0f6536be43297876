"""vidmocap convert"""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from retarget.cleanup.settings import Cleanup
from retarget.errors import MocapError
from retarget.export.options import ExportOptions
from vidmocap.cli import options
from vidmocap.cli.options import CLEANUP, number
from vidmocap.cli.terminal import progress_bar, say
from vidmocap.files import explained_os_errors
from vidmocap.framing import Device, Quality, Style

_FOOTAGE, _WHO, _BATCH = "Footage", "People and shots", "Batch"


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
    overwrite: options.Overwrite = False,
    rig: options.Rigs = None,
    mapping: options.Mappings = None,
    fps: Annotated[float | None, Option(help="The motion's frame rate.", show_default="30")] = None,
    start: Annotated[float | None, number(_FOOTAGE, "Seconds into the video.", "0")] = None,
    end: Annotated[float | None, number(_FOOTAGE, "Seconds into the video.", "its end")] = None,
    mirror: Annotated[
        bool | None, Option(help="Swap left and right, as for a selfie.", rich_help_panel=_FOOTAGE)
    ] = None,
    rotate: options.Rotate = None,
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
    quality: Annotated[
        Quality,
        Option(help="fast skips every other frame; best takes longer.", rich_help_panel=_FOOTAGE),
    ] = "default",
    device: Annotated[
        Device,
        Option(
            help="Where the image networks run.", rich_help_panel=_FOOTAGE, case_sensitive=False
        ),
    ] = "cpu",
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
    from vidmocap import api
    from vidmocap.selection import Selection, summary

    given = {
        "smoothing": smoothing,
        "root_smoothing": root_smoothing,
        "foot_lock": foot_lock,
        "joint_limits": joint_limits,
        "stepped": stepped,
    }
    changes: dict[str, Any] = {
        setting: value for setting, value in given.items() if value is not None
    }
    Cleanup(**changes)
    settings: dict[str, Any] = {
        "fps": fps,
        "start": start,
        "end": end,
        "mirror": mirror,
        "rotate": rotate,
        "fov": fov,
        "speed": speed,
    }
    settings |= {"body_only": body_only, "style": style, "quality": quality, "device": device}
    settings |= {"people": people, "shots": shots, "rig": rig or [], "mapping": mapping or []}
    settings["options"] = ExportOptions(preset, root_motion, name, t_pose, loop, reduce, camera)

    if formats:
        from vidmocap.batch.run import run_batch
        from vidmocap.cli.batch import report

        if len(outputs) > 1:
            raise MocapError("With --format, give -o once: the folder to write into.")
        settings |= {
            files: [path.resolve() for path in settings[files]] for files in ("rig", "mapping")
        }
        with explained_os_errors(), progress_bar() as progress:
            report(
                run_batch(
                    sources,
                    outputs[0],
                    formats,
                    settings,
                    changes,
                    overwrite=overwrite,
                    scheduler=scheduler,
                    progress=progress,
                ),
                as_json,
            )
        return
    if len(sources) > 1 or scheduler or as_json or outputs[0].is_dir():
        raise MocapError("That is for a batch: give a folder as -o, and a --format such as glb.")
    with progress_bar() as progress:
        cleanup = api.changed_cleanup(sources[0], changes)
        take = api.convert(
            sources[0],
            *outputs,
            **settings,
            cleanup=cleanup,
            overwrite=overwrite,
            progress=progress,
        )
    for path in outputs:
        for output in Selection.parse(people, shots).outputs(take, path):
            say(f"Wrote {output.path} ({summary(take, output)})")
