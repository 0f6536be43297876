"""A first guess at a travelling camera, by trying every direction of travel between two frames.

Bundle adjustment alone can take travel for turning and stay there.
"""

import numpy as np
from scipy.ndimage import gaussian_filter1d

from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, dot, length, unit

_TRIED = 160


def _hemisphere() -> Floats:
    z = (np.arange(_TRIED) + 0.5) / _TRIED
    around = np.arange(_TRIED) * np.pi * (3 - 5**0.5)
    return np.column_stack(
        [np.sqrt(1 - z**2) * np.cos(around), np.sqrt(1 - z**2) * np.sin(around), z]
    )


def travelling_guess(pairs: list[tuple[Floats, Floats]], focal: float) -> tuple[Floats, Floats]:
    """Rotations and positions, given the points before and after each step from frame to frame."""
    fits = [_fits(before / focal, after / focal, 0.5 / focal) for before, after in pairs]
    # One step is often ambiguous, and its neighbours mostly head the same way.
    costs = gaussian_filter1d([cost for cost, _, _ in fits], 1.5, axis=0, mode="nearest")
    rotations, positions = [quat.IDENTITY], [np.zeros(3)]
    for (_, turns, strides), best in zip(fits, costs.argmin(axis=1), strict=True):
        half = quat.from_rotvec(turns[best] / 2)
        midway = quat.multiply(rotations[-1], half)
        rotations.append(quat.multiply(midway, half))
        positions.append(positions[-1] + quat.rotate(midway, strides[best]))
    return np.array(rotations), np.array(positions)


def _fits(before: Floats, after: Floats, noise: float) -> tuple[Floats, Floats, Floats]:
    """For each direction: how badly it fits, and the turn and the stride that go with it."""
    if len(before) < 8:
        return np.zeros(_TRIED), np.zeros((_TRIED, 3)), np.zeros((_TRIED, 3))
    directions, flow, (x, y) = _hemisphere(), after - before, (before + after).T / 2
    by_turn = np.stack([[-x * y, 1 + x * x, y], [-1 - y * y, x * y, -x]]).transpose(2, 0, 1)
    # Travel moves a point along this line, by an amount that depends on its unknown depth.
    along = -(directions[:, None, :2] + np.column_stack([x, y]) * directions[:, None, 2:])
    across = unit(along[..., ::-1] * (1, -1))
    design, wanted = np.einsum("dni,nij->dnj", across, by_turn), dot(across, flow)
    weights = np.ones_like(wanted)
    for _ in range(3):
        weighted = (design * weights[..., None]).swapaxes(1, 2)
        turns = np.linalg.solve(weighted @ design + np.eye(3) * 1e-9, weighted @ wanted[..., None])
        misses = wanted - (design @ turns)[..., 0]
        weights = 1 / (1 + (misses / (2 * noise)) ** 2)
    parallax = dot(flow - np.einsum("nij,dj->dni", by_turn, turns[..., 0]), unit(along))
    speeds = np.median(parallax / (length(along) + 1e-6), axis=1, keepdims=True)
    behind = np.minimum(parallax * np.sign(speeds), 0)
    return (
        np.log1p((misses**2 + behind**2) / noise**2).mean(axis=1),
        turns[..., 0],
        directions * speeds,
    )
