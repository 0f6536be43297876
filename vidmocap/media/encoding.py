"""Encode frames as an MP4 that any player opens."""

import io
from collections.abc import Iterable
from fractions import Fraction
from pathlib import Path

import av

from vidmocap.media.images import Image

PREVIEW_COMMENT = "A preview made by vidmocap"


def encode_mp4(
    images: Iterable[Image], size: tuple[int, int], fps: float, comment: str = ""
) -> memoryview:
    """The bytes of an H.264 MP4, from RGB images of `size`: a width and a height, both even."""
    # In memory, since PyAV turns a file's errors, such as a full disk, into printed tracebacks.
    file = io.BytesIO()
    with av.open(file, "w", format="mp4") as container:
        container.metadata.update({"comment": comment} if comment else {})
        rate = Fraction(fps).limit_denominator(1001)
        stream = container.add_stream("h264", rate, {"crf": "21", "preset": "veryfast"})
        stream.width, stream.height = size
        stream.pix_fmt = "yuv420p"
        for image in images:
            container.mux(stream.encode(av.VideoFrame.from_ndarray(image, format="rgb24")))
        container.mux(stream.encode(None))
    return file.getbuffer()


def is_preview(path: Path) -> bool:
    """Whether it is an MP4 with our previews' comment, and with no sound or other track added."""
    try:
        with path.open("rb") as file, av.open(file, "r", "mp4", metadata_errors="replace") as video:
            return video.metadata.get("comment") == PREVIEW_COMMENT and len(video.streams) == 1
    except (av.FFmpegError, OSError):
        return False
