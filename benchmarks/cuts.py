"""Score shot boundary detection on each pair of real clips: python -m benchmarks.cuts"""

import math
from collections.abc import Iterable, Sequence
from itertools import permutations
from pathlib import Path

import cv2
import numpy as np

from benchmarks.shared import SHARED, print_heading, print_row
from retarget.math.arrays import Floats
from vidmocap.camera.cuts import detect_shot_boundaries
from vidmocap.media.footage import open_footage
from vidmocap.media.images import Image, downscaled
from vidmocap.media.video import Frame

_FPS, _WIDTH, _HEIGHT, _MARGIN_FRAMES = 30, 128, 72, 14
_EDITED = "cuts_at_60_120_180.mp4"
_TRANSITION_FRAMES = {
    "Cut": 0,
    "Dissolve, 0.5 s": 15,
    "Dissolve, 1 s": 30,
    "Fade through black, 1 s": 30,
    "Fade through white, 1 s": 30,
}


def cut_times(frames: Iterable[Frame]) -> list[float]:
    """When each shot but the first starts, in seconds."""
    return [
        each.shot_boundary.time for each in detect_shot_boundaries(frames) if each.shot_boundary
    ][1:]


def _blended(first: Iterable[Image], second: Iterable[Image], shares: Floats) -> list[Image]:
    """Each frame shows its share, from 0 to 1, of the second picture."""
    frames = zip(first, second, shares.clip(0, 1), strict=False)
    return [cv2.addWeighted(a, 1 - share, b, share, 0) for a, b, share in frames]


def dissolved(first: Sequence[Image], second: Sequence[Image], frames: int) -> list[Image]:
    """From one to the other over so many frames, halfway through. Both are as long."""
    return _blended(first, second, _from_middle(len(first)) / max(frames, 1) + 0.5)


def faded(first: Sequence[Image], second: Sequence[Image], frames: int, level: int) -> list[Image]:
    """The same, by way of a blank picture."""
    blank = [np.full_like(first[0], level)] * len(first)
    return _blended(blank, dissolved(first, second, 0), 2 * abs(_from_middle(len(first))) / frames)


def _from_middle(count: int) -> Floats:
    return np.arange(count) - count // 2 + 0.5


def _decoded(path: Path) -> list[Frame]:
    frames = open_footage(path, _FPS).frames(0, math.inf, _FPS)
    return [Frame(frame.time, downscaled(frame.image, 160)) for frame in frames]


def _on_timeline(frames: list[Frame], count: int, has_bars: bool) -> list[Image]:
    """The middle of a clip at one rate and size. One too short plays on backwards."""
    times = np.array([frame.time for frame in frames])
    ticks = np.arange(count) / _FPS + max(times[-1] - count / _FPS, 0) / 2
    ticks = times[-1] - abs(times[-1] - ticks)
    height, width = frames[0].image.shape[:2]
    scale = min(_WIDTH / width, _HEIGHT / height)
    across, down = (round(width * scale), round(height * scale)) if has_bars else (_WIDTH, _HEIGHT)
    left, top = (_WIDTH - across) // 2, (_HEIGHT - down) // 2
    images = np.zeros((count, _HEIGHT, _WIDTH, 3), np.uint8)
    for image, shown in zip(images, np.searchsorted(times, ticks + 1e-3) - 1, strict=True):
        image[top : top + down, left : left + across] = cv2.resize(
            frames[shown].image, (across, down), interpolation=cv2.INTER_AREA
        )
    return list(images)


def _recall(clips: list[list[Frame]], transition: str, has_bars: bool) -> str:
    """A transition counts as found if it gives one boundary, and that within its own frames."""
    frames, found = _TRANSITION_FRAMES[transition], []
    count = frames + 2 * _MARGIN_FRAMES
    for first, second in permutations([_on_timeline(c, count, has_bars) for c in clips], 2):
        if transition.startswith("Fade"):
            images = faded(first, second, frames, 255 * ("white" in transition))
        else:
            images = dissolved(first, second, frames)
        cuts = cut_times(Frame(number / _FPS, image) for number, image in enumerate(images))
        found.append(len(cuts) == 1 and abs(round(cuts[0] * _FPS) - count // 2) <= frames / 2)
    return f"{sum(found)} of {len(found)} ({np.mean(found):.1%})"


def main() -> None:
    real = [
        path for path in sorted((SHARED / "footage" / "real").iterdir()) if path.name != _EDITED
    ]
    real += [SHARED / "truth" / name / "video.mp4" for name in ("squat", "walk")]
    others = [*SHARED.glob("truth/**/video*.mp4"), *SHARED.glob("footage/anime/*.mp4")]
    others += SHARED.glob("footage/anime/*.gif")
    clips = {path: _decoded(path) for path in sorted({*real, *others})}

    print_heading("Joined by", "Found, stretched to one size", "Found, with black bars")
    for transition in _TRANSITION_FRAMES:
        joined = [clips[path] for path in real]
        print_row(transition, *(_recall(joined, transition, bars) for bars in (False, True)))
    false_cuts = {path: cuts for path, frames in clips.items() if (cuts := cut_times(frames))}
    print(f"\nUncut clips that gain a cut: {len(false_cuts)} of {len(clips)}")
    for path, cuts in false_cuts.items():
        print(path.relative_to(SHARED), *(f"{time:.2f} s" for time in cuts))


if __name__ == "__main__":
    main()
