"""What a term of the problem gives: residuals, their weights and their derivatives."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from lifting.solver.unknowns import Shared
from retarget.math.arrays import Bools, Floats, Ints


@dataclass(frozen=True, eq=False)
class Residuals:
    """Values that should be zero, in sets of equal size. The cost is their weighted squares."""

    values: Floats
    """(sets, size)."""
    weights: Floats
    """Inverse variances, already lowered for outliers. They broadcast to `values`."""
    by_shared: Mapping[Shared, Floats] = field(default_factory=dict)
    """Derivatives (sets, size, the unknown's size). The first axes may broadcast."""
    rows: Ints = field(default_factory=lambda: np.zeros(0, int))
    """(sets,): the first row of the trajectory that each set depends on. None repeats."""
    by_frame: tuple[Floats, ...] = ()
    """Derivatives (sets, size, columns) by that row and by up to two more after it.

    Columns left off the end are zero. With three rows, only the root's may be given.
    """


def reweighted(terms: Iterator[Residuals], factor: float) -> Iterator[Residuals]:
    """With every weight multiplied by a factor."""
    return (replace(each, weights=each.weights * factor) for each in terms)


def cauchy(squared: Floats, scale: Floats | float) -> Floats:
    """The share of its weight that a squared residual keeps: half at `scale`, none far past it."""
    return np.asarray(1 / (1 + squared / scale**2))


def huber(squared: Floats, scale: Floats | float) -> Floats:
    """The same for the pseudo-Huber loss, under which an outlier pulls with a constant force."""
    return np.asarray(cauchy(squared, scale) ** 0.5)


def gather(is_active: Bools) -> tuple[Ints, Ints, Bools]:
    """Pack a sparse mask (frames, items) into sets of equal size.

    Returns the rows with anything active (sets,), their items (sets, size), and which of those
    are active and not padding.
    """
    counts = is_active.sum(axis=1)
    rows = np.flatnonzero(counts)
    items = np.argsort(~is_active[rows], axis=1, kind="stable")[:, : counts.max(initial=0)]
    return rows, items, is_active[rows[:, None], items]


def persistent(
    values: Floats,
    weights: Floats,
    by_frame: Floats,
    correlation: float,
    by_shared: Mapping[Shared, Floats] | None = None,
) -> Iterator[Residuals]:
    """Residuals (frames, size) that last from row to row, as a first-order Gauss-Markov process.

    `weights` (frames, size) are the inverses of their variances at any one moment, `by_frame`
    (size, columns) holds for every row, and `correlation` is between one row and the next.
    """
    rows, shared = np.arange(len(values)), by_shared or {}
    first = {unknown: jacobian[:1] for unknown, jacobian in shared.items()}
    yield Residuals(values[:1], weights[:1], first, rows[:1], (by_frame[None],))
    yield Residuals(
        values[1:] - correlation * values[:-1],
        np.minimum(weights[1:], weights[:-1]) / (1 - correlation**2),
        {unknown: each[1:] - correlation * each[:-1] for unknown, each in shared.items()},
        rows[:-1],
        (-correlation * by_frame[None], by_frame[None]),
    )
