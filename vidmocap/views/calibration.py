"""Calibrate a view against a placed one, from the people that both see.

Each view puts each keypoint in space: surely across its ray, and roughly along it. The camera and
its clock are those that make the two agree. The surer part is the epipolar constraint. The rougher
part settles what that leaves open when a person is small in the picture, which is the angle between
the cameras and their lenses. Nothing is triangulated, so no angle is degenerate.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from scipy.optimize import least_squares

from lifting.model.camera import CameraPath
from lifting.model.track import FPS
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, Ints, cross, dot, length, unit
from vidmocap.views.clock import Clock
from vidmocap.views.correlation import nearest_rotations
from vidmocap.views.poses import Poses, weighted_mean
from vidmocap.views.tuning import CALIBRATION_TUNING as TUNING


@dataclass(frozen=True, eq=False)
class Calibration:
    """Two cameras in the reference's world. Each path has a row for each of its own frames."""

    reference: CameraPath
    camera: CameraPath
    clock: Clock
    """In frames."""


@dataclass(frozen=True, eq=False)
class Match:
    """One person in both views."""

    reference: Poses
    view: Poses
    frames: Ints
    """Those of the reference in which that holds."""

    def thinned(self, most: int) -> "Match":
        """With at most so many of its frames, spread evenly."""
        return replace(self, frames=self.frames[:: -(-len(self.frames) // most)])


@dataclass(frozen=True)
class Priors:
    """Standard deviations about the starting values. Zero holds a value fixed."""

    reference_log_focal: float
    log_focal: float
    lag_frames: float
    rate: float


class _Located(NamedTuple):
    """A view's keypoints in the world."""

    points: Floats
    rays: Floats
    """Unit vectors."""
    distances: Floats
    origins: Floats
    """(frames, 3): where the camera is."""
    precisions: Floats


@dataclass(frozen=True, eq=False)
class Disagreement:
    """Between two views of a person, in metres. The arrays have a row for each frame."""

    epipolar: Floats
    """(frames, keypoints): by how much the two rays miss each other."""
    shape: Floats
    """(frames, keypoints, 2): in the rays' plane, in standard deviations, less their mean."""
    place: Floats
    """(frames, 2): that mean, as a share of the distance."""
    precisions: Floats
    """(frames, keypoints), of `epipolar`. Zero unless both see the point."""
    parallax: Floats
    """(frames,): the angle between the rays, in radians."""
    distance: Floats
    """(frames,): the mean of the two cameras' distances."""

    @property
    def sigmas(self) -> Floats:
        """(points that both see, 2): in standard deviations, across the rays' plane and in it."""
        both = np.stack([np.abs(self.epipolar) * self.precisions**0.5, length(self.shape)], axis=-1)
        return np.asarray(both[self.precisions > 0])


def disagreement(calibration: Calibration, match: Match) -> Disagreement:
    """At the match's frames."""
    at = calibration.clock(match.frames.astype(float))
    return _compare(
        _located(match.reference[match.frames], calibration.reference.at_frames(match.frames)),
        _located(match.view.at(at), calibration.camera.at_frames(at)),
    )


def calibrate(
    start: Calibration, matches: Sequence[Match], priors: Priors, frames: int
) -> Calibration:
    """Fit by robust least squares, on at most so many frames of each match.

    The cameras of `start` are in the axes of their `Poses`, and the view's may travel in any unit.
    The first match sets the scale.
    """
    problem = _Problem(start, matches, priors, frames)
    fit = least_squares(
        problem.residuals,
        np.zeros(len(problem.free)),
        method="lm",
        ftol=TUNING.tolerance,
        x_scale="jac",
        max_nfev=TUNING.max_steps * len(problem.free),
    )
    return problem.calibration(fit.x)


class _Step(NamedTuple):
    """The unknowns, as changes from the start."""

    turn_x: float
    turn_y: float
    turn_z: float
    shift_x: float
    shift_y: float
    shift_z: float
    travel: float
    """Metres for the whole extent of a handheld camera's path."""
    log_size: float
    """Of the person, as this view misjudges it against the reference."""
    reference_log_focal: float
    log_focal: float
    lag_frames: float
    """At the middle of the frames that are shared."""
    rate: float


class _Problem:
    """The view turns about the person and not about itself, which keeps the unknowns apart."""

    def __init__(
        self, start: Calibration, matches: Sequence[Match], priors: Priors, frames: int
    ) -> None:
        rows = [match.thinned(frames).frames for match in matches]
        self._start, self._parts = start, list(zip(matches, rows, strict=True))
        self._frames = np.concatenate(rows)
        # An offset that is held belongs to the start.
        self._pivot = float(self._frames.mean() if priors.lag_frames else self._frames.min())
        self._leads = np.arange(len(self._frames)) < len(rows[0])
        first, *rest = (match.reference[own] for match, own in self._parts)
        self._ours = first.map(lambda *parts: np.concatenate(parts), *rest)
        self._our_camera = start.reference.at_frames(self._frames)
        # Errors last, so frames count for less than their number against the priors.
        lasting = [len(m.frames) / (TUNING.error_persistence_s * FPS) for m in matches]
        counts = np.array([len(own) for own in rows])
        self._weights = np.repeat(np.minimum(lasting, TUNING.max_samples) / counts, counts) ** 0.5

        positions = start.camera.positions - start.camera.positions[0]
        self._path = replace(start.camera, positions=positions / max(length(positions).max(), 1e-9))
        travel = TUNING.travel_sigma_m * start.camera.travels
        sigmas = [*[1e3] * 6, travel, TUNING.log_size_sigma, *vars(priors).values()]
        self.free = np.flatnonzero(sigmas)
        self._sigmas = np.array(sigmas)[self.free]
        self._sampled: dict[Clock, tuple[Poses, CameraPath]] = {}

        ours, theirs = self._ours, self._theirs(start.clock)[0]
        both = np.sqrt(ours.precisions * theirs.precisions)
        a, b = (poses.shape - weighted_mean(poses.shape, both) for poses in (ours, theirs))
        self._rotation = quat.from_matrix(
            nearest_rotations(np.einsum("tk,tki,tkj->ij", both, a, b))
        )
        self._both = both * self._leads[:, None] / both[self._leads].sum()

    def residuals(self, values: Floats) -> Floats:
        ours, theirs, _ = self._placed(step := self._step(values))
        found = _compare(ours, theirs, np.exp(step.log_size))
        is_seen = found.precisions > 0
        across = (found.epipolar * found.precisions**0.5)[..., None]
        points = _cauchy(np.concatenate([across, found.shape * is_seen[..., None]], axis=-1))
        sigmas = np.where(self._leads, TUNING.distance_sigma, TUNING.stature_sigma)
        places = _cauchy(found.place * (is_seen.any(axis=1) / sigmas)[:, None])
        data = np.hstack([points.reshape(len(places), -1), places]) * self._weights[:, None]
        return np.concatenate([data.ravel(), values / self._sigmas])

    def calibration(self, values: Floats) -> Calibration:
        step = self._step(values)
        rotation, shift = self._placed(step)[2]
        path = _refocused(self._path, step.log_focal)
        positions = quat.rotate(rotation, path.positions * step.travel) + shift
        camera = replace(
            path, positions=positions, rotations=quat.multiply(rotation, path.rotations)
        )
        reference = _refocused(self._start.reference, step.reference_log_focal)
        return Calibration(reference, camera, self._clock(step))

    def _step(self, values: Floats) -> _Step:
        every = np.zeros(len(_Step._fields))
        every[self.free] = values
        return _Step(*every.tolist())

    def _clock(self, step: _Step) -> Clock:
        old = self._start.clock
        return Clock(old.start + step.lag_frames - step.rate * self._pivot, old.rate + step.rate)

    def _theirs(self, clock: Clock) -> tuple[Poses, CameraPath]:
        """The view's poses and camera at the reference's frames. Most steps keep the clock."""
        if clock not in self._sampled:
            start = self._start.clock
            first, *rest = (
                # What is seen stays as it was, or the fit would slide off the end to be rid of it.
                replace(m.view.at(clock(own)), precisions=m.view.at(start(own)).precisions)
                for m, own in self._parts
            )
            poses = first.map(lambda *parts: np.concatenate(parts), *rest)
            self._sampled[clock] = poses, self._path.at_frames(clock(self._frames))
        return self._sampled[clock]

    def _placed(self, step: _Step) -> tuple[_Located, _Located, tuple[Floats, Floats]]:
        """Both views' keypoints, and the rotation and shift from the view's path to the world."""
        ours = _located(self._ours, _refocused(self._our_camera, step.reference_log_focal))
        poses, path = self._theirs(self._clock(step))
        path = replace(_refocused(path, step.log_focal), positions=path.positions * step.travel)
        own = _located(poses, path, np.exp(step.log_size))
        rotation = quat.multiply(quat.from_rotvec(np.array(step[:3])), self._rotation)
        matrix = quat.to_matrix(rotation).T
        turned = own.points @ matrix
        shift = np.tensordot(self._both, ours.points - turned) + step[3:6]
        placed = own._replace(
            points=turned + shift, rays=own.rays @ matrix, origins=own.origins @ matrix + shift
        )
        return ours, placed, (rotation, shift)


def _refocused(path: CameraPath, log_factor: float) -> CameraPath:
    focal_px = path.intrinsics.focal_px * float(np.exp(np.clip(log_factor, -3, 3)))
    return replace(path, intrinsics=replace(path.intrinsics, focal_px=focal_px))


def _located(poses: Poses, camera: CameraPath, size: float = 1.0) -> _Located:
    rays, distances = poses.in_camera(camera.intrinsics)
    rays, distances = (
        rays @ quat.to_matrix(camera.rotations).swapaxes(1, 2),
        distances.clip(0.05) * size,
    )
    points = camera.positions[:, None] + rays * distances[..., None]
    return _Located(points, rays, distances, camera.positions, poses.precisions)


def _compare(a: _Located, b: _Located, size: float = 1.0) -> Disagreement:
    """`size` is the factor by which `b` has been enlarged."""
    # The sum of the two covariances has these three axes: the rays' sum, difference and normal.
    gaps, cosines = a.points - b.points, dot(a.rays, b.rays)
    precisions = a.precisions * b.precisions / (a.precisions + b.precisions + 1e-9)
    along, apart = unit(a.rays + b.rays), unit(a.rays - b.rays)
    in_plane = np.stack([dot(gaps, along), dot(gaps, apart)], axis=-1)
    loose = np.stack([1 + cosines, 1 - cosines], axis=-1)
    mean = weighted_mean(gaps, precisions)
    centred = in_plane - np.stack([dot(mean, along), dot(mean, apart)], axis=-1)
    variances = 1 / (precisions[..., None] + 1e-9) + loose * TUNING.depth_sigma_m**2
    distance = (a.distances + b.distances).mean(axis=1)[:, None].clip(0.2) / 2
    place = weighted_mean(in_plane / np.sqrt(loose + 0.05), precisions)[:, 0]
    # Sampson's error. The plain distance between two rays would vanish as the cameras met.
    baselines = (b.origins - a.origins)[:, None]
    across_a, across_b = cross(baselines, a.rays), cross(baselines, b.rays)
    leverage = np.hypot(length(across_b) / a.distances, length(across_a) / b.distances * size)
    return Disagreement(
        dot(a.rays, across_b) / (leverage + 1e-9) * 2**0.5,
        centred / np.sqrt(variances * size),
        place / distance,
        precisions,
        np.arccos(cosines.mean(axis=1).clip(-1, 1)),
        distance[:, 0],
    )


def _cauchy(residuals: Floats) -> Floats:
    """Vectors (..., n) shortened so that their squares are the Cauchy loss."""
    squares = dot(residuals, residuals)[..., None] / TUNING.outlier_sigmas**2 + 1e-12
    return np.asarray(residuals * np.sqrt(np.log1p(squares) / squares))
