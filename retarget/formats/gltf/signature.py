"""A checksum in the last animation's extras, which tells an export that nobody has changed."""

import json
import zlib
from pathlib import Path
from typing import Any

from retarget.formats.gltf.container import explained, read_document
from retarget.formats.gltf.document import Document

_KEY = "vidmocap_crc32"


def signed(document: Document) -> Document:
    """The document with its checksum. The two share their binary."""
    return Document(_with_extras(document, {_KEY: _checksum(document)}), document.binary)


def is_own_export(path: Path) -> bool:
    """Whether the file is exactly what `signed` returned. Raises MocapError if it is no glTF."""
    with explained(path):
        document = read_document(path)[0]
        animations = document.json.get("animations")
        return bool(animations and animations[-1].get("extras") == {_KEY: _checksum(document)})


def _checksum(document: Document) -> int:
    # How the buffer is stored differs between .glb and .gltf.
    content = _with_extras(document, {}) | {"buffers": None}
    return zlib.crc32(document.binary, zlib.crc32(json.dumps(content, sort_keys=True).encode()))


def _with_extras(document: Document, extras: dict[str, int]) -> dict[str, Any]:
    *others, last = document.json["animations"]
    return document.json | {"animations": [*others, last | {"extras": extras}]}
