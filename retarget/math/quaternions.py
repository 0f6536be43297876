"""Unit quaternions, xyzw, as plain arrays (..., 4). Leading axes broadcast; angles are radians.

SciPy's `Rotation` is slow to load, its products take about ten times as long, and it rotates
vectors two to three times as slowly.
"""

import numpy as np

from retarget.math.arrays import Floats, X, Y, cross, dot, length, sample, unit

IDENTITY = np.array([0.0, 0.0, 0.0, 1.0])


def _bilinear_tables() -> tuple[Floats, Floats]:
    """What each b[i] * a[j] adds to the product ab (4, 16), and to a matrix less I (9, 16)."""
    eye = np.eye(3)
    crosses = cross(eye[:, None], eye)
    product, matrix = np.zeros((4, 4, 4), "f4"), np.zeros((4, 4, 3, 3), "f4")
    product[:3, :3, :3], product[:3, :3, 3] = -crosses, -eye
    product[3] = product[:, 3] = np.eye(4)
    matrix[:3, :3] = 2 * (np.einsum("ik,jl->ijkl", eye, eye) - np.einsum("ij,kl->ijkl", eye, eye))
    matrix[:3, 3] = -2 * crosses
    return product.reshape(16, 4).T, matrix.reshape(16, 9).T


_PRODUCT_TABLE, _MATRIX_TABLE = _bilinear_tables()
_EYE = np.eye(3, dtype="f4").ravel()
_BLOCK_VALUES = 2**15


def _products(a: Floats, b: Floats) -> Floats:
    """(16, n): of each two components, with the leading axes flattened in column-major order.

    With a table, two calls to NumPy then keep a single pose quick. That order gives each call long
    rows to work on, which keeps a whole clip quick too.
    """
    return np.multiply(a[..., :, None], b[..., None, :], order="F").T.reshape(16, -1)


def identity(*shape: int) -> Floats:
    """A new array (*shape, 4) of identity rotations."""
    return np.tile(IDENTITY, (*shape, 1))


def multiply(a: Floats, b: Floats) -> Floats:
    """The Hamilton product: the rotation `b` followed by `a`."""
    if max(a.size, b.size) <= _BLOCK_VALUES:
        shape = a.shape if a.shape == b.shape else np.broadcast(a, b).shape
        return np.asarray((_PRODUCT_TABLE @ _products(a, b)).T.reshape(shape, order="F"))
    # The components' products are four times as large, and must stay in the cache.
    a, b = np.broadcast_arrays(a, b)
    result = np.empty(a.shape, np.result_type(a, b, np.float32), order="F")
    step = max(1, _BLOCK_VALUES // a[0].size)
    for start in range(0, len(a), step):
        rows = slice(start, start + step)
        result[rows] = (_PRODUCT_TABLE @ _products(a[rows], b[rows])).T.reshape(
            a[rows].shape, order="F"
        )
    return result


def inverse(q: Floats) -> Floats:
    """The opposite rotation: the conjugate."""
    return np.asarray(q * np.array([-1, -1, -1, 1], q.dtype))


def rotate(q: Floats, vectors: Floats) -> Floats:
    """Rotate vectors (..., 3)."""
    # Written out, since cross products or matrices take two to five times as long on a clip.
    x, y, z, w = q[..., 0], q[..., 1], q[..., 2], q[..., 3]
    a, b, c = vectors[..., 0], vectors[..., 1], vectors[..., 2]
    i, j, k = 2 * (y * c - z * b), 2 * (z * a - x * c), 2 * (x * b - y * a)
    result = np.empty((*i.shape, 3), i.dtype, order="F")
    result[..., 0] = a + w * i + y * k - z * j
    result[..., 1] = b + w * j + z * i - x * k
    result[..., 2] = c + w * k + x * j - y * i
    return result


def from_rotvec(rotvecs: Floats) -> Floats:
    """From rotation vectors (..., 3), the axis times the angle: the exponential map."""
    angle = np.maximum(length(rotvecs), 1e-12)[..., None]
    return np.concatenate([rotvecs * (np.sin(angle / 2) / angle), np.cos(angle / 2)], -1)


def to_rotvec(q: Floats) -> Floats:
    """Rotation vectors (..., 3), the axis times an angle of at most pi: the logarithmic map."""
    q = np.where(q[..., 3:] < 0, -q, q)
    angle = 2 * np.arctan2(length(q[..., :3]), q[..., 3])
    return np.asarray(unit(q[..., :3]) * angle[..., None])


def about(axis: Floats, angles: Floats | float) -> Floats:
    """The rotations about a unit axis (..., 3) by angles (...)."""
    return from_rotvec(axis * np.asarray(angles)[..., None])


def between(source: Floats, target: Floats) -> Floats:
    """The shortest arc from one direction (..., 3) to another. Their lengths do not matter."""
    source, target = unit(source), unit(target)
    w = 1 + dot(source, target)[..., None]
    axis = cross(source, target)
    if w.min(initial=1) < 1e-10:
        # Opposite directions leave the axis free: any perpendicular will do.
        axis = np.where(
            w < 1e-10, cross(source, np.where(np.abs(source[..., :1]) < 0.9, X, Y)), axis
        )
    return unit(np.concatenate([axis, w], axis=-1))


def slerp(a: Floats, b: Floats, amount: Floats | float) -> Floats:
    """Spherical linear interpolation, the short way, from `a` at amount 0 to `b` at 1."""
    cosine = dot(a, b)
    angle = np.maximum(np.arccos(np.minimum(np.abs(cosine), 1)), 1e-9)
    sine = np.sin(angle)
    first, second = np.sin((1 - amount) * angle) / sine, np.sin(amount * angle) / sine
    return np.asarray(a * first[..., None] + b * np.where(cosine < 0, -second, second)[..., None])


def twist_angle(q: Floats, axis: Floats) -> Floats:
    """The twist about a unit axis in a swing-twist decomposition: (...), from -pi to pi."""
    sign = np.where(q[..., 3] < 0, -1, 1)
    return np.asarray(2 * np.arctan2(dot(q[..., :3], axis) * sign, q[..., 3] * sign))


def continuous(q: Floats) -> Floats:
    """Choose signs so that neighbours along the first axis are in one hemisphere."""
    flips = np.where(dot(q[1:], q[:-1]) < 0, -1, 1)
    return np.concatenate([q[:1], q[1:] * np.cumprod(flips, axis=0, dtype=q.dtype)[..., None]])


def resample(q: Floats, at: Floats) -> Floats:
    """Interpolate (nlerp) along the first axis at fractional indices, holding both ends."""
    # Only the span that is asked for is read, or a long clip's windows would each cost all of it.
    first = int(np.clip(np.min(at, initial=len(q)), 0, len(q) - 1))
    last = int(np.clip(np.max(at, initial=0), first, len(q) - 1)) + 1
    return unit(sample(continuous(q[first : last + 1]), at - first))


def mean(q: Floats, weights: Floats) -> Floats:
    """The weighted mean (4,) of (n, 4), whatever their signs, by Markley's eigenvector method."""
    return np.asarray(np.linalg.eigh((q * weights[:, None]).T @ q)[1][:, -1])


def from_axes(left: Floats, up: Floats) -> Floats:
    """The rotation that takes +Y exactly to `up`, and +X as near as it can to `left`."""
    tilt = between(Y, up)
    x, _, z = np.moveaxis(rotate(inverse(tilt), left), -1, 0)
    return multiply(tilt, about(Y, np.arctan2(-z, x)))


def to_matrix(q: Floats) -> Floats:
    """Rotation matrices (..., 3, 3), which act on column vectors."""
    matrices = _products(q, q).T @ _MATRIX_TABLE.T
    matrices += _EYE
    # Each matrix lies together, but the leading axes stay in column-major order.
    leading = tuple(reversed(range(q.ndim - 1)))
    return np.asarray(matrices.reshape(*q.shape[-2::-1], 3, 3).transpose(*leading, -2, -1))


def to_transform(q: Floats, translations: Floats) -> Floats:
    """Matrices (..., 4, 4) that rotate, and then translate by (..., 3)."""
    matrices = np.tile(np.eye(4), (*q.shape[:-1], 1, 1))
    matrices[..., :3, :3], matrices[..., :3, 3] = to_matrix(q), translations
    return matrices


def from_matrix(matrices: Floats) -> Floats:
    """The nearest rotations to matrices (..., 3, 3), whose columns are of about unit length.

    Raises ValueError for one that mirrors or flattens.
    """
    flat = matrices.reshape(-1, 3, 3).astype(float)
    if not (dot(cross(flat[:, 0], flat[:, 1]), flat[:, 2]) > 0).all():
        raise ValueError("a matrix that mirrors or flattens is no rotation")
    # Davenport's matrix, whose leading eigenvector is wanted. For an exact rotation it is q q'.
    outer = (flat.reshape(-1, 9) @ _MATRIX_TABLE).reshape(-1, 4, 4)
    outer = (outer + outer.swapaxes(1, 2)) / 8
    outer += np.multiply.outer(np.einsum("nii->n", flat) + 1, np.eye(4) / 4)
    for _ in range(4):
        outer = outer @ outer
    rows = outer[np.arange(len(flat)), np.einsum("nii->ni", outer).argmax(axis=1)]
    return unit(rows).reshape(*matrices.shape[:-2], 4)
