"""Animation on twos and threes shows each drawing for several frames."""

import cv2
import numpy as np

from lifting.model.keypoints import Track
from retarget.math.arrays import Floats, runs
from vidmocap.media.images import Image
from vidmocap.pose.body import PoseDetection
from vidmocap.pose.crops import Crop
from vidmocap.pose.retouch import body_mask

_SIZE = 96
_CHANGED_LEVELS, _CHANGED_PIXELS = 14, 4
# A longer hold is a pause, of which only the end leads into the next drawing.
_LONGEST_INBETWEEN_S = 0.17


class Drawing:
    """A figure as it was when it was last read."""

    def __init__(self, image: Image, crop: Crop, like: PoseDetection) -> None:
        self._crop, self._cut = crop, crop.cut(image, _SIZE)
        self._body = body_mask(like, _SIZE, crop, widening=3)

    def is_still_shown(self, image: Image) -> bool:
        changed = cv2.absdiff(self._crop.cut(image, _SIZE), self._cut).max(axis=2) > _CHANGED_LEVELS
        return bool(np.count_nonzero(changed & self._body) < _CHANGED_PIXELS)


def inbetweened(rows: Track, times: Floats) -> Track:
    """Move evenly from each drawing to the next, and mark the rows that only repeat one."""
    repeats = np.append(False, (rows.pixels[1:] == rows.pixels[:-1]).all(axis=(1, 2))) & rows.seen
    at = np.arange(len(rows), dtype=float)
    for start, stop in runs(repeats):
        if stop < len(rows) and rows.seen[stop]:
            leaves = max(times[start - 1], min(times[stop] - _LONGEST_INBETWEEN_S, times[stop - 1]))
            at[start:stop] = np.interp(times[start:stop], (leaves, times[stop]), (stop - 1, stop))
    smooth = rows.resampled(at)
    smooth.held[:] = repeats
    return smooth
