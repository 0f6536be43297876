"""Compare frames by their thumbnails, whatever the exposure and wherever the camera has turned."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from retarget.math.arrays import Floats
from vidmocap.media.images import Image, shrunk

_SIZE = _WIDTH, _HEIGHT = 64, 40
# In levels of 255.
_BLACK_BAR, _BLANK_RANGE, _NOISE = 8, 24, 1.5
_PATCH = (7, 7)
UNRELATED = 0.6
"""The unlikeness above which two frames show different things."""


@dataclass(frozen=True, eq=False)
class Thumbnail:
    time: float
    colours: Image
    """Of float32, from 0 to 255."""

    @classmethod
    def of(cls, time: float, image: Image) -> "Thumbnail":
        small = cv2.resize(shrunk(image, 2 * _WIDTH + 32), _SIZE, interpolation=cv2.INTER_AREA)
        return cls(time, cv2.GaussianBlur(small.astype(np.float32), (3, 3), 0))

    @cached_property
    def grey(self) -> Image:
        return cv2.cvtColor(self.colours, cv2.COLOR_RGB2GRAY)

    @cached_property
    def contrast(self) -> float:
        return float(np.ptp(self.grey))

    @property
    def is_blank(self) -> bool:
        return self.contrast < _BLANK_RANGE

    @cached_property
    def detail(self) -> Image:
        """Without the broad light, or the edges of black bars, which unrelated shots share."""
        left, top, width, height = cv2.boundingRect((self.grey > _BLACK_BAR).view(np.uint8))
        inside = np.s_[top + 2 : max(top + height - 2, 0), left + 2 : max(left + width - 2, 0)]
        detail = np.zeros_like(self.grey)
        if (grey := self.grey[inside].copy()).size:
            detail[inside] = grey - cv2.blur(grey, _PATCH)
        return detail

    @cached_property
    def sharpness(self) -> float:
        return cv2.norm(self.detail)

    @cached_property
    def pattern(self) -> Floats:
        """The detail, as strong in shade as in light, and of unit length."""
        pattern = self.detail / (cv2.blur(np.abs(self.detail), _PATCH) + _NOISE)
        return np.asarray(pattern / (cv2.norm(pattern) + 1e-6))

    @cached_property
    def _spectrum(self) -> Floats:
        return cv2.dft(self.pattern)

    def match(self, other: "Thumbnail") -> tuple[float, tuple[int, int]]:
        """The best correlation of the patterns, and the (x, y) shift of this one that gives it."""
        product = cv2.mulSpectrums(other._spectrum, self._spectrum, 0, conjB=True)
        _, best, _, (x, y) = cv2.minMaxLoc(cv2.idft(product, flags=cv2.DFT_SCALE))
        return best, (x - _WIDTH * (x > _WIDTH // 2), y - _HEIGHT * (y > _HEIGHT // 2))

    def aligned_with(self, other: "Thumbnail") -> "Thumbnail":
        x, y = self.match(other)[1]
        if not (x or y):
            return self
        shift = np.array([[1.0, 0, x], [0, 1, y]])
        return Thumbnail(
            self.time, cv2.warpAffine(self.colours, shift, _SIZE, borderMode=cv2.BORDER_REPLICATE)
        )


def change(a: Thumbnail, b: Thumbnail) -> float:
    """The mean difference in colour, from 0 to 1."""
    return cv2.norm(a.colours, b.colours, cv2.NORM_L1) / a.colours.size / 255


def unlikeness(a: Thumbnail, b: Thumbnail) -> float:
    """0 for one picture, however it is lit or shifted, and about 0.8 for two unrelated ones."""
    return 1 - a.match(b)[0]


def relit_change(a: Thumbnail, b: Thumbnail) -> float:
    """What is left of the change after the best tone curve and white balance."""
    # No light turns a picture into its negative.
    if np.vdot(a.grey - a.grey.mean(), b.grey) <= 0:
        return change(a, b)
    old, new = a.colours.reshape(-1, 3) / 255, b.colours.reshape(-1, 3) / 255
    terms = np.column_stack([old, old**2, np.ones(len(old))])
    return float(np.abs(terms @ np.linalg.lstsq(terms, new, rcond=1e-4)[0] - new).mean())
