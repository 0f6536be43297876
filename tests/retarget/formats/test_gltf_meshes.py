from pathlib import Path

import numpy as np
import pytest

from retarget.formats.gltf.asset import GltfAsset
from retarget.formats.gltf.document import Document
from retarget.model.character import linear_colour, vertex_normals

ZIGZAG = [(0, 1, 0), (0, 0, 0), (1, 1, 0), (1, 0, 0), (2, 1, 0)]
RING = [(0, 0, 0), (1, 0, 0), (1, 1, 0), (0, 1, 0), (-1, 1, 0)]


def mesh_of(points, mode=4, colour=(1, 1, 1)):
    document = Document()
    attributes = {"POSITION": document.add_array(np.array(points))}
    document.add("materials", {"pbrMetallicRoughness": {"baseColorFactor": [*colour, 1]}})
    primitive = {"attributes": attributes, "mode": mode, "material": 0}
    document.add("nodes", {"mesh": document.add("meshes", {"primitives": [primitive]})})
    return GltfAsset.of(Path("a.glb"), document).read_whole_meshes().meshes[0]


@pytest.mark.parametrize(("points", "mode"), [(ZIGZAG, 5), (RING, 6)], ids=["strip", "fan"])
def test_strips_and_fans_become_triangles_that_face_one_way(points, mode):
    mesh = mesh_of(points, mode)
    assert len(mesh.triangles) == 3
    for triangle in mesh.triangles:
        assert vertex_normals(mesh.positions, triangle[None])[triangle, 2] == pytest.approx(1)


def test_a_dark_colour_is_written_as_it_was_read():
    colour = (0.002, 0.01, 0.5)
    assert linear_colour(mesh_of(RING, 4, colour).material.colour) == pytest.approx(colour)
