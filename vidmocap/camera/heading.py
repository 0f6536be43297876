"""Egomotion by a search over headings: a start for bundle adjustment of a camera that travels.

From a start with no travel, bundle adjustment can take travel for rotation and stay there.
OpenCV's essential matrix does as well on renders, but ends in a worse fit on real footage.
"""

from dataclasses import dataclass

import numpy as np
from scipy.ndimage import gaussian_filter1d

from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, dot, length, unit
from vidmocap.camera.tuning import CAMERA_SOLVE_TUNING as TUNING


@dataclass(frozen=True, eq=False)
class _HeadingFits:
    """For each candidate heading, the motion that best explains the flow between two frames."""

    costs: Floats
    """(headings,)."""
    rotations: Floats
    """(headings, 3), as rotation vectors."""
    translations: Floats
    """(headings, 3), in units of the median point's depth."""


def poses_by_heading_search(
    matches: list[tuple[Floats, Floats]], focal_px: float
) -> tuple[Floats, Floats]:
    """Rotations (frames, 4) and positions (frames, 3), in the first frame's space.

    `matches` has the points before and after each step from frame to frame, (matches, 2) each, in
    pixels from the picture's centre with Y up. A step with under eight is taken for no motion.
    """
    headings = _fibonacci_hemisphere(TUNING.heading_candidates)
    steps = [
        _fit_headings(headings, before / focal_px, after / focal_px, sigma=0.5 / focal_px)
        for before, after in matches
    ]
    # One step is often ambiguous, and its neighbours mostly head the same way.
    costs = gaussian_filter1d([step.costs for step in steps], 1.5, axis=0, mode="nearest")
    rotations, positions = [quat.IDENTITY], [np.zeros(3)]
    for step, best in zip(steps, costs.argmin(axis=1), strict=True):
        half = quat.from_rotvec(step.rotations[best] / 2)
        midway = quat.multiply(rotations[-1], half)
        rotations.append(quat.multiply(midway, half))
        positions.append(positions[-1] + quat.rotate(midway, step.translations[best]))
    return np.array(rotations), np.array(positions)


def _fibonacci_hemisphere(count: int) -> Floats:
    z = (np.arange(count) + 0.5) / count
    azimuth, radius = np.arange(count) * np.pi * (3 - 5**0.5), np.sqrt(1 - z**2)
    return np.column_stack([radius * np.cos(azimuth), radius * np.sin(azimuth), z])


def _fit_headings(headings: Floats, before: Floats, after: Floats, sigma: float) -> _HeadingFits:
    """By the instantaneous motion model. Points and their noise are in focal lengths."""
    if len(before) < 8:
        return _HeadingFits(np.zeros(len(headings)), *np.zeros((2, *headings.shape)))
    flow, (x, y) = after - before, (before + after).T / 2
    by_rotation = np.stack([[-x * y, 1 + x * x, y], [-1 - y * y, x * y, -x]]).transpose(2, 0, 1)
    # Travel moves a point along its epipolar line, by an amount that depends on its unknown depth.
    # The flow across that line is due to rotation alone.
    along = -(headings[:, None, :2] + np.column_stack([x, y]) * headings[:, None, 2:])
    across = unit(along[..., ::-1] * (1, -1))
    design, observed = np.einsum("hni,nij->hnj", across, by_rotation), dot(across, flow)
    weights = np.ones_like(observed)
    for _ in range(3):
        weighted = (design * weights[..., None]).swapaxes(1, 2)
        normal = weighted @ design + np.eye(3) * 1e-9
        rotations = np.linalg.solve(normal, weighted @ observed[..., None])
        residuals = observed - (design @ rotations)[..., 0]
        weights = 1 / (1 + (residuals / (2 * sigma)) ** 2)
    parallax = dot(flow - np.einsum("nij,hj->hni", by_rotation, rotations[..., 0]), unit(along))
    speeds = np.median(parallax / (length(along) + 1e-6), axis=1, keepdims=True)
    # Parallax the wrong way would put a point behind the camera.
    behind = np.minimum(parallax * np.sign(speeds), 0)
    costs = np.log1p((residuals**2 + behind**2) / sigma**2).mean(axis=1)
    return _HeadingFits(costs, rotations[..., 0], headings * speeds)
