"""Save a camera's frames with their true times, so that a crash loses less than a second."""

import os
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from queue import Full, Queue
from threading import Thread
from typing import BinaryIO

import av

from retarget.errors import MocapError
from vidmocap.media.video import Frame

_TIME_BASE = Fraction(1, 1000)
# Matroska can be read up to its last whole cluster.
_CONTAINER = {"live": "1", "cluster_time_limit": "200", "flush_packets": "1"}
_CODEC = {"preset": "ultrafast", "tune": "zerolatency", "crf": "20", "g": "30", "threads": "1"}


@dataclass(frozen=True)
class RecorderTuning:
    max_queued_frames: int = 15
    """Frames that come while so many wait for the encoder are dropped."""
    sync_interval_s: float = 0.5
    """How often the file is forced to disk."""


TUNING = RecorderTuning()


class _WriteBuffer(bytearray):
    """Where FFmpeg writes, since it turns a real file's errors into printed tracebacks."""

    def write(self, data: bytes) -> None:
        self.extend(data)


class Recorder:
    """Writes H.264 in Matroska, on a thread of its own.

    One thread may call `add`. Any may read the attributes, and call `close` once frames have
    stopped.
    """

    def __init__(self, path: Path, fps: float) -> None:
        """`fps` is the nominal rate. Raises OSError if `path` exists or cannot be made."""
        self.path = path
        self.seconds = 0.0
        """How much has been written."""
        self.fault: MocapError | None = None
        """Why it stopped writing. What came before is kept."""
        self.offered = self.dropped = 0
        """The frames that it was given, and those of them that it had no time for."""
        self._frames: Queue[Frame | None] = Queue(TUNING.max_queued_frames)
        path.parent.mkdir(parents=True, exist_ok=True)
        self._thread = Thread(
            target=self._write, args=(path.open("xb", buffering=0), fps), name="vidmocap-recorder"
        )
        self._thread.start()

    @property
    def warning(self) -> str:
        """What to tell the user of dropped frames, if there were any."""
        if not self.dropped:
            return ""
        return (
            f"{self.dropped} of {self.offered} frames were dropped, because {self.path.name} "
            "could not be written fast enough. Try a smaller picture or a faster disk."
        )

    def add(self, frame: Frame) -> None:
        """Queue a frame, or drop it if the queue is full. It never blocks or raises."""
        if self.fault:
            return
        self.offered += 1
        try:
            self._frames.put_nowait(frame)
        except Full:
            # A slow disk costs frames, and not memory. The times of the rest stay true.
            self.dropped += 1

    def close(self) -> None:
        """Write what is queued, and wait for that. A file with no frame in it is removed."""
        while self._thread.is_alive():
            with suppress(Full):
                self._frames.put_nowait(None)
            self._thread.join(0.05)
        if not self.seconds:
            self.path.unlink(missing_ok=True)

    def _write(self, file: BinaryIO, fps: float) -> None:
        buffer, synced_s = _WriteBuffer(), 0.0

        def flush() -> None:
            while buffer:
                del buffer[: file.write(buffer)]

        try:
            with file:
                with av.open(buffer, "w", format="matroska", container_options=_CONTAINER) as video:
                    stream = video.add_stream("h264", Fraction(fps).limit_denominator(1001), _CODEC)
                    first_s, last_pts = None, -1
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
