"""Decide what bears a body's weight in each frame, and on what, from the solution so far."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.ndimage import binary_opening, gaussian_filter1d

from lifting.model.physics import GRAVITY_M_PER_S2
from lifting.model.records import ArrayRecord
from lifting.model.track import FPS
from lifting.network.features import per_second
from lifting.solver.flights import Flight
from lifting.solver.ground import Stance, ground_under
from lifting.solver.kinematics import CENTRE_OF_MASS, SHAPE, Pose
from retarget.math import quaternions as quat
from retarget.math.arrays import Bools, Floats, Ints, any_along, dot, length, runs, smoothstep
from retarget.model.body_shape import CARRIERS, COLLIDERS, IS_FOOT, on_both_sides


@dataclass(frozen=True)
class BearingTuning:
    planted_probabilities: tuple[float, float] = (0.4, 0.95)
    """Between these, a heel or toe goes from bearing no weight to bearing it in full."""
    resting_heights_m: tuple[float, float] = (0.1, 0.04)
    resting_m_per_s: tuple[float, float] = (0.4, 0.15)
    depth_speed_share: float = 0.4
    smoothing_s: float = 0.06
    off_balance_m: tuple[float, float] = (0.15, 0.3)
    max_tilt_rad: float = 0.35
    max_hover_m: float = 0.35
    resting_load: float = 0.5
    lowest_load: float = 0.3
    holding_m_per_s: float = 0.08
    min_hold_s: float = 0.5
    min_gravity_share: float = 0.35


TUNING = BearingTuning()

SOLES = np.transpose([on_both_sides("Heel"), on_both_sides("Ball")])
"""(side, heel or toe): their colliders."""
_WRISTS = on_both_sides("Wrist")
# They turn too freely, or are too badly known, to say where the floor is.
_LOOSE = np.isin(np.arange(len(COLLIDERS)), [on_both_sides(n) for n in ("Fingers", "Palm", "Toes")])


@dataclass(frozen=True, eq=False)
class Bearing(ArrayRecord):
    """The first four are (frames, colliders)."""

    stillness: Floats
    """From 0 to 1: how surely it stays put until the next row."""
    load: Floats
    """From 0 to 1: how surely it rests on the ground."""
    ground: Floats
    """The height of what is under it, above the person's floor."""
    thickness: Floats
    """From its centre down to its underside. Minus infinity where it may go through the ground."""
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
    return Bearing(stillness, load, ground, ground - 1e3, np.zeros(count), np.zeros(count))


def on_level_floor(contacts: Floats) -> Bearing:
    """The same, with the feet on the floor and the rest of the body above it."""
    bearing = on_feet(contacts)
    bearing.load[:, SOLES] = smoothstep(contacts, *TUNING.planted_probabilities)
    bearing.thickness[:, ~_LOOSE] = SHAPE.radii.min(axis=1)[~_LOOSE]
    return bearing


def thickness_of(pose: Pose) -> Floats:
    """(frames, colliders): from each one's centre down to its underside."""
    ups = quat.rotate(quat.inverse(pose.rotations[:, CARRIERS]), pose.world.up)
    return length(SHAPE.radii * ups) * pose.stature


def on_ground(
    pose: Pose, stances: Sequence[Stance], flights: Sequence[Flight], slowdown: float
) -> Bearing:
    """The feet stand on their levels, and any other part that is low and still rests too."""
    count, gravity = len(pose.span), GRAVITY_M_PER_S2 / slowdown**2
    pull, flight_s = np.zeros((2, count))
    for flight in flights:
        if flight.gravity_m_per_s2 > TUNING.min_gravity_share * gravity:
            pull[flight.start : flight.stop] = gravity
            flight_s[flight.start : flight.stop] = (flight.stop - flight.start) / FPS
    ground = np.repeat(ground_under(list(stances), count)[:, None], len(COLLIDERS), axis=1)
    load = np.zeros_like(ground)
    load[:, SOLES] = smoothstep(pose.span.evidence.contacts, *TUNING.planted_probabilities)
    load[pull > 0] = 0
    for side, soles in enumerate(SOLES):
        own = [stance for stance in stances if stance.side == side]
        for start, stop in runs(any_along(load[:, soles] > 0)):
            if near := [s.level_m for s in own if s.start < stop and s.stop > start]:
                ground[start:stop, soles] = min(near)
        for stance in own:
            ground[stance.start : stance.stop, soles] = stance.level_m

    thickness = thickness_of(pose)
    heights = pose.world.heights(pose.span.person, pose.centres) - thickness - ground
    speeds = _speeds(pose)
    resting, lowest = _resting(pose, heights, speeds, load, pull > 0)
    still = np.maximum(load, resting)
    still[:, _WRISTS] = np.maximum(still[:, _WRISTS], _holding(speeds[:, _WRISTS]))
    stillness = np.vstack([still[:-1] * still[1:], np.zeros(len(COLLIDERS))])
    load = np.maximum(load, np.maximum(resting * TUNING.resting_load, lowest * TUNING.lowest_load))
    return Bearing(stillness, load, ground, np.where(_LOOSE, -1e3, thickness), pull, flight_s)


def _speeds(pose: Pose) -> Floats:
    """(frames, colliders): a speed along the line of sight is mostly error, and counts for less."""
    smooth = gaussian_filter1d(pose.centres, TUNING.smoothing_s * FPS, axis=0, mode="nearest")
    return length(per_second(smooth) @ pose.views * (1, 1, TUNING.depth_speed_share)) / pose.stature


def _resting(
    pose: Pose, heights: Floats, speeds: Floats, feet: Floats, is_flying: Bools
) -> tuple[Floats, Floats]:
    """How surely each part rests on the ground, and which one touches where none is known to.

    Something must bear the body. So it is first dropped on its lowest part or, if it is off
    balance over planted feet, tipped about them until a part touches.
    """
    up, heights = pose.world.up, np.where(_LOOSE, np.inf, heights / pose.stature)
    standing = feet.max(axis=1)
    middle = (
        (feet + 1e-6 * IS_FOOT)[:, None]
        @ pose.centres
        / (feet + 1e-6 * IS_FOOT).sum(axis=1)[:, None, None]
    )
    outwards = CENTRE_OF_MASS @ pose.segments - middle[:, 0]
    outwards -= np.outer(outwards @ up, up)
    lever = length(outwards) + 1e-9
    reach = dot(pose.centres - middle, (outwards / lever[:, None])[:, None])
    # Only a part beyond the centre of mass can take its weight.
    slopes = np.where(
        (reach > 0.8 * lever[:, None]) & ~IS_FOOT, heights / np.maximum(reach, 0.1), np.inf
    )
    tilt = slopes.min(axis=1)
    tilt = np.where(tilt < TUNING.max_tilt_rad, np.maximum(tilt, 0), 0)
    tilt *= smoothstep(lever / pose.stature, *TUNING.off_balance_m) * standing
    hover = heights.min(axis=1)
    is_dropped = (standing < 0.2) & ~is_flying & (hover < TUNING.max_hover_m)
    settled = heights - tilt[:, None] * np.maximum(reach, 0) - (hover * is_dropped)[:, None]
    resting = smoothstep(settled, *TUNING.resting_heights_m) * smoothstep(
        speeds, *TUNING.resting_m_per_s
    )
    resting *= ~is_flying[:, None] & ~IS_FOOT
    return resting, (heights == hover[:, None]) * is_dropped[:, None] * 1.0


def _holding(speeds: Floats) -> Floats:
    """One where a hand keeps quite still for a while, as on a bar or a wall: (frames, side)."""
    lasting = np.ones((round(TUNING.min_hold_s * FPS), 1))
    return np.asarray(binary_opening(speeds < TUNING.holding_m_per_s, lasting) * 1.0)
