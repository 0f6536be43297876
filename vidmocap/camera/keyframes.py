"""From tracked features to what bundle adjustment needs: keyframes, and points seen in them."""

from itertools import pairwise

import numpy as np

from retarget.math.arrays import Ints
from vidmocap.camera.bundle_adjustment import Observations
from vidmocap.camera.features import FrameFeatures, background_displacement
from vidmocap.camera.tuning import CAMERA_SOLVE_TUNING as TUNING


def select_keyframes(frames: list[FrameFeatures]) -> Ints:
    """Rising indices into `frames`, with the first and the last among them."""
    indices = [0]
    for index, (frame, following) in enumerate(pairwise(frames[1:]), 1):
        keyframe = frames[indices[-1]]
        is_losing_features = len(keyframe.matched_with(following)[0]) < 0.5 * len(keyframe.ids)
        if is_losing_features or frame.time - keyframe.time >= TUNING.keyframe_interval_s - 1e-3:
            indices.append(index)
    return np.array([*indices, len(frames) - 1])


def is_static(keyframes: list[FrameFeatures], shape: tuple[int, ...]) -> bool:
    """Whether the background stays where it is, in a picture of this (height, width)."""
    # Each is compared with the earliest that shares enough features, so noise cannot add up.
    reference = keyframes[0]
    for previous, keyframe in pairwise(keyframes):
        shared = len(reference.matched_with(keyframe)[0])
        if shared < 0.3 * len(reference.ids) or not len(reference.ids):
            reference = previous
        before, after = reference.matched_with(keyframe)
        if len(before) > 5 and background_displacement(before, after, shape) > TUNING.static_px:
            return False
    return True


def observations_in(keyframes: list[FrameFeatures]) -> Observations:
    """Each feature's later appearances, in the keyframes' own pixels. There may be none."""
    ids = np.concatenate([keyframe.ids for keyframe in keyframes])
    pixels = np.concatenate([keyframe.points for keyframe in keyframes])
    indices = np.repeat(np.arange(len(keyframes)), [len(keyframe.ids) for keyframe in keyframes])
    order = np.lexsort((indices, ids))
    ids, pixels, indices = ids[order], pixels[order], indices[order]
    rows, is_seen_again = np.arange(len(ids)), np.diff(ids, prepend=-1) == 0
    # A long track is used as several points, split at other keyframes than its neighbours are.
    is_anchor = ~is_seen_again | ((indices + ids) % TUNING.max_track_keyframes == 0)
    latest_anchor = np.maximum.accumulate(np.where(is_anchor, rows, 0))
    anchor_rows = latest_anchor[np.maximum(rows - 1, 0)][is_seen_again]
    return Observations(
        point=np.unique(anchor_rows, return_inverse=True)[1],
        anchor=indices[anchor_rows],
        anchor_pixels=pixels[anchor_rows],
        keyframe=indices[is_seen_again],
        pixels=pixels[is_seen_again],
    )
