"""The lifter in torch: a temporal convolutional network with residual, dilated blocks."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from lifting.network.features import FEATURE_COUNT
from lifting.network.outputs import STRIDE, LifterOutputs

_DILATIONS = (1, 2, 4, 1, 6, 1)
_OUTPUT_COUNT = LifterOutputs.vector_size()


class Block(nn.Module):
    """A dilated convolution over time, written as matrix products, which CPUs train fastest."""

    def __init__(self, width: int, hidden: int, dilation: int) -> None:
        super().__init__()
        self.dilation = dilation
        self.norm = nn.LayerNorm(width)
        self.mix = nn.Linear(3 * width, hidden)
        self.project = nn.Linear(hidden, width)
        nn.init.zeros_(self.project.weight)

    def forward(self, x: Tensor) -> Tensor:
        """(steps, batch, width) -> the same shape."""
        normed, dilation = self.norm(x), self.dilation
        # Zeros beyond the ends teach it to work with little or no look-ahead.
        padded = functional.pad(normed, (0, 0, 0, 0, dilation, dilation))
        taps = torch.cat([padded[: -2 * dilation], normed, padded[2 * dilation :]], dim=-1)
        residual: Tensor = self.project(functional.gelu(self.mix(taps)))
        return x + residual


class Lifter(nn.Module):
    """Features (frames, batch, FEATURE_COUNT) -> `LifterOutputs` as vectors, in whole strides."""

    def __init__(self, width: int = 320, hidden: int = 384) -> None:
        super().__init__()
        self.embed = nn.Linear(FEATURE_COUNT * STRIDE, width)
        self.blocks = nn.Sequential(*(Block(width, hidden, dilation) for dilation in _DILATIONS))
        self.norm = nn.LayerNorm(width)
        self.head = nn.Linear(width, _OUTPUT_COUNT * STRIDE)
        self.head.weight.data *= 0.3

    def forward(self, features: Tensor) -> Tensor:
        batch = features.shape[1]
        groups = features.reshape(-1, STRIDE, batch, FEATURE_COUNT).transpose(1, 2)
        groups = self.head(self.norm(self.blocks(self.embed(groups.flatten(2)))))
        frames: Tensor = groups.reshape(-1, batch, STRIDE, _OUTPUT_COUNT).transpose(1, 2)
        return frames.reshape(-1, batch, _OUTPUT_COUNT)
