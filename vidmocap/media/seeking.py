"""Random access to footage, which is quickest in playback order."""

import math
from collections import OrderedDict
from collections.abc import Generator

import cv2

from lifting.model.track import FPS
from vidmocap.media.footage import Footage
from vidmocap.media.tuning import DECODE
from vidmocap.media.video import Frame


class Scrubber:
    """Frames for display, by time, with a cache of the latest. For one thread at a time."""

    def __init__(self, video: Footage, fps: float = FPS) -> None:
        """It tells apart `fps` frames in each second of the video."""
        self._video, self._fps = video, fps
        self._frames: Generator[Frame, None, None] | None = None
        self._current: Frame | None = None
        self._next: Frame | None = None
        self._tick = 0
        self._cache: OrderedDict[int, Frame] = OrderedDict()

    def at(self, time: float) -> Frame | None:
        """The frame nearest to `time`, in the video's seconds, or None if none decodes there."""
        tick = round(time * self._fps)
        if tick not in self._cache:
            if self._frames is None or not (tick > self._tick and self.is_near(time)):
                # One step back is usually followed by more, so cache the frames before it too.
                is_step_back = 0 < self._tick - tick <= 2 * DECODE.scrub_cache_frames
                lead_in = DECODE.scrub_cache_frames // 3 * is_step_back
                self._seek(max(tick - lead_in, 0))
            while self._tick < tick:
                self._advance()
        return self._cache.get(tick)

    def is_near(self, time: float) -> bool:
        """Whether `at` can give this frame without a seek."""
        tick, reach = round(time * self._fps), max(DECODE.scrub_decode_ahead_s * self._fps, 2)
        return tick in self._cache or (self._frames is not None and 0 < tick - self._tick <= reach)

    def close(self) -> None:
        if self._frames:
            self._frames.close()

    def _seek(self, tick: int) -> None:
        self.close()
        self._frames = self._video.frames(tick / self._fps, math.inf, self._fps)
        self._current, self._next, self._tick = self._read(), self._read(), tick - 1

    def _advance(self) -> None:
        self._tick += 1
        while (
            self._current
            and self._next
            and self._current.time + self._next.time <= 2 * self._tick / self._fps
        ):
            self._current, self._next = self._next, self._read()
        if self._current:
            self._cache[self._tick] = self._current
            self._cache.move_to_end(self._tick)
            if len(self._cache) > DECODE.scrub_cache_frames:
                self._cache.popitem(last=False)

    def _read(self) -> Frame | None:
        frame = next(self._frames, None) if self._frames else None
        if frame is None:
            return None
        if (scale := DECODE.scrub_max_side_px / max((image := frame.image).shape)) < 1:
            image = cv2.resize(image, None, fx=scale, fy=scale)
        return Frame(frame.time, image)
