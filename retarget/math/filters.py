"""Smoothing as banded least squares, which has no lag and lets every frame weigh differently."""

import numpy as np
from scipy.linalg import solveh_banded
from scipy.ndimage import gaussian_filter1d, maximum_filter1d

from retarget.math.arrays import Bools, Floats, length


def stiffness_for(cutoff_hz: float, fps: float) -> float:
    """The stiffness at which `spline` halves a wave of this frequency."""
    return float((fps / (2 * np.pi * cutoff_hz)) ** 4)


def difference_bands(weights: Floats, stencil: tuple[float, ...], frames: int) -> Floats:
    """The lower bands (3, frames) of the normal matrix of weighted finite differences."""
    bands = np.zeros((3, frames))
    for i, a in enumerate(stencil):
        for j, b in enumerate(stencil[i:]):
            bands[j, i : i + len(weights)] += weights * a * b
    return bands


def spline(values: Floats, trust: Floats | float, stiffness: Floats | float) -> Floats:
    """The curve (frames, n) that best trades staying near `values` against bending."""
    frames = len(values)
    if frames < 3:
        return values
    trust = np.broadcast_to(trust, frames)
    bands = difference_bands(np.broadcast_to(stiffness, frames)[1:-1], (1, -2, 1), frames)
    bands[0] += trust
    return np.asarray(solveh_banded(bands, values * trust[:, None], lower=True))


def smooth_keeping_hits(values: Floats, fps: float, cutoff_hz: float, hit: float) -> Floats:
    """Smooth (frames, n), except where it accelerates by more than about `hit` a second squared."""
    if len(values) < 3:
        return values
    stiffness = stiffness_for(cutoff_hz, fps)
    smooth = spline(values, 1.0, stiffness)
    for _ in range(3):
        # Measured on the smoothed curve, so that jitter does not pass for a hit.
        acceleration = np.pad(length(np.diff(smooth, 2, axis=0)), 1, "edge") * fps**2
        smooth = spline(values, 1.0, stiffness / (1 + (acceleration / hit) ** 2))
    return smooth


def fade_between(offsets: Floats, fixed: Bools, fps: float, fade_hz: float) -> Floats:
    """Keep offsets (frames, n) where they are fixed, and let them die away without a kink."""
    pinned = np.where(fixed[:, None], offsets, 0.0)
    stiffness = stiffness_for(fade_hz, fps)
    faded = spline(pinned, np.where(fixed, 1e6 * stiffness, 1.0), stiffness)
    return np.where(fixed[:, None], offsets, faded)


def envelope(needed: Floats, fps: float, seconds: float) -> Floats:
    """A smooth curve that is nowhere below `needed` (frames,)."""
    reach = max(1, round(seconds * fps))
    widened = maximum_filter1d(needed, 2 * reach + 1, mode="nearest")
    return np.asarray(gaussian_filter1d(widened, reach / 2, radius=reach, mode="nearest"))
