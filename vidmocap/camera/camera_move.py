"""From the background's points to the camera's move, by the simplest move that explains them."""

from dataclasses import replace
from itertools import pairwise

import cv2
import numpy as np
from scipy.ndimage import median_filter

from lifting.model.camera import CameraPath, Intrinsics
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, length, sample, unit
from vidmocap.camera.bundle_adjustment import Bundle, Freedom, Matches, adjust
from vidmocap.camera.features import BackgroundFlow, Glimpse, scene_step
from vidmocap.camera.heading import travelling_guess
from vidmocap.system.progress import Progress

# In the pixels of the small frames that the points were followed in.
_STILL_PX, _GOOD_FIT_PX = 2.0, 0.35
# In rendered rooms, allowing travel fits a zoom up to 1.8 times better, and real travel over 3.
_BETTER_FIT, _BETTER_PER_PX = 2.4, 4.3
_KEY_EVERY_S, _KEYS_PER_PIECE, _KEYS_PER_POINT = 0.2, 50, 14
_STEADY_KEYS = 19
_UNKNOWN_FOCAL, _KNOWN_FOCAL = 0.25, 1e-3


def solve_move(
    flow: BackgroundFlow,
    intrinsics: Intrinsics,
    intrinsics_are_known: bool,
    times: Floats,
    progress: Progress,
) -> CameraPath | None:
    """The camera at each time, against its first frame, or None if it stands still.

    Its travel is in no particular unit.
    """
    glimpses, scale = flow.glimpses, flow.scale
    centre = np.array([intrinsics.width, intrinsics.height]) / scale / 2 - 0.5
    glimpses = [replace(g, points=(g.points - centre) * (1, -1)) for g in glimpses]
    steps = _similarities(glimpses)
    keys, shape = _keyframes(glimpses), tuple(2 * centre[::-1])
    if _stands_still([glimpses[key] for key in keys], shape):
        return None
    log_focal, sigma = (
        np.log(intrinsics.focal_px / scale),
        _KNOWN_FOCAL if intrinsics_are_known else _UNKNOWN_FOCAL,
    )
    rotations, positions, log_focals = [quat.IDENTITY], [np.zeros(3)], list[float]()
    for piece in np.array_split(np.arange(1, len(keys)), -(-(len(keys) - 1) // _KEYS_PER_PIECE)):
        progress("Finding the camera", piece[0] / len(keys))
        frames = keys[piece[0] - 1 : piece[-1] + 1]
        own_steps = steps[frames[0] : frames[-1] + 1]
        own_keys = [glimpses[frame] for frame in frames]
        if _stands_still(own_keys, shape):
            own_steps, own_keys = (
                own_steps * 0,
                [replace(key, ids=key.ids[:0], points=key.points[:0]) for key in own_keys],
            )
        bundle = _simplest(own_keys, frames - frames[0], own_steps, log_focal, sigma)
        # The keyframes are exact but far apart; the steps between them have the shake.
        every = np.interp(np.arange(len(own_steps)), frames - frames[0], np.arange(len(frames)))
        focals = sample(bundle.log_focals, every)
        shaky = _chained(own_steps, focals)
        fixes = quat.multiply(bundle.rotations, quat.inverse(shaky[frames - frames[0]]))
        turn, place = rotations[-1], positions[-1]
        rotations += list(
            quat.multiply(turn, quat.multiply(quat.resample(fixes, every), shaky))[1:]
        )
        positions += list(place + quat.rotate(turn, sample(bundle.positions, every))[1:])
        log_focals += list(focals[bool(log_focals) :])
        log_focal, sigma = focals[-1], _KNOWN_FOCAL

    at = np.interp(times, [glimpse.time for glimpse in glimpses], np.arange(len(glimpses)))
    focal_px = np.exp(sample(np.array(log_focals), at)) * scale
    intrinsics = replace(intrinsics, focal_px=float(focal_px[0]))
    return CameraPath(
        intrinsics,
        sample(np.array(positions), at),
        quat.resample(np.array(rotations), at),
        focal_px / focal_px[0],
    ).from_its_start()


def _shared(a: Glimpse, b: Glimpse) -> tuple[Floats, Floats]:
    _, in_a, in_b = np.intersect1d(a.ids, b.ids, assume_unique=True, return_indices=True)
    return a.points[in_a], b.points[in_b]


def _stands_still(keys: list[Glimpse], shape: tuple[int, ...]) -> bool:
    """Each frame is held against the earliest that shares enough points, so noise cannot add up."""
    anchor = keys[0]
    for before, key in pairwise(keys):
        if len(_shared(anchor, key)[0]) < 0.3 * len(anchor.ids) or not len(anchor.ids):
            anchor = before
        old, new = _shared(anchor, key)
        if len(old) > 5 and scene_step(new, length(new - old), shape) > _STILL_PX:
            return False
    return True


def _similarities(glimpses: list[Glimpse]) -> Floats:
    """(glimpses, 4): how the picture shifted, rolled and grew since the one before."""
    steps = np.zeros((len(glimpses), 4))
    for number, pair in enumerate(pairwise(glimpses), 1):
        before, after = _shared(*pair)
        matrix = (
            cv2.estimateAffinePartial2D(before, after, ransacReprojThreshold=4)[0]
            if len(before) > 5
            else None
        )
        if matrix is None:
            # Blur hides the background in the middle of a swing, which does not stop for it.
            steps[number, :2] = 0.8 * steps[number - 1, :2]
        else:
            growth = np.log(complex(*matrix[:, 0]))
            steps[number] = *matrix[:, 2], growth.imag, growth.real
    return steps


def _chained(steps: Floats, log_focals: Floats) -> Floats:
    """The rotations that would shift and roll the picture so."""
    focals = np.exp(log_focals)
    turns = quat.from_rotvec(
        np.column_stack([-steps[:, 1] / focals, steps[:, 0] / focals, -steps[:, 2]])
    )
    rotations = [quat.IDENTITY]
    for turn in turns[1:]:
        rotations.append(quat.multiply(rotations[-1], turn))
    return unit(np.array(rotations))


def _keyframes(glimpses: list[Glimpse]) -> Floats:
    keys = [0]
    for number, (glimpse, following) in enumerate(pairwise(glimpses[1:]), 1):
        key = glimpses[keys[-1]]
        is_slipping = len(_shared(key, following)[0]) < 0.5 * len(key.ids)
        if is_slipping or glimpse.time - key.time >= _KEY_EVERY_S - 1e-3:
            keys.append(number)
    return np.array([*keys, len(glimpses) - 1])


def _matches(keys: list[Glimpse]) -> Matches:
    ids, pixels = np.concatenate([k.ids for k in keys]), np.concatenate([k.points for k in keys])
    frames = np.repeat(np.arange(len(keys)), [len(key.ids) for key in keys])
    order = np.lexsort((frames, ids))
    ids, pixels, frames = ids[order], pixels[order], frames[order]
    # A long track is used as several, cut at different frames from its neighbours'.
    rows = np.arange(len(ids))
    starts = (np.diff(ids, prepend=-1) > 0) | ((frames + ids) % _KEYS_PER_POINT == 0)
    first = np.maximum.accumulate(np.where(starts, rows, 0))[np.maximum(rows - 1, 0)]
    again = np.diff(ids, prepend=-1) == 0
    first = first[again]
    return Matches(
        np.unique(first, return_inverse=True)[1],
        frames[first],
        pixels[first],
        frames[again],
        pixels[again],
    )


def _steadied(bundle: Bundle) -> list[Bundle]:
    """New starts. A fit can take travel for turning over a stretch, and stall or go back there."""
    strides = np.diff(bundle.positions, axis=0)
    usual = (
        np.broadcast_to(np.median(strides, axis=0), strides.shape),
        median_filter(strides, (_STEADY_KEYS, 1)),
    )
    return [replace(bundle, positions=np.pad(s.cumsum(axis=0), ((1, 0), (0, 0)))) for s in usual]


def _simplest(
    keys: list[Glimpse], at: Floats, steps: Floats, log_focal: float, sigma: float
) -> Bundle:
    matches = _matches(keys)
    growth = np.cumsum(steps[:, 3]) - steps[0, 3]

    def guess(zooms: bool) -> Bundle:
        focals = log_focal + growth * zooms
        return Bundle(_chained(steps, focals)[at], np.zeros((len(keys), 3)), focals[at])

    if not len(matches.point):
        return guess(False)

    def fit(travels: bool, zooms: bool, *starts: Bundle) -> tuple[Bundle, float]:
        freedom = Freedom(travels, zooms, log_focal, sigma)
        bundle, misses = min(
            (adjust(s, matches, freedom) for s in starts),
            key=lambda f: np.log1p(f[1] ** 2 / _GOOD_FIT_PX**2).sum(),
        )
        return replace(bundle, positions=bundle.positions * travels), float(
            np.percentile(misses, 75)
        )

    may_zoom = np.ptp(growth) > 0.02
    fits = [fit(False, False, guess(False))]
    if fits[-1][1] > _GOOD_FIT_PX and may_zoom:
        fits.append(fit(False, True, guess(True)))
    if fits[-1][1] > _GOOD_FIT_PX:
        poses = travelling_guess([_shared(*pair) for pair in pairwise(keys)], np.exp(log_focal))
        first, _ = fit(True, False, guess(False), Bundle(*poses, guess(False).log_focals))
        fits.append(fit(True, False, first, *_steadied(first)))
        if fits[-1][1] > _GOOD_FIT_PX and may_zoom:
            fits.append(fit(True, True, min(fits, key=lambda f: f[1])[0]))
    least = min(miss for _, miss in fits)
    # Free depths soak up any error, such as points sliding along a line. A poor fit proves less.
    enough = least * max(_BETTER_FIT, _BETTER_PER_PX * least)
    return next(bundle for bundle, miss in fits if miss <= enough)
