"""Save a camera's frames with their true times, so that a crash loses less than a second."""

import os
from contextlib import suppress
from fractions import Fraction
from pathlib import Path
from queue import Full, Queue
from threading import Thread
from typing import BinaryIO

import av

from retarget.errors import MocapError
from vidmocap.media.video import Frame

_TICK = Fraction(1, 1000)
_MOST_WAITING = 15
_SYNC_EVERY_S = 0.5
# Matroska can be read up to its last whole cluster.
_CONTAINER = {"live": "1", "cluster_time_limit": "200", "flush_packets": "1"}
_CODEC = {"preset": "ultrafast", "tune": "zerolatency", "crf": "20", "g": "30", "threads": "1"}


class _Outbox(bytearray):
    """Where FFmpeg writes, since it turns a real file's errors into printed tracebacks."""

    def write(self, data: bytes) -> None:
        self.extend(data)


class Recorder:
    def __init__(self, path: Path, fps: float) -> None:
        self.path, self.seconds = path, 0.0
        """How much has been written."""
        self.fault: MocapError | None = None
        """Why it stopped writing. What came before is kept."""
        self.offered = self.dropped = 0
        """The frames that it was given, and those of them that it had no time for."""
        self._frames: Queue[Frame | None] = Queue(_MOST_WAITING)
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
        if self.fault:
            return
        self.offered += 1
        try:
            self._frames.put_nowait(frame)
        except Full:
            # A slow disk costs frames, and not memory. The times of the rest stay true.
            self.dropped += 1

    def close(self) -> None:
        """A file with no frame in it is removed."""
        while self._thread.is_alive():
            with suppress(Full):
                self._frames.put_nowait(None)
            self._thread.join(0.05)
        if not self.seconds:
            self.path.unlink(missing_ok=True)

    def _write(self, file: BinaryIO, fps: float) -> None:
        outbox, synced = _Outbox(), 0.0

        def send() -> None:
            while outbox:
                del outbox[: file.write(outbox)]

        try:
            with file:
                with av.open(outbox, "w", format="matroska", container_options=_CONTAINER) as video:
                    stream = video.add_stream("h264", Fraction(fps).limit_denominator(1001), _CODEC)
                    first, last = None, -1
                    for frame in iter(self._frames.get, None):
                        if first is None:
                            first, stream.codec_context.time_base = frame.time, _TICK
                            stream.height, stream.width = (
                                side - side % 2 for side in frame.image.shape[:2]
                            )
                        picture = av.VideoFrame.from_ndarray(frame.image, format="rgb24")
                        last = max(round((frame.time - first) / _TICK), last + 1)
                        picture.pts, picture.time_base = last, _TICK
                        video.mux(stream.encode(picture))
                        send()
                        self.seconds = frame.time - first + 1 / fps
                        if self.seconds - synced > _SYNC_EVERY_S:
                            os.fsync(file.fileno())
                            synced = self.seconds
                    video.mux(stream.encode(None) if first is not None else [])
                send()
        except Exception as error:  # Unreported, it would end this thread while filming went on.
            why = getattr(error, "strerror", None) or repr(error)
            self.fault = MocapError(f"{self.path} could not be written: {why}.")
