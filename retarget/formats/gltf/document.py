"""A glTF document: its JSON as it stands, and one binary buffer that only grows."""

import json
import pickle
import struct
from base64 import b64encode
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from retarget.math.arrays import Floats

VERTICES, INDICES = 34962, 34963
COMPONENTS = {5120: "i1", 5121: "u1", 5122: "<i2", 5123: "<u2", 5125: "<u4", 5126: "<f4"}
WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}
MESHOPT = ("EXT_meshopt_compression", "KHR_meshopt_compression")


def _new_json() -> dict[str, Any]:
    return {"asset": {"version": "2.0", "generator": "vidmocap"}}


@dataclass(eq=False)
class Document:
    """The whole of a glTF file. It is mutable, so a writer works on a `copy`."""

    json: dict[str, Any] = field(default_factory=_new_json)
    binary: bytearray = field(default_factory=bytearray)
    decoded_views: dict[int, bytes] = field(default_factory=dict, init=False)
    decoded_accessors: dict[int, Floats] = field(default_factory=dict, init=False)
    decoded_images: dict[int, bytes] = field(default_factory=dict, init=False)
    """These keep what has been decoded, by index. They are never written to a file."""

    def copy(self) -> "Document":
        # Several times as quick as deepcopy.
        return Document(pickle.loads(pickle.dumps(self.json)), bytearray(self.binary))

    def item(self, kind: str, index: Any) -> dict[str, Any]:
        """A shallow copy from a top-level list, such as "nodes". Raises ValueError if missing."""
        items = self.json.get(kind, [])
        if not isinstance(index, int) or not 0 <= index < len(items):
            raise ValueError(f"it refers to {kind}[{index!r:.20}], which it does not have")
        return dict(items[index])

    def span(self, place: dict[str, Any]) -> memoryview:
        """The bytes at a `buffer`, `byteOffset` and `byteLength`. Raises ValueError if missing."""
        start, size = place.get("byteOffset", 0), place["byteLength"]
        if place["buffer"] or not 0 <= start <= start + size <= len(self.binary):
            raise ValueError("a buffer view runs past the end of its buffer")
        return memoryview(self.binary)[start : start + size]

    def add(self, kind: str, item: dict[str, Any]) -> int:
        """Append to a top-level list, and return the item's index."""
        items = self.json.setdefault(kind, [])
        items.append(item)
        return len(items) - 1

    def add_view(self, data: bytes, target: int | None = None) -> int:
        """Append bytes to the buffer, aligned, and return the buffer view's index."""
        self.binary += bytes(-len(self.binary) % 4)
        view = {"buffer": 0, "byteOffset": len(self.binary), "byteLength": len(data)}
        self.binary += data
        return self.add("bufferViews", view | ({"target": target} if target else {}))

    def add_array(
        self, values: Floats, dtype: str = "<f4", target: int | None = None, bounds: bool = False
    ) -> int:
        """Store one element a row, and return the accessor's index."""
        rows = np.asarray(values, dtype).reshape(len(values), -1)
        accessor = {
            "bufferView": self.add_view(rows.tobytes(), target),
            "componentType": next(code for code, kind in COMPONENTS.items() if kind == dtype),
            "type": next(name for name, width in WIDTHS.items() if width == rows.shape[1]),
            "count": len(rows),
        }
        if bounds:
            accessor |= {"min": rows.min(axis=0).tolist(), "max": rows.max(axis=0).tolist()}
        return self.add("accessors", accessor)

    def add_texture(self, image: bytes) -> int:
        """Store a PNG or JPEG file, and return the texture's index."""
        kind = "image/png" if image.startswith(b"\x89PNG") else "image/jpeg"
        source = self.add("images", {"bufferView": self.add_view(image), "mimeType": kind})
        return self.add("textures", {"source": source})

    def add_channel(self, target: dict[str, Any], values: Floats, fps: float) -> None:
        """Key every frame in the last animation."""
        animation = self.json["animations"][-1]
        times = self.add_array(np.arange(len(values)) / fps, bounds=True)
        output = self.add_array(values.ravel() if target["path"] == "weights" else values)
        animation["channels"].append({"sampler": len(animation["samplers"]), "target": target})
        animation["samplers"].append({"input": times, "output": output})

    def to_gltf(self) -> bytes:
        """As text, with the buffer inside, so that it is still one file."""
        return self._text(
            uri="data:application/octet-stream;base64," + b64encode(self.binary).decode()
        )

    def _text(self, **buffer: str) -> bytes:
        first, *others = self.json.get("buffers") or [{}]
        buffers = [first | {"byteLength": len(self.binary)} | buffer, *others]
        return json.dumps(self.json | {"buffers": buffers}, separators=(",", ":")).encode()

    def to_glb(self) -> bytes:
        """As a binary file."""
        text, padding = self._text(), bytes(-len(self.binary) % 4)
        text += b" " * (-len(text) % 4)
        size = len(self.binary) + len(padding)
        head = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", size, b"BIN\0")
        header = struct.pack("<4sII", b"glTF", 2, 12 + len(head) + size)
        # One join, since a long clip's buffer is large and each sum would copy it.
        return b"".join([header, head, self.binary, padding])
