"""People whom the user splits, merges or adds."""

import numpy as np
import pytest

import vidmocap
from retarget.math.arrays import length
from vidmocap.system.progress import silent
from vidmocap.take import recut, redetect, regroup
from vidmocap.take.edits.bad_range import BadRange
from vidmocap.take.solve import solve_again, solve_regrouped


def test_splitting_then_merging_gives_the_take_back(pair):
    edited = pair.with_edits((BadRange(5, 9), BadRange(40, 44)), 1)
    apart = solve_again(regroup.split(edited, 1, 30), None, silent)
    assert [person.edits for person in apart.people] == [(), (BadRange(5, 9),), (BadRange(40, 44),)]
    assert [person.track.seen.sum() for person in apart.people] == [60, 30, 30]
    again = solve_again(regroup.merged(apart, 2, 1), None, silent)
    assert again.motion(1).positions == pytest.approx(edited.motion(1).positions, abs=1e-6)


@pytest.mark.parametrize("height", [None, 1.3])
def test_only_a_shot_whose_people_change_is_solved_again(pair, height):
    take = recut.with_cut(vidmocap.convert(pair, height=height), 30, silent)
    alone = solve_regrouped(regroup.removed(take, 1), take, silent)
    assert alone.people[0].motion.positions == pytest.approx(take.people[0].motion.positions)
    assert alone.shots[1].camera.positions == pytest.approx(take.shots[1].camera.positions)

    apart = solve_regrouped(regroup.split(take, 1, 45), take, silent)
    afresh = solve_again(regroup.split(take, 1, 45), None, silent)
    assert apart.people[0].motion.root[:30] == pytest.approx(take.people[0].motion.root[:30])
    assert apart.people[2].motion.root[45:] == pytest.approx(
        afresh.people[2].motion.root[45:], abs=0.01
    )


def test_people_who_are_seen_together_cannot_be_merged(pair):
    with pytest.raises(vidmocap.MocapError, match="together"):
        regroup.merged(pair, 0, 1)


@pytest.mark.parametrize("mirror", [False, True])
def test_a_box_adds_someone_who_was_missed(pair, mirror):
    take = vidmocap.convert(pair, mirror=mirror)
    pixels = take.people[1].track.pixels
    box = (*pixels[30].min(axis=0) - 10, *pixels[30].max(axis=0) + 10)
    added = redetect.with_person_at(regroup.removed(take, 1), 30, box, silent).people[1].track
    assert added.seen.all()
    assert np.median(length(added.pixels - pixels)) < 2
    with pytest.raises(vidmocap.MocapError, match="Nobody new"):
        redetect.with_person_at(take, 30, box, silent)
