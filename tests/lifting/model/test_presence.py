import numpy as np
import pytest

from assets.make_sample import CAMERA
from lifting.model.presence import reject_truncated

WIDTH, HEIGHT = CAMERA.intrinsics.width, CAMERA.intrinsics.height


@pytest.fixture
def track(take):
    """Someone who stands for 100 frames, and is then gone for 40."""
    track = take.people[0].track[np.full(140, 80)]
    track.confidence[100:] = 0
    return track


def carried(track, axis, to, over, parts=("Shoulder", "Hip")):
    """Move the whole body so that some of its points come to a column or a row."""
    way = to - track.pixels[0, track.layout.pairs(*parts), axis].mean()
    track.pixels[..., axis] += np.interp(np.arange(len(track)), over, (0, way))[:, None]
    return track


def kept(track):
    return reject_truncated(track, CAMERA.intrinsics).seen


@pytest.mark.parametrize(("axis", "edge"), [(0, 0), (0, WIDTH), (1, 0), (1, HEIGHT)])
def test_the_way_out_and_the_way_in_are_doubted_at_every_edge(track, axis, edge):
    track = carried(track, axis, edge, (70, 99))
    assert kept(track)[:75].all()
    assert not kept(track)[98:].any()
    assert (kept(track[::-1]) == kept(track)[::-1]).all()


def test_someone_who_vanishes_in_the_open_is_believed_until_they_fade(track):
    assert kept(track).sum() == 100
    track.confidence[97:] *= 0.5
    assert 93 < kept(track).sum() <= 97


@pytest.mark.parametrize(
    ("axis", "edge", "part"), [(1, HEIGHT, "Hip"), (1, 10, "Shoulder"), (0, 15, "Hip")]
)
@pytest.mark.parametrize("arrives", [0, 40])
def test_a_body_that_stays_cropped_is_believed(track, axis, edge, part, arrives):
    track = track[np.r_[np.zeros(100, int), :140]]
    track = carried(track, axis, edge, (3 * arrives - 2, 3 * arrives - 1), [part])
    assert kept(track).sum() == 200


def test_a_shot_that_ends_in_a_hop_to_the_top_is_believed(track):
    assert kept(carried(track, 1, 0, (90, 99), ["Shoulder"])[:100]).all()


def test_a_frame_that_the_user_fixed_is_believed(track):
    track = carried(track, 0, 0, (70, 99))
    track.pinning[98, 0] = 1
    assert kept(track).sum() == 99


def test_a_very_short_track_is_kept(track):
    track = carried(track, 0, 0, (-2, -1))
    track.confidence[:98] = 0
    assert kept(track).sum() == 2
