"""`convert` and `retarget`, as programs call them. Their keywords are in `vidmocap.options`."""

from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from retarget.cleanup.options import Cleanup
from retarget.export.options import ExportOptions
from retarget.options import Overrides
from vidmocap.conversion import convert_capture, convert_clip
from vidmocap.options import (
    CaptureOptions,
    ClipOptions,
    ConvertOptions,
    FilePath,
    OutputOptions,
    RigOptions,
    ViewOptions,
)
from vidmocap.system.progress import Progress, silent
from vidmocap.take.model import Take


def convert(
    source: FilePath | Take,
    *outputs: FilePath,
    cleanup: Cleanup | None = None,
    options: ExportOptions | None = None,
    progress: Progress = silent,
    **keywords: Any,
) -> Take:
    """Capture footage, or reuse a take, write each output, and return the take.

    An output's suffix chooses its format. `keywords` are the fields of `CaptureOptions`,
    `ViewOptions`, `RigOptions` and `OutputOptions`. One left out keeps the take's setting, or the
    default. Raises MocapError for any problem with the files or the settings.
    """
    capture, views = CaptureOptions.taken_from(keywords), ViewOptions.taken_from(keywords)
    request = _request(capture, asdict(cleanup) if cleanup else {}, options, keywords)
    origin = source if isinstance(source, Take) else Path(source)
    request = replace(request, views=views)
    return convert_capture(origin, list(map(Path, outputs)), request, progress)[0]


def retarget(
    source: FilePath,
    *outputs: FilePath,
    foot_lock: float | None = None,
    body_shape: bool | None = None,
    options: ExportOptions | None = None,
    progress: Progress = silent,
    **keywords: Any,
) -> None:
    """Put a clip from a take or an animation file on a rig, or on the mannequin.

    `keywords` are the fields of `ClipOptions`, `RigOptions` and `OutputOptions`.
    Raises MocapError for any problem with the files or the settings.
    """
    clip = ClipOptions.taken_from(keywords)
    given = {"foot_lock": foot_lock, "body_shape": body_shape}
    cleanup = {name: value for name, value in given.items() if value is not None}
    request = _request(CaptureOptions(), cleanup, options, keywords)
    convert_clip(Path(source), list(map(Path, outputs)), request, clip, progress)


def _request(
    capture: CaptureOptions,
    cleanup: dict[str, Any],
    export: ExportOptions | None,
    keywords: dict[str, Any],
) -> ConvertOptions:
    rigs, output = RigOptions.taken_from(keywords), OutputOptions.taken_from(keywords)
    if keywords:
        raise TypeError(f"got an unexpected keyword argument {next(iter(keywords))!r}")
    return ConvertOptions(capture, Overrides(cleanup), rigs, export or ExportOptions(), output)
