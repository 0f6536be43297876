"""Decode accessors: interleaved, quantized and sparse ones too."""

from typing import Any

import numpy as np

from retarget.formats.gltf.document import COMPONENTS, WIDTHS, Document
from retarget.math.arrays import Floats

_MAX_ELEMENTS = 20_000_000


class CompressedError(ValueError):
    """The data is there, but only Draco or meshopt can decode it."""


def read_view(document: Document, index: Any) -> memoryview:
    """A buffer view's bytes. Raises ValueError if they are missing, or are compressed."""
    view = document.item("bufferViews", index)
    if view["buffer"]:
        raise CompressedError("its data is compressed with meshopt; export it without")
    start, size = view.get("byteOffset", 0), view["byteLength"]
    if not 0 <= start <= start + size <= len(document.binary):
        raise ValueError("a buffer view runs past the end of its buffer")
    return memoryview(document.binary)[start : start + size]


def read_accessor(document: Document, index: Any) -> Floats:
    """(count, width), as floats where they are normalized, or else as stored."""
    accessor = document.item("accessors", index)
    count, width, kind = accessor["count"], WIDTHS[accessor["type"]], accessor["componentType"]
    if not 0 < count <= _MAX_ELEMENTS:
        raise ValueError(f"an accessor has {count} elements; the limit is {_MAX_ELEMENTS:,}")
    if "bufferView" in accessor:
        values = _rows(document, accessor, kind, count, width)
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
