"""Read a video as a stream of upright RGB frames, by their timestamps."""

import math
import os
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from pathlib import Path
from typing import Any

import av
from av.container import InputContainer

from retarget.errors import MocapError
from vidmocap.media.frame_converter import AS_SHOWN, FrameConverter, Framing
from vidmocap.media.images import Image, Picture, as_image
from vidmocap.media.orientation import Orientation
from vidmocap.media.tuning import DECODE
from vidmocap.system.notices import warn

MAX_SIDE_PX = 12_288
"""Larger footage is refused."""
# FFmpeg will show any text file as a picture of a terminal.
_TEXT_FORMATS = {"tty", "bin", "xbin", "adf", "idf"}
_PICTURE_CODECS = {"mjpeg", "png", "bmp", "webp"}
_PacketFilter = Callable[["av.Packet[Any]"], bool]

TIMESTAMP_SLACK_S = 2e-3
"""Allow this when comparing frames' times, which a file may round to a millisecond."""


@dataclass(frozen=True, eq=False)
class Frame:
    """One picture of some footage, upright and in RGB."""

    time: float
    """In seconds from the video's first frame."""
    picture: Picture

    @property
    def image(self) -> Image:
        """At its full size."""
        return as_image(self.picture)


class Video:
    """A file that FFmpeg decodes. For one thread at a time; no file stays open between calls.

    Raises MocapError if it is no video, is too large or has no frame that decodes. Damage further
    in is skipped, with a warning.
    """

    def __init__(self, path: Path, framing: Framing = AS_SHOWN) -> None:
        self.path = path
        self.decoded_until = 0.0
        """When the latest frame read so far ends, in seconds. Only reading gives a true length."""
        self.stated_duration = 0.0
        """The length in seconds that the container claims, or 0."""
        self._reported, self._has_timestamps = set[str](), False
        with self._opened() as (container, stream):
            self._period_s = 1 / float(stream.average_rate or stream.guessed_rate or 30)
            self._is_avi = container.format.name == "avi"
            first = next(self._decode(container, stream), None)
            if first is None:
                raise MocapError(f"{path} has no frame that can be decoded.")
            self._origin_s = self._timestamp(first) or 0.0
            held_back = stream.codec_context.reorder_depth * self._is_avi
            self.sound_origin_s = self._origin_s - held_back * self._period_s
            """The timestamp of the sound that goes with the first frame."""
            self._has_timestamps = self._timestamp(first) is not None
            self._pixel_aspect = float(stream.sample_aspect_ratio or 1)
            self.stated_duration = (container.duration or 0) / av.time_base
        self._first, orientation = first, Orientation.of(first)
        self._new_converter = partial(
            FrameConverter, first, self._pixel_aspect, orientation, framing
        )
        self.size = self._new_converter().size
        """The width and height of its frames, once framed."""

    def frames(self, start: float, end: float, max_fps: float) -> Generator[Frame, None, None]:
        """The frames on show from `start` until `end`, in seconds, with their own timestamps.

        Time is divided into ticks at `max_fps`, and each tick gets at most the frame nearest to it.
        """
        convert = self._new_converter()
        tolerance = min(self._period_s, 1 / max_fps) / 2
        last_tick = -math.inf

        def can_skip(packet: "av.Packet[Any]") -> bool:
            """Whether an earlier frame serves this one's tick, and this is not the last."""
            if self._is_avi or not (packet.pts and packet.duration and packet.time_base):
                return False
            time = _seconds(packet.pts, packet.time_base) - self._origin_s
            step = max(_seconds(packet.duration, packet.time_base), self._period_s)
            return (time + tolerance) % (
                1 / max_fps
            ) > 1.2 * step and time < self.stated_duration - 0.2

        for time, frame in self._timed_frames(start, can_skip):
            if time >= end - 1e-6:
                self.decoded_until = max(self.decoded_until, end)
                return
            duration = _seconds(frame.duration or 0, frame.time_base) or self._period_s
            self.decoded_until = max(self.decoded_until, time + duration)
            tick = math.floor((time + tolerance) * max_fps)
            is_new, last_tick = tick > last_tick, max(tick, last_tick)
            if is_new and time + max(duration, 1 / max_fps) > start + 1e-3:
                yield Frame(time, convert.lazily(frame))

    def first_image(self) -> Image:
        return self._new_converter()(self._first)

    def glimpse(self, time: float) -> Frame | None:
        """A frame from at or shortly before `time`, which takes no others to decode."""
        with closing(self._timed_frames(time, lambda _: False)) as frames:
            return next((Frame(at, self._new_converter()(frame)) for at, frame in frames), None)

    def duration(self) -> float:
        """In seconds. A file that states none, such as a recording, is searched for its end."""
        if self.stated_duration:
            return self.stated_duration
        end = self._period_s
        with self._opened() as (container, stream), suppress(av.FFmpegError, OSError, IndexError):
            for number, packet in enumerate(p for p in container.demux(stream) if p.size):
                time = number * self._period_s
                if self._has_timestamps and packet.pts is not None:
                    time = _seconds(packet.pts, packet.time_base) - self._origin_s
                end = max(end, time + self._period_s)
        return end

    def _timed_frames(
        self, start: float, can_skip: _PacketFilter
    ) -> Generator[tuple[float, av.VideoFrame], None, None]:
        """Every frame from some moment at or before `start`."""
        # Containers with no index can land late, so a miss steps back.
        for target in (start, start - DECODE.seek_retry_s, 0):
            with self._opened() as (container, stream):
                seeking = target > 0 and self._has_timestamps and stream.time_base is not None
                if seeking and not self._seek(container, stream, target):
                    continue
                time = None
                for frame in self._decode(container, stream, can_skip):
                    is_first = time is None
                    counted = 0.0 if time is None else time + self._period_s
                    timestamp = self._timestamp(frame)
                    time = counted if timestamp is None else timestamp - self._origin_s
                    if is_first and seeking and time > start + 1e-6:
                        break
                    yield time, frame
                else:
                    if time is not None or not seeking:
                        return

    def _timestamp(self, frame: av.VideoFrame) -> float | None:
        # AVI stores only the order of decoding, and FFmpeg's guess at the rest shuffles B-frames.
        ticks = frame.dts if self._is_avi else frame.pts
        return None if ticks is None else _seconds(ticks, frame.time_base)

    def _seek(self, container: InputContainer, stream: av.VideoStream, time: float) -> bool:
        try:
            container.seek(round((time + self._origin_s) / (stream.time_base or 1)), stream=stream)
        except av.FFmpegError:
            return False
        return True

    def _decode(
        self,
        container: InputContainer,
        stream: av.VideoStream,
        can_skip: _PacketFilter | None = None,
    ) -> Iterator[av.VideoFrame]:
        """Whatever decodes. A damaged stretch is skipped, and reported once."""
        stream.thread_type, read_until, problem = "AUTO", 0.0, None
        # Threads cost a fifth more in all, and pay only where decoding would hold up the rest.
        if (os.cpu_count() or 1) <= 2 and stream.width * stream.height <= DECODE.one_thread_px:
            stream.thread_count = 1
        try:
            # Every stream, since the file's stated length may be that of its sound.
            for packet in container.demux():
                ends = (packet.pts or 0) + (packet.duration or 0)
                read_until = max(read_until, _seconds(ends, packet.time_base))
                try:
                    if packet.size and packet.stream_index == stream.index:
                        is_skipped = can_skip and can_skip(packet)
                        # The decoder still makes any frame that others are built from.
                        stream.codec_context.skip_frame = "NONREF" if is_skipped else "DEFAULT"
                        yield from stream.decode(packet)
                except av.FFmpegError:
                    self._report_damage("is damaged at")
        except (av.FFmpegError, OSError, IndexError):
            problem = "is damaged, and was read up to"
        with suppress(av.FFmpegError):
            yield from stream.decode(None)
        # An AVI's length is worked out from what is left of it, but its header counts the frames.
        counted = stream.frames * self._period_s * self._is_avi
        stated = max(self.stated_duration, counted)
        if self._has_timestamps and read_until < stated - DECODE.truncation_s:
            problem = f"should last {stated:.1f} s, and stops at"
        if problem:
            self._report_damage(problem)

    def _report_damage(self, what: str) -> None:
        if self.decoded_until and what not in self._reported:
            self._reported.add(what)
            warn(f"{self.path} {what} {self.decoded_until:.1f} s.")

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


def _seconds(ticks: int, time_base: Fraction | None) -> float:
    return ticks * time_base.numerator / time_base.denominator if time_base else 0.0


def check_size(path: Path, size: tuple[int, int]) -> None:
    """Raise MocapError if the width or the height is over `MAX_SIDE_PX`."""
    if max(size) > MAX_SIDE_PX:
        raise MocapError(f"{path} is past the limit of {MAX_SIDE_PX} pixels a side.")


@contextmanager
def opened_container(path: Path) -> Iterator[InputContainer]:
    """The file's demuxer, which can open nothing else. Raises MocapError for an unknown format."""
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
