"""Every file format: what it can hold, and how it is read and written.

To add one, write its module and `register` it at the end of this file. The command line's help
reads this module, so it imports no format's code until that is called.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from retarget.export.options import ExportOptions

if TYPE_CHECKING:
    from retarget.model.asset import Asset
    from retarget.model.scene import Scene
    from retarget.model.skeleton import Skeleton


@dataclass(frozen=True)
class LinkedFile:
    """One that an export refers to, such as a texture."""

    name: str
    """Its path from the export's folder. Files with different contents have different names."""
    data: bytes


@dataclass(frozen=True)
class FilePart:
    """One file's contents."""

    data: bytes
    span: tuple[float, float] | None = None
    """The times of its first and last frame within the clip, if the clip needs several files."""
    linked: tuple[LinkedFile, ...] = ()


@dataclass(frozen=True)
class FixedRig:
    """The one body that a format's motion is for, whatever character was chosen."""

    skeleton: "Skeleton"
    """The humanoid, with that body's proportions."""
    bones: tuple[str, ...]
    """Those of the humanoid's that it has."""
    fps: float


@dataclass(frozen=True)
class Format:
    """A kind of file. Its functions raise MocapError for whatever the user can put right."""

    suffix: str
    """In lower case, with its dot."""
    description: str
    """As a menu shows it."""
    read: "Callable[[Path], Asset] | None" = None
    write: "Callable[[Scene, ExportOptions], list[FilePart]] | None" = None
    """Gives one file, or several in order if one cannot hold the clip."""
    is_own_export: Callable[[Path], bool] = lambda _: False
    """Whether we wrote this file and nobody has changed it. Only such a one is replaced unasked."""
    check_available: Callable[[], object] | None = None
    """Raises if this machine lacks something that writing it needs."""
    max_size_mb: int = 2048
    """Of a file to read."""
    holds_several_people: bool = False
    """If not, each person gets a file of their own."""
    holds_several_clips: bool = False
    """If so, a clip set is one file. If not, each of its clips gets a file of its own."""
    holds_camera: bool = False
    holds_meshes: bool = False
    """If so, an export is a copy of the character, which its licence may forbid."""
    may_be_rig: bool = True
    """Whether it is offered as a character, as well as for its clips."""
    fixed_rig: Callable[[], FixedRig] | None = None
    parts_warning: str = "The clip was written in parts: {parts}."
    """What to tell the user when `write` gives several files."""


FORMATS: dict[str, Format] = {}
"""By suffix, in the order of menus. It is filled on import, and any thread may then read it."""


def register(file_format: Format) -> Format:
    """Offer a format to the API, the command line, batches and the app."""
    FORMATS[file_format.suffix] = file_format
    return file_format


def input_formats() -> list[Format]:
    """Those that can be read."""
    return [file_format for file_format in FORMATS.values() if file_format.read]


def rig_formats() -> list[Format]:
    """Those that are offered as characters."""
    return [file_format for file_format in input_formats() if file_format.may_be_rig]


def input_format(path: Path) -> Format | None:
    """The one that reads this file, by its suffix."""
    return next((f for f in input_formats() if f.suffix == path.suffix.lower()), None)


def suffix_list(formats: Iterable[Format], conjunction: str = "or") -> str:
    """For a sentence: ".glb, .fbx or .bvh"."""
    *others, last = (file_format.suffix for file_format in formats)
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def lazy(name: str, package: str = "retarget.formats") -> Callable[..., Any]:
    """The function "module:function" of a package, which is imported when it is first called."""
    return lambda *arguments: resolve_name(f"{package}.{name}")(*arguments)


_GLB = register(
    Format(
        ".glb",
        "glTF binary: the character with its clip",
        lazy("gltf.asset:read"),
        lazy("gltf.writer:write_glb"),
        lazy("gltf.signature:is_own_export"),
        holds_several_people=True,
        holds_several_clips=True,
        holds_camera=True,
        holds_meshes=True,
    )
)
register(
    Format(
        ".fbx",
        "FBX: the character with its clip",
        lazy("fbx.asset:read"),
        lazy("fbx.writer:write"),
        lazy("fbx.container:is_own_export"),
        holds_several_clips=True,
        holds_several_people=True,
        holds_camera=True,
        holds_meshes=True,
    )
)
register(
    Format(
        ".bvh",
        "BVH: skeleton and motion",
        lazy("bvh:read_bvh"),
        lazy("bvh:write"),
        lazy("bvh:is_own_export"),
        max_size_mb=256,
    )
)
register(
    Format(
        ".vrma",
        "VRM Animation: plays on any VRM",
        _GLB.read,
        lazy("vrma:write"),
        _GLB.is_own_export,
        may_be_rig=False,
    )
)
register(
    Format(
        ".vmd",
        "MikuMikuDance motion",
        write=lazy("vmd:write"),
        is_own_export=lazy("vmd:is_own_export"),
        fixed_rig=lazy("vmd:fixed_rig"),
        parts_warning=(
            "The motion has more keys than MikuMikuDance can hold, so it was written in parts: "
            "{parts}. Load each at frame 0 of a project of its own, and join the renders in that "
            "order."
        ),
    )
)
register(
    replace(_GLB, suffix=".gltf", description="glTF as text", write=lazy("gltf.writer:write_gltf"))
)
for _suffix, _description in (
    (".usdz", "USD package: the character with its clip and textures"),
    (".usd", "USD, with its textures beside it"),
    (".usda", "USD as text, with its textures beside it"),
):
    register(
        Format(
            _suffix,
            _description,
            write=lazy(f"usd.files:write_{_suffix[1:]}"),
            is_own_export=lazy("usd.signature:is_own_export"),
            check_available=lazy("usd.extra:check_available"),
            holds_several_people=True,
            holds_camera=True,
            holds_meshes=True,
        )
    )
register(Format(".vrm", "VRM avatar", _GLB.read, holds_meshes=True))
register(
    Format(
        ".obj", "Wavefront OBJ: a bare mesh", lazy("obj:read"), max_size_mb=512, holds_meshes=True
    )
)
