"""Summarise a track's confidence for a timeline."""

from functools import lru_cache

import numpy as np

from lifting.model.track import Track
from retarget.math.arrays import Floats


def lowest_confidence(track: Track, frames: slice, bin_frames: int) -> Floats:
    """The worst frame's in each bin of these frames. The last bin may be short.

    A frame's confidence is the mean over its detected keypoints, and 0 if it has none.
    """
    means = _means(track)[frames]
    return np.minimum.reduceat(means, np.arange(0, len(means), bin_frames))


@lru_cache(maxsize=1)
def _means(track: Track) -> Floats:
    confidence = track.confidence
    return np.asarray(confidence.sum(axis=1) / np.maximum((confidence > 0).sum(axis=1), 1))
