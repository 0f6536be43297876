"""Training examples: true motion, seen by a random camera through the detector's real errors."""

from dataclasses import dataclass

import numpy as np

from lifting.model.body import Body, at_standard_height
from lifting.model.keypoints import KEYPOINTS, LEG_POINTS, OPPOSITE_KEYPOINT, pairs
from lifting.network.features import FPS, encode
from lifting.training import shots as batches
from lifting.training.augment import loosen, wander
from lifting.training.errors import depth_from_hips, detector_errors, mirror_errors, viewed
from lifting.training.shots import PoseDetections, Shots
from lifting.training.windows import WindowSampler
from retarget.math import quaternions as quat
from retarget.math.arrays import Bools, Floats, X, Y, Z, length, unit
from retarget.model.humanoid import MIRROR

_FILMED_SHARE = 0.6
_ARM_POINTS = pairs("Elbow", "Wrist", "Pinky", "Index")


@dataclass(frozen=True, eq=False)
class Examples:
    """The input and what is true, (frames, batch, ...). Directions are in the features' views."""

    features: Floats
    matrices: Floats
    up: Floats
    velocity: Floats
    contacts: Bools
    proportions: Floats
    """(batch, proportions)."""
    keypoint_errors: Floats
    """In metres, and zero where the keypoint is hidden."""
    valid: Bools


class ExampleSource:
    """Mixes filmed shots, loosened so that they cannot be memorised, with new motion.

    A filmed shot keeps its own errors, which depend on pose and view. New motion borrows them.
    """

    def __init__(
        self, sampler: WindowSampler, shots: Shots, seen: PoseDetections, body: Body
    ) -> None:
        self._sampler, self._shots, self._body = sampler, shots, body
        self._errors = detector_errors(shots, seen, body)

    def draw(self, rng: np.random.Generator, count: int) -> Examples:
        which = rng.integers(len(self._shots.eyes), size=count)
        flipped = rng.random(count) < 0.5
        errors = mirror_errors(batches.pick(self._errors, which), flipped)
        kept = round(count * _FILMED_SHARE)
        filmed = _varied(batches.pick_shots(self._shots, which[:kept]), flipped[:kept], rng)
        fresh = batches.random_shots(self._sampler, rng, count - kept, len(errors.points))
        return _examples(batches.join_shots([filmed, fresh]), errors, self._body, rng)


def _varied(shots: Shots, flipped: Bools, rng: np.random.Generator) -> Shots:
    count = len(flipped)
    windows = loosen(shots.windows.mirrored(flipped), rng, rng.uniform(0.1, 0.7, count))
    proportions = shots.proportions * np.exp(rng.normal(0, 0.035, shots.proportions.shape))
    eyes = np.where(flipped[:, None], shots.eyes * MIRROR, shots.eyes)
    eyes = quat.rotate(quat.about(Y, rng.normal(0, 0.15, count)), eyes)
    eyes[:, 1] += rng.normal(0, 0.05, count) * length(eyes)
    return Shots(windows, at_standard_height(proportions), eyes)


def _examples(
    shots: Shots, errors: PoseDetections, body: Body, rng: np.random.Generator
) -> Examples:
    frames, count = shots.windows.valid.shape
    # Real people are not built like the mannequin, so each has keypoints of their own.
    shifts = rng.normal(0, 0.009, (count, len(KEYPOINTS), 3))
    shifts[:, pairs("Hip", "Shoulder")] *= 1.5
    shifts = shifts * 0.5 + (shifts + shifts[:, OPPOSITE_KEYPOINT] * MIRROR) * 0.6
    matrices, points = viewed(shots, Body(body.keypoint_offsets + shifts))

    noisy, depth = _with_errors(points, errors.points, rng)
    known = (errors.confidence > 0) & _in_view(points, rng) & shots.windows.valid[..., None]
    # The detector still guesses at a torso that it cannot see, badly.
    noisy[..., :2] += ~known[..., None] * wander(rng, frames, (count, 1, 2), 15) * 0.06
    sharpness = np.exp(rng.normal(0, 0.3, (2, count, 1))).astype(np.float32)
    confidence = errors.confidence ** sharpness[0] * known
    visibility = errors.visibility ** sharpness[1]
    noisy, depth, confidence = _with_swapped_legs([noisy, depth, confidence], rng)

    view_to_camera = _aim(shots, rng)
    rays = noisy @ quat.to_matrix(quat.inverse(view_to_camera)).astype(np.float32)
    rays /= np.maximum(-rays[..., 2:], 0.2)
    # The lens is only guessed, which also bends the direction in which the person is seen.
    rays[..., :2] *= np.exp(rng.normal(0, 0.2, (count, 1, 1)))
    features, views = encode(rays, depth, confidence, visibility)
    to_theirs = _roll_between(view_to_camera, views)

    from_world = quat.multiply(to_theirs, quat.inverse(shots.views()))
    flat_errors = noisy[..., :2] - points[..., :2]
    return Examples(
        features,
        quat.to_matrix(to_theirs).astype(np.float32)[:, :, None] @ matrices,
        quat.rotate(from_world, Y),
        quat.rotate(from_world, np.gradient(shots.root, axis=0) * FPS),
        shots.windows.contacts.reshape(frames, count, 4),
        shots.proportions,
        length(flat_errors) * (confidence > 0),
        shots.windows.valid,
    )


def _with_errors(points: Floats, errors: Floats, rng: np.random.Generator) -> tuple[Floats, Floats]:
    frames, count = points.shape[:2]
    noisy = points.copy()
    # The detector learned from real people, and errs less on them than on the mannequin.
    errors = errors * rng.uniform(0.4, 1.15, (count, 1, 1))
    noisy[..., :2] += errors[..., :2]
    jitter = rng.standard_normal(noisy[..., :2].shape, np.float32)
    noisy[..., :2] += jitter * rng.uniform(0, 0.005, (count, 1, 1))
    depth = depth_from_hips(points) + errors[..., 2] * rng.uniform(0.85, 1.2, (count, 1))
    # Its sense of depth on real people differs from that on the mannequin.
    height = points[..., 1] - points[..., pairs("Hip"), 1].mean(axis=-1, keepdims=True)
    depth = depth * np.exp(rng.normal(0, 0.12, (count, 1))) + height * rng.normal(
        0, 0.07, (count, 1)
    )
    drift = wander(rng, frames, (count, len(KEYPOINTS)), 40) * rng.uniform(0, 0.03, (count, 1))
    return noisy, (depth + drift).astype(np.float32)


def _spells(rng: np.random.Generator, frames: int, count: int, odds: float, longest: int) -> Bools:
    """One stretch of frames in a share of the windows: (frames, count, 1)."""
    start, span = rng.integers(-longest // 2, frames, count), rng.integers(1, longest, count)
    since = np.arange(frames)[:, None] - start
    return np.asarray(((since >= 0) & (since < span) & (rng.random(count) < odds))[..., None])


def _in_view(points: Floats, rng: np.random.Generator) -> Bools:
    """Crop the picture at the waist or an edge, and hide limbs and whole frames."""
    frames, count = points.shape[:2]
    bottom = np.where(rng.random(count) < 0.14, rng.uniform(-0.85, 0.4, count), -9)[:, None]
    shoulders = points[..., pairs("Shoulder"), 1].min(axis=-1, keepdims=True)
    hidden = points[..., 1] < np.minimum(bottom, shoulders - 0.03)
    edge = wander(rng, frames, (count, 1), 25) * 0.3 + 0.35
    side = rng.choice([-1, 1, 0], (count, 1), p=[0.03, 0.03, 0.94])
    hidden |= (points[..., 0] * side > edge) & (side != 0)
    for limb in (_ARM_POINTS[::2], _ARM_POINTS[1::2], LEG_POINTS[::2], LEG_POINTS[1::2]):
        hidden[..., limb] |= _spells(rng, frames, count, 0.03, 30)
    return np.asarray(~(hidden | _spells(rng, frames, count, 0.12, 16)))


def _with_swapped_legs(arrays: list[Floats], rng: np.random.Generator) -> list[Floats]:
    frames, count = arrays[0].shape[:2]
    swapped = _spells(rng, frames, count, odds=0.1, longest=9)[..., 0]
    order = np.arange(len(KEYPOINTS))
    order[LEG_POINTS] = OPPOSITE_KEYPOINT[LEG_POINTS]
    for values in arrays:
        values[swapped] = values[swapped][:, order]
    return arrays


def _aim(shots: Shots, rng: np.random.Generator) -> Floats:
    """Point a camera roughly at each shot, and return each view's rotation in that camera."""
    views = shots.views()
    frames, count = views.shape[:2]
    x, y, z = unit(shots.root.mean(axis=0) - shots.eyes).T
    tilt = np.arcsin(y)
    level = (rng.random(count) < 0.45) & (np.abs(tilt) < 0.35)
    pitch = np.where(level, rng.normal(0, 0.05, count), tilt + rng.normal(0, 0.13, count))
    roll = rng.normal(0, np.where(rng.random(count) < 0.15, 0.28, 0.025))
    yaw = np.arctan2(-x, -z) + rng.normal(0, 0.2, count)
    # Some cameras follow the performer, or shake, without our knowing.
    ahead = quat.rotate(views, -Z)
    turned = (np.arctan2(-ahead[..., 0], -ahead[..., 2]) - yaw + np.pi) % (2 * np.pi) - np.pi
    moving = rng.random(count) < 0.1
    yaw = yaw + moving * (
        turned * rng.uniform(0.3, 1, count) + 0.03 * wander(rng, frames, (count,), 25)
    )
    pitch = pitch + moving * 0.01 * wander(rng, frames, (count,), 15)
    camera = quat.multiply(
        quat.about(Y, yaw), quat.multiply(quat.about(X, pitch), quat.about(Z, roll))
    )
    return quat.multiply(quat.inverse(camera), views)


def _roll_between(ours: Floats, theirs: Floats) -> Floats:
    """Both views look at the person, so that only their roll tells them apart."""
    return quat.about(Z, quat.twist_angle(quat.multiply(quat.inverse(theirs), ours), Z))
