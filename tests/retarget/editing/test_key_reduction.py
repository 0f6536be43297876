import numpy as np
import pytest

from retarget.editing.key_reduction import all_keys, interpolate_keys, reduce_curves, reduce_keys
from retarget.math import quaternions as quat
from retarget.math.arrays import Y, length
from retarget.model.motion import Clip


def test_straight_segments_keep_only_their_corners():
    curve = np.interp(np.arange(50), [0, 20, 49], [0, 1, -1])[:, None]
    assert np.flatnonzero(reduce_curves([curve], [1e-6])).tolist() == [0, 20, 49]


def test_curves_that_share_keys_each_meet_their_own_tolerance():
    times = np.linspace(0, 20, 700)
    path, angles = np.sin(times)[:, None] * Y, np.cos(times * 0.7)
    rotations = quat.about(Y, angles)
    kept = reduce_curves([path, rotations], [0.05, 0.002])
    assert kept.mean() < 0.5
    assert length(interpolate_keys(path, kept) - path).max() <= 0.05
    assert np.abs(quat.twist_angle(interpolate_keys(rotations, kept), Y) - angles).max() <= 0.002


@pytest.mark.parametrize("tolerance", [0.001, 0.02])
def test_no_joint_leaves_the_tolerance(true_motion, tolerance):
    clip = true_motion.to_clip()[:75]
    every = all_keys(clip, Clip.at_rest(clip.skeleton), [])
    keys = reduce_keys(clip, every, tolerance)
    translations, rotations = clip.translations.copy(), clip.rotations.copy()
    for values, kept in ((translations, keys.translations), (rotations, keys.rotations)):
        for joint in np.flatnonzero(kept[0]):
            values[:, joint] = interpolate_keys(values[:, joint], kept[:, joint])
    reduced = Clip(clip.skeleton, clip.fps, translations, rotations)
    assert keys.rotations.sum() < every.rotations.sum()
    assert length(reduced.positions - clip.positions).max() <= tolerance
