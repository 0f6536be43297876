"""Read a Wavefront OBJ mesh, with its materials, into a glTF document."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from retarget.formats.gltf.asset import GltfAsset
from retarget.formats.gltf.container import explained
from retarget.formats.gltf.document import INDICES, VERTICES, Document
from retarget.formats.gltf.nodes import read_nodes
from retarget.formats.obj_geometry import Geometry, read_geometry
from retarget.formats.obj_materials import Materials
from retarget.math.arrays import Floats, Ints, length, unit
from retarget.model.character import vertex_normals


@dataclass(frozen=True, eq=False)
class ObjAsset(GltfAsset):
    """A node for each object, in the file's own axes and units. It has no skeleton."""

    missing_files: tuple[str, ...] = ()
    """The libraries and textures that it names, which are not in or below its folder."""


def read(path: Path) -> ObjAsset:
    """Raises MocapError if it is malformed, or past a limit."""
    with explained(path):
        geometry, document = read_geometry(path.read_bytes()), Document()
        materials = Materials(path, geometry.libraries, document)
        corners = np.concatenate([triangles[..., 0] for triangles in geometry.groups.values()])
        # At any scale, since normalising has a floor.
        size = np.ptp(geometry.positions, axis=0).max() or 1
        smooth = vertex_normals(geometry.positions * (1000 / size), corners)
        objects: dict[str, list[dict[str, Any]]] = {}
        for (name, material), triangles in geometry.groups.items():
            index = materials.index(material)
            is_mapped = materials.is_mapped(index)
            primitive = _primitive(document, geometry, smooth, triangles, is_mapped)
            objects.setdefault(name or path.stem, []).append(primitive | {"material": index})
        for name, primitives in objects.items():
            mesh = document.add("meshes", {"name": name, "primitives": primitives})
            document.add("nodes", {"name": name, "mesh": mesh})
        document.json["scene"] = document.add("scenes", {"nodes": list(range(len(objects)))})
        nodes = read_nodes(document)
        linked, missing = tuple(materials.linked), tuple(materials.missing)
        return ObjAsset(path, nodes, nodes.armature(), linked, missing)


def _primitive(
    document: Document, geometry: Geometry, smooth: Floats, triangles: Ints, is_mapped: bool
) -> dict[str, Any]:
    """A vertex for each different corner, in the order of the file's positions."""
    corners = triangles.reshape(-1, 3)
    pairs = np.unique(
        corners[:, 1] * (len(geometry.normals) + 1) + corners[:, 2], return_inverse=True
    )[1]
    _, first, indices = np.unique(corners[:, 0] * len(corners) + pairs, True, True)
    positions, uvs, normals = corners[first].T

    def taken(values: Floats, rows: Ints) -> Floats:
        return np.where(
            rows[:, None] < 0, 0, values[rows] if len(values) else np.zeros(values.shape[1])
        )

    given = unit(taken(geometry.normals, normals))
    attributes = {
        "POSITION": geometry.positions[positions],
        "NORMAL": np.where(length(given)[:, None] > 0.5, given, smooth[positions]),
    }
    if is_mapped or uvs.max() >= 0:
        attributes["TEXCOORD_0"] = taken(geometry.uvs, uvs) * (1, -1) + (0, 1)
    if geometry.colours is not None and not is_mapped:
        attributes["COLOR_0"] = geometry.colours[positions] ** 2.2
    return {
        "attributes": {
            name: document.add_array(values, target=VERTICES, bounds=name == "POSITION")
            for name, values in attributes.items()
        },
        "indices": document.add_array(indices, "<u4", INDICES),
    }
