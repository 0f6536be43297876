"""What the user can ask of an export."""

import math
from dataclasses import dataclass
from typing import Literal, get_args

from retarget.errors import MocapError

PresetName = Literal["blender", "unity", "unreal", "godot"]
RootMotion = Literal["hips", "root", "in-place"]


@dataclass(frozen=True)
class ExportOptions:
    preset: PresetName | None = None
    """The units, axes and names that a program expects."""
    root_motion: RootMotion | None = None
    """Where the travel goes. None leaves it to the preset, and otherwise on the hips."""
    name: str | None = None
    """Of the clip. None takes the source's."""
    t_pose: bool = False
    """Add a first frame in a T-pose."""
    loop: bool = False
    """Keep one seamless cycle."""
    reduce_mm: float = 0.0
    """Drop keys for as long as no joint moves by more than this. Zero keeps them all."""
    camera: bool = False
    """Add the video's camera to glTF and FBX files."""

    def __post_init__(self) -> None:
        for value, kind in ((self.preset, PresetName), (self.root_motion, RootMotion)):
            if value not in (None, *get_args(kind)):
                raise MocapError(f"{value!r} is not one of {', '.join(get_args(kind))}.")
        if not 0 <= self.reduce_mm < math.inf:
            raise MocapError(f"Key reduction must be 0 mm or more, not {self.reduce_mm:g}.")
        if self.loop and self.t_pose:
            raise MocapError("A loop cannot begin with a T-pose frame: it would show in every lap.")
