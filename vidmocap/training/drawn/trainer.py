"""Fine-tune the body network on drawings. Run it again with the same work folder to resume."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from itertools import islice
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from lifting.model.keypoints import KEYPOINTS, pairs
from lifting.network.inference import load_body
from lifting.network.runtime import openvino
from lifting.training.trainer import fast_device
from lifting.training.windows import WindowSampler
from retarget.math.arrays import length
from vidmocap.pose.body import (
    CROP_SIZE,
    DRAWN_HEAD_FILE,
    DRAWN_NETWORK_FILE,
    HEATMAP_SIZE,
    LANDMARKS,
    BodyNetwork,
)
from vidmocap.pose.crops import Crop
from vidmocap.pose.networks import Engine
from vidmocap.training.drawn.crops import Example, example
from vidmocap.training.drawn.network import TunableBody
from vidmocap.training.drawn.sprites import Actor, Sprite, sprites

_BATCH, _NEW_SPRITES, _POOL = 24, 7, 1200
_LEARNING_RATE, _WARM_UP_STEPS, _COOL_DOWN_SHARE = 1.6e-4, 40, 0.95
_STEPS_PER_CHECKPOINT = 100
# The first layers find edges, which drawings have too, and cost half of the time to train.
_FIXED_LAYERS = 5
_HEAT_SIGMA_CELLS = 1.1
_WEIGHTS = {"heat": 0.25, "points": 0.25, "depth_m": 6.0, "presence": 0.5, "visibility": 0.25}
_JOINTS = pairs("Shoulder", "Elbow", "Wrist", "Hip", "Knee", "Ankle")
_IMPORTANCE = np.where(
    np.isin(np.arange(len(LANDMARKS)), [*_JOINTS, len(KEYPOINTS), len(KEYPOINTS) + 1]), 1.0, 0.4
)


def train_drawn(
    sampler: WindowSampler,
    rigs: Sequence[Actor],
    work: Path,
    steps: int,
    seed: int,
    report: Callable[[str], None],
) -> Path:
    """Train, and return the folder that holds the weights."""
    device, dtype = fast_device()
    network, checkpoint = TunableBody().to(device), work / "checkpoint.pt"
    for layer in network.in_order()[:_FIXED_LAYERS]:
        layer.requires_grad_(False)
    changes = [
        layer.change
        for layer in network.in_order()
        if layer.change.requires_grad and len(layer.change) > 1
    ]
    others = [
        p for p in network.parameters() if p.requires_grad and not any(p is c for c in changes)
    ]
    # Decay pulls the changes to zero, and so the network towards what it knew.
    optimisers = [
        torch.optim.Muon(changes, weight_decay=1.0, ns_steps=3, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(others, betas=(0.9, 0.98), weight_decay=0),
    ]
    done = 0
    if checkpoint.exists():
        done, *states = torch.load(checkpoint, map_location=device, weights_only=True)
        for part, state in zip((network, *optimisers), states, strict=True):
            part.load_state_dict(state)  # type: ignore[attr-defined]

    work.mkdir(parents=True, exist_ok=True)
    recent, rng = defaultdict(list), np.random.default_rng([seed, done])
    with closing(sprites(sampler, rigs, load_body(), rng)) as supply:
        batches = _batches(supply, rng, min(_POOL, 2 * _NEW_SPRITES * steps))
        for step, batch in zip(range(done + 1, steps + 1), batches, strict=False):
            crops = (
                torch.as_tensor(np.stack([e.image for e in batch]), device=device).to(dtype) / 255
            )
            if step == 1:
                network.calibrate(crops)
            terms = _losses(network, crops, batch)
            network.zero_grad()
            torch.autograd.backward(
                torch.stack([_WEIGHTS[name] * term for name, term in terms.items()]).sum()
            )
            torch.nn.utils.clip_grad_norm_(network.parameters(), 20)
            rate = min(1, step / _WARM_UP_STEPS, (steps + 1 - step) / (steps * _COOL_DOWN_SHARE))
            for optimiser, share in zip(optimisers, (1, 0.2), strict=True):
                optimiser.param_groups[0]["lr"] = _LEARNING_RATE * rate * share
                optimiser.step()
            for name, term in terms.items():
                recent[name].append(term.item())
            if step % _STEPS_PER_CHECKPOINT == 0 or step == steps:
                partial = checkpoint.with_suffix(".partial")
                torch.save(
                    [step, network.state_dict(), *(o.state_dict() for o in optimisers)], partial
                )
                partial.replace(checkpoint)
                report(
                    f"Step {step} of {steps}: "
                    + ", ".join(f"{n} {np.mean(v):.3f}" for n, v in recent.items())
                )
                recent.clear()
    return export(network.cpu(), work / "weights")


def _batches(
    supply: Iterator[Sprite], rng: np.random.Generator, size: int
) -> Iterator[list[Example]]:
    """Drawing costs as much as learning, so each sprite is used in a few scenes."""
    pool, teacher = deque(islice(supply, size // 3), size), BodyNetwork(Engine(1, 1))
    while True:
        pool.extend(islice(supply, _NEW_SPRITES))
        examples = (
            example(pool[a], pool[b], rng) for a, b in rng.integers(len(pool), size=(_BATCH, 2))
        )
        yield [_taught(e, teacher) if e.style == "photo" and e.is_present else e for e in examples]


def _taught(true: Example, teacher: BodyNetwork) -> Example:
    """Where the original network is right, its own answer is the label, so that it is kept."""
    whole = Crop(np.full(2, CROP_SIZE / 2), np.array([0, -CROP_SIZE / 2.5]))
    seen = teacher.look(true.image, whole)
    if length(seen.pixels - true.points[:-2])[_JOINTS].max() > 8:
        return true
    return replace(
        true,
        points=np.vstack([seen.pixels, true.points[-2:]]),
        visibility=np.append(seen.visibility, true.visibility[-2:]),
    )


def _losses(network: TunableBody, crops: Tensor, batch: list[Example]) -> dict[str, Tensor]:
    def true(name: str) -> Tensor:
        return torch.as_tensor(
            np.array([getattr(e, name) for e in batch], np.float32), device=crops.device
        )

    features, presence, heatmaps = network(crops)
    landmarks, points, inside, present = (
        network.landmarks(features),
        true("points"),
        true("inside"),
        true("is_present"),
    )
    importance = torch.as_tensor(
        _IMPORTANCE / _IMPORTANCE.mean(), dtype=torch.float32, device=crops.device
    )
    weight = present[:, None] * (0.15 + 0.85 * inside) * importance
    cells = torch.arange(HEATMAP_SIZE, device=crops.device)[:, None, None, None] - points * (
        HEATMAP_SIZE / CROP_SIZE
    )
    across, down = torch.exp(-0.5 * (cells / _HEAT_SIGMA_CELLS) ** 2).permute(3, 1, 0, 2)
    heat = (down * inside[:, None])[:, :, None] * across[:, None]
    logits = heatmaps[..., LANDMARKS].float()
    misses = ((landmarks[..., :2] - points).square().sum(-1) + 1).sqrt()
    surprise = functional.binary_cross_entropy_with_logits
    return {
        "heat": (surprise(logits, heat, reduction="none").sum(dim=(1, 2)) * importance).mean(),
        "points": (misses * weight).mean(),
        "depth_m": ((landmarks[..., 3] - true("depth")).abs() * weight)[:, :-2].mean(),
        "presence": surprise(presence.float()[:, 0], present),
        "visibility": (
            surprise(landmarks[..., 2], true("visibility"), reduction="none") * present[:, None]
        ).mean(),
    }


def export(network: TunableBody, folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    openvino.save_model(network.to_openvino(), folder / DRAWN_NETWORK_FILE, compress_to_fp16=True)
    weights, bias = (values.detach().numpy() for values in network.head.folded())
    np.savez(
        folder / DRAWN_HEAD_FILE,
        weights=weights.reshape(len(LANDMARKS), 4, -1),
        bias=bias.reshape(-1, 4),
    )
    return folder
