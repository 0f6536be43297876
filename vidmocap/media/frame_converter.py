"""Convert a decoded frame, however it was stored, to an upright image in 8-bit SDR RGB."""

from dataclasses import dataclass
from threading import Lock

import av
import cv2
import numpy as np
from av.video.reformatter import VideoReformatter

from retarget.math.arrays import Floats
from vidmocap.media.images import Image, Picture
from vidmocap.media.orientation import Orientation
from vidmocap.media.planar import PlanarImage, is_planar, scaled_down
from vidmocap.media.tuning import DECODE
from vidmocap.region import WHOLE, Region

_BT2020_TO_BT709 = np.array(
    [[1.661, -0.588, -0.073], [-0.125, 1.133, -0.008], [-0.018, -0.101, 1.119]], "f4"
)
_SIGNAL = np.arange(256) / 255
# Diffuse white, by ITU-R BT.2408.
_WHITE_NITS = 203


def _pq_nits(signal: Floats) -> Floats:
    """The PQ transfer function of ITU-R BT.2100: a signal from 0 to 1 -> cd/m²."""
    power = signal ** (1 / 78.84375)
    return np.asarray(
        1e4 * (np.maximum(power - 0.8359375, 0) / (18.8515625 - 18.6875 * power)) ** 6.27739
    )


def _hlg_nits(signal: Floats) -> Floats:
    """The same for HLG, on a display of 1000 cd/m²."""
    scene = np.where(
        signal < 0.5, signal**2 / 3, (np.exp((signal - 0.559911) / 0.178833) + 0.284669) / 12
    )
    return np.asarray(1000 * scene**1.2)


# Lookup tables to linear light, with diffuse white at 1, by ITU-T H.273's transfer characteristic.
_HDR_TO_LINEAR = {
    code: (nits(_SIGNAL) / _WHITE_NITS).astype("f4")
    for code, nits in ((16, _pq_nits), (18, _hlg_nits))
}
# The tone map's table is indexed by the square root of linear light, up to four times white.
_LINEAR = (2 * _SIGNAL) ** 2
_TONE_MAPPED = np.minimum(_LINEAR, DECODE.hdr_knee) + (1 - DECODE.hdr_knee) * np.tanh(
    np.maximum(_LINEAR - DECODE.hdr_knee, 0) / (1 - DECODE.hdr_knee)
)
_TO_DISPLAY = (255 * _TONE_MAPPED ** (1 / 2.2)).round().astype(np.uint8)


@dataclass(frozen=True)
class Framing:
    """What is wanted of a picture, once it is oriented as its file asks."""

    rotation: int = 0
    """Clockwise, in degrees."""
    crop: Region = WHOLE
    """Before the rotation."""
    max_side_px: int = DECODE.max_side_px
    """What is left after the crop is scaled down to this, so a crop keeps the file's detail."""


AS_SHOWN = Framing()


class FrameConverter:
    """Scales, deinterlaces, crops, mattes, tone-maps and orients frames. Any thread may call it."""

    def __init__(
        self, first: av.VideoFrame, pixel_aspect: float, own: Orientation, framing: Framing
    ) -> None:
        """`pixel_aspect` is a stored pixel's width over its height, and `own` is the file's."""
        self._orientation, self._lock = own.rotated(framing.rotation), Lock()
        self._reformatters = {factor: VideoReformatter() for factor in (1, 2)}
        width = first.width * pixel_aspect
        crop = framing.crop.rotated(-own.degrees).flipped(own.is_flipped)
        longest = max(width * crop.extent[0], first.height * crop.extent[1])
        scale = min(1, framing.max_side_px / longest)
        self._stored_size = (max(1, round(width * scale)), max(1, round(first.height * scale)))
        self._kept = _, _, across, down = crop.in_pixels(self._stored_size)
        self.size = (down, across) if self._orientation.degrees % 180 else (across, down)
        """The width and height of every image, set by the first frame."""

    def lazily(self, frame: av.VideoFrame) -> Picture:
        """As calling it, but ordinary video is converted only where it is used."""
        halves_evenly = not any(pixels % 2 for pixels in (*self._stored_size, *self._kept))
        if halves_evenly and is_planar(frame) and frame.color_trc not in _HDR_TO_LINEAR:
            frame = self._scaled(frame, *self._stored_size)
            if (frame.width, frame.height) == self._stored_size:
                to_kept = self._orientation.to_stored(self.size)
                return PlanarImage(frame, self._kept, to_kept, self.size, self)
        return self(frame)

    @staticmethod
    def _scaled(frame: av.VideoFrame, width: int, height: int) -> av.VideoFrame:
        """At that size if there is a quick way, and otherwise as it is."""
        is_larger = width < frame.width and height < frame.height
        return scaled_down(frame, width, height) if is_larger and is_planar(frame) else frame

    def __call__(self, frame: av.VideoFrame, shrunk_by: int = 1) -> Image:
        has_alpha = frame.format.has_palette or any(
            part.is_alpha for part in frame.format.components
        )
        width, height, left, top, across, down = (
            pixels // shrunk_by for pixels in (*self._stored_size, *self._kept)
        )
        frame = self._scaled(frame, width, height)
        is_interlaced = frame.interlaced_frame and frame.height > 1
        rows = frame.height if is_interlaced else height
        with self._lock:
            converted = self._reformatters[shrunk_by].reformat(
                frame, width, rows, format="rgba" if has_alpha else "rgb24", threads=1
            )
        image: Image = converted.to_ndarray()
        if is_interlaced:
            # The two fields are of different moments, and would comb every moving limb.
            image = cv2.resize(image[::2], (width, height), interpolation=cv2.INTER_CUBIC)
        image = image[top : top + down, left : left + across]
        if has_alpha:
            # What lies under a transparent pixel is arbitrary, and often a smear of the figure.
            alpha, image = image[..., 3] / np.float32(255), cv2.cvtColor(image, cv2.COLOR_RGBA2RGB)
            image = cv2.blendLinear(
                image, np.full_like(image, DECODE.matte_level), alpha, 1 - alpha
            )
        if (to_linear := _HDR_TO_LINEAR.get(frame.color_trc)) is not None:
            linear = np.maximum(cv2.transform(cv2.LUT(image, to_linear), _BT2020_TO_BT709), 0)
            image = cv2.LUT(cv2.convertScaleAbs(cv2.sqrt(linear), alpha=127.5), _TO_DISPLAY)
        # FFmpeg's buffer is given back at once. glibc cannot put one aligned block in the hole that
        # another left, so buffers that outlive small allocations grow the heap by a frame each.
        return np.require(self._orientation(image), requirements=["OWNDATA"])
