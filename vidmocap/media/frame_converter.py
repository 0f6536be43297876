"""Turn a decoded frame, however it was stored, into an upright picture in ordinary RGB."""

import av
import cv2
import numpy as np
from av.video.reformatter import VideoReformatter

from retarget.math.arrays import Floats
from vidmocap.media.images import Image
from vidmocap.media.orientation import Orientation

# The networks see 256 pixels of a person, so more than this only costs time and memory.
LONGEST_SIDE = 1920
_BEHIND_TRANSPARENCY = 200
_FROM_BT_2020 = np.array(
    [[1.661, -0.588, -0.073], [-0.125, 1.133, -0.008], [-0.018, -0.101, 1.119]], "f4"
)
_SIGNAL = np.arange(256) / 255
_WHITE_NITS, _KNEE = 203, 0.75


def _pq_nits(signal: Floats) -> Floats:
    power = signal ** (1 / 78.84375)
    return np.asarray(
        1e4 * (np.maximum(power - 0.8359375, 0) / (18.8515625 - 18.6875 * power)) ** 6.27739
    )


def _hlg_nits(signal: Floats) -> Floats:
    scene = np.where(
        signal < 0.5, signal**2 / 3, (np.exp((signal - 0.559911) / 0.178833) + 0.284669) / 12
    )
    return np.asarray(1000 * scene**1.2)


# By the transfer curve's number in ITU-T H.273: each level's light, with paper white at one.
_HDR_LIGHT = {
    code: (nits(_SIGNAL) / _WHITE_NITS).astype("f4")
    for code, nits in ((16, _pq_nits), (18, _hlg_nits))
}
# From the square root of up to four times white. Highlights roll off, and are not clipped.
_LIGHT = (2 * _SIGNAL) ** 2
_ROLLED = np.minimum(_LIGHT, _KNEE) + (1 - _KNEE) * np.tanh(
    np.maximum(_LIGHT - _KNEE, 0) / (1 - _KNEE)
)
_TO_DISPLAY = (255 * _ROLLED ** (1 / 2.2)).round().astype(np.uint8)


class FrameConverter:
    """For the frames of one stream, which all come out the size of its first."""

    def __init__(self, first: av.VideoFrame, pixel_aspect: float, orientation: Orientation) -> None:
        self._orientation, self._converter = orientation, VideoReformatter()
        width = first.width * pixel_aspect
        scale = min(1, LONGEST_SIDE / max(width, first.height))
        self._stored_size = (max(1, round(width * scale)), max(1, round(first.height * scale)))
        self.size = self._stored_size[::-1] if orientation.degrees % 180 else self._stored_size

    def __call__(self, frame: av.VideoFrame) -> Image:
        has_alpha = frame.format.has_palette or any(
            part.is_alpha for part in frame.format.components
        )
        width, height = self._stored_size
        is_woven = frame.interlaced_frame and frame.height > 1
        rows = frame.height if is_woven else height
        image: Image = self._converter.reformat(
            frame, width, rows, format="rgba" if has_alpha else "rgb24", threads=1
        ).to_ndarray()
        if is_woven:
            # The two fields are of different moments, and would comb every moving limb.
            image = cv2.resize(image[::2], (width, height), interpolation=cv2.INTER_CUBIC)
        if has_alpha:
            # What lies under a transparent pixel is arbitrary, and often a smear of the figure.
            cover, image = image[..., 3] / np.float32(255), cv2.cvtColor(image, cv2.COLOR_RGBA2RGB)
            image = cv2.blendLinear(
                image, np.full_like(image, _BEHIND_TRANSPARENCY), cover, 1 - cover
            )
        if (light := _HDR_LIGHT.get(frame.color_trc)) is not None:
            linear = np.maximum(cv2.transform(cv2.LUT(image, light), _FROM_BT_2020), 0)
            image = cv2.LUT(cv2.convertScaleAbs(cv2.sqrt(linear), alpha=127.5), _TO_DISPLAY)
        return self._orientation(image)
