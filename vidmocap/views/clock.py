"""How one recording's time runs against another's."""

from dataclasses import dataclass
from typing import TypeVar

from retarget.math.arrays import Floats

_Time = TypeVar("_Time", float, Floats)


@dataclass(frozen=True)
class Clock:
    """A line from the reference's time to a view's. Both are in one unit: seconds, or frames."""

    start: float
    """The view's time when the reference's is zero."""
    rate: float = 1.0
    """Not quite 1 where the cameras' clocks drift apart."""

    def __call__(self, time: _Time) -> _Time:
        return self.start + self.rate * time
