"""What fine-tuning the body network minimises."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy

from vidmocap.pose.blazepose import LANDMARKS
from vidmocap.training.body.crops import LabelledCrop
from vidmocap.training.body.network import Prediction
from vidmocap.training.body.sprites import LAYOUT

WEIGHTS = {
    "heat": 0.25,
    "points": 0.25,
    "depth_m": 12.0,
    "bones_m": 12.0,
    "presence": 0.5,
    "visibility": 0.25,
}
"""Each term's factor in the sum."""
# The limbs' joints and the landmarks that align the next crop count for more than the rest.
_MAJOR = [*LAYOUT.limb_joints, *range(len(LAYOUT), len(LANDMARKS))]
_IMPORTANCE = np.where(np.isin(np.arange(len(LANDMARKS)), _MAJOR), 1.0, 0.4)
# The depth from one end of a bone to the other is what turns it, whatever the body's lean.
_BONES = np.vstack(
    [
        np.column_stack(
            [
                LAYOUT.pairs("Shoulder", "Elbow", "Hip", "Knee"),
                LAYOUT.pairs("Elbow", "Wrist", "Knee", "Ankle"),
            ]
        ),
        np.reshape(LAYOUT.pairs("Shoulder", "Hip"), (2, 2)),
    ]
)


def losses(predicted: Prediction, batch: Sequence[LabelledCrop]) -> dict[str, Tensor]:
    """Each term of `WEIGHTS`, as a mean over the batch. That of the points is in pixels."""

    def tensor(values: object) -> Tensor:
        return torch.as_tensor(np.array(values, np.float32), device=predicted.points.device)

    points, depth = tensor([c.points for c in batch]), tensor([c.depth for c in batch])
    inside, visibility = tensor([c.inside for c in batch]), tensor([c.visibility for c in batch])
    present = tensor([c.is_present for c in batch])
    importance = tensor(_IMPORTANCE / _IMPORTANCE.mean())
    weights = present[:, None] * (0.15 + 0.85 * inside) * importance

    heat = cross_entropy(
        predicted.heatmap_logits, tensor([c.heatmaps for c in batch]), reduction="none"
    )
    distances = ((predicted.points - points).square().sum(-1) + 1).sqrt()
    visible = cross_entropy(predicted.visibility_logits, visibility, reduction="none")
    depth_errors = predicted.depth - depth
    bone_errors = depth_errors[:, _BONES[:, 0]] - depth_errors[:, _BONES[:, 1]]
    return {
        "heat": (heat.sum(dim=(1, 2)) * importance).mean(),
        "points": (distances * weights).mean(),
        "depth_m": (depth_errors.abs() * weights)[:, : len(LAYOUT)].mean(),
        "bones_m": (bone_errors.abs() * weights[:, _BONES].amin(dim=-1)).mean(),
        "presence": cross_entropy(predicted.presence_logits, present),
        "visibility": (visible * present[:, None]).mean(),
    }
