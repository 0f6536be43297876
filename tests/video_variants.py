"""The start of the sample, stored in the ways that cameras, phones and editors store video."""

from fractions import Fraction
from functools import partial

import av
import cv2
import numpy as np

from tests.support import write_video

SECONDS = 1.5
_QUICK = {
    "libx264": {"crf": "18", "preset": "veryfast"},
    "libx265": {"crf": "18", "preset": "ultrafast", "x265-params": "log-level=none"},
    "libvpx-vp9": {"crf": "20", "b": "0", "deadline": "realtime", "cpu-used": "8"},
    "libsvtav1": {"crf": "20", "preset": "12"},
    "mpeg2video": {"b": "8M", "flags": "+ildct+ilme"},
    "mjpeg": {"qmax": "3"},
}
_TO_BT_2020 = np.array([[0.627, 0.329, 0.043], [0.069, 0.92, 0.011], [0.016, 0.088, 0.896]], "f4")


def encode(path, images, codec="libx264", pixels="yuv420p", source="rgb24", curve=None, cover=None):
    with av.open(path, "w") as video:
        if cover is not None:
            art = video.add_stream("mjpeg", 30, width=64, height=64, pix_fmt="yuvj420p")
            art.disposition = cover
        height, width = images[0].shape[:2]
        stream = video.add_stream(
            codec, 30, _QUICK.get(codec, {}), width=width, height=height, pix_fmt=pixels
        )
        if curve:
            stream.color_trc, stream.color_primaries, stream.colorspace = curve, 9, 9
        if cover is not None:
            video.mux(art.encode(av.VideoFrame.from_ndarray(images[0][:64, :64].copy())))
            video.mux(art.encode(None))
        for image in images:
            frame = av.VideoFrame.from_ndarray(np.ascontiguousarray(image), format=source)
            frame = frame.reformat(format=pixels, dst_colorspace="BT2020") if curve else frame
            video.mux(stream.encode(frame))
        video.mux(stream.encode(None))


def high_dynamic_range(path, images, curve):
    """With paper white at 203 nits, by ITU-R BT.2100."""

    def signal(image):
        nits = 203 * cv2.transform((image / np.float32(255)) ** 2.2, _TO_BT_2020)
        if curve == "PQ":
            power = (nits / 1e4) ** (2610 / 16384)
            return ((3424 + 2413 * 32 * power) / (4096 + 2392 * 32 * power)) ** (2523 / 32)
        scene = (nits / 1000) ** (1 / 1.2)
        bright = 0.17883277 * np.log(np.maximum(12 * scene - 0.28466892, 1e-6)) + 0.55991073
        return np.where(scene < 1 / 12, np.sqrt(3 * scene), bright)

    deep = [(signal(image) * 65535).astype(np.uint16) for image in images]
    encode(path, deep, "libx265", "yuv420p10le", "rgb48le", {"PQ": 16, "HLG": 18}[curve])


def interlaced(path, images):
    woven = [image.copy() for image in images]
    for image, later in zip(woven, images[1:], strict=False):
        image[1::2] = later[1::2]
    encode(path, woven, "mpeg2video")


def transparent_border(path, images):
    """Under which lies a second copy of the performer, as editors leave such things."""
    width = images[0].shape[1]
    pictures = [cv2.cvtColor(image, cv2.COLOR_RGB2RGBA) for image in images]
    for picture in pictures:
        picture[:, : width // 8] = picture[:, width * 7 // 16 :][:, : width // 8] * (1, 1, 1, 0)
    encode(path, pictures, "prores_ks", "yuva444p10le", "rgba")


def with_sound_first(path, images):
    with av.open(path, "w") as video:
        sound = video.add_stream("aac", 8000, layout="mono")
        height, width = images[0].shape[:2]
        stream = video.add_stream("libx264", 30, {"preset": "veryfast"}, width=width, height=height)
        silence = av.AudioFrame.from_ndarray(np.zeros((1, 20_000), "f4"), "fltp", "mono")
        silence.sample_rate = 8000
        video.mux(sound.encode(silence) + sound.encode(None))
        for frame in (*map(av.VideoFrame.from_ndarray, images), None):
            video.mux(stream.encode(frame))


def variable_rate(path, images):
    kept = [n for n in range(len(images)) if n % 7 not in (2, 5) or n > len(images) - 3]
    write_video(path, [images[n] for n in kept], np.array(kept) / 30)


def changed(change, write=write_video, **options):
    return lambda path, images: write(path, [change(image) for image in images], **options)


def resized(width, height):
    return partial(cv2.resize, dsize=(width, height), interpolation=cv2.INTER_CUBIC)


def turned(degrees):
    return changed(partial(np.rot90, k=-degrees // 90), rotation=degrees)


VARIANTS = {
    "H.264.MOV": encode,
    "H.264.mkv": encode,
    "H.264.AVI": encode,
    "H.264 踊り 💃.mts": encode,
    "HEVC.mp4": partial(encode, codec="libx265"),
    "HEVC 10-bit.mov": partial(encode, codec="libx265", pixels="yuv420p10le"),
    "HEVC PQ.mp4": partial(high_dynamic_range, curve="PQ"),
    "HEVC HLG.mov": partial(high_dynamic_range, curve="HLG"),
    "VP9.webm": partial(encode, codec="libvpx-vp9"),
    "AV1.mp4": partial(encode, codec="libsvtav1"),
    "ProRes.mov": partial(encode, codec="prores_ks", pixels="yuv422p10le"),
    "MJPEG.avi": partial(encode, codec="mjpeg", pixels="yuvj422p"),
    "turned 90.mp4": turned(90),
    "turned 180.mp4": turned(180),
    "turned 270.mov": turned(-90),
    "variable rate.mp4": variable_rate,
    "late start.mkv": lambda path, images: write_video(path, images, 7 + np.arange(45) / 30),
    "interlaced.ts": interlaced,
    "anamorphic.mp4": changed(resized(720, 540), aspect=Fraction(4, 3)),
    "odd-sized.mkv": changed(resized(853, 479), encode, pixels="yuv444p"),
    "grey.mkv": partial(encode, codec="ffv1", pixels="gray"),
    "letterboxed.mp4": changed(partial(np.pad, pad_width=((90, 90), (0, 0), (0, 0)))),
    "pillarboxed.mp4": changed(partial(np.pad, pad_width=((0, 0), (160, 160), (0, 0)))),
    "alpha.mov": transparent_border,
    "cover art.mp4": partial(encode, cover=av.stream.Disposition.attached_pic),
    "cover as a track.mkv": partial(encode, cover=av.stream.Disposition.default),
    "longer sound first.mp4": with_sound_first,
    "4K.mp4": changed(resized(3840, 2160)),
    "240 fps.mp4": lambda path, images: write_video(
        path, [image for image in images for _ in range(8)], fps=240
    ),
}
