from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest

from assets.make_sample import CAMERA
from lifting.completion.hand_collision import resolve_hand_collisions
from lifting.model.body import KEY_POINTS
from lifting.model.camera import CameraPath
from lifting.model.presence import spans_in_view
from lifting.model.track import Track
from lifting.network import inference as network_module
from lifting.network.inference import SHIPPED_WEIGHTS, LiftingNetwork
from lifting.solver.lift import lift
from lifting.solver.path_system import PathSystem
from lifting.solver.person_estimate import estimate_person
from lifting.solver.pose_fit import ObservedKeypoints, fit_proportions, fit_rotations, locate_hips
from retarget.cleanup.ik import solve_limbs
from retarget.math import quaternions as quat
from retarget.math.arrays import Y, Z, length
from retarget.model.humanoid import ARMS, BONE, MIRROR, OPPOSITE, PROPORTIONS


@pytest.fixture(scope="module")
def network():
    return LiftingNetwork()


@pytest.fixture
def track(take):
    return take.people[0].track[np.arange(180)]


@pytest.fixture
def exact(network, track, true_motion):
    """A perfect estimate of the sample, and keypoints without error."""
    rotations = quat.multiply(quat.inverse(CAMERA.rotation), true_motion.world_rotations)
    ones = np.ones(len(PROPORTIONS))
    estimate = replace(estimated(track, network), rotations=rotations, proportions=ones)
    points = network.body.points(quat.to_matrix(true_motion.world_rotations), ones)[:, KEY_POINTS]
    pixels = CAMERA.project(points + true_motion.root[:, None])
    return estimate, ObservedKeypoints(
        CAMERA.intrinsics.rays(pixels), np.ones(pixels.shape[:2], bool)
    )


def lifted(track, network):
    result = lift([track], CAMERA.intrinsics, network, intrinsics_are_known=True)
    return SimpleNamespace(motion=result.motions[0], camera=result.camera[0])


def estimated(track, network):
    return estimate_person(track, CameraPath.still(CAMERA, len(track)), network).estimate


def test_the_weights_fit_their_budget():
    assert sum(path.stat().st_size for path in SHIPPED_WEIGHTS.iterdir()) <= 10**7


def test_the_camera_and_the_floor_are_found(track, network):
    camera = lifted(track, network).camera
    ups = [quat.rotate(quat.inverse(c.rotation), Y) for c in (camera, CAMERA)]
    assert np.degrees(length(ups[0] - ups[1])) < 3
    assert camera.position[1] == pytest.approx(CAMERA.position[1], abs=0.2)


def test_a_mirrored_track_gives_mirrored_motion(track, network):
    plain, mirrored = (
        lifted(t, network).motion for t in (track, track.mirrored(CAMERA.intrinsics.width))
    )
    assert length(mirrored.positions[:, OPPOSITE] * MIRROR - plain.positions).mean() < 0.01


def test_a_long_track_has_no_seams(track, network, monkeypatch):
    whole = estimated(track, network)
    monkeypatch.setattr(network_module, "_CHUNK_FRAMES", 50)
    assert estimated(track, network).velocity == pytest.approx(whole.velocity, abs=1e-4)


@pytest.mark.parametrize("frames", [1, 2, 3])
def test_the_shortest_tracks_give_a_standing_pose(track, network, frames):
    motion = lifted(track[:frames], network).motion
    assert motion.positions[:, BONE["head"], 1] == pytest.approx([1.53] * frames, abs=0.12)


def test_hidden_legs_stay_under_the_body(track, network):
    track.confidence[:, track.layout.lower_legs] = 0
    motion = lifted(track[75:110], network).motion
    assert motion.root[:, 1] == pytest.approx(np.full(35, 0.9), abs=0.12)


def test_short_gaps_are_bridged_and_long_ones_are_not():
    seen = np.repeat([True, False, True, False, True], [5, 4, 5, 40, 5])
    assert spans_in_view(seen) == [(0, 14), (54, 59)]


def test_exact_keypoints_locate_the_hips(exact, network, true_motion):
    hips, _ = locate_hips(*exact, network.body)
    in_world = quat.rotate(CAMERA.rotation, hips) + CAMERA.position
    assert in_world == pytest.approx(true_motion.root, abs=1e-4)


def test_the_fit_turns_a_wrong_arm_back_to_its_keypoints(exact, network):
    estimate, observed = exact
    arm, wrong = BONE["leftUpperArm"], estimate.rotations.copy()
    wrong[:, arm] = quat.multiply(quat.about(Z, 0.2), wrong[:, arm])
    fitted = fit_rotations(replace(estimate, rotations=wrong), observed, network.body).rotations
    left = quat.to_rotvec(quat.multiply(fitted[:, arm], quat.inverse(estimate.rotations[:, arm])))
    assert length(left).mean() < 0.11


def test_the_fit_shortens_a_bone_that_is_too_long(exact, network):
    estimate, observed = exact
    forearm = np.arange(len(PROPORTIONS)) == PROPORTIONS.index("lowerArm")
    fitted = fit_proportions(
        replace(estimate, proportions=1 + 0.15 * forearm), observed, network.body
    )
    assert fitted.proportions[forearm] < 1.09


def test_the_banded_solve_equals_a_dense_one():
    rng, frames = np.random.default_rng(0), 5
    by_path, by_shared = rng.normal(size=(frames, 4, 3)), rng.normal(size=(frames, 4, 2))
    values, steps = rng.normal(size=(frames, 4)), rng.normal(size=(frames - 1, 3))
    system = PathSystem(frames, np.ones(2))
    system.add_measurements(by_path, by_shared, values, np.ones((frames, 4)))
    system.add_differences((-1, 1), steps, np.ones((frames - 1, 3)))
    path, shared, _ = system.solve()

    measured = np.einsum("tu,tni->tnui", np.eye(frames), by_path).reshape(frames * 4, -1)
    differences = np.kron(np.diff(np.eye(frames), axis=0), np.eye(3))
    design = np.block(
        [
            [measured, by_shared.reshape(-1, 2)],
            [differences, np.zeros((len(differences), 2))],
            [np.zeros((2, frames * 3)), np.eye(2)],
        ]
    )
    dense = np.linalg.lstsq(design, np.r_[values.ravel(), steps.ravel(), 0, 0])[0]
    assert np.r_[path.ravel(), shared] == pytest.approx(dense, abs=1e-6)


def test_an_empty_track_sees_nobody():
    assert not Track.empty(3).seen.any()


def test_a_hand_in_the_belly_comes_out_and_the_other_stays(true_motion):
    still = true_motion.at_frames(np.zeros(10))
    hands = [BONE["leftHand"], BONE["rightHand"]]
    wrists = still.positions[:, hands].copy()
    ahead = quat.rotate(still.world_rotations[:, 0], Z)
    wrists[:, 0] = still.positions[:, BONE["chest"]] + 0.04 * ahead
    moves = resolve_hand_collisions(solve_limbs(still, ARMS, wrists)).positions[:, hands] - wrists
    assert (moves[:, 0] * ahead).sum(axis=1).min() > 0.03
    assert length(moves[:, 1]).max() < 1e-3
