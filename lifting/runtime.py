"""OpenVINO, loaded so that it cannot report usage. Nothing else may import it."""

import sys
from functools import cache
from typing import Any

# Importing OpenVINO sends a usage event, unless this module fails to import.
sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]

import openvino  # noqa: E402

__all__ = ["core", "openvino"]


@cache
def core() -> Any:
    return openvino.Core()
