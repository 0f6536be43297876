"""The last step from a network's raw output, which runs in NumPy."""

import numpy as np

from retarget.math.arrays import Floats


def sigmoid(logits: Floats | float) -> Floats:
    """Probabilities, in the logits' own precision. It cannot overflow."""
    # On heatmaps, this takes a third less time than `scipy.special.expit`.
    return np.asarray(0.5 + 0.5 * np.tanh(logits / 2))
