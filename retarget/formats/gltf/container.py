"""Read .glb and .gltf files into a Document, with everything that they refer to brought inside."""

import json
import mimetypes
import struct
from base64 import b64decode
from functools import partial
from pathlib import Path, PureWindowsPath
from typing import Any
from urllib.parse import unquote, urlsplit

from retarget.errors import explained_as
from retarget.formats.gltf.compression import check_decoded_size
from retarget.formats.gltf.document import MESHOPT, Document

MAX_BYTES = 2 * 2**30


explained = partial(explained_as, "glTF")


def read_document(path: Path) -> tuple[Document, list[Path]]:
    """The document, and the other files that were read for it. Call it within `explained`."""
    text, chunk = _chunks(_read(path))
    try:
        document = Document(json.loads(text))
    except ValueError as error:
        raise ValueError(f"it is not glTF, or is truncated ({error})") from error
    if not str(document.json["asset"]["version"]).startswith("2."):
        raise ValueError("only glTF 2 is supported")
    linked: list[Path] = []

    def fetch(uri: str) -> bytes:
        if uri.startswith("data:"):
            return b64decode(uri.partition(",")[2])
        linked.append(_beside(path, uri))
        return _read(linked[-1])

    buffers = document.json.get("buffers", [])
    contents = [
        fetch(b["uri"]) if "uri" in b else None if i else chunk for i, b in enumerate(buffers)
    ]
    _merge_buffers(document, contents)
    check_decoded_size(document)
    for image in document.json.get("images", []):
        if not image.get("uri", "data:").startswith("data:"):
            uri = image.pop("uri")
            image["bufferView"] = document.add_view(fetch(uri))
            image.setdefault("mimeType", mimetypes.guess_type(linked[-1].name)[0] or "image/png")
    return document, linked


def _read(path: Path) -> bytes:
    if path.stat().st_size > MAX_BYTES:
        raise ValueError(f"{path.name} is larger than the limit of 2 GB")
    return path.read_bytes()


def _chunks(data: bytes) -> tuple[bytes, bytes | None]:
    if not data.startswith(b"glTF"):
        return data, None
    if len(data) < 20 or len(data) < struct.unpack_from("<I", data, 8)[0]:
        raise ValueError("it is truncated")
    end = 20 + struct.unpack_from("<I", data, 12)[0]
    if data[end + 4 : end + 8] != b"BIN\0":
        return data[20:end], None
    return data[20:end], data[end + 8 : end + 8 + struct.unpack_from("<I", data, end)[0]]


def _beside(path: Path, uri: str) -> Path:
    """A file may refer only to files in or below its own folder."""
    name = unquote(uri).replace("\\", "/")
    if (urlsplit(uri).scheme and not PureWindowsPath(name).drive) or name.startswith("//"):
        raise ValueError(f"it refers to a URL, {uri!r}, and those are never opened")
    folder = path.resolve().parent
    target = (folder / name).resolve()
    if PureWindowsPath(name).drive or not target.is_relative_to(folder):
        raise ValueError(f"it refers to {name!r}, which is outside its folder")
    if not target.is_file():
        raise ValueError(f"it needs the file {name!r}, which is missing")
    return target


def _merge_buffers(document: Document, contents: list[bytes | None]) -> None:
    """Make one buffer of all that have data. Those without are for decompressing into."""
    kept: list[dict[str, Any]] = [{}]
    moves = []
    for buffer, content in zip(document.json.get("buffers", []), contents, strict=True):
        if content is None:
            moves.append((len(kept), 0))
            kept.append(buffer)
            continue
        if len(content) < buffer["byteLength"]:
            raise ValueError("one of its buffers is truncated")
        document.binary += bytes(-len(document.binary) % 4)
        moves.append((0, len(document.binary)))
        document.binary += content[: buffer["byteLength"]]
        kept[0] = kept[0] or {key: value for key, value in buffer.items() if key != "uri"}
    for view in document.json.get("bufferViews", []):
        packed = (
            view["extensions"][name] for name in MESHOPT if name in view.get("extensions", {})
        )
        for span in (view, *packed):
            span["buffer"], shift = moves[span["buffer"]]
            if shift:
                span["byteOffset"] = span.get("byteOffset", 0) + shift
    document.json["buffers"] = kept
