"""Where networks run, and where MediaPipe's are found."""

import sys
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from lifting.network.runtime import core
from retarget.errors import MocapError
from vidmocap.options import Device


@dataclass(frozen=True)
class InferenceSettings:
    """OpenVINO's settings for one network."""

    streams: int = 2
    """How many crops at once."""
    threads: int = 0
    """In all. Zero is every core."""
    device: str = "CPU"
    """As `choose_device` names it."""


def choose_device(wanted: Device) -> str:
    """OpenVINO's name for the device. Raises MocapError if a GPU is demanded and there is none."""
    if wanted != "cpu" and any(name.startswith("GPU") for name in core().available_devices):
        return "GPU"
    if wanted == "gpu" and getattr(sys, "frozen", False):
        raise MocapError("The bundle runs on the CPU only. For a GPU, install vidmocap with pip.")
    if wanted == "gpu":
        raise MocapError("OpenVINO finds no GPU here. It works with Intel's, given their driver.")
    return "CPU"


def mediapipe_file(name: str) -> Path:
    """A model in MediaPipe's package, which is not imported. Raises MocapError if it is missing."""
    package = find_spec("mediapipe")
    path = Path(package.origin).parent / "modules" / name if package and package.origin else None
    if path is None or not path.is_file():
        raise MocapError(f"The network {name} is missing: install mediapipe==0.10.14.")
    return path
