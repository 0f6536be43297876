"""Read a video as a stream of upright RGB frames, by their timestamps."""

import logging
import math
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import av
from av.container import InputContainer

from retarget.errors import MocapError
from vidmocap.media.frame_converter import FrameConverter
from vidmocap.media.images import Image
from vidmocap.media.orientation import Orientation

MAX_SIDE_PX = 12_288
_MISSING_S = 0.5
# FFmpeg will show any text file as a picture of a terminal.
_TEXT_FORMATS = {"tty", "bin", "xbin", "adf", "idf"}
_PICTURE_CODECS = {"mjpeg", "png", "bmp", "webp"}
_Test = Callable[["av.Packet[Any]"], bool]

_log = logging.getLogger(__name__)


@dataclass(frozen=True, eq=False)
class Frame:
    time: float
    """In seconds from the video's first frame."""
    image: Image


class Video:
    def __init__(self, path: Path, rotation: int = 0) -> None:
        """`rotation` is a clockwise turn, in degrees, after any that the file asks for."""
        self.path = path
        self.decoded_until = 0.0
        """When the latest frame read so far ends. Only reading tells a video's true length."""
        self._reported, self._timed, self.stated_duration = set[str](), False, 0.0
        with self._opened() as (container, stream):
            self._period = 1 / float(stream.average_rate or stream.guessed_rate or 30)
            self._is_avi = container.format.name == "avi"
            first = next(self._decode(container, stream), None)
            if first is None:
                raise MocapError(f"{path} has no frame that can be decoded.")
            self._origin = self._stamp(first) or 0.0
            self._timed = self._stamp(first) is not None
            self._pixel_aspect = float(stream.sample_aspect_ratio or 1)
            self.stated_duration = (container.duration or 0) / av.time_base
        self._first, orientation = first, Orientation.of(first).turned(rotation)
        self._developer = partial(FrameConverter, first, self._pixel_aspect, orientation)
        self.size = self._developer().size

    def frames(self, start: float, end: float, max_fps: float) -> Generator[Frame, None, None]:
        """The frames shown from `start` until `end`, thinned to those nearest each tick."""
        develop = self._developer()
        slack = min(self._period, 1 / max_fps) / 2
        last_tick = -math.inf

        def is_needless(packet: "av.Packet[Any]") -> bool:
            """Whether an earlier frame serves this one's tick, and this is not the last."""
            if self._is_avi or not (packet.pts and packet.duration and packet.time_base):
                return False
            time = packet.pts * float(packet.time_base) - self._origin
            step = max(packet.duration * float(packet.time_base), self._period)
            return (time + slack) % (1 / max_fps) > 1.2 * step and time < self.stated_duration - 0.2

        for time, frame in self._timed_frames(start, is_needless):
            if time >= end - 1e-6:
                self.decoded_until = max(self.decoded_until, end)
                return
            shown_for = float((frame.duration or 0) * (frame.time_base or 0)) or self._period
            self.decoded_until = max(self.decoded_until, time + shown_for)
            tick = math.floor((time + slack) * max_fps)
            is_new, last_tick = tick > last_tick, max(tick, last_tick)
            if is_new and time + max(shown_for, 1 / max_fps) > start + 1e-3:
                yield Frame(time, develop(frame))

    def first_image(self) -> Image:
        return self._developer()(self._first)

    def _timed_frames(
        self, start: float, is_needless: _Test
    ) -> Iterator[tuple[float, av.VideoFrame]]:
        """Every frame from some moment at or before `start`."""
        # Containers with no index can land late, so a miss steps back.
        for target in (start, start - 5, 0):
            with self._opened() as (container, stream):
                seeking = target > 0 and self._timed and stream.time_base is not None
                if seeking and not self._seek(container, stream, target):
                    continue
                time = None
                for frame in self._decode(container, stream, is_needless):
                    is_first = time is None
                    counted = 0.0 if time is None else time + self._period
                    stamp = self._stamp(frame)
                    time = counted if stamp is None else stamp - self._origin
                    if is_first and seeking and time > start + 1e-6:
                        break
                    yield time, frame
                else:
                    if time is not None or not seeking:
                        return

    def _stamp(self, frame: av.VideoFrame) -> float | None:
        # AVI stores only the order of decoding, and FFmpeg's guess at the rest shuffles B-frames.
        ticks = frame.dts if self._is_avi else frame.pts
        return None if ticks is None else float(ticks * (frame.time_base or 0))

    def _seek(self, container: InputContainer, stream: av.VideoStream, time: float) -> bool:
        try:
            container.seek(round((time + self._origin) / (stream.time_base or 1)), stream=stream)
        except av.FFmpegError:
            return False
        return True

    def _decode(
        self, container: InputContainer, stream: av.VideoStream, is_needless: _Test | None = None
    ) -> Iterator[av.VideoFrame]:
        """Whatever decodes. A damaged stretch is skipped, and reported once."""
        stream.thread_type, read_until, problem = "AUTO", 0.0, None
        try:
            # Every stream, since the file's stated length may be that of its sound.
            for packet in container.demux():
                ends = ((packet.pts or 0) + (packet.duration or 0)) * (packet.time_base or 0)
                read_until = max(read_until, float(ends))
                try:
                    if packet.size and packet.stream_index == stream.index:
                        skips = is_needless and is_needless(packet)
                        # The decoder still makes any frame that others are built from.
                        stream.codec_context.skip_frame = "NONREF" if skips else "DEFAULT"
                        yield from stream.decode(packet)
                except av.FFmpegError:
                    self._report_damage("is damaged at")
        except (av.FFmpegError, OSError, IndexError):
            problem = "is damaged, and was read up to"
        with suppress(av.FFmpegError):
            yield from stream.decode(None)
        # An AVI's length is worked out from what is left of it, but its header counts the frames.
        counted = stream.frames * self._period * self._is_avi
        stated = max(self.stated_duration, counted)
        if self._timed and read_until < stated - _MISSING_S:
            problem = f"should last {stated:.1f} s, and stops at"
        if problem:
            self._report_damage(problem)

    def _report_damage(self, what: str) -> None:
        if self.decoded_until and what not in self._reported:
            self._reported.add(what)
            _log.warning("%s %s %.1f s.", self.path, what, self.decoded_until)

    @contextmanager
    def _opened(self) -> Iterator[tuple[InputContainer, av.VideoStream]]:
        with opened_container(self.path) as container:
            yield container, self._main_stream(container)

    def _main_stream(self, container: InputContainer) -> av.VideoStream:
        cover = av.stream.Disposition.attached_pic
        streams = [s for s in container.streams.video if not s.disposition & cover]
        if not streams or container.format.name in _TEXT_FORMATS:
            raise MocapError(f"{self.path} is not a video: it has no moving picture.")
        if not (streams := [stream for stream in streams if stream.codec_context]):
            raise MocapError(f"{self.path} is in a codec that cannot be decoded.")
        # Some programs store cover art as an ordinary track, of one picture.
        stream = min(streams, key=lambda s: s.codec_context.name in _PICTURE_CODECS)
        check_size(self.path, (stream.width, stream.height))
        return stream


def check_size(path: Path, size: tuple[int, int]) -> None:
    if max(size) > MAX_SIDE_PX:
        raise MocapError(f"{path} is past the limit of {MAX_SIDE_PX} pixels a side.")


@contextmanager
def opened_container(path: Path) -> Iterator[InputContainer]:
    with path.open("rb") as file:
        try:
            # With no protocol allowed, a playlist can reach neither a URL nor another file.
            container = av.open(
                file,
                "r",
                options={"protocol_whitelist": "none", "max_pixels": str(4 * MAX_SIDE_PX**2)},
                metadata_errors="replace",
            )
        except (av.FFmpegError, OSError) as error:
            file.seek(4)
            if file.read(4) == b"ftyp":
                raise MocapError(
                    f"{path} was cut short, or is damaged: it has no index of its frames."
                ) from error
            raise MocapError(f"{path} is not a video that can be read.") from error
        with container:
            yield container
