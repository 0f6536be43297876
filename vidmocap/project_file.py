"""Read a take or a model into what the window shows. These run on a worker."""

from dataclasses import dataclass, replace
from pathlib import Path

from retarget.errors import MocapError
from retarget.export.target import Target
from vidmocap.export.overwrite import TakeFile
from vidmocap.export.sources import FileClip, open_clip
from vidmocap.inputs import load_take, open_model
from vidmocap.project import Project
from vidmocap.take.model import Cast


@dataclass(frozen=True)
class OpenedTake:
    project: Project
    file: TakeFile
    problem: str
    """Why one of its characters could not be loaded."""
    unconfirmed: list[Path]
    """Characters that are left for the user to allow."""


def read_project(path: Path, is_trusted: bool) -> OpenedTake:
    # First, so that a save in between shows as a change.
    file = TakeFile.as_it_is(path)
    take, problem, unconfirmed = load_take(path), "", []
    loaded: list[Target] = []
    for cast in (person.cast for person in take.people):
        if not cast or cast in map(Cast.of, loaded):
            continue
        try:
            if not is_trusted and _is_doubtful(cast, path.parent):
                unconfirmed.append(cast.path)
            else:
                model = open_model(cast.path)
                loaded.append(Target(model.rig(cast.mapping), model, cast.mapping))
        except (MocapError, OSError) as error:
            problem = f"The take's character could not be loaded. {error}"
    project = Project(take, None, tuple(loaded))
    return OpenedTake(replace(project, target=project.casting[0]), file, problem, unconfirmed)


def _is_doubtful(cast: Cast, folder: Path) -> bool:
    """A take from someone else must not be able to open just any file here."""
    is_beside = cast.path.resolve().is_relative_to(folder.resolve())
    return not is_beside and cast.path.is_file() and cast.path.stat().st_size != cast.file_size


def read_clip(path: Path) -> tuple[Target, FileClip | None]:
    model = open_model(path.resolve())
    clip = open_clip(model, len(model.clip_names) - 1, {}) if model.clip_names else None
    return Target(model.rig(), model), clip
