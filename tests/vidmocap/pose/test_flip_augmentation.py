"""Flip test-time augmentation, over alternate frames."""

import numpy as np
import pytest

from vidmocap.pose.flip_augmentation import cancel_flip_bias


def test_readings_in_a_mirror_by_turns_are_evened_out_and_motion_is_kept(take):
    true = take.people[0].track[np.arange(180)]
    true.pixels[:] = true.pixels[0] + np.sin(np.arange(180) / 3)[:, None, None] * 50
    track, mirroring = true[np.arange(180)], np.resize([-1, 1], 180)
    mirroring[60:70] = 0
    track.pixels[:] += mirroring[:, None, None] * (6, -3)
    cancel_flip_bias(track, mirroring, np.arange(len(track)) / 30)
    assert np.abs(track.pixels - true.pixels).max() < 1.5
    assert np.abs(track.pixels - true.pixels).mean() < 0.3

    # Readings that are a whole limb apart are not of the same limb.
    track.pixels[:] = true.pixels + mirroring[:, None, None] * true.torso_px[0] / 2
    apart = track.pixels.copy()
    cancel_flip_bias(track, mirroring, np.arange(len(track)) / 30)
    assert track.pixels == pytest.approx(apart)
