"""The in-betweener in torch, with its examples and its loss."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn

from lifting.model.track import FPS
from lifting.prior.gaps import (
    CONTACTS,
    CONTEXT_S,
    FEATURE_COUNT,
    LONGEST_GAP_S,
    POINTS,
    ROTATIONS,
    SPLINE_COUNT,
    STATE_SIZE,
    Gaps,
    mirrored,
    points_of,
    rotations_of,
    states_of,
)
from lifting.training.prior.network import ResidualNetwork, lever_arms
from retarget.math.arrays import Floats, dot
from retarget.model.motion import Motion

WEIGHTS = {"points_m": 1.0, "rotations_m": 0.6, "contacts": 0.12}
"""Each term's weight in the total."""
_SHORTEST_GAP_S, _TARGETS_PER_GAP = 0.1, 10
# This share of the gaps has only a moment of motion on a given side, as near a clip's end.
_SHORT_CONTEXT_PROBABILITY = 0.08
# The network's output has about unit size, and these are the sizes of the corrections.
_OUTPUT_SCALES = np.repeat([0.15, 0.7, 0.06], [POINTS.stop, 4, STATE_SIZE - CONTACTS.stop])


class Inbetweener(nn.Module):
    """`Gaps.features` -> the splines' coefficients (batch, SPLINE_COUNT, STATE_SIZE)."""

    def __init__(self) -> None:
        super().__init__()
        self.network = ResidualNetwork(FEATURE_COUNT, 384, 4, SPLINE_COUNT * STATE_SIZE)
        self.scales = nn.Buffer(torch.tensor(_OUTPUT_SCALES, dtype=torch.float32))

    def forward(self, features: Tensor) -> Tensor:
        outputs: Tensor = self.network(features)
        return outputs.reshape(-1, SPLINE_COUNT, STATE_SIZE) * self.scales


class GapSource:
    """Cuts random gaps out of clips at the network's rate, retimed, and half of them mirrored."""

    def __init__(self, clips: Sequence[Motion]) -> None:
        self._states = np.concatenate([states_of(clip) for clip in clips])
        self._lengths = np.array([len(clip) for clip in clips])
        self._starts = np.cumsum(self._lengths) - self._lengths
        # Long clips are mostly the same thing over again.
        self._odds = self._lengths**0.7 / (self._lengths**0.7).sum()

    def losses(self, model: nn.Module, rng: np.random.Generator, count: int) -> dict[str, Tensor]:
        """Each term of `WEIGHTS`, on a batch that depends only on the generator."""
        gaps, phases, truth = self._draw(rng, count)
        base = gaps.interpolated(phases)
        is_far = dot(rotations_of(truth), rotations_of(base))[..., None] < 0
        rotations_of(truth)[:] *= np.where(is_far, np.float32(-1), 1)
        features, splines, wanted, levers = (
            torch.as_tensor(values, dtype=torch.float32, device=next(model.parameters()).device)
            for values in (gaps.features(), gaps.splines(phases), truth - base, lever_arms())
        )
        squares = (splines @ model(features) - wanted).float().square()
        points, contacts, rotations = squares.split(
            [POINTS.stop, 4, STATE_SIZE - ROTATIONS.start], -1
        )

        def distances(squares: Tensor, size: int) -> Tensor:
            sums = torch.eye(squares.shape[-1] // size).repeat_interleave(size, 0).to(squares)
            return ((squares @ sums).float() + 1e-6).sqrt()

        return {
            "points_m": distances(points, 3).mean(),
            # A quaternion moves by half its angle.
            "rotations_m": 2 * (distances(rotations, 4) * levers).sum(-1).mean(),
            "contacts": contacts.mean(),
        }

    def _draw(self, rng: np.random.Generator, count: int) -> tuple[Gaps, Floats, Floats]:
        """The gaps, some phases within each, and the true states there."""
        clips = rng.choice(len(self._odds), count, p=self._odds)
        last = self._lengths[clips] - 1
        rates = FPS * np.exp(rng.normal(0, 0.12, count))
        seconds = rng.triangular(_SHORTEST_GAP_S, 0.8, LONGEST_GAP_S + 0.5, count)
        is_short = seconds > LONGEST_GAP_S
        seconds[is_short] = rng.uniform(_SHORTEST_GAP_S, 0.5, is_short.sum())
        seconds = np.minimum(seconds, (last - 4) / rates)
        first = 2 + rng.random(count) * (last - 4 - seconds * rates)
        phases = (np.arange(_TARGETS_PER_GAP) + rng.random((count, 1))) / _TARGETS_PER_GAP

        is_cut = rng.random((2, count, 1)) < _SHORT_CONTEXT_PROBABILITY
        reach = np.where(is_cut, rng.uniform(CONTEXT_S[1], CONTEXT_S[-1], is_cut.shape), np.inf)
        before, after = np.minimum(CONTEXT_S, reach)
        times = np.hstack([-before, seconds[:, None] + after, phases * seconds[:, None]])
        frames = (first[:, None] + times * rates[:, None]).clip(0, last[:, None] - 1e-3)
        whole = frames.astype(int) + self._starts[clips, None]
        states = self._states[whole]
        states += (self._states[whole + 1] - states) * (frames % 1).astype(np.float32)[..., None]
        states[::2] = mirrored(states[::2])
        # Legs differ against the pelvis, and so do the strides that they take.
        points_of(states)[:] *= np.exp(rng.normal(0, 0.03, (count, 1, 1, 1))).astype(np.float32)

        context = states[:, :-_TARGETS_PER_GAP].reshape(count, 2, len(CONTEXT_S), STATE_SIZE)
        gaps = Gaps.between(context, seconds)
        return gaps, phases, gaps.from_world(states[:, -_TARGETS_PER_GAP:])
