"""Encode frames as an MP4 that any player opens."""

import io
from collections.abc import Iterable, Iterator
from fractions import Fraction
from pathlib import Path

import av
import cv2
import numpy as np

from vidmocap.media.audio import LAYOUTS, Samples
from vidmocap.media.images import Image, halved
from vidmocap.media.tuning import SOUND

PREVIEW_COMMENT = "A preview made by vidmocap"
_COMPACT = {"crf": "21", "preset": "veryfast"}
# A fixed quantiser spares the look-ahead, and finer key frames keep a still background sharp.
# Without finer colour, a moving limb would leave specks behind it.
_QUICK = {
    "qp": "23",
    "preset": "ultrafast",
    "x264-params": "deblock=1:ipratio=2:chroma-qp-offset=-6",
}
# OpenCV is quickest with three rows.
_TO_CHROMA = np.array([[-37.8, -74.2, 112, 32640], [112, -93.8, -18.2, 32640], [0, 0, 0, 0]]) / 255


class YuvImage:
    """A picture as the encoder takes it, in BT.601. It is undefined until it is pasted over."""

    def __init__(self, width: int, height: int) -> None:
        self.planes = np.empty((height * 3 // 2, width), np.uint8)
        self._luma = self.planes[:height]
        self._chroma = self.planes[height:].reshape(2, height // 2, width // 2)

    def paste(self, image: Image, left: int = 0) -> None:
        """Convert RGB or RGBA of its height, as FFmpeg would, in a third of the time.

        The width and `left` are even.
        """
        height, width, channels = image.shape
        conversion = cv2.COLOR_RGB2YUV_I420 if channels == 3 else cv2.COLOR_RGBA2YUV_I420
        self._luma[:, left : left + width] = cv2.cvtColor(image, conversion)[:height]
        # OpenCV takes the colour of one pixel in four, which would fray a thin line, so we average.
        half = halved(image)
        half = half if channels == 3 else cv2.cvtColor(half, cv2.COLOR_RGBA2RGB)
        colours = cv2.transform(half, _TO_CHROMA)
        for number, plane in enumerate(self._chroma):
            plane[:, left // 2 : (left + width) // 2] = cv2.extractChannel(colours, number)


def encode_mp4(
    images: Iterable[Image | YuvImage],
    size: tuple[int, int],
    fps: float,
    comment: str = "",
    sound: Iterator[Samples] | None = None,
    is_quick: bool = False,
) -> memoryview:
    """The bytes of an H.264 MP4, from RGB or YUV images of `size`: a width and a height, both even.

    `sound` gives the stereo samples that go with each image, at `SOUND.rate`. `is_quick` gives as
    true a picture in a quarter of the time, and in a larger file.
    """
    # In memory, since PyAV turns a file's errors, such as a full disk, into printed tracebacks.
    file = io.BytesIO()
    with av.open(file, "w", format="mp4") as container:
        container.metadata.update({"comment": comment} if comment else {})
        rate = Fraction(fps).limit_denominator(1001)
        stream = container.add_stream("h264", rate, dict(_QUICK if is_quick else _COMPACT))
        stream.width, stream.height = size
        stream.pix_fmt = "yuv420p"
        if is_quick:
            # The encoder then works on while the next image is made.
            stream.thread_type = "FRAME"
        audio = container.add_stream("aac", SOUND.rate, layout="stereo") if sound else None
        if audio:
            audio.metadata.update({"handler_name": comment} if comment else {})
        samples_before = 0
        for image in images:
            frame = (
                av.VideoFrame.from_numpy_buffer(image.planes, format="yuv420p")
                if isinstance(image, YuvImage)
                else av.VideoFrame.from_ndarray(image, format="rgb24")
            )
            container.mux(stream.encode(frame))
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
