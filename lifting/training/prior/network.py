"""What the prior's two networks share in training."""

from functools import cache

import numpy as np
from torch import Tensor, nn

from lifting.model.body import JOINT_POINTS, PATHS
from retarget.math.arrays import Floats, length
from retarget.model.humanoid import AVERAGE


class ResidualNetwork(nn.Module):
    """A multilayer perceptron with residual blocks, whose output starts at zero."""

    def __init__(self, inputs: int, width: int, depth: int, outputs: int) -> None:
        super().__init__()
        self.embed = nn.Linear(inputs, width)
        self.blocks = nn.ModuleList(
            nn.Sequential(
                nn.LayerNorm(width), nn.Linear(width, width), nn.SiLU(), nn.Linear(width, width)
            )
            for _ in range(depth)
        )
        self.head = nn.Linear(width, outputs)
        nn.init.zeros_(self.head.weight)
        nn.init.zeros_(self.head.bias)

    def forward(self, features: Tensor) -> Tensor:
        x = self.embed(features)
        for block in self.blocks:
            x = x + block(x)
        outputs: Tensor = self.head(x * 0.25)
        return outputs


@cache
def lever_arms() -> Floats:
    """(bones,): about how far, in metres, turning each by a radian moves the average joint."""
    joints = AVERAGE.rest_positions()
    distances = length(joints[:, None] - joints) * PATHS[JOINT_POINTS, JOINT_POINTS]
    # The head, hands and toes move no joint, but they are seen.
    return np.asarray(distances.mean(axis=0) + 0.01)
