"""Find where a person jumps to another level, as off a roof or onto a box."""

from itertools import pairwise

import numpy as np
from scipy.ndimage import gaussian_filter1d, median_filter

from lifting.network.features import FPS, per_second
from retarget.math.arrays import Bools, Floats, runs

_LEAST_DROP_M, _DROP_PER_METRE_TRAVELLED, _DROP_PER_METRE_BELOW = 0.35, 0.06, 0.1
_STANDING_M_PER_S, _STANDING_FRAMES = 0.6, 3
_COMPARED_FRAMES = 12
GRAVITY = 9.81


def find_levels(soles: Floats, up: Floats, is_down: Bools, follows: Bools) -> tuple[Floats, Bools]:
    """The height of what is underfoot in each frame, and the frames of flight between levels.

    `soles` (frames, 4, 3) are as the image alone places them; `is_down` says a foot is seen down.
    """
    frames, middle = len(soles), soles.mean(axis=1)
    heights = median_filter((soles @ up).min(axis=1), 5, mode="nearest")
    rising = per_second(gaussian_filter1d(heights, 1.5, mode="nearest"))
    stances = runs(is_down & (np.abs(rising) < _STANDING_M_PER_S))
    stances = [(start, stop) for start, stop in stances if stop - start >= _STANDING_FRAMES]
    ground, flying = np.zeros(frames), np.zeros(frames, bool)
    for (start, leaves), (lands, stop) in pairwise(stances):
        before = slice(max(start, leaves - _COMPARED_FRAMES), leaves)
        after = slice(lands, min(stop, lands + _COMPARED_FRAMES))
        old, new = np.median(heights[before]), np.median(heights[after])
        # A wrong tilt tells more with the way travelled; a wrong distance, with the height.
        travelled = np.linalg.norm(middle[after].mean(axis=0) - middle[before].mean(axis=0))
        least = (
            _LEAST_DROP_M
            + _DROP_PER_METRE_TRAVELLED * travelled
            + _DROP_PER_METRE_BELOW * min(abs(old), abs(new))
        )
        is_watched = follows[leaves - 1 : lands].all()
        if abs(new - old) < least * (1 if is_watched else 2):
            continue
        longest_s = np.sqrt(2 * abs(new - old) / GRAVITY) + 0.8
        if is_watched and lands - leaves < longest_s * FPS:
            flying[leaves:lands] = True
            ground[leaves if new < old else lands :] += new - old
        else:
            ground += (new - old) * np.clip((np.arange(frames) - leaves) / (lands - leaves), 0, 1)
    # Back at about the height of the floor is back on the floor.
    ground -= ground.min()
    return np.where(ground < _LEAST_DROP_M / 2, 0, ground), flying
