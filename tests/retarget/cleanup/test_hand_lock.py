"""A hand on a wall or a bar stays there on a body with other proportions."""

from dataclasses import replace

import numpy as np
import pytest

from retarget.cleanup.foot_lock import place_feet
from retarget.cleanup.ik import solve_limbs
from retarget.export.retargeting import retarget_motion
from retarget.export.target import mannequin_target
from retarget.math import quaternions as quat
from retarget.math.arrays import X, Y, Z, length
from retarget.model.humanoid import ARMS, AVERAGE, PROPORTIONS, both, build_skeleton
from tests.floor_work import posed

STOCKY = {"torso": 1.35, "upperLeg": 0.6, "lowerLeg": 0.6, "upperArm": 0.9, "lowerArm": 0.9}
TARGET = mannequin_target(build_skeleton(np.array([STOCKY.get(p, 1) for p in PROPORTIONS])))
WAVE = (1 - np.cos(np.linspace(0, 4 * np.pi, 90))) / 2


def leaning():
    """Standing, and bowing to and fro."""
    still = posed(90)
    still = replace(still, root=still.root + AVERAGE.offsets[0], contacts=~still.contacts)
    body = replace(still, root=still.root - 0.02 * Y, rotations=still.rotations.copy())
    body.rotations[:, both("LowerArm")] = quat.about(Y, np.array([-0.3, 0.3]))
    body.rotations[:, 1] = quat.about(X, 0.5 * WAVE)
    return place_feet(body, *still.pose_of(both("Foot"))[::-1])


def pull_ups():
    body = posed(90)
    body.rotations[:, both("UpperArm")] = quat.about(Z, np.array([1.0, -1.0]))
    body.rotations[:, both("LowerArm")] = quat.about(Y, np.array([-0.3, 0.3]))
    body = replace(body, root=np.outer(1.3 + 0.33 * WAVE, Y))
    return solve_limbs(body, ARMS, np.array([[0.3, 2.2, 0.15], [-0.3, 2.2, 0.15]]))


def wander(motion):
    return length(np.ptp(motion.positions[:, both("Hand")], axis=0)).max()


def test_hands_stay_on_a_wall_and_the_feet_on_the_floor():
    source = solve_limbs(leaning(), ARMS, np.array([[0.3, 1.3, 0.45], [-0.3, 1.3, 0.45]]))
    loose, held = (retarget_motion(source, TARGET, lock).motion for lock in (0, 1))
    assert wander(loose) > 0.05
    assert wander(held) < 0.002
    assert np.ptp(held.positions[:, both("Foot")], axis=0).max() < 0.001


def test_a_body_hangs_from_a_bar_with_its_arms_as_they_were():
    loose, held = (retarget_motion(pull_ups(), TARGET, lock).motion for lock in (0, 1))
    assert wander(loose) > 0.05
    assert wander(held) < 0.002
    elbows = [motion.rotations[5:-5, both("LowerArm")] for motion in (loose, held)]
    assert elbows[1] == pytest.approx(elbows[0], abs=0.05)


def test_hands_that_go_with_the_body_are_left_alone():
    loose, held = (retarget_motion(leaning(), TARGET, lock).motion for lock in (0, 1))
    arms = [bone for arm in ARMS for bone in (arm.upper, arm.lower, arm.end)]
    assert held.rotations[:, arms] == pytest.approx(loose.rotations[:, arms])
