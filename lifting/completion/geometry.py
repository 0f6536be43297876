"""Headings and curves over the floor. A heading is in radians about Y, from facing +Z."""

import numpy as np

from retarget.math.arrays import Floats, X, Z, length, smoothstep, unit

HORIZONTAL = X + Z
"""Multiply a vector by this to drop its height."""


def heading_from_forward(forward: Floats) -> float:
    """The heading of something that faces along this vector (3,)."""
    return float(np.arctan2(forward[0], forward[2]))


def heading_from_left(left: Floats) -> float:
    """The heading of something whose left points along this vector (3,), however it is pitched."""
    return float(np.arctan2(-left[2], left[0]))


def clamp_length(vectors: Floats, longest: float) -> Floats:
    """Shorten those of the vectors (..., 3) that are longer than this."""
    return np.asarray(unit(vectors) * np.minimum(length(vectors), longest)[..., None])


def hermite(t: Floats, ends: tuple[Floats, Floats], tangents: Floats, decay: float = 2) -> Floats:
    """A Hermite curve (n, 3) at `t` (n, 1), from 0 to 1, with `tangents` (2, 3) at its ends.

    A `decay` of 2 gives the cubic. With more, the tangents matter only nearer the ends.
    """
    eased = ends[0] + (ends[1] - ends[0]) * smoothstep(t, 0, 1)
    leaving, arriving = t * (1 - t) ** decay, (1 - t) * t**decay
    return np.asarray(eased + tangents[0] * leaving - tangents[1] * arriving)
