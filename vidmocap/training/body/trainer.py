"""Fine-tune the body network. Run it again with the same work folder to resume."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from lifting.training.loop import Schedule, TrainingLoop
from lifting.training.torch_runtime import fast_device
from lifting.training.windows import WindowSampler
from vidmocap.pose.blazepose import DRAWN_FILE, PHOTO_FILE, mediapipe_graph, mediapipe_weights
from vidmocap.training.body.crops import LabelledCrop, random_crop
from vidmocap.training.body.export import export
from vidmocap.training.body.loss import WEIGHTS, losses
from vidmocap.training.body.network import TrainableBodyNetwork
from vidmocap.training.body.sprites import Cast, Sprite, random_sprites
from vidmocap.training.body.teacher import Teacher
from vidmocap.training.people_shots import Scenery

_SCHEDULE = Schedule(
    learning_rate=1.5e-4,
    warm_up_steps=40,
    decay_fraction=0.95,
    max_gradient_norm=20,
    steps_per_checkpoint=100,
)


@dataclass(frozen=True)
class BodyTrainingTuning:
    """The hyperparameters."""

    schedule: Schedule = _SCHEDULE
    batch_size: int = 32
    new_sprites_per_step: int = 10
    """Rendering is slow, so each sprite is used in a few crops."""
    pool_size: int = 2400
    """Crops are made from this many of the latest sprites."""
    frozen_layers: int = 7
    """The first layers find edges, which drawings have too, and cost half of the time to train."""
    kept_shares: tuple[tuple[str, float], ...] = ((DRAWN_FILE, 1.0), (PHOTO_FILE, 0.3))
    """How much of what was learned each network keeps. Going part of the way back to the original
    undoes most of the forgetting of photographs."""
    peak_loss: float = 0.3
    """Fine-tuning lowers the heatmaps' peaks. One less this is the power that restores them."""
    export_crops: int = 1200


TUNING = BodyTrainingTuning()


def fine_tune(
    sampler: WindowSampler,
    cast: Cast,
    work: Path,
    steps: int,
    seed: int,
    report: Callable[[str], None],
) -> Path:
    """Train until step `steps`, and return the folder in `work` with both networks.

    `report` is given lines of progress.
    """
    device, dtype = fast_device()
    network = TrainableBodyNetwork(mediapipe_graph(mediapipe_weights())).to(device)
    for layer in network.convolutions()[: TUNING.frozen_layers]:
        layer.requires_grad_(False)
    work.mkdir(parents=True, exist_ok=True)
    loop = TrainingLoop(network, _optimisers(network), TUNING.schedule, work / "checkpoint.pt")

    def evaluate(batch: list[LabelledCrop]) -> dict[str, Tensor]:
        images = torch.as_tensor(np.stack([crop.image for crop in batch]), device=device)
        images = images.to(dtype) / 255
        if loop.steps_done == 0:
            network.calibrate(images)
        return losses(network(images), batch)

    rng = np.random.default_rng([seed, loop.steps_done])
    with closing(random_sprites(sampler, cast, rng)) as sprites:
        pool_size = min(TUNING.pool_size, 2 * TUNING.new_sprites_per_step * steps)
        for means in loop.run(
            map(evaluate, _batches(sprites, cast.scenery, pool_size, rng)), WEIGHTS, steps
        ):
            terms = ", ".join(f"{name} {mean:.3f}" for name, mean in means.items())
            report(f"Step {loop.steps_done} of {steps}: {terms}")
        crops = [
            random_crop(s, s, cast.scenery, rng)
            for s in islice(sprites, min(pool_size, TUNING.export_crops))
        ]
    for name, share in TUNING.kept_shares:
        kept = TrainableBodyNetwork(mediapipe_graph(mediapipe_weights()))
        kept.load_state_dict(network.state_dict())
        kept.shrink(share)
        export(kept, crops, 1 - TUNING.peak_loss * share, work / "weights" / name)
    return work / "weights"


def _optimisers(network: TrainableBodyNetwork) -> dict[torch.optim.Optimizer, float]:
    """Muon for the convolutions' matrices and Adam for the rest, with their rates' factors."""
    changes = (layer.change for layer in network.convolutions())
    matrices = [change for change in changes if change.requires_grad and len(change) > 1]
    trainable = (p for p in network.parameters() if p.requires_grad)
    others = [p for p in trainable if not any(p is matrix for matrix in matrices)]
    # Decay pulls the changes to zero, and so the network towards what it knew.
    muon = torch.optim.Muon(matrices, weight_decay=1.0, ns_steps=3, adjust_lr_fn="match_rms_adamw")
    return {muon: 1, torch.optim.AdamW(others, betas=(0.9, 0.98), weight_decay=0): 0.2}


def _batches(
    sprites: Iterator[Sprite], scenery: Scenery, pool_size: int, rng: np.random.Generator
) -> Iterator[list[LabelledCrop]]:
    pool, teacher = deque(islice(sprites, pool_size // 3), pool_size), Teacher()
    while True:
        pool.extend(islice(sprites, TUNING.new_sprites_per_step))
        pairs = rng.integers(len(pool), size=(TUNING.batch_size, 2))
        yield [teacher.relabelled(random_crop(pool[a], pool[b], scenery, rng)) for a, b in pairs]
