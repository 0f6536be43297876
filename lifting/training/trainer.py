"""Train the lifter. Each step's data comes from the seed and its number, so resuming is exact."""

from collections.abc import Callable, Iterator
from copy import deepcopy
from dataclasses import dataclass
from itertools import count
from pathlib import Path

import numpy as np
import torch

from lifting.model.body import Body
from lifting.network.features import FEATURE_COUNT
from lifting.network.inference import NETWORK_FILE, save_body
from lifting.training.examples import Examples, ExampleSource
from lifting.training.loop import Schedule, TrainingLoop
from lifting.training.loss import WEIGHTS, losses
from lifting.training.network import Lifter
from lifting.training.shots import WINDOW_FRAMES
from lifting.training.torch_runtime import export_network, fast_device, fast_precision, optimisers
from lifting.training.warm_start import load_exported


@dataclass(frozen=True)
class TrainerTuning:
    """The size of a batch, and the learning rate."""

    batch_frames: int
    """Over all of its windows."""
    window_frames: tuple[int, ...]
    """The steps take these in turn. Short windows serve live use, and hold more poses."""
    from_scratch: Schedule
    fine_tuning: Schedule


TUNING = TrainerTuning(
    batch_frames=3840,
    window_frames=(WINDOW_FRAMES, 32, WINDOW_FRAMES, 48),
    from_scratch=Schedule(
        learning_rate=2e-3,
        warm_up_steps=60,
        decay_fraction=0.6,
        max_gradient_norm=1.0,
        steps_per_checkpoint=200,
    ),
    fine_tuning=Schedule(
        learning_rate=7e-4,
        warm_up_steps=40,
        decay_fraction=0.9,
        max_gradient_norm=1.0,
        steps_per_checkpoint=100,
    ),
)


def train(
    source: ExampleSource,
    held_out: Examples | None,
    checkpoint: Path,
    steps: int,
    seed: int,
    report: Callable[[str], None],
    start_from: Path | None = None,
) -> Lifter:
    """Train until step `steps`, from the checkpoint if there is one, reporting at each new one.

    `start_from` is a folder of exported weights to fine-tune, and to distil where they are good.
    `held_out` is only scored.
    """
    torch.manual_seed(seed)
    lifter = Lifter()
    if start_from:
        load_exported(lifter, start_from)
    lifter.to(fast_device()[0])
    teacher = deepcopy(lifter).requires_grad_(False) if start_from else None
    schedule = TUNING.fine_tuning if start_from else TUNING.from_scratch
    loop = TrainingLoop(lifter, dict.fromkeys(optimisers(lifter), 1.0), schedule, checkpoint)

    def batch_losses() -> Iterator[dict[str, torch.Tensor]]:
        for step in count(loop.steps_done + 1):
            frames = TUNING.window_frames[step % len(TUNING.window_frames)]
            rng = np.random.default_rng([seed, 1, step])
            examples = source.draw(rng, TUNING.batch_frames // frames, frames)
            yield evaluate(lifter, examples, teacher)

    for means in loop.run(batch_losses(), WEIGHTS, steps):
        line = ", ".join(f"{name} {mean:.4f}" for name, mean in means.items())
        if held_out:
            with torch.no_grad():
                terms = evaluate(lifter, held_out)
            line += f"; held-out joints_m {terms['joints_m']:.4f}, up {terms['up']:.4f}"
        report(f"Step {loop.steps_done} of {steps}: {line}")
    return lifter


def export(lifter: Lifter, body: Body, folder: Path) -> None:
    """Write what converting needs, with weights as 16-bit floats."""
    export_network(lifter, (16, 2, FEATURE_COUNT), folder / NETWORK_FILE)
    save_body(body, folder)


def evaluate(
    lifter: Lifter, examples: Examples, teacher: Lifter | None = None
) -> dict[str, torch.Tensor]:
    """Each term of the loss, on one batch."""
    features = torch.as_tensor(examples.features, device=fast_device()[0])
    with fast_precision():
        predicted, taught = lifter(features), None if teacher is None else teacher(features).float()
    return losses(predicted.float(), examples, taught)
