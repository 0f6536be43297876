"""Recover the metric scale of a moving camera's path from the steps of the people in view.

Structure from motion gives the path only up to scale, and drifts. People have a known size, and
their planted feet stand still.
"""

from dataclasses import dataclass, replace

import numpy as np
from scipy.ndimage import gaussian_filter1d

from lifting.model.camera import CameraPath
from lifting.model.track import FPS
from lifting.solver.person_estimate import PersonEstimate
from lifting.solver.placement import TrajectoryEvidence, place
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, length, unit


@dataclass(frozen=True)
class MetricScaleTuning:
    """When the people overrule the background about how the camera moves."""

    tolerance_m_per_s: float = 0.25
    """The feet's usual error. The background is believed until they disagree with it by more."""
    tolerance_fraction: float = 0.25
    """The fraction of the person's speed that adds to it."""
    velocity_smoothing_s: float = 0.7
    """The sigma of the Gaussian that the disagreement is averaged over."""
    gravity_smoothing_s: float = 6.0
    """The same for the direction of gravity, which corrects the camera's tilt."""


TUNING = MetricScaleTuning()


def metric_camera_path(
    move: CameraPath, readings: list[PersonEstimate], statures: Floats
) -> CameraPath:
    """The camera's path in metres, with its drift in tilt and in position corrected.

    `move` is the path at any scale, as the background gives it. `statures` (people,) are the
    people's sizes, as factors on the standard stature.
    """
    move = _without_tilt_drift(move, readings)
    people = [person.evidence(move) for person in readings]
    positions = move.positions * (_metric_scale(people, statures) if move.travels else 0.0)

    # Weighted sums over the people in view, of how their feet disagree with the camera's path.
    residuals, speeds, weights = np.zeros((len(move), 3)), np.zeros(len(move)), np.zeros(len(move))
    for person, evidence, stature in zip(readings, people, statures, strict=True):
        evidence = replace(evidence, camera_positions=positions[person.in_view] / stature)
        by_feet, by_image = (
            np.diff(hips, axis=0) * FPS * stature
            for hips in (_hips_by_odometry(evidence), _hips_by_image(evidence))
        )
        confidence, frames = evidence.hips_confidence, person.in_view[1:]
        weight = evidence.is_consecutive * confidence[1:] * confidence[:-1]
        weight *= evidence.shows_feet[1:]
        residuals[frames] += (by_feet - by_image) * weight[:, None]
        speeds[frames] += length(by_feet) * weight
        weights[frames] += weight
    residuals, speeds, weights = (
        gaussian_filter1d(sums, TUNING.velocity_smoothing_s * FPS, axis=0)
        for sums in (residuals, speeds, weights)
    )
    residuals, speeds = residuals / (weights[:, None] + 0.05), speeds / (weights + 0.05)
    tolerance = TUNING.tolerance_m_per_s + TUNING.tolerance_fraction * speeds
    gain = np.clip(length(residuals) / tolerance - 1, 0, 1)[:, None]
    return replace(move, positions=positions + np.cumsum(residuals * gain, axis=0) / FPS)


def _metric_scale(people: list[TrajectoryEvidence], statures: Floats) -> float:
    """Metres in a unit of the camera's path: everyone's estimate, by inverse variance."""
    placements = [place(person, free="travel") for person in people]
    scales = [placement.shared.free for placement in placements] * statures
    weights = [1 / placement.variances.free for placement in placements]
    return max(float(np.average(scales, weights=weights)), 0)


def _hips_by_odometry(evidence: TrajectoryEvidence) -> Floats:
    """(frames, 3): the trajectory from the planted feet and the network's velocity alone."""
    return place(replace(evidence, hips_confidence=evidence.hips_confidence * 0)).hips


def _hips_by_image(evidence: TrajectoryEvidence) -> Floats:
    """(frames, 3): the trajectory from the image and the camera's path alone."""
    return np.asarray(
        gaussian_filter1d(evidence.camera_positions + evidence.hips, 2, axis=0, mode="nearest")
    )


def _without_tilt_drift(move: CameraPath, people: list[PersonEstimate]) -> CameraPath:
    """Errors in the background's rotation add up over a long shot, and gravity does not drift."""
    ups = np.zeros((len(move), 3))
    for person in people:
        ups[person.in_view] += quat.rotate(move.rotations[person.in_view], person.estimate.up)
    up = unit(ups.sum(axis=0))
    smoothed = gaussian_filter1d(ups, TUNING.gravity_smoothing_s * FPS, axis=0)
    corrections = quat.between(smoothed + 0.02 * up, up)
    steps = quat.rotate(corrections, np.diff(move.positions, axis=0, prepend=move.positions[:1]))
    rotations = quat.multiply(corrections, move.rotations)
    return replace(move, positions=np.cumsum(steps, axis=0), rotations=rotations)
