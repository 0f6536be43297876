"""What the app remembers between runs."""

import os
from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings

from retarget.formats.fbx import SETTING
from vidmocap.folders import own_file, own_folder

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
        if blender := self.text("blender"):
            os.environ.setdefault(SETTING, blender)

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
        os.environ[SETTING] = str(program)

    @property
    def recent(self) -> list[Path]:
        names = (self.text(f"recent/{place}") for place in range(_MOST_RECENT))
        return [Path(name) for name in names if name]

    def add_recent(self, path: Path) -> None:
        paths = dict.fromkeys([path.resolve(), *self.recent])
        for place, name in zip(range(_MOST_RECENT), paths, strict=False):
            self.store(f"recent/{place}", str(name))
