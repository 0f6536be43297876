"""Least squares for a path in space, together with a few unknowns that every frame shares."""

import numpy as np
from scipy.linalg import solveh_banded

from retarget.math.arrays import Floats
from retarget.math.filters import difference_bands


class PathSystem:
    """Normal equations that stay banded, so that time and memory grow with the frames."""

    def __init__(self, frames: int, shared_sigmas: Floats) -> None:
        """The shared unknowns are expected to be zero, give or take their sigmas."""
        self._bands = np.zeros((7, frames, 3))
        self._bands[0] = 1e-9
        self._path_side = np.zeros((frames, 3))
        self._coupling = np.zeros((frames, 3, len(shared_sigmas)))
        self._shared_normal = np.diag(shared_sigmas**-2.0)
        self._shared_side = np.zeros(len(shared_sigmas))

    def measure(self, by_path: Floats, by_shared: Floats, values: Floats, weights: Floats) -> None:
        """Ask that by_path . position + by_shared . shared = values, for (frames, n) equations."""
        weighted = (by_path * weights[..., None]).swapaxes(1, 2)
        blocks = weighted @ by_path
        for band in range(3):
            self._bands[band, :, : 3 - band] += np.diagonal(blocks, -band, 1, 2)
        self._path_side += (weighted @ values[..., None])[..., 0]
        self._coupling += weighted @ by_shared
        self._shared_normal += np.einsum("tn,tni,tnj->ij", weights, by_shared, by_shared)
        self._shared_side += np.einsum("tn,tni->i", weights * values, by_shared)

    def difference(self, stencil: tuple[float, ...], values: Floats, weights: Floats) -> None:
        """Ask that a finite difference of the path equal values (n, 3), with weights (n, 3)."""
        weights = np.broadcast_to(weights, values.shape)
        for axis in range(3):
            self._bands[::3, :, axis] += difference_bands(
                weights[:, axis], stencil, len(self._path_side)
            )
        for shift, factor in enumerate(stencil):
            self._path_side[shift : shift + len(values)] += factor * values * weights

    def solve(self) -> tuple[Floats, Floats, Floats]:
        """The path (frames, 3), the shared unknowns, and their covariance."""
        coupling = self._coupling.reshape(self._path_side.size, -1)
        sides = np.column_stack([self._path_side.ravel(), coupling])
        solved = solveh_banded(self._bands.reshape(7, -1)[: len(sides)], sides, lower=True)
        covariance = np.linalg.inv(self._shared_normal - coupling.T @ solved[:, 1:])
        shared = covariance @ (self._shared_side - coupling.T @ solved[:, 0])
        return (solved[:, 0] - solved[:, 1:] @ shared).reshape(-1, 3), shared, covariance
