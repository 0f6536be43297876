"""Find the hips' path, the floor and the lens from everything that bears on them.

The image gives the direction to the person well and the distance badly. Planted feet and the
network's velocity give each step well and drift over time. The floor ties the two together.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from lifting.model.camera import looking_along
from lifting.network.features import FPS
from lifting.solver.levels import GRAVITY, find_levels
from lifting.solver.path_system import PathSystem
from retarget.math import quaternions as quat
from retarget.math.arrays import Bools, Floats, Y, dot, length, smoothstep, unit

# Errors of one frame's evidence. They are widened by how long each error persists.
_SIDEWAYS_SIGMA_M = 0.02
_DISTANCE_SIGMA = 0.09
_SPEED_SIGMA_M_PER_S, _SPEED_SIGMA_SHARE = 0.25, 0.25
_PLANTED_SIGMA_M_PER_S = 0.5
_FLOOR_SIGMA_M = 0.09
# Hops and landings are far more abrupt than any change of direction.
_ACCELERATION_SIGMAS_M_PER_S2 = np.array([5.0, 25.0, 5.0])
_FALL_SIGMA_M_PER_S2 = 4.0
TILT_SIGMA = 0.025
_FOCAL_SIGMA, _TRAVEL_SIGMA_M, _FIXED = 0.12, 30.0, 1e-6


@dataclass(frozen=True, eq=False)
class Evidence:
    """All in the frame of the shot's first camera, with a row for each frame in view."""

    eyes: Floats
    """(frames, 3): where the camera is."""
    hips: Floats
    """(frames, 3), from the camera, by each frame alone."""
    trust: Floats
    """(frames,), 0 to 1, in `hips`."""
    velocity: Floats
    soles: Floats
    """(frames, 4, 3), from the hips."""
    contacts: Floats
    """(frames, 4), as probabilities."""
    shows_feet: Bools
    ups: Floats
    """(frames, 3), longer where they are surer."""
    follows: Bools
    """(frames - 1,): false where the person left the picture between two frames."""


@dataclass(frozen=True, eq=False)
class Placement:
    hips: Floats
    """(frames, 3)."""
    ground: Floats
    """(frames,): the height of what is underfoot, above the lowest that is."""
    flying: Bools
    """(frames,): between one level and another."""
    assumed_up: Floats
    shared: Floats
    """The camera's height, two tilts of the floor, and the unknown that was left free."""
    covariance: Floats
    prior_sigmas: Floats

    @property
    def up(self) -> Floats:
        return self.tilted(self.shared[1:3])

    def tilted(self, tilts: Floats) -> Floats:
        return unit(self.assumed_up + _level_axes(self.assumed_up) @ tilts)


def mean_up(people: Sequence[Evidence]) -> Floats:
    return unit(np.sum([(person.trust + 1e-6) @ person.ups for person in people], axis=0))


def place(
    evidence: Evidence,
    up: Floats | None = None,
    free: Literal["focal", "travel", ""] = "",
    tilts: bool = True,
) -> Placement:
    """`free` also finds the log of a factor on the focal length, or the scale of `eyes`."""
    frames, follows = len(evidence.hips), evidence.follows[:, None]
    up = mean_up([evidence]) if up is None else up
    view_axes = quat.to_matrix(looking_along(evidence.hips)).swapaxes(1, 2)
    sigmas = np.full((frames, 3), _SIDEWAYS_SIGMA_M)
    sigmas[:, 2] = length(evidence.hips) * _DISTANCE_SIGMA
    by_free = np.zeros((frames, 3, 4))
    if free == "travel":
        by_free[..., 3], hips = -dot(view_axes, evidence.eyes[:, None]), evidence.hips
    else:
        by_free[..., 3], hips = (
            -view_axes[..., 2] * evidence.hips[:, 2:],
            evidence.eyes + evidence.hips,
        )
    seen_at = dot(view_axes, hips[:, None])
    free_sigma = {"focal": _FOCAL_SIGMA, "travel": _TRAVEL_SIGMA_M, "": _FIXED}[free]
    shared_sigmas = np.array([100, *[TILT_SIGMA if tilts else _FIXED] * 2, free_sigma])

    is_down = (evidence.contacts.max(axis=1) > 0.5) & evidence.shows_feet & (evidence.trust > 0.1)
    ground, flying = find_levels(hips[:, None] + evidence.soles, up, is_down, evidence.follows)
    planted = smoothstep(evidence.contacts, 0.4, 0.95) * ~flying[:, None]
    heights, sole_steps = evidence.soles @ up - ground[:, None], np.diff(evidence.soles, axis=0)
    velocity = (evidence.velocity[1:] + evidence.velocity[:-1]) / 2
    # The network has never seen a long fall.
    speed_sigma = _SPEED_SIGMA_M_PER_S + _SPEED_SIGMA_SHARE * length(velocity) + 10 * flying[1:]
    falls = (flying[2:] & flying[:-2])[:, None]
    bend_sigmas = np.where(falls, _FALL_SIGMA_M_PER_S2, _ACCELERATION_SIGMAS_M_PER_S2)

    on_floor, still, on_ray = np.ones((frames, 4)), np.ones((frames - 1, 4)), np.ones((frames, 3))
    for _ in range(4):
        system = PathSystem(frames, shared_sigmas)
        system.measure(
            view_axes, by_free, seen_at, on_ray * (evidence.trust[:, None] + 1e-6) / sigmas**2
        )
        system.difference((-1, 1), velocity / FPS, follows * (FPS / speed_sigma[:, None]) ** 2)
        holds = planted[1:] * planted[:-1] * still * follows
        for sole in range(4):
            weights = holds[:, sole, None] * (FPS / _PLANTED_SIGMA_M_PER_S) ** 2
            system.difference((-1, 1), -sole_steps[:, sole], weights)
        smooth = follows[1:] * follows[:-1] * (FPS**2 / bend_sigmas) ** 2
        system.difference((1, -2, 1), -GRAVITY / FPS**2 * up * falls, smooth)
        by_floor = np.zeros((frames, 4, 4))
        by_floor[..., 0] = 1
        by_floor[..., 1:3] = (hips[:, None] + evidence.soles) @ _level_axes(up)
        by_height = np.broadcast_to(up, (frames, 4, 3))
        system.measure(
            by_height, by_floor, -heights, (planted + 1e-6) * on_floor / _FLOOR_SIGMA_M**2
        )
        hips, shared, covariance = system.solve()

        # Whatever disagrees with the rest counts for less next time.
        on_floor = _robust((hips @ up)[:, None] + heights + by_floor @ shared, 0.06)
        still = _robust(length(np.diff(hips, axis=0)[:, None] + sole_steps) * FPS, 0.4)
        on_ray = _robust(dot(view_axes, hips[:, None]) + by_free @ shared - seen_at, 3 * sigmas)
    return Placement(hips, ground, flying, up, shared, covariance, shared_sigmas)


def _level_axes(up: Floats) -> Floats:
    return quat.to_matrix(quat.between(Y, up))[:, [0, 2]]


def _robust(misses: Floats, scale: Floats | float) -> Floats:
    return np.asarray((1 + (misses / scale) ** 2) ** -0.5)
