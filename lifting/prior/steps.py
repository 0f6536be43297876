"""Make the in-betweener's feet step, and not glide.

Where it cannot tell when a foot will move, it predicts a mean of the possible steps: a low, slow
glide. This commits to one of them.
"""

from dataclasses import dataclass

import numpy as np
from scipy.ndimage import distance_transform_edt, gaussian_filter1d

from retarget.math.arrays import Bools, Floats, any_along, fill_gaps, length, runs, smoothstep


@dataclass(frozen=True)
class StepTuning:
    """For an adult."""

    max_planted_m_per_s: float = 0.4
    """A heel or toe that moves faster than this is not planted."""
    max_planted_drift_m: float = 0.07
    """A foot that drifts further than this while planted takes a step."""
    step_s: float = 0.3
    """How long such a step takes."""
    step_height_m: float = 0.04
    """The least clearance of a swinging foot."""
    swing_m_per_s: tuple[float, float] = (0.03, 0.35)
    """A foot is only settling below the first speed, and swinging at the second."""
    lift_off_s: float = 0.1
    """How long it takes to reach that clearance."""


TUNING = StepTuning()


def stepping(soles: Floats, contacts: Bools, other: Bools, fps: float) -> tuple[Floats, Bools]:
    """How to move one foot (frames, 3), and its contacts then. The first and last frame stay.

    `soles` (frames, 2, 3) are its heel and toe, and `contacts` (frames, 2) say which are planted.
    `other` (frames,) is whether the other foot is.
    """
    steps = np.diff(soles[..., ::2], axis=0)
    speeds = length(np.gradient(soles[..., ::2], axis=0)) * fps
    contacts = contacts.copy()
    contacts[1:-1] &= speeds[1:-1] < TUNING.max_planted_m_per_s
    slips = steps[np.arange(len(steps)), length(steps).argmin(axis=1)]
    for start, stop in runs(~any_along(contacts)):
        is_brief = start > 0 and stop < len(soles) and stop - start < TUNING.step_s / 2 * fps
        if is_brief and length(slips[start - 1 : stop].sum(axis=0)) < TUNING.max_planted_drift_m:
            contacts[start:stop] = contacts[start - 1]
    for start, stop in runs(any_along(contacts)):
        _insert_step(contacts[start:stop], slips[start : stop - 1], other[start + 1 : stop], fps)
    planted = any_along(contacts)

    offsets = np.zeros((len(soles), 3))
    is_swing = ~(planted[1:] & planted[:-1])
    is_held = planted.copy()
    is_held[[0, -1]] = True
    lifted = smoothstep(distance_transform_edt(~is_held) / fps, 0, TUNING.lift_off_s)
    if (shares := lifted[1:] + lifted[:-1]).any():
        # What it slipped while planted, it now travels in the air.
        slipped = slips * ~is_swing[:, None]
        changes = np.outer(shares / shares.sum(), slipped.sum(axis=0)) - slipped
        offsets[1:, ::2] = np.cumsum(changes, axis=0)
        slips = slips + changes

    heights = soles[..., 1].min(axis=1)
    floor = fill_gaps(heights, planted) if planted.any() else np.zeros(len(soles))
    speed = gaussian_filter1d(np.pad(length(slips), (0, 1), "edge") * fps, fps / 30)
    missing = np.maximum(floor + TUNING.step_height_m * lifted - heights, 0)
    lift = gaussian_filter1d(missing * smoothstep(speed, *TUNING.swing_m_per_s), fps / 45)
    offsets[:, 1] = lift * np.sqrt(lifted)
    return offsets, contacts


def _insert_step(contacts: Bools, slips: Floats, other: Bools, fps: float) -> None:
    """Lift a planted foot, in place, for one step, where it drifts and the other foot stands."""
    frames = min(round(TUNING.step_s * fps), len(contacts) - 2)
    if frames > 0 and length(slips.sum(axis=0)) > TUNING.max_planted_drift_m:
        drifts = np.convolve(
            slips @ slips.sum(axis=0) * (other + 0.1), np.ones(frames + 1), "valid"
        )
        first = 1 + int(drifts.argmax())
        contacts[first : first + frames] = False
