"""Decode accessors: interleaved, quantized, sparse and compressed ones too."""

from typing import Any

import numpy as np

from retarget.formats.gltf.compression import draco_accessor, meshopt_of, meshopt_view
from retarget.formats.gltf.document import COMPONENTS, WIDTHS, Document
from retarget.math.arrays import Floats

_MAX_ELEMENTS = 20_000_000


def read_view(document: Document, index: Any) -> memoryview:
    """A buffer view's bytes, decompressed. Raises ValueError if they are missing or damaged."""
    view = document.item("bufferViews", index)
    packed = meshopt_of(view)
    return meshopt_view(document, index, packed) if packed else document.span(view)


def read_accessor(document: Document, index: Any) -> Floats:
    """(count, width), as floats where they are normalized, or else as stored."""
    accessor = document.item("accessors", index)
    count, width, kind = accessor["count"], WIDTHS[accessor["type"]], accessor["componentType"]
    if not 0 < count <= _MAX_ELEMENTS:
        raise ValueError(f"an accessor has {count} elements; the limit is {_MAX_ELEMENTS:,}")
    if "bufferView" in accessor:
        values = _rows(document, accessor, kind, count, width)
    elif (decoded := draco_accessor(document, index)) is not None:
        # Some writers count the vertices before Draco has merged or split them.
        values = decoded.astype(COMPONENTS[kind]).reshape(-1, width)
    else:
        values = np.zeros((count, width), COMPONENTS[kind])
    if sparse := accessor.get("sparse"):
        indices = sparse["indices"]
        rows = _rows(document, indices, indices["componentType"], sparse["count"], 1)[:, 0]
        values[rows] = _rows(document, sparse["values"], kind, sparse["count"], width)
    if accessor.get("normalized") and values.dtype.kind != "f":
        return np.asarray(np.maximum(values / np.iinfo(values.dtype).max, -1))
    if not np.isfinite(values).all():
        raise ValueError("it holds a value that is no number")
    return values


def _rows(document: Document, source: dict[str, Any], kind: int, count: int, width: int) -> Floats:
    data, dtype = read_view(document, source["bufferView"]), np.dtype(COMPONENTS[kind])
    row = width * dtype.itemsize
    stride = document.item("bufferViews", source["bufferView"]).get("byteStride") or row
    start = source.get("byteOffset", 0)
    if start < 0 or stride < row or start + (count - 1) * stride + row > len(data):
        raise ValueError("an accessor runs past the end of its data")
    return np.ndarray((count, width), dtype, data, start, (stride, dtype.itemsize)).copy()
