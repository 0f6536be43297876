import numpy as np
import pytest
import torch

from lifting.model.body import LIFTER_LAYOUT
from lifting.network.inference import SHIPPED_WEIGHTS, load_body
from lifting.network.outputs import ERROR_UNIT_M, LifterOutputs
from lifting.training.distillation import TUNING, teacher_shares
from lifting.training.examples import unaltered_examples
from lifting.training.loss import losses
from lifting.training.network import Lifter
from lifting.training.shots import PoseDetections, Shots
from lifting.training.warm_start import load_exported
from lifting.training.windows import WindowSampler
from retarget.math import quaternions as quat
from retarget.math.arrays import X
from retarget.model.humanoid import AVERAGE, BODY_PARTS, BONES, PROPORTIONS
from retarget.model.motion import Motion


def seen_from(camera, motion):
    """One example, with exact keypoints."""
    rng = np.random.default_rng(0)
    windows = WindowSampler([motion]).draw(rng, 1, 32)
    shots = Shots(windows, np.ones((1, len(PROPORTIONS))), np.array([camera], float))
    sure = np.ones((32, 1, len(LIFTER_LAYOUT)), np.float32)
    errors = PoseDetections(np.zeros((*sure.shape, 3), np.float32), sure, sure)
    return unaltered_examples(shots, errors, load_body(), rng)


@pytest.fixture(scope="module")
def lying():
    rotations, root = quat.identity(60, len(BONES)), np.tile([0, 0.11, 0], (60, 1))
    rotations[:, 0] = quat.about(X, -np.pi / 2)
    return Motion(AVERAGE, 30, root, rotations, np.zeros((60, 2, 2), bool))


def test_the_teacher_counts_only_for_someone_upright_before_a_level_camera(true_motion, lying):
    assert teacher_shares(seen_from([0, 1.4, 4], true_motion)) == pytest.approx(TUNING.share)
    assert not teacher_shares(seen_from([0, 5, 3], true_motion)).any()
    assert not teacher_shares(seen_from([0, 0.5, 4], lying)).any()


def test_agreeing_with_the_teacher_costs_only_the_truths_share(true_motion):
    examples = seen_from([0, 1.4, 4], true_motion)
    vectors = torch.randn(32, 1, LifterOutputs.vector_size(), generator=torch.manual_seed(0)) * 0.3
    alone, taught = losses(vectors, examples), losses(vectors, examples, vectors)
    for name in ("joints_m", "axes", "up", "proportions"):
        assert taught[name].item() == pytest.approx(
            alone[name].item() * (1 - TUNING.share), rel=0.01
        )
    assert taught["joint_errors"] == alone["joint_errors"]


def test_the_shipped_lifter_knows_what_rests_and_doubts_depth(true_motion, lying):
    load_exported(lifter := Lifter(), SHIPPED_WEIGHTS)
    with torch.no_grad():
        standing, down = (
            LifterOutputs.from_vectors(lifter(torch.tensor(e.features)).numpy()[:, 0])
            for e in (seen_from([0, 1.4, 4], true_motion), seen_from([3, 1.4, 1], lying))
        )
    assert standing.body_contact_logits.max() < -3
    assert np.median(down.body_contact_logits[:, BODY_PARTS.index("seat")]) > -1.5
    across, along = np.exp(standing.log_joint_errors).mean(axis=0).T * ERROR_UNIT_M
    hand, thigh = BONES.index("leftHand"), BONES.index("leftUpperLeg")
    assert along[hand] > across[hand] > across[thigh]
