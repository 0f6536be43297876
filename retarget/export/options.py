"""What the user can ask of an export."""

import math
from dataclasses import dataclass
from typing import Literal, get_args

from retarget.errors import MocapError
from retarget.options import Options, option

PresetName = Literal["blender", "unity", "unreal", "godot"]
RootMotion = Literal["hips", "root", "in-place"]


@dataclass(frozen=True)
class ExportOptions(Options):
    """None leaves a thing to the preset, or to the source."""

    preset: PresetName | None = option(
        None,
        "The preset",
        "The units, axes and bone names that a program expects.",
        choices={name: name.capitalize() for name in get_args(PresetName)},
        default_text="none",
    )
    root_motion: RootMotion | None = option(
        None,
        "Root motion",
        "Where the character's travel is keyed.",
        choices={"hips": "On the hips", "root": "On a root bone", "in-place": "Removed (in place)"},
        default_text="as the preset has it",
    )
    name: str | None = option(
        None, "The clip name", "What to call the clip.", default_text="the source's"
    )
    t_pose: bool = option(False, "Begin with a T-pose frame", "Adds a first frame in a T-pose.")
    loop: bool = option(False, "Find a cycle and loop it", "Keeps one seamless cycle.")
    reduce_mm: float = option(
        0.0,
        "Key reduction",
        "For glTF and VRMA: drops keys while no joint strays further than this.",
        limits=(0, math.inf),
        unit="mm",
        flag="--reduce",
        default_text="keep every key",
    )
    camera: bool = option(
        False, "Add the video's camera", "Adds the video's camera to glTF and FBX."
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.loop and self.t_pose:
            raise MocapError("A loop cannot begin with a T-pose frame: it would show in every lap.")
