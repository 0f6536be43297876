"""Read a take or a model into what the window shows, and save it. These may run on a worker."""

from dataclasses import dataclass, replace
from pathlib import Path

from retarget.errors import MocapError
from retarget.export.target import Target
from vidmocap.clip_take import ClipTake, is_clip_take, is_doubtful, read_clip_take, save_clip_take
from vidmocap.export.overwrite import TakeFile
from vidmocap.export.sources import FileClip, MotionSource, open_clip
from vidmocap.inputs import load_take, open_character
from vidmocap.project import Project
from vidmocap.take.file import save_take
from vidmocap.take.model import RigAssignment, Take


@dataclass(frozen=True)
class OpenedTake:
    """A take's project, with whatever kept its characters from loading."""

    project: Project
    file: TakeFile
    problem: str
    """Why one of its characters could not be loaded."""
    unconfirmed: list[Path]
    """Characters that are left for the user to allow."""


def read_project(path: Path, is_trusted: bool) -> OpenedTake:
    """Open a take with its characters. Unless it `is_trusted`, doubtful ones are left unopened."""
    # First, so that a save in between shows as a change.
    file = TakeFile.as_it_is(path)
    source: MotionSource
    if is_clip_take(path):
        saved = read_clip_take(path)
        source, assignments = saved.clip, saved.assignments
    else:
        source = load_take(path)
        assignments = source.assignments
    problem, unconfirmed = "", []
    loaded: list[Target] = []
    for assignment in assignments:
        if assignment in map(RigAssignment.of, loaded):
            continue
        try:
            if not is_trusted and is_doubtful(assignment.path, assignment.file_size, path.parent):
                unconfirmed.append(assignment.path)
            else:
                model = open_character(assignment.path, assignment.mapping)
                target = Target(model.rig(assignment.mapping), model, assignment.mapping)
                loaded.append(target.with_springy(assignment.springy))
        except (MocapError, OSError) as error:
            problem = f"The take's character could not be loaded. {error}"
    hidden = {assignment.path: frozenset(assignment.hidden) for assignment in assignments}
    project = Project(source, None, tuple(loaded), hidden)
    first = project.targets_by_person[0] if project.take else next(iter(loaded), None)
    return OpenedTake(replace(project, target=first), file, problem, unconfirmed)


def save_work(take: Take | ClipTake, path: Path) -> None:
    """Write either kind of .take, whole or not at all, over whatever is there."""
    if isinstance(take, Take):
        save_take(take, path)
    else:
        save_clip_take(take, path)


def read_clip(path: Path) -> tuple[Target, FileClip | None]:
    """A model as a character, and its last clip if it has any. Raises MocapError if it is unfit."""
    model = open_character(path.resolve())
    clip = open_clip(model, len(model.clip_names) - 1, {}) if model.clip_names else None
    return Target(model.rig(), model), clip
