"""The functions that `vidmocap` offers. The command line calls these too."""

from collections.abc import Sequence
from dataclasses import fields, replace
from itertools import zip_longest
from os import PathLike
from pathlib import Path
from typing import Any

from retarget.cleanup.settings import Cleanup
from retarget.errors import MocapError
from retarget.export.exporter import prepare_target
from retarget.export.options import ExportOptions
from retarget.export.target import Target
from retarget.mapping.mapping_file import NamedMapping, read_mapping
from retarget.model import Model, load_model
from vidmocap.export import check_outputs, write_outputs
from vidmocap.files import check_input, explained_os_errors
from vidmocap.footage import size_on_disk
from vidmocap.framing import Device, Framing, Quality, Style
from vidmocap.overwrite import capture_of, check_not_cast, check_replaceable, work_in_mappings
from vidmocap.progress import Progress, silent
from vidmocap.selection import Choice, Selection
from vidmocap.sources import open_clip
from vidmocap.take import DEFAULT_FPS, Cast, Take, check_fps
from vidmocap.take_file import read_take

FilePath = str | PathLike[str]


def convert(
    source: FilePath | Take,
    *outputs: FilePath,
    fps: float | None = None,
    start: float | None = None,
    end: float | None = None,
    mirror: bool | None = None,
    rotate: int | None = None,
    fov: float | None = None,
    speed: float | None = None,
    body_only: bool = False,
    style: Style = "auto",
    quality: Quality = "default",
    device: Device = "cpu",
    people: Choice = None,
    shots: Choice = None,
    overwrite: bool = False,
    cleanup: Cleanup | None = None,
    rig: FilePath | Sequence[FilePath] | None = None,
    mapping: FilePath | Sequence[FilePath] | None = None,
    options: ExportOptions | None = None,
    progress: Progress = silent,
) -> Take:
    """Capture footage, or reuse a take, write each output, and return the take.

    An output's suffix chooses its format. `start` and `end` are seconds of the video, and `fov`
    is degrees across its longer side. `people` and `shots` are "all", or numbers from 1. A setting
    left at None keeps the take's, or the default. Raises MocapError for any problem with the files
    or the settings.
    """
    # The networks' runtime is slow to load, and retargeting a clip does without it.
    from vidmocap.capture import capture_video
    from vidmocap.pipeline import reframe

    framing, paths = (
        Framing(start, end, mirror, fov, speed, body_only, style, quality, device, rotate),
        [Path(output) for output in outputs],
    )
    selection, options = Selection.parse(people, shots), options or ExportOptions()
    if fps is not None:
        check_fps(fps)
    with explained_os_errors():
        if not isinstance(source, Take):
            check_outputs(paths, [Path(source)])
            source = load_take(source) if is_take(Path(source)) else source
        casts = [person.cast for person in source.people] if isinstance(source, Take) else []
        targets = _checked_targets(_listed(rig), _listed(mapping), options, paths, casts)
        # Refused now, and not after the slow part.
        in_the_way = [] if overwrite else [f for path in paths for f in selection.existing(path)]
        if isinstance(source, Take):
            for path in in_the_way:
                check_not_cast(path, source)
            if rotate not in (None, source.source.rotation):
                raise MocapError(
                    "Another rotation needs the video: convert that, and not the take."
                )
            take = reframe(source, replace(framing, rotate=None), progress)
        else:
            check_input(Path(source), may_be_folder=True)
            mappings = work_in_mappings(target.chosen for target in targets)
            for path in in_the_way:
                check_replaceable(path, {*mappings, capture_of(size_on_disk(Path(source)))})
            everyone = people is not None or not paths or any(map(is_take, paths))
            take = capture_video(
                Path(source), framing, progress, everyone=everyone, folder_fps=fps or DEFAULT_FPS
            )
        take = replace(take, fps=fps or take.fps, cleanup=cleanup or take.cleanup)
        # Rigs go to the people in the order of both, and the last rig to all who are left.
        chosen = range(len(take.people)) if selection.people == () else selection.people or (0,)
        casting = {p: targets[min(n, len(targets) - 1)] for n, p in enumerate(chosen) if targets}
        for person, target in casting.items():
            if person < len(take.people):
                take = take.with_person(person, replace(take.people[person], cast=Cast.of(target)))
        write_outputs(take, casting, options, paths, progress, selection, overwrite)
    return take


def retarget(
    source: FilePath,
    *outputs: FilePath,
    rig: FilePath | None = None,
    mapping: FilePath | None = None,
    clip: str | None = None,
    source_mapping: FilePath | None = None,
    fps: float | None = None,
    foot_lock: float | None = None,
    options: ExportOptions | None = None,
    overwrite: bool = False,
    progress: Progress = silent,
) -> None:
    """Put a clip from a take or an animation file on a rig, or on the mannequin.

    `clip` names one of several in the source. `source_mapping` is to the source what `mapping` is
    to the rig. Raises MocapError for any problem with the files or the settings.
    """
    if is_take(Path(source)):
        saved = load_take(source).cleanup
        cleanup = saved if foot_lock is None else replace(saved, foot_lock=foot_lock)
        convert(
            source,
            *outputs,
            fps=fps,
            cleanup=cleanup,
            rig=rig,
            mapping=mapping,
            options=options,
            overwrite=overwrite,
            progress=progress,
        )
        return
    paths, options = [Path(output) for output in outputs], options or ExportOptions()
    if fps is not None:
        check_fps(fps)
    with explained_os_errors():
        targets = _checked_targets(_listed(rig), _listed(mapping), options, paths)
        model = open_model(source)
        opened = open_clip(model, model.choose_clip(clip), open_mapping(source_mapping))
        cleanup = (
            opened.cleanup if foot_lock is None else replace(opened.cleanup, foot_lock=foot_lock)
        )
        opened = replace(opened, fps=fps or opened.fps, cleanup=cleanup)
        write_outputs(opened, dict(enumerate(targets)), options, paths, progress, None, overwrite)


def load_take(path: FilePath) -> Take:
    """Read a .take file."""
    with explained_os_errors():
        check_input(Path(path))
        take = read_take(Path(path))
    if take.is_settled:
        return take
    # The app saves at once, without waiting for a fixed keypoint to be lifted.
    from vidmocap.pipeline import settled

    return settled(take, silent)


def changed_cleanup(source: Path, changes: dict[str, Any]) -> Cleanup:
    """A take's own settings, or the defaults, with some changed."""
    return replace(load_take(source).cleanup if is_take(source) else Cleanup(), **changes)


def check_settings(outputs: Sequence[Path], **settings: Any) -> None:
    """Refuse once what `convert` would refuse for every file of a batch."""
    Framing(
        **{field.name: settings[field.name] for field in fields(Framing) if field.name in settings}
    )
    check_fps(DEFAULT_FPS if settings.get("fps") is None else settings["fps"])
    check_outputs(outputs, [])
    _checked_targets(settings["rig"], settings["mapping"], settings["options"], outputs)


def is_take(path: Path) -> bool:
    return path.suffix.lower() == ".take"


def open_model(path: FilePath) -> Model:
    check_input(Path(path))
    return load_model(Path(path))


def open_mapping(path: FilePath | None) -> NamedMapping:
    if path is None:
        return {}
    check_input(Path(path))
    return read_mapping(Path(path))


def open_target(rig: FilePath, mapping: FilePath | None) -> Target:
    model, chosen = open_model(rig), open_mapping(mapping)
    return Target(model.rig(chosen), model, chosen)


def _listed(paths: FilePath | Sequence[FilePath] | None) -> list[FilePath]:
    return [paths] if isinstance(paths, str | PathLike) else list(paths or ())


def _checked_targets(
    rigs: Sequence[FilePath],
    mappings: Sequence[FilePath],
    options: ExportOptions,
    outputs: Sequence[Path],
    casts: Sequence[Cast | None] = (),
) -> list[Target]:
    """Load the rigs before anything slow, so that a problem with one shows at once."""
    if len(mappings) > len(rigs):
        raise MocapError("A mapping needs a rig to go with it.")
    targets = []
    for rig, mapping in zip_longest(rigs, mappings):
        model = open_model(rig)
        saved = (c.mapping for c in casts if c and c.path.resolve() == model.path.resolve())
        chosen = next(saved, {}) if mapping is None else open_mapping(mapping)
        check_outputs(outputs, model.files)
        targets.append(Target(model.rig(chosen), model, chosen))
        prepare_target(targets[-1], options)
    return targets
