"""The camera solve: from background features to the simplest move that explains them."""

from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np
from scipy.ndimage import median_filter

from lifting.model.camera import CameraPath, Intrinsics
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, Ints, sample
from vidmocap.camera.bundle_adjustment import (
    FocalPrior,
    MotionModel,
    Reconstruction,
    bundle_adjust,
    typical_error,
)
from vidmocap.camera.features import FeatureTracker, FrameFeatures
from vidmocap.camera.heading import poses_by_heading_search
from vidmocap.camera.image_motion import ImageMotion
from vidmocap.camera.keyframes import is_static, observations_in, select_keyframes
from vidmocap.camera.tuning import CAMERA_SOLVE_TUNING as TUNING
from vidmocap.system.progress import Progress


def solve_camera_move(
    features: FeatureTracker,
    intrinsics: Intrinsics,
    intrinsics_are_known: bool,
    times: Floats,
    progress: Progress,
) -> CameraPath | None:
    """The camera at each of `times`, in seconds of the video, or None if it is static.

    The path is in the space of its own first frame, and its travel is in no particular unit.
    Unless the intrinsics are known, their focal length is only a prior, and the path has its own.
    """
    centre = np.array([intrinsics.width, intrinsics.height]) / features.scale / 2 - 0.5
    frames = [replace(f, points=(f.points - centre) * (1, -1)) for f in features.frames]
    keys, shape = select_keyframes(frames), tuple(2 * centre[::-1])
    if is_static([frames[key] for key in keys], shape):
        return None
    image_motion = ImageMotion.estimate(frames)
    focal = FocalPrior(
        np.log(intrinsics.focal_px / features.scale),
        TUNING.known_focal_log_sigma if intrinsics_are_known else TUNING.unknown_focal_log_sigma,
    )
    rotations, positions, log_focals = [quat.IDENTITY], [np.zeros(3)], list[float]()
    window_count = -(-(len(keys) - 1) // TUNING.window_keyframes)
    for window in np.array_split(np.arange(1, len(keys)), window_count):
        progress("Finding the camera", window[0] / len(keys))
        # Each window starts on the last keyframe of the one before.
        indices = keys[window[0] - 1 : window[-1] + 1]
        keyframes = [frames[index] for index in indices]
        motion = image_motion[indices[0] : indices[-1] + 1]
        if is_static(keyframes, shape):
            motion = ImageMotion.still(len(motion))
            keyframes = [replace(k, ids=k.ids[:0], points=k.points[:0]) for k in keyframes]
        indices = indices - indices[0]
        solved = _in_every_frame(_select_model(keyframes, indices, motion, focal), indices, motion)
        rotation, position = rotations[-1], positions[-1]
        rotations += list(quat.multiply(rotation, solved.rotations)[1:])
        positions += list(position + quat.rotate(rotation, solved.positions)[1:])
        log_focals += list(solved.log_focals[1 if log_focals else 0 :])
        focal = FocalPrior(log_focals[-1], TUNING.known_focal_log_sigma)

    at = np.interp(times, [frame.time for frame in frames], np.arange(len(frames)))
    focal_px = np.exp(sample(np.array(log_focals), at)) * features.scale
    return CameraPath(
        replace(intrinsics, focal_px=float(focal_px[0])),
        sample(np.array(positions), at),
        quat.resample(np.array(rotations), at),
        focal_px / focal_px[0],
    ).relative_to_start()


def _in_every_frame(keyed: Reconstruction, indices: Ints, motion: ImageMotion) -> Reconstruction:
    """Keyframes are exact but far apart, and the image motion between them has the shake."""
    at = np.interp(np.arange(len(motion)), indices, np.arange(len(indices)))
    log_focals = sample(keyed.log_focals, at)
    drifting = motion.rotations(log_focals)
    corrections = quat.multiply(keyed.rotations, quat.inverse(drifting[indices]))
    rotations = quat.multiply(quat.resample(corrections, at), drifting)
    return Reconstruction(rotations, sample(keyed.positions, at), log_focals)


@dataclass(frozen=True, eq=False)
class _Fit:
    reconstruction: Reconstruction
    error_px: float


def _select_model(
    keyframes: list[FrameFeatures], indices: Ints, motion: ImageMotion, focal: FocalPrior
) -> Reconstruction:
    """Fit rotation alone, then with zoom, with travel and with both, and keep the simplest.

    `indices` are the keyframes' rows of `motion`.
    """
    observations = observations_in(keyframes)

    def rotating(zooms: bool) -> Reconstruction:
        log_focals = focal.mean + motion.log_zooms * zooms
        rotations = motion.rotations(log_focals)[indices]
        return Reconstruction(rotations, np.zeros((len(keyframes), 3)), log_focals[indices])

    def fit(*initials: Reconstruction, travels: bool = False, zooms: bool = False) -> _Fit:
        model = MotionModel(travels, zooms)
        best, errors = min(
            (bundle_adjust(initial, observations, model, focal) for initial in initials),
            key=lambda result: np.log1p(result[1] ** 2 / TUNING.good_fit_px**2).sum(),
        )
        return _Fit(replace(best, positions=best.positions * travels), typical_error(errors))

    initial = rotating(zooms=False)
    if not len(observations.point):
        return initial
    may_zoom = np.ptp(motion.log_zooms) > 0.02
    fits = [fit(initial)]
    if fits[-1].error_px > TUNING.good_fit_px and may_zoom:
        fits.append(fit(rotating(zooms=True), zooms=True))
    if fits[-1].error_px > TUNING.good_fit_px:
        matches = [before.matched_with(after) for before, after in pairwise(keyframes)]
        poses = poses_by_heading_search(matches, np.exp(focal.mean))
        rough = fit(initial, Reconstruction(*poses, initial.log_focals), travels=True)
        fits.append(fit(*_restarts(rough.reconstruction), travels=True))
        if fits[-1].error_px > TUNING.good_fit_px and may_zoom:
            best = min(fits, key=lambda each: each.error_px)
            fits.append(fit(best.reconstruction, travels=True, zooms=True))
    # Free depths soak up any error, such as features that slide along a line.
    least_px = min(each.error_px for each in fits)
    allowed_px = least_px * max(TUNING.min_error_ratio, TUNING.min_error_ratio_per_px * least_px)
    return next(each.reconstruction for each in fits if each.error_px <= allowed_px)


def _restarts(rough: Reconstruction) -> list[Reconstruction]:
    """A fit as it is, with a constant velocity, and with a median-filtered one.

    It can take travel for rotation over a stretch, and so stall or go backwards there.
    """
    velocities = np.diff(rough.positions, axis=0)
    smoothed = (
        np.broadcast_to(np.median(velocities, axis=0), velocities.shape),
        median_filter(velocities, (TUNING.velocity_median_keyframes, 1)),
    )
    paths = (np.pad(each.cumsum(axis=0), ((1, 0), (0, 0))) for each in smoothed)
    return [rough, *(replace(rough, positions=positions) for positions in paths)]
