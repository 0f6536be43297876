"""Post-training quantisation of a convolutional network to 8-bit integers.

Each channel of a layer's input has its own range, which is folded into the weights. These are
rounded by GPTQ (Frantar et al., 2022), and the bias takes up the mean of what error is left.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from lifting.network.runtime import core, openvino
from retarget.math.arrays import Floats
from vidmocap.media.images import Image
from vidmocap.pose.compiled import constant

_OPS = openvino.opset13
_TOP_LEVEL = 255
# Without VNNI, a CPU adds pairs of products in 16 bits, and 8-bit weights overflow that: joints
# then move four times as far. Depthwise convolutions do not take that path.
_TOP_WEIGHT, _TOP_DEPTHWISE_WEIGHT = 63, 127
# Smaller maps take no time to speak of, and feed the regression head.
_MIN_SIDE = 8
# The first depthwise layer reads faint edges on large offsets, and would double the error.
_FLOAT_LAYERS = (1,)
_HEADROOM = 1.1
_PATCHES_PER_CROP, _DEPTHWISE_PATCHES_PER_CROP = 96, 16
_GPTQ_BLOCK = 32


@dataclass(eq=False)
class _Layer:
    """A convolution with its padding and bias, and what calibration saw at its input."""

    source: Any
    addition: Any
    weights: Floats
    """(out, in, side, side), or (channels, 1, 1, side, side) if depthwise."""
    strides: list[int]
    pads: list[list[int]]
    """Before and after."""
    lows: list[Floats] = field(default_factory=list)
    highs: list[Floats] = field(default_factory=list)
    patches: list[Floats] = field(default_factory=list)
    """Each is (groups, samples, a filter's weights)."""

    @property
    def is_depthwise(self) -> bool:
        return self.weights.ndim == 5

    def observe(self, values: Floats, rng: np.random.Generator) -> None:
        """`values` are its input for one crop: (channels, rows, columns)."""
        self.lows.append(values.min(axis=(1, 2)))
        self.highs.append(values.max(axis=(1, 2)))
        padded = np.pad(values, [(0, 0), *zip(*self.pads, strict=True)])
        windows = sliding_window_view(padded, self.weights.shape[-2:], axis=(1, 2))
        count = _DEPTHWISE_PATCHES_PER_CROP if self.is_depthwise else _PATCHES_PER_CROP
        rows, columns = rng.integers(windows.shape[1:3], size=(count, 2)).T
        patches = windows[:, rows, columns].reshape(len(values), count, -1)
        self.patches.append(patches if self.is_depthwise else np.hstack(list(patches))[None])


def quantised(model: Any, crops: Iterable[Image]) -> Any:
    """A copy of an OpenVINO model that takes RGB from 0 to 1, with its convolutions in integers.

    A hundred or so `crops` should cover what it will see. Save it without compressing to 16 bits.
    """
    model, rng = model.clone(), np.random.default_rng(0)
    layers = [
        layer
        for index, layer in enumerate(_layers(model))
        if index not in _FLOAT_LAYERS and layer.source.get_shape()[-1] >= _MIN_SIDE
    ]
    probe = openvino.Model([layer.source for layer in layers], model.get_parameters())
    settings = {"INFERENCE_PRECISION_HINT": "f32"}
    request = core().compile_model(probe, "CPU", settings).create_infer_request()
    for crop in crops:
        request.infer(crop[None] / np.float32(255))
        for layer, tensor in zip(layers, request.output_tensors, strict=True):
            layer.observe(tensor.data[0], rng)
    for layer in layers:
        _quantise(layer, is_first=layer is layers[0])
    model.validate_nodes_and_infer_types()
    return model


def _layers(model: Any) -> Iterable[_Layer]:
    for addition in (node for node in model.get_ordered_ops() if node.get_type_name() == "Add"):
        convolution = addition.input_value(0).get_node()
        if convolution.get_type_name().endswith("Convolution"):
            (source, kernel), attributes = convolution.input_values(), convolution.get_attributes()
            pads = np.array([attributes["pads_begin"], attributes["pads_end"]])
            if source.get_node().get_type_name() == "Pad":
                source, *widths = source.get_node().input_values()[:3]
                pads += np.array([constant(each.get_node())[2:] for each in widths], int)
            weights = constant(kernel.get_node())
            yield _Layer(source, addition, weights, attributes["strides"], pads.tolist())


def _quantise(layer: _Layer, is_first: bool) -> None:
    low, high = np.min(layer.lows, axis=0), np.max(layer.highs, axis=0)
    # A channel that was nearly dead in calibration still gets room.
    if is_first:
        low, high = np.zeros_like(low), np.ones_like(high)
    elif low.min() >= 0:
        low, high = np.zeros_like(low), np.maximum(high * _HEADROOM, high.max() / 10)
        if layer.source.get_node().get_type_name() == "Clamp":
            high = np.minimum(high, layer.source.get_node().get_attributes()["max"])
    elif np.any(layer.pads):
        return  # Its padding would have to be of a level other than zero.
    else:
        middle, reach = (low + high) / 2, (high - low) / 2 * _HEADROOM
        reach = np.maximum(reach, np.median(reach) / 10)
        low, high = middle - reach, middle + reach

    patches = np.concatenate(layer.patches, axis=1)
    groups, count, width = patches.shape
    taps = layer.weights.shape[-1] ** 2
    zero, step = (
        np.repeat(each, taps).reshape(groups, 1, width) for each in (low, (high - low) / _TOP_LEVEL)
    )
    mean = patches.mean(axis=1, keepdims=True)
    centred, weights = (patches - mean) / step, layer.weights.reshape(groups, -1, width)
    # Rounding the input adds a twelfth of a level's variance.
    covariance = centred.mT @ centred / count + np.eye(width) / 12
    top = _TOP_DEPTHWISE_WEIGHT if layer.is_depthwise else _TOP_WEIGHT
    scales = np.abs(weights * step).max(axis=2, keepdims=True) / top + np.float32(1e-12)
    integers = _rounded(weights * step / scales, covariance, top)
    missing = weights @ mean.mT - (integers * scales) @ ((mean - zero) / step).mT
    bias = constant(layer.addition.input_value(1).get_node()).ravel() + missing.ravel()

    def by_channel(values: Floats | int) -> Any:
        return _OPS.constant(np.reshape(values, (1, -1, 1, 1)).astype(np.float32))

    ranges = map(by_channel, (low, high, 0, _TOP_LEVEL))
    levels = _OPS.fake_quantize(layer.source, *ranges, _TOP_LEVEL + 1)
    stored = _OPS.constant(integers.astype(np.int8).reshape(layer.weights.shape))
    by_filter = scales.reshape(-1, *[1] * (layer.weights.ndim - 1))
    kernel = _OPS.multiply(_OPS.convert(stored, "f32"), _OPS.constant(by_filter))
    convolve = _OPS.group_convolution if layer.is_depthwise else _OPS.convolution
    convolution = convolve(levels, kernel, layer.strides, *layer.pads, [1, 1])
    for port, node in zip(layer.addition.inputs(), (convolution, by_channel(bias)), strict=True):
        port.replace_source_output(node.output(0))


def _rounded(weights: Floats, covariance: Floats, top: int) -> Floats:
    """GPTQ: round (groups, filters, inputs) an input at a time, and let the rest make up for it."""
    left, width = weights.astype(float), weights.shape[-1]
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
