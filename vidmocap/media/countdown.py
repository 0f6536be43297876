"""The sound of a countdown: a beep each second, and a higher one to start."""

import numpy as np

from retarget.math.arrays import Floats
from vidmocap.media.audio import Samples
from vidmocap.media.speaker import Cue

LEAD_IN_S = 0.4
"""Allow this before the first beep, for the speaker to open."""
_BEEP_S, _FADE_S, _LEVEL = 0.15, 0.005, 0.4
_COUNT_HZ, _START_HZ = 880, 1760


class _Beeps:
    """Its times count up to zero."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds

    def load(self, start: float, end: float) -> None:
        pass

    def at(self, times: Floats) -> Samples:
        second, within = np.divmod(times, 1)
        envelope = (np.minimum(within, _BEEP_S - within) / _FADE_S).clip(0, 1)
        tone = np.sin(2 * np.pi * np.where(second < 0, _COUNT_HZ, _START_HZ) * within)
        samples = _LEVEL * envelope * tone * (second >= -self._seconds)
        return np.stack([samples, samples], axis=1).astype(np.float32)

    def close(self) -> None:
        pass


def countdown_cue(seconds: float, ends_at: float) -> Cue:
    """For a countdown of this length, which ends at a time of `time.perf_counter`."""
    return Cue(_Beeps(seconds), 0, ends_at, end=_BEEP_S)
