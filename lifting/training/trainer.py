"""Train the lifter. Each step's data comes from the seed and its number, so resuming is exact."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch

from lifting.model.body import Body
from lifting.network.features import FEATURE_COUNT
from lifting.network.inference import NETWORK_FILE, save_body
from lifting.network.runtime import openvino
from lifting.training.examples import Examples, ExampleSource
from lifting.training.loop import Schedule, TrainingLoop
from lifting.training.loss import WEIGHTS, losses
from lifting.training.network import Lifter

_BATCH = 64
SCHEDULE = Schedule(
    learning_rate=2e-3,
    warm_up_steps=60,
    decay_fraction=0.6,
    max_gradient_norm=1.0,
    steps_per_checkpoint=200,
)


def train(
    source: ExampleSource,
    held_out: Examples | None,
    checkpoint: Path,
    steps: int,
    seed: int,
    report: Callable[[str], None],
) -> Lifter:
    """Train until step `steps`, from the checkpoint if there is one, reporting at each new one."""
    torch.manual_seed(seed)
    lifter = Lifter().to(fast_device()[0])
    loop = TrainingLoop(lifter, dict.fromkeys(_optimisers(lifter), 1), SCHEDULE, checkpoint)
    rngs = (np.random.default_rng([seed, 1, n]) for n in range(loop.steps_done + 1, steps + 1))
    terms = (_evaluate(lifter, source.draw(rng, _BATCH)) for rng in rngs)
    for means in loop.run(terms, WEIGHTS, steps):
        line = ", ".join(f"{name} {mean:.4f}" for name, mean in means.items())
        if held_out:
            with torch.no_grad():
                line += f"; held-out joints_m {_evaluate(lifter, held_out)['joints_m']:.4f}"
        report(f"Step {loop.steps_done} of {steps}: {line}")
    return lifter


def fast_device() -> tuple[torch.device, torch.dtype]:
    """The best device that there is, and the quickest float type on it."""
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    # Without hardware for it, bfloat16 is slower than float32.
    has_bfloat = device.type == "cuda" or torch.cpu.get_capabilities().get("avx512_bf16")
    return device, torch.bfloat16 if has_bfloat else torch.float32


def export(lifter: Lifter, body: Body, folder: Path) -> None:
    """Write what converting needs, with weights as 16-bit floats."""
    example = torch.zeros(16, 2, FEATURE_COUNT)
    model = openvino.convert_model(
        lifter.cpu().eval(), example_input=example, input=[-1, -1, FEATURE_COUNT]
    )
    folder.mkdir(parents=True, exist_ok=True)
    openvino.save_model(model, folder / NETWORK_FILE, compress_to_fp16=True)
    save_body(body, folder)


def _optimisers(lifter: Lifter) -> list[torch.optim.Optimizer]:
    """Muon, which needs far fewer steps than Adam, for the blocks' matrices; Adam for the rest."""
    inner = {name for name, p in lifter.named_parameters() if "blocks" in name and p.ndim == 2}
    matrices = [p for name, p in lifter.named_parameters() if name in inner]
    others = [p for name, p in lifter.named_parameters() if name not in inner]
    return [
        torch.optim.Muon(matrices, weight_decay=0.05, ns_steps=4, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(others, betas=(0.9, 0.98), weight_decay=0.01),
    ]


def _evaluate(lifter: Lifter, examples: Examples) -> dict[str, torch.Tensor]:
    device, dtype = fast_device()
    with torch.autocast(device.type, torch.bfloat16, enabled=dtype == torch.bfloat16):
        predicted = lifter(torch.as_tensor(examples.features, device=device))
    return losses(predicted.float(), examples)
