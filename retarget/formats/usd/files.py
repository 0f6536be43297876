"""A scene as each kind of USD file."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

from pxr import Sdf

from retarget.export.options import ExportOptions
from retarget.formats.registry import FilePart
from retarget.formats.usd.signature import signed
from retarget.formats.usd.stage import build_stage
from retarget.model.scene import Scene

_LAYER = "scene.usdc"
# A package stores its members' dates, and an export should be repeatable. This is in 2000.
_NO_DATE = (946_728_000, 946_728_000)


def write_usda(scene: Scene, options: ExportOptions) -> list[FilePart]:
    """Text, with its textures as linked files."""
    stage, textures = build_stage(scene, options)
    return [FilePart(signed(stage.GetRootLayer().ExportToString().encode()), linked=textures)]


def write_usd(scene: Scene, options: ExportOptions) -> list[FilePart]:
    """Binary, with its textures as linked files."""
    stage, textures = build_stage(scene, options)
    with TemporaryDirectory() as folder:
        stage.GetRootLayer().Export(str(path := Path(folder, _LAYER)))
        return [FilePart(signed(path.read_bytes()), linked=textures)]


def write_usdz(scene: Scene, options: ExportOptions) -> list[FilePart]:
    """One package."""
    stage, textures = build_stage(scene, options)
    with TemporaryDirectory() as folder:
        members = {_LAYER: Path(folder, _LAYER)}
        stage.GetRootLayer().Export(str(members[_LAYER]))
        for number, texture in enumerate(textures):
            members[texture.name] = Path(folder, str(number))
            members[texture.name].write_bytes(texture.data)
        with Sdf.ZipFileWriter.CreateNew(str(path := Path(folder, "scene.usdz"))) as package:
            for name, file in members.items():
                os.utime(file, _NO_DATE)
                package.AddFile(str(file), name)
        return [FilePart(signed(path.read_bytes()))]
