"""The denoiser in torch, with its examples and its loss."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from scipy.interpolate import CubicSpline
from scipy.ndimage import gaussian_filter1d
from torch import Tensor, nn

from lifting.model.track import FPS
from lifting.prior.curves import (
    FEATURE_COUNT,
    PATH,
    REACH,
    TAPS,
    curves_of,
    features,
    offsets,
    roughness,
)
from lifting.training.augment import smooth_noise
from lifting.training.prior.network import ResidualNetwork
from retarget.math import quaternions as quat
from retarget.math.arrays import Bools, Floats, fill_gaps, unit
from retarget.model.motion import Motion


@dataclass(frozen=True)
class DamageTuning:
    """What is done to clean motion. A probability is for one window."""

    rates: tuple[int, ...] = (24, 30, 30, 30, 30, 60, 60, 120)
    """Each window has one of these frame rates."""
    jitter_probability: float = 0.7
    jitter_rad: tuple[float, float] = (0.002, 0.07)
    """The range of its sigma, about each axis. The hips' path gets a third of it, in metres."""
    partial_jitter_probability: float = 0.3
    """That only some of the curves have it."""
    pop_probability: float = 0.6
    pops_per_frame: tuple[float, float] = (0.004, 0.04)
    """The range of how often one curve pops."""
    pop_rad: tuple[float, float] = (0.08, 2.5)
    longest_pop_frames: int = 4
    body_pop_probability: float = 0.25
    """That all the curves pop together."""
    missing_probability: float = 0.25
    """That some frames are known to be missing."""


TUNING = DamageTuning()
WEIGHTS = {"values": 1.0, "bends": 0.5}
"""Each term's weight in the total."""
_FRAMES, _CURVES_PER_WINDOW = 56, 9


class Denoiser(nn.Module):
    """`features` (n, FEATURE_COUNT) -> kernels (n, TAPS).

    It is a kernel-predicting network. What it predicts are the weights of a local quadratic
    regression, so a kernel can leave out a pop, and never lags or shrinks a steady curve.
    """

    def __init__(self) -> None:
        super().__init__()
        self.network = ResidualNetwork(FEATURE_COUNT, 96, 2, TAPS)
        times = torch.arange(-REACH, REACH + 1) / 3
        self.times = nn.Buffer(times)
        self.bias = nn.Buffer(-2 * times.abs())

    def forward(self, features: Tensor) -> Tensor:
        logits = 9 * torch.tanh((self.network(features).float() * 2 + self.bias) / 9)
        weights = (logits + 24 * features[:, :TAPS]).softmax(-1)

        def mean(values: Tensor) -> Tensor:
            return (weights * values).sum(-1, keepdim=True)

        # By polynomials that are orthogonal under the weights, each then read at time zero.
        centre = mean(self.times)
        line = self.times - centre
        spread = mean(line**2)
        skew = mean(line**3) / (spread + 1e-3)
        parabola = line**2 - skew * line - spread
        return weights * (
            1
            - centre * line / (spread + 1e-3)
            + (centre**2 + skew * centre - spread) * parabola / (mean(parabola**2) + 1e-3)
        )


class DamageSource:
    """Windows of clips at several frame rates, with jitter, pops and missing frames added."""

    def __init__(self, clips: Sequence[Motion]) -> None:
        self._clips = clips

    def losses(self, model: nn.Module, rng: np.random.Generator, count: int) -> dict[str, Tensor]:
        """Each term of `WEIGHTS`, on a batch that depends only on the generator."""
        windows = [self._draw(rng) for _ in range(count)]
        inputs, neighbours, wanted, weights = (
            torch.as_tensor(np.hstack(parts), device=next(model.parameters()).device).float()
            for parts in zip(*windows, strict=True)
        )
        kernels = model(inputs.flatten(0, 1)).unflatten(0, weights.shape)
        errors = (neighbours * kernels[:, :, None]).sum(-1) - wanted

        def mean(differences: Tensor, weights: Tensor) -> Tensor:
            return ((differences.square().sum(-1) + 1e-8).sqrt() * weights).mean()

        around = torch.minimum(weights[2:], weights[:-2])
        return {"values": mean(errors, weights), "bends": mean(errors.diff(2, 0), around)}

    def _draw(self, rng: np.random.Generator) -> tuple[Floats, Floats, Floats, Floats]:
        """For a few of a window's curves: features, offsets, the right correction, and weights."""
        clip, fps = self._clips[int(rng.integers(len(self._clips)))], rng.choice(TUNING.rates)
        rotations, root = _window(clip, FPS / fps * np.exp(rng.normal(0.05, 0.2)), rng)
        jitter = _log_uniform(rng, TUNING.jitter_rad) * (rng.random() < TUNING.jitter_probability)
        damage = _jitter(rng) * jitter + _pops(rng)
        damaged = quat.multiply(rotations, quat.from_rotvec(damage[:, :PATH]))
        curves = curves_of(damaged, root + damage[:, PATH] * _log_uniform(rng, (0.1, 1)))
        is_known = ~(_span(rng, 20) & (rng.random() < TUNING.missing_probability))
        curves = fill_gaps(curves, is_known).astype(np.float32)

        chosen = rng.permutation(PATH + 1)[:_CURVES_PER_WINDOW]
        chosen[0] = PATH if rng.random() < 0.4 else chosen[0]
        rough = roughness(curves, is_known)
        body, curves = rough[:, :PATH].mean(axis=1), curves[:, chosen]
        return (
            features(curves, rough[:, chosen], body, chosen == PATH, is_known, fps),
            offsets(curves),
            curves_of(rotations, root)[:, chosen] - curves,
            # Leaving clean motion alone matters as much as mending bad motion.
            np.outer(is_known, np.ones(len(chosen))) / (jitter + 0.012),
        )


def _window(clip: Motion, step: float, rng: np.random.Generator) -> tuple[Floats, Floats]:
    """Its rotations and root at every `step` frames, by cubic splines, which add no corners."""
    at = np.arange(_FRAMES) * step
    first = rng.integers(max(1, len(clip) - at[-1] - 1))
    frames = slice(first, first + int(at[-1]) + 2)
    rotations, root = quat.continuous(clip.rotations[frames]), clip.root[frames]
    basis = CubicSpline(np.arange(len(root)), np.eye(len(root)))(np.minimum(at, len(root) - 1))
    return unit(np.tensordot(basis, rotations, 1)), basis @ root


def _jitter(rng: np.random.Generator) -> Floats:
    """(frames, curves, 3), of about unit size: white or coloured, uneven, and in bursts."""
    noise = rng.standard_normal((_FRAMES, PATH + 1, 3))
    if rng.random() < 0.3:
        noise = gaussian_filter1d(noise, rng.uniform(0.4, 1), axis=0) * 1.5
    unevenness, bursts = rng.choice([0, 0.4, 1]), rng.choice([0, 0, 0.7])
    logs = rng.normal(0, unevenness, (PATH + 1, 1))
    if rng.random() < TUNING.partial_jitter_probability:
        noise *= rng.random((PATH + 1, 1)) < rng.uniform(0.1, 0.6)
    return np.asarray(noise * np.exp(logs + smooth_noise(rng, _FRAMES, (PATH + 1, 1), 12) * bursts))


def _pops(rng: np.random.Generator) -> Floats:
    """(frames, curves, 3): rotation vectors that last a few frames each, and are mostly zero."""
    rate = _log_uniform(rng, TUNING.pops_per_frame) * (rng.random() < TUNING.pop_probability)
    starts = rng.random((_FRAMES, PATH + 1)) < rate
    starts[rng.integers(_FRAMES)] |= rng.random() < TUNING.body_pop_probability
    pops = np.zeros((*starts.shape, 3))
    for frame, curve in np.argwhere(starts):
        frames = min(rng.geometric(0.55), TUNING.longest_pop_frames)
        size = _log_uniform(rng, TUNING.pop_rad)
        pops[frame : frame + frames, curve] = unit(rng.standard_normal(3)) * size
    return pops


def _span(rng: np.random.Generator, longest: int) -> Bools:
    since = np.arange(_FRAMES) - rng.integers(_FRAMES)
    return np.asarray((since >= 0) & (since < _log_uniform(rng, (1, longest))))


def _log_uniform(rng: np.random.Generator, limits: tuple[float, float]) -> float:
    return float(np.exp(rng.uniform(*np.log(limits))))
