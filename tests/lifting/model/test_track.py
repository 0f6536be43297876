import numpy as np
import pytest

from lifting.model.hands_and_face import FaceMeasures, FaceObservations, HandObservations
from lifting.model.layout import BLAZEPOSE_25, COCO_NAMES, KeypointLayout
from lifting.model.track import Track

WITH_NECK = KeypointLayout(("neck", *COCO_NAMES))


def random_track(layout, frames=3):
    rng = np.random.default_rng(0)
    return Track.empty(frames, layout).map(lambda v: rng.uniform(0.1, 1, v.shape).astype(v.dtype))


def test_a_track_is_converted_by_name_and_what_it_lacks_has_no_confidence():
    own = random_track(WITH_NECK)
    track = own.in_layout(BLAZEPOSE_25)
    ankles = own.pixels[:, WITH_NECK.pairs("Ankle")]
    assert np.array_equal(track.pixels[:, BLAZEPOSE_25.pairs("Ankle")], ankles)
    assert np.array_equal(track.pixels[:, BLAZEPOSE_25.pairs("Toe")], ankles)
    is_known = [name in COCO_NAMES for name in BLAZEPOSE_25.names]
    assert ((track.confidence > 0) == is_known).all()


def test_joining_loses_no_keypoint_and_an_empty_track_adds_none():
    one, other = random_track(WITH_NECK), random_track(BLAZEPOSE_25)
    assert Track.joined([Track.empty(2), one]).layout == WITH_NECK
    both = Track.joined([one, other])
    assert np.array_equal(both[:3].in_layout(WITH_NECK).confidence, one.confidence)
    assert np.array_equal(both[3:].in_layout(BLAZEPOSE_25).confidence, other.confidence)


def test_a_mirror_swaps_the_hands_and_the_eyes_and_reverses_the_gaze():
    track = random_track(BLAZEPOSE_25)
    mirrored = track.mirrored(100)
    assert np.array_equal(mirrored.hands.finger_angles[:, 0], track.hands.finger_angles[:, 1])
    before, after = (FaceMeasures.of(t.face.measures) for t in (track, mirrored))
    assert np.array_equal([after.left_eye, after.gaze_left], [before.right_eye, -before.gaze_left])
    assert np.array_equal(mirrored.mirrored(100).hands.axes, track.hands.axes)


def test_hands_and_faces_keep_the_order_that_released_takes_hold():
    hand, face = (
        HandObservations.from_vectors(np.arange(32)),
        FaceObservations.from_vectors(np.arange(15)),
    )
    assert (hand.confidence, hand.axes[1, 0], hand.finger_angles[1, 0]) == (0, 4, 12)
    assert (face.confidence, face.axes[1, 0]) == (0, 4)
    named = FaceMeasures.of(face.measures)
    assert (named.left_eye, named.gaze_left, named.brow_height, named.mouth_width) == (7, 9, 11, 13)
    assert hand.to_vectors() == pytest.approx(np.arange(32))
