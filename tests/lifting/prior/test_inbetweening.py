from dataclasses import replace

import numpy as np
import pytest

from lifting.prior.inbetweening import inbetween
from lifting.prior.steps import stepping
from retarget.cleanup.foot_lock import lock_feet
from retarget.editing import corrections
from retarget.export.checks import check_motion
from retarget.math import quaternions as quat
from retarget.math.arrays import X, Y, Z, length, runs, smoothstep

GAP = slice(30, 60)


def filled(motion, fill=inbetween):
    return fill(motion, GAP.start, GAP.stop)


def error(motion, truth):
    return length(motion.positions - truth.positions)[GAP].mean()


def test_a_second_of_a_walk_comes_back_with_its_steps(walk):
    result = filled(walk)
    assert error(result, walk) < 0.4 * error(filled(walk, corrections.inbetween), walk)
    assert (result.contacts.any(axis=2) == walk.contacts.any(axis=2))[GAP].mean() > 0.85
    findings = check_motion(lock_feet(result).at_frames(np.arange(GAP.start, GAP.stop)))
    assert [finding for finding in findings if not finding.passed] == []


def test_only_the_gap_changes_and_what_was_in_it_does_not_count(true_motion):
    spoilt = replace(
        true_motion,
        root=true_motion.root.copy(),
        rotations=true_motion.rotations.copy(),
        contacts=true_motion.contacts.copy(),
    )
    spoilt.root[GAP], spoilt.rotations[GAP], spoilt.contacts[GAP] = 9, [0, 1, 0, 0], True
    result = filled(spoilt)
    assert result.positions == pytest.approx(filled(true_motion).positions, abs=1e-5)
    outside = np.delete(np.arange(len(result)), GAP)
    assert np.array_equal(result.rotations[outside], true_motion.rotations[outside])


def test_it_joins_both_sides_without_a_jolt(walk):
    fast = walk.at_rate(120)
    jolts, usual = (
        length(np.diff(motion.positions, 2, axis=0)).max(axis=1)
        for motion in (inbetween(fast, 120, 240), fast)
    )
    assert jolts[[117, 118, 119, 238, 239, 240]].max() < usual.max()


def test_place_heading_size_and_rate_do_not_matter(true_motion):
    turn, shift = quat.about(Y, 2.5), np.array([40, 3, -7])

    def moved(motion):
        rotations = motion.rotations.copy()
        rotations[:, 0] = quat.multiply(turn, rotations[:, 0])
        root, ground = quat.rotate(turn, motion.root) + shift, np.full(len(motion), 3.0)
        return replace(motion, root=root, rotations=-rotations, ground=ground).scaled(0.5)

    result = filled(true_motion)
    assert filled(moved(true_motion)).positions == pytest.approx(moved(result).positions, abs=1e-3)
    doubled = inbetween(true_motion.at_rate(60), 2 * GAP.start - 1, 2 * GAP.stop)
    assert error(doubled.at_rate(30), result) < 0.005


@pytest.mark.parametrize(("start", "stop"), [(0, 10), (170, 180), (20, 100), (0, 180)])
def test_a_gap_at_an_end_or_too_long_is_interpolated(true_motion, start, stop):
    ours, plain = (fill(true_motion, start, stop) for fill in (inbetween, corrections.inbetween))
    assert np.array_equal(ours.rotations, plain.rotations)


def test_one_frame_with_one_on_each_side_is_enough(true_motion):
    three = true_motion.at_frames(np.arange(40, 43))
    assert length(inbetween(three, 1, 2).positions - three.positions).max() < 0.02


def test_a_gliding_foot_steps_instead():
    path = np.outer(smoothstep(np.arange(40), 0, 39) * 0.2, X)
    soles = path[:, None] + np.outer([0, 0.2], Z)
    offsets, contacts = stepping(soles, np.ones((40, 2), bool), np.ones(40, bool), 30)
    [(start, stop)] = runs(~contacts.any(axis=1))
    foot = path + offsets
    assert foot[:start] == pytest.approx(np.zeros((start, 3)), abs=1e-9)
    assert foot[stop:] == pytest.approx(np.tile(path[-1], (40 - stop, 1)), abs=1e-9)
    assert foot[:, 1].max() > 0.03
