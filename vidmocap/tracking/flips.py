"""For a while, the network may take one leg for the other, or someone's front for their back."""

import numpy as np

from lifting.model.keypoints import LEG_POINTS, OPPOSITE_KEYPOINT, TORSO, Track, pairs
from retarget.math.arrays import Bools, Floats, fill_gaps, length
from vidmocap.pose.flip_augmentation import LONGEST_STEP_S

# At a lower frame rate, legs really do change places from one frame to the next.
_LONGEST_LEG_STEP_S = 0.07
# What it costs to overrule the network, in the torso lengths of jumping that this must save.
# Chosen on filmed corpus shots, where it mends a third of the flipped frames.
_LEGS_COST_PER_S, _BODY_COST_PER_S, _COST_PER_SWITCH = 1.2, 0.5, 0.02
_UPPER_POINTS = pairs("Shoulder", "Elbow", "Wrist", "Hip")


def mend_flips(track: Track, times: Floats) -> None:
    """Swap the sides back where that spares them a jump to each other's places."""
    # Without mirrored frames to outvote a wrong reading, this harms more often than it helps.
    if track.style == "real":
        turned = _flipped(track, times, _UPPER_POINTS, LONGEST_STEP_S, _BODY_COST_PER_S)
        for values in track.per_keypoint:
            values[turned] = values[turned][:, OPPOSITE_KEYPOINT]
        if turned.any():
            track.depth[turned] = fill_gaps(track.depth, track.seen & ~turned)[turned]
            track.hands[turned] = 0
    crossed = _flipped(track, times, LEG_POINTS, _LONGEST_LEG_STEP_S, _LEGS_COST_PER_S)
    rows = np.flatnonzero(crossed)[:, None]
    for values in track.per_keypoint:
        values[rows, LEG_POINTS] = values[rows, OPPOSITE_KEYPOINT[LEG_POINTS]]


def _flipped(
    track: Track, times: Floats, points: list[int], longest_step_s: float, cost_per_s: float
) -> Bools:
    """A flip often begins as the sides pass, and only its end shows.

    So the path with the least jumping is found over the whole track, and of two explanations the
    shorter wins.
    """
    hips = track.pixels[:, TORSO[2:]].mean(axis=1, keepdims=True)
    own, crossed = (track.pixels[:, p] - hips for p in (points, OPPOSITE_KEYPOINT[points]))
    plain, swapped = (length(after[1:] - own[:-1]).mean(axis=1) for after in (own, crossed))
    is_seen, steps = track.confidence[:, points].min(axis=1) > 0, np.diff(times)
    follows = is_seen[1:] & is_seen[:-1] & (steps < longest_step_s)
    switching = np.where(follows, (swapped - plain) / track.torso_px[1:], 0) + _COST_PER_SWITCH
    return _cheapest(switching, steps * cost_per_s)


def _cheapest(switching: Floats, staying: Floats) -> Bools:
    """Viterbi over two states, given each step's cost of changing state and of being flipped."""
    as_read, flipped, switches = 0.0, _COST_PER_SWITCH, []
    for change, stay in zip(switching.tolist(), staying.tolist(), strict=True):
        switches.append((flipped + change < as_read, as_read + change < flipped))
        as_read, flipped = min(as_read, flipped + change), min(flipped, as_read + change) + stay
    states = [flipped + _COST_PER_SWITCH < as_read]
    for switched in reversed(switches):
        states.append(states[-1] != switched[states[-1]])
    return np.array(states[::-1])
