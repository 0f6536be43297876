"""Where a person stood and flew, and whose floor that was, from a solve that knew of no ground."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lifting.solver.flights import Flight, find_flights, find_jumps
from lifting.solver.ground import Stance, find_stances, ground_under
from lifting.solver.kinematics import CENTRE_OF_MASS, SOLES, Pose
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, Y, any_along, length, unit
from retarget.model.humanoid import BONE


@dataclass(frozen=True)
class FootingTuning:
    down_probability: float = 0.4
    """The lifter's, above which a foot is more often down than not."""
    min_leg_cosine: float = 0.7
    """Against the vertical. A foot that is not under the body is badly placed."""
    min_trunk_cosine: float = 0.4
    """So are the feet of a body that leans further than this."""
    stature_range: tuple[float, float] = (0.6, 1.4)
    """The least and greatest ratio of one person's height to another's."""
    min_raised_m: float = 0.5
    """Someone whose floor differs by more than their size explains, plus this, is on another."""
    raised_per_m_apart: float = 0.05
    """Adds to it, for the error in gravity."""


TUNING = FootingTuning()


@dataclass(frozen=True, eq=False)
class Footing:
    stances: list[Stance]
    flights: list[Flight]
    jumps: list[Flight]
    """Those of the flights that are high and clear enough to measure gravity by."""
    floor_m: float
    """How far the origin is above their lowest ground."""
    place: Floats
    """(3,): where they are, on average."""


def find_footing(pose: Pose) -> Footing:
    """That of all of a person's frames in view."""
    evidence, root, up = pose.span.evidence, pose.span.trajectory.root, pose.world.up
    is_down, soles = evidence.contacts.max(axis=2) > TUNING.down_probability, pose.centres[:, SOLES]
    is_seen = evidence.shows_feet & any_along(evidence.precisions > 0, (1, 2))
    is_upright = quat.rotate(pose.rotations[:, BONE["chest"]], Y) @ up > TUNING.min_trunk_cosine
    is_under = unit(root[:, None] - soles.mean(axis=2)) @ up > TUNING.min_leg_cosine
    is_under &= is_upright[:, None]
    is_seen &= np.append(True, np.diff(evidence.frames) == 1)

    heights = CENTRE_OF_MASS @ pose.segments @ up
    lowest = (pose.centres @ up - pose.thickness).min(axis=1)
    jumps = find_jumps(heights, lowest, is_seen)
    for jump in jumps:
        is_seen[jump.start : jump.stop] = False
    stances = find_stances(soles, up, is_down & is_seen[:, None], is_under, evidence.frames)
    # The lifter may take feet that hang still in a long fall for planted, so stances decide.
    is_unsupported = is_seen & ~any_along(is_down & ~is_under)
    for stance in stances:
        is_unsupported[stance.start : stance.stop] = False
    flights = [*jumps, *find_flights(heights, is_unsupported)]

    lowest -= ground_under(stances, len(root))
    stands = any_along(is_down)
    floor = np.median(lowest[stands]) if stands.any() else np.quantile(lowest, 0.2)
    return Footing(stances, flights, jumps, -float(floor), root.mean(axis=0))


def share_a_floor(footings: Sequence[Footing], shows_feet: Sequence[bool]) -> list[bool]:
    """Who stands on the floor of the first person whose feet show.

    Whoever finds the camera higher above the floor is smaller, or else on something lower.
    """
    first, sharing = footings[int(np.argmax(shows_feet))], []
    for own, is_shown in zip(footings, shows_feet, strict=True):
        explained = np.clip(first.floor_m, *np.sort(np.multiply(own.floor_m, TUNING.stature_range)))
        limit = TUNING.min_raised_m + TUNING.raised_per_m_apart * length(own.place - first.place)
        sharing.append(is_shown and bool(abs(first.floor_m - explained) < limit))
    return sharing
