"""How strongly a key acts in each frame: in full over its range, and easing in and out beyond it.

Frames are a motion's own, and may be fractional.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from retarget.math.arrays import Bools, Floats, Ints, smoothstep

_INSTANT = 1e-3


class Envelope(NamedTuple):
    """Full from `first` to `last`, and gone so many frames before and after."""

    first: float
    last: float
    ease_in: float
    ease_out: float

    @property
    def reach(self) -> tuple[float, float]:
        """It acts only between these frames."""
        return self.first - max(self.ease_in, _INSTANT), self.last + max(self.ease_out, _INSTANT)

    def at(self, frames: Floats, cuts: Sequence[int] = ()) -> Floats:
        """Its weights, from 0 to 1. It does not ease across a cut."""
        begins, ends = self.reach
        weights = smoothstep(frames, begins, self.first) * smoothstep(frames, ends, self.last)
        if not cuts:
            return np.asarray(weights)
        own = np.searchsorted(cuts, np.round([self.first, self.last]), side="right")
        shots = np.searchsorted(cuts, frames, side="right")
        return np.asarray(weights * ((own[0] <= shots) & (shots <= own[1])))

    def through(self, holds: Sequence[tuple[int, int]], margin: float) -> "Envelope":
        """The same, but constant during each hold, so that what is held does not slide.

        `holds` are (start, stop), in order. It takes in those that come within `margin` frames of
        its range, and stops easing short of the others.
        """
        first, last, ease_in, ease_out = self
        low = bisect_left(holds, first - margin, key=lambda hold: hold[1] - 1)
        high = bisect_right(holds, last + margin, key=lambda hold: hold[0])
        if low < high:
            first, last = min(first, holds[low][0]), max(last, holds[high - 1][1] - 1)
        if low > 0:
            ease_in = min(ease_in, first - holds[low - 1][1] + 1)
        if high < len(holds):
            ease_out = min(ease_out, holds[high][0] - last)
        return Envelope(first, last, ease_in, ease_out)


def bridged(envelopes: Sequence[Envelope]) -> list[Envelope]:
    """One channel's keys, with each two whose easing would meet blending straight into each other.

    So a key changes nothing where its neighbour is full. Keys that overlap are left to add up.
    """
    by_first, by_last = sorted(envelopes), sorted(envelopes, key=lambda other: other.last)
    result = []
    for first, last, ease_in, ease_out in envelopes:
        if before := bisect_left(by_last, first, key=lambda other: other.last):
            gap = first - by_last[before - 1].last
            ease_in = gap if gap <= ease_in + by_last[before - 1].ease_out else ease_in
        if (after := bisect_right(by_first, last, key=lambda other: other.first)) < len(by_first):
            gap = by_first[after].first - last
            ease_out = gap if gap <= ease_out + by_first[after].ease_in else ease_out
        result.append(Envelope(first, last, ease_in, ease_out))
    return result


def nearness(masks: Bools, frames: Ints, ease: float) -> Floats:
    """(frames, n): 1 where each of some masks (all frames, n) is set, falling to 0 `ease` away."""
    steps = np.arange(-int(ease), int(ease) + 1)
    around = masks[np.clip(frames[:, None] + steps, 0, len(masks) - 1)]
    return np.asarray((around * smoothstep(np.abs(steps), ease, 0)[:, None]).max(axis=1))
