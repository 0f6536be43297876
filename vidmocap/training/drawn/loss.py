"""What fine-tuning the body network minimises."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy

from vidmocap.pose.blazepose import CROP_SIZE, HEATMAP_SIZE, LANDMARKS
from vidmocap.training.drawn.crops import LabelledCrop
from vidmocap.training.drawn.network import Prediction
from vidmocap.training.drawn.sprites import LAYOUT

WEIGHTS = {"heat": 0.25, "points": 0.25, "depth_m": 6.0, "presence": 0.5, "visibility": 0.25}
"""Each term's factor in the sum."""
_HEATMAP_SIGMA_CELLS = 1.1
# The limbs' joints and the landmarks that align the next crop count for more than the rest.
_MAJOR = [*LAYOUT.limb_joints, *range(len(LAYOUT), len(LANDMARKS))]
_IMPORTANCE = np.where(np.isin(np.arange(len(LANDMARKS)), _MAJOR), 1.0, 0.4)


def losses(predicted: Prediction, batch: Sequence[LabelledCrop]) -> dict[str, Tensor]:
    """Each term of `WEIGHTS`, as a mean over the batch. That of the points is in pixels."""

    def tensor(values: object) -> Tensor:
        return torch.as_tensor(np.array(values, np.float32), device=predicted.points.device)

    points, depth = tensor([c.points for c in batch]), tensor([c.depth for c in batch])
    inside, visibility = tensor([c.inside for c in batch]), tensor([c.visibility for c in batch])
    present = tensor([c.is_present for c in batch])
    importance = tensor(_IMPORTANCE / _IMPORTANCE.mean())
    weights = present[:, None] * (0.15 + 0.85 * inside) * importance

    heat = cross_entropy(predicted.heatmap_logits, _heatmaps(points, inside), reduction="none")
    distances = ((predicted.points - points).square().sum(-1) + 1).sqrt()
    visible = cross_entropy(predicted.visibility_logits, visibility, reduction="none")
    return {
        "heat": (heat.sum(dim=(1, 2)) * importance).mean(),
        "points": (distances * weights).mean(),
        "depth_m": ((predicted.depth - depth).abs() * weights)[:, : len(LAYOUT)].mean(),
        "presence": cross_entropy(predicted.presence_logits, present),
        "visibility": (visible * present[:, None]).mean(),
    }


def _heatmaps(points: Tensor, inside: Tensor) -> Tensor:
    """(batch, rows, columns, landmarks): a Gaussian at each point that is in the picture."""
    cells = torch.arange(HEATMAP_SIZE, device=points.device)[:, None, None, None]
    offsets = cells - points * (HEATMAP_SIZE / CROP_SIZE)
    across, down = torch.exp(-0.5 * (offsets / _HEATMAP_SIGMA_CELLS) ** 2).permute(3, 1, 0, 2)
    heatmaps: Tensor = (down * inside[:, None])[:, :, None] * across[:, None]
    return heatmaps
