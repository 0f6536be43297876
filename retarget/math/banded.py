"""The matrix of a least-squares problem over a clip, in which a frame touches only the next few."""

from collections.abc import Sequence

import numpy as np
import scipy
from numpy.lib.stride_tricks import as_strided

from retarget.math.arrays import Floats, Ints


class BandedMatrix:
    """Symmetric, with `width` unknowns a frame, and `bandwidth` diagonals from the main one up."""

    def __init__(self, frames: int, width: int, bandwidth: int) -> None:
        # Each row of the upper triangle, from the start of its frame's block.
        self._upper = np.zeros((frames, width, width + bandwidth))
        frame, row, column = self._upper.strides
        self.bands = as_strided(
            self._upper, (frames, width, bandwidth), (frame, row + column, column)
        )
        """(frames, width, bandwidth): a view of each row, from its entry on the diagonal on."""

    def add_products(self, frames: Ints | slice, left: Floats, rights: Sequence[Floats]) -> None:
        """Add `left @ right` to the rows of some frames, of which none may repeat.

        The first of `rights` goes in those frames' own columns, and each further one a frame on.
        Unknowns that are left off the end of either factor count as zero.
        """
        width = self._upper.shape[1]
        for ahead, right in enumerate(rights):
            block = slice(ahead * width, ahead * width + right.shape[-1])
            self._upper[frames, : left.shape[1], block] += left @ right

    def solve(self, right: Floats, held: int = 0) -> Floats:
        """For (frames, width, ...), by Cholesky, once. The first `held` frames stay at zero."""
        bands, solved = self.bands[held:].reshape(-1, self.bands.shape[2]), np.zeros_like(right)
        if len(bands):
            solved[held:] = scipy.linalg.solveh_banded(
                bands.T[: len(bands)],
                right[held:].reshape(len(bands), -1),
                overwrite_ab=True,
                lower=True,
                check_finite=False,
            ).reshape(solved[held:].shape)
        return solved
