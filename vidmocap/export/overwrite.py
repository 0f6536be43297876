"""The one rule for files that are in the way: work that cannot be made again is not replaced.

The command line, the API, batches and the app all ask here.
"""

import hashlib
import os
import zlib
from collections.abc import Collection, Hashable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn

from retarget.errors import MocapError
from retarget.rigs.mapping.mapping_file import NamedMapping
from vidmocap.export.formats import TAKE, output_format
from vidmocap.take.file import read_take
from vidmocap.take.model import Take

Work = dict[Hashable, str]
"""Things that cannot be made again, each with a few words for it."""


class WorkInTheWayError(MocapError):
    """A file would be replaced whose work cannot be made again."""

    @property
    def problem(self) -> str:
        """Without the command line's way out."""
        return str(self.args[0])

    def __str__(self) -> str:
        return f"{self.problem} Choose another name, or use --overwrite."


def check_replaceable(
    path: Path, kept: Collection[Hashable] = (), content: bytes | None = None
) -> None:
    """Raise MocapError if writing to `path` would lose work.

    `kept` is the work that a new take will hold too. `content` is what will be written, if known.
    """
    if not path.is_file() or not (size := path.stat().st_size):
        return
    if content is not None:
        loss = (
            "" if size == len(content) and path.read_bytes() == content else "holds something else"
        )
    else:
        loss = _loss(path, kept)
    if loss:
        _refuse(path, loss)


def check_not_assigned(path: Path, take: Take | None) -> None:
    """Raise MocapError if `path` is a take's character, even one that began as an export."""
    rigs = [assignment.path for assignment in take.assignments] if take else ()
    # Unlike Path.exists, this does not raise for a name that the system refuses.
    if path.exists() and any(os.path.exists(r) and path.samefile(r) for r in rigs):  # noqa: PTH110
        _refuse(path, "is the take's character")


def work_in(take: Take) -> Work:
    """What the user has put into a take."""
    work = work_in_mappings(assignment.mapping for assignment in take.assignments)
    work |= {each.springy: "springy bones" for each in take.assignments if each.springy}
    for number, person in enumerate(take.people):
        work |= {(number, edit): "fixes" for edit in person.edits}
        if take.is_reworked:
            work[zlib.crc32(person.track.pixels.tobytes())] = "changes made in the app"
    if take.is_reworked:
        work[tuple(shot.start for shot in take.shots)] = "changes made in the app"
    if take.span:
        work["span", *take.span] = "in and out points"
    return work


def work_in_mappings(mappings: Iterable[NamedMapping]) -> Work:
    """The bone mappings that the user chose."""
    return {frozenset(mapping.items()): "a bone mapping" for mapping in mappings if mapping}


def capture_of(footage_bytes: int) -> Hashable:
    """Stands for the capture of footage of this size, among the work that is kept."""
    return "capture", footage_bytes


def kept_by(take: Take) -> set[Hashable]:
    """The work that saving this take keeps, for `check_replaceable`."""
    return {*work_in(take), *(capture_of(source.file_size) for source in take.sources)}


@dataclass(frozen=True)
class TakeFile:
    """A take's file as it was when it was opened or saved, to notice another writer by."""

    path: Path
    digest: str | None
    """SHA-256, or None if there was no file."""

    @classmethod
    def as_it_is(cls, path: Path) -> "TakeFile":
        """Read the file as it is now."""
        if not path.is_file():
            return cls(path.absolute(), None)
        with path.open("rb") as file:
            return cls(path.absolute(), hashlib.file_digest(file, "sha256").hexdigest())

    def has_changed(self) -> bool:
        """Whether something else stands there now, which saving would lose."""
        return self.as_it_is(self.path).digest not in (None, self.digest)


def _refuse(path: Path, why: str) -> NoReturn:
    raise WorkInTheWayError(f"{path} already exists, and {why}.")


def _loss(path: Path, kept: Collection[Hashable]) -> str:
    """Why the file cannot be made again, or nothing if it can."""
    file_format = output_format(path)
    try:
        if file_format is not TAKE:
            is_ours = file_format.is_own_export(path)
            return "" if is_ours else "is not an unchanged export of vidmocap's"
        take = read_take(path)
    except MocapError:
        return "is not a file that this vidmocap wrote"
    work = work_in(take)
    for view, source in enumerate(take.sources):
        if not source.is_on_disk:
            work[capture_of(source.file_size)] = "a capture whose video is gone"
        elif view:
            work[capture_of(source.file_size)] = "further views"
    return next((f"holds {what}" for item, what in work.items() if item not in kept), "")
