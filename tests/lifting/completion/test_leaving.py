"""People who leave the picture, or come into it, from the keypoints to the motion."""

import numpy as np
import pytest

import vidmocap
from assets.make_sample import CAMERA
from benchmarks.scenes import film
from lifting.model.camera import Camera, Intrinsics
from lifting.solver.lift import lift
from retarget.math import quaternions as quat
from retarget.math.arrays import Y, length
from retarget.model.contacts import sole_points
from retarget.model.humanoid import BONE, both
from tests.support import write_video
from vidmocap.take.solve import lifting_network

APEX = 140
"""The top of the sample's jump."""


@pytest.fixture
def track(take):
    return take.people[0].track[np.arange(180)]


def lifted(track):
    return lift([track], CAMERA.intrinsics, lifting_network(), intrinsics_are_known=True).motions[0]


def assert_stands(motion, frame):
    soles, joints = sole_points(motion)[frame], motion.positions[frame]
    assert motion.contacts[frame].all()
    assert np.abs(soles[..., 1]).max() < 0.01
    assert length(soles[0, 0] - soles[1, 0]) < 0.3
    assert length((joints[[0, BONE["head"]]] - soles.mean(axis=(0, 1)))[:, ::2]).max() < 0.08
    assert joints[both("Hand"), 1].max() < joints[0, 1]


def foot_skate(motion):
    """The furthest that a heel or toe travels, in all, while its foot is flat on the floor."""
    soles = sole_points(motion)
    is_down = soles[..., 1].max(axis=2) < 0.005
    return (length(np.diff(soles, axis=0)) * (is_down[1:] & is_down[:-1])[..., None]).sum(0).max()


def test_someone_lost_in_the_air_falls_lands_and_stands(track):
    track = track[np.minimum(np.arange(220), 179)]
    track.confidence[APEX:] = 0
    motion = lifted(track)
    heights = motion.root[:, 1]
    assert np.diff(heights[APEX - 1 : APEX + 4], 2) * 30**2 == pytest.approx(-9.81, abs=0.1)
    assert heights[APEX:].min() < heights[-1] - 0.05
    assert sole_points(motion)[APEX:, ..., 1].min() > -0.01
    assert_stands(motion, -1)


def test_someone_first_seen_in_the_air_has_jumped(track):
    track.confidence[:APEX] = 0
    motion = lifted(track)
    assert_stands(motion, 0)
    assert motion.root[0, ::2] == pytest.approx(0)
    assert length(np.diff(motion.positions[: APEX + 1], axis=0)).max() < 0.25


def test_a_long_gap_is_crossed_in_steps(track):
    track = track[np.r_[:30, np.zeros(120, int), 100:130]]
    track.confidence[30:150] = 0
    motion = lifted(track).at_frames(np.arange(29, 151))
    assert length(motion.root[-1] - motion.root[0]) > 0.6
    assert length(np.diff(motion.root, axis=0)).max() < 0.05
    assert foot_skate(motion) < 0.1


def test_a_body_squeezed_against_the_edge_is_not_believed(track):
    track = track[np.minimum(np.arange(130), 59)]
    track.confidence[70:] = 0
    # As the detector reads it: all of it within the picture, and ever smaller.
    track.pixels[..., 0] += (
        CAMERA.intrinsics.width - 10 - track.pixels[60, track.layout.torso, 0].mean()
    )
    track.pixels[:60, :, 0] -= np.arange(60, 0, -1)[:, None] * 5
    clean = track[np.arange(130)]
    track.pixels[60:70] = track.pixels[60:70, :1] + 0.4 * (
        track.pixels[60:70] - track.pixels[60:70, :1]
    )
    motion = lifted(track)
    assert motion.positions == pytest.approx(lifted(clean).positions, abs=1e-6)
    assert_stands(motion, -1)


def test_a_performer_with_hidden_legs_who_vanishes_stays_put(track):
    track = track[np.arange(75, 180)]
    track.confidence[:, track.layout.lower_legs] = track.confidence[35:] = 0
    motion = lifted(track)
    assert np.ptp(sole_points(motion), axis=0).max() < 0.01
    assert_stands(motion, -1)


def test_a_filmed_walker_who_leaves_comes_to_rest(true_motion, tmp_path):
    camera = Camera(Intrinsics.from_fov(480, 270), np.array([4, 1, -1.9]), quat.about(Y, np.pi / 2))
    images = list(film([true_motion], [camera] * 66))
    video = write_video(tmp_path / "a.mp4", images + images[-1:] * 35)
    person = vidmocap.convert(video, body_only=True).people[0]
    assert not person.track.seen[66:].any()
    assert_stands(person.motion, -1)
    # The edge is half a metre from where the walk begins.
    assert length(person.motion.root[-1] - person.motion.root[0]) == pytest.approx(0.6, abs=0.2)
    assert sole_points(person.motion)[..., 1].max() < 0.25
