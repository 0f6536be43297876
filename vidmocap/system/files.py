"""Check the files that the user names, and write each whole or not at all."""

import os
import uuid
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from retarget.errors import MocapError


@contextmanager
def explained_os_errors() -> Iterator[None]:
    """Turn an OSError into a MocapError that names the file."""
    try:
        yield
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        raise MocapError(f"{where}{error.strerror or error}.") from error


def check_input(path: Path, may_be_folder: bool = False) -> None:
    """Raise MocapError unless this is a file, or a folder where one will do."""
    if not path.exists():
        raise MocapError(f"{path} does not exist.")
    if not path.is_file() and not (may_be_folder and path.is_dir()):
        raise MocapError(f"{path} is not a file.")


def check_output(path: Path, inputs: Sequence[Path]) -> None:
    """Refuse now what would fail, or do harm, after a long conversion."""
    if any(path.exists() and other.exists() and path.samefile(other) for other in inputs):
        raise MocapError(f"{path} is an input, and will not be overwritten. Choose another name.")
    if path.exists() and not path.is_file():
        raise MocapError(f"{path} cannot be written: it is not a file.")
    folder = next(parent for parent in path.resolve().parents if parent.exists())
    if not folder.is_dir() or not os.access(folder, os.W_OK):
        raise MocapError(f"{path} cannot be written: {folder} is not a writable folder.")


@contextmanager
def written_whole(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the name only once it is complete and on the disk."""
    target = path.resolve()
    partial = target.with_name(f".vidmocap-{uuid.uuid4().hex[:12]}.partial")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            with partial.open("x+b") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise MocapError(f"{path} could not be written: {error.strerror or error}.") from error
