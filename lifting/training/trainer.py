"""The training loop. Each step's data comes from the seed and its number, so resuming is exact."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch

from lifting.model.body import Body
from lifting.network.features import FEATURE_COUNT
from lifting.network.inference import NETWORK_FILE, save_body
from lifting.network.runtime import openvino
from lifting.training.examples import Examples, ExampleSource
from lifting.training.loss import WEIGHTS, losses
from lifting.training.network import Lifter

_BATCH = 64
_STEPS_PER_CHECKPOINT = 200


@dataclass(frozen=True)
class ScheduleTuning:
    learning_rate: float = 2e-3
    """The plateau of a warm-up, stable, decay schedule."""
    warm_up_steps: int = 60
    decay_share: float = 0.6
    """The rate falls linearly to zero over this last share of the steps."""


TUNING = ScheduleTuning()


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
    device = fast_device()[0]
    lifter = Lifter().to(device)
    optimisers = _optimisers(lifter)
    parts: list[Lifter | torch.optim.Optimizer] = [lifter, *optimisers]
    done = 0
    if checkpoint.exists():
        done, *states = torch.load(checkpoint, map_location=device, weights_only=True)
        for part, state in zip(parts, states, strict=True):
            part.load_state_dict(state)

    recent = defaultdict(list)
    for step in range(done + 1, steps + 1):
        batch = source.draw(np.random.default_rng([seed, 1, step]), _BATCH)
        terms = _evaluate(lifter, batch)
        lifter.zero_grad()
        torch.autograd.backward(torch.stack([WEIGHTS[n] * term for n, term in terms.items()]).sum())
        torch.nn.utils.clip_grad_norm_(lifter.parameters(), 1.0)
        decay = (steps + 1 - step) / (steps * TUNING.decay_share)
        rate = min(1, step / TUNING.warm_up_steps, decay)
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = TUNING.learning_rate * rate
            optimiser.step()
        for name, term in terms.items():
            recent[name].append(term.item())
        if step % _STEPS_PER_CHECKPOINT == 0 or step == steps:
            partial = checkpoint.with_suffix(".partial")
            torch.save([step, *(part.state_dict() for part in parts)], partial)
            partial.replace(checkpoint)
            line = ", ".join(f"{name} {np.mean(values):.4f}" for name, values in recent.items())
            if held_out:
                with torch.no_grad():
                    line += f"; held-out joints_m {_evaluate(lifter, held_out)['joints_m']:.4f}"
            report(f"Step {step} of {steps}: {line}")
            recent.clear()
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
