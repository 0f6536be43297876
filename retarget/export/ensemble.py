"""Everyone in one scene, with the camera if asked, as a file of each format that can hold that."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from retarget.export.exporter import Exporter
from retarget.export.presets import PRESETS
from retarget.formats.fbx import format_fbx
from retarget.formats.gltf.document import Document
from retarget.formats.gltf.merge import merge
from retarget.formats.gltf.scene import Scene
from retarget.formats.gltf.signature import signed
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, Y, unit

_POINTER = "KHR_animation_pointer"


@dataclass(frozen=True, eq=False)
class Viewpoint:
    """A camera in the source's world, with a row for each of the performance's frames."""

    positions: Floats
    rotations: Floats
    vertical_fovs: Floats
    aspect: float


@dataclass(frozen=True, eq=False)
class Ensemble:
    members: dict[int | None, Exporter]
    """By each person's index, or None for the only one."""
    viewpoint: Viewpoint | None = None

    @property
    def lead(self) -> Exporter:
        return next(iter(self.members.values()))

    def of(self, people: Sequence[int | None]) -> "Ensemble":
        return replace(self, members={person: self.members[person] for person in people})

    def glb(self) -> bytes:
        return signed(self._document).to_glb()

    def gltf(self) -> bytes:
        return signed(self._document).to_gltf()

    def fbx(self) -> bytes:
        return format_fbx(
            self._document, self.lead.source.fps, PRESETS[self.lead.options.preset].fbx
        )

    @cached_property
    def _document(self) -> Document:
        if len(self.members) == 1:
            document, (turn, units, home) = self.lead.document.copy(), _file_space(self.lead)
        else:
            name = self.lead.document.json["animations"][-1]["name"]
            document = merge(
                [
                    (e.document, _holder(f"Person {(n or 0) + 1}", e))
                    for n, e in self.members.items()
                ],
                name,
            )
            turn, units, home = quat.IDENTITY, 1.0, np.zeros(3)
        if self.viewpoint:
            scale = units * self.lead.scale
            _add_camera(document, self.viewpoint, turn, scale, home, self.lead.source.fps)
        return document


def _file_space(exporter: Exporter) -> tuple[Floats, float, Floats]:
    """The turn, the scale and the shift from our world to that of the exporter's document."""
    rig = exporter.target.rig
    if isinstance(exporter.target.content, Scene):
        return rig.to_file, rig.units_per_metre, rig.company.home
    level = quat.between(quat.rotate(rig.to_file, Y), Y)
    home = quat.rotate(level, rig.company.home) / rig.units_per_metre
    return quat.multiply(level, rig.to_file), 1.0, home


def _holder(name: str, exporter: Exporter) -> dict[str, Any]:
    """A node that brings a file's own facing and units into the shared world."""
    turn, units, home = _file_space(exporter)
    node = {"name": name, "rotation": quat.inverse(turn).tolist(), "scale": [1 / units] * 3}
    shift = -quat.rotate(quat.inverse(turn), home) / units
    return node | ({"translation": shift.tolist()} if home.any() else {})


def _add_camera(
    document: Document, view: Viewpoint, turn: Floats, scale: float, home: Floats, fps: float
) -> None:
    tracks = {
        "translation": quat.rotate(turn, view.positions) * scale + home,
        "rotation": quat.continuous(unit(quat.multiply(turn, view.rotations))),
    }
    intrinsics = {
        "yfov": float(view.vertical_fovs[0]),
        "aspectRatio": view.aspect,
        "znear": 0.05 * scale,
        "zfar": 1000 * scale,
    }
    camera = document.add(
        "cameras", {"name": "Camera", "type": "perspective", "perspective": intrinsics}
    )
    node = document.add(
        "nodes",
        {"name": "Camera", "camera": camera} | {path: v[0].tolist() for path, v in tracks.items()},
    )
    document.json["scenes"][document.json.get("scene", 0)]["nodes"].append(node)

    channels: list[tuple[dict[str, Any], Floats]] = [
        ({"node": node, "path": p}, v) for p, v in tracks.items()
    ]
    if np.ptp(view.vertical_fovs) > 1e-4:
        pointer = {_POINTER: {"pointer": f"/cameras/{camera}/perspective/yfov"}}
        channels.append(({"path": "pointer", "extensions": pointer}, view.vertical_fovs))
        document.json["extensionsUsed"] = sorted(
            {*document.json.get("extensionsUsed", []), _POINTER}
        )
    for target, values in channels:
        document.add_channel(target, values, fps)


SCENE_FORMATS: dict[str, Callable[[Ensemble], bytes]] = {
    ".glb": Ensemble.glb,
    ".gltf": Ensemble.gltf,
    ".fbx": Ensemble.fbx,
}
