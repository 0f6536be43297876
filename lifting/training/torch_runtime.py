"""What training any network needs of torch: a device, optimisers, and a file for OpenVINO."""

from pathlib import Path

import torch
from torch import nn

from lifting.network.runtime import openvino


def fast_device() -> tuple[torch.device, torch.dtype]:
    """The best device that there is, and the quickest float type on it."""
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    # Without hardware for it, bfloat16 is slower than float32.
    has_bfloat = device.type == "cuda" or torch.cpu.get_capabilities().get("avx512_bf16")
    return device, torch.bfloat16 if has_bfloat else torch.float32


def fast_precision() -> torch.autocast:
    """A context in which matrix products use the float type of `fast_device`."""
    device, dtype = fast_device()
    return torch.autocast(device.type, torch.bfloat16, enabled=dtype == torch.bfloat16)


def optimisers(model: nn.Module) -> list[torch.optim.Optimizer]:
    """Muon, which needs far fewer steps than Adam, for the blocks' matrices; Adam for the rest."""
    inner = {name for name, p in model.named_parameters() if "blocks" in name and p.ndim == 2}
    matrices = [p for name, p in model.named_parameters() if name in inner]
    others = [p for name, p in model.named_parameters() if name not in inner]
    return [
        torch.optim.Muon(matrices, weight_decay=0.05, ns_steps=4, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(others, betas=(0.9, 0.98), weight_decay=0.01),
    ]


def export_network(model: nn.Module, input_shape: tuple[int, ...], path: Path) -> None:
    """Write it with weights as 16-bit floats. Every axis of its input but the last may vary."""
    converted = openvino.convert_model(
        model.cpu().eval(),
        example_input=torch.zeros(input_shape),
        input=[*[-1] * (len(input_shape) - 1), input_shape[-1]],
    )
    path.parent.mkdir(parents=True, exist_ok=True)
    openvino.save_model(converted, path, compress_to_fp16=True)
