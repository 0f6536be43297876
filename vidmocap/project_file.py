"""Read a take or a model into what the window shows. These run on a worker."""

from dataclasses import dataclass, replace
from pathlib import Path

from retarget.errors import MocapError
from retarget.export.target import Target
from vidmocap.export.overwrite import TakeFile
from vidmocap.export.sources import FileClip, open_clip
from vidmocap.inputs import load_take, open_model
from vidmocap.project import Project
from vidmocap.take.model import RigAssignment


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
    take, problem, unconfirmed = load_take(path), "", []
    loaded: list[Target] = []
    for assignment in (person.assignment for person in take.people):
        if not assignment or assignment in map(RigAssignment.of, loaded):
            continue
        try:
            if not is_trusted and _is_doubtful(assignment, path.parent):
                unconfirmed.append(assignment.path)
            else:
                model = open_model(assignment.path)
                target = Target(model.rig(assignment.mapping), model, assignment.mapping)
                loaded.append(target.with_springy(assignment.springy))
        except (MocapError, OSError) as error:
            problem = f"The take's character could not be loaded. {error}"
    hidden = {assignment.path: frozenset(assignment.hidden) for assignment in take.assignments}
    project = Project(take, None, tuple(loaded), hidden)
    return OpenedTake(
        replace(project, target=project.targets_by_person[0]), file, problem, unconfirmed
    )


def _is_doubtful(assignment: RigAssignment, folder: Path) -> bool:
    """A take from someone else must not be able to open just any file here."""
    is_beside = assignment.path.resolve().is_relative_to(folder.resolve())
    return (
        not is_beside
        and assignment.path.is_file()
        and assignment.path.stat().st_size != assignment.file_size
    )


def read_clip(path: Path) -> tuple[Target, FileClip | None]:
    """A model as a character, and its last clip if it has any. Raises MocapError if it is unfit."""
    model = open_model(path.resolve())
    clip = open_clip(model, len(model.clip_names) - 1, {}) if model.clip_names else None
    return Target(model.rig(), model), clip
