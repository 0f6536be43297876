"""What the app remembers between runs. Only this module knows the keys of `settings.ini`."""

from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

from platformdirs import user_videos_path
from PySide6.QtCore import QByteArray, QSettings

from retarget.errors import MocapError
from vidmocap.live.vmc import DEFAULT_ADDRESS
from vidmocap.media.camera_options import CameraOptions
from vidmocap.options import CaptureOptions
from vidmocap.system.folders import own_file, own_folder

CAPTURE_CHOICES = ("style", "quality", "device")
"""The capture options that are remembered. The others belong to one video."""
_FILE = "settings.ini"
_MAX_RECENT = 10
_Value = TypeVar("_Value")


def recovery_folder() -> Path:
    """Where copies of unsaved takes are kept. It may not exist yet."""
    return own_folder("state") / "recovery"


class _Setting(Generic[_Value]):
    """A property of `Preferences`, stored as text. `parse` is given "" where nothing is stored."""

    def __init__(self, key: str, parse: Callable[[str], _Value]) -> None:
        self._key, self._parse = key, parse

    def __get__(self, preferences: "Preferences", owner: type) -> _Value:
        return self._parse(preferences._read(self._key))

    def __set__(self, preferences: "Preferences", value: _Value) -> None:
        preferences._write(self._key, "" if value is None else str(value))


class Preferences:
    """For the UI thread. A change is written to disk at once."""

    open_folder = _Setting("folder", lambda text: Path(text) if text else None)
    """Where the last file was opened from."""
    export_format = _Setting("export/format", lambda text: text or ".glb")
    """The suffix of the last export."""
    export_preset = _Setting("export/preset", lambda text: text or None)
    record_folder = _Setting(
        "record/folder", lambda text: Path(text or user_videos_path() / "vidmocap")
    )
    vmc_address = _Setting("record/vmc", lambda text: text or DEFAULT_ADDRESS)

    def __init__(self) -> None:
        path, found = own_folder("config") / _FILE, own_file("config", _FILE)
        self._settings = QSettings(str(path), QSettings.Format.IniFormat)
        if found != path:
            read_only = QSettings(str(found), QSettings.Format.IniFormat)
            for key in read_only.allKeys():
                self._settings.setValue(key, read_only.value(key))

    @property
    def capture(self) -> CaptureOptions:
        """For new footage. A choice that this release does not know is left at its default."""
        stored = {name: self._read(f"capture/{name}") for name in CAPTURE_CHOICES}
        declared = CaptureOptions.declared()
        return CaptureOptions.taken_from(
            {name: value for name, value in stored.items() if value in declared[name].choices}
        )

    @capture.setter
    def capture(self, options: CaptureOptions) -> None:
        for name in CAPTURE_CHOICES:
            self._write(f"capture/{name}", getattr(options, name))

    @property
    def camera(self) -> CameraOptions:
        """For recording. The defaults, if what is stored is not allowed."""
        default = CameraOptions()
        size, rate = self._read("record/size"), self._read("record/rate").removesuffix("fps")
        try:
            return CameraOptions(size or default.size, float(rate or default.fps))
        except (MocapError, ValueError):
            return default

    @camera.setter
    def camera(self, options: CameraOptions) -> None:
        self._write("record/size", "{} \u00d7 {}".format(*options.size_px))
        self._write("record/rate", f"{options.fps:g} fps")

    @property
    def recent(self) -> list[Path]:
        """The files that were opened or saved, the latest first."""
        names = (self._read(f"recent/{index}") for index in range(_MAX_RECENT))
        return [Path(name) for name in names if name]

    def add_recent(self, path: Path) -> None:
        paths = dict.fromkeys([path.resolve(), *self.recent])
        for index, name in zip(range(_MAX_RECENT), paths, strict=False):
            self._write(f"recent/{index}", str(name))

    def view_toggle(self, name: str, default: bool) -> bool:
        """Whether an overlay of the viewport, or looping, was left on."""
        return self._read(f"view/{name}", str(default)) == "True"

    def set_view_toggle(self, name: str, is_on: bool) -> None:
        self._write(f"view/{name}", str(is_on))

    def layout(self, name: str) -> QByteArray:
        """Qt's saved state of the window or of a splitter. Empty if there is none."""
        value = self._settings.value(f"layout/{name}")
        return value if isinstance(value, QByteArray) else QByteArray()

    def set_layout(self, name: str, state: QByteArray) -> None:
        self._write(f"layout/{name}", state)

    def _read(self, key: str, default: str = "") -> str:
        return str(self._settings.value(key, default))

    def _write(self, key: str, value: object) -> None:
        self._settings.setValue(key, value)
        self._settings.sync()
