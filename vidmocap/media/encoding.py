"""Encode frames as an MP4 that any player opens."""

import io
from collections.abc import Iterable, Iterator
from fractions import Fraction
from pathlib import Path

import av

from vidmocap.media.audio import LAYOUTS, Samples
from vidmocap.media.images import Image
from vidmocap.media.tuning import SOUND

PREVIEW_COMMENT = "A preview made by vidmocap"


def encode_mp4(
    images: Iterable[Image],
    size: tuple[int, int],
    fps: float,
    comment: str = "",
    sound: Iterator[Samples] | None = None,
) -> memoryview:
    """The bytes of an H.264 MP4, from RGB images of `size`: a width and a height, both even.

    `sound` gives the stereo samples that go with each image, at `SOUND.rate`.
    """
    # In memory, since PyAV turns a file's errors, such as a full disk, into printed tracebacks.
    file = io.BytesIO()
    with av.open(file, "w", format="mp4") as container:
        container.metadata.update({"comment": comment} if comment else {})
        rate = Fraction(fps).limit_denominator(1001)
        stream = container.add_stream("h264", rate, {"crf": "21", "preset": "veryfast"})
        stream.width, stream.height = size
        stream.pix_fmt = "yuv420p"
        audio = container.add_stream("aac", SOUND.rate, layout="stereo") if sound else None
        if audio:
            audio.metadata.update({"handler_name": comment} if comment else {})
        samples_before = 0
        for image in images:
            container.mux(stream.encode(av.VideoFrame.from_ndarray(image, format="rgb24")))
            if audio and sound:
                samples = next(sound)
                container.mux(audio.encode(audio_frame(samples, SOUND.rate, samples_before)))
                samples_before += len(samples)
        container.mux([*stream.encode(None), *(audio.encode(None) if audio else ())])
    return file.getbuffer()


def audio_frame(samples: Samples, rate: int, position: int) -> av.AudioFrame:
    """Samples for an encoder. `position` is the first one's, counted from the file's start."""
    frame = av.AudioFrame.from_ndarray(samples.reshape(1, -1), "flt", LAYOUTS[samples.shape[1]])
    frame.sample_rate, frame.time_base, frame.pts = rate, Fraction(1, rate), position
    return frame


def is_preview(path: Path) -> bool:
    """Whether it is an MP4 with our previews' comment, and with no track added or dubbed."""
    try:
        with path.open("rb") as file, av.open(file, "r", "mp4", metadata_errors="replace") as video:
            # A program that dubs a file keeps its comment, but not the name of its sound.
            ours = [s for s in video.streams.audio if PREVIEW_COMMENT in s.metadata.values()]
            is_undubbed = len(video.streams) == 1 + len(ours)
            return video.metadata.get("comment") == PREVIEW_COMMENT and is_undubbed
    except (av.FFmpegError, OSError):
        return False
