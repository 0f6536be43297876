"""How long jobs tell where they are."""

import math
import time
from collections.abc import Callable
from datetime import timedelta

Progress = Callable[[str, float], None]
"""Called with a stage's name and the share of it that is done. Raise from it to cancel."""

# The pace over a shorter time says little.
_SETTLING_S = 1.0


def silent(stage: str, share: float) -> None:
    """The Progress of a caller who does not ask."""


class TimeLeft:
    """Estimates the rest of one stage from its pace so far."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._began_at, self._first_share, self._share = 0.0, 0.0, math.inf

    def update(self, share: float) -> str:
        """Such as "0:01:05 left", or empty until it is known. A share that falls starts anew."""
        now = self._clock()
        if share < self._share:
            self._began_at, self._first_share = now, share
        self._share = share
        elapsed, gained = now - self._began_at, share - self._first_share
        if share >= 1:
            return f"{timedelta()} left"
        if elapsed < _SETTLING_S or gained <= 0:
            return ""
        return f"{timedelta(seconds=math.ceil(elapsed * (1 - share) / gained))} left"
