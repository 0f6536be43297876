import numpy as np
import pytest
import torch

from lifting.network.features import FEATURE_COUNT
from lifting.network.inference import NETWORK_FILE, SHIPPED_WEIGHTS
from lifting.network.runtime import core
from lifting.training.network import Lifter
from lifting.training.warm_start import load_exported
from retarget.errors import MocapError


def test_a_warm_start_gives_what_the_shipped_network_does():
    features = np.random.default_rng(0).normal(0, 0.5, (200, 2, FEATURE_COUNT)).astype(np.float32)
    settings = {"INFERENCE_PRECISION_HINT": "f32"}
    shipped = core().compile_model(SHIPPED_WEIGHTS / NETWORK_FILE, "CPU", settings)(features)[0]
    lifter = Lifter()
    load_exported(lifter, SHIPPED_WEIGHTS)
    with torch.no_grad():
        ours = lifter(torch.from_numpy(features)).numpy()
    assert ours == pytest.approx(shipped, abs=1e-3)


def test_another_networks_weights_are_refused():
    with pytest.raises(MocapError, match="another network"):
        load_exported(Lifter(width=32), SHIPPED_WEIGHTS)
