"""How a file's keyed curves become the frames of a clip."""

from collections.abc import Iterable

import numpy as np

from retarget.math.arrays import Floats

MAX_JOINT_FRAMES = 20_000_000
_OWN_RATES = (23.0, 240.5)


def frame_rate(tracks: Iterable[Floats], default: float = 30.0) -> float:
    """The rate that tracks were keyed at, from their key times. If those are sparse, `default`."""
    steps = np.concatenate([times[1:] - times[:-1] for times in tracks])
    steps = steps[steps > 1e-4]
    if not len(steps):
        return default
    shortest = np.percentile(steps, 10, method="lower")
    fps = float(1 / steps[np.abs(steps - shortest) <= 0.1 * shortest].mean())
    fps = round(fps) if abs(fps - round(fps)) < 0.005 else fps
    return float(fps) if _OWN_RATES[0] <= fps <= _OWN_RATES[1] else default


def standard_rate(fps: float) -> float:
    """The whole or NTSC rate that this is but for rounding, as in a BVH file, or else itself."""
    rates = round(fps), round(fps * 1.001) / 1.001
    return float(next((rate for rate in rates if abs(rate - fps) < 1e-4 * fps), fps))


def frame_times(start: float, end: float, fps: float, joints: int) -> Floats:
    """In seconds, both ends included. Raises ValueError for a clip that is past the limit."""
    frames = round((end - start) * fps) + 1
    if frames * joints > MAX_JOINT_FRAMES:
        raise ValueError(f"an animation is past the limit of {MAX_JOINT_FRAMES:,} frames x nodes")
    return start + np.arange(frames) / fps
