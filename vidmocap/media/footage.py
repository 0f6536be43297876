"""What can be captured: a video, a picture, or a folder of pictures that are its frames."""

import math
import re
from bisect import bisect_right
from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from pathlib import Path

from retarget.errors import MocapError
from vidmocap.media.frame_converter import Framing
from vidmocap.media.heif import is_heif, read_heif
from vidmocap.media.images import Image
from vidmocap.media.tuning import DECODE
from vidmocap.media.video import MAX_SIDE_PX, Frame, Video
from vidmocap.media.webp import AnimatedWebp, is_animated_webp
from vidmocap.region import WHOLE, Region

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
PICTURE_SUFFIXES = (
    ".png",
    ".jpg",
    ".jpeg",
    ".webp",
    ".bmp",
    ".tif",
    ".tiff",
    ".heic",
    ".heif",
    ".hif",
)
_STILL_DURATION_S = 1 / 30


class PictureSequence:
    """Numbered pictures, with the interface of `Video`. For one thread at a time."""

    def __init__(self, times: Sequence[float], picture: Callable[[int], Image]) -> None:
        """`times` says in seconds when each picture begins, and last when they end."""
        self._times, self._picture, self._first = times, picture, picture(0)
        self.size: tuple[int, int] = (self._first.shape[1], self._first.shape[0])
        self.stated_duration = self.decoded_until = times[-1]

    def frames(self, start: float, end: float, max_fps: float) -> Generator[Frame, None, None]:
        """As `Video.frames`."""
        times, last_tick = self._times, -math.inf
        for number in range(max(bisect_right(times, start + 1e-5) - 1, 0), len(times) - 1):
            if (time := times[number]) >= end - 1e-6:
                return
            slack = min(times[number + 1] - time, 1 / max_fps) / 2
            if (tick := math.floor((time + slack) * max_fps)) > last_tick:
                last_tick = tick
                yield Frame(time, self._picture(number) if number else self._first.copy())

    def first_image(self) -> Image:
        return self._first

    def glimpse(self, time: float) -> Frame | None:
        """As `Video.glimpse`."""
        return next(self.frames(time, math.inf, 1), None)

    def duration(self) -> float:
        return self.stated_duration


Footage = Video | PictureSequence


def open_footage(
    path: Path,
    folder_fps: float,
    rotation: int = 0,
    crop: Region = WHOLE,
    max_side_px: int = DECODE.max_side_px,
) -> Footage:
    """Open a file by its contents, or a folder as frames at `folder_fps`.

    The rest are as in `Framing`. Raises MocapError for what is not footage, and OSError for what
    cannot be read.
    """
    return _open(path, folder_fps, Framing(rotation, crop, max_side_px))


@dataclass(frozen=True)
class Survey:
    """What can be known of footage at once."""

    path: Path
    fps: float
    """The rate at which a folder of frames is played."""
    duration: float
    """In seconds."""
    size: tuple[int, int]
    """The width and height at which a player shows it."""


def survey(path: Path, folder_fps: float) -> Survey:
    """Raises as `open_footage` does."""
    footage = open_footage(path, folder_fps, max_side_px=MAX_SIDE_PX)
    return Survey(path, folder_fps, footage.duration(), footage.size)


def _open(path: Path, folder_fps: float, framing: Framing) -> Footage:
    if path.is_dir():
        return _open_folder(path, folder_fps, framing)
    header = _header(path)
    if is_heif(header):
        return PictureSequence([0, _STILL_DURATION_S], lambda _: read_heif(path, framing))
    if is_animated_webp(header):
        animation = AnimatedWebp(path, framing)
        return PictureSequence(animation.times, animation.picture)
    return Video(path, framing)


def is_clip(path: Path) -> bool:
    """Whether a file in a folder is footage of its own, and not one frame of it."""
    suffix = path.suffix.lower()
    is_webp = suffix == ".webp" and path.is_file()
    return suffix in VIDEO_SUFFIXES or (is_webp and is_animated_webp(_header(path)))


def _header(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(32)


def _open_folder(path: Path, fps: float, framing: Framing) -> PictureSequence:
    if not (files := frame_files(path)):
        raise MocapError(f"{path} holds no frames ({', '.join(PICTURE_SUFFIXES)}).")

    def picture(number: int) -> Image:
        footage = _open(files[number], fps, framing)
        if number and footage.size != sequence.size:
            raise MocapError(f"{files[number]} is not the size of {files[0].name}.")
        return footage.first_image()

    sequence = PictureSequence([number / fps for number in range(len(files) + 1)], picture)
    return sequence


def frame_files(folder: Path) -> list[Path]:
    """A folder's pictures, without hidden ones, in natural order: 9 comes before 10."""

    def natural_order(path: Path) -> list[str | int]:
        parts = re.split(r"([0-9]+)", path.stem.casefold())
        return [int(part) if number % 2 else part for number, part in enumerate(parts)]

    pictures = (p for p in folder.iterdir() if p.suffix.lower() in PICTURE_SUFFIXES)
    return sorted(
        (p for p in pictures if p.is_file() and not p.name.startswith(".")), key=natural_order
    )


def size_on_disk(path: Path) -> int:
    """In bytes: of a file, or of all the frames in a folder."""
    return sum(file.stat().st_size for file in (frame_files(path) if path.is_dir() else [path]))
