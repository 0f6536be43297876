"""Calibration for post-training quantisation: what a network's layers see of some crops."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from lifting.network.runtime import core, openvino
from retarget.math.arrays import Floats
from vidmocap.media.images import Image
from vidmocap.pose.quantisation import InputStatistics, Layer, layers_of, quantise

# Smaller maps take no time to speak of, and feed the regression head.
_MIN_SIDE = 7
# The first depthwise layer reads faint edges on large offsets, and would double the error.
_FLOAT_LAYERS = (1,)
_PATCHES_PER_CROP, _DEPTHWISE_PATCHES_PER_CROP = 96, 16
_GPTQ_BLOCK = 32


@dataclass(eq=False)
class Observer:
    """Samples one layer's input."""

    layer: Layer
    lows: list[Floats] = field(default_factory=list)
    highs: list[Floats] = field(default_factory=list)
    patches: list[Floats] = field(default_factory=list)
    """Each is (groups, samples, a filter's weights)."""

    def observe(self, values: Floats, rng: np.random.Generator) -> None:
        """`values` are its input for one crop: (channels, rows, columns)."""
        is_depthwise = self.layer.is_depthwise
        self.lows.append(values.min(axis=(1, 2)))
        self.highs.append(values.max(axis=(1, 2)))
        padded = np.pad(values, [(0, 0), *zip(*self.layer.pads, strict=True)])
        windows = sliding_window_view(padded, self.layer.weights.shape[-2:], axis=(1, 2))
        count = _DEPTHWISE_PATCHES_PER_CROP if is_depthwise else _PATCHES_PER_CROP
        rows, columns = rng.integers(windows.shape[1:3], size=(count, 2)).T
        patches = windows[:, rows, columns].reshape(len(values), count, -1)
        self.patches.append(patches if is_depthwise else np.hstack(list(patches))[None])

    def statistics(self) -> InputStatistics:
        mean = np.concatenate(self.patches, axis=1).mean(axis=1, keepdims=True)
        return InputStatistics(np.min(self.lows, axis=0), np.max(self.highs, axis=0), mean)


def observed(model: Any, crops: Iterable[Image]) -> dict[int, Observer]:
    """By their numbers, the layers worth quantising in a model that takes RGB from 0 to 1.

    A hundred or so `crops` should cover what it will see.
    """
    rng = np.random.default_rng(0)
    observers = {
        number: Observer(layer)
        for number, layer in enumerate(layers_of(model))
        if number not in _FLOAT_LAYERS and layer.source.get_shape()[-1] >= _MIN_SIDE
    }
    sources = [observer.layer.source for observer in observers.values()]
    probe = openvino.Model(sources, model.get_parameters())
    settings = {"INFERENCE_PRECISION_HINT": "f32"}
    request = core().compile_model(probe, "CPU", settings).create_infer_request()
    for crop in crops:
        request.infer(crop[None] / np.float32(255))
        for observer, tensor in zip(observers.values(), request.output_tensors, strict=True):
            observer.observe(tensor.data[0], rng)
    return observers


def quantised(model: Any, crops: Iterable[Image]) -> Any:
    """A copy in integers, calibrated as by `observed`. Save it without compressing to 16 bits."""
    observers = observed(model := model.clone(), crops)
    quantise(
        model,
        {number: own.statistics() for number, own in observers.items()},
        {number: partial(_gptq, own.patches) for number, own in observers.items()},
    )
    return model


def _gptq(samples: list[Floats], weights: Floats, step: Floats, top: int) -> Floats:
    """Round an input at a time, and let the rest make up for it (Frantar et al., 2022)."""
    patches = np.concatenate(samples, axis=1)
    centred = (patches - patches.mean(axis=1, keepdims=True)) / step
    left, width = weights.astype(float), weights.shape[-1]
    # Rounding the input adds a twelfth of a level's variance.
    covariance = centred.mT @ centred / patches.shape[1] + np.eye(width) / 12
    damping = 0.01 * np.einsum("gii->g", covariance)[:, None, None] / width * np.eye(width)
    upper = np.linalg.cholesky(np.linalg.inv(covariance + damping)).mT
    rounded, errors = np.zeros_like(left), np.zeros_like(left)
    for first in range(0, width, _GPTQ_BLOCK):
        end = min(first + _GPTQ_BLOCK, width)
        for i in range(first, end):
            rounded[..., i] = left[..., i].round().clip(-top, top)
            errors[..., i] = (left[..., i] - rounded[..., i]) / upper[:, i, i, None]
            left[..., i:end] -= errors[..., i, None] * upper[:, None, i, i:end]
        left[..., end:] -= errors[..., first:end] @ upper[:, first:end, end:]
    return rounded
