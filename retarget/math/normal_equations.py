"""One Gauss-Newton step over a clip, as a banded solve."""

import numpy as np

from retarget.math.arrays import Floats
from retarget.math.banded import BandedMatrix
from retarget.math.filters import difference_bands


class NormalEquations:
    """A least-squares step, in which a frame is coupled to the next two."""

    def __init__(self, frames: int, unknowns: int) -> None:
        self.gradient = np.zeros((frames, unknowns))
        self._matrix = BandedMatrix(frames, unknowns, 2 * unknowns + 1)
        self.diagonal = np.zeros((frames, unknowns))
        """Added to each unknown against itself."""

    def add(self, residuals: Floats, *jacobians: Floats) -> None:
        """Weighted residuals (n, rows), with a Jacobian (n, rows, unknowns) for each frame in turn.

        Residual `t` depends on frame `t`, and with a second Jacobian on frame `t + 1` too.
        """
        for first, jacobian in enumerate(jacobians):
            # Copied, since NumPy takes twice as long over a small matrix times its own view.
            transposed, frames = jacobian.mT.copy(), slice(first, first + len(residuals))
            self.gradient[frames] += (transposed @ residuals[..., None])[..., 0]
            self._matrix.add_products(frames, transposed, jacobians[first:])

    def add_prior(self, values: Floats, weights: Floats, stiffness: Floats) -> None:
        """The unknowns, now `values` (frames, unknowns), are small, and ease in and out.

        `weights` is the cost of each one's square, and `stiffness` (unknowns,) that of the square
        of its second difference.
        """
        frames, width = values.shape
        self.diagonal += weights
        self.gradient += weights * values
        if frames > 2:
            for lag, band in enumerate(difference_bands(np.ones(frames - 2), (1, -2, 1), frames)):
                self._matrix.bands[..., lag * width] += np.outer(band, stiffness)
            bends = np.pad(np.diff(values, 2, axis=0), ((2, 2), (0, 0)))
            self.gradient += np.diff(bends, 2, axis=0) * stiffness

    def solve(self) -> Floats:
        """The step, (frames, unknowns). Call it once."""
        self._matrix.bands[..., 0] += self.diagonal
        return self._matrix.solve(-self.gradient)
