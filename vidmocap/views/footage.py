"""Open a further view's video: listen to it, and track the part that the take can use."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from retarget.errors import MocapError
from vidmocap.media.audio import Soundtrack
from vidmocap.media.footage import open_footage
from vidmocap.options import DEFAULT_FPS, MAX_SECONDS, CaptureOptions
from vidmocap.system.files import check_input
from vidmocap.system.progress import Progress
from vidmocap.take.model import Source
from vidmocap.take.observations import Observations, observe
from vidmocap.tracking.tracker import FrameCallback
from vidmocap.views.clock import Clock
from vidmocap.views.sound import Recording, recording_of, sound_clocks
from vidmocap.views.tuning import SOUND_TUNING

MAX_VIEWS = 8
# How much sound is heard on each side of a trimmed take, and how much video tracked past its ends.
_SOUND_MARGIN_S, _TRACKED_MARGIN_S = 15.0, 5.0


@dataclass(frozen=True, eq=False)
class ViewFootage:
    """A further view, not yet placed. Clocks go from the first video's seconds to its own."""

    observed: Observations
    heard: Sequence[Clock] = ()
    given: Clock | None = None


def check_views(known: Sequence[Path], added: Sequence[Path]) -> None:
    """Raise MocapError for too many views, for one that repeats, or for one that is no footage."""
    if (count := len(known) + len(added)) > MAX_VIEWS:
        raise MocapError(f"A take can have {MAX_VIEWS} views, and that makes {count}.")
    for number, path in enumerate(added):
        check_input(path, may_be_folder=True)
        if any(other.exists() and path.samefile(other) for other in (*known, *added[:number])):
            raise MocapError(f"{path} is already a view of this take.")
        open_footage(path, DEFAULT_FPS)


def sound_of(first: Source) -> tuple[float, Recording] | None:
    """The first video's sound around a take, and when that begins. None if mute."""
    start = max(first.start - _SOUND_MARGIN_S, 0)
    if not (first.is_on_disk and (sound := Soundtrack.of(first.path))):
        return None
    blocks = sound.blocks(SOUND_TUNING.rate_hz, start, first.end + _SOUND_MARGIN_S)
    return start, recording_of(blocks)


def heard_clocks(first: tuple[float, Recording] | None, path: Path) -> list[Clock]:
    """Those under which a video sounds like the first, given what `sound_of` gave."""
    if not (first and first[1].onsets.any() and (sound := Soundtrack.of(path))):
        return []
    # Far enough to find a take's worth anywhere in a long recording, and no end to a damaged one.
    own = recording_of(sound.blocks(SOUND_TUNING.rate_hz, end=4 * MAX_SECONDS))
    return [Clock(clock(-first[0]), clock.rate) for clock in sound_clocks(first[1], own)]


def part_during(first: Source, clocks: Sequence[Clock]) -> tuple[float, float]:
    """The seconds of a view's video that show the take under any of the clocks, with a margin."""
    if not clocks:
        return 0.0, math.inf
    ends = np.array([clock(np.array([first.start, first.end])) for clock in clocks])
    return max(ends.min() - _TRACKED_MARGIN_S, 0), ends.max() + _TRACKED_MARGIN_S


def observe_view(
    path: Path,
    part: tuple[float, float],
    first: Source,
    options: CaptureOptions,
    progress: Progress,
    watch: FrameCallback | None,
) -> Observations:
    """Track everyone in a part of it, as the first video was read. The framing is its own.

    Raises MocapError if it cannot be read, or shows nobody.
    """
    start, end = part
    own = CaptureOptions(
        start,
        end if end < math.inf else None,
        speed=first.speed,
        body_only=options.body_only,
        style=options.style,
        quality=options.quality,
        device=options.device,
    )
    observed = observe(path, own, first.folder_fps, progress, watch, is_first=False)
    return observed.mirrored() if first.mirrored else observed
