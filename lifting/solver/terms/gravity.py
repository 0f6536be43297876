"""Gravity points where the lifter says, and most cameras are not rolled."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from lifting.completion.hidden_limbs import pair_visibility
from lifting.model.records import ArrayRecord
from lifting.model.track import Track, prominence
from lifting.network.inference import Estimate
from lifting.solver.residuals import Residuals, cauchy, huber
from lifting.solver.unknowns import UP, Shared, World
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, Ints, Y, cross, dot, length, smoothstep, unit
from retarget.model.humanoid import BONE


@dataclass(frozen=True)
class GravityTuning:
    """Pairs are for the lifter's error about the line of sight, and towards the camera."""

    sigmas_rad: tuple[float, float] = (0.045, 0.075)
    """For someone upright, in plain view."""
    doubt_rad: tuple[float, float] = (1.0, 3.0)
    """Adds to them for each unit by which the lifter's `up` is short."""
    lying_rad: tuple[float, float] = (0.06, 0.03)
    """Adds to them for someone who is not upright."""
    overhead_rad: tuple[float, float] = (0.0, 0.1)
    """Adds to them for someone seen from high above."""
    hidden_feet_factor: float = 2.0
    """On all of that, where no ankle shows."""
    outlier_sigmas: float = 3.0
    roll_sigma_rad: float = 0.06
    """Of a camera's roll. It is wide, since the lifter has this prior too."""
    roll_outlier_rad: float = 0.04
    max_likely_roll_rad: float = 0.5
    """A reading that rolls the camera by more counts for little in the first guess."""


TUNING = GravityTuning()
_READING_STEP_FRAMES = 4


@dataclass(frozen=True, eq=False)
class GravityReadings(ArrayRecord):
    """The lifter's direction against gravity, in some of a view's frames, in the camera's axes."""

    view: int
    frames: Ints
    axes: Floats
    """(frames, 3, 3): two unit vectors across it, as the sigmas are paired, and then itself."""
    sigmas: Floats
    """(frames, 2), in radians."""
    weights: Floats
    """(frames,): in any unit. Gravity is read better from someone large and clear."""

    def axes_in(self, world: World) -> Floats:
        return quat.rotate(world.cameras[self.view].rotations[self.frames, None], self.axes)


def read_gravity(
    view: int, frames: Ints, estimate: Estimate, track: Track, rays: Floats
) -> GravityReadings:
    """From consecutive frames of a track, its keypoints' rays and the lifter's estimate."""
    up, back = unit(estimate.up), -unit(rays[:, track.layout.torso].mean(axis=1))
    sideways = unit(cross(up, back))
    uprightness = dot(quat.rotate(estimate.rotations[:, BONE["chest"]], Y), up)
    sigmas = (
        TUNING.sigmas_rad
        + np.outer(np.maximum(1 - length(estimate.up), 0), TUNING.doubt_rad)
        + np.outer(smoothstep(uprightness, 0.8, 0.3), TUNING.lying_rad)
        + np.outer(smoothstep(dot(back, up), 0.4, 0.65), TUNING.overhead_rad)
    )
    sigmas[pair_visibility(track, "Ankle") < 0.5] *= TUNING.hidden_feet_factor
    axes = np.stack([sideways, cross(sideways, up), up], axis=1)
    weights = prominence(track.pixels, track.confidence) ** 2 + 1e-9
    return GravityReadings(view, frames, axes, sigmas, weights)[::_READING_STEP_FRAMES]


def likeliest_up(world: World, readings: Sequence[GravityReadings]) -> Floats:
    """(3,): a start for the solve. It is the lifter's, from the frames that roll a camera least."""
    total = np.zeros(3)
    for own in readings:
        x, y, _ = own.axes[:, 2].T
        kept = cauchy(np.arctan2(x, y) ** 2, TUNING.max_likely_roll_rad) ** 2
        total += own.weights * kept @ own.axes_in(world)[:, 2]
    return unit(total)


def lifted_gravity(world: World, readings: Sequence[GravityReadings]) -> Iterator[Residuals]:
    """The angles by which it differs from the lifter's in each view, in radians.

    Its error holds for a whole shot and for everyone in it, so a view counts as one sample.
    """
    for view in {each.view for each in readings}:
        first, *others = [each for each in readings if each.view == view]
        joined = first.joined_to(*others)
        axes = joined.axes_in(world)[:, :2]
        values = axes @ world.up
        shares = joined.weights / joined.weights.sum()
        kept = huber(values**2, joined.sigmas * TUNING.outlier_sigmas)
        by_shared = {UP: axes @ world.up_jacobian, Shared("turn", view): cross(axes, world.up)}
        yield Residuals(values, shares[:, None] * kept / joined.sigmas**2, by_shared)


def level_cameras(world: World, tolerance: float) -> Iterator[Residuals]:
    """Each camera's mean roll, in radians. It also keeps the unknown at unit length."""
    yield Residuals(length(world[UP]).reshape(1, 1) - 1, np.array(1e4), {UP: world.up})
    for view, camera in enumerate(world.cameras):
        axes = quat.to_matrix(camera.rotations[::_READING_STEP_FRAMES]).mean(axis=0).T[:2]
        x, y = axes @ world.up
        # A camera that looks straight down has no roll.
        level = x * x + y * y + 1e-9
        roll, by_up = np.arctan2(x, y).reshape(1, 1), (y * axes[0] - x * axes[1]) / level
        kept = cauchy(roll**2, TUNING.roll_outlier_rad * min(tolerance, 3))
        by_shared = {UP: by_up @ world.up_jacobian, Shared("turn", view): cross(by_up, world.up)}
        yield Residuals(roll, kept * level / TUNING.roll_sigma_rad**2, by_shared)
