import json
from base64 import b64encode

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import vidmocap
from retarget.errors import MocapError
from retarget.formats.gltf.accessors import read_accessor
from retarget.formats.gltf.container import read_document
from retarget.formats.gltf.document import Document
from retarget.formats.model_file import load_model
from retarget.model.humanoid import BONES


@pytest.fixture(scope="module")
def mannequin(clip_path):
    vidmocap.retarget(clip_path, clip_path.with_name("mannequin.glb"), fps=3)
    return read_document(clip_path.with_name("mannequin.glb"))[0]


@pytest.fixture
def document(mannequin):
    return mannequin.copy()


def saved(document, folder):
    (path := folder / "rig.glb").write_bytes(document.to_glb())
    return path


def saved_apart(document, folder, uri="my%20data.bin"):
    (folder / "my data.bin").write_bytes(document.binary)
    document.json["buffers"][0]["uri"] = uri
    (path := folder / "rig.gltf").write_text(json.dumps(document.json), encoding="utf-8-sig")
    return path


def test_interleaved_quantized_and_sparse_accessors():
    document = Document()
    rows = np.array([[32767, 0, -32768, 7], [0, 16384, 0, 7], [0, 0, 0, 7]], "<i2")
    accessor = {"bufferView": document.add_view(rows.tobytes()), "componentType": 5122}
    document.json["bufferViews"][0]["byteStride"] = 8
    indices = {"bufferView": document.add_view(bytes([2])), "componentType": 5121}
    values = {"bufferView": document.add_view(np.array([0, 0, 32767], "<i2").tobytes())}
    sparse = {"count": 1, "indices": indices, "values": values}
    document.add(
        "accessors", accessor | {"type": "VEC3", "count": 3, "normalized": True, "sparse": sparse}
    )
    assert read_accessor(document, 0) == pytest.approx(
        np.array([[1, 0, -1], [0, 0.5, 0], [0, 0, 1]]), abs=1e-4
    )


@pytest.mark.parametrize(
    ("interpolation", "expected"), [("STEP", 0), ("LINEAR", 0.2), ("CUBICSPLINE", 0.104)]
)
def test_each_interpolation(document, tmp_path, interpolation, expected):
    values = np.array([[0, 0, 0], [1, 0, 0.0]])
    if interpolation == "CUBICSPLINE":
        values = np.stack([values * 0, values, values * 0], axis=1).reshape(-1, 3)
    sampler = {
        "input": document.add_array(np.array([2.0, 3.0])),
        "output": document.add_array(values),
    }
    channel = {"sampler": 0, "target": {"node": 0, "path": "translation"}}
    document.json["animations"] = [
        {"samplers": [sampler | {"interpolation": interpolation}], "channels": [channel]}
    ]
    clip = load_model(saved(document, tmp_path)).clip(0)
    assert len(clip) == 31
    assert clip.positions[6, clip.skeleton.index("hips"), 0] == pytest.approx(expected)


@pytest.mark.parametrize("suffix", [".glb", ".gltf"])
def test_external_buffers_and_images_are_brought_inside(document, clip_path, tmp_path, suffix):
    (tmp_path / "skin.png").write_bytes(b"picture")
    document.json["images"] = [{"uri": "skin.png"}]
    extra = {
        "uri": "data:application/octet-stream;base64," + b64encode(b"more").decode(),
        "byteLength": 4,
    }
    view = document.add("bufferViews", {"buffer": document.add("buffers", extra), "byteLength": 4})
    output = tmp_path / "elsewhere" / f"out{suffix}"
    vidmocap.retarget(clip_path, output, rig=saved_apart(document, tmp_path))
    result, linked = read_document(output)
    assert not linked
    for index, content in ((view, b"more"), (result.json["images"][0]["bufferView"], b"picture")):
        assert result.binary[result.json["bufferViews"][index]["byteOffset"] :].startswith(content)


def test_a_linked_file_is_an_input_too(document, clip_path, tmp_path):
    path = saved_apart(document, tmp_path, "data.glb")
    (tmp_path / "data.glb").write_bytes(document.binary)
    with pytest.raises(MocapError, match="is an input"):
        vidmocap.retarget(clip_path, tmp_path / "data.glb", rig=path)


@pytest.mark.parametrize(
    ("uri", "cause"),
    [
        ("../secret.bin", "outside its folder"),
        ("..%2Fsecret.bin", "outside its folder"),
        ("/secret.bin", "outside its folder"),
        ("C:\\secret.bin", "outside its folder"),
        ("link.bin", "outside its folder"),
        ("http://127.0.0.1/data.bin", "a URL"),
        ("file:///secret.bin", "a URL"),
        ("gone.bin", "missing"),
    ],
)
def test_a_buffer_must_lie_in_the_rigs_folder(document, tmp_path, uri, cause):
    (tmp_path / "secret.bin").write_bytes(document.binary)
    (folder := tmp_path / "rig").mkdir()
    (folder / "link.bin").symlink_to(tmp_path / "secret.bin")
    with pytest.raises(MocapError, match=cause):
        load_model(saved_apart(document, folder, uri))


@pytest.mark.parametrize("ancestor", [0, -1], ids=["second parent", "no root"])
def test_a_cycle_is_named(document, tmp_path, ancestor):
    nodes = document.json["nodes"]
    nodes[BONES.index("head")]["children"] = [ancestor % len(nodes)]
    with pytest.raises(MocapError, match="cyclic"):
        load_model(saved(document, tmp_path))


def test_a_mesh_without_a_skeleton_is_named(document, tmp_path):
    document.json |= {"nodes": [{"mesh": 0}], "skins": [], "animations": []}
    with pytest.raises(MocapError, match="no skeleton"):
        load_model(saved(document, tmp_path)).rig()


def test_a_hierarchy_past_the_limit_is_refused(document, tmp_path):
    document.json["nodes"] = [*({"children": [n + 1]} for n in range(400)), {}]
    with pytest.raises(MocapError, match="deeper than the limit"):
        load_model(saved(document, tmp_path))


@given(share=st.floats(0.001, 0.999))
def test_any_truncation_is_named(mannequin, tmp_path_factory, share):
    data = mannequin.to_glb()
    (path := tmp_path_factory.getbasetemp() / "cut.glb").write_bytes(data[: int(len(data) * share)])
    with pytest.raises(MocapError, match="truncated"):
        load_model(path)
