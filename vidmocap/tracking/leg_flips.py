"""From the side, the network sometimes takes one leg for the other, for a while."""

import numpy as np

from lifting.keypoints import LEG_POINTS, OPPOSITE_KEYPOINT, TORSO, Track
from retarget.arrays import Floats, length

_LONGEST_FLIP_S = 2.0
# At a lower frame rate, legs really do change places from one frame to the next.
_LONGEST_STEP_S = 0.07
_LEAST_JUMP_TORSOS, _TIMES_SMOOTHER = 0.3, 2.5


def mend_leg_flips(track: Track, times: Floats) -> None:
    """Swap the legs back between two frames where they jump to each other's places.

    A flip that begins as the legs pass shows no jump, and is left to the lifter, which mends
    those of up to half a second.
    """
    shoulders, hips = np.moveaxis(track.pixels[:, TORSO].reshape(-1, 2, 2, 2).mean(axis=2), 1, 0)
    legs = track.pixels[:, LEG_POINTS] - hips[:, None]
    crossed = track.pixels[:, OPPOSITE_KEYPOINT[LEG_POINTS]] - hips[:, None]
    plain, swapped = (length(after[1:] - legs[:-1]).mean(axis=1) for after in (legs, crossed))
    is_seen = track.confidence[:, LEG_POINTS].min(axis=1) > 0
    is_jump = (plain > _LEAST_JUMP_TORSOS * length(shoulders - hips)[1:]) & (
        plain > _TIMES_SMOOTHER * swapped
    )
    edges = (
        np.flatnonzero(is_jump & is_seen[1:] & is_seen[:-1] & (np.diff(times) < _LONGEST_STEP_S))
        + 1
    )
    gaps = np.diff(times[edges], prepend=-np.inf, append=np.inf)
    # Among many jumps, one that was missed would pair the wrong ones.
    is_alone = np.minimum(gaps[:-2], gaps[2:]) > np.maximum(gaps[1:-1], 1)
    for first in np.flatnonzero(is_alone & (gaps[1:-1] < _LONGEST_FLIP_S)):
        start, stop = edges[first : first + 2]
        for values in track.per_keypoint:
            values[start:stop, LEG_POINTS] = values[start:stop, OPPOSITE_KEYPOINT[LEG_POINTS]]
