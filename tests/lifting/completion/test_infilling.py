"""Infilling of the frames out of view, from exact motion."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.scenes import moved
from lifting.completion.hidden_limbs import on_still_legs
from lifting.completion.infilling import infill_out_of_view
from retarget.math import quaternions as quat
from retarget.math.arrays import X, Y, Z, length
from retarget.model.contacts import sole_points
from retarget.model.fingers import RELAXED
from retarget.model.motion import spliced


def left(motion, frames=120):
    return infill_out_of_view(motion, np.arange(len(motion)), len(motion) + frames)


def returned(before, after, frames):
    in_view = np.r_[: len(before), len(before) + frames + np.arange(len(after))]
    return infill_out_of_view(replace(spliced([before, after]), cuts=()), in_view, in_view[-1] + 1)


def foot_skate(motion):
    """The most that a planted heel or toe moves in a frame."""
    held = motion.contacts[1:] & motion.contacts[:-1]
    return length(np.diff(sole_points(motion), axis=0))[held].max()


def peak_acceleration(motion):
    """The greatest change in any joint's step from one frame to the next."""
    return length(np.diff(motion.positions, 2, axis=0)).max()


@settings(max_examples=25)
@given(last=st.integers(0, 179), frames=st.integers(1, 120), seen=st.integers(1, 10))
def test_any_exit_is_smooth_and_stays_above_the_floor(true_motion, last, frames, seen):
    before = true_motion.at_frames(np.arange(last - seen, last) + 1)
    motion = left(before, frames)
    assert motion.positions[:seen] == pytest.approx(before.positions)
    assert sole_points(motion)[..., 1].min() > -0.01
    assert length(np.diff(motion.positions, axis=0)).max() < 0.25
    if frames > 60:
        assert motion.contacts[-1].all()
        assert np.ptp(motion.positions[-5:], axis=0).max() < 1e-9


@settings(max_examples=25)
@given(
    ends=st.tuples(st.integers(10, 170), st.integers(10, 170)),
    frames=st.integers(31, 200),
    degrees=st.integers(0, 359),
)
def test_any_return_is_reached_without_a_jump(true_motion, ends, frames, degrees):
    before, after = (true_motion.at_frames(np.arange(end - 10, end)) for end in ends)
    after = moved(replace(after, root=after.root - after.root[0] * [1, 0, 1]), 0.5, 0.6, degrees)
    motion = returned(before, after, frames)
    assert motion.positions[-10:] == pytest.approx(after.positions)
    assert peak_acceleration(motion) < 0.2
    assert foot_skate(motion) < 0.03


@pytest.mark.parametrize("speed", [1.5, 4, 9])
def test_a_runner_slows_down_in_steps(true_motion, speed):
    stride = true_motion.at_frames(np.full(10, 36))
    root = stride.root + np.outer(np.arange(10) / 30 * speed, Z)
    motion = left(replace(stride, root=root, contacts=stride.contacts & False))
    speeds = np.diff(motion.root[9:, 2]) * 30
    assert speeds[0] == pytest.approx(speed, rel=0.05)
    assert np.diff(speeds).min() * 30 > -6
    assert speeds.min() > -1e-9
    assert speeds[-1] == 0
    assert foot_skate(motion) < 0.02


def test_a_walker_behind_a_pillar_keeps_walking(true_motion):
    before = true_motion.at_frames(np.arange(30, 42))
    after = moved(true_motion.at_frames(np.arange(40, 52)), 0, 1.2)
    motion = returned(before, after, 40)
    assert np.diff(motion.root[:, 2]).min() * 30 > 0.5
    assert motion.contacts.any(axis=(1, 2)).mean() > 0.9
    assert foot_skate(motion) < 0.02


@pytest.mark.parametrize("posture", ["sitting", "lying", "lying on a bed"])
def test_someone_who_is_off_their_feet_stays_so(true_motion, posture):
    still = true_motion.at_frames(np.zeros(10))
    if posture == "sitting":
        still = on_still_legs(still, X, np.ones(10))
    else:
        rotations = still.rotations.copy()
        rotations[:, 0] = quat.about(X, -np.pi / 2)
        root = np.tile(Y * (0.6 if "bed" in posture else 0.12), (10, 1))
        still = replace(still, root=root, rotations=rotations, contacts=still.contacts & False)
    assert np.ptp(left(still).positions, axis=0).max() < 1e-3
    assert np.ptp(returned(still, moved(still, 0.4, 0), 90).positions[..., 1], axis=0).max() < 1e-3


def test_a_landing_is_on_the_level_that_was_left(true_motion):
    jump = true_motion.at_frames(np.arange(130, 140))
    motion = left(replace(jump, root=jump.root + 2 * Y, ground=np.full(10, 2.0)))
    assert sole_points(motion)[-1, ..., 1] == pytest.approx(2, abs=1e-3)


def test_the_fingers_and_the_face_relax(true_motion):
    still = true_motion.at_frames(np.zeros(10))
    motion = left(replace(still, fingers=np.ones((10, 2, 5, 5)), face=np.ones((10, 3))))
    assert (motion.face[9].min(), motion.face[-1].max()) == (1, 0)
    assert np.abs(motion.fingers[-1] - RELAXED).max() < 1e-9
