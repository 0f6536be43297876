"""Markerless motion capture from one video. The names in `__all__` are the public API."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from retarget.cleanup.settings import Cleanup
    from retarget.errors import MocapError
    from retarget.motion import Motion
    from vidmocap.api import convert, load_take
    from vidmocap.take import Take

__all__ = ["Cleanup", "MocapError", "Motion", "Take", "convert", "load_take"]

# Loaded on first use, so that `vidmocap --help` does not wait for the video and network libraries.
_HOMES = {
    "Cleanup": "retarget.cleanup.settings",
    "MocapError": "retarget.errors",
    "Motion": "retarget.motion",
    "Take": "vidmocap.take",
    "convert": "vidmocap.api",
    "load_take": "vidmocap.api",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'vidmocap' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
