"""FBX, by way of glTF and the user's own Blender."""

import json
import os
import shutil
import subprocess
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory

from retarget.errors import MocapError
from retarget.export.options import ExportOptions
from retarget.export.presets import PRESETS
from retarget.formats.gltf.asset import GltfAsset
from retarget.formats.gltf.container import explained, read_document
from retarget.formats.gltf.writer import scene_document
from retarget.formats.registry import FilePart
from retarget.model.scene import Scene

SETTING = "VIDMOCAP_BLENDER"
_SCRIPT = Path(__file__).with_name("fbx_in_blender.py")
_TIME_LIMIT_S = 600
_preferred = [""]
_HEADER_BYTES, _BLENDERS_VENDOR = 4096, b"Blender Foundation"
# As long as what it replaces, since a binary FBX is full of offsets.
_OUR_VENDOR = b"vidmocap".ljust(len(_BLENDERS_VENDOR))
# Unlike Path.home, this does not raise for a user who has none.
_HOME = Path(os.path.expanduser("~"))  # noqa: PTH111
_USUAL_PLACES = (
    (Path("/Applications"), "Blender*.app/Contents/MacOS/Blender"),
    (_HOME / "Applications", "Blender*.app/Contents/MacOS/Blender"),
    (Path(os.environ.get("PROGRAMFILES", "C:/Program Files")), "Blender Foundation/*/blender.exe"),
    (Path("C:/Program Files (x86)/Steam/steamapps/common"), "Blender/blender.exe"),
    (Path("/snap/bin"), "blender"),
    (Path("/opt"), "blender*/blender"),
    (_HOME / ".steam/steam/steamapps/common", "Blender/blender"),
)


def prefer_blender(program: str) -> None:
    """Use this one in this process, unless it is blank. It comes before `VIDMOCAP_BLENDER`."""
    _preferred[:] = [program]


def find_blender() -> Path:
    """The chosen program, or else one in a usual place. Raises MocapError if there is none."""
    if chosen := _preferred[0] or os.environ.get(SETTING):
        if found := shutil.which(chosen):
            return Path(found)
        raise MocapError(f"FBX needs Blender, and {chosen!r} is no program. Set {SETTING}.")
    usual = (
        path for folder, pattern in _USUAL_PLACES for path in sorted(folder.glob(pattern))[::-1]
    )
    if program := shutil.which("blender") or next(usual, None):
        return Path(program)
    raise MocapError(f"FBX needs Blender, which was not found. Install it, or set {SETTING} to it.")


def read(path: Path) -> GltfAsset:
    """The file as Blender converts it. Raises MocapError if Blender is missing, or fails."""
    with TemporaryDirectory() as folder, explained(path):
        glb = Path(folder, "model.glb")
        _run(f"read {path}", {"source": str(path.resolve()), "target": str(glb)})
        return GltfAsset.of(path, read_document(glb)[0])


def write(scene: Scene, options: ExportOptions) -> list[FilePart]:
    """The characters with the scene's clip alone, as engines expect of an FBX."""
    document = scene_document(scene, options)
    animation = document.json["animations"][-1]
    document.json["animations"] = [animation]
    with TemporaryDirectory() as folder:
        glb, fbx = Path(folder, "model.glb"), Path(folder, "model.fbx")
        glb.write_bytes(document.to_glb())
        settings = asdict(PRESETS[options.preset].fbx)
        job = {"name": animation["name"], "fps": scene.clips[0].fps, "settings": settings}
        _run("write the FBX", job | {"source": str(glb), "target": str(fbx)})
        data = fbx.read_bytes()
    header = data[:_HEADER_BYTES].replace(_BLENDERS_VENDOR, _OUR_VENDOR)
    return [FilePart(header + data[_HEADER_BYTES:])]


def is_own_export(path: Path) -> bool:
    """Any program that saves an FBX names its own vendor as the last to have done so."""
    with path.open("rb") as file:
        return _OUR_VENDOR in file.read(_HEADER_BYTES).partition(b"LastSaved|ApplicationVendor")[2]


def _run(purpose: str, job: dict[str, object]) -> None:
    blender = find_blender()
    flags = ["--background", "--factory-startup", "--disable-autoexec", "--python-exit-code", "1"]
    # Linux distributions' Blender takes the first Python on the PATH, which must not be ours.
    environment = {
        name: value for name, value in os.environ.items() if not name.startswith("PYTHON")
    }
    environment["PATH"] = os.pathsep.join(
        [str(blender.resolve().parent), os.environ.get("PATH", "")]
    )
    try:
        # The job goes as data on standard input, so no name in it can be taken for code or a flag.
        result = subprocess.run(
            [blender, *flags, "--python", _SCRIPT],
            input=json.dumps(job),
            capture_output=True,
            encoding="utf-8",
            # The app has no console on Windows, and Blender would open one.
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            errors="replace",
            env=environment,
            timeout=_TIME_LIMIT_S,
            check=False,
        )
    except subprocess.TimeoutExpired as error:
        raise MocapError(f"Blender did not {purpose} within {_TIME_LIMIT_S} s.") from error
    if result.returncode or not Path(str(job["target"])).is_file():
        errors = [
            line for line in (result.stdout + result.stderr).splitlines() if "Error: " in line
        ]
        cause = errors[-1].rpartition("Error: ")[2] if errors else f"exit code {result.returncode}"
        raise MocapError(f"Blender could not {purpose}: {cause}")
