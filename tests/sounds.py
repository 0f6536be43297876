"""Videos whose sound can be timed against their picture."""

from fractions import Fraction

import av
import numpy as np

from vidmocap.media.audio import Soundtrack

BEEP_S = 0.1
BEEP_HZ = 1000


def beeps(times, seconds, rate):
    """Mono samples, with a short tone that begins at each time."""
    clock = np.arange(round(seconds * rate)) / rate
    is_on = sum((clock >= time) & (clock < time + BEEP_S) for time in times)
    return (0.5 * is_on * np.sin(2 * np.pi * BEEP_HZ * clock)).astype("f4")


def read_audio(path, rate, start=0.0, end=np.inf):
    """Footage's sound in mono, or None if it has none between `start` and `end`."""
    sound = Soundtrack.of(path)
    blocks = list(sound.blocks(rate, start, end)) if sound else []
    return np.concatenate(blocks)[:, 0] if blocks else None


def onsets(samples, rate):
    """When each beep begins, in seconds."""
    loud = np.flatnonzero(np.abs(samples) > 0.2)
    return loud[np.diff(loud, prepend=-rate) > 0.04 * rate] / rate


def flashes(times, seconds, size=(64, 48)):
    """Dark pictures at 30 fps, with a white one at each time."""
    lit = {round(30 * time) for time in times}
    return [np.full((*size[::-1], 3), 255 * (n in lit), "u1") for n in range(round(30 * seconds))]


def write_with_sound(
    path,
    images,
    times,
    *,
    codec="aac",
    rate=48_000,
    layout="stereo",
    picture_codec="libx264",
    origin=0.0,
    heard=((0, np.inf),),
):
    """With a beep at each time after the first picture, whose own timestamp is `origin`.

    The file has sound only within the `heard` ranges, which may begin before that picture.
    """
    seconds, first = len(images) / 30, min(heard[0][0], 0)
    samples = beeps(np.subtract(times, first), seconds - first, rate)
    with av.open(path, "w") as video:
        height, width = images[0].shape[:2]
        options = {"g": "25"} | ({"preset": "veryfast"} if picture_codec == "libx264" else {})
        picture = video.add_stream(picture_codec, 30, options, width=width, height=height)
        sound = video.add_stream(codec, rate, layout=layout)
        frame = av.AudioFrame.from_ndarray(samples[None], "flt", "mono")
        frame.sample_rate, frame.time_base = rate, Fraction(1, rate)
        frame.pts = round((origin + first) * rate)
        pieces = av.AudioResampler(sound.format, layout, rate, 1024)
        pieces = [*pieces.resample(frame), *pieces.resample(None), None]
        packets = [
            packet
            for piece in pieces
            for packet in sound.encode(piece)
            if any(a - 0.1 <= packet.pts * packet.time_base - origin < b for a, b in heard)
        ]
        for number, image in enumerate(images):
            frame = av.VideoFrame.from_ndarray(np.ascontiguousarray(image))
            frame.pts, frame.time_base = round(origin * 30) + number, Fraction(1, 30)
            packets += picture.encode(frame)
        packets += picture.encode(None)
        video.mux(sorted(packets, key=lambda packet: packet.dts * packet.time_base))
    return path
