"""Bundle adjustment: the poses and focal lengths of a few frames, from the points they share.

A point lies on its ray in the first frame that sees it, at an inverse depth. That stays well
behaved when the camera does not travel, and makes the points cheap to eliminate.
"""

from dataclasses import dataclass, field, replace

import numpy as np
from scipy import sparse

from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, Ints, dot, length

_PIXEL_SIGMA = 0.25
# The scene's unit is a typical point's distance. These are for one step between frames.
_INVERSE_DEPTH_SIGMA, _SWERVE_SIGMA, _JERK_SIGMA_RADIANS = 2.0, 0.02, 0.1
_ZOOM_SIGMA, _FIXED = 0.02, 1e-5
_MOST_STEPS = 30


@dataclass(frozen=True, eq=False)
class Matches:
    """Each row is a point seen again. Pixels are from the picture's centre, with Y up."""

    point: Ints
    first: Ints
    first_pixels: Floats
    frame: Ints
    pixels: Floats


@dataclass(frozen=True, eq=False)
class Bundle:
    rotations: Floats
    positions: Floats
    log_focals: Floats
    inverse_depths: Floats = field(default_factory=lambda: np.ones(0))


@dataclass(frozen=True)
class Freedom:
    travels: bool
    zooms: bool
    log_focal: float
    """What the first frame's is expected to be."""
    log_focal_sigma: float


def adjust(bundle: Bundle, matches: Matches, freedom: Freedom) -> tuple[Bundle, Floats]:
    """The best bundle near this one, and how many pixels it misses each match by."""
    prior = _prior(len(bundle.rotations), freedom)
    bundle = replace(bundle, inverse_depths=np.ones(matches.point.max() + 1))
    for pixels in (30, 3):
        bundle = _with_best_depths(bundle, matches, np.full(len(matches.point), pixels))
    damping, miss = 1e-6, _usual_miss(bundle, matches)
    for _ in range(_MOST_STEPS):
        # While the fit is poor, a large miss is no sign of an outlier. Flow drifts with time.
        variances = (_PIXEL_SIGMA**2 + (2 * miss) ** 2) * (
            0.7 + 0.3 * (matches.frame - matches.first)
        )
        cost = _cost(bundle, matches, variances, freedom, prior)
        tried = _step(bundle, matches, variances, freedom, prior, damping)
        tried = _with_best_depths(tried, matches, variances)
        gain = cost - _cost(tried, matches, variances, freedom, prior)
        if gain > 0:
            bundle, miss, damping = tried, _usual_miss(tried, matches), damping / 10
            if gain < 5e-4 * cost and damping < 1e-6:
                break
        elif (damping := max(damping * 30, 1e-7)) > 1:
            break
    return bundle, length(_misses(bundle, matches)[0])


def _usual_miss(bundle: Bundle, matches: Matches) -> float:
    return float(np.percentile(length(_misses(bundle, matches)[0]), 75))


def _with_best_depths(bundle: Bundle, matches: Matches, variances: Floats) -> Bundle:
    """Turning and travel trade off along a curved valley, which a step alone would leave."""
    misses, by_world, _, _, _, baseline = _misses(bundle, matches)
    by_depth, weight = (
        (by_world @ baseline[..., None])[..., 0],
        1 / (variances + dot(misses, misses) / 4),
    )
    side = np.bincount(matches.point, weight * dot(by_depth, misses))
    side += (bundle.inverse_depths - 1) / _INVERSE_DEPTH_SIGMA**2
    normal = np.bincount(matches.point, weight * dot(by_depth, by_depth)) + _INVERSE_DEPTH_SIGMA**-2
    return replace(bundle, inverse_depths=np.maximum(bundle.inverse_depths - side / normal, 0))


def _prior(frames: int, freedom: Freedom) -> Floats:
    """The inverse covariance of the frames' turns, positions and focal lengths, 7 to a frame."""
    each = np.eye(frames)
    steps, bends = np.diff(each, axis=0), np.diff(each, 2, axis=0)
    first = np.outer(each[0], each[0])
    turn = first / _FIXED**2 + bends.T @ bends / _JERK_SIGMA_RADIANS**2 + each
    place = (
        (first if freedom.travels else each) / _FIXED**2
        + bends.T @ bends / _SWERVE_SIGMA**2
        + each * 1e-2
    )
    focal = first / freedom.log_focal_sigma**2
    focal += steps.T @ steps / (_ZOOM_SIGMA if freedom.zooms else _FIXED) ** 2
    return np.asarray(
        sum(
            np.kron(block, np.diag(np.arange(7) // 3 == n))
            for n, block in enumerate((turn, place, focal))
        )
    )


def _deviation(bundle: Bundle, freedom: Freedom) -> Floats:
    """From the prior's mean. Turns are left out, since the prior only steadies their steps."""
    return np.column_stack(
        [bundle.positions * 0, bundle.positions, bundle.log_focals - freedom.log_focal]
    ).ravel()


def _misses(bundle: Bundle, matches: Matches) -> tuple[Floats, ...]:
    """The misses, then what their derivatives are made of."""
    focals, turns = np.exp(bundle.log_focals)[:, None], quat.to_matrix(bundle.rotations)
    flat = matches.first_pixels / focals[matches.first]
    widening = (turns[matches.first, :, :2] @ flat[..., None])[..., 0]
    ray = widening - turns[matches.first, :, 2]
    baseline = bundle.positions[matches.first] - bundle.positions[matches.frame]
    towards = ray + bundle.inverse_depths[matches.point, None] * baseline
    axes = turns[matches.frame].swapaxes(1, 2)
    seen = (axes @ towards[..., None])[..., 0]
    depth = np.maximum(-seen[:, 2:], 0.05)
    slope, focal = seen[:, :2] / depth, focals[matches.frame]
    by_world = (axes[:, :2] + slope[..., None] * axes[:, 2:]) * (focal / depth)[..., None]
    return slope * focal - matches.pixels, by_world, ray, towards, widening, baseline


def _cost(
    bundle: Bundle, matches: Matches, variances: Floats, freedom: Freedom, prior: Floats
) -> float:
    deviation = _deviation(bundle, freedom)
    surprise = np.log1p(length(_misses(bundle, matches)[0]) ** 2 / variances / 4) * 4
    depths = ((bundle.inverse_depths - 1) / _INVERSE_DEPTH_SIGMA) ** 2
    return float(surprise.sum() + depths.sum() + deviation @ prior @ deviation)


def _step(
    bundle: Bundle,
    matches: Matches,
    variances: Floats,
    freedom: Freedom,
    prior: Floats,
    damping: float,
) -> Bundle:
    """One Levenberg-Marquardt step, with outliers weighted down."""
    misses, by_world, ray, towards, widening, baseline = _misses(bundle, matches)
    projected = misses + matches.pixels
    weight = (variances + length(misses) ** 2 / 4)[:, None] ** -0.5
    by_place = by_world * bundle.inverse_depths[matches.point, None, None]
    blocks = [np.cross(ray[:, None], by_world), by_place, -by_world @ widening[..., None]]
    blocks += [-np.cross(towards[:, None], by_world), -by_place, projected[..., None]]
    values = np.concatenate(blocks, axis=2) * weight[..., None]
    columns = np.stack([matches.first, matches.frame], axis=1)[..., None] * 7 + np.arange(7)
    rows, points = misses.size, len(bundle.inverse_depths)
    by_frames = sparse.csr_array(
        (values.ravel(), np.repeat(columns, 2, axis=0).ravel(), np.arange(rows + 1) * 14),
        (rows, len(prior)),
    )
    by_depth = ((by_world @ baseline[..., None])[..., 0] * weight).ravel()
    by_depths = sparse.csr_array(
        (by_depth, np.repeat(matches.point, 2), np.arange(rows + 1)), (rows, points)
    )
    misses = (misses * weight).ravel()

    normal = (by_frames.T @ by_frames).toarray()
    normal += np.diag(np.diag(normal) * damping) + prior
    side = by_frames.T @ misses + prior @ _deviation(bundle, freedom)
    depth_normal = by_depths.T @ by_depth * (1 + damping) + _INVERSE_DEPTH_SIGMA**-2
    depth_side = by_depths.T @ misses + (bundle.inverse_depths - 1) / _INVERSE_DEPTH_SIGMA**2
    coupling = (by_frames.T @ by_depths).toarray()
    scaled = coupling / depth_normal
    change = -np.linalg.solve(normal - scaled @ coupling.T, side - scaled @ depth_side)
    deepening = -(depth_side + coupling.T @ change) / depth_normal
    change = change.reshape(-1, 7)
    return Bundle(
        quat.multiply(quat.from_rotvec(change[:, :3]), bundle.rotations),
        bundle.positions + change[:, 3:6],
        bundle.log_focals + change[:, 6].clip(-1, 1),
        np.maximum(bundle.inverse_depths + deepening, 0),
    )
