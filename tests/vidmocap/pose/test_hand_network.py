"""The hand network in 8-bit integers."""

import numpy as np

from lifting.network.runtime import core
from retarget.math.arrays import length
from vidmocap.pose.compiled import whole_graph
from vidmocap.pose.hands import HAND_NETWORK, quantised_hand_network
from vidmocap.pose.runtime import mediapipe_file
from vidmocap.training.hand_ranges import hand_crops


def test_it_reads_hands_that_it_was_not_calibrated_on_as_the_original_does():
    crops = list(hand_crops(12, np.random.default_rng(1)))

    def landmarks_and_presence(read):
        model = read(mediapipe_file(HAND_NETWORK)).model
        network = core().compile_model(model, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
        outputs = [network(crop[None] / np.float32(255)) for crop in crops]
        return (np.concatenate([each[number] for each in outputs]) for number in (0, 1))

    true, presence = landmarks_and_presence(whole_graph)
    found, _ = landmarks_and_presence(quantised_hand_network)
    errors_px = length((found - true)[presence[:, 0] > 0.6].reshape(-1, 21, 3))
    assert len(errors_px) > 6
    assert 0 < np.median(errors_px) < 1.5
