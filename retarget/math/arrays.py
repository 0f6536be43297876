"""Array types, and the few array operations that every layer needs."""

from typing import Any, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

# The names give the intent; NumPy's stubs lose the element type in ordinary arithmetic.
Floats: TypeAlias = NDArray[Any]
Ints: TypeAlias = NDArray[Any]
Bools: TypeAlias = NDArray[Any]
_Angle = TypeVar("_Angle", float, Floats)

X, Y, Z = np.eye(3)
_NEXT, _LAST = np.array([[1, 2, 0], [2, 0, 1]])
_FEW_VALUES = 3000


def length(vectors: Floats) -> Floats:
    """Euclidean length along the last axis: (..., n) -> (...)."""
    return np.sqrt(dot(vectors, vectors))


def dot(a: Floats, b: Floats) -> Floats:
    """Dot product along the last axis: (..., n), (..., n) -> (...)."""
    return np.asarray(np.einsum("...i,...i->...", a, b))


def cross(a: Floats, b: Floats) -> Floats:
    """Cross product of (..., 3) vectors. NumPy's own is several times slower to call."""
    if max(a.size, b.size) < _FEW_VALUES:
        return np.asarray(a[..., _NEXT] * b[..., _LAST] - a[..., _LAST] * b[..., _NEXT])
    # More calls, but no copies.
    result = np.empty(np.broadcast(a, b).shape, np.result_type(a, b))
    for i, (j, k) in enumerate(zip(_NEXT, _LAST, strict=True)):
        np.subtract(a[..., j] * b[..., k], a[..., k] * b[..., j], out=result[..., i])
    return result


def times(matrices: Floats, vectors: Floats) -> Floats:
    """Matrices (..., m, n) times vectors (..., n). On many small ones, `@` is slower."""
    return np.asarray(np.einsum("...ij,...j->...i", matrices, vectors))


def unit(vectors: Floats) -> Floats:
    """Normalise vectors (..., n). A zero vector stays zero."""
    return np.asarray(vectors / np.maximum(length(vectors), 1e-12)[..., None])


def bounds(points: Floats) -> tuple[Floats, Floats]:
    """The least and greatest of each column of (n, 3). NumPy is slow to reduce short rows."""
    columns = np.ascontiguousarray(points.T)
    return columns.min(axis=1), columns.max(axis=1)


def smoothstep(values: Floats, low: float, high: float) -> Floats:
    """Go from 0 at `low` to 1 at `high`, flat at both ends. `low` may be the greater."""
    t = np.clip((values - low) / (high - low), 0.0, 1.0)
    return np.asarray(t * t * (3 - 2 * t))


def any_along(mask: Bools, axis: int | tuple[int, ...] = -1) -> Bools:
    """`mask.any(axis)`, typed as an array. NumPy's stubs allow that it is a scalar."""
    # NumPy is also many times slower over a short last axis than over the first.
    if isinstance(axis, int) and mask.shape[axis] < 8:
        mask, axis = np.ascontiguousarray(np.moveaxis(mask, axis, 0)), 0
    return np.asarray(mask.any(axis=axis))


def runs(mask: Bools) -> list[tuple[int, int]]:
    """The (start, stop) of each run of true values in a mask (n,). `stop` is exclusive."""
    edges = np.flatnonzero(np.diff(mask.astype(np.int8), prepend=0, append=0))
    return list(zip(edges[::2].tolist(), edges[1::2].tolist(), strict=True))


def sample(values: Floats, at: Floats) -> Floats:
    """Interpolate along the first axis, linearly, at fractional indices, holding both ends."""
    at = np.clip(at, 0, len(values) - 1)
    if at.dtype.kind == "i":
        return np.asarray(values[at], np.result_type(values, float))
    before = np.floor(at).astype(int)
    after = np.minimum(before + 1, len(values) - 1)
    blend = (at - before).reshape(at.shape + (1,) * (values.ndim - 1))
    return np.asarray(values[before] * (1 - blend) + values[after] * blend)


def fill_gaps(values: Floats, known: Bools) -> Floats:
    """Interpolate the rows that are not `known` (n,), holding both ends. One must be known."""
    at = np.interp(np.arange(len(values)), np.flatnonzero(known), np.arange(known.sum()))
    return sample(values[known], at)


def wrap_angle(radians: _Angle) -> _Angle:
    """The same angle, or angles, from -pi to pi."""
    return (radians + np.pi) % (2 * np.pi) - np.pi
