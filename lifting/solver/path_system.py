"""Linear least squares for a path in space, with a few unknowns that every frame shares."""

import numpy as np
from scipy.linalg import solveh_banded

from retarget.math.arrays import Floats
from retarget.math.filters import difference_bands

# The diagonal, and the three coordinates of each of the two frames that a stencil can reach.
_BANDS = 7


class PathSystem:
    """Normal equations that are banded in the path, so time and memory are linear in the frames.

    The shared unknowns are solved first, through the Schur complement. Every weight is an
    inverse variance.
    """

    def __init__(self, frames: int, shared_sigmas: Floats) -> None:
        """Each shared unknown has a Gaussian prior about zero, with these standard deviations."""
        self._bands = np.zeros((_BANDS, frames, 3))
        self._bands[0] = 1e-9
        self._path_rhs = np.zeros((frames, 3))
        self._coupling = np.zeros((frames, 3, len(shared_sigmas)))
        self._shared_normal = np.diag(shared_sigmas**-2.0)
        self._shared_rhs = np.zeros(len(shared_sigmas))

    def add_measurements(
        self, path_jacobian: Floats, shared_jacobian: Floats, values: Floats, weights: Floats
    ) -> None:
        """Add n equations a frame: path_jacobian @ position + shared_jacobian @ shared = values.

        The Jacobians are (frames, n, 3) and (frames, n, shared); the rest are (frames, n).
        """
        weighted = (path_jacobian * weights[..., None]).swapaxes(1, 2)
        blocks = weighted @ path_jacobian
        for band in range(3):
            self._bands[band, :, : 3 - band] += np.diagonal(blocks, -band, 1, 2)
        self._path_rhs += (weighted @ values[..., None])[..., 0]
        self._coupling += weighted @ shared_jacobian
        self._shared_normal += np.einsum(
            "tn,tni,tnj->ij", weights, shared_jacobian, shared_jacobian
        )
        self._shared_rhs += np.einsum("tn,tni->i", weights * values, shared_jacobian)

    def add_differences(self, stencil: tuple[float, ...], values: Floats, weights: Floats) -> None:
        """Add equations that set a finite difference of the path, over two or three frames.

        `values` is (frames - len(stencil) + 1, 3), and `weights` broadcasts to it.
        """
        weights, frames = np.broadcast_to(weights, values.shape), len(self._path_rhs)
        for axis in range(3):
            self._bands[::3, :, axis] += difference_bands(weights[:, axis], stencil, frames)
        for shift, factor in enumerate(stencil):
            self._path_rhs[shift : shift + len(values)] += factor * values * weights

    def solve(self) -> tuple[Floats, Floats, Floats]:
        """The path (frames, 3), the shared unknowns (shared,), and their covariance."""
        coupling = self._coupling.reshape(self._path_rhs.size, -1)
        rhs = np.column_stack([self._path_rhs.ravel(), coupling])
        solved = solveh_banded(self._bands.reshape(_BANDS, -1)[: len(rhs)], rhs, lower=True)
        path, path_by_shared = solved[:, 0], solved[:, 1:]
        covariance = np.linalg.inv(self._shared_normal - coupling.T @ path_by_shared)
        shared = covariance @ (self._shared_rhs - coupling.T @ path)
        return (path - path_by_shared @ shared).reshape(-1, 3), shared, covariance
