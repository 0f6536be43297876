"""Train the prior. Each step's data comes from the seed and its number, so resuming is exact."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Protocol

import numpy as np
import torch
from torch import Tensor, nn

from lifting.prior import curves, gaps
from lifting.training.loop import Schedule, TrainingLoop
from lifting.training.prior import denoiser, inbetweener
from lifting.training.torch_runtime import export_network, fast_device, fast_precision, optimisers
from retarget.model.motion import Motion


class _Source(Protocol):
    def losses(
        self, model: nn.Module, rng: np.random.Generator, count: int
    ) -> dict[str, Tensor]: ...


@dataclass(frozen=True)
class Recipe:
    """How one of the prior's networks is trained."""

    name: str
    """Of its files."""
    network: Callable[[], nn.Module]
    feature_count: int
    source: Callable[[Sequence[Motion]], _Source]
    weights: Mapping[str, float]
    batch: int
    schedule: Schedule
    share_of_steps: float = 1.0
    """Of those that are asked for."""


INBETWEENER = Recipe(
    "inbetweener",
    inbetweener.Inbetweener,
    gaps.FEATURE_COUNT,
    inbetweener.GapSource,
    inbetweener.WEIGHTS,
    batch=1024,
    schedule=Schedule(3e-3, 40, 0.8, 1.0, 250),
)
DENOISER = Recipe(
    "denoiser",
    denoiser.Denoiser,
    curves.FEATURE_COUNT,
    denoiser.DamageSource,
    denoiser.WEIGHTS,
    batch=16,
    schedule=Schedule(8e-3, 30, 0.8, 1.0, 250),
    share_of_steps=0.8,
)


def train_network(
    recipe: Recipe,
    clips: Sequence[Motion],
    held_out: Sequence[Motion],
    work: Path,
    steps: int,
    seed: int,
    report: Callable[[str], None],
) -> None:
    """Train until step `steps`, with a checkpoint in `work`, and write into its folder `prior`.

    The clips are on the average body at the lifter's rate. `held_out` is only scored.
    """
    torch.manual_seed(seed)
    model, source = recipe.network().to(fast_device()[0]), recipe.source(clips)
    validation = recipe.source(held_out) if held_out else None
    work.mkdir(parents=True, exist_ok=True)
    checkpoint = work / f"{recipe.name}.pt"
    loop = TrainingLoop(model, dict.fromkeys(optimisers(model), 1.0), recipe.schedule, checkpoint)

    def losses(source: _Source, step: int) -> dict[str, Tensor]:
        with fast_precision():
            return source.losses(model, np.random.default_rng([seed, step]), recipe.batch)

    def batches() -> Iterator[dict[str, Tensor]]:
        return (losses(source, step) for step in count(loop.steps_done + 1))

    for means in loop.run(batches(), recipe.weights, steps):
        line = ", ".join(f"{name} {mean:.4f}" for name, mean in means.items())
        if validation:
            with torch.no_grad():
                terms = losses(validation, 0)
            line += "; held-out " + ", ".join(f"{name} {term:.4f}" for name, term in terms.items())
        report(f"The {recipe.name}, step {loop.steps_done} of {steps}: {line}")
    export_network(model, (16, recipe.feature_count), work / "prior" / f"{recipe.name}.xml")
