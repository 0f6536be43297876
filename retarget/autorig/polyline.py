"""Measure along a line through points (points, dimensions)."""

import numpy as np

from retarget.math.arrays import Floats, length, sample


def arc_lengths(line: Floats) -> Floats:
    """(points,): how far along the line each is."""
    return np.concatenate([[0], length(np.diff(line, axis=0)).cumsum()])


def along(line: Floats, distances: Floats) -> Floats:
    """The points that are so far along it, holding both ends."""
    return sample(line, np.interp(distances, arc_lengths(line), np.arange(len(line))))
