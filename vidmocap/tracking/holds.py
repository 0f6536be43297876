"""Holds: animation on twos and threes shows each drawing for several frames."""

from dataclasses import dataclass

import cv2
import numpy as np

from lifting.model.track import Track
from retarget.math.arrays import Bools, Floats, runs
from vidmocap.media.images import Picture
from vidmocap.pose.crops import Crop
from vidmocap.pose.detection import PoseDetection
from vidmocap.pose.retouch import body_mask


@dataclass(frozen=True)
class HoldTuning:
    crop_size_px: int = 96
    """Frames are compared at this size."""
    changed_levels: int = 14
    """A pixel has changed if a channel differs by more than this, of 255."""
    changed_area_px: int = 4
    """This many changed pixels on the body make a new drawing."""
    max_inbetween_s: float = 0.17
    """A longer hold is a pause, of which only the end leads into the next drawing."""


TUNING = HoldTuning()


class HeldDrawing:
    """A figure as it was when it was last read, to tell when it is redrawn."""

    def __init__(self, image: Picture, crop: Crop, detection: PoseDetection) -> None:
        self._crop, self._cut = crop, crop.cut(image, TUNING.crop_size_px)
        self._body = body_mask(detection, TUNING.crop_size_px, crop, widening=3)

    def is_still_shown(self, image: Picture) -> bool:
        """Whether a later frame shows the same drawing in the same place."""
        difference = cv2.absdiff(self._crop.cut(image, TUNING.crop_size_px), self._cut)
        changed = difference.max(axis=2) > TUNING.changed_levels
        return bool(np.count_nonzero(changed & self._body) < TUNING.changed_area_px)


def inbetweened(rows: Track, times: Floats, is_read: Bools) -> Track:
    """The track moving evenly from each drawing to the next, with the repeated rows marked held.

    `times` are the rows' own, in seconds. A row that was not read is no repeat.
    """
    repeats = np.append(False, (rows.pixels[1:] == rows.pixels[:-1]).all(axis=(1, 2)))
    repeats &= rows.seen & is_read
    at = np.arange(len(rows), dtype=float)
    for start, stop in runs(repeats):
        if stop < len(rows) and rows.seen[stop]:
            earliest = min(times[stop] - TUNING.max_inbetween_s, times[stop - 1])
            leaves = max(times[start - 1], earliest)
            at[start:stop] = np.interp(times[start:stop], (leaves, times[stop]), (stop - 1, stop))
    smooth = rows.resampled(at)
    smooth.held[:] = repeats
    return smooth
