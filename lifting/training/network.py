"""The lifter in torch: a temporal convolutional network with residual, dilated blocks."""

from collections import OrderedDict

import torch
from torch import Tensor, nn
from torch.nn import functional

from lifting.network.features import FEATURE_COUNT
from lifting.network.outputs import STRIDE, LifterOutputs

_DILATIONS = (1, 2, 4, 1, 6, 1)
# The context block follows this many others, and pools over this many steps each way.
_CONTEXT_AFTER, _CONTEXT_REACH = 3, 32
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


class ContextBlock(nn.Module):
    """Attentive pooling over several seconds, for what lasts: build, gravity and the camera."""

    def __init__(self, width: int, pooled: int = 64, hidden: int = 128) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(width)
        self.gather = nn.Linear(width, 2 * pooled)
        self.mix = nn.Linear(width + pooled, hidden)
        self.project = nn.Linear(hidden, width)
        nn.init.zeros_(self.project.weight)
        nn.init.zeros_(self.project.bias)

    def forward(self, x: Tensor) -> Tensor:
        """(steps, batch, width) -> the same shape."""
        normed = self.norm(x)
        values, gates = self.gather(normed).float().chunk(2, dim=-1)
        gates = gates.sigmoid() + 1e-3
        weighted = torch.cat([values * gates, gates], dim=-1).permute(1, 2, 0)
        pooled = functional.avg_pool1d(weighted, 2 * _CONTEXT_REACH + 1, 1, _CONTEXT_REACH)
        sums, weights = pooled.permute(2, 0, 1).chunk(2, dim=-1)
        mixed = self.mix(torch.cat([normed, sums / weights], dim=-1))
        residual: Tensor = self.project(functional.gelu(mixed))
        return x + residual


class Lifter(nn.Module):
    """Features (frames, batch, FEATURE_COUNT) -> `LifterOutputs` as vectors, in whole strides."""

    def __init__(self, width: int = 320, hidden: int = 384) -> None:
        super().__init__()
        self.embed = nn.Linear(FEATURE_COUNT * STRIDE, width)
        blocks: list[tuple[str, nn.Module]] = [
            (str(n), Block(width, hidden, dilation)) for n, dilation in enumerate(_DILATIONS)
        ]
        blocks.insert(_CONTEXT_AFTER, ("context", ContextBlock(width)))
        self.blocks = nn.Sequential(OrderedDict(blocks))
        self.norm = nn.LayerNorm(width)
        self.head = nn.Linear(width, _OUTPUT_COUNT * STRIDE)
        self.head.weight.data *= 0.3
        # Such contacts are rare, and a bias takes thousands of steps to learn that.
        biases = LifterOutputs[Tensor].from_vectors(self.head.bias.data.view(STRIDE, -1))
        biases.body_contact_logits.fill_(-4)

    def forward(self, features: Tensor) -> Tensor:
        batch = features.shape[1]
        groups = features.reshape(-1, STRIDE, batch, FEATURE_COUNT).transpose(1, 2)
        groups = self.head(self.norm(self.blocks(self.embed(groups.flatten(2)))))
        frames: Tensor = groups.reshape(-1, batch, STRIDE, _OUTPUT_COUNT).transpose(1, 2)
        return frames.reshape(-1, batch, _OUTPUT_COUNT)
