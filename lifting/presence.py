"""When a person is in view, and what their motion does when they are not."""

import numpy as np

from lifting.features import FPS
from retarget.arrays import Bools, Floats, Ints, runs, smoothstep

_LONGEST_FILLED_GAP_S = 1.0
_RETURN_S = 0.4


def visits(seen: Bools) -> list[tuple[int, int]]:
    """The (start, stop) of each stay in view. The network fills the short gaps within one."""
    merged: list[tuple[int, int]] = []
    for start, stop in runs(seen):
        if merged and start - merged[-1][1] <= _LONGEST_FILLED_GAP_S * FPS:
            start = merged.pop()[0]
        merged.append((start, stop))
    return merged


def holding_timeline(in_view: Ints, frames: int) -> Floats:
    """For each frame, a fractional index into those in view.

    The last pose is held, then eased into the pose in which the person comes back.
    """
    timeline = np.arange(frames)
    last = np.maximum(np.searchsorted(in_view, timeline, side="right") - 1, 0)
    following = np.minimum(last + 1, len(in_view) - 1)
    away = (timeline > in_view[last]) & (following > last)
    return np.asarray(last + away * smoothstep(timeline - in_view[following], -_RETURN_S * FPS, 0))
