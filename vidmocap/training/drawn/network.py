"""MediaPipe's body network as a torch module whose weights can be moved, layer by layer."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from lifting.network.runtime import openvino
from vidmocap.pose.body import photo_graph, photo_weights


class Layer(nn.Module):
    """A convolution, learned as a change that is measured in its input's and output's spread.

    The network's batch normalisation was folded into its weights, whose scales now differ too
    much for one learning rate. This puts the conditioning back, at no cost for each pixel.
    """

    weight: Tensor
    bias: Tensor
    mean: Tensor
    spread: Tensor
    gain: Tensor

    def __init__(self, weight: Tensor, bias: Tensor, stride: int = 1) -> None:
        super().__init__()
        self.stride, self.is_calibrating = stride, False
        inputs = torch.ones(weight[0].numel())
        buffers = {
            "weight": weight,
            "bias": bias,
            "mean": inputs * 0,
            "spread": inputs,
            "gain": bias * 0,
        }
        for name, values in buffers.items():
            self.register_buffer(name, values.clone())
        self.change = nn.Parameter(torch.zeros_like(weight).flatten(1))
        self.shift = nn.Parameter(torch.zeros_like(bias))

    def folded(self) -> tuple[Tensor, Tensor]:
        change = self.change * self.gain[:, None] / self.spread
        shift = self.shift * self.gain - change @ self.mean
        return self.weight + change.view_as(self.weight), self.bias + shift

    def forward(self, x: Tensor) -> Tensor:
        weight, bias = (values.to(x.dtype) for values in self.folded())
        y = functional.conv2d(x, weight, bias, self.stride)
        if self.is_calibrating:
            spread, gain = x.float().std(dim=(0, 2, 3)), y.float().std(dim=(0, 2, 3))
            taps = self.weight[0, 0].numel()
            # A channel that is nearly dead must not be blown up.
            self.mean = x.float().mean(dim=(0, 2, 3)).repeat_interleave(taps)
            self.spread = (spread + 0.3 * spread.mean()).repeat_interleave(taps)
            self.gain = gain + 0.1 * gain.mean()
        return y


class _FixedDepthwise(torch.autograd.Function):
    """Torch's own backward pass for this is many times slower than a forward pass on a CPU."""

    @staticmethod
    def forward(ctx: Any, x: Tensor, weight: Tensor, bias: Tensor, stride: int, pad: int) -> Tensor:
        ctx.settings = weight, stride, pad, x.shape[-1]
        return functional.conv2d(x, weight, bias, stride, pad, groups=len(weight))

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> tuple[Tensor | None, ...]:
        (weight, stride, pad, size), spread = ctx.settings, gradients[0]
        if stride > 1:
            side = size + 2 * pad - weight.shape[-1] + 1
            shape = (len(spread), side, side, len(weight))
            spread = spread.new_zeros(shape).permute(0, 3, 1, 2)
            spread[:, :, ::stride, ::stride] = gradients[0]
        back = functional.conv2d(
            spread, weight.flip(2, 3), None, 1, weight.shape[-1] - 1 - pad, groups=len(weight)
        )
        return back, None, None, None, None


def _depthwise(weight: Tensor, bias: Tensor, stride: int, pads: list[int], x: Tensor) -> Tensor:
    x = functional.pad(x, (0, 1, 0, 1)) if pads[1] > pads[0] else x
    y: Tensor = _FixedDepthwise.apply(x, weight.to(x), bias.to(x), stride, pads[0])  # type: ignore[no-untyped-call]
    return y


class TunableBody(nn.Module):
    """Crops (batch, 256, 256, 3) in 0 to 1 -> features, presence and heatmaps."""

    def __init__(self) -> None:
        super().__init__()
        graph = self._graph = photo_graph(photo_weights())
        self._origins: list[Any] = []
        self.layers = nn.ModuleList()
        self._steps: list[tuple[Callable[..., Tensor], list[int]]] = []
        self._slots: dict[str, int] = {}
        self._outputs = [self._slot(output.get_node()) for output in graph.outputs]
        weights, bias = (torch.tensor(graph.arrays[name]) for name in ("weights", "bias"))
        self.head = Layer(weights.reshape(bias.numel(), -1, 1, 1), bias.flatten())

    def forward(self, crops: Tensor) -> tuple[Tensor, ...]:
        values = [crops]
        for step, inputs in self._steps:
            values.append(step(*(values[slot] for slot in inputs)))
        return tuple(values[slot] for slot in self._outputs)

    def landmarks(self, features: Tensor) -> Tensor:
        """(batch, landmarks, 4): x, y, visibility and depth."""
        rows: Tensor = self.head(features.float().flatten(1)[..., None, None])
        return rows.reshape(len(features), -1, 4)

    def in_order(self) -> list[Layer]:
        return [step for step, _ in self._steps if isinstance(step, Layer)]

    def to_openvino(self) -> Any:
        """The original graph with the learned weights."""
        for layer, addition in zip(self.layers, self._origins, strict=True):
            weight, bias = (values.detach().numpy() for values in layer.folded())  # type: ignore[operator]
            for node, values in (
                (_sources(addition)[0], weight),
                (addition, bias[None, :, None, None]),
            ):
                node.input(1).replace_source_output(openvino.op.Constant(values).output(0))
        return openvino.Model(self._graph.outputs, self._graph.model.get_parameters())

    def calibrate(self, crops: Tensor) -> None:
        for is_calibrating in (True, False):
            for layer in (*self.layers, self.head):
                layer.is_calibrating = is_calibrating
            with torch.no_grad():
                self.landmarks(self(crops)[0])

    def _slot(self, node: Any) -> int:
        """Add the steps that compute an OpenVINO node, and say where its value will be."""
        if node.get_type_name() == "Parameter":
            return 0
        if node.get_name() not in self._slots:
            step, inputs = self._step(node)
            self._steps.append((step, [self._slot(source) for source in inputs]))
            self._slots[node.get_name()] = len(self._steps)
        return self._slots[node.get_name()]

    def _step(self, node: Any) -> tuple[Callable[..., Tensor], list[Any]]:
        kind, sources = node.get_type_name(), _sources(node)
        if kind == "Add" and sources[0].get_type_name().endswith("Convolution"):
            image, kernel = _sources(sources[0])
            weight = torch.tensor(_constant(kernel))
            stride, *pads = (
                sources[0].get_attributes()[key][0] for key in ("strides", "pads_begin", "pads_end")
            )
            bias = torch.tensor(_constant(sources[1])).flatten()
            if weight.ndim == 5:
                return partial(_depthwise, weight.flatten(0, 1), bias, stride, pads), [image]
            self._origins.append(node)
            self.layers.append(Layer(weight, bias, stride))
            return self.layers[-1], [image]
        match kind:
            case "Add":
                return torch.add, sources
            case "Clamp":
                return partial(functional.relu6, inplace=True), sources
            # The presence is left as a logit, for the loss.
            case "Convert" | "Sigmoid":
                return nn.Identity(), sources
            case "MaxPool":
                return partial(functional.max_pool2d, kernel_size=2), sources
            case "Interpolate":
                return partial(functional.interpolate, scale_factor=2, mode="bilinear"), sources[:1]
            case "Transpose":
                return partial(
                    torch.permute, dims=_constant(sources[1]).astype(int).tolist()
                ), sources[:1]
            case "Reshape":
                return partial(torch.reshape, shape=(-1, *node.get_output_shape(0)[1:])), sources[
                    :1
                ]
            case "Pad":
                widths = np.stack([_constant(source) for source in sources[1:3]], axis=1)[::-1]
                return partial(functional.pad, pad=widths.astype(int).ravel().tolist()), sources[:1]
        raise NotImplementedError(kind)


def _sources(node: Any) -> list[Any]:
    return [value.get_node() for value in node.input_values()]


def _constant(node: Any) -> Any:
    kind, sources = node.get_type_name(), _sources(node)
    if kind == "Constant":
        return np.array(node.data, np.float32)
    values = _constant(sources[0])
    if kind == "Transpose":
        return values.transpose(_constant(sources[1]).astype(int))
    return values.reshape(list(node.get_output_shape(0)))
