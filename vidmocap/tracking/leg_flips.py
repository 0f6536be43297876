"""From the side, the network sometimes takes one leg for the other, for a while."""

import numpy as np

from lifting.keypoints import LEG_POINTS, OPPOSITE_KEYPOINT, TORSO, Track
from retarget.arrays import Bools, Floats, length

# At a lower frame rate, legs really do change places from one frame to the next.
_LONGEST_STEP_S = 0.07
# What it costs to overrule the network, in the torso lengths of jumping that this must save.
# Chosen on filmed corpus shots, where it mends a third of the flipped frames.
_COST_PER_S, _COST_PER_SWITCH = 1.2, 0.02


def mend_leg_flips(track: Track, times: Floats) -> None:
    """Swap the legs back where that spares them a jump to each other's places.

    A flip often begins as the legs pass, and only its end shows. So the path with the least
    jumping is found over the whole track, and of two explanations the shorter wins.
    """
    shoulders, hips = np.moveaxis(track.pixels[:, TORSO].reshape(-1, 2, 2, 2).mean(axis=2), 1, 0)
    legs = track.pixels[:, LEG_POINTS] - hips[:, None]
    crossed = track.pixels[:, OPPOSITE_KEYPOINT[LEG_POINTS]] - hips[:, None]
    plain, swapped = (length(after[1:] - legs[:-1]).mean(axis=1) for after in (legs, crossed))
    is_seen, steps = track.confidence[:, LEG_POINTS].min(axis=1) > 0, np.diff(times)
    follows = is_seen[1:] & is_seen[:-1] & (steps < _LONGEST_STEP_S)
    torsos = length(shoulders - hips)[1:] + 1e-6
    switching = np.where(follows, (swapped - plain) / torsos, 0) + _COST_PER_SWITCH
    flipped = np.flatnonzero(_cheapest(switching, steps * _COST_PER_S))[:, None]
    for values in track.per_keypoint:
        values[flipped, LEG_POINTS] = values[flipped, OPPOSITE_KEYPOINT[LEG_POINTS]]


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
