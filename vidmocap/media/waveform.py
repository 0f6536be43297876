"""How loud a video's sound is over time, for drawing."""

import math
from collections.abc import Callable

import numpy as np

from retarget.math.arrays import Floats
from vidmocap.media.audio import Soundtrack

_PEAKS_PER_S, _SAMPLES_PER_PEAK = 200, 40
# Below this, it is drawn as the near silence that it is, and not scaled up to look loud.
_QUIETEST_PEAK = 0.05
# A damaged file can state any length.
_LONGEST_S = 24 * 3600


class Waveform:
    """It starts flat. One thread may run `read`, while others draw what there is so far."""

    def __init__(self, soundtrack: Soundtrack, start: float, end: float) -> None:
        """Between two of the video's times."""
        self._soundtrack, self._start = soundtrack, start
        self._peaks = np.zeros(
            math.ceil(min(end - start, _LONGEST_S) * _PEAKS_PER_S) + 1, np.float32
        )
        self._loudest = 0.0

    @property
    def is_silent(self) -> bool:
        """So far. Many videos have a sound track with nothing on it."""
        return self._loudest < 1e-4

    def read(self, progress: Callable[[float], object]) -> None:
        """Decode the sound. `progress` is given the share that is done, and may raise to stop."""
        peaks, done = self._peaks, 0
        end = self._start + (len(peaks) - 1) / _PEAKS_PER_S
        for block in self._soundtrack.blocks(_PEAKS_PER_S * _SAMPLES_PER_PEAK, self._start, end):
            first, into = divmod(done, _SAMPLES_PER_PEAK)
            edges = np.arange(-into, len(block), _SAMPLES_PER_PEAK).clip(0)
            own = peaks[first : first + len(edges)]
            np.maximum(own, np.maximum.reduceat(np.abs(block[:, 0]), edges), out=own)
            self._loudest, done = max(self._loudest, float(own.max())), done + len(block)
            progress(first / len(peaks))

    def levels(self, edges: Floats) -> Floats:
        """The peak between each rising time and the next, from 0 to 1 at the sound's loudest."""
        at = np.floor((edges - self._start) * _PEAKS_PER_S).astype(int)
        last = len(self._peaks) - 1
        peaks = np.maximum.reduceat(self._peaks, at.clip(0, last))[:-1]
        is_inside = (at[1:] >= 0) & (at[:-1] < last)
        return np.asarray(is_inside * peaks / max(self._loudest, _QUIETEST_PEAK))
