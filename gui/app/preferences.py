"""What the app remembers between runs."""

import os
from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings

from retarget.formats.fbx import SETTING, prefer_blender
from vidmocap.options import CaptureOptions
from vidmocap.system.folders import own_file, own_folder

CAPTURE_CHOICES = ("style", "quality", "device")
_FILE = "settings.ini"
_MOST_RECENT = 10


def recovery_folder() -> Path:
    return own_folder("state") / "recovery"


class Preferences:
    def __init__(self) -> None:
        path, found = own_folder("config") / _FILE, own_file("config", _FILE)
        self._settings = QSettings(str(path), QSettings.Format.IniFormat)
        if found != path:
            read_only = QSettings(str(found), QSettings.Format.IniFormat)
            for key in read_only.allKeys():
                self._settings.setValue(key, read_only.value(key))
        prefer_blender("" if SETTING in os.environ else self.text("blender"))

    def text(self, key: str, default: str = "") -> str:
        return str(self._settings.value(key, default))

    def layout(self, key: str) -> QByteArray:
        value = self._settings.value(f"layout/{key}")
        return value if isinstance(value, QByteArray) else QByteArray()

    def store(self, key: str, value: object) -> None:
        self._settings.setValue(key, value)
        self._settings.sync()

    def use_blender(self, program: Path) -> None:
        self.store("blender", str(program))
        prefer_blender(str(program))

    @property
    def capture(self) -> CaptureOptions:
        """For new footage. A choice that this release does not know is left at its default."""
        stored = {name: self.text(f"capture/{name}") for name in CAPTURE_CHOICES}
        declared = CaptureOptions.declared()
        return CaptureOptions.taken_from(
            {name: value for name, value in stored.items() if value in declared[name].choices}
        )

    @property
    def recent(self) -> list[Path]:
        names = (self.text(f"recent/{place}") for place in range(_MOST_RECENT))
        return [Path(name) for name in names if name]

    def add_recent(self, path: Path) -> None:
        paths = dict.fromkeys([path.resolve(), *self.recent])
        for place, name in zip(range(_MOST_RECENT), paths, strict=False):
            self.store(f"recent/{place}", str(name))
