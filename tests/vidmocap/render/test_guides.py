"""What a viewer draws over the character and on the timeline."""

import numpy as np
import pytest

from assets.make_sample import CAMERA, sample_motion
from vidmocap.render.confidence import lowest_confidence
from vidmocap.render.curves import Curve, round_values
from vidmocap.render.guides import contact_rings, project_lines


def test_points_behind_the_camera_are_left_out():
    ahead = np.array([0.0, 1, 1])
    [line] = project_lines(CAMERA, np.array([[ahead, 2 * CAMERA.position - ahead]]))
    assert line == pytest.approx(CAMERA.project(ahead[None]))


def test_rings_mark_heels_and_toes_only_while_they_are_planted():
    motion = sample_motion()
    standing, in_flight = ([len(rings) for rings in contact_rings(motion, t)] for t in (3, 4.67))
    assert (standing, in_flight) == ([2, 2], [0, 0])


def test_one_bad_frame_shows_in_its_bin_and_undetected_keypoints_do_not(take):
    confidence = np.array([[0.8, 0], [0.9, 0.9], [0, 0], [1, 1], [0.4, 0.6]])
    track = take.people[0].track[np.arange(5)]
    track.confidence[:] = 0
    track.confidence[:, :2] = confidence
    assert lowest_confidence(track, slice(5), 2) == pytest.approx([0.8, 0, 0.5])


def test_a_long_curve_keeps_its_spikes_in_few_points():
    values = np.zeros(18_000)
    values[[9_001, 12_345]] = 3, -2
    times, outline = Curve(values, 30).outline(0, 600, 500)
    assert len(times) <= 1002
    assert times[[outline.argmax(), outline.argmin()]] == pytest.approx([300, 411.5], abs=1.2)
    assert Curve(values, 30).outline(300, 300.1, 500)[1].tolist() == [0, 3, 0, 0, 0]
    assert round_values(0.63, 1.17, 4) == pytest.approx([0.8, 1.0])
