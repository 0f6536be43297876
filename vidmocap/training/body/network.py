"""MediaPipe's body network as a torch module that can be fine-tuned, and exported again."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from lifting.network.runtime import openvino
from vidmocap.pose.blazepose import LANDMARKS
from vidmocap.pose.compiled import Graph, constant


class DeltaConv(nn.Module):
    """A frozen convolution plus a learned change, in units of its activations' statistics.

    The network's batch normalisation was folded into its weights, whose scales now differ too
    much for one learning rate. This puts the conditioning back, at no cost for each pixel.
    Checkpoints hold the tensors by these names.
    """

    weight: Tensor
    """The original's."""
    bias: Tensor
    """The original's."""
    mean: Tensor
    """Of the input to each of a filter's weights."""
    spread: Tensor
    """The standard deviation of that input."""
    gain: Tensor
    """The standard deviation of each output channel."""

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
        """The weight and bias of the plain convolution that this equals."""
        change = self.change * self.gain[:, None] / self.spread
        shift = self.shift * self.gain - change @ self.mean
        return self.weight + change.view_as(self.weight), self.bias + shift

    def forward(self, x: Tensor) -> Tensor:
        weight, bias = (values.to(x.dtype) for values in self.folded())
        y = functional.conv2d(x, weight, bias, self.stride)
        if self.is_calibrating:
            input_std, output_std = x.float().std(dim=(0, 2, 3)), y.float().std(dim=(0, 2, 3))
            taps = self.weight[0, 0].numel()
            # A channel that is nearly dead must not be blown up.
            self.mean = x.float().mean(dim=(0, 2, 3)).repeat_interleave(taps)
            self.spread = (input_std + 0.3 * input_std.mean()).repeat_interleave(taps)
            self.gain = output_std + 0.1 * output_std.mean()
        return y


class _FrozenDepthwise(torch.autograd.Function):
    """A depthwise convolution with no gradient for its weights.

    Torch's own backward pass for it is many times slower than a forward pass on a CPU.
    """

    @staticmethod
    def forward(ctx: Any, x: Tensor, weight: Tensor, bias: Tensor, stride: int, pad: int) -> Tensor:
        ctx.settings = weight, stride, pad, x.shape[-1]
        return functional.conv2d(x, weight, bias, stride, pad, groups=len(weight))

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> tuple[Tensor | None, ...]:
        (weight, stride, pad, size), gradient = ctx.settings, gradients[0]
        kernel, channels = weight.shape[-1], len(weight)
        if stride > 1:
            side = size + 2 * pad - kernel + 1
            gradient = gradient.new_zeros((len(gradient), side, side, channels)).permute(0, 3, 1, 2)
            gradient[:, :, ::stride, ::stride] = gradients[0]
        flipped = weight.flip(2, 3)
        by_input = functional.conv2d(gradient, flipped, None, 1, kernel - 1 - pad, groups=channels)
        return by_input, None, None, None, None


def _depthwise(weight: Tensor, bias: Tensor, stride: int, pads: list[int], x: Tensor) -> Tensor:
    x = functional.pad(x, (0, 1, 0, 1)) if pads[1] > pads[0] else x
    y: Tensor = _FrozenDepthwise.apply(x, weight.to(x), bias.to(x), stride, pads[0])  # type: ignore[no-untyped-call]
    return y


class Prediction(NamedTuple):
    """The network's output for a batch of crops."""

    points: Tensor
    """(batch, landmarks, 2), in the crop's pixels."""
    visibility_logits: Tensor
    """(batch, landmarks)."""
    depth: Tensor
    """(batch, landmarks), in metres nearer than the hips."""
    presence_logits: Tensor
    """(batch,)."""
    heatmap_logits: Tensor
    """(batch, rows, columns, landmarks)."""


class TrainableBodyNetwork(nn.Module):
    """The OpenVINO graph, rebuilt node by node. Its depthwise convolutions stay frozen."""

    def __init__(self, graph: Graph) -> None:
        super().__init__()
        self._graph = graph
        self._bias_nodes: list[Any] = []
        self.layers = nn.ModuleList()
        self._steps: list[tuple[Callable[..., Tensor], list[int]]] = []
        self._slots: dict[str, int] = {}
        self._outputs = [self._slot(output.get_node()) for output in graph.outputs]
        weights, bias = (torch.tensor(graph.arrays[name]) for name in ("weights", "bias"))
        self.head = DeltaConv(weights.reshape(bias.numel(), -1, 1, 1), bias.flatten())

    def forward(self, crops: Tensor) -> Prediction:
        """`crops` are (batch, 256, 256, 3), RGB from 0 to 1."""
        values = [crops]
        for step, inputs in self._steps:
            values.append(step(*(values[slot] for slot in inputs)))
        features, presence, heatmaps = (values[slot] for slot in self._outputs)
        regressed = self.head(features.float().flatten(1)[..., None, None])
        points, visibility, depth = regressed.reshape(len(crops), -1, 4).split([2, 1, 1], -1)
        # Indexing has a slow backward pass.
        heatmaps = (heatmaps @ torch.eye(heatmaps.shape[-1])[:, LANDMARKS].to(heatmaps)).float()
        return Prediction(
            points, visibility[..., 0], depth[..., 0], presence.float()[:, 0], heatmaps
        )

    def convolutions(self) -> list[DeltaConv]:
        """All but the head, from the input on."""
        return [step for step, _ in self._steps if isinstance(step, DeltaConv)]

    def to_openvino(self) -> Any:
        """The original graph with the learned weights."""
        for layer, addition in zip(self.layers, self._bias_nodes, strict=True):
            weight, bias = (values.detach().numpy() for values in layer.folded())  # type: ignore[operator]
            for node, values in (
                (_inputs(addition)[0], weight),
                (addition, bias[None, :, None, None]),
            ):
                node.input(1).replace_source_output(openvino.op.Constant(values).output(0))
        return openvino.Model(self._graph.outputs, self._graph.model.get_parameters())

    def input_of(self, index: int) -> Any:
        """The output of the OpenVINO graph that feeds one of `convolutions`."""
        addition = self._bias_nodes[list(self.layers).index(self.convolutions()[index])]
        return _inputs(addition)[0].input_value(0)

    def shrink(self, share: float) -> None:
        """Keep this share of what has been learned."""
        with torch.no_grad():
            for change in self.parameters():
                change.mul_(share)

    def calibrate(self, crops: Tensor) -> None:
        """Measure every layer's statistics on one batch. Call it once, before the first step."""
        layers = [module for module in self.modules() if isinstance(module, DeltaConv)]
        for layer in layers:
            layer.is_calibrating = True
        with torch.no_grad():
            self(crops)
        for layer in layers:
            layer.is_calibrating = False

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
        """The torch function for an OpenVINO node, and the nodes that it takes."""
        kind, sources = node.get_type_name(), _inputs(node)
        if kind == "Add" and sources[0].get_type_name().endswith("Convolution"):
            image, kernel = _inputs(sources[0])
            weight = torch.tensor(constant(kernel))
            stride, *pads = (
                sources[0].get_attributes()[key][0] for key in ("strides", "pads_begin", "pads_end")
            )
            bias = torch.tensor(constant(sources[1])).flatten()
            if weight.ndim == 5:
                return partial(_depthwise, weight.flatten(0, 1), bias, stride, pads), [image]
            self._bias_nodes.append(node)
            self.layers.append(DeltaConv(weight, bias, stride))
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
                order = constant(sources[1]).astype(int).tolist()
                return partial(torch.permute, dims=order), sources[:1]
            case "Reshape":
                shape = (-1, *node.get_output_shape(0)[1:])
                return partial(torch.reshape, shape=shape), sources[:1]
            case "Pad":
                widths = np.stack([constant(source) for source in sources[1:3]], axis=1)[::-1]
                return partial(functional.pad, pad=widths.astype(int).ravel().tolist()), sources[:1]
        raise NotImplementedError(kind)


def _inputs(node: Any) -> list[Any]:
    return [value.get_node() for value in node.input_values()]
