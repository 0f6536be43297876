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
    """Estimates the rest of one stage from its pace so far. One thread updates it."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._began_at, self._share, self._paced_from = 0.0, math.inf, (0.0, 0.0)
        self._ends_at: float | None = None

    def update(self, share: float) -> str:
        """Such as "0:01:05 left", or empty until it is known. A share that falls starts anew."""
        now = self._clock()
        if share < self._share:
            self._began_at, self._ends_at = now, None
        # The pace is taken from the first step on, since a stage may spend long in getting ready.
        if share < self._share or self._share == 0:
            self._paced_from = now, share
        self._share = share
        elapsed, gained = now - self._paced_from[0], share - self._paced_from[1]
        if share >= 1:
            self._ends_at = now
        elif elapsed >= _SETTLING_S and gained > 0:
            self._ends_at = now + elapsed * (1 - share) / gained
        return self._left(now)

    def __str__(self) -> str:
        """The estimate, counted down since the last update. Without one, the time so far."""
        now = self._clock()
        so_far = timedelta(seconds=int(now - self._began_at))
        return self._left(now) or (f"{so_far} so far" if so_far else "")

    def _left(self, now: float) -> str:
        if (ends_at := self._ends_at) is None:
            return ""
        return f"{timedelta(seconds=max(math.ceil(ends_at - now), 0))} left"
