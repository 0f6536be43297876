"""Measure a moving camera's travel in metres, by the steps of the people whom it films."""

from dataclasses import replace

import numpy as np
from scipy.ndimage import gaussian_filter1d

from lifting.model.camera import CameraPath
from lifting.network.features import FPS
from lifting.solver.person_estimate import Reading
from lifting.solver.placement import Evidence, place
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, length, unit

# The background is believed until the feet disagree with it by more than they usually err.
_DOUBT_M_PER_S, _DOUBT_SHARE, _DOUBT_OVER_S = 0.25, 0.25, 0.7
_LEVELLING_S = 6.0


def in_metres(move: CameraPath, readings: list[Reading], statures: Floats) -> CameraPath:
    """`statures` are the people's sizes, as factors on their readings'."""
    move = _without_tilt_drift(move, readings)
    evidence = [reading.evidence(move) for reading in readings]
    scale = 0.0
    if move.travels:
        fits = [place(one, free="travel") for one in evidence]
        weights = np.array([1 / fit.covariance[3, 3] for fit in fits])
        scale = max(float(np.average([f.shared[3] for f in fits] * statures, weights=weights)), 0)
    positions = move.positions * scale

    doubts, speeds, weights = np.zeros((len(move), 3)), np.zeros(len(move)), np.zeros(len(move))
    for reading, one, stature in zip(readings, evidence, statures, strict=True):
        one = replace(one, eyes=positions[reading.in_view] / stature)
        paced = np.diff(_by_feet(one), axis=0) * FPS * stature
        seen = (
            np.diff(gaussian_filter1d(one.eyes + one.hips, 2, axis=0, mode="nearest"), axis=0)
            * FPS
            * stature
        )
        weight, rows = (
            one.follows * one.trust[1:] * one.trust[:-1] * one.shows_feet[1:],
            reading.in_view[1:],
        )
        doubts[rows] += (paced - seen) * weight[:, None]
        speeds[rows] += length(paced) * weight
        weights[rows] += weight
    doubts, speeds, weights = (
        gaussian_filter1d(v, _DOUBT_OVER_S * FPS, axis=0) for v in (doubts, speeds, weights)
    )
    doubts, speeds = doubts / (weights[:, None] + 0.05), speeds / (weights + 0.05)
    usual = _DOUBT_M_PER_S + _DOUBT_SHARE * speeds
    believed = np.clip(length(doubts) / usual - 1, 0, 1)[:, None]
    return replace(move, positions=positions + np.cumsum(doubts * believed, axis=0) / FPS)


def _by_feet(evidence: Evidence) -> Floats:
    return place(replace(evidence, trust=evidence.trust * 0)).hips


def _without_tilt_drift(move: CameraPath, readings: list[Reading]) -> CameraPath:
    """Errors in the background's rotation add up over a long shot, and gravity does not drift."""
    ups = np.zeros((len(move), 3))
    for reading in readings:
        ups[reading.in_view] += quat.rotate(move.rotations[reading.in_view], reading.estimate.up)
    up = unit(ups.sum(axis=0))
    level = quat.between(gaussian_filter1d(ups, _LEVELLING_S * FPS, axis=0) + 0.02 * up, up)
    strides = quat.rotate(level, np.diff(move.positions, axis=0, prepend=move.positions[:1]))
    return replace(
        move, positions=np.cumsum(strides, axis=0), rotations=quat.multiply(level, move.rotations)
    )
