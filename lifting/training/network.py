"""The temporal network."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from lifting.network import outputs
from lifting.network.features import FEATURE_COUNT

_DILATIONS = (1, 2, 4, 1, 6, 1)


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
        now, reach = self.norm(x), self.dilation
        # Zeros beyond the ends teach it to work with little or no look-ahead.
        padded = functional.pad(now, (0, 0, 0, 0, reach, reach))
        taps = torch.cat([padded[: -2 * reach], now, padded[2 * reach :]], dim=-1)
        change: Tensor = self.project(functional.gelu(self.mix(taps)))
        return x + change


class Lifter(nn.Module):
    """(frames, batch, FEATURE_COUNT) -> (frames, batch, OUTPUT_COUNT), in whole strides."""

    def __init__(self, width: int = 320, hidden: int = 384) -> None:
        super().__init__()
        self.embed = nn.Linear(FEATURE_COUNT * outputs.STRIDE, width)
        self.blocks = nn.Sequential(*(Block(width, hidden, dilation) for dilation in _DILATIONS))
        self.norm = nn.LayerNorm(width)
        self.head = nn.Linear(width, outputs.OUTPUT_COUNT * outputs.STRIDE)
        self.head.weight.data *= 0.3

    def forward(self, features: Tensor) -> Tensor:
        batch = features.shape[1]
        groups = features.reshape(-1, outputs.STRIDE, batch, FEATURE_COUNT).transpose(1, 2)
        groups = self.head(self.norm(self.blocks(self.embed(groups.flatten(2)))))
        frames: Tensor = groups.reshape(-1, batch, outputs.STRIDE, outputs.OUTPUT_COUNT).transpose(
            1, 2
        )
        return frames.reshape(-1, batch, outputs.OUTPUT_COUNT)
