"""The conventions of the programs that clips go to. glTF itself fixes metres and Y up."""

from collections.abc import Callable
from dataclasses import dataclass, field

from retarget.export.options import ExportOptions, PresetName, RootMotion
from retarget.model.fingers import FINGER_BONES
from retarget.model.humanoid import SIDES


def _sided(pattern: str, marks: str, names: dict[str, str]) -> Callable[[str], str]:
    def rename(bone: str) -> str:
        for side, mark in zip(SIDES, marks, strict=True):
            if bone.startswith(side):
                return pattern.format(names[bone.removeprefix(side)], mark)
        return names.get(bone, bone)

    return rename


def _capitalised(bone: str) -> str:
    return bone[0].upper() + bone[1:]


def _fingers(prefix: str, separator: str) -> dict[str, str]:
    digits = ("thumb", *(prefix + digit for digit in ("index", "middle", "ring", "pinky")))
    return {
        bone.removeprefix("left"): f"{digits[n // 3]}{separator}0{n % 3 + 1}"
        for n, bone in enumerate(FINGER_BONES[:15])
    }


_PARTS = ("Shoulder", "UpperArm", "LowerArm", "Hand", "UpperLeg", "LowerLeg", "Foot", "Toes")
_BLENDER = ("shoulder", "upper_arm", "forearm", "hand", "thigh", "shin", "foot", "toe")
_UNREAL = ("clavicle", "upperarm", "lowerarm", "hand", "thigh", "calf", "foot", "ball")
_UNREAL_TRUNK = {
    "hips": "pelvis",
    "spine": "spine_01",
    "chest": "spine_02",
    "upperChest": "spine_03",
    "neck": "neck_01",
}


@dataclass(frozen=True)
class FbxSettings:
    """The unit and the axes of an FBX that we build. Every node has a scale of 1."""

    units_per_metre: float = 100
    is_z_up: bool = False


_IN_METRES = FbxSettings(units_per_metre=1)


@dataclass(frozen=True)
class Preset:
    """What one program expects of a file."""

    bone_name: Callable[[str], str] = str
    """Renames a humanoid bone, for the mannequin. A user's rig keeps its own names."""
    root_motion: RootMotion = "hips"
    bvh_units_per_metre: float = 1.0
    bvh_is_z_up: bool = False
    loops_by_name: bool = False
    """Whether the program loops a clip whose name ends in "-loop"."""
    fbx: FbxSettings = field(default_factory=FbxSettings)


PRESETS: dict[PresetName | None, Preset] = {
    None: Preset(),
    "blender": Preset(
        _sided("{}.{}", "LR", dict(zip(_PARTS, _BLENDER, strict=True)) | _fingers("f_", ".")),
        fbx=_IN_METRES,
    ),
    "unity": Preset(_capitalised, fbx=_IN_METRES),
    "unreal": Preset(
        _sided(
            "{}_{}",
            "lr",
            dict(zip(_PARTS, _UNREAL, strict=True)) | _UNREAL_TRUNK | _fingers("", "_"),
        ),
        root_motion="root",
        bvh_units_per_metre=100,
        bvh_is_z_up=True,
        fbx=FbxSettings(is_z_up=True),
    ),
    "godot": Preset(_capitalised, loops_by_name=True, fbx=_IN_METRES),
}


def root_motion_of(options: ExportOptions) -> RootMotion:
    """Where the travel is keyed: as the options say, or else as their preset does."""
    return options.root_motion or PRESETS[options.preset].root_motion
