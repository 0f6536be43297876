"""Frames in which a slow body is not read."""

import numpy as np
import pytest

from retarget.math.arrays import length
from tests.support import sample_images
from vidmocap.media.video import Frame
from vidmocap.pose.suite import Networks
from vidmocap.tracking.tracker import track_people

TIMES = np.arange(76) / 30


def tracked(shifts_px, skips_slow=True):
    """A figure that stands still, in a picture that is shifted sideways."""
    image = sample_images(90, 91)[0]
    frames = (
        Frame(time, np.roll(image, shift, axis=1))
        for time, shift in zip(TIMES.tolist(), shifts_px, strict=True)
    )
    [shot] = track_people(frames, Networks.load(), False, lambda *_: None, skips_slow)
    [tracklet] = shot.tracklets
    skipped = np.array([tracklet.detections[time].is_skipped for time in TIMES])
    return tracklet.to_track(TIMES, TIMES), skipped


def test_a_slow_body_is_read_in_every_other_frame_and_interpolated():
    shifts = 3 * np.arange(-38, 38)
    (track, skipped), (whole, none) = tracked(shifts), tracked(shifts, skips_slow=False)
    assert skipped.sum() > 10
    assert not skipped[:45].any()
    assert not (skipped[1:] & skipped[:-1]).any()
    assert not none.any()
    assert track.seen.all()
    assert not track.held.any()
    inner = np.append(skipped[:-1], False)
    assert abs((track.pixels - whole.pixels)[inner, :, 0].mean()) < 1
    assert np.median(length(track.pixels - whole.pixels)) < 2


@pytest.mark.parametrize("onset", [60, 61])
def test_a_sudden_move_is_read_in_its_very_frame(onset):
    shifts = 45 * (np.arange(76) >= onset)
    track, skipped = tracked(shifts)
    assert skipped[:58].any()
    x = track.pixels[:, track.layout.torso, 0].mean(axis=1)
    assert x - x[0] == pytest.approx(shifts, abs=8)
