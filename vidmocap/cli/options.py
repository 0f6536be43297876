"""The options that more than one command takes."""

from pathlib import Path
from typing import Annotated

from typer import Option

from retarget.export.options import PresetName, RootMotion

_RIG, _EXPORT = "Rig", "Export"
CLEANUP = "Clean-up (0 is off)"


def number(panel: str, text: str, default: str) -> object:
    return Option(help=text, rich_help_panel=panel, show_default=default, metavar="NUMBER")


Outputs = Annotated[
    list[Path],
    Option(
        "--output",
        "-o",
        metavar="FILE",
        help="A .bvh, .glb, .gltf, .vrma, .vmd, .fbx, .mp4 or .take file to write. May repeat.",
    ),
]
Rig = Annotated[
    Path | None,
    Option(
        help="Your character: .glb, .gltf, .vrm, .bvh or .fbx.",
        rich_help_panel=_RIG,
        show_default="the mannequin",
    ),
]
Mapping = Annotated[
    Path | None, Option(help="A bone mapping, from `vidmocap rig --save`.", rich_help_panel=_RIG)
]
Rigs = Annotated[
    list[Path] | None,
    Option(
        "--rig",
        help="Your character: .glb, .gltf, .vrm, .bvh or .fbx. May repeat, person by person.",
        rich_help_panel=_RIG,
        show_default="the mannequin",
    ),
]
Mappings = Annotated[
    list[Path] | None,
    Option(
        "--mapping",
        help="From `vidmocap rig --save`. May repeat, for each rig in turn.",
        rich_help_panel=_RIG,
    ),
]
Camera = Annotated[
    bool,
    Option("--camera", help="Add the video's camera to glTF and FBX.", rich_help_panel=_EXPORT),
]
Overwrite = Annotated[
    bool, Option("--overwrite", help="Replace a file even if its work cannot be made again.")
]
Rotate = Annotated[
    int | None,
    Option(
        help="Turn the picture clockwise: 0, 90, 180 or 270.",
        rich_help_panel="Footage",
        show_default="upright",
        metavar="DEGREES",
    ),
]
BodyOnly = Annotated[bool, Option("--body-only", help="Leave out the hands and the face.")]
ClipName = Annotated[str | None, Option(help="Which clip, where the file holds several.")]
AsJson = Annotated[bool, Option("--json", help="Print JSON instead of a table.")]
FootLock = Annotated[float | None, number(CLEANUP, "Of planted feet, 0 to 1.", "1")]
Preset = Annotated[
    PresetName | None,
    Option(
        help="Units, axes and names for a program.", rich_help_panel=_EXPORT, case_sensitive=False
    ),
]
Root = Annotated[
    RootMotion | None,
    Option(help="Where the travel goes.", rich_help_panel=_EXPORT, show_default="hips"),
]
Name = Annotated[
    str | None,
    Option(help="The clip's name.", rich_help_panel=_EXPORT, show_default="the source's"),
]
TPose = Annotated[
    bool, Option("--t-pose", help="Add a T-pose first frame.", rich_help_panel=_EXPORT)
]
Loop = Annotated[bool, Option("--loop", help="Keep one seamless cycle.", rich_help_panel=_EXPORT)]
Reduce = Annotated[
    float,
    Option(help="Drop keys, up to this joint error.", rich_help_panel=_EXPORT, metavar="MM"),
]
