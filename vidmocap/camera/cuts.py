"""Shot boundary detection: hard cuts, dissolves, and fades through black or white."""

from collections import deque
from collections.abc import Generator, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, product
from typing import NamedTuple

import cv2

from vidmocap.camera.thumbnails import (
    Thumbnail,
    colour_distance,
    relit_colour_distance,
    structure_distance,
)
from vidmocap.camera.transitions import (
    ShotBoundary,
    dissolve_boundary,
    dissolve_progress,
    fade_out_start,
    is_dissolve,
    is_jump_dissolve,
)
from vidmocap.camera.tuning import FEATURE_TUNING
from vidmocap.camera.tuning import SHOT_BOUNDARY_TUNING as TUNING
from vidmocap.media.images import Image, downscaled
from vidmocap.media.video import Frame


@dataclass(frozen=True, eq=False)
class ShotFrame:
    """A frame, with what shot boundary detection made of it."""

    frame: Frame
    grey: Image
    """The working frame: a small 8-bit copy, in which background features are tracked."""
    shot_boundary: ShotBoundary | None
    """Set once for each shot: on its first frame, or at the end of the dissolve into it."""


def detect_shot_boundaries(frames: Iterable[Frame]) -> Generator[ShotFrame, None, None]:
    """Every frame, in order, with any shot boundary. The first frame always has one.

    It reads a few frames ahead. Any one thread may run it; what it yields is not changed again.
    """
    waiting: deque[tuple[Frame, Image]] = deque()
    detector = _ShotBoundaryDetector()
    for frame in frames:
        small = downscaled(frame.picture, FEATURE_TUNING.working_size_px)
        waiting.append((frame, cv2.cvtColor(small, cv2.COLOR_RGB2GRAY)))
        detector.add(Thumbnail.of(frame.time, small))
        if len(waiting) > TUNING.lookahead_frames:
            yield ShotFrame(*waiting.popleft(), detector.classify_next())
    for frame, grey in waiting:
        yield ShotFrame(frame, grey, detector.classify_next())


@dataclass(frozen=True)
class _Difference:
    """The colour and structure distances from one frame to the next."""

    colour: float = 0.0
    ends: tuple[Thumbnail, Thumbnail] | None = None
    frames: float = 1.0
    """How many frame periods lie between its ends."""

    @cached_property
    def structure(self) -> float:
        """Worked out only near what may be a cut."""
        return structure_distance(*self.ends) / self.frames if self.ends else 0.0


class _Baseline(NamedTuple):
    """The differences that are usual nearby."""

    colour: float
    structure: float


class _ShotBoundaryDetector:
    """Adaptive thresholds on frame differences. Frames are added ahead of being classified."""

    def __init__(self) -> None:
        self._last_added: Thumbnail | None = None
        self._frame_periods_s: deque[float] = deque(maxlen=TUNING.lookahead_frames + 1)
        self._pending: deque[tuple[Thumbnail, _Difference]] = deque()
        """Added and not yet classified, each with its difference from the frame before."""
        self._classified_count = 0
        self._past_differences = deque([_Difference()] * 2, maxlen=TUNING.baseline_frames)
        """The latest that were not cuts."""
        self._shot: list[Thumbnail] = []
        """The latest frames of this shot, apart from blank ones. Empty while it is blank."""
        self._into_blank: list[Thumbnail] = []
        """While the picture is blank: the frames that led there, then the first blank one."""
        self._dissolving_since: float | None = None

    def add(self, new: Thumbnail) -> None:
        difference = _Difference()
        if old := self._last_added:
            # More changes over dropped frames, and that is no cut.
            periods = self._frame_periods_s
            periods.append(new.time - old.time)
            median_period = sorted(periods)[len(periods) // 2]
            frames = max(periods[-1] / (median_period or 1), 1)
            difference = _Difference(colour_distance(old, new) / frames, (old, new), frames)
        self._last_added = new
        self._pending.append((new, difference))

    def classify_next(self) -> ShotBoundary | None:
        """Take the oldest pending frame, and give the boundary that it reveals, if any."""
        ahead = [thumbnail for thumbnail, _ in self._pending]
        now, difference = self._pending.popleft()
        self._classified_count += 1
        boundary, is_abrupt = None, self._shot and difference.colour >= TUNING.min_cut_distance
        if self._classified_count == 1:
            boundary = ShotBoundary(now.time, now.time)
        elif now.is_blank:
            self._into_blank = [*self._shot, now] if self._shot else self._into_blank
        elif self._into_blank:
            boundary = _boundary_after_blank(self._into_blank, ahead)
            self._shot, self._into_blank = self._into_blank[:-1], []
        elif is_abrupt and _is_hard_cut(self._shot, ahead, difference, self._baseline()):
            boundary = ShotBoundary(now.time, now.time)
        else:
            # A flash or a change of lighting would hide a cut that follows.
            if not (is_abrupt and self._is_lighting(difference, now)):
                self._past_differences.append(difference)
            boundary = self._boundary_in_dissolve(ahead)
        if boundary or now.is_blank:
            self._shot, self._dissolving_since = [], None
        if not now.is_blank:
            self._shot = [*self._shot[-TUNING.history_frames :], now]
        return boundary

    def _baseline(self) -> _Baseline:
        """The second largest difference nearby, since the largest may be another cut.

        In a shot that has just begun, the largest.
        """
        nearby = list(chain(self._past_differences, (each for _, each in self._pending)))
        rank = -2 if len(self._shot) > TUNING.lookahead_frames else -1
        return _Baseline(
            sorted(each.colour for each in nearby)[rank],
            sorted(each.structure for each in nearby)[rank],
        )

    def _is_lighting(self, difference: _Difference, now: Thumbnail) -> bool:
        return (
            difference.colour > 2 * self._baseline().colour
            and relit_colour_distance(self._shot[-1], now) < difference.colour / 4
        )

    def _boundary_in_dissolve(self, ahead: list[Thumbnail]) -> ShotBoundary | None:
        """Notice a dissolve while it lasts, and give its boundary once it is over."""
        frames, now, later = [*self._shot, ahead[0]], ahead[0], ahead[-1]
        for half in TUNING.dissolve_half_lengths_frames if self._dissolving_since is None else ():
            # A long one need not be looked for in every frame.
            if 2 * half >= len(frames) or self._classified_count % (half // 4 or 1):
                continue
            before, between = frames[-2 * half - 1], frames[-half - 1]
            if is_dissolve(before, between, now):
                self._dissolving_since = before.time
                break
            if is_jump_dissolve(before, between, now, later):
                return ShotBoundary(between.time, before.time)
        if self._dissolving_since is None:
            return None
        first = sum(frame.time < self._dissolving_since for frame in frames)
        goes_on = dissolve_progress(frames[first], later, now) > 1.04
        if goes_on and len(frames) - first < TUNING.history_frames - TUNING.baseline_frames:
            return None
        self._dissolving_since = None
        return dissolve_boundary(frames, first, later)


def _is_hard_cut(
    before: Sequence[Thumbnail],
    after: Sequence[Thumbnail],
    difference: _Difference,
    baseline: _Baseline,
) -> bool:
    """Whether a difference stands out, and is not a flash, a change of lighting or a jolt."""
    if difference.colour < 1.5 * baseline.colour:
        return False
    reach = TUNING.max_flash_frames + 1
    pairs = list(product(before[-reach:], after[:reach]))
    if min(colour_distance(*pair) for pair in pairs) < difference.colour / 2:
        return False
    lasting_structure = min(structure_distance(*pair) for pair in pairs)
    if lasting_structure > TUNING.unrelated_distance - 0.05:
        return (
            difference.colour > 2.5 * baseline.colour
            or difference.structure > baseline.structure + 0.35
        )
    # A jump cut leaves the background as it was.
    return (
        difference.colour > 3.5 * baseline.colour
        and lasting_structure > max(0.1, 2 * baseline.structure)
        and relit_colour_distance(before[-1], after[0]) > difference.colour / 2
    )


def _boundary_after_blank(
    before: Sequence[Thumbnail], after: Sequence[Thumbnail]
) -> ShotBoundary | None:
    """None if the camera was only dazzled or covered. `before` ends with a blank frame."""
    if (fade_start := fade_out_start(before)) is not None:
        return ShotBoundary(after[0].time, fade_start)
    *shown, blank = before
    last = shown[-1]
    is_sudden = colour_distance(last, blank) > 2 * colour_distance(shown[-3:][0], last)
    pairs = product(shown[-TUNING.max_flash_frames - 1 :], after)
    if is_sudden and min(structure_distance(*pair) for pair in pairs) > TUNING.unrelated_distance:
        return ShotBoundary(after[0].time, blank.time)
    return None
