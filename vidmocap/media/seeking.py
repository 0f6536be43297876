"""Fetch a video's frames in any order, quickly where that order is the usual one."""

import math
from collections import OrderedDict
from collections.abc import Generator
from dataclasses import replace
from pathlib import Path

import cv2

from lifting.network.features import FPS
from retarget.errors import MocapError
from vidmocap.media.footage import Footage, open_footage, size_on_disk
from vidmocap.media.video import Frame
from vidmocap.take.model import Source, Take

_LONGEST_SIDE = 1280
_KEPT_FRAMES = 48
# Decoding on through this much is quicker than seeking.
_WORTH_DECODING_S = 1.5


def open_source(source: Source) -> Footage:
    if not source.is_on_disk:
        raise MocapError(f"This needs the take's video, and {source.path} is gone or changed.")
    return open_footage(source.path, source.folder_fps, source.rotation)


def relinked(take: Take, path: Path) -> Source:
    """The take's source, moved to a video that has the same picture and is long enough."""
    intrinsics, old = take.intrinsics, take.source
    video = open_footage(path, old.folder_fps, old.rotation)
    is_short = 0 < video.stated_duration < old.end - 0.5
    if video.size != (intrinsics.width, intrinsics.height) or is_short:
        raise MocapError(f"{path} is not this take's video: its size or length is different.")
    return replace(old, path=path.resolve(), file_size=size_on_disk(path))


class Scrubber:
    def __init__(self, source: Source) -> None:
        self._video = open_source(source)
        self._frames: Generator[Frame, None, None] | None = None
        self._shown: Frame | None = None
        self._next: Frame | None = None
        self._tick = 0
        self._kept: OrderedDict[int, Frame] = OrderedDict()

    def at(self, time: float) -> Frame | None:
        """The frame nearest to a time of the video's."""
        tick = round(time * FPS)
        if tick not in self._kept:
            if self._frames is None or not 0 < tick - self._tick <= _WORTH_DECODING_S * FPS:
                # Whoever steps back once will step back again.
                self._restart(max(tick - _KEPT_FRAMES // 3 * (tick < self._tick), 0))
            while self._tick < tick:
                self._advance()
        return self._kept.get(tick)

    def close(self) -> None:
        if self._frames:
            self._frames.close()

    def _restart(self, tick: int) -> None:
        self.close()
        self._frames = self._video.frames(tick / FPS, math.inf, FPS)
        self._shown, self._next, self._tick = self._read(), self._read(), tick - 1

    def _advance(self) -> None:
        self._tick += 1
        while (
            self._shown
            and self._next
            and self._shown.time + self._next.time <= 2 * self._tick / FPS
        ):
            self._shown, self._next = self._next, self._read()
        if self._shown:
            self._kept[self._tick] = self._shown
            self._kept.move_to_end(self._tick)
            if len(self._kept) > _KEPT_FRAMES:
                self._kept.popitem(last=False)

    def _read(self) -> Frame | None:
        frame = next(self._frames, None) if self._frames else None
        if frame and (scale := _LONGEST_SIDE / max(frame.image.shape)) < 1:
            return Frame(frame.time, cv2.resize(frame.image, None, fx=scale, fy=scale))
        return frame
