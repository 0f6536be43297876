"""Find where shots begin: at a cut, in a dissolve, or after a fade through black or white."""

from collections import deque
from collections.abc import Generator, Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, product

import cv2

from vidmocap.camera.blends import (
    dissolve_times,
    fade_time,
    is_dissolve,
    is_jump_dissolve,
    progress,
)
from vidmocap.camera.thumbnails import UNRELATED, Thumbnail, change, relit_change, unlikeness
from vidmocap.media.images import Image, shrunk
from vidmocap.media.video import Frame

_WORKING_SIDE = 640
# In frames. Ahead, as far as the next drawing of animation that holds each for several frames.
# Only those ahead are kept whole.
_AHEAD, _BEHIND, _KEPT = 6, 18, 120
_LONGEST_FLASH = 4
_HALF_DISSOLVES = (27, 18, 12, 8, 5, 3, 2)
_LEAST_CUT = 0.02


@dataclass(frozen=True)
class ShotStart:
    time: float
    """Of the shot's first frame. In a dissolve that is the middle, known only once it is over."""
    clear_until: float
    """From this time on, the shot before was fading, or showed some of this one."""


@dataclass(frozen=True, eq=False)
class SceneFrame:
    frame: Frame
    grey: Image
    """Small, for following the background."""
    start: ShotStart | None
    """Given once for each shot, with its first frame or at the end of the dissolve into it."""

    @property
    def starts_shot(self) -> bool:
        return self.start is not None


def with_cuts(frames: Iterable[Frame]) -> Generator[SceneFrame, None, None]:
    waiting: deque[tuple[Frame, Image]] = deque()
    finder = _Finder()
    for frame in frames:
        small = shrunk(frame.image, _WORKING_SIDE)
        waiting.append((frame, cv2.cvtColor(small, cv2.COLOR_RGB2GRAY)))
        finder.add(Thumbnail.of(frame.time, small))
        if len(waiting) > _AHEAD:
            yield SceneFrame(*waiting.popleft(), finder.advance())
    for last in waiting:
        yield SceneFrame(*last, finder.advance())


@dataclass(frozen=True)
class _Step:
    """How much a frame differs from the one before."""

    change: float = 0.0
    unlikeness: float = 0.0


class _Finder:
    def __init__(self) -> None:
        self._latest: Thumbnail | None = None
        self._periods: deque[float] = deque(maxlen=_AHEAD + 1)
        self._coming: deque[tuple[Thumbnail, _Step]] = deque()
        self._judged = 0
        self._steps = deque([_Step()] * 2, maxlen=_BEHIND)
        """The latest that were not cuts."""
        self._shown: list[Thumbnail] = []
        """The latest frames of this shot, apart from blank ones. Empty while it is blank."""
        self._into_blank: list[Thumbnail] = []
        """While the picture is blank, the frames that led there, and the first that was."""
        self._dissolving_since: float | None = None

    def add(self, new: Thumbnail) -> None:
        step = _Step()
        if old := self._latest:
            # More changes over dropped frames, and that is no cut.
            self._periods.append(new.time - old.time)
            usual = sorted(self._periods)[len(self._periods) // 2]
            skipped = max(self._periods[-1] / (usual or 1), 1)
            step = _Step(change(old, new) / skipped, unlikeness(old, new) / skipped)
        self._latest = new
        self._coming.append((new, step))

    def advance(self) -> ShotStart | None:
        """Judge the oldest frame that is still to be."""
        ahead = [thumbnail for thumbnail, _ in self._coming]
        now, step = self._coming.popleft()
        self._judged += 1
        start = None
        if self._judged == 1:
            start = ShotStart(now.time, now.time)
        elif now.is_blank:
            self._into_blank = [*self._shown, now] if self._shown else self._into_blank
        elif self._into_blank:
            start = _after_blank(self._into_blank, ahead)
            self._shown, self._into_blank = self._into_blank[:-1], []
        elif self._shown and _is_cut(self._shown, ahead, step, self._usual_step()):
            start = ShotStart(now.time, now.time)
        else:
            self._note(step, now)
            start = self._after_dissolve(ahead)
        if start or now.is_blank:
            self._shown, self._dissolving_since = [], None
        if not now.is_blank:
            self._shown = [*self._shown[-_KEPT:], now]
        return start

    def _note(self, step: _Step, now: Thumbnail) -> None:
        """A flash or new light is left out, or it would hide a cut that follows."""
        stands_out = self._shown and step.change > max(_LEAST_CUT, 2 * self._usual_step().change)
        if not (stands_out and relit_change(self._shown[-1], now) < step.change / 4):
            self._steps.append(step)

    def _usual_step(self) -> _Step:
        """The largest nearby but one, which may be another cut if the shot has not just begun."""
        steps = list(chain(self._steps, (step for _, step in self._coming)))
        rank = -2 if len(self._shown) > _AHEAD else -1
        return _Step(
            sorted(step.change for step in steps)[rank],
            sorted(step.unlikeness for step in steps)[rank],
        )

    def _after_dissolve(self, ahead: list[Thumbnail]) -> ShotStart | None:
        frames, now, later = [*self._shown, ahead[0]], ahead[0], ahead[-1]
        for half in _HALF_DISSOLVES if self._dissolving_since is None else ():
            # A long one need not be looked for in every frame.
            if 2 * half >= len(frames) or self._judged % (half // 4 or 1):
                continue
            before, between = frames[-2 * half - 1], frames[-half - 1]
            if is_dissolve(before, between, now):
                self._dissolving_since = before.time
                break
            if is_jump_dissolve(before, between, now, later):
                return ShotStart(between.time, before.time)
        if self._dissolving_since is None:
            return None
        first = sum(frame.time < self._dissolving_since for frame in frames)
        if progress(frames[first], later, now) > 1.04 and len(frames) - first < _KEPT - _BEHIND:
            return None
        self._dissolving_since = None
        times = dissolve_times(frames, first, later)
        return times and ShotStart(*times)


def _is_cut(
    before: Sequence[Thumbnail], after: Sequence[Thumbnail], step: _Step, usual: _Step
) -> bool:
    """Whether a step stands out, and is neither a flash, nor new light, nor a jolt."""
    if step.change < max(_LEAST_CUT, 1.5 * usual.change):
        return False
    pairs = list(product(before[-_LONGEST_FLASH - 1 :], after[: _LONGEST_FLASH + 1]))
    if min(change(*pair) for pair in pairs) < step.change / 2:
        return False
    lasting = min(unlikeness(*pair) for pair in pairs)
    if lasting > UNRELATED - 0.05:
        return step.change > 2.5 * usual.change or step.unlikeness > usual.unlikeness + 0.35
    # A jump cut leaves the background as it was.
    return (
        step.change > 3.5 * usual.change
        and lasting > max(0.1, 2 * usual.unlikeness)
        and relit_change(before[-1], after[0]) > step.change / 2
    )


def _after_blank(before: Sequence[Thumbnail], after: Sequence[Thumbnail]) -> ShotStart | None:
    """A new shot, unless the picture was only dazzled or covered. `before` ends blank."""
    if (fading := fade_time(before)) is not None:
        return ShotStart(after[0].time, fading)
    *shown, blank = before
    last = shown[-1]
    is_sudden = change(last, blank) > 2 * change(shown[-3:][0], last)
    pairs = product(shown[-_LONGEST_FLASH - 1 :], after)
    if is_sudden and min(unlikeness(*pair) for pair in pairs) > UNRELATED:
        return ShotStart(after[0].time, blank.time)
    return None
