"""Read a video as a stream of upright RGB frames, by their timestamps."""

import logging
import math
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import av
import cv2
import numpy as np
from av.container import InputContainer
from av.video.reformatter import VideoReformatter

from retarget.errors import MocapError
from vidmocap.images import Image

# The networks see 256 pixels of a person, so more than this only costs time and memory.
LONGEST_SIDE = 1920
_BEHIND_TRANSPARENCY = 200
_QUARTER_TURNS = {1: cv2.ROTATE_90_COUNTERCLOCKWISE, 2: cv2.ROTATE_180, 3: cv2.ROTATE_90_CLOCKWISE}
# FFmpeg will show any text file as a picture of a terminal.
_TEXT_FORMATS = {"tty", "bin", "xbin", "adf", "idf"}

_log = logging.getLogger(__name__)


@dataclass(frozen=True, eq=False)
class Frame:
    time: float
    """In seconds from the video's first frame."""
    image: Image


class Video:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.decoded_until = 0.0
        """When the latest frame read so far ends. Only reading tells a video's true length."""
        self._damage_reported = False
        with self._opened() as (container, stream):
            self._period = 1 / float(stream.average_rate or stream.guessed_rate or 30)
            first = next(self._decode(container, stream), None)
            if first is None:
                raise MocapError(f"{path} has no frame that can be decoded.")
            self._origin = first.time or 0.0
            self._timed = first.pts is not None
            self._turns = round(first.rotation / 90) % 4
            width = first.width * float(stream.sample_aspect_ratio or 1)
            scale = min(1, LONGEST_SIDE / max(width, first.height))
            self._stored_size = (max(1, round(width * scale)), max(1, round(first.height * scale)))
            self.stated_duration = (container.duration or 0) / av.time_base
        self._first = first
        self.size = self._stored_size[::-1] if self._turns % 2 else self._stored_size

    def frames(self, start: float, end: float, max_fps: float) -> Generator[Frame, None, None]:
        """The frames shown from `start` until `end`, thinned to those nearest each tick."""
        converter = VideoReformatter()
        slack = min(self._period, 1 / max_fps) / 2
        last_tick = -math.inf
        for time, frame in self._timed_frames(start):
            if time >= end - 1e-6:
                self.decoded_until = max(self.decoded_until, end)
                return
            shown_for = float((frame.duration or 0) * (frame.time_base or 0)) or self._period
            self.decoded_until = max(self.decoded_until, time + shown_for)
            tick = math.floor((time + slack) * max_fps)
            is_new, last_tick = tick > last_tick, max(tick, last_tick)
            if is_new and time + max(shown_for, 1 / max_fps) > start + 1e-3:
                yield Frame(time, self._upright(frame, converter))

    def first_image(self) -> Image:
        return self._upright(self._first, VideoReformatter())

    def _upright(self, frame: av.VideoFrame, converter: VideoReformatter) -> Image:
        if frame.format.has_palette or any(part.is_alpha for part in frame.format.components):
            rgba = converter.reformat(frame, *self._stored_size, format="rgba").to_ndarray()
            # What lies under a transparent pixel is arbitrary, and often a smear of the figure.
            cover = rgba[..., 3] / np.float32(255)
            rgb = cv2.cvtColor(rgba, cv2.COLOR_RGBA2RGB)
            rgb = cv2.blendLinear(rgb, np.full_like(rgb, _BEHIND_TRANSPARENCY), cover, 1 - cover)
        else:
            rgb = converter.reformat(frame, *self._stored_size, format="rgb24").to_ndarray()
        return cv2.rotate(rgb, _QUARTER_TURNS[self._turns]) if self._turns else rgb

    def _timed_frames(self, start: float) -> Iterator[tuple[float, av.VideoFrame]]:
        """Every frame from some moment at or before `start`."""
        # Containers with no index can land late, so a miss steps back.
        for target in (start, start - 5, 0):
            with self._opened() as (container, stream):
                seeking = target > 0 and self._timed and stream.time_base is not None
                if seeking and not self._seek(container, stream, target):
                    continue
                time = None
                for frame in self._decode(container, stream):
                    is_first = time is None
                    counted = 0.0 if time is None else time + self._period
                    time = counted if frame.pts is None else frame.time - self._origin
                    if is_first and seeking and time > start + 1e-6:
                        break
                    yield time, frame
                else:
                    if time is not None or not seeking:
                        return

    def _seek(self, container: InputContainer, stream: av.VideoStream, time: float) -> bool:
        try:
            container.seek(round((time + self._origin) / (stream.time_base or 1)), stream=stream)
        except av.FFmpegError:
            return False
        return True

    def _decode(self, container: InputContainer, stream: av.VideoStream) -> Iterator[av.VideoFrame]:
        stream.thread_type = "AUTO"
        try:
            yield from container.decode(stream)
        except av.FFmpegError:
            if self.decoded_until and not self._damage_reported:
                self._damage_reported = True
                _log.warning("%s is damaged after %.1f s.", self.path, self.decoded_until)

    @contextmanager
    def _opened(self) -> Iterator[tuple[InputContainer, av.VideoStream]]:
        with self.path.open("rb") as file:
            try:
                # With no protocol allowed, a playlist can reach neither a URL nor another file.
                container = av.open(
                    file, "r", options={"protocol_whitelist": "none"}, metadata_errors="replace"
                )
            except (av.FFmpegError, OSError) as error:
                raise MocapError(f"{self.path} is not a video that can be read.") from error
            with container:
                cover = av.stream.Disposition.attached_pic
                streams = [s for s in container.streams.video if not s.disposition & cover]
                if not streams or container.format.name in _TEXT_FORMATS:
                    raise MocapError(f"{self.path} is not a video: it has no moving picture.")
                yield container, streams[0]
