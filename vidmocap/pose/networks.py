"""Find MediaPipe's networks in its installed package, without importing it, and a device."""

from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np

from lifting.network.runtime import core
from retarget.errors import MocapError
from retarget.math.arrays import Floats
from vidmocap.options import Device


def last_layer(output: Any) -> tuple[Any, Floats, Floats]:
    """The features that feed an output's final, fully connected layer, its weights and its bias."""
    node = output.get_node()
    while node.get_type_name() != "Add":
        node = node.input_value(0).get_node()
    layer = node.input_value(0).get_node()

    def constant(source: Any) -> Floats:
        while (source := source.get_node()).get_type_name() != "Constant":
            source = source.input_value(0)
        return np.array(source.data, np.float32)

    bias = constant(node.input_value(1)).ravel()
    return layer.input_value(0), constant(layer.input_value(1)).reshape(len(bias), -1), bias


@dataclass(frozen=True)
class Engine:
    """Where and how networks run."""

    streams: int = 2
    """How many crops at once."""
    threads: int = 0
    """In all. Zero is every core."""
    device: str = "CPU"


def choose_device(wanted: Device) -> str:
    if wanted != "cpu" and any(name.startswith("GPU") for name in core().available_devices):
        return "GPU"
    if wanted == "gpu":
        raise MocapError("OpenVINO finds no GPU here. It works with Intel's, given their driver.")
    return "CPU"


def mediapipe_file(name: str) -> Path:
    package = find_spec("mediapipe")
    path = Path(package.origin).parent / "modules" / name if package and package.origin else None
    if path is None or not path.is_file():
        raise MocapError(f"The network {name} is missing: install mediapipe==0.10.14.")
    return path


def sigmoid(logits: Floats) -> Floats:
    return np.asarray(0.5 + 0.5 * np.tanh(logits / 2))
