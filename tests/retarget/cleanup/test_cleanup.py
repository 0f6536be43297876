from dataclasses import replace

import numpy as np
import pytest
from scipy.ndimage import gaussian_filter1d

from retarget.cleanup.foot_lock import lock_feet, place_feet
from retarget.cleanup.joint_limits import enforce_hinges
from retarget.cleanup.options import Cleanup
from retarget.cleanup.smoothing import smooth_root_height, smooth_rotations
from retarget.cleanup.steps import clean_up
from retarget.errors import MocapError
from retarget.mannequin import build_mannequin
from retarget.math import quaternions as quat
from retarget.math.arrays import X, Y, Z, length
from retarget.model.contacts import sole_points
from retarget.model.humanoid import ARMS, BONE, LEGS, both


def with_noise(motion, radians, metres, blur=1e-3):
    rng = np.random.default_rng(0)

    def noise(shape):
        values = gaussian_filter1d(rng.normal(size=shape), blur, axis=0)
        return values / values.std()

    rotvecs = noise((*motion.rotations.shape[:2], 3)) * radians
    rotvecs[:, both("Toes")] = 0
    rotations = quat.multiply(motion.rotations, quat.from_rotvec(rotvecs))
    return replace(
        motion, rotations=rotations, root=motion.root + noise(motion.root.shape) * metres
    )


@pytest.fixture(scope="module")
def drifting(true_motion):
    return enforce_hinges(with_noise(true_motion, 0.025, 0.015, blur=5))


def slide(motion):
    steps = length(np.diff(sole_points(motion)[..., [0, 2]], axis=0))
    return steps[motion.contacts[1:] & motion.contacts[:-1]]


def accelerations(values):
    return length(np.diff(values, 2, axis=0))


def test_smoothing_removes_jitter(true_motion):
    noisy = with_noise(true_motion, 0.01, 0)
    smooth = smooth_rotations(noisy, 1)
    before, after = (
        accelerations(m.positions - true_motion.positions).mean() for m in (noisy, smooth)
    )
    assert after < before / 4


def test_smoothing_keeps_a_punch_sharp(true_motion):
    still = true_motion.at_frames(np.zeros(40))
    angle = np.interp(np.arange(40), [17, 20, 23], [0, 1.5, 0])
    still.rotations[:, BONE["leftUpperArm"]] = quat.about(Z, angle)
    kept = quat.twist_angle(smooth_rotations(still, 1).rotations[:, BONE["leftUpperArm"]], Z)
    assert kept.argmax() == 20
    assert kept.max() > 1.4


def test_root_smoothing_keeps_the_jump_and_leaves_x_and_z(true_motion):
    noisy = with_noise(true_motion, 0, 0.003)
    smooth = smooth_root_height(noisy, 1)
    assert np.array_equal(smooth.root[:, [0, 2]], noisy.root[:, [0, 2]])
    assert smooth.root[:, 1].max() == pytest.approx(true_motion.root[:, 1].max(), abs=0.008)
    standing = slice(75, 110)
    assert (
        accelerations(smooth.root[standing, 1:2]).mean()
        < accelerations(noisy.root[standing, 1:2]).mean() / 8
    )


def test_planted_feet_stop_sliding_and_rest_on_the_floor(drifting):
    locked = lock_feet(drifting)
    assert slide(drifting).mean() > 0.003
    assert slide(locked).mean() < 0.0001
    lowest = sole_points(locked)[..., 1].min(axis=2)
    assert np.abs(lowest[locked.contacts.any(axis=2)]).max() < 0.001
    assert lowest.min() > -0.001


def test_half_a_lock_leaves_half_the_slide(drifting):
    assert slide(lock_feet(drifting, 0.5)).mean() / slide(drifting).mean() == pytest.approx(
        0.5, abs=0.1
    )


def test_locking_adds_no_pop_to_feet_or_knees(drifting):
    joints = both("Foot") + both("LowerLeg")
    before, after = (accelerations(m.positions[:, joints]) for m in (drifting, lock_feet(drifting)))
    assert (after - before).max() < 0.03
    assert after.mean() < before.mean() * 1.15


def test_a_foot_on_tiptoe_keeps_its_heel_up_and_its_shoe_above_the_floor(true_motion):
    motion = true_motion.at_frames(np.zeros(20))
    motion.rotations[:, both("Foot")] = quat.multiply(
        motion.rotations[:, both("Foot")], quat.about(X, 0.6)
    )
    motion.contacts[:, :, 0] = False
    locked = lock_feet(motion)
    assert sole_points(locked)[:, :, 0, 1].min() > 0.08
    shoes = next(m for m in build_mannequin(locked.skeleton).meshes if m.material.name == "soles")
    from_joints = shoes.positions[:, None] - locked.skeleton.rest_positions()[shoes.joints]
    posed = (
        quat.rotate(locked.world_rotations[10][shoes.joints], from_joints)
        + locked.positions[10][shoes.joints]
    )
    assert (posed[..., 1] * shoes.weights).sum(axis=1).min() > -0.008


def test_feet_without_contacts_are_lifted_out_of_the_floor(true_motion):
    sunk = replace(
        true_motion, root=true_motion.root - [0, 0.05, 0], contacts=true_motion.contacts & False
    )
    assert sole_points(lock_feet(sunk))[..., 1].min() > -0.001


def test_a_dragged_step_is_lifted_only_when_asked(true_motion):
    feet = both("Foot")
    ankles = true_motion.positions[:75, feet] * [1, 0, 1] + [0, 0.075, 0]
    dragged = place_feet(
        true_motion.at_frames(np.arange(75)), ankles, true_motion.world_rotations[:75, feet]
    )
    kept, lifted = (
        sole_points(lock_feet(dragged, 1, lift))[14:20, 0, :, 1] for lift in (False, True)
    )
    assert kept.max() < 0.004
    assert lifted.min() > 0.012


def test_knees_and_elbows_become_hinges(true_motion):
    motion = enforce_hinges(with_noise(true_motion, 0.5, 0))
    for limb in (*LEGS, *ARMS):
        along = motion.skeleton.offsets[limb.end]
        pointing = quat.rotate(motion.rotations[:, limb.lower], along)
        assert np.abs(pointing @ limb.hinge).max() < 1e-9
        assert (pointing @ np.cross(limb.hinge, along)).min() > -1e-9


def test_a_sideways_elbow_is_rolled_into_place_without_moving_the_hand(true_motion):
    motion = true_motion.at_frames(np.zeros(1))
    motion.rotations[:, ARMS[0].lower] = quat.about(np.array([0, -0.6, 0.8]), 1.2)
    assert enforce_hinges(motion).positions == pytest.approx(motion.positions)


@pytest.mark.parametrize("roll", [100, 135, 180, -150])
def test_a_knee_that_is_bent_far_out_of_its_plane_stays_bent(true_motion, roll):
    motion = true_motion.at_frames(np.zeros(2))
    axis = quat.rotate(quat.about(Y, np.radians(roll)), X)
    motion.rotations[:, LEGS[0].lower] = quat.about(np.array([axis, -X]), np.radians([80, 15]))
    hinged = enforce_hinges(motion)
    assert hinged.positions[0] == pytest.approx(motion.positions[0])
    assert hinged.rotations[1, LEGS[0].lower] == pytest.approx(quat.IDENTITY)


def test_everything_can_be_switched_off(drifting):
    assert clean_up(drifting, Cleanup(0, 0, 0, False)) is drifting


@pytest.mark.parametrize("frames", [1, 2, 3])
def test_the_shortest_clips(true_motion, frames):
    motion = true_motion.at_frames(np.arange(frames))
    assert clean_up(motion, Cleanup()).positions == pytest.approx(motion.positions, abs=0.005)


@pytest.mark.parametrize("bad", [{"smoothing": -1}, {"foot_lock": 2}, {"root_smoothing": np.nan}])
def test_strengths_out_of_range_are_refused(bad):
    with pytest.raises(MocapError, match="must be from"):
        Cleanup(**bad)
