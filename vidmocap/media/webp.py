"""Read an animated WebP, which FFmpeg cannot."""

import struct
from collections.abc import Iterator
from io import BytesIO
from itertools import accumulate
from pathlib import Path

import av
import numpy as np

from retarget.errors import MocapError
from vidmocap.media.frame_converter import FrameConverter, Framing
from vidmocap.media.images import Image
from vidmocap.media.orientation import Orientation
from vidmocap.media.video import check_size

_IS_ANIMATED, _EXIF_ORIENTATION = 0x02, 0x0112
# Browsers show a frame of 10 ms or less for 100 ms.
_MIN_DURATION_MS, _DEFAULT_DURATION_MS = 10, 100


def is_animated_webp(header: bytes) -> bool:
    """Whether a file's first 21 bytes or more are an animated WebP's."""
    return header[8:16] == b"WEBPVP8X" and bool(int.from_bytes(header[20:21]) & _IS_ANIMATED)


class AnimatedWebp:
    """For one thread at a time. Raises MocapError if the file is damaged or too large."""

    def __init__(self, path: Path, framing: Framing) -> None:
        # Slow to load, and no other footage needs it.
        from PIL.WebPImagePlugin import WebPImageFile

        self._path, data = path, path.read_bytes()
        width, height = (
            int.from_bytes(data[offset : offset + 3], "little") + 1 for offset in (24, 27)
        )
        check_size(path, (width, height))
        try:
            self._file = WebPImageFile(BytesIO(data))
            tag = self._file.getexif().get(_EXIF_ORIENTATION, 1)
        except (OSError, SyntaxError, struct.error) as error:
            raise MocapError(f"{path} is an animation that is damaged or cut short.") from error
        self._orientation, self._framing = Orientation.from_exif(tag), framing
        self.times = [ms / 1000 for ms in accumulate(_durations_ms(data), initial=0)]
        """In seconds: when each frame begins, and last when the animation ends."""

    def picture(self, number: int) -> Image:
        """A frame, counted from 0. Reading them in order is quickest."""
        try:
            self._file.seek(number)
            pixels = np.asarray(self._file)
        except (OSError, EOFError) as error:
            raise MocapError(f"{self._path} is damaged at {self.times[number]:.1f} s.") from error
        frame = av.VideoFrame.from_ndarray(pixels, "rgba" if pixels.shape[2] == 4 else "rgb24")
        return FrameConverter(frame, 1, self._orientation, self._framing)(frame)


def _durations_ms(data: bytes) -> Iterator[int]:
    """Each frame's, from the RIFF chunks. Pillow gives one only by decoding the frame."""
    offset, end = 12, 8 + int.from_bytes(data[4:8], "little")
    while offset < end:
        if data[offset : offset + 4] == b"ANMF":
            stated = int.from_bytes(data[offset + 20 : offset + 23], "little")
            yield stated if stated > _MIN_DURATION_MS else _DEFAULT_DURATION_MS
        size = int.from_bytes(data[offset + 4 : offset + 8], "little")
        offset += 8 + size + size % 2
