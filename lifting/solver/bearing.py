"""Decide what bears a body's weight in each frame, and on what, from the solution so far."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.ndimage import binary_opening

from lifting.model.physics import GRAVITY_M_PER_S2
from lifting.model.records import ArrayRecord
from lifting.model.track import FPS
from lifting.solver.footing import Footing
from lifting.solver.ground import ground_under
from lifting.solver.kinematics import SHAPE, SOLES, Pose
from lifting.solver.resting import find_resting, settled_heights, speeds_of
from retarget.math.arrays import Bools, Floats, Ints, any_along, runs, smoothstep
from retarget.model.body_shape import COLLIDERS, on_both_sides


@dataclass(frozen=True)
class BearingTuning:
    planted_probabilities: tuple[float, float] = (0.25, 0.85)
    """Between these, a heel or toe goes from bearing no weight to bearing it in full."""
    above_lowest_m: tuple[float, float] = (0.6, 0.35)
    """The same for its height above the lowest part of the body."""
    resting_load: float = 0.5
    """The weight of any other part that rests, against a foot's. Its thickness is less sure."""
    touching_load: float = 0.3
    """That of the part that would touch first, where nothing is known to bear the body."""
    holding_m_per_s: float = 0.08
    """A hand slower than this holds on to something, such as a bar or a wall."""
    min_hold_s: float = 0.5
    """It must do so for this long."""
    min_gravity_share: float = 0.35
    """Of the footage's gravity. A body that falls more slowly is on something after all."""


TUNING = BearingTuning()

_DEEP_M = 1e3
_WRISTS = on_both_sides("Wrist")
# They turn too freely, or are too badly known, to say where the floor is.
_LOOSE = np.isin(np.arange(len(COLLIDERS)), [on_both_sides(n) for n in ("Fingers", "Palm", "Toes")])


@dataclass(frozen=True, eq=False)
class Bearing(ArrayRecord):
    """The first five are (frames, colliders)."""

    stillness: Floats
    """From 0 to 1: how surely it stays put until the next row."""
    load: Floats
    """From 0 to 1: how surely it rests on the ground."""
    resting: Bools
    """Whether it is a part other than a foot, and lies still on the ground."""
    ground: Floats
    """The height of what is under it, above the person's floor."""
    thickness: Floats
    """From its centre down to its underside. `-_DEEP_M` where the ground does not stop it."""
    gravity: Floats
    """(frames,): in flight, the acceleration as the footage shows it. Otherwise zero."""
    flight_s: Floats
    """(frames,): the length of that flight."""

    def at(self, rows: Ints) -> "Bearing":
        """Some rising rows. A part is still from one to the next only if it is so throughout."""
        return replace(
            self[rows], stillness=np.minimum.reduceat(self.stillness[: rows[-1] + 1], rows)
        )


def on_feet(contacts: Floats) -> Bearing:
    """From the lifter's contacts (frames, side, 2): the feet hold still, on no known ground."""
    count = len(contacts)
    planted, stillness, load, ground = np.zeros((4, count, len(COLLIDERS)))
    planted[:, SOLES] = smoothstep(contacts, *TUNING.planted_probabilities)
    stillness[:-1] = planted[:-1] * planted[1:]
    return Bearing(
        stillness, load, load > 0, ground, ground - _DEEP_M, np.zeros(count), np.zeros(count)
    )


def on_level_floor(contacts: Floats) -> Bearing:
    """The same, with the feet on the floor and the rest of the body above it."""
    bearing = on_feet(contacts)
    bearing.load[:, SOLES] = smoothstep(contacts, *TUNING.planted_probabilities)
    bearing.thickness[:, ~_LOOSE] = SHAPE.radii.min(axis=1)[~_LOOSE]
    return bearing


def on_ground(pose: Pose, footing: Footing, slowdown: float) -> Bearing:
    """The feet stand on their levels, and any other part that is low and still rests too."""
    count, gravity = len(pose.span), GRAVITY_M_PER_S2 / slowdown**2
    pull, flight_s = np.zeros((2, count))
    for flight in footing.flights:
        if flight.gravity_m_per_s2 > TUNING.min_gravity_share * gravity:
            pull[flight.start : flight.stop] = gravity
            flight_s[flight.start : flight.stop] = (flight.stop - flight.start) / FPS
    ground = np.repeat(ground_under(footing.stances, count)[:, None], len(COLLIDERS), axis=1)
    load = np.zeros_like(ground)
    load[:, SOLES] = smoothstep(pose.span.evidence.contacts, *TUNING.planted_probabilities)
    load[pull > 0] = 0
    for side, soles in enumerate(SOLES):
        own = [stance for stance in footing.stances if stance.side == side]
        for start, stop in runs(any_along(load[:, soles] > 0)):
            if near := [s.level_m for s in own if s.start < stop and s.stop > start]:
                ground[start:stop, soles] = min(near)
        for stance in own:
            ground[stance.start : stance.stop, soles] = stance.level_m

    heights = pose.world.heights(pose.span.person, pose.centres) - pose.thickness - ground
    # The lifter can take feet that are held still in the air for planted.
    load *= smoothstep(heights - heights.min(axis=1, keepdims=True), *TUNING.above_lowest_m)
    is_flying, speeds = pull > 0, speeds_of(pose)
    settled = settled_heights(pose, np.where(_LOOSE, np.inf, heights), load, is_flying)
    resting = find_resting(pose, settled, speeds, is_flying)
    lasting = np.ones((round(TUNING.min_hold_s * FPS), 1))
    still = np.maximum(load, resting)
    still[:, _WRISTS] = np.maximum(
        still[:, _WRISTS], binary_opening(speeds[:, _WRISTS] < TUNING.holding_m_per_s, lasting)
    )
    stillness = np.vstack([still[:-1] * still[1:], np.zeros(len(COLLIDERS))])
    touching = (np.abs(settled) < 1e-9) * TUNING.touching_load
    load = np.maximum(load, np.maximum(resting * TUNING.resting_load, touching))
    thickness = np.where(_LOOSE, -_DEEP_M, pose.thickness)
    return Bearing(stillness, load, resting, ground, thickness, pull, flight_s)
