"""What the terms do together, given a lifter and keypoints that are exact but for one fault."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.ndimage import gaussian_filter1d

from lifting.model.body import KEY_POINTS, LIFTER_LAYOUT
from lifting.model.camera import Camera, CameraPath, Intrinsics, looking_along
from lifting.model.track import Track
from lifting.network.inference import Estimate, load_body
from lifting.solver import problem as problem_module
from lifting.solver.lift import OtherView, lift
from retarget.cleanup.ik import solve_limbs
from retarget.cleanup.options import Cleanup
from retarget.cleanup.steps import clean_up
from retarget.math import quaternions as quat
from retarget.math.arrays import X, Y, Z, dot, fill_gaps, length, runs
from retarget.model.contacts import sole_points
from retarget.model.humanoid import ARMS, BODY_PARTS, BONE, BONES, LEGS, PROPORTIONS, both, height
from tests.floor_work import push_ups, seated

BODY, ONES, HANDS = load_body(), np.ones(len(PROPORTIONS)), both("Hand")


def camera_at(*place):
    place = np.array(place, float)
    return Camera(Intrinsics.from_fov(1280, 1280), place, looking_along(0.7 * Y - place))


FRONT, SIDE = camera_at(0, 1, 4.5), camera_at(4.5, 1, 0)


def track_of(motion, camera=FRONT, stature=1.0):
    points = BODY.points(quat.to_matrix(motion.world_rotations), ONES * stature)[:, KEY_POINTS]
    ones = np.ones(points.shape[:2])
    pixels = camera.project(points + motion.root[:, None])
    return replace(Track.empty(len(motion)), pixels=pixels, confidence=ones, visibility=ones)


class Lifter:
    """It answers for each track in turn with a motion, as seen by a camera."""

    layout, body = LIFTER_LAYOUT, BODY

    def __init__(self, *answers, resting=0.05):
        self._answers, self._calls, self._resting = answers, 0, resting

    def estimate(self, track, rays, camera_velocity):
        motion, camera = self._answers[self._calls % len(self._answers)]
        self._calls, count, to_camera = self._calls + 1, len(track), quat.inverse(camera.rotation)
        return Estimate(
            quat.multiply(to_camera, motion.world_rotations),
            np.tile(quat.rotate(to_camera, Y), (count, 1)),
            quat.rotate(to_camera, np.gradient(motion.root, axis=0) * 30),
            motion.contacts * 1.0,
            ONES,
            np.full((count, len(LIFTER_LAYOUT)), 0.01),
            np.full((count, len(BODY_PARTS)), self._resting),
            np.full((count, len(BONES), 2), 0.06),
        )


def solved(seen, believed=None, camera=FRONT):
    lifter = Lifter((believed or seen, camera))
    return lift([track_of(seen, camera)], camera.intrinsics, lifter, intrinsics_are_known=True)


def errors(result, truth):
    """Of each joint from the hips, (frames, bones). It was filmed from the front."""
    return length(result.positions - result.root[:, None] - truth.positions + truth.root[:, None])


def turned(motion, bone, axis, radians):
    rotations = motion.rotations.copy()
    rotations[:, BONE[bone]] = quat.multiply(rotations[:, BONE[bone]], quat.about(axis, radians))
    return replace(motion, rotations=rotations)


def reaching(motion, wrists):
    return solve_limbs(motion, ARMS, motion.positions[:, [BONE["chest"]]] + wrists)


@pytest.fixture
def standing(true_motion):
    still = true_motion.at_frames(np.full(30, 100))
    facing = quat.between(quat.rotate(still.world_rotations[0, 0], Z) * (1, 0, 1), Z)
    still = still.with_world_rotations(quat.multiply(facing, still.world_rotations))
    return replace(still, root=still.root * Y)


def test_exact_evidence_is_left_as_it_is(true_motion):
    result = solved(true_motion)
    assert errors(result.motions[0], true_motion).mean() < 0.01
    assert np.ptp(result.motions[0].root - true_motion.root, axis=0).max() < 0.03
    assert (result.camera.positions[0, 1], result.slowdown) == (pytest.approx(1, abs=0.04), 1)


def test_a_long_shot_is_solved_in_spans_that_leave_no_seam(true_motion, monkeypatch):
    wrong = turned(true_motion, "leftUpperArm", Z, 0.3)
    whole = solved(true_motion, wrong).motions[0]
    monkeypatch.setattr(problem_module, "_SPAN_FRAMES", 60)
    pieces = solved(true_motion, wrong).motions[0]
    assert length(pieces.positions - whole.positions).mean() < 0.01
    assert length(np.diff(pieces.positions - whole.positions, 2, axis=0)).max() < 0.006


def test_a_wrong_arm_goes_back_to_its_keypoints(standing):
    wrong = turned(standing, "leftUpperArm", Z, 0.3)
    before, after = (
        errors(m, standing)[:, HANDS[0]] for m in (wrong, *solved(standing, wrong).motions)
    )
    assert after.max() < 0.3 * before.min()


def test_a_hand_in_the_belly_comes_out_and_the_other_stays(standing):
    inside = reaching(standing, np.array([[0.08, 0, 0.05], [-0.35, -0.1, 0.1]]))
    before, after = (
        m.positions[:, HANDS] - m.positions[:, [BONE["chest"]]]
        for m in (inside, *solved(inside).motions)
    )
    assert (after - before)[:, 0, 2].min() > 0.04
    assert length(after - before)[:, 1].max() < 0.02


def test_hands_that_seem_to_meet_meet(standing):
    def palms(motion):
        tips = quat.rotate(motion.world_rotations[:, HANDS], motion.skeleton.tips[HANDS])
        return motion.positions[:, HANDS] + 0.3 * tips

    apart, wanted = standing, standing.positions[:, [BONE["chest"]]] + np.outer([0.42, 0.27], Z)
    for _ in range(5):
        apart = solve_limbs(apart, ARMS, apart.positions[:, HANDS] + wanted - palms(apart))
    before, after = (length(np.diff(palms(m), axis=1)) for m in (apart, *solved(apart).motions))
    assert (before.min(), after.max()) == (
        pytest.approx(0.15, abs=0.01),
        pytest.approx(0.06, abs=0.02),
    )


def test_a_knee_that_bends_backwards_is_straightened(standing):
    result = solved(turned(standing, "leftLowerLeg", X, -0.7)).motions[0]
    assert quat.twist_angle(result.rotations[:, BONE["leftLowerLeg"]], X).min() > -0.15


def resting_parts(result):
    contacts = result.motions[0].body_contacts
    return {part for part, share in zip(BODY_PARTS, contacts.mean(axis=0), strict=True) if share}


def test_push_ups_rest_on_the_hands_alone_though_these_wander():
    result = solved(push_ups(), push_ups(wander_m=0.03), SIDE)
    assert resting_parts(result) == {"leftHand", "rightHand"}
    assert np.ptp(result.motions[0].positions[:, HANDS], axis=0).max() < 0.02


def test_someone_who_sits_on_air_is_seated_unless_it_is_as_high_as_a_chair():
    low, chair = (solved(seated(seat_m), camera=SIDE) for seat_m in (0.15, 0.42))
    assert (resting_parts(low), resting_parts(chair)) == ({"seat"}, set())


def test_a_child_is_smaller_and_not_further_away(standing):
    child = replace(standing.scaled(0.7), root=standing.root * 0.7 + X)
    tracks, lifter = [track_of(standing), track_of(child, stature=0.7)], Lifter((standing, FRONT))
    adult, found = lift(tracks, FRONT.intrinsics, lifter, intrinsics_are_known=True).motions
    assert height(found.skeleton) / height(adult.skeleton) == pytest.approx(0.7, abs=0.06)
    assert found.root[0, ::2] == pytest.approx([1, 0], abs=0.4)


def test_two_further_views_settle_depth_and_outvote_a_wrong_keypoint(standing):
    cameras, wrong = (FRONT, SIDE, camera_at(-3, 1.5, 3)), turned(standing, "leftUpperArm", Y, -0.4)
    tracks, to_first = [track_of(standing, c) for c in cameras], quat.inverse(FRONT.rotation)
    tracks[2].pixels[:, LIFTER_LAYOUT.index("leftWrist")] += 120
    others = []
    for track, camera in zip(tracks[1:], cameras[1:], strict=True):
        place = quat.rotate(to_first, camera.position - FRONT.position) + 0.1
        guess = Camera(camera.intrinsics, place, quat.multiply(to_first, camera.rotation))
        others.append(OtherView([track], CameraPath.still(guess, len(track))))
    lifter = Lifter(*((wrong, camera) for camera in cameras))
    result = lift(tracks[:1], FRONT.intrinsics, lifter, intrinsics_are_known=True, others=others)
    assert errors(result.motions[0], standing)[:, HANDS[0]].max() < 0.015
    assert max(result.reprojection_px) < 2
    assert dot(result.other_cameras[0].rotations[0], SIDE.rotation) ** 2 > 0.999


def test_each_foot_is_locked_on_its_own_stair(true_motion):
    walk = true_motion.at_frames(np.arange(90))
    feet, planted = both("Foot"), walk.contacts.any(axis=2)
    # A stair for each place where a foot stands, and a smooth rise between two.
    stances = sorted((a, b, side) for side in range(2) for a, b in runs(planted[:, side]))
    levels = np.zeros((90, 2))
    for number, (start, stop, side) in enumerate(stances):
        levels[start:stop, side] = 0.15 * np.clip(number - 1, 0, len(stances) - 3)
    levels = np.column_stack([fill_gaps(levels[:, side], planted[:, side]) for side in range(2)])
    hips = gaussian_filter1d(levels.min(axis=1), 2) - 0.03
    stairs = replace(walk, root=walk.root + np.outer(hips, Y))
    stairs = solve_limbs(stairs, LEGS, walk.positions[:, feet] + levels[..., None] * Y)
    result = clean_up(solved(stairs, camera=SIDE).motions[0], Cleanup())
    assert levels.max() >= 0.3
    assert sole_points(result)[..., 1].min(axis=2)[planted] == pytest.approx(
        levels[planted], abs=0.04
    )
