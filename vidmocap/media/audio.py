"""Read a video's sound, on the same clock as its frames."""

import math
from collections.abc import Generator, Iterator
from contextlib import suppress
from pathlib import Path
from typing import TypeAlias

import av
import numpy as np
from av.container import InputContainer
from numpy.typing import NDArray

from vidmocap.media.footage import open_footage
from vidmocap.media.tuning import DECODE
from vidmocap.media.video import Video, opened_container

Samples: TypeAlias = NDArray[np.float32]
"""(samples, channels), with full scale at 1, unless a function says otherwise."""
LAYOUTS = {1: "mono", 2: "stereo"}
# A damaged timestamp can be years ahead.
_LONGEST_GAP_S = 600
# Channels that are mixed down add up to more than full scale.
_LOUDEST = 4


class Soundtrack:
    """A video's sound. Any thread may read it; no file stays open between calls."""

    def __init__(self, path: Path, origin_s: float) -> None:
        """`origin_s` is the timestamp of the sound that goes with the first frame."""
        self.path, self._origin_s = path, origin_s

    @classmethod
    def of(cls, path: Path) -> "Soundtrack | None":
        """None for footage with no sound that can be decoded. Raises as `open_footage` does."""
        if path.is_dir() or not isinstance(video := open_footage(path, 1), Video):
            return None
        with opened_container(path) as container:
            return cls(path, video.sound_origin_s) if _main_stream(container) else None

    def blocks(
        self, rate: int, start: float = 0.0, end: float = math.inf, channels: int = 1
    ) -> Generator[Samples, None, None]:
        """Consecutive runs of samples, from `start` until `end` or until the sound stops.

        Times are in seconds from the video's first frame. Sound that begins late, has gaps or is
        damaged is filled with silence, so that sample n is always heard at `start + n / rate`.
        """
        given, wanted = 0, round(min(end - start, 1e9) * rate)
        slip = 0.0
        for time, samples in self._timed_blocks(rate, start, channels):
            gap = 0 if time is None else round((time - start) * rate) - given
            if gap > _LONGEST_GAP_S * rate:
                continue
            gap *= abs(gap) > slip
            for silent in range(min(gap, wanted - given), 0, -rate):
                yield np.zeros((min(silent, rate), channels), np.float32)
            given += max(gap, 0)
            if len(samples := samples[max(-gap, 0) :][: max(wanted - given, 0)]):
                # From here on, small differences are only the rounding of timestamps.
                given, slip = given + len(samples), DECODE.sound_slip_s * rate
                yield samples
            if given >= wanted:
                return

    def _timed_blocks(
        self, rate: int, start: float, channels: int
    ) -> Iterator[tuple[float | None, Samples]]:
        """Resampled sound from some moment before `start`, and when each block begins if known."""
        with opened_container(self.path) as container:
            if (stream := _main_stream(container)) is None:
                return
            if (target := start - DECODE.sound_lead_in_s) > 0:
                with suppress(av.FFmpegError):
                    container.seek(round((target + self._origin_s) * av.time_base))
            for frame in _resampled(_decoded(container, stream), rate, LAYOUTS[channels]):
                samples = np.asarray(frame.to_ndarray(), np.float32)
                # A damaged file can hold any number, and these two also put NaN in range.
                samples = np.fmin(np.fmax(samples, -_LOUDEST), _LOUDEST).reshape(-1, channels)
                yield None if frame.time is None else frame.time - self._origin_s, samples


def _main_stream(container: InputContainer) -> av.AudioStream | None:
    """The track that a player would choose, of those that can be decoded."""
    streams = [stream for stream in container.streams.audio if stream.codec_context]
    default = av.stream.Disposition.default
    return min(streams, key=lambda stream: not stream.disposition & default, default=None)


def _decoded(container: InputContainer, stream: av.AudioStream) -> Iterator[av.AudioFrame]:
    """Whatever decodes. Reading the pictures reports any damage."""
    for other in container.streams:
        if other is not stream:
            other.discard = av.stream.Discard.all
    with suppress(av.FFmpegError, OSError, IndexError):
        for packet in container.demux(stream):
            with suppress(av.FFmpegError):
                yield from stream.decode(packet)


def _resampled(frames: Iterator[av.AudioFrame], rate: int, layout: str) -> Iterator[av.AudioFrame]:
    """Broadcasts and joined clips change their rate or their channels part way."""
    resampler, form = av.AudioResampler(), None
    for frame in frames:
        with suppress(av.FFmpegError):
            if form != (form := (frame.format.name, frame.layout.name, frame.sample_rate)):
                ended, resampler = resampler, av.AudioResampler("flt", layout, rate)
                yield from ended.resample(None)
            yield from resampler.resample(frame)
    with suppress(av.FFmpegError):
        yield from resampler.resample(None)
