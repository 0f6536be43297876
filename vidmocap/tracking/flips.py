"""Left-right flips: for a while, a network takes one leg for the other, or a front for a back."""

from dataclasses import dataclass

import numpy as np

from lifting.model.track import Track
from retarget.math.arrays import Bools, Floats, Ints, fill_gaps, length
from vidmocap.pose.flip_augmentation import MAX_ALTERNATING_STEP_S


@dataclass(frozen=True)
class FlipTuning:
    """The costs of overruling the network, in the torso lengths of jumping that this must save.

    They were chosen on filmed corpus shots, where they correct a third of the flipped frames.
    """

    legs_torsos_per_s: float = 1.2
    body_torsos_per_s: float = 0.5
    switch_torsos: float = 0.02
    """For each start and end of a flip."""
    max_leg_step_s: float = 0.07
    """Between frames farther apart than this, legs really do change places."""


TUNING = FlipTuning()


def correct_flips(track: Track, times: Floats) -> None:
    """Swap the sides back, in place, where that spares them a jump to each other's places.

    `times` are the rows' own, in seconds.
    """
    layout, legs = track.layout, track.layout.lower_legs
    # Without mirrored frames to outvote a wrong reading, this harms more often than it helps.
    if track.style == "real":
        upper_body = layout.pairs("Shoulder", "Elbow", "Wrist", "Hip")
        flipped = _find_flips(
            track, times, upper_body, MAX_ALTERNATING_STEP_S, TUNING.body_torsos_per_s
        )
        for values in track.per_keypoint:
            values[flipped] = values[flipped][:, layout.opposite]
        if flipped.any():
            track.depth[flipped] = fill_gaps(track.depth, track.seen & ~flipped)[flipped]
            track.hands[flipped] = 0
    flipped = _find_flips(track, times, legs, TUNING.max_leg_step_s, TUNING.legs_torsos_per_s)
    rows = np.flatnonzero(flipped)[:, None]
    for values in track.per_keypoint:
        values[rows, legs] = values[rows, layout.opposite[legs]]


def _find_flips(
    track: Track, times: Floats, points: Ints, max_step_s: float, cost_per_s: float
) -> Bools:
    """(frames,): where these keypoints are flipped.

    A flip often begins as the sides pass, and only its end shows. So the path with the least
    jumping is found over the whole track, and of two explanations the shorter wins.
    """
    hips = track.pixels[:, track.layout.pairs("Hip")].mean(axis=1, keepdims=True)
    own, opposite = (track.pixels[:, p] - hips for p in (points, track.layout.opposite[points]))
    plain, swapped = (length(after[1:] - own[:-1]).mean(axis=1) for after in (own, opposite))
    is_seen, steps = track.confidence[:, points].min(axis=1) > 0, np.diff(times)
    is_continuous = is_seen[1:] & is_seen[:-1] & (steps < max_step_s)
    jumps = np.where(is_continuous, (swapped - plain) / track.torso_px[1:], 0)
    return _viterbi(jumps + TUNING.switch_torsos, steps * cost_per_s)


def _viterbi(switching: Floats, staying: Floats) -> Bools:
    """The cheapest path through two states, given each step's cost of switching and of a flip."""
    as_read, flipped, switches = 0.0, TUNING.switch_torsos, []
    for change, stay in zip(switching.tolist(), staying.tolist(), strict=True):
        switches.append((flipped + change < as_read, as_read + change < flipped))
        as_read, flipped = min(as_read, flipped + change), min(flipped, as_read + change) + stay
    states = [flipped + TUNING.switch_torsos < as_read]
    for switched in reversed(switches):
        states.append(states[-1] != switched[states[-1]])
    return np.array(states[::-1])
