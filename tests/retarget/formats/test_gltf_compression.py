"""Draco, meshopt and WebP, as glTF-Transform and the encoders' own libraries write them."""

from base64 import b64encode
from io import BytesIO

import av
import DracoPy
import numpy as np
import pytest
from PIL import Image
from scipy.spatial import KDTree

import vidmocap
from retarget.errors import MocapError
from retarget.formats.gltf.compression import _draco_counts
from retarget.formats.gltf.container import read_document
from retarget.formats.model_file import load_model
from tests.checkers.gltf_player import play
from tests.support import run_node, shared


@pytest.fixture(scope="module")
def plain(clip_path, tmp_path_factory):
    vidmocap.retarget(clip_path, path := tmp_path_factory.mktemp("packed") / "plain.glb", fps=3)
    return path


@pytest.fixture(scope="module", params=["draco", "meshopt"])
def packed(request, plain):
    run_node("compress.js", request.param, plain, path := plain.with_stem(request.param))
    return path


def saved(document, folder):
    (path := folder / "changed.glb").write_bytes(document.to_glb())
    return path


def first_stream(document):
    """Where the first of its compressed bytes are."""
    primitive = document.json["meshes"][0]["primitives"][0]
    if "extensions" in primitive:
        view = primitive["extensions"]["KHR_draco_mesh_compression"]["bufferView"]
        return document.json["bufferViews"][view]
    view = document.json["accessors"][primitive["attributes"]["POSITION"]]["bufferView"]
    return document.json["bufferViews"][view]["extensions"]["EXT_meshopt_compression"]


def test_its_meshes_and_its_clip_are_those_of_the_plain_file(plain, packed):
    ours, theirs = load_model(plain), load_model(packed)
    assert theirs.clip(0).positions == pytest.approx(ours.clip(0).positions, abs=1e-4)
    for a, b in zip(
        ours.asset.read_meshes().meshes, theirs.asset.read_meshes().meshes, strict=True
    ):
        # Draco reorders vertices, so triangles are matched by where they are and what moves them.
        a, b = (
            np.hstack([m.positions, (m.joints * m.weights).sum(1)[:, None] / 20])[m.triangles]
            for m in (a, b)
        )
        assert len(b) > 0.9 * len(a)
        assert KDTree(a.mean(axis=1)).query(b.mean(axis=1))[0].max() < 2e-3


def test_an_export_on_it_stays_compressed_and_valid(plain, packed, clip_path, tmp_path):
    for rig in (plain, packed):
        vidmocap.retarget(clip_path, tmp_path / rig.name, rig=rig)
    ours, theirs = (play(tmp_path / rig.name, 180) for rig in (plain, packed))
    assert theirs["leftHand"] == pytest.approx(ours["leftHand"], abs=5e-3)
    assert read_document(tmp_path / packed.name)[0].binary.startswith(
        read_document(packed)[0].binary
    )
    assert run_node("validate.js", tmp_path / packed.name)["numErrors"] == 0


def test_damage_is_named(packed, tmp_path):
    document = read_document(packed)[0]
    first_stream(document)["byteLength"] //= 2
    with pytest.raises(MocapError, match=f"(?i){packed.stem} data is damaged"):
        load_model(saved(document, tmp_path)).asset.read_meshes()


def test_what_would_decode_past_the_limit_is_refused(packed, tmp_path):
    document = read_document(packed)[0]
    stream = first_stream(document)
    if packed.stem == "meshopt":
        stream["count"] = 10**9
    else:
        start = stream.get("byteOffset", 0) + 12
        document.binary[start : start + 5] = b"\xff\xff\xff\xff\x07"
    with pytest.raises(MocapError, match="the limit of"):
        load_model(saved(document, tmp_path))


@pytest.mark.parametrize("is_sequential", [False, True])
@pytest.mark.parametrize("has_metadata", [False, True])
def test_a_draco_header_gives_its_size(is_sequential, has_metadata):
    points = np.random.default_rng(0).random((300, 3))
    faces = np.arange(300).reshape(-1, 3)
    data = DracoPy.encode(points, faces, create_metadata=has_metadata, preserve_order=is_sequential)
    assert sorted(_draco_counts(memoryview(data))) == [100, 300]


def test_a_quantized_and_filtered_rig_has_its_skin_round_its_bones():
    model = load_model(shared("faults/meshopt.glb"))
    character, rest = model.asset.read_meshes(), model.asset.armature.rest
    for mesh in character.meshes:
        slots = mesh.joints[np.arange(len(mesh.joints)), mesh.weights.argmax(axis=1)]
        binds = character.inverse_binds[slots]
        local = np.einsum("vij,vj->vi", binds[:, :3, :3], mesh.positions) + binds[:, :3, 3]
        assert 0.005 < np.median(np.linalg.norm(local, axis=1)) / np.ptp(rest.positions[0]) < 0.15


def test_a_webp_texture_is_drawn(plain, clip_path, tmp_path):

    document, picture = read_document(plain)[0], BytesIO()
    Image.new("RGB", (8, 8), (255, 0, 255)).save(picture, "WEBP")
    image = {"uri": "data:image/webp;base64," + b64encode(picture.getvalue()).decode()}
    texture = {"extensions": {"EXT_texture_webp": {"source": document.add("images", image)}}}
    surface = {"baseColorTexture": {"index": document.add("textures", texture)}}
    for material in document.json["materials"]:
        material["pbrMetallicRoughness"] = surface
    for primitive in document.json["meshes"][0]["primitives"]:
        count = document.json["accessors"][primitive["attributes"]["POSITION"]]["count"]
        primitive["attributes"]["TEXCOORD_0"] = document.add_array(np.zeros((count, 2)))
    vidmocap.retarget(clip_path, tmp_path / "a.mp4", rig=saved(document, tmp_path), fps=1)
    with av.open(tmp_path / "a.mp4") as video:
        red, green, _ = next(video.decode(video=0)).to_ndarray(format="rgb24").astype(int).T
    assert (red - green > 80).mean() > 0.02
