"""Feet on a body with other proportions than the performer's."""

from dataclasses import replace

import numpy as np
import pytest

from retarget.cleanup.causal import LiveFootLock
from retarget.cleanup.foot_lock import lock_feet, place_feet
from retarget.export.checks import check_motion
from retarget.export.retargeting import transfer_and_lock
from retarget.math import quaternions as quat
from retarget.math.arrays import X, Y, length
from retarget.model.contacts import sole_points
from retarget.model.humanoid import AVERAGE, BONES, PROPORTIONS, both, build_skeleton, limb_length
from retarget.model.motion import spliced
from retarget.rigs.transfer import transfer

_CHIBI = {"upperLeg": 0.55, "lowerLeg": 0.4, "foot": 1.1, "pelvis": 1.8}
CHIBI = build_skeleton(np.array([_CHIBI.get(name, 1.0) for name in PROPORTIONS]))
LEG = limb_length(CHIBI)


@pytest.fixture(scope="module")
def walk(true_motion):
    """With the toes hanging down in each swing, as people's do."""
    motion = true_motion.at_frames(np.arange(75))
    feet = both("Foot")
    ankles = motion.positions[:, feet]
    hanging = quat.about(X, (ankles[..., 1] - ankles[..., 1].min()) * 5)
    return place_feet(motion, ankles, quat.multiply(motion.world_rotations[:, feet], hanging))


def on_chibi(source, bones=BONES):
    return replace(transfer_and_lock(source, CHIBI, 1.0, bones), skeleton=CHIBI)


def heights(motion):
    return sole_points(motion)[..., 1].min(axis=2)


def swinging(motion):
    """Where a foot is moving at over a leg a second, both before and after."""
    steps = length(np.diff(sole_points(motion)[..., ::2], axis=0)).min(axis=2)
    fast = steps * motion.fps > limb_length(motion.skeleton)
    return np.pad(fast[1:] & fast[:-1], ((1, 1), (0, 0)))


def peak_acceleration(motion):
    joints = motion.positions[:, both("Foot") + both("LowerLeg")]
    return length(np.diff(joints, 2, axis=0)).max() / limb_length(motion.skeleton)


@pytest.mark.parametrize("fps", [24, 30, 120])
def test_long_feet_on_short_legs_clear_the_floor(walk, fps):
    moved = on_chibi(walk.at_rate(fps))
    assert heights(moved)[swinging(moved)].min() > 0.015 * LEG
    assert np.abs(heights(moved)[moved.contacts.any(axis=2)]).max() < 0.001
    assert all(finding.passed for finding in check_motion(moved)[:2])


def test_clearing_the_floor_is_no_high_step_and_no_pop(walk):
    moved = on_chibi(walk)
    assert heights(moved).max() / LEG < heights(walk).max() / limb_length(AVERAGE) + 0.02
    assert peak_acceleration(moved) < 1.15 * peak_acceleration(lock_feet(transfer(walk, CHIBI)))


def test_a_foot_that_the_performer_drags_stays_down(walk):
    feet = both("Foot")
    ankles = walk.positions[:, feet] * [1, 0, 1] + [0, 0.075, 0]
    dragged = place_feet(
        replace(walk, root=walk.root - 0.05 * Y), ankles, quat.identity(len(walk), 2)
    )
    moved = transfer_and_lock(dragged, replace(AVERAGE), 1.0)
    assert heights(moved)[swinging(dragged)].max() < 0.001


def test_a_foot_without_a_toe_bone_rolls_on_its_tip(true_motion):
    tiptoe = true_motion.at_frames(np.zeros(10))
    tiptoe.rotations[:, both("Foot")] = quat.multiply(
        tiptoe.rotations[:, both("Foot")], quat.about(X, 0.8)
    )
    tiptoe.contacts[:, :, 0] = False
    moved = on_chibi(tiptoe, [bone for bone in BONES if "Toes" not in bone])
    to_tips = quat.rotate(moved.world_rotations[:, both("Foot")], CHIBI.tips[both("Toes")])
    assert moved.skeleton is CHIBI
    assert (sole_points(moved)[:, :, 1] + to_tips)[..., 1] == pytest.approx(0, abs=0.001)


def test_each_shot_clears_its_own_ground(walk):
    raised = replace(walk, root=walk.root + Y, ground=np.ones(len(walk)))
    first, second = on_chibi(spliced([walk, raised])).shots()
    assert first.positions == pytest.approx(on_chibi(walk).positions)
    assert heights(second) - second.ground[:, None] == pytest.approx(heights(first), abs=1e-6)


@pytest.mark.parametrize("frames", [1, 2, 3])
def test_the_shortest_clips(walk, frames):
    assert heights(on_chibi(walk.at_frames(np.arange(15, 15 + frames)))).min() > -0.001


def test_live_feet_clear_the_floor(walk):
    lock, moved = LiveFootLock(), transfer(walk, CHIBI)
    poses = [lock(moved.at_frames(np.array([frame])), 1 / 30) for frame in range(len(moved))]
    live = replace(spliced(poses), cuts=())
    assert heights(live)[swinging(live)].min() > 0.012 * LEG
