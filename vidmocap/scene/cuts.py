"""Find cuts: a change between two frames that stands alone, and that does not change back."""

from collections import deque
from collections.abc import Generator, Iterable
from dataclasses import dataclass
from itertools import chain

import cv2
import numpy as np

from vidmocap.images import Image, shrunk
from vidmocap.video import Frame

_WORKING_SIDE, _THUMBNAIL = 640, (48, 32)
# Far enough to meet the next drawing of animation that holds each one for several frames.
_REACH = 6
_LEAST_CHANGE, _TIMES_USUAL = 0.025, 3.5


@dataclass(frozen=True, eq=False)
class SceneFrame:
    frame: Frame
    grey: Image
    """Small, for following the background."""
    starts_shot: bool


def with_cuts(frames: Iterable[Frame]) -> Generator[SceneFrame, None, None]:
    waiting: deque[tuple[Frame, Image]] = deque()
    thumbnails: deque[Image] = deque(maxlen=2 * _REACH + 2)
    changes: deque[float] = deque([0.0] * _REACH, maxlen=2 * _REACH + 1)
    for number, frame in enumerate(chain(frames, [None] * _REACH)):
        if frame is None:
            changes.append(0.0)
            thumbnails.extend(list(thumbnails)[-1:])
        else:
            small = shrunk(frame.image, _WORKING_SIDE)
            thumbnail = cv2.resize(shrunk(small, 96), _THUMBNAIL, interpolation=cv2.INTER_AREA)
            thumbnails.extend([thumbnail] * (1 if thumbnails else _REACH + 2))
            waiting.append((frame, cv2.cvtColor(small, cv2.COLOR_RGB2GRAY)))
            # More changes over dropped frames, and that is no cut.
            steps = np.diff([earlier.time for earlier, _ in waiting])
            skipped = max(steps[-1] / np.median(steps), 1) if len(steps) else 1
            changes.append(_change(thumbnails[-2], thumbnail) / skipped)
        if number >= _REACH and waiting:
            yield SceneFrame(*waiting.popleft(), number == _REACH or _is_cut(changes, thumbnails))


def _change(before: Image, after: Image) -> float:
    return float(cv2.absdiff(before, after).mean() / 255)


def _is_cut(changes: deque[float], thumbnails: deque[Image]) -> bool:
    """Whether the middle one of the changes is a cut."""
    others = list(changes)
    change = others.pop(_REACH)
    # The largest may be another cut.
    if change < max(_LEAST_CHANGE, _TIMES_USUAL * sorted(others)[-2]):
        return False
    before, after = list(thumbnails)[_REACH - 3 : _REACH + 1], list(thumbnails)[_REACH + 1 :][:4]
    # A flash goes away again, and a change of exposure leaves everything where it was.
    lasts = min(_change(a, b) for a in before for b in after) > change / 2
    old, new = before[-1], after[0]
    relit = (old - old.mean()) * np.clip(new.std() / (old.std() + 1e-6), 0.3, 3) + new.mean()
    return lasts and bool(np.abs(relit - new).mean() / 255 > change / 2)
