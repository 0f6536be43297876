"""The prior's trained networks, loaded when first used."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from retarget.math.arrays import Floats

if TYPE_CHECKING:
    from lifting.network.runtime import RequestPool

SHIPPED_WEIGHTS = Path(__file__).parent / "weights"


def infer(name: str, features: Floats) -> Floats:
    """The output of the "inbetweener" or the "denoiser" for a batch. Any thread may call it."""
    return _requests(name).infer(features)[0]


@cache
def _requests(name: str) -> "RequestPool":
    from lifting.network.runtime import RequestPool, core

    # Rounding to 16 bits would show as jitter.
    settings = {"INFERENCE_PRECISION_HINT": "f32", "ENABLE_CPU_PINNING": False}
    return RequestPool(core().compile_model(SHIPPED_WEIGHTS / f"{name}.xml", "CPU", settings))
