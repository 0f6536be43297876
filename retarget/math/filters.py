"""Zero-phase filters over whole clips. Smoothing is banded least squares, weighted by frame."""

import numpy as np
import scipy

from retarget.math.arrays import Bools, Floats, length


def stiffness_for(cutoff_hz: float, fps: float) -> float:
    """The stiffness at which `smoothing_spline` halves a wave of this frequency."""
    return float((fps / (2 * np.pi * cutoff_hz)) ** 4)


def difference_bands(weights: Floats, stencil: tuple[float, ...], frames: int) -> Floats:
    """The normal matrix D'WD of a finite difference D, as lower bands (3, frames).

    `stencil` has up to three taps, and `weights` has one value for each place where it fits.
    """
    bands = np.zeros((3, frames))
    for i, a in enumerate(stencil):
        for j, b in enumerate(stencil[i:]):
            bands[j, i : i + len(weights)] += weights * a * b
    return bands


def smoothing_spline(values: Floats, weights: Floats | float, stiffness: Floats | float) -> Floats:
    """A discrete smoothing spline (the Whittaker smoother) through `values` (frames, n).

    It minimises `weights` times the squared residuals, plus `stiffness` times the squared second
    differences. Each is one number or (frames,). Under three frames come back as they are.
    """
    frames = len(values)
    if frames < 3:
        return values
    weights = np.broadcast_to(weights, frames)
    bands = difference_bands(np.broadcast_to(stiffness, frames)[1:-1], (1, -2, 1), frames)
    bands[0] += weights
    return np.asarray(scipy.linalg.solveh_banded(bands, values * weights[:, None], lower=True))


def smooth_adaptively(values: Floats, fps: float, cutoff_hz: float, impact_per_s2: float) -> Floats:
    """Low-pass each vector of (frames, ..., n), with an iteratively reweighted spline.

    Impacts stay sharp: the stiffness is halved where the vector's acceleration is `impact_per_s2`.
    """
    if (frames := len(values)) < 3:
        return values
    # The curves lie end to end, with no stiffness where they meet, so that one solve does for all.
    curves = np.moveaxis(values, 0, -2)
    rough = np.asfortranarray(curves.reshape(-1, values.shape[-1]))
    stiffness = np.pad(np.full(frames - 2, stiffness_for(cutoff_hz, fps)), 1)
    stiffness = np.tile(stiffness, len(rough) // frames)
    smooth = smoothing_spline(rough, 1.0, stiffness)
    for _ in range(3):
        # Measured on the smoothed curve, so that jitter does not pass for an impact.
        acceleration = np.pad(length(np.diff(smooth, 2, axis=0)), 1) * fps**2
        smooth = smoothing_spline(rough, 1.0, stiffness / (1 + (acceleration / impact_per_s2) ** 2))
    return np.moveaxis(smooth.reshape(curves.shape), -2, 0)


def fade_offsets(offsets: Floats, fixed: Bools, fps: float, fade_hz: float) -> Floats:
    """Keep offsets (frames, n) where `fixed` (frames,), and ease them to zero elsewhere."""
    pinned = np.where(fixed[:, None], offsets, 0.0)
    stiffness = stiffness_for(fade_hz, fps)
    faded = smoothing_spline(pinned, np.where(fixed, 1e6 * stiffness, 1.0), stiffness)
    return np.where(fixed[:, None], offsets, faded)


def upper_envelope(values: Floats, fps: float, seconds: float) -> Floats:
    """A smooth upper envelope of `values` (frames,), which eases in and out over `seconds`."""
    radius = max(1, round(seconds * fps))
    dilated = scipy.ndimage.maximum_filter1d(values, 2 * radius + 1, mode="nearest")
    return np.asarray(
        scipy.ndimage.gaussian_filter1d(dilated, radius / 2, radius=radius, mode="nearest")
    )
