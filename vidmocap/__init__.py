"""Markerless motion capture from one video. The names in `__all__` are the public API."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from vidmocap.system.threads import open_cameras_quickly

if TYPE_CHECKING:
    from retarget.cleanup.options import Cleanup
    from retarget.errors import MocapError
    from retarget.export.options import ExportOptions
    from retarget.model.motion import Motion
    from vidmocap.api import convert, retarget
    from vidmocap.autorigging import autorig
    from vidmocap.clip_sets.export import export_clips
    from vidmocap.clip_sets.file import load_clip_set, save_clip_set
    from vidmocap.clip_sets.model import ClipSet, SetClip
    from vidmocap.inputs import load_take
    from vidmocap.inspection import check, info, inspect_rig
    from vidmocap.take.model import Take

__all__ = [
    "Cleanup",
    "ClipSet",
    "ExportOptions",
    "MocapError",
    "Motion",
    "SetClip",
    "Take",
    "autorig",
    "check",
    "convert",
    "export_clips",
    "info",
    "inspect_rig",
    "load_clip_set",
    "load_take",
    "retarget",
    "save_clip_set",
]

open_cameras_quickly()

# Loaded on first use, so that `vidmocap --help` does not wait for the video and network libraries.
_HOMES = {
    "Cleanup": "retarget.cleanup.options",
    "MocapError": "retarget.errors",
    "Motion": "retarget.model.motion",
    "Take": "vidmocap.take.model",
    "autorig": "vidmocap.autorigging",
    "convert": "vidmocap.api",
    "load_take": "vidmocap.inputs",
    "retarget": "vidmocap.api",
    "ExportOptions": "retarget.export.options",
    "ClipSet": "vidmocap.clip_sets.model",
    "SetClip": "vidmocap.clip_sets.model",
    "export_clips": "vidmocap.clip_sets.export",
    "load_clip_set": "vidmocap.clip_sets.file",
    "save_clip_set": "vidmocap.clip_sets.file",
    "check": "vidmocap.inspection",
    "info": "vidmocap.inspection",
    "inspect_rig": "vidmocap.inspection",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'vidmocap' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
