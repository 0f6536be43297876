"""Decode meshopt's buffer views and Draco's primitives. The file itself stays compressed.

Both say how large they will be, which is checked first. Each library loads when first needed.
"""

from io import BytesIO
from typing import Any

import numpy as np

from retarget.formats.gltf.document import MESHOPT, Document
from retarget.math.arrays import Floats

_DRACO = "KHR_draco_mesh_compression"
_MAX_MESHOPT_BYTES = 2**30
_MAX_DRACO_ELEMENTS = 10_000_000
_HAS_METADATA, _EDGEBREAKER = 0x80, 1


def meshopt_of(view: dict[str, Any]) -> dict[str, Any] | None:
    """Where a buffer view's packed bytes are and how to unpack them, or None for a plain one."""
    extensions = view.get("extensions", {})
    return next((extensions[name] for name in MESHOPT if name in extensions), None)


def check_decoded_size(document: Document) -> None:
    """Raise ValueError if decoding all of it would pass a limit."""
    views = filter(None, map(meshopt_of, document.json.get("bufferViews", [])))
    if sum(abs(int(v["count"]) * int(v["byteStride"])) for v in views) > _MAX_MESHOPT_BYTES:
        raise ValueError("its meshopt data would decode to more than the limit of 1 GB")
    streams = {p["extensions"][_DRACO]["bufferView"] for p in _draco_primitives(document)}
    counts = (_draco_counts(document.span(document.item("bufferViews", n))) for n in streams)
    if sum(map(max, counts)) > _MAX_DRACO_ELEMENTS:
        raise ValueError(
            f"its Draco meshes are past the limit of {_MAX_DRACO_ELEMENTS:,} triangles or vertices"
        )


def meshopt_view(document: Document, index: int, packed: dict[str, Any]) -> memoryview:
    """The bytes of a buffer view, given its `meshopt_of`. Raises ValueError if they are damaged."""
    import meshopt

    if index not in document.decoded_views:
        count, stride, mode = packed["count"], packed["byteStride"], packed["mode"]
        data = bytes(document.span(packed))
        try:
            rows = meshopt.decode_gltf_buffer(data, count, stride, mode, packed.get("filter"))
        except (ValueError, RuntimeError) as error:
            raise ValueError(f"its meshopt data is damaged ({error})") from error
        document.decoded_views[index] = rows.tobytes()
    return memoryview(document.decoded_views[index])


def draco_accessor(document: Document, index: int) -> Floats | None:
    """(count, width): an accessor's values as stored, or None if Draco does not hold them."""
    if index not in document.decoded_accessors:
        for primitive in _draco_primitives(document):
            names = primitive["extensions"][_DRACO]["attributes"]
            if index in (primitive.get("indices"), *map(primitive["attributes"].get, names)):
                document.decoded_accessors.update(_decode_draco(document, primitive))
                break
    return document.decoded_accessors.get(index)


def _draco_primitives(document: Document) -> list[dict[str, Any]]:
    primitives = (p for mesh in document.json.get("meshes", []) for p in mesh["primitives"])
    return [primitive for primitive in primitives if _DRACO in primitive.get("extensions", {})]


def _decode_draco(document: Document, primitive: dict[str, Any]) -> dict[int, Floats]:
    """The values of each of a primitive's accessors that its stream holds."""
    import DracoPy

    packed = primitive["extensions"][_DRACO]
    data = bytes(document.span(document.item("bufferViews", packed["bufferView"])))
    try:
        mesh = DracoPy.decode(data)
    except (DracoPy.FileTypeException, RuntimeError, ValueError) as error:
        raise ValueError("its Draco data is damaged") from error
    streams = {attribute["unique_id"]: attribute["data"] for attribute in mesh.attributes}
    decoded = {primitive["attributes"][n]: streams[i] for n, i in packed["attributes"].items()}
    if "indices" in primitive:
        decoded[primitive["indices"]] = np.reshape(mesh.faces, (-1, 1))
    return decoded


def _draco_counts(data: memoryview) -> tuple[int, int]:
    """The vertices and triangles, in either order, that the header of a 2.2 bitstream declares."""
    stream = BytesIO(data)

    def number() -> int:
        value = 0
        for shift in range(0, 35, 7):
            if not (byte := stream.read(1)):
                break
            value |= (byte[0] & 127) << shift
            if byte[0] < 128:
                return value
        raise ValueError("its Draco data is damaged")

    def skip_metadata() -> None:
        for _ in range(number()):
            stream.read(stream.read(1)[0])
            stream.read(number())
        for _ in range(number()):
            stream.read(stream.read(1)[0])
            skip_metadata()

    if stream.read(8) != b"DRACO\2\2\1":
        raise ValueError("its Draco data is damaged, or is not the kind of mesh that glTF allows")
    method, _, flags = stream.read(3)
    if flags & _HAS_METADATA:
        for _ in range(number()):
            number()
            skip_metadata()
        skip_metadata()
    stream.read(method == _EDGEBREAKER)
    return number(), number()
