"""Learn how the detector errs in each pose, so that motion which was never rendered can be used.

Its errors are far from random: it flattens depth, puts arms too near and doubts what is hidden.
A small network predicts their location and scale from the true pose. What it cannot explain is
kept, standardised, and can be laid over any other motion.
"""

from dataclasses import dataclass

import numpy as np
import torch
from scipy.special import expit, logit
from torch import Tensor, nn

from lifting.model.body import LIFTER_LAYOUT
from lifting.training.shots import PoseDetections
from retarget.math.arrays import Bools, Floats
from retarget.model.humanoid import MIRROR


@dataclass(frozen=True)
class ErrorModelTuning:
    """The network is small and noisily trained, since a shot's frames are much alike."""

    width: int = 256
    dropout: float = 0.1
    input_noise_m: float = 0.015
    epochs: int = 16
    batch: int = 512
    learning_rate: float = 4e-3


TUNING = ErrorModelTuning()

_KEYPOINTS = len(LIFTER_LAYOUT)
# For each keypoint: the errors in x, y and depth, and the logits of confidence and visibility.
_UNITS = np.array([0.03, 0.03, 0.06, 1, 2], np.float32)
_MIRROR = np.array([*MIRROR, 1, 1], np.float32)
_LEAST_PROBABILITY = 0.005


class ErrorModel:
    """A heteroscedastic regression of the detector's errors on the true keypoints.

    Throughout, `points` are true keypoints (frames, batch, keypoints, 3) in metres in each frame's
    view, `errors` are as `detector_errors` gives them, and `is_drawn` (batch,) marks cartoons.
    """

    def __init__(self, points: Floats, errors: PoseDetections, is_drawn: Bools, seed: int) -> None:
        """Fit it. The same arguments give the same model."""
        seen = errors.confidence.all(axis=-1)
        inputs, roll = _inputs(points, is_drawn)
        targets = _rolled(_channels(errors), roll.conj())[seen] / _UNITS
        mirrored, _ = _inputs(points[:, :, LIFTER_LAYOUT.opposite] * MIRROR, is_drawn)
        with torch.random.fork_rng([]):
            torch.manual_seed(seed)
            self._network = _fit(
                torch.from_numpy(np.concatenate([inputs[seen], mirrored[seen]])),
                torch.from_numpy(np.concatenate([targets, mirror_residuals(targets)])),
            )

    def residuals(self, points: Floats, errors: PoseDetections, is_drawn: Bools) -> Floats:
        """What the pose does not explain, in units of its scale: (frames, batch, keypoints, 5)."""
        location, scale, roll = self._predict(points, is_drawn)
        residuals = (_rolled(_channels(errors), roll.conj()) - location) / scale
        return np.asarray(residuals * (errors.confidence > 0)[..., None])

    def errors(self, points: Floats, residuals: Floats, is_drawn: Bools) -> PoseDetections:
        """The inverse of `residuals`, which may have come from other poses."""
        location, scale, roll = self._predict(points, is_drawn)
        channels = _rolled(location + residuals * scale, roll)
        scores = expit(channels[..., 3:])
        return PoseDetections(channels[..., :3].clip(-2, 2), scores[..., 0], scores[..., 1])

    def _predict(self, points: Floats, is_drawn: Bools) -> tuple[Floats, Floats, Floats]:
        inputs, roll = _inputs(points, is_drawn)
        with torch.no_grad():
            outputs = self._network(torch.from_numpy(inputs).flatten(0, 1))
        location, log_scale = _split(outputs.unflatten(0, roll.shape))
        return location.numpy() * _UNITS, log_scale.exp().numpy() * _UNITS, roll


def mirror_residuals(residuals: Floats) -> Floats:
    """(..., keypoints, 5), as they would be in a picture flipped left to right."""
    return np.asarray(residuals[..., LIFTER_LAYOUT.opposite, :] * _MIRROR)


def _inputs(points: Floats, is_drawn: Bools) -> tuple[Floats, Floats]:
    """The pose with its trunk upright, as the detector's crop has it, and the roll taken out."""
    shoulders, hips = (
        points[..., LIFTER_LAYOUT.pairs(part), :].mean(axis=-2) for part in ("Shoulder", "Hip")
    )
    trunk = shoulders - hips
    roll = np.exp(-1j * np.arctan2(trunk[..., 0], trunk[..., 1] + 0.03)).astype(np.complex64)
    upright = _rolled(points - hips[..., None, :], roll.conj()).reshape(*roll.shape, -1)
    nearness, style = -1 / hips[..., 2:], np.broadcast_to(is_drawn[:, None], (*roll.shape, 1))
    return np.concatenate([upright, nearness, style], axis=-1, dtype=np.float32), roll


def _rolled(values: Floats, roll: Floats) -> Floats:
    """(..., keypoints, channels), with the first two turned by unit complex numbers (...)."""
    turned, values = (values[..., 0] + 1j * values[..., 1]) * roll[..., None], values.copy()
    values[..., 0], values[..., 1] = turned.real, turned.imag
    return values


def _channels(errors: PoseDetections) -> Floats:
    scores = np.stack([errors.confidence, errors.visibility], axis=-1)
    logits = logit(scores.clip(_LEAST_PROBABILITY, 1 - _LEAST_PROBABILITY))
    return np.concatenate([errors.points, logits], axis=-1, dtype=np.float32)


def _split(outputs: Tensor) -> tuple[Tensor, Tensor]:
    location, log_scale = torch.unflatten(outputs, -1, (2, _KEYPOINTS, len(_UNITS))).unbind(-3)
    return location, log_scale.clamp(-1.5, 2)


def _fit(inputs: Tensor, targets: Tensor) -> nn.Module:
    """By the likelihood of a Laplace distribution, which outliers barely move."""
    network = nn.Sequential(
        nn.BatchNorm1d(inputs.shape[1], affine=False, eps=0.01),
        nn.Linear(inputs.shape[1], TUNING.width),
        nn.GELU(),
        nn.Linear(TUNING.width, TUNING.width),
        nn.GELU(),
        nn.Dropout(TUNING.dropout),
        nn.Linear(TUNING.width, 2 * targets[0].numel()),
    )
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.1)
    steps = TUNING.epochs * -(-len(inputs) // TUNING.batch)
    for step in range(steps):
        optimiser.param_groups[0]["lr"] = TUNING.learning_rate * (1 - step / steps)
        rows = torch.randint(len(inputs), (TUNING.batch,))
        noise = torch.randn(TUNING.batch, inputs.shape[1]) * TUNING.input_noise_m
        location, log_scale = _split(network(inputs[rows] + noise))
        optimiser.zero_grad()
        loss = ((targets[rows] - location).abs() * (-log_scale).exp() + log_scale).mean()
        torch.autograd.backward(loss)
        optimiser.step()
    return network.eval()
