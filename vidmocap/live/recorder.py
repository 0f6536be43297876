"""Save a camera's frames, and any sound, with their true times. A crash loses under a second."""

import os
import time
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from queue import Full, Queue
from threading import Thread
from typing import BinaryIO

import av

from retarget.errors import MocapError
from vidmocap.media.audio import Samples
from vidmocap.media.encoding import audio_frame
from vidmocap.media.microphone import Microphone
from vidmocap.media.video import Frame

_TIME_BASE = Fraction(1, 1000)
# Matroska can be read up to its last whole cluster.
_CONTAINER = {"live": "1", "cluster_time_limit": "200", "flush_packets": "1"}
# If the microphone stops, pictures wait no longer than this many microseconds for their sound.
_CONTAINER |= {"max_interleave_delta": "300000"}
_CODEC = {"preset": "ultrafast", "tune": "zerolatency", "crf": "20", "g": "30", "threads": "1"}


@dataclass(frozen=True)
class RecorderTuning:
    max_queued_frames: int = 15
    """Frames that come while so many wait for the encoder are dropped."""
    sync_interval_s: float = 0.5
    """How often the file is forced to disk."""
    behind_frames: int = 3
    """With so many frames waiting, other work should give way."""
    max_queued_blocks: int = 2000
    """Of sound. Beyond this, the oldest are dropped."""
    missing_sound_s: float = 1.0
    """Sound that ends this long before the picture is reported."""


TUNING = RecorderTuning()


class _WriteBuffer(bytearray):
    """Where FFmpeg writes, since it turns a real file's errors into printed tracebacks."""

    def write(self, data: bytes) -> None:
        self.extend(data)


class Recorder:
    """Writes H.264, with PCM sound, in Matroska, on a thread of its own.

    One thread may call `add`. Any may read the attributes, and call `close` once frames have
    stopped.
    """

    def __init__(self, path: Path, fps: float, microphone: Microphone | None = None) -> None:
        """`fps` is the nominal rate. Raises OSError if `path` exists or cannot be made."""
        self.path = path
        self.seconds = 0.0
        """How much has been written."""
        self.fault: MocapError | None = None
        """Why it stopped writing. What came before is kept."""
        self.offered = self.dropped = 0
        """The frames that it was given, and those of them that it had no time for."""
        self._frames: Queue[Frame | None] = Queue(TUNING.max_queued_frames)
        self._microphone, self._began_at = microphone, 0.0
        self._blocks: deque[tuple[Samples, float]] = deque(maxlen=TUNING.max_queued_blocks)
        self._samples_written, self._has_heard = 0, False
        path.parent.mkdir(parents=True, exist_ok=True)
        self._thread = Thread(
            target=self._write, args=(path.open("xb", buffering=0), fps), name="vidmocap-recorder"
        )
        self._thread.start()
        if microphone:
            microphone.on_sound = lambda *block: self._blocks.append(block)

    @property
    def is_behind(self) -> bool:
        """Whether frames are piling up, and will soon be dropped."""
        return not self.fault and self._frames.qsize() >= TUNING.behind_frames

    @property
    def warning(self) -> str:
        """What to tell the user of dropped frames or missing sound, if anything."""
        faults = []
        if self.dropped:
            faults.append(
                f"{self.dropped} of {self.offered} frames were dropped, because {self.path.name} "
                "could not be written fast enough. Try a smaller picture or a faster disk."
            )
        if self._microphone:
            heard_s = self._samples_written / self._microphone.rate
            if heard_s < self.seconds - TUNING.missing_sound_s:
                faults.append(f"The microphone stopped {heard_s:.0f} s into {self.path.name}.")
            elif heard_s and not self._has_heard:
                faults.append("The microphone gave only silence. Is it muted, or not allowed?")
        return " ".join(faults)

    def add(self, frame: Frame) -> None:
        """Queue a frame, or drop it if the queue is full. It never blocks or raises."""
        if self.fault:
            return
        self._began_at = self._began_at or time.perf_counter()
        self.offered += 1
        try:
            self._frames.put_nowait(frame)
        except Full:
            # A slow disk costs frames, and not memory. The times of the rest stay true.
            self.dropped += 1

    def close(self) -> None:
        """Write what is queued, and wait for that. A file with no frame in it is removed."""
        if self._microphone:
            self._microphone.on_sound = None
        while self._thread.is_alive():
            with suppress(Full):
                self._frames.put_nowait(None)
            self._thread.join(0.05)
        if not self.seconds:
            self.path.unlink(missing_ok=True)

    def _sound_packets(self, stream: av.AudioStream) -> Iterator["av.Packet[av.AudioStream]"]:
        """What has been heard so far, on the clock of the frames, from the first one's arrival."""
        while self._blocks:
            samples, clock_s = self._blocks.popleft()
            position = round((clock_s - self._began_at) * stream.rate)
            overlap = max(self._samples_written - position, 0)
            if len(samples := samples[overlap:]):
                yield from stream.encode(audio_frame(samples, stream.rate, position + overlap))
                self._samples_written = position + overlap + len(samples)
                self._has_heard |= bool(samples.any())

    def _write(self, file: BinaryIO, fps: float) -> None:
        buffer, synced_s = _WriteBuffer(), 0.0

        def flush() -> None:
            while buffer:
                del buffer[: file.write(buffer)]

        try:
            with file:
                with av.open(buffer, "w", format="matroska", container_options=_CONTAINER) as video:
                    stream = video.add_stream("h264", Fraction(fps).limit_denominator(1001), _CODEC)
                    sound, first_s, last_pts = None, None, -1
                    if self._microphone:
                        sound = video.add_stream("pcm_s16le", self._microphone.rate, layout="mono")
                    for frame in iter(self._frames.get, None):
                        if first_s is None:
                            first_s, stream.codec_context.time_base = frame.time, _TIME_BASE
                            stream.height, stream.width = (
                                side - side % 2 for side in frame.image.shape[:2]
                            )
                        picture = av.VideoFrame.from_ndarray(frame.image, format="rgb24")
                        last_pts = max(round((frame.time - first_s) / _TIME_BASE), last_pts + 1)
                        picture.pts, picture.time_base = last_pts, _TIME_BASE
                        video.mux(stream.encode(picture))
                        video.mux(list(self._sound_packets(sound)) if sound else [])
                        flush()
                        self.seconds = frame.time - first_s + 1 / fps
                        if self.seconds - synced_s > TUNING.sync_interval_s:
                            os.fsync(file.fileno())
                            synced_s = self.seconds
                    video.mux(stream.encode(None) if first_s is not None else [])
                flush()
        except Exception as error:  # Unreported, it would end this thread while filming went on.
            why = getattr(error, "strerror", None) or repr(error)
            self.fault = MocapError(f"{self.path} could not be written: {why}.")
