"""What can be captured: a video, a picture, or a folder of pictures that are its frames."""

import math
import re
from collections.abc import Generator
from pathlib import Path

from retarget.errors import MocapError
from vidmocap.video import Frame, Video

VIDEO_SUFFIXES = (
    ".mp4",
    ".mov",
    ".mkv",
    ".webm",
    ".avi",
    ".m4v",
    ".mts",
    ".m2ts",
    ".ts",
    ".mpg",
    ".mpeg",
    ".wmv",
    ".flv",
    ".mxf",
    ".3gp",
    ".ogv",
    ".gif",
)
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".bmp", ".tif", ".tiff")


class FrameFolder:
    def __init__(self, path: Path, fps: float) -> None:
        self.path, self._fps, self._files = path, fps, frame_files(path)
        if not self._files:
            raise MocapError(f"{path} holds no frames ({', '.join(PICTURE_SUFFIXES)}).")
        self.size = Video(self._files[0]).size
        self.stated_duration = self.decoded_until = len(self._files) / fps

    def frames(self, start: float, end: float, max_fps: float) -> Generator[Frame, None, None]:
        """The frames shown from `start` until `end`, thinned to those nearest each tick."""
        last_tick = -math.inf
        for number in range(max(int(start * self._fps + 1e-3), 0), len(self._files)):
            if (time := number / self._fps) >= end - 1e-6:
                return
            if (tick := math.floor((time + 0.5 / max(self._fps, max_fps)) * max_fps)) > last_tick:
                last_tick, picture = tick, Video(self._files[number])
                if picture.size != self.size:
                    raise MocapError(f"{picture.path} is not the size of {self._files[0].name}.")
                yield Frame(time, picture.first_image())


Footage = Video | FrameFolder


def open_footage(path: Path, folder_fps: float) -> Footage:
    return FrameFolder(path, folder_fps) if path.is_dir() else Video(path)


def frame_files(folder: Path) -> list[Path]:
    """In the order of their numbers, so that 9 comes before 10."""

    def order(path: Path) -> list[str | int]:
        parts = re.split(r"([0-9]+)", path.stem.casefold())
        return [int(part) if number % 2 else part for number, part in enumerate(parts)]

    pictures = (p for p in folder.iterdir() if p.suffix.lower() in PICTURE_SUFFIXES)
    return sorted((p for p in pictures if p.is_file() and not p.name.startswith(".")), key=order)


def size_on_disk(path: Path) -> int:
    return sum(file.stat().st_size for file in (frame_files(path) if path.is_dir() else [path]))
