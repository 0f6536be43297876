"""Solve for one person's root trajectory, together with the floor and the focal length.

The image gives the direction to the person well and the distance badly. Planted feet and the
network's velocity give each step well and drift over time. The floor ties the two together.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np

from lifting.model.camera import looking_along
from lifting.model.physics import GRAVITY_M_PER_S2
from lifting.model.track import FPS
from lifting.solver.ground_levels import find_ground_levels
from lifting.solver.path_system import PathSystem
from retarget.math import quaternions as quat
from retarget.math.arrays import Bools, Floats, Y, dot, length, smoothstep, unit


@dataclass(frozen=True)
class PlacementTuning:
    """The standard deviation of each term. Those of one frame are widened, since errors persist."""

    sideways_sigma_m: float = 0.02
    """Of the hips in the image, across the line of sight."""
    distance_sigma: float = 0.09
    """Of the hips along the line of sight, as a fraction of their distance."""
    speed_sigma_m_per_s: float = 0.25
    """Of the network's velocity, at rest."""
    speed_sigma_fraction: float = 0.25
    """The fraction of the speed that adds to it."""
    falling_speed_sigma_m_per_s: float = 10.0
    """Adds to it between two ground levels: the network has never seen a long fall."""
    planted_sigma_m_per_s: float = 0.5
    """Of the speed of a planted heel or toe."""
    floor_sigma_m: float = 0.09
    """Of its height above the floor."""
    acceleration_sigmas_m_per_s2: tuple[float, float, float] = (5.0, 25.0, 5.0)
    """Of the hips along X, Y and Z. Hops and landings are more abrupt than changes of direction."""
    fall_sigma_m_per_s2: float = 4.0
    """Of their acceleration about gravity's, between two ground levels."""
    camera_height_sigma_m: float = 100.0
    """Of the camera's height, which the feet alone should decide."""
    tilt_sigma_rad: float = 0.025
    """Of the floor's normal, about the network's direction of gravity."""
    log_focal_sigma: float = 0.12
    """Of the logarithm of the focal length, about the assumed one."""
    travel_sigma_m: float = 30.0
    """Of the length of one unit of a travelling camera's path."""
    floor_outlier_m: float = 0.06
    """The height at which a planted sole begins to count as an outlier."""
    slide_outlier_m_per_s: float = 0.4
    """The speed at which it does."""


TUNING = PlacementTuning()

# A prior this narrow holds an unknown at zero.
_FIXED_SIGMA = 1e-6


@dataclass(frozen=True, eq=False)
class TrajectoryEvidence:
    """What bears on one person's trajectory, with a row for each frame in view.

    Vectors are in metres and seconds, along the axes of the shot's first camera.
    """

    camera_positions: Floats
    """(frames, 3)."""
    hips: Floats
    """(frames, 3): from the camera, as each frame alone places them."""
    hips_confidence: Floats
    """(frames,), 0 to 1."""
    velocity: Floats
    """(frames, 3): the network's, of the hips."""
    soles: Floats
    """(frames, 4, 3): the heel and toe of the left foot and then the right, from the hips."""
    contacts: Floats
    """(frames, 4): the probability that each is planted."""
    shows_feet: Bools
    """(frames,): whether an ankle is in plain view."""
    ups: Floats
    """(frames, 3): the network's direction against gravity, scaled by its weight."""
    is_consecutive: Bools
    """(frames - 1,): false where the person left the picture between two rows."""


class SharedUnknowns(NamedTuple):
    """The unknowns that all frames share, in the order of their covariance's rows."""

    camera_height_m: float
    """Of the first camera, above the lowest ground."""
    tilt_x_rad: float
    """How far the floor's normal leans from the assumed one, towards +X."""
    tilt_z_rad: float
    """The same, towards +Z."""
    free: float
    """The unknown that `place` was told to leave free. Zero if there was none."""


@dataclass(frozen=True, eq=False)
class Placement:
    """One person's solved trajectory, in the space of their `TrajectoryEvidence`."""

    hips: Floats
    """(frames, 3): from the first camera."""
    ground: Floats
    """(frames,): the height of the ground underfoot above the lowest ground, in metres."""
    flying: Bools
    """(frames,): in the air between one ground level and another."""
    assumed_up: Floats
    """(3,): the floor's normal that the solve began from."""
    shared: SharedUnknowns
    covariance: Floats
    """(4, 4): the posterior's, of `shared`."""
    prior_sigmas: SharedUnknowns

    @property
    def variances(self) -> SharedUnknowns:
        """The posterior variance of each shared unknown."""
        return SharedUnknowns(*np.diagonal(self.covariance))

    @property
    def up(self) -> Floats:
        """(3,): the floor's unit normal."""
        return self.tilted_up(self.shared)

    def tilted_up(self, shared: SharedUnknowns) -> Floats:
        """(3,): the floor's unit normal, given these tilts from `assumed_up`."""
        tilts = shared.tilt_x_rad, shared.tilt_z_rad
        return unit(self.assumed_up + _horizontal_axes(self.assumed_up) @ tilts)


def mean_up(people: Sequence[TrajectoryEvidence]) -> Floats:
    """(3,): the unit vector against gravity, as a weighted mean over all people and frames."""
    return unit(np.sum([(one.hips_confidence + 1e-6) @ one.ups for one in people], axis=0))


def place(
    evidence: TrajectoryEvidence,
    up: Floats | None = None,
    free: Literal["focal", "travel", ""] = "",
    solve_tilt: bool = True,
) -> Placement:
    """Solve for the trajectory by iteratively reweighted least squares.

    `up` is the floor's normal to begin from; by default, the network's. `free` adds an unknown:
    "focal" is the logarithm of a factor on the focal length, and "travel" is the factor that
    turns `evidence.camera_positions` into metres.
    """
    frames, is_consecutive = len(evidence.hips), evidence.is_consecutive[:, None]
    up = mean_up([evidence]) if up is None else up
    tilt_sigma = TUNING.tilt_sigma_rad if solve_tilt else _FIXED_SIGMA
    free_sigmas = {"focal": TUNING.log_focal_sigma, "travel": TUNING.travel_sigma_m}
    prior_sigmas = SharedUnknowns(
        TUNING.camera_height_sigma_m, tilt_sigma, tilt_sigma, free_sigmas.get(free, _FIXED_SIGMA)
    )

    # The image term measures the hips across each frame's line of sight, and along it.
    view_axes = quat.to_matrix(looking_along(evidence.hips)).swapaxes(1, 2)
    image_sigmas = np.full((frames, 3), TUNING.sideways_sigma_m)
    image_sigmas[:, 2] = length(evidence.hips) * TUNING.distance_sigma
    if free == "travel":
        hips = evidence.hips
        by_free = -dot(view_axes, evidence.camera_positions[:, None])
    else:
        hips = evidence.camera_positions + evidence.hips
        by_free = -view_axes[..., 2] * evidence.hips[:, 2:]
    image_jacobian, measured = _shared_jacobian(free=by_free), dot(view_axes, hips[:, None])
    confidence = evidence.hips_confidence[:, None] + 1e-6

    is_down = evidence.contacts.max(axis=1) > 0.5
    is_down &= evidence.shows_feet & (evidence.hips_confidence > 0.1)
    ground, flying = find_ground_levels(
        hips[:, None] + evidence.soles, up, is_down, evidence.is_consecutive
    )
    planted = smoothstep(evidence.contacts, 0.4, 0.95) * ~flying[:, None]
    sole_heights = evidence.soles @ up - ground[:, None]
    sole_steps = np.diff(evidence.soles, axis=0)

    velocity = (evidence.velocity[1:] + evidence.velocity[:-1]) / 2
    speed_sigmas = TUNING.speed_sigma_m_per_s + TUNING.speed_sigma_fraction * length(velocity)
    speed_sigmas += TUNING.falling_speed_sigma_m_per_s * flying[1:]
    velocity_weights = is_consecutive * (FPS / speed_sigmas[:, None]) ** 2
    is_falling = (flying[2:] & flying[:-2])[:, None]
    acceleration = -GRAVITY_M_PER_S2 / FPS**2 * up * is_falling
    sigmas = np.where(is_falling, TUNING.fall_sigma_m_per_s2, TUNING.acceleration_sigmas_m_per_s2)
    acceleration_weights = is_consecutive[1:] * is_consecutive[:-1] * (FPS**2 / sigmas) ** 2

    # Robust weights: whatever disagrees with one solve counts for less in the next.
    on_ray, still, on_floor = np.ones((frames, 3)), np.ones((frames - 1, 4)), np.ones((frames, 4))
    for _ in range(4):
        system = PathSystem(frames, np.array(prior_sigmas))
        system.add_measurements(
            view_axes, image_jacobian, measured, on_ray * confidence / image_sigmas**2
        )
        system.add_differences((-1, 1), velocity / FPS, velocity_weights)
        held = planted[1:] * planted[:-1] * still * is_consecutive
        for sole in range(4):
            weights = held[:, sole, None] * (FPS / TUNING.planted_sigma_m_per_s) ** 2
            system.add_differences((-1, 1), -sole_steps[:, sole], weights)
        system.add_differences((1, -2, 1), acceleration, acceleration_weights)
        by_tilts = (hips[:, None] + evidence.soles) @ _horizontal_axes(up)
        floor_jacobian = _shared_jacobian(1, *np.moveaxis(by_tilts, -1, 0))
        weights = (planted + 1e-6) * on_floor / TUNING.floor_sigma_m**2
        system.add_measurements(
            np.broadcast_to(up, (frames, 4, 3)), floor_jacobian, -sole_heights, weights
        )
        hips, shared, covariance = system.solve()

        image_residuals = dot(view_axes, hips[:, None]) + image_jacobian @ shared - measured
        slide_speeds = length(np.diff(hips, axis=0)[:, None] + sole_steps) * FPS
        floor_residuals = (hips @ up)[:, None] + sole_heights + floor_jacobian @ shared
        on_ray = _pseudo_huber_weights(image_residuals, 3 * image_sigmas)
        still = _pseudo_huber_weights(slide_speeds, TUNING.slide_outlier_m_per_s)
        on_floor = _pseudo_huber_weights(floor_residuals, TUNING.floor_outlier_m)
    return Placement(hips, ground, flying, up, SharedUnknowns(*shared), covariance, prior_sigmas)


def _shared_jacobian(
    camera_height: Floats | float = 0.0,
    tilt_x: Floats | float = 0.0,
    tilt_z: Floats | float = 0.0,
    free: Floats | float = 0.0,
) -> Floats:
    """Derivatives (frames, n) by each of the `SharedUnknowns` -> (frames, n, 4)."""
    return np.stack(np.broadcast_arrays(camera_height, tilt_x, tilt_z, free), axis=-1)


def _horizontal_axes(up: Floats) -> Floats:
    """(3, 2): as columns, the X and Z axes of a floor with this normal."""
    return quat.to_matrix(quat.between(Y, up))[:, [0, 2]]


def _pseudo_huber_weights(residuals: Floats, scale: Floats | float) -> Floats:
    return np.asarray((1 + (residuals / scale) ** 2) ** -0.5)
