"""Corrupt true keypoints as a detector does: errors, cropping, occlusion and swapped legs."""

from dataclasses import dataclass

import numpy as np

from lifting.model.body import LIFTER_LAYOUT
from lifting.training.augment import smooth_noise
from lifting.training.detector_errors import from_hips
from lifting.training.shots import PoseDetections
from retarget.math.arrays import Bools, Floats


@dataclass(frozen=True)
class KeypointNoiseTuning:
    """How badly the simulated detector does. A probability is for one window."""

    error_factors: tuple[float, float] = (0.65, 1.25)
    """The range of a factor on its measured errors."""
    max_jitter_m: float = 0.005
    """The greatest sigma of the white noise on each keypoint."""
    max_depth_drift_m: float = 0.03
    """The greatest sigma of the slow noise on each keypoint's depth."""
    hidden_drift_m: float = 0.06
    """The sigma of the slow noise on those that it cannot see, but still guesses at."""
    cropped_below_probability: float = 0.14
    """That the picture ends somewhere between the chest and the feet."""
    cropped_side_probability: float = 0.03
    """That it cuts off a given side of the body."""
    hidden_limb_probability: float = 0.03
    """That a given limb is hidden for up to a second."""
    dropout_probability: float = 0.12
    """That the whole body is lost for up to half a second."""
    leg_swap_probability: float = 0.1
    """That the legs are swapped for a few frames."""


TUNING = KeypointNoiseTuning()

_ARMS = LIFTER_LAYOUT.pairs("Elbow", "Wrist", "Pinky", "Index")
_LEGS = LIFTER_LAYOUT.lower_legs


@dataclass(frozen=True, eq=False)
class NoisyKeypoints:
    """What the simulated detector reports. The last three are (frames, batch, keypoints)."""

    points: Floats
    """(frames, batch, keypoints, 3): in metres in each frame's view. Only x and y are noisy."""
    depth: Floats
    """Its own estimate, in metres nearer than the hips."""
    confidence: Floats
    visibility: Floats


def simulate_detector(
    points: Floats, errors: PoseDetections, valid: Bools, rng: np.random.Generator
) -> NoisyKeypoints:
    """Corrupt true keypoints (frames, batch, keypoints, 3), in metres in each frame's view.

    `errors` are as `detector_errors` gives them. Nothing is detected outside the `valid` frames
    (frames, batch).
    """
    frames, count = valid.shape
    noisy, depth = _add_errors(points, errors.points, rng)
    known = (errors.confidence > 0) & _random_visibility(points, rng) & valid[..., None]
    drift = smooth_noise(rng, frames, (count, 1, 2), 15)
    noisy[..., :2] += ~known[..., None] * drift * TUNING.hidden_drift_m
    # On other footage the detector is more sure of itself, or less.
    exponents = np.exp(rng.normal(0, 0.3, (2, count, 1))).astype(np.float32)
    confidence = errors.confidence ** exponents[0] * known
    visibility = errors.visibility ** exponents[1]

    is_swapped = _random_spans(rng, frames, count, TUNING.leg_swap_probability, 9)[..., 0]
    order = np.arange(len(LIFTER_LAYOUT))
    order[_LEGS] = LIFTER_LAYOUT.opposite[_LEGS]
    for values in (noisy, depth, confidence):
        values[is_swapped] = values[is_swapped][:, order]
    return NoisyKeypoints(noisy, depth, confidence, visibility)


def _add_errors(points: Floats, errors: Floats, rng: np.random.Generator) -> tuple[Floats, Floats]:
    """`NoisyKeypoints.points` and `depth`."""
    frames, count, keypoints = points.shape[:3]
    noisy = points.copy()
    errors = errors * rng.uniform(*TUNING.error_factors, (count, 1, 1))
    noisy[..., :2] += errors[..., :2]
    jitter = rng.standard_normal(noisy[..., :2].shape, np.float32)
    noisy[..., :2] += jitter * rng.uniform(0, TUNING.max_jitter_m, (count, 1, 1))
    depth = from_hips(points[..., 2]) + errors[..., 2] * rng.uniform(0.85, 1.2, (count, 1))
    # On real people its depth is scaled and sheared against what it gives on renders.
    scale, shear = np.exp(rng.normal(0, 0.12, (count, 1))), rng.normal(0, 0.07, (count, 1))
    depth = depth * scale + from_hips(points[..., 1]) * shear
    drift = smooth_noise(rng, frames, (count, keypoints), 40)
    depth = depth + drift * rng.uniform(0, TUNING.max_depth_drift_m, (count, 1))
    return noisy, depth.astype(np.float32)


def _random_visibility(points: Floats, rng: np.random.Generator) -> Bools:
    """Which keypoints are left once the picture is cropped, and limbs and frames are hidden."""
    frames, count = points.shape[:2]
    is_cropped = rng.random(count) < TUNING.cropped_below_probability
    bottom = np.where(is_cropped, rng.uniform(-0.85, 0.4, count), -np.inf)[:, None]
    shoulders = points[..., LIFTER_LAYOUT.pairs("Shoulder"), 1].min(axis=-1, keepdims=True)
    hidden = points[..., 1] < np.minimum(bottom, shoulders - 0.03)
    edge = smooth_noise(rng, frames, (count, 1), 25) * 0.3 + 0.35
    each = TUNING.cropped_side_probability
    side = rng.choice([-1, 1, 0], (count, 1), p=[each, each, 1 - 2 * each])
    hidden |= (points[..., 0] * side > edge) & (side != 0)
    for limb in (_ARMS[::2], _ARMS[1::2], _LEGS[::2], _LEGS[1::2]):
        hidden[..., limb] |= _random_spans(rng, frames, count, TUNING.hidden_limb_probability, 30)
    hidden |= _random_spans(rng, frames, count, TUNING.dropout_probability, 16)
    return np.asarray(~hidden)


def _random_spans(
    rng: np.random.Generator, frames: int, count: int, probability: float, longest: int
) -> Bools:
    """(frames, count, 1): in some of the windows, one run of fewer than `longest` frames."""
    start, duration = rng.integers(-longest // 2, frames, count), rng.integers(1, longest, count)
    since = np.arange(frames)[:, None] - start
    is_inside = (since >= 0) & (since < duration) & (rng.random(count) < probability)
    return np.asarray(is_inside[..., None])
