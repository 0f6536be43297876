"""Turn a network's convolutions into 8-bit integers, given what their inputs are like.

Each channel of a layer's input has its own range, which is folded into the weights. The bias takes
up the mean of the error that rounding those leaves.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from lifting.network.runtime import openvino
from retarget.math.arrays import Floats
from vidmocap.pose.compiled import constant

_OPS = openvino.opset13
_TOP_LEVEL = 255
# Without VNNI, a CPU adds pairs of products in 16 bits, and 8-bit weights overflow that: joints
# then move four times as far. Depthwise convolutions do not take that path.
_TOP_WEIGHT, _TOP_DEPTHWISE_WEIGHT = 63, 127
_HEADROOM = 1.1

Rounding = Callable[[Floats, Floats, int], Floats]
"""Weights (groups, filters, inputs), each input's step (groups, 1, inputs) and the largest integer
allowed -> whole weights."""


@dataclass(frozen=True, eq=False)
class Layer:
    """A convolution, with its padding and bias."""

    source: Any
    addition: Any
    weights: Floats
    """(out, in, side, side), or (channels, 1, 1, side, side) if depthwise."""
    strides: list[int]
    pads: list[list[int]]
    """Before and after."""

    @property
    def is_depthwise(self) -> bool:
        return self.weights.ndim == 5


class InputStatistics(NamedTuple):
    """What calibration saw at a layer's input."""

    low: Floats
    high: Floats
    """(channels,), as is `low`."""
    mean: Floats
    """(groups, 1, a filter's weights): of what each weight is multiplied by."""


def layers_of(model: Any) -> Iterator[Layer]:
    """The convolutions of an OpenVINO model, in order."""
    for addition in (node for node in model.get_ordered_ops() if node.get_type_name() == "Add"):
        convolution = addition.input_value(0).get_node()
        if convolution.get_type_name().endswith("Convolution"):
            (source, kernel), attributes = convolution.input_values(), convolution.get_attributes()
            pads = np.array([attributes["pads_begin"], attributes["pads_end"]])
            if source.get_node().get_type_name() == "Pad":
                source, *widths = source.get_node().input_values()[:3]
                pads += np.array([constant(each.get_node())[2:] for each in widths], int)
            weights = constant(kernel.get_node())
            yield Layer(source, addition, weights, attributes["strides"], pads.tolist())


def quantise(
    model: Any, statistics: Mapping[int, InputStatistics], roundings: Mapping[int, Rounding] = {}
) -> None:
    """Change in place a model that takes RGB from 0 to 1. Both mappings are by a layer's number.

    A layer with no statistics stays in floats, and one with no rounding is rounded to the nearest.
    """
    for number, layer in enumerate(list(layers_of(model))):
        if number in statistics:
            _quantise(layer, statistics[number], number == 0, roundings.get(number, _nearest))
    model.validate_nodes_and_infer_types()


def save_statistics(statistics: Mapping[int, InputStatistics], path: Path) -> None:
    arrays = {
        f"{number}_{name}": values.astype(np.float16)
        for number, own in statistics.items()
        for name, values in own._asdict().items()
    }
    np.savez_compressed(path, allow_pickle=False, **arrays)


def load_statistics(path: Path) -> dict[int, InputStatistics]:
    with np.load(path) as arrays:
        return {
            number: InputStatistics(
                *(arrays[f"{number}_{name}"].astype(np.float32) for name in InputStatistics._fields)
            )
            for number in {int(name.partition("_")[0]) for name in arrays}
        }


def _nearest(weights: Floats, _step: Floats, _top: int) -> Floats:
    return weights.round()


def _quantise(layer: Layer, seen: InputStatistics, is_first: bool, rounded: Rounding) -> None:
    low, high, mean = seen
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

    groups, _, width = mean.shape
    taps = layer.weights.shape[-1] ** 2
    zero, step = (
        np.repeat(each, taps).reshape(groups, 1, width) for each in (low, (high - low) / _TOP_LEVEL)
    )
    weights = layer.weights.reshape(groups, -1, width)
    top = _TOP_DEPTHWISE_WEIGHT if layer.is_depthwise else _TOP_WEIGHT
    scales = np.abs(weights * step).max(axis=2, keepdims=True) / top + np.float32(1e-12)
    integers = rounded(weights * step / scales, step, top)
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
