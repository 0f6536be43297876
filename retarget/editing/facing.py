"""Which way a clip faces and travels, and how to turn it. Headings are radians left of +Z."""

from dataclasses import dataclass, replace

import numpy as np

from retarget.cleanup.foot_lock import place_feet
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, Ints, X, Y, Z, cross, length, wrap_angle
from retarget.model.humanoid import BONE, both, limb_length
from retarget.model.motion import Motion

_QUARTER = np.pi / 2


@dataclass(frozen=True)
class FacingTuning:
    start_s: float = 0.3
    """A clip that does not loop faces the way that it does over this time at its start."""
    min_travel_legs: float = 0.3
    """In one cycle. A loop that goes less far stays on the spot, and has no direction."""
    min_journey_legs: float = 1.0
    """The same, for the whole of a clip that does not loop."""
    max_journey_offset_deg: float = 20
    """Such a clip goes straight if it ends up this near to ahead, behind or sideways."""
    sideways_deg: tuple[float, float] = (60, 135)
    """Travel between these angles from the body's heading is a sidestep, and beyond is backwards.

    Less is forwards, since a fighter advances half side-on.
    """
    max_crab_deg: float = 12
    """A loop's body is squared up to its travel if it is off by no more. Depth errs by as much."""


TUNING = FacingTuning()


@dataclass(frozen=True, eq=False)
class Placement:
    """A turn about the vertical and then a shift, for each frame. It changes only at a cut."""

    yaws: Floats
    """(frames,), in radians."""
    shifts: Floats
    """(frames, 3), in metres."""

    def at_frames(self, frames: Ints) -> "Placement":
        return Placement(self.yaws[frames], self.shifts[frames])

    def points(self, points: Floats) -> Floats:
        """(frames, 3) -> (frames, 3)."""
        return np.asarray(quat.rotate(quat.about(Y, self.yaws), points) + self.shifts)

    def rotations(self, world: Floats) -> Floats:
        """(frames, 4) -> (frames, 4)."""
        return quat.multiply(quat.about(Y, self.yaws), world)

    def motion(self, motion: Motion) -> Motion:
        rotations = motion.rotations.copy()
        rotations[:, 0] = self.rotations(rotations[:, 0])
        return replace(motion, root=self.points(motion.root), rotations=rotations)


def body_heading(motion: Motion) -> float:
    """The mean of the hips' and the chest's. Someone lying face down heads where their head is."""
    trunk = motion.world_rotations[:, [BONE["hips"], BONE["upperChest"]]]
    # Either axis alone points straight up in some pose.
    ahead = quat.rotate(trunk, Z) + 2 * cross(quat.rotate(trunk, X), Y)
    return _heading(ahead.sum(axis=(0, 1)))


def yaw_to_face(shot: Motion, degrees: float | None, loops: bool) -> float:
    """The turn, in radians, after which a shot heads so many degrees to the left of +Z.

    A shot that travels heads the way it goes, and any other the way it faces. With None it faces
    +Z, and its travel is exactly ahead, behind or sideways, whichever is nearest.
    """
    body, travel = _headings(shot, loops)
    if travel is None:
        return float(np.radians(degrees or 0)) - body
    wanted = _nearest_quarter(travel - body) if degrees is None else float(np.radians(degrees))
    return wanted - travel


def squared_to_travel(loop: Motion) -> Motion:
    """Turn a travelling loop's body, over its feet, by the few degrees that it goes crabwise."""
    body, travel = _headings(loop, loops=True)
    if travel is None or (loop.body_contacts is not None and loop.body_contacts.any()):
        return loop
    crab = wrap_angle(travel - body - _nearest_quarter(travel - body))
    if abs(crab) > np.radians(TUNING.max_crab_deg):
        return loop
    turned = loop.with_world_rotations(quat.multiply(quat.about(Y, crab), loop.world_rotations))
    feet = both("Foot")
    return place_feet(turned, loop.positions[:, feet], loop.world_rotations[:, feet])


def _headings(shot: Motion, loops: bool) -> tuple[float, float | None]:
    """The body's, and the travel's if it has a clear one."""
    frames = (
        max(len(shot) - 1, 1) if loops else min(round(TUNING.start_s * shot.fps) + 1, len(shot))
    )
    body, step = body_heading(shot.at_frames(np.arange(frames))), shot.root[-1] - shot.root[0]
    legs, travel = length(step[::2]) / limb_length(shot.skeleton), _heading(step)
    if loops:
        return body, travel if legs > TUNING.min_travel_legs else None
    offset = np.degrees(abs(wrap_angle(travel - body - _nearest_quarter(travel - body))))
    is_straight = legs > TUNING.min_journey_legs and offset < TUNING.max_journey_offset_deg
    return body, travel if is_straight else None


def _heading(vector: Floats) -> float:
    return float(np.arctan2(vector[0], vector[2]))


def _nearest_quarter(angle: float) -> float:
    angle = wrap_angle(angle)
    quarters = np.searchsorted(TUNING.sideways_deg, np.degrees(abs(angle)))
    return float(np.sign(angle) * quarters * _QUARTER)
