"""One request, from its checks to its files. The API, commands and batches all come here."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from retarget.errors import MocapError
from retarget.export.target import Target, prepare_target
from vidmocap.clip_take import ClipTake, is_clip_take, read_clip_take
from vidmocap.export.overwrite import (
    capture_of,
    check_not_assigned,
    check_replaceable,
    work_in_mappings,
)
from vidmocap.export.selection import Output, Selection
from vidmocap.export.sources import open_clip
from vidmocap.inputs import is_take, load_take, open_mapping, open_model, open_targets
from vidmocap.options import DEFAULT_FPS, ClipOptions, ConvertOptions
from vidmocap.outputs import check_formats, check_outputs, write_outputs
from vidmocap.pipeline import capture
from vidmocap.system.files import check_input, explained_os_errors
from vidmocap.system.progress import Progress
from vidmocap.take.model import Take
from vidmocap.take.reframing import reframed


def convert_capture(
    source: Path | Take, paths: Sequence[Path], options: ConvertOptions, progress: Progress
) -> tuple[Take, list[Output]]:
    """Capture footage, or reuse a take, and write each path. Returns the take and what was written.

    Whatever can be refused is refused, by MocapError, before the slow part.
    """
    selection = Selection.parse(options.output.people, options.output.shots)
    with explained_os_errors():
        if isinstance(source, Path):
            check_outputs(paths, [source])
            source = load_take(source) if is_take(source) else source
        _check_views(source, paths, options)
        targets = checked_targets(paths, options, source if isinstance(source, Take) else None)
        if not options.output.overwrite:
            files = [file for path in paths for file in selection.existing(path)]
            _check_in_the_way(files, source, options.views.views, targets)
        take = _with_views(_take_from(source, paths, options, progress), options, progress)
        targets_by_person = selection.targets_by_person(take, targets)
        for index, target in targets_by_person.items():
            take = take.with_rig(index, target)
        overwrite = options.output.overwrite
        return take, write_outputs(
            take, targets_by_person, options.export, paths, progress, selection, overwrite
        )


def convert_clip(
    source: Path,
    paths: Sequence[Path],
    options: ConvertOptions,
    clip: ClipOptions,
    progress: Progress,
) -> list[Output]:
    """Retarget a take or a clip of an animation file, and return what was written."""
    if clip.denoise and is_take(source):
        raise MocapError(f"Denoising is for clips in animation files, and {source.name} is a take.")
    if is_take(source) and not is_clip_take(source):
        return convert_capture(source, paths, options, progress)[1]
    with explained_os_errors():
        saved = read_clip_take(source) if is_take(source) else None
        targets_by_person = dict(enumerate(checked_targets(paths, options, saved)))
        if saved:
            opened = saved.clip
        else:
            model = open_model(source)
            index, mapping = model.choose_clip(clip.clip), open_mapping(clip.source_mapping)
            opened = open_clip(model, index, mapping, denoise=clip.denoise)
        fps, cleanup = options.output.fps or opened.fps, options.cleanup.over(opened.cleanup)
        opened, overwrite = replace(opened, fps=fps, cleanup=cleanup), options.output.overwrite
        return write_outputs(
            opened, targets_by_person, options.export, paths, progress, None, overwrite
        )


def checked_targets(
    paths: Sequence[Path], options: ConvertOptions, take: Take | ClipTake | None = None
) -> list[Target]:
    """The rigs. Raises MocapError if one cannot give these outputs, or would be replaced by one."""
    targets = open_targets(options.rigs, take.assignments if take else ())
    check_outputs(paths, [file for t in targets if t.model for file in t.model.files])
    check_formats(paths)
    for target in targets:
        prepare_target(target, options.export)
    return targets


def _check_views(source: Path | Take, paths: Sequence[Path], options: ConvertOptions) -> None:
    if not (views := options.views).changed():
        return
    from vidmocap.views.footage import check_views

    known = [each.path for each in source.sources] if isinstance(source, Take) else [source]
    if not views.views and len(views.offsets) >= len(known):
        raise MocapError("An offset needs a view to go with it.")
    check_outputs(paths, views.views)
    check_views(known, views.views)


def _with_views(take: Take, options: ConvertOptions, progress: Progress) -> Take:
    """Offsets go with the views that are added or, if none is, with the take's further ones."""
    if not (views := options.views).changed():
        return take
    from vidmocap.views.adding import with_offset, with_views

    if views.views:
        return with_views(take, views.views, views.offsets, options.capture, progress)
    for view, offset in enumerate(views.offsets, 1):
        if offset is not None or take.sources[view].synced_by == "user":
            take = with_offset(take, view, offset, progress)
    return take


def _check_in_the_way(
    files: list[Path], source: Path | Take, views: Sequence[Path], targets: list[Target]
) -> None:
    if isinstance(source, Take):
        for file in files:
            check_not_assigned(file, source)
    elif files:
        from vidmocap.media.footage import size_on_disk

        check_input(source, may_be_folder=True)
        kept = {capture_of(size_on_disk(video)) for video in (source, *views)}
        kept |= set(work_in_mappings(target.chosen for target in targets))
        for file in files:
            check_replaceable(file, kept)


def _take_from(
    source: Path | Take, paths: Sequence[Path], options: ConvertOptions, progress: Progress
) -> Take:
    fps = options.output.fps
    if isinstance(source, Take):
        take = reframed(source, options.capture, progress)
    else:
        check_input(source, may_be_folder=True)
        everyone = options.output.people is not None or not paths or any(map(is_take, paths))
        take = capture(
            source, options.capture, progress, everyone=everyone, folder_fps=fps or DEFAULT_FPS
        )
    return replace(take, fps=fps or take.fps, cleanup=options.cleanup.over(take.cleanup))
