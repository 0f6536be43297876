"""Temporal subsampling: a body that moves slowly is not read in every frame.

Its speed so far says which frames to skip. They are kept until the next reading, and are read after
all if that shows a sudden move.
"""

import math
from collections import deque
from dataclasses import dataclass, replace

import numpy as np

from lifting.model.track import Track
from retarget.math.arrays import Bools, Floats, length
from vidmocap.media.video import Frame
from vidmocap.pose.crops import Crop
from vidmocap.pose.detection import PoseDetection
from vidmocap.pose.rotation_search import is_upright


@dataclass(frozen=True)
class PaceTuning:
    """A move is that of the joint that goes furthest, in radii of the crop."""

    max_move_radii: float = 0.1
    """Expected between two readings. Corpus motion is then interpolated to within 3 mm."""
    sudden_move_radii: float = 0.18
    """After a larger one, the frames between are read."""
    max_gap_s: float = 0.09
    """Between two readings."""
    min_calm_s: float = 1.5
    """How long a body must have been calm. A lull between quick moves has little to save."""
    max_calm_radii_per_s: float = 2.7
    min_score: float = 0.6
    """A doubtful body is read in every frame, to average its errors out. So is one not upright."""


TUNING = PaceTuning()


class Pace:
    """Says which frames of one person need not be read, going forwards. For one thread."""

    def __init__(self) -> None:
        self.skipped: list[Frame] = []
        """Since the latest reading. The tracker adds to it."""
        self._recent: deque[tuple[float, PoseDetection]] = deque(maxlen=3)
        self._gap_s, self._calm_since = 0.0, math.inf

    def allows(self, gap_s: float) -> bool:
        """Whether two readings may be so far apart."""
        return 0 < gap_s < self._gap_s

    def update(
        self, time: float, detection: PoseDetection, is_clear: bool
    ) -> list[tuple[Frame, Crop]]:
        """Take in a reading, and give those skipped frames that must be read, and where.

        `is_clear` says that nobody overlaps the person, and that no frame was missed.
        """
        overdue, recent = [], self._recent
        if recent and self.skipped and _move(recent[-1][1], detection) > TUNING.sudden_move_radii:
            (then, old), new = recent[-1], detection.crop
            for frame in self.skipped:
                share, start = (frame.time - then) / (time - then), old.crop
                centre = start.centre + (new.centre - start.centre) * share
                overdue.append((frame, Crop(centre, start.up + (new.up - start.up) * share)))
        recent.append((time, detection))
        # Over two steps, since plain and mirrored readings come by turns, and differ.
        then, old = recent[0]
        speed = _move(old, detection) / (abs(time - then) or 1)
        is_sure = is_clear and detection.score >= TUNING.min_score and is_upright(detection.crop)
        if overdue or not is_sure or speed > TUNING.max_calm_radii_per_s:
            self._calm_since = time
        self._calm_since = min(self._calm_since, time)
        is_calm = time - self._calm_since >= TUNING.min_calm_s
        gap_s = min(TUNING.max_move_radii / (speed + 1e-9), TUNING.max_gap_s)
        self.skipped, self._gap_s = [], gap_s * is_calm
        return overdue


def _move(old: PoseDetection, new: PoseDetection) -> float:
    joints, before = new.layout.limb_joints, old.in_layout(new.layout).pixels
    moves = length(new.pixels[joints] - before[joints]) * (new.confidence[joints] > 0)
    return float(moves.max() / new.crop.radius)


def with_skipped_interpolated(rows: Track, read: Track, is_read: Bools, times: Floats) -> Track:
    """`rows`, with the bodies of `read` where `is_read`, and interpolated between those.

    So is a hand that a skipped row only repeats. Nothing is blended with a row that lacks it.
    """
    at = np.interp(times, times[is_read], np.arange(len(read)))
    earlier, later = np.floor(at).astype(int), np.ceil(at).astype(int)
    between = read.resampled(np.where(read.seen[later], at, earlier))
    was_read = (rows.hands.axes != read.hands.axes[earlier]).any(axis=(2, 3))
    is_own = was_read | ~between.hands.is_read
    between.hands[is_own] = rows.hands[is_own]
    return replace(between, face=rows.face, held=rows.held)
