from types import SimpleNamespace

import numpy as np
import pytest

from assets.make_sample import CAMERA
from lifting.model.camera import CameraPath
from lifting.model.presence import spans_in_view
from lifting.model.track import Track
from lifting.network import inference as network_module
from lifting.network.inference import SHIPPED_WEIGHTS
from lifting.solver.evidence import gather_evidence
from lifting.solver.lift import lift
from retarget.math import quaternions as quat
from retarget.math.arrays import Y, length
from retarget.model.humanoid import BONE, MIRROR, OPPOSITE, height


@pytest.fixture
def track(take):
    return take.people[0].track[np.arange(180)]


def lifted(track, network):
    result = lift([track], CAMERA.intrinsics, network, intrinsics_are_known=True)
    return SimpleNamespace(motion=result.motions[0], camera=result.camera[0])


def estimated(track, network):
    return gather_evidence([track], [CameraPath.still(CAMERA, len(track))], network)[0]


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
    assert estimated(track, network).travel == pytest.approx(whole.travel, abs=1e-4)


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


def test_an_empty_track_sees_nobody():
    assert not Track.empty(3).seen.any()


def test_keypoints_that_are_no_body_make_no_giant(track, network):
    rng, dot, noise = np.random.default_rng(0), track[np.arange(31)], track[np.arange(31)]
    dot.pixels[:], noise.pixels[:] = 200, rng.uniform(0, 600, noise.pixels.shape)
    turns = quat.about(Y, np.arange(31) * 0.004)
    move = CameraPath(CAMERA.intrinsics, np.outer(np.arange(31), [0.02, 0, 0]), turns, np.ones(31))
    result = lift([dot, noise], CAMERA.intrinsics, network, intrinsics_are_known=False, move=move)
    assert all(np.isfinite(motion.positions).all() for motion in result.motions)
    assert all(0.6 < height(motion.skeleton) < 4.5 for motion in result.motions)
