from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from retarget.errors import MocapError
from retarget.formats import obj, obj_geometry
from retarget.formats.gltf.accessors import read_accessor
from retarget.math.arrays import cross

CORNERS = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\n"
MAPPED = CORNERS + "vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nvn 0 0 1\n"
CLEAN = "mtllib a.mtl\n" + MAPPED + "usemtl skin\nf 1/1/1 2/2/1 3/3/1 4/4/1\n"


def read(folder, text=CLEAN, library="newmtl skin\nKd 1 0 0\n"):
    folder.mkdir(exist_ok=True)
    (folder / "a.obj").write_bytes(text if isinstance(text, bytes) else text.encode())
    (folder / "a.mtl").write_text(library)
    return obj.read(folder / "a.obj")


def picture(path, colour=(0, 200, 0)):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (2, 2), colour).save(path)
    return path


def colour_of(mesh):
    return Image.open(BytesIO(mesh.material.texture.image)).getpixel((0, 0))


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(" ", "\t"),
        CLEAN.replace(" ", "  ").replace("\n", " \n\n "),
        CLEAN.replace("3/3/1", "\\\n 3/3/1"),
        CLEAN.replace("v 1 1 0", "v 1.0e+00 +1. -0 1.0 # a corner").replace("vt 1 1", "vt 1 1 0"),
        CLEAN.replace("1/1/1 2/2/1 3/3/1 4/4/1", "-4/-4/-1 -3/-3/-1 -2/-2/-1 -1/-1/-1") + "v 9 9 9",
        CLEAN.replace("1/1/1 2/2/1", "1/1 2/2/") + "s off\nl 1 2\np 1\nf 1 2\n",
        CLEAN.replace("vn 0 0 1", "vn nan nan nan"),
        CLEAN.replace("a.mtl", "C:\\Users\\me\\My models\\A.MTL"),
        CLEAN.replace("a.mtl", "before it was renamed.mtl"),
        "# modèle\n".encode("cp1252") + CLEAN.encode(),
    ],
)
def test_a_file_as_tools_write_it_reads_as_a_clean_one(tmp_path, text):
    clean, odd = read(tmp_path / "clean"), read(tmp_path / "odd", text)
    assert odd.document.json == clean.document.json
    for accessor in range(len(clean.document.json["accessors"])):
        assert (
            read_accessor(odd.document, accessor) == read_accessor(clean.document, accessor)
        ).all()
    (mesh,) = clean.read_whole_meshes().meshes
    assert mesh.material.colour == (1, 0, 0)
    assert mesh.uvs.tolist() == [[0, 1], [1, 1], [1, 0], [0, 0]]


@pytest.mark.parametrize(
    ("outline", "area"),
    [
        ([(0, 0), (2, 1), (4, 0), (2, 4)], 6),
        ([(0, 0), (3, 0), (3, 3), (2, 3), (2, 1), (1, 1), (1, 3), (0, 3)], 7),
    ],
)
def test_a_concave_face_is_covered_once(tmp_path, outline, area):
    text = "".join(f"v {x} {y} 0\n" for x, y in outline)
    text += "f " + " ".join(str(n + 1) for n in range(len(outline)))
    (mesh,) = read(tmp_path, text).read_meshes().meshes
    a, b, c = mesh.positions[mesh.triangles.T]
    assert np.abs(cross(b - a, c - a)[:, 2]).sum() / 2 == area


@pytest.mark.parametrize(
    "text",
    [
        CORNERS.replace(" 0\n", " 0 1 0 0\n"),
        CORNERS.replace(" 0\n", " 0 255 0 0\n"),
        CORNERS + "#MRGB " + "ffff0000" * 4 + "\n",
    ],
)
def test_vertex_colours_are_kept(tmp_path, text):
    document = read(tmp_path, text + "f 1 2 3 4").document
    accessor = document.json["meshes"][0]["primitives"][0]["attributes"]["COLOR_0"]
    assert read_accessor(document, accessor).tolist() == [[1, 0, 0]] * 4


@pytest.mark.parametrize(
    ("name", "statement"),
    [
        ("my skin.png", "-s 1 1 1 -clamp on my skin.png"),
        ("maps/skin.tga", "Maps\\Skin.TGA"),
        ("textures/skin.bmp", '"D:\\work\\skin.bmp"'),
    ],
)
def test_a_texture_is_found_where_users_keep_it(tmp_path, name, statement):
    file = picture(tmp_path / name)
    asset = read(tmp_path, library=f"newmtl skin\nKd 0 0 0\nmap_Kd {statement}\n")
    (mesh,) = asset.read_meshes().meshes
    assert (colour_of(mesh), mesh.material.colour) == ((0, 200, 0), (1, 1, 1))
    assert set(asset.linked_files) == {file, tmp_path / "a.mtl"}


def test_a_mask_becomes_the_alpha_and_a_height_map_is_no_normal_map(tmp_path):
    picture(tmp_path / "skin.png"), picture(tmp_path / "grey.png", (90, 90, 90))
    library = "newmtl skin\nmap_Kd skin.png\nmap_d grey.png\nbump -bm 0.5 {}\n"
    (mesh,) = read(tmp_path, library=library.format("grey.png")).read_whole_meshes().meshes
    assert (colour_of(mesh), mesh.material.texture.is_cut_out) == ((0, 200, 0, 90), True)
    assert not mesh.material.normal_map
    normals = picture(tmp_path / "n.png", (128, 128, 255))
    (mesh,) = read(tmp_path, library=library.format("n.png")).read_whole_meshes().meshes
    assert mesh.material.normal_map == normals.read_bytes()


def test_no_file_outside_its_folder_is_opened(tmp_path):
    outside, folder = picture(tmp_path / "private.png"), tmp_path / "model"
    (tmp_path / "other.mtl").write_text("newmtl skin\nKd 0 0 1\n")
    folder.mkdir()
    (folder / "link.png").symlink_to(outside)
    for name in ("../private.png", str(outside), "link.png"):
        asset = read(folder, library=f"newmtl skin\nmap_Kd {name}\n")
        assert (asset.missing_files, asset.linked_files) == ((name,), (folder / "a.mtl",))
        assert "images" not in asset.document.json
    asset = read(folder, CLEAN.replace("a.mtl", "../other.mtl"))
    assert asset.linked_files == (folder / "a.mtl",)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", "no faces"),
        (CORNERS, "no faces"),
        (CORNERS + "f 1 2 5", "vertex that it does not have"),
        (CORNERS + "f 1 2 -5", "vertex that it does not have"),
        (CORNERS + "f 1 2 x", "not like 1, 1/2"),
        (CLEAN.replace("v 1 1 0", "v 1,5 1 0"), "decimal points"),
        (CLEAN.replace("v 1 1 0", "v 1 1"), "needs 3 numbers"),
        (CLEAN.replace("v 1 1 0", "v 1 nan 0"), "no number"),
        (CLEAN.encode("utf-16"), "not text in UTF-8"),
        (CORNERS + "f" + " 1" * 1001, "limit of 1,000 corners"),
        (CORNERS * 3 + "f 1 2 3", "limit of 10 vertices"),
    ],
)
def test_a_file_that_cannot_be_read_says_why(tmp_path, monkeypatch, text, why):
    monkeypatch.setattr(obj_geometry, "MAX_VERTICES", 10)
    with pytest.raises(MocapError, match=why):
        read(tmp_path, text)
