"""Turn a fine-tuned body network into the files that `BlazePose` loads."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from lifting.network.activations import sigmoid
from lifting.network.runtime import core, openvino
from retarget.math.arrays import Bools, Floats
from vidmocap.pose.blazepose import LANDMARKS, head_file
from vidmocap.training.body.crops import LabelledCrop
from vidmocap.training.body.network import TrainableBodyNetwork
from vidmocap.training.calibration import quantised
from vidmocap.training.drawn.shading import PHOTO

_OPS = openvino.opset13
_QUANTISING_CROPS = 120
# Earlier layers see only texture, and later ones only the pose.
_STYLE_LAYER = 17
_STYLE_PENALTY = 40


def export(
    network: TrainableBodyNetwork, crops: Sequence[LabelledCrop], peak_power: float, file: Path
) -> None:
    """Write it in 8-bit integers, with a further output: the log-odds that a crop is a drawing.

    Both are fitted to `crops`, of which a thousand or so will do. Its heatmaps' peaks are to be
    raised to `peak_power`.
    """
    model = network.to_openvino()
    style = _style_output(model, network.input_of(_STYLE_LAYER), [c for c in crops if c.is_present])
    model = openvino.Model([*model.outputs, style], model.get_parameters())
    model = quantised(model, (crop.image for crop in crops[:_QUANTISING_CROPS]))
    file.parent.mkdir(parents=True, exist_ok=True)
    openvino.save_model(model, file, compress_to_fp16=False)
    weights, bias = (values.detach().numpy() for values in network.head.folded())
    weights, bias = weights.reshape(len(LANDMARKS), 4, -1), bias.reshape(-1, 4)
    np.savez(head_file(file), weights=weights, bias=bias, peak_power=peak_power)


def _style_output(model: Any, maps: Any, crops: Sequence[LabelledCrop]) -> Any:
    """A linear probe on the mean of a layer's maps over the middle of the crop, where a body is."""
    eighth = maps.get_shape()[-1] // 8
    middle = _OPS.slice(maps, [eighth, 3 * eighth], [7 * eighth, 5 * eighth], [1, 1], [2, 3])
    pooled = _OPS.reduce_mean(middle, [2, 3])
    probe = core().compile_model(openvino.Model([pooled], model.get_parameters()), "CPU")
    features = np.vstack([probe(crop.image[None] / np.float32(255))[0] for crop in crops])
    weights, bias = _logistic_regression(features, np.array([c.style != PHOTO for c in crops]))
    return _OPS.add(_OPS.matmul(pooled, weights[:, None], False, False), bias[None]).output(0)


def _logistic_regression(features: Floats, labels: Bools) -> tuple[Floats, Floats]:
    """Weights (features,) and a bias (1,), by Newton's method with a ridge on standard scores."""
    mean, spread = features.mean(axis=0), features.std(axis=0)
    spread += 0.3 * spread.mean()
    # A large constant column spares the bias most of the penalty.
    design = np.column_stack([(features - mean) / spread, np.full(len(features), 10.0)])
    solution, ridge = np.zeros(design.shape[1]), _STYLE_PENALTY * np.eye(design.shape[1])
    for _ in range(8):
        odds = sigmoid(design @ solution)
        hessian = (design.T * odds * (1 - odds)) @ design + ridge
        solution -= np.linalg.solve(hessian, design.T @ (odds - labels) + ridge @ solution)
    weights = solution[:-1] / spread
    return weights.astype(np.float32), (10 * solution[-1:] - weights @ mean).astype(np.float32)
