"""How a file that may be shared names another, without saying who its owner is."""

import hashlib
import os
import uuid
from contextlib import suppress
from pathlib import Path, PurePath

from vidmocap.system.folders import own_folder

_HOMES = {"home", "homes", "users"}
_MOUNTS = {"media", "run"}


def link_name(path: Path, folder: Path) -> str | None:
    """`path` as a file in `folder` may name it: relative to that, or else from "~".

    None if either would show a user's name, or if `path` is on another drive.
    """
    path, folder, home = path.resolve(), folder.resolve(), _home()
    if path.is_relative_to(folder):
        name = path.relative_to(folder).as_posix()
        return f"./{name}" if name.startswith("~/") else name
    if path.anchor == folder.anchor:
        relative = PurePath(os.path.relpath(path, folder))
        if not _names_a_user(path, len(relative.parts) - relative.parts.count("..")):
            return relative.as_posix()
    if home and path.is_relative_to(home):
        below = path.relative_to(home)
        if not _names_a_user(path, len(below.parts)):
            return f"~/{below.as_posix()}"
    return None


def linked_path(name: str, folder: Path) -> Path:
    """The path that `link_name` stood for."""
    if name.startswith("~/") and (home := _home()):
        folder, name = home, name[2:]
    return Path(os.path.normpath(folder.resolve() / name))


def write_link(path: Path, size: int, folder: Path) -> str:
    """A name for `find_link`. A path that cannot be shared is noted on this machine alone."""
    if name := link_name(path, folder):
        return name
    # Losing the note costs one click on "Find the video", and must not cost the take.
    with suppress(OSError):
        (note := _note(path.name, size)).parent.mkdir(parents=True, exist_ok=True)
        partial = note.with_name(uuid.uuid4().hex)
        partial.write_bytes(os.fsencode(path.resolve()))
        partial.replace(note)
    return path.name


def find_link(name: str, size: int, folder: Path) -> Path:
    """A file that a take in `folder` names. If the two were moved together, it lies beside it."""
    path = linked_path(name, folder)
    # Even to ask whether a file on a share exists is to call that machine.
    is_elsewhere = path.anchor.startswith(("//", "\\\\")) and path.anchor != folder.resolve().anchor
    if "\0" in name or is_elsewhere:
        return folder / path.name.replace("\0", "")
    places = [path, folder / path.name]
    with suppress(OSError):
        noted = Path(os.fsdecode(_note(name, size).read_bytes()))
        is_beside = os.path.isfile(path) and path.stat().st_size == size  # noqa: PTH113
        places.insert(is_beside, noted)
    # A folder that is closed to this user must not keep the take from opening.
    return next(filter(os.path.exists, places), path)


def _note(name: str, size: int) -> Path:
    key = hashlib.sha256(ascii((name, size)).encode()).hexdigest()[:24]
    return own_folder("state") / "links" / key


def _home() -> Path | None:
    with suppress(RuntimeError):
        return Path.home().resolve()
    return None


def _names_a_user(path: Path, shown: int) -> bool:
    """Whether one of the folders among the last `shown` parts of `path` is named for a user."""
    home, parts = _home(), [part.casefold() for part in path.parts]
    own = [home.name if home else "", *(os.environ.get(key, "") for key in ("USER", "USERNAME"))]
    names = {name.casefold() for name in own if name}
    return any(
        parts[n] in names or parts[n - 1] in _HOMES or {*parts[1:n]} in ({"media"}, _MOUNTS)
        for n in range(len(parts) - shown, len(parts) - 1)
    )
