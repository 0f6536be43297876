"""One Gauss-Newton step, in time and memory that are linear in the frames.

A frame is tied only to its neighbours, so each span's equations are banded. Those are eliminated
first, which leaves a small, sparse system in the shared unknowns: the Schur complement.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from lifting.solver.residuals import Residuals
from lifting.solver.unknowns import ROOT, Shared
from retarget.math.arrays import Floats, Ints
from retarget.math.banded import BandedMatrix

# It holds still whatever no term bears on.
_DAMPING = 1e-6
_MAX_DENSE_UNKNOWNS = 500


class Columns:
    """Where some shared unknowns lie in a matrix."""

    def __init__(self, unknowns: Iterable[Shared]) -> None:
        self.slices: dict[Shared, slice] = {}
        self.count = 0
        for unknown in dict.fromkeys(unknowns):
            self.slices[unknown] = slice(self.count, self.count + unknown.size)
            self.count += unknown.size

    def of_all(self, unknowns: Iterable[Shared]) -> Ints:
        indices = np.arange(self.count)
        return np.concatenate([indices[:0], *(indices[self.slices[each]] for each in unknowns)])


@dataclass(frozen=True, eq=False)
class Reduced:
    """A span's equations with its frames eliminated. Each array's last column is the gradient."""

    columns: Columns
    complement: Floats
    """(shared, shared + 1)."""
    solved: Floats
    """(frames, columns, shared + 1): how the frames answer a step in the shared unknowns."""

    def frame_step(self, steps: dict[Shared, Floats]) -> Floats:
        """(frames, columns), given the step in the shared unknowns."""
        return np.asarray(
            -self.solved @ np.concatenate([*map(steps.__getitem__, self.columns.slices), [1]])
        )


def reduce(
    terms: Iterable[Residuals],
    is_free: Callable[[Shared], bool],
    frames: int = 0,
    width: int = 0,
    held: int = 0,
) -> Reduced:
    """Add up one span's terms, and eliminate its `frames` rows of `width` columns.

    The first `held` rows stay as they are. Priors on shared unknowns alone need no frames.
    """
    terms = [term for term in terms if term.values.size]
    columns = Columns(filter(is_free, (unknown for term in terms for unknown in term.by_shared)))
    count, matrix = columns.count, BandedMatrix(frames, width, 2 * width + ROOT.stop)
    coupling, shared = np.zeros((frames, width, count + 1)), np.zeros((count + 1, count + 1))
    for term in terms:
        free = [unknown for unknown in term.by_shared if unknown in columns.slices]
        if not (free or term.by_frame):
            continue
        # A term of the frames is given all the span's columns, so that it is added in one piece.
        own = columns if term.by_frame else Columns(free)
        right = np.zeros((*term.values.shape, own.count + 1))
        right[..., -1] = term.values
        for unknown in free:
            right[..., own.slices[unknown]] = term.by_shared[unknown]
        weights = np.asarray(term.weights)[..., None]
        square = (right * weights).reshape(-1, own.count + 1).T @ right.reshape(-1, own.count + 1)
        at = np.append(columns.of_all(own.slices), count)
        shared[at[:, None], at] += square
        for lag, jacobian in enumerate(term.by_frame):
            rows, left = _as_slice(term.rows + lag), (jacobian * weights).swapaxes(1, 2)
            coupling[rows, : left.shape[1]] += left @ right
            matrix.add_products(rows, left, term.by_frame[lag:])
    matrix.bands[..., 0] += _DAMPING
    solved = matrix.solve(coupling, held)
    shared -= coupling.reshape(-1, count + 1).T @ solved.reshape(-1, count + 1)
    return Reduced(columns, shared[:-1], solved)


def shared_step(parts: Sequence[Reduced]) -> dict[Shared, Floats]:
    """The step in every shared unknown that is free in one of the parts."""
    columns = Columns(unknown for part in parts for unknown in part.columns.slices)
    if not (count := columns.count):
        return {}
    gradient, diagonal = np.zeros(count), np.arange(count)
    entries = [(np.full(count, _DAMPING), diagonal, diagonal)]
    for part in parts:
        own = columns.of_all(part.columns.slices)
        gradient[own] += part.complement[:, -1]
        entries.append(
            (part.complement[:, :-1].ravel(), own.repeat(len(own)), np.tile(own, len(own)))
        )
    values, rows, others = map(np.concatenate, zip(*entries, strict=True))
    if count <= _MAX_DENSE_UNKNOWNS:
        normal = np.bincount(rows * count + others, values).reshape(count, count)
        step = -np.linalg.solve(normal, gradient)
    else:
        # It is slow to load, and only the drift of a long shot's camera needs it.
        from scipy.sparse import csc_array, linalg

        step = -linalg.spsolve(csc_array((values, (rows, others))), gradient)
    return {unknown: step[own] for unknown, own in columns.slices.items()}


def _as_slice(rows: Ints) -> Ints | slice:
    """Consecutive rows are added to in place, which is several times as fast."""
    return slice(rows[0], rows[-1] + 1) if rows[-1] - rows[0] == len(rows) - 1 else rows
