"""What the user can ask of an export."""

import math
import re
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal, get_args

from retarget.errors import MocapError
from retarget.options import Options, option

PresetName = Literal["blender", "unity", "unreal", "godot"]
RootMotion = Literal["hips", "root", "in-place"]
_SECONDS = r"\s*(\d+\.?\d*|\.\d+)\s*"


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
        "For glTF, VRMA and FBX: drops keys while no joint strays further than this.",
        limits=(0, math.inf),
        unit="mm",
        flag="--reduce",
        default_text="keep every key",
    )
    camera: bool = option(
        False, "Add the video's camera", "Adds each video's camera to glTF, FBX and USD."
    )
    facing: str | float | None = option(
        None,
        "The facing",
        "forward, as the rig faces; camera, as it was filmed; or degrees to the left of forward.",
        default_text="forward for a loop or in place, or else camera",
        metavar="WAY",
    )
    cycle: str | tuple[float, float] | None = option(
        None,
        "The cycle",
        "The seconds to loop, such as 2.1-3.2.",
        default_text="the best",
        metavar="START-END",
    )
    humanoid_only: bool = option(
        False,
        "Humanoid bones only",
        "For BVH: leaves out a rig's controls, props, twist bones and hair.",
    )
    bake_springs: bool = option(
        False,
        "Bake spring bones",
        "Keys a VRM's hair, skirt and tail, for players that do not simulate them.",
    )
    animation_only: bool = option(
        False,
        "Animation only",
        "For FBX and USD: the skeleton and the new clips, with no mesh.",
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.loop and self.t_pose:
            raise MocapError("A loop cannot begin with a T-pose frame: it would show in every lap.")
        if self.cycle is not None and not self.loop:
            raise MocapError("A cycle is for a loop. Ask for the loop too, or leave the cycle out.")
        object.__setattr__(self, "facing", _facing(self.facing))
        object.__setattr__(self, "cycle", _cycle(self.cycle))


def _facing(given: str | float | None) -> str | float | None:
    text = str(given).strip().lower()
    if given is None or text in ("forward", "camera"):
        return None if given is None else text
    with suppress(ValueError):
        if abs(degrees := float(text.removesuffix("°"))) <= 360:
            return degrees
    raise MocapError(
        f"The facing must be forward, camera, or degrees from -360 to 360; not {given!r}."
    )


def _cycle(given: str | tuple[float, float] | None) -> tuple[float, float] | None:
    if given is None:
        return None
    found = (
        re.fullmatch(f"{_SECONDS}[-\u2013]{_SECONDS}", given) if isinstance(given, str) else None
    )
    with suppress(ValueError, TypeError):
        first, last = map(
            float, found.groups() if found else () if isinstance(given, str) else given
        )
        if 0 <= first < last < math.inf:
            return first, last
    raise MocapError(
        f"The cycle must be two rising times in seconds, such as 2.1-3.2; not {given!r}."
    )
