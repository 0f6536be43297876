"""Summarise a track's confidence for a timeline."""

import numpy as np

from retarget.math.arrays import Floats


def lowest_confidence(confidence: Floats, bin_frames: int) -> Floats:
    """(frames, keypoints) -> the worst frame's in each bin of frames. The last bin may be short.

    A frame's confidence is the mean over its detected keypoints, and 0 if it has none.
    """
    means = confidence.sum(axis=1) / np.maximum((confidence > 0).sum(axis=1), 1)
    return np.minimum.reduceat(means, np.arange(0, len(means), bin_frames))
