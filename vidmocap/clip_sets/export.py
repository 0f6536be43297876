"""Write a clip set: one file for each output, or one for each clip where the format holds one."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, count
from pathlib import Path
from typing import Any

from retarget.errors import MocapError
from retarget.export.scene_builder import build_set_scene
from retarget.formats.registry import FilePart
from retarget.model.scene import Scene
from retarget.model.secondary import SpringyChain
from vidmocap.clip_sets.builder import SetBuilder
from vidmocap.clip_sets.file import load_clip_set
from vidmocap.clip_sets.model import ClipSet, SetClip
from vidmocap.export.formats import PREVIEW, TAKE, output_format
from vidmocap.export.overwrite import check_replaceable
from vidmocap.export.scenes import People, encode, loop_summary, warn_of_changes
from vidmocap.export.selection import Output
from vidmocap.export.sources import files_of
from vidmocap.inputs import open_targets
from vidmocap.options import FilePath, OutputOptions, RigOptions
from vidmocap.outputs import check_formats, write_parts
from vidmocap.render.preview import preview_mp4
from vidmocap.system.files import check_output, explained_os_errors
from vidmocap.system.progress import Progress, silent
from vidmocap.take.model import RigAssignment

_MAX_NAME_BYTES = 120


@dataclass(frozen=True)
class WrittenClip:
    """One clip of an exported set."""

    name: str
    """As it was written, which may be numbered, or have a preset's ending."""
    path: Path
    seconds: float
    loop: str
    """Its cycle and its speed over the ground, in a few words. Blank unless it loops."""


def planned_files(clip_set: ClipSet) -> dict[Path, Sequence[SetClip]]:
    """Each file that an export writes, with its clips. Raises MocapError if there is none."""
    if not clip_set.clips:
        raise MocapError("The set has no clips yet.")
    if not clip_set.outputs:
        raise MocapError('The set has no file to export to. Give one with -o, or in "outputs".')
    files: dict[Path, Sequence[SetClip]] = {}
    for path in clip_set.outputs:
        if (file_format := output_format(path)) is TAKE:
            raise MocapError(f"{path} cannot be written: a take holds a capture, and no clip set.")
        if file_format.holds_several_clips:
            files[path] = clip_set.clips
            continue
        taken: set[str] = set()
        for clip in clip_set.clips:
            stem = f"{path.stem}_{as_file_name(clip.name)}"
            stems = chain([stem], (f"{stem}_{number}" for number in count(2)))
            taken.add((stem := next(s for s in stems if s.casefold() not in taken)).casefold())
            files[path.with_name(stem + path.suffix)] = [clip]
    return files


def export_clips(
    clip_set: ClipSet | FilePath, *outputs: FilePath, progress: Progress = silent, **keywords: Any
) -> list[WrittenClip]:
    """Export a clip set, or the one in a .clips file, to `outputs` or else to its own.

    `keywords` are `fps`, `overwrite` and the fields of `RigOptions`. They take the place of the
    set's. Raises MocapError for any problem with the files or the settings.
    """
    rigs = RigOptions.taken_from(keywords)
    output = OutputOptions(keywords.pop("fps", None), overwrite=keywords.pop("overwrite", False))
    if keywords:
        raise TypeError(f"got an unexpected keyword argument {next(iter(keywords))!r}")
    loaded = clip_set if isinstance(clip_set, ClipSet) else load_clip_set(clip_set)
    return export_request(loaded, list(map(Path, outputs)), rigs, output, progress)


def export_request(
    clip_set: ClipSet,
    outputs: Sequence[Path],
    rigs: RigOptions,
    output: OutputOptions,
    progress: Progress,
) -> list[WrittenClip]:
    """`export_set`, with whatever the caller gave in place of the set's own."""
    fps = output.fps or clip_set.fps
    clip_set = replace(clip_set, outputs=tuple(outputs or clip_set.outputs), fps=fps)
    if rigs.changed() and not rigs.rig and clip_set.rig:
        rigs = replace(rigs, rig=(clip_set.rig,))
    if len(rigs.rig) > 1:
        raise MocapError("A clip set is for one rig.")
    springy = tuple(SpringyChain(*chain) for chain in clip_set.springy.items())
    own = (
        [RigAssignment(clip_set.rig, dict(clip_set.bones), springy=springy)] if clip_set.rig else []
    )
    with explained_os_errors():
        rig = next(iter(open_targets(rigs, own)), None)
    return export_set(SetBuilder(clip_set, progress, chosen_rig=rig), output.overwrite)


def export_set(builder: SetBuilder, overwrite: bool = False) -> list[WrittenClip]:
    """Write all the set's outputs. Nothing is written unless every clip can be made.

    Raises MocapError for a file that a clip or the rig came from and, without `overwrite`, for
    one that holds work.
    """
    clip_set, progress = builder.clip_set, builder.progress
    with explained_os_errors():
        files, rig = planned_files(clip_set), builder.rig()
        sources = {clip.source for clip in clip_set.clips}
        sources.update(rig.model.files if rig and rig.model else ())
        # Indexed, or a file for each clip would be compared with every clip's source.
        inputs = {_identity(source): [source] for source in sources}

        def check(path: Path) -> None:
            check_output(path, inputs.get(_identity(path), ()))
            if not overwrite:
                check_replaceable(path)

        for path in files:
            check(path)
        check_formats(list(files))
        builder.check_inputs()
        for number, clip in enumerate(clip_set.clips):
            progress("Reading the clips", number / len(clip_set.clips))
            inputs |= {_identity(file): [file] for file in files_of(builder.source(clip))}
        for path in files:
            check_output(path, inputs.get(_identity(path), ()))
        scenes = {path: _scene(builder, path, clips) for path, clips in files.items()}
        written = []
        for number, (path, scene) in enumerate(scenes.items()):
            own = partial(_report_part, progress, number, len(scenes))
            parts = _encoded(builder, path, files[path], scene, own)
            write_parts(Output(path), parts, check, overwrite, own)
            written += [
                WrittenClip(
                    c.name, path, (len(c.animations[0].motion) - 1) / c.fps, loop_summary(c)
                )
                for c in scene.clips
            ]
        return written


def _report_part(progress: Progress, number: int, parts: int, _: str, share: float) -> None:
    progress("Writing", (number + share) / parts)


def _identity(path: Path) -> tuple[int, int] | None:
    """The same for two names of one file."""
    found = path.stat() if path.exists() else None
    return found and (found.st_dev, found.st_ino)


def _scene(builder: SetBuilder, path: Path, clips: Sequence[SetClip]) -> Scene:
    file_format, options = output_format(path), builder.clip_set.options
    shaped = {}
    for number, clip in enumerate(clips):
        builder.progress("Shaping the clips", number / len(clips))
        shaped[clip.name] = builder.shaped(clip, file_format.fixed_rig)
    if file_format is PREVIEW:
        options = replace(options, bake_springs=True)
    return build_set_scene(
        builder.retargeted(clips[0], file_format.fixed_rig).target, shaped, options
    )


def _encoded(
    builder: SetBuilder, path: Path, clips: Sequence[SetClip], scene: Scene, progress: Progress
) -> list[FilePart]:
    if output_format(path) is PREVIEW:
        people: People = {None: builder.retargeted(clips[0])}
        return [FilePart(bytes(preview_mp4(people, scene.clips[0], None, progress)))]
    warn_of_changes(scene, path)
    return encode(scene, builder.clip_set.options, path, progress)


def as_file_name(name: str) -> str:
    """Without what any system forbids in a file's name, or takes for a folder."""
    safe = re.sub(r'[<>:"/\\|?*]', "_", name)
    return safe.encode()[:_MAX_NAME_BYTES].decode(errors="ignore")
