"""Find the hips' path, the floor and the lens from everything that bears on them.

The image gives the direction to the person well and the distance badly. Planted feet and the
network's velocity give each step well and drift over time. The floor ties the two together.
"""

from dataclasses import dataclass

import numpy as np

from lifting.camera import looking_along
from lifting.features import FPS
from lifting.path_system import PathSystem
from retarget import quaternions as quat
from retarget.arrays import Bools, Floats, Y, dot, length, smoothstep, unit

# Errors of one frame's evidence. They are widened by how long each error persists.
_SIDEWAYS_SIGMA_M = 0.02
_DISTANCE_SIGMA = 0.09
_SPEED_SIGMA_M_PER_S, _SPEED_SIGMA_SHARE = 0.25, 0.25
_PLANTED_SIGMA_M_PER_S = 0.5
_FLOOR_SIGMA_M = 0.09
# Hops and landings are far more abrupt than any change of direction.
_ACCELERATION_SIGMAS_M_PER_S2 = np.array([5.0, 25.0, 5.0])
_TILT_SIGMA = 0.025
_FOCAL_SIGMA = 0.12


@dataclass(frozen=True, eq=False)
class Evidence:
    """All in the camera's frame."""

    hips: Floats
    """(frames, 3), from each frame alone."""
    trust: Floats
    """(frames,), 0 to 1, in `hips`."""
    velocity: Floats
    soles: Floats
    """(frames, 4, 3), from the hips."""
    contacts: Floats
    """(frames, 4), as probabilities."""
    up: Floats
    """(3,)."""
    follows: Bools
    """(frames - 1,): false where the person left the picture between two frames."""


@dataclass(frozen=True, eq=False)
class Placement:
    hips: Floats
    """(frames, 3), in the camera's frame."""
    up: Floats
    focal_factor: float
    """The factor on the assumed focal length that would fit best."""


def place(evidence: Evidence, estimate_focal: bool) -> Placement:
    frames, follows = len(evidence.hips), evidence.follows[:, None]
    view_axes = quat.to_matrix(looking_along(evidence.hips)).swapaxes(1, 2)
    sigmas = np.full((frames, 3), _SIDEWAYS_SIGMA_M)
    sigmas[:, 2] = length(evidence.hips) * _DISTANCE_SIGMA
    level_axes = quat.to_matrix(quat.between(Y, evidence.up))[:, [0, 2]]
    planted = smoothstep(evidence.contacts, 0.4, 0.95)
    velocity = (evidence.velocity[1:] + evidence.velocity[:-1]) / 2
    speed_sigma = _SPEED_SIGMA_M_PER_S + _SPEED_SIGMA_SHARE * length(velocity)
    sole_steps = np.diff(evidence.soles, axis=0)
    # The shared unknowns: the camera's height, two tilts of the floor, and the focal length.
    shared_sigmas = np.array(
        [100, _TILT_SIGMA, _TILT_SIGMA, _FOCAL_SIGMA if estimate_focal else 1e-6]
    )
    by_focal = np.zeros((frames, 3, 4))
    by_focal[..., 3] = -view_axes[..., 2] * evidence.hips[:, 2:]

    hips, shared = evidence.hips, np.zeros(4)
    on_floor, still, on_ray = np.ones((frames, 4)), np.ones((frames - 1, 4)), np.ones((frames, 3))
    for _ in range(4):
        system = PathSystem(frames, shared_sigmas)
        seen_at = dot(view_axes, evidence.hips[:, None])
        system.measure(
            view_axes, by_focal, seen_at, on_ray * (evidence.trust[:, None] + 1e-6) / sigmas**2
        )
        system.difference((-1, 1), velocity / FPS, follows * (FPS / speed_sigma[:, None]) ** 2)
        holds = planted[1:] * planted[:-1] * still * follows
        for sole in range(4):
            weights = holds[:, sole, None] * (FPS / _PLANTED_SIGMA_M_PER_S) ** 2
            system.difference((-1, 1), -sole_steps[:, sole], weights)
        smooth = follows[1:] * follows[:-1] * (FPS**2 / _ACCELERATION_SIGMAS_M_PER_S2) ** 2
        system.difference((1, -2, 1), np.zeros((len(smooth), 3)), smooth)
        by_floor = np.zeros((frames, 4, 4))
        by_floor[..., 0] = 1
        by_floor[..., 1:3] = (hips[:, None] + evidence.soles) @ level_axes
        by_height = np.broadcast_to(evidence.up, (frames, 4, 3))
        heights = evidence.soles @ evidence.up
        system.measure(by_height, by_floor, -heights, planted * on_floor / _FLOOR_SIGMA_M**2)
        hips, shared = system.solve()

        # Whatever disagrees with the rest counts for less next time.
        on_floor = _robust((hips @ evidence.up)[:, None] + heights + by_floor @ shared, 0.06)
        still = _robust(length(np.diff(hips, axis=0)[:, None] + sole_steps) * FPS, 0.4)
        on_ray = _robust(dot(view_axes, hips[:, None]) + by_focal @ shared - seen_at, 3 * sigmas)
    return Placement(hips, unit(evidence.up + level_axes @ shared[1:3]), float(np.exp(shared[3])))


def _robust(misses: Floats, scale: Floats | float) -> Floats:
    return np.asarray((1 + (misses / scale) ** 2) ** -0.5)
