"""Fine-tune the body network on drawings. Run it again with the same work folder to resume."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from lifting.network.inference import load_body
from lifting.network.runtime import openvino
from lifting.training.loop import Schedule, TrainingLoop
from lifting.training.torch_runtime import fast_device
from lifting.training.windows import WindowSampler
from retarget.math.arrays import length
from vidmocap.pose.blazepose import (
    CROP_SIZE,
    DRAWN_HEAD_FILE,
    DRAWN_NETWORK_FILE,
    LANDMARKS,
    BlazePose,
)
from vidmocap.pose.crops import Crop
from vidmocap.pose.runtime import InferenceSettings
from vidmocap.training.drawn.crops import LabelledCrop, random_crop
from vidmocap.training.drawn.loss import WEIGHTS, losses
from vidmocap.training.drawn.network import TrainableBodyNetwork
from vidmocap.training.drawn.shading import PHOTO
from vidmocap.training.drawn.sprites import LAYOUT, Actor, Sprite, random_sprites

_SCHEDULE = Schedule(
    learning_rate=1.6e-4,
    warm_up_steps=40,
    decay_fraction=0.95,
    max_gradient_norm=20,
    steps_per_checkpoint=100,
)


@dataclass(frozen=True)
class DrawnTrainingTuning:
    """The hyperparameters."""

    schedule: Schedule = _SCHEDULE
    batch_size: int = 24
    new_sprites_per_step: int = 7
    """Drawing costs as much as learning, so each sprite is used in a few crops."""
    pool_size: int = 1200
    """Crops are made from this many of the latest sprites."""
    frozen_layers: int = 5
    """The first layers find edges, which drawings have too, and cost half of the time to train."""
    teacher_tolerance_px: float = 8
    """The original network is right about a crop if no joint of a limb is further off."""


TUNING = DrawnTrainingTuning()


def train_drawn(
    sampler: WindowSampler,
    rigs: Sequence[Actor],
    work: Path,
    steps: int,
    seed: int,
    report: Callable[[str], None],
) -> Path:
    """Train until step `steps`, and return the folder in `work` that holds the weights.

    `rigs` are drawn as well as the procedural characters. `report` is given lines of progress.
    """
    device, dtype = fast_device()
    network = TrainableBodyNetwork().to(device)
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
    with closing(random_sprites(sampler, rigs, load_body(), rng)) as sprites:
        pool_size = min(TUNING.pool_size, 2 * TUNING.new_sprites_per_step * steps)
        for means in loop.run(map(evaluate, _batches(sprites, pool_size, rng)), WEIGHTS, steps):
            terms = ", ".join(f"{name} {mean:.3f}" for name, mean in means.items())
            report(f"Step {loop.steps_done} of {steps}: {terms}")
    _export(network.cpu(), work / "weights")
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
    sprites: Iterator[Sprite], pool_size: int, rng: np.random.Generator
) -> Iterator[list[LabelledCrop]]:
    pool, teacher = (
        deque(islice(sprites, pool_size // 3), pool_size),
        BlazePose(InferenceSettings(1, 1)),
    )
    while True:
        pool.extend(islice(sprites, TUNING.new_sprites_per_step))
        pairs = rng.integers(len(pool), size=(TUNING.batch_size, 2))
        yield [_distilled(random_crop(pool[a], pool[b], rng), teacher) for a, b in pairs]


def _distilled(crop: LabelledCrop, teacher: BlazePose) -> LabelledCrop:
    """Relabel a lifelike crop with the original network's answer, if right, against forgetting."""
    if crop.style != PHOTO or not crop.is_present:
        return crop
    whole = Crop(np.full(2, CROP_SIZE / 2), np.array([0, -CROP_SIZE / 2.5]))
    detection, keypoints = teacher.detect(crop.image, whole), slice(len(LAYOUT))
    errors_px = length(detection.pixels - crop.points[keypoints])
    if errors_px[LAYOUT.limb_joints].max() > TUNING.teacher_tolerance_px:
        return crop
    points, visibility = crop.points.copy(), crop.visibility.copy()
    points[keypoints], visibility[keypoints] = detection.pixels, detection.visibility
    return replace(crop, points=points, visibility=visibility)


def _export(network: TrainableBodyNetwork, folder: Path) -> None:
    """Write the files that `BlazePose` loads, with the graph's weights as 16-bit floats."""
    folder.mkdir(parents=True, exist_ok=True)
    openvino.save_model(network.to_openvino(), folder / DRAWN_NETWORK_FILE, compress_to_fp16=True)
    weights, bias = (values.detach().numpy() for values in network.head.folded())
    np.savez(
        folder / DRAWN_HEAD_FILE,
        weights=weights.reshape(len(LANDMARKS), 4, -1),
        bias=bias.reshape(-1, 4),
    )
