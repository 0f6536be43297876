"""Distances between frames, measured on thumbnails."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from retarget.math.arrays import Floats
from vidmocap.camera.tuning import SHOT_BOUNDARY_TUNING as TUNING
from vidmocap.media.images import Image, downscaled

_SIZE = _WIDTH, _HEIGHT = 64, 40
_HIGH_PASS_KERNEL = (7, 7)


@dataclass(frozen=True, eq=False)
class Thumbnail:
    """A frame, stretched to 64 by 40 pixels and slightly blurred."""

    time: float
    """In seconds of the video."""
    rgb: Image
    """(40, 64, 3) float32, from 0 to 255."""

    @classmethod
    def of(cls, time: float, image: Image) -> "Thumbnail":
        """From an RGB image of any size."""
        small = cv2.resize(downscaled(image, 2 * _WIDTH + 32), _SIZE, interpolation=cv2.INTER_AREA)
        return cls(time, cv2.GaussianBlur(small.astype(np.float32), (3, 3), 0))

    @cached_property
    def grey(self) -> Image:
        """(40, 64) float32, from 0 to 255."""
        return cv2.cvtColor(self.rgb, cv2.COLOR_RGB2GRAY)

    @cached_property
    def contrast(self) -> float:
        """The range of grey levels."""
        return float(np.ptp(self.grey))

    @property
    def is_blank(self) -> bool:
        """Whether it is nearly all one shade, as in the middle of a fade."""
        return self.contrast < TUNING.blank_contrast_levels

    @cached_property
    def high_pass(self) -> Image:
        """The grey less its local mean. Zero in and beside black bars, which shots may share."""
        picture = (self.grey > TUNING.black_bar_levels).view(np.uint8)
        left, top, width, height = cv2.boundingRect(picture)
        inside = np.s_[top + 2 : max(top + height - 2, 0), left + 2 : max(left + width - 2, 0)]
        high_pass = np.zeros_like(self.grey)
        if (grey := self.grey[inside].copy()).size:
            high_pass[inside] = grey - cv2.blur(grey, _HIGH_PASS_KERNEL)
        return high_pass

    @cached_property
    def sharpness(self) -> float:
        """The L2 norm of `high_pass`."""
        return cv2.norm(self.high_pass)

    @cached_property
    def _spectrum(self) -> Floats:
        """Of `high_pass`, with its local contrast normalised and then scaled to unit length."""
        local_contrast = cv2.blur(np.abs(self.high_pass), _HIGH_PASS_KERNEL)
        structure = self.high_pass / (local_contrast + TUNING.noise_levels)
        return np.asarray(cv2.dft(structure / (cv2.norm(structure) + 1e-6)))

    def cross_correlate(self, other: "Thumbnail") -> tuple[float, tuple[int, int]]:
        """The peak normalised cross-correlation, and this one's (x, y) shift in pixels at it."""
        product = cv2.mulSpectrums(other._spectrum, self._spectrum, 0, conjB=True)
        _, peak, _, (x, y) = cv2.minMaxLoc(cv2.idft(product, flags=cv2.DFT_SCALE))
        return peak, (x - _WIDTH * (x > _WIDTH // 2), y - _HEIGHT * (y > _HEIGHT // 2))

    def aligned_with(self, other: "Thumbnail") -> "Thumbnail":
        """Shifted by whole pixels to where it best matches the other, which undoes a pan."""
        _, (x, y) = self.cross_correlate(other)
        if not (x or y):
            return self
        shift = np.array([[1.0, 0, x], [0, 1, y]])
        return Thumbnail(
            self.time, cv2.warpAffine(self.rgb, shift, _SIZE, borderMode=cv2.BORDER_REPLICATE)
        )


def colour_distance(a: Thumbnail, b: Thumbnail) -> float:
    """The mean absolute difference, from 0 to 1."""
    return cv2.norm(a.rgb, b.rgb, cv2.NORM_L1) / a.rgb.size / 255


def structure_distance(a: Thumbnail, b: Thumbnail) -> float:
    """0 for one picture, however it is lit or shifted, and about 0.8 for two unrelated ones."""
    peak, _ = a.cross_correlate(b)
    return 1 - peak


def relit_colour_distance(a: Thumbnail, b: Thumbnail) -> float:
    """The colour distance left once `a` is fitted to `b` by a tone curve and a white balance."""
    # No light turns a picture into its negative.
    if np.vdot(a.grey - a.grey.mean(), b.grey) <= 0:
        return colour_distance(a, b)
    old, new = a.rgb.reshape(-1, 3) / 255, b.rgb.reshape(-1, 3) / 255
    design = np.column_stack([old, old**2, np.ones(len(old))])
    return float(np.abs(design @ np.linalg.lstsq(design, new, rcond=1e-4)[0] - new).mean())
