"""Where vidmocap keeps its own files, also for a user whose home is missing or closed to them."""

import os
import stat
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path
from tempfile import gettempdir, mkdtemp
from typing import Literal

import platformdirs

Kind = Literal["cache", "config", "data", "state"]
_IN_SPARE_HOME = {
    "cache": ".cache",
    "config": ".config",
    "data": ".local/share",
    "state": ".local/state",
}


def own_folder(kind: Kind) -> Path:
    """A folder that can be written, though it may not exist yet: the usual one, or a spare."""
    usual = _usual_folder(kind)
    if usual and _is_writable(usual):
        return usual
    return _spare_home() / _IN_SPARE_HOME[kind] / "vidmocap"


def own_file(kind: Kind, name: str) -> Path:
    """Where to read a file from. That is still the usual folder, if only that one has it."""
    places = [folder / name for folder in (own_folder(kind), _usual_folder(kind)) if folder]
    return next((path for path in places if os.access(path, os.R_OK)), places[0])


def ensure_home() -> None:
    """Give a process of our own a home if it has none to read: Qt and Mesa expect one."""
    with suppress(RuntimeError):
        if os.access(Path.home(), os.R_OK | os.X_OK):
            return
    os.environ["USERPROFILE" if sys.platform == "win32" else "HOME"] = str(_spare_home())


def _usual_folder(kind: Kind) -> Path | None:
    if chosen := os.environ.get(f"VIDMOCAP_{kind.upper()}_DIR"):
        return Path(chosen).absolute()
    # With no home, newer versions raise, and older ones leave a "~" in the path.
    with suppress(RuntimeError):
        folder: Path = getattr(platformdirs, f"user_{kind}_path")("vidmocap", appauthor=False)
        return folder if folder.is_absolute() else None
    return None


def _is_writable(folder: Path) -> bool:
    """Judged by the nearest part of it that exists."""
    nearest = next((path for path in (folder, *folder.parents) if os.access(path, os.F_OK)), None)
    return bool(nearest and nearest.is_dir() and os.access(nearest, os.R_OK | os.W_OK | os.X_OK))


@cache
def _spare_home() -> Path:
    """The same from run to run, so that a recovery copy is found again, and the user's alone."""
    # Windows gives each user a temporary folder of their own.
    user = None if sys.platform == "win32" else os.getuid()
    folder = Path(gettempdir(), "vidmocap" if user is None else f"vidmocap-{user}")
    with suppress(OSError):
        folder.mkdir(0o700, exist_ok=True)
        found = folder.lstat()
        is_private = found.st_uid == user and not found.st_mode & 0o077
        if stat.S_ISDIR(found.st_mode) and (user is None or is_private):
            return folder
    # Whoever else can write there could plant a compiled network.
    return Path(mkdtemp(prefix="vidmocap-"))
