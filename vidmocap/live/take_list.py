"""The list of what was recorded into a folder, with each take's name and star.

A take's files follow its name, and a discarded one's go to a subfolder: nothing is deleted.
"""

import json
import re
from collections.abc import Collection
from contextlib import suppress
from dataclasses import asdict, dataclass, fields, replace
from itertools import count
from pathlib import Path, PurePosixPath

from retarget.errors import MocapError
from vidmocap.live.takes import next_number
from vidmocap.system.files import explained_os_errors, written_whole
from vidmocap.system.notices import warn
from vidmocap.take.file import read_take, save_take

LIST_FILE, DISCARDED, VERSION = "vidmocap-takes.json", "discarded", 1
_MAX_NAME_LETTERS = 60
# What any of the three systems refuses, since takes are copied between them.
_NOT_IN_NAMES = re.compile(r'[<>:"/\\|?*\x00-\x1f]')
_DEVICE_NAME = re.compile(r"(?i)^(con|prn|aux|nul|com\d|lpt\d)(?=$|\.)")


@dataclass(frozen=True)
class Recording:
    """One take of a run, whether it has been solved or not."""

    number: int
    """It is never given to another in its folder."""
    name: str
    video: str
    """Where it is now, relative to the folder. Its `.take` lies beside it."""
    seconds: float
    mirror: bool = False
    body_only: bool = False
    is_starred: bool = False
    is_discarded: bool = False
    problem: str = ""
    """Why it could not be solved."""


class TakeList:
    """For one thread. A change that cannot be written raises MocapError, and holds all the same."""

    def __init__(self, folder: Path) -> None:
        """It is empty until `refresh`."""
        self.folder = folder
        self._all: dict[int, Recording] = {}

    def __getitem__(self, number: int) -> Recording:
        return self._all[number]

    @property
    def kept(self) -> list[Recording]:
        """Those that are not discarded and whose video is still there, the oldest first."""
        recordings = (self._all[number] for number in sorted(self._all))
        return [r for r in recordings if not r.is_discarded and self.video_of(r).is_file()]

    @property
    def next_number(self) -> int:
        return max(next_number(self.folder), max(self._all, default=0) + 1)

    def video_of(self, recording: Recording) -> Path:
        return self.folder / recording.video

    def take_of(self, recording: Recording) -> Path:
        """It exists once the recording is solved."""
        return self.video_of(recording).with_suffix(".take")

    def refresh(self) -> None:
        """Read the list, which another window may have changed. A damaged one is set aside."""
        self._all |= self._read()

    def put(self, recording: Recording) -> None:
        """Add it, or replace the one of its number. Its files move only in `file_away`."""
        self.refresh()
        self._all[recording.number] = recording
        takes = [asdict(self._all[number]) for number in sorted(self._all)]
        text = json.dumps({"version": VERSION, "takes": takes}, indent=2)
        with written_whole(self.folder / LIST_FILE) as file:
            file.write(text.encode())

    def rename(self, number: int, text: str) -> None:
        """To the nearest name that a file can have and that is free. Blank text changes nothing."""
        name = _NOT_IN_NAMES.sub("_", " ".join(text.split()))[:_MAX_NAME_LETTERS].strip(". ")
        if name := _DEVICE_NAME.sub(r"\1_", name):
            recording = self[number]
            self.put(replace(recording, name=self._free_name(recording, name, self.folder)))

    def file_away(self, in_use: Collection[Path] = ()) -> None:
        """Move files to where their names and discards say, but no video that is in use."""
        busy = {path.resolve() for path in in_use}
        for recording in list(self._all.values()):
            video = self.video_of(recording)
            folder = self.folder / DISCARDED if recording.is_discarded else self.folder
            is_placed = (video.parent, video.stem) == (folder, recording.name)
            if not is_placed and video.is_file() and video.resolve() not in busy:
                with explained_os_errors():
                    self._move(recording, folder)

    def _move(self, recording: Recording, folder: Path) -> None:
        video, old_take, take = self.video_of(recording), self.take_of(recording), None
        # Now, while its links to the video and the character still lead there.
        with suppress(MocapError, FileNotFoundError):
            take = read_take(old_take)
        is_its_video = take and take.source.path.resolve() == video.resolve()
        name = self._free_name(recording, recording.name, folder)
        folder.mkdir(exist_ok=True)
        moved = video.rename(folder / f"{name}{video.suffix}")
        try:
            if old_take.exists():
                old_take.rename(moved.with_suffix(".take"))
        except OSError:
            moved.rename(video)
            raise
        self.put(replace(recording, name=name, video=moved.relative_to(self.folder).as_posix()))
        if take:
            source = replace(take.source, path=moved.resolve()) if is_its_video else take.source
            save_take(take.with_source(source), moved.with_suffix(".take"))

    def _free_name(self, recording: Recording, name: str, folder: Path) -> str:
        """Names that differ only in case count as one, as they do on Windows and macOS."""
        own = (self.video_of(recording), self.take_of(recording))
        files = (p for p in folder.glob("*") if p.suffix.lower() in (".mkv", ".take"))
        taken = {path.stem.casefold() for path in files if path not in own}
        if folder == self.folder:
            taken |= {r.name.casefold() for r in self.kept if r.number != recording.number}
        names = (f"{name}{f'_{number}' * (number > 1)}" for number in count(1))
        return next(free for free in names if free.casefold() not in taken)

    def _read(self) -> dict[int, Recording]:
        path = self.folder / LIST_FILE
        try:
            content = json.loads(path.read_bytes())
            if content["version"] != VERSION:
                raise ValueError("version")
            return {r.number: r for r in map(_recording, content["takes"])}
        except OSError:
            return {}
        except (ValueError, LookupError, TypeError, RecursionError):
            names = (path.with_suffix(f".{number}.json") for number in count(1))
            with suppress(OSError):
                aside = path.rename(next(name for name in names if not name.exists()))
                warn(f"{path} is damaged, or from a newer vidmocap. It is kept as {aside.name}.")
            return {}


def _recording(entry: dict[str, object]) -> Recording:
    """Raises ValueError or TypeError for anything that we would not have written."""
    recording = Recording(**entry)  # type: ignore[arg-type]
    for field in fields(Recording):
        kinds = (int, float) if field.type is float else (field.type,)
        if type(getattr(recording, field.name)) not in kinds:
            raise TypeError(field.name)
    # A list from elsewhere must not lead us to move files outside its folder.
    video = PurePosixPath(recording.video)
    is_inside = video.parts[:-1] in ((), (DISCARDED,)) and video.suffix == ".mkv"
    if not is_inside or _NOT_IN_NAMES.search(recording.name + video.name):
        raise ValueError("path")
    if not (recording.name and 0 <= recording.seconds < 1e9):
        raise ValueError("recording")
    return recording
