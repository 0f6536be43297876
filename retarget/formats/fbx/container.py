"""Open an FBX file of any kind, and save one with the mark by which we know our own exports."""

import re
import zlib
from itertools import islice
from pathlib import Path

from retarget.formats.fbx.binary import MAGIC, format_binary, parse_binary
from retarget.formats.fbx.document import (
    TICKS_PER_SECOND,
    Document,
    prop,
    with_properties,
)
from retarget.formats.fbx.draft import scene_info
from retarget.formats.fbx.legacy import HOW_TO_CONVERT, upgraded
from retarget.formats.fbx.records import Record, record
from retarget.formats.fbx.text import parse_text

VERSION, _VERSION_FOR_NEW_TICKS = 7400, 7700
_MARK = "vidmocap_crc32:"
_UNSIGNED, _MAX_MARKS = "0" * 8, 4


def parse(data: bytes) -> Document:
    """Call it within `explained`."""
    root, version = parse_binary(data) if data.startswith(MAGIC) else parse_text(data)
    if version < 6000:
        raise ValueError(f"it is in a format from long before 2011. {HOW_TO_CONVERT}")
    return Document(upgraded(root) if version < 7000 else root)


def encode(root: Record, ticks_per_second: int = TICKS_PER_SECOND) -> bytes:
    """As binary FBX 7.4, with a checksum. Only a file with the coarser ticks must stay newer."""
    version = VERSION if ticks_per_second == TICKS_PER_SECOND else _VERSION_FOR_NEW_TICKS
    header = root.find("FBXHeaderExtension") or record("FBXHeaderExtension")
    saved = {"ApplicationVendor": "vidmocap", "ApplicationName": "vidmocap"}
    saved["ApplicationVersion"] = ""
    info = with_properties(
        header.find("SceneInfo") or scene_info(),
        prop("LastSaved", "Compound"),
        *(prop(f"LastSaved|{name}", "KString", value) for name, value in saved.items()),
        prop("Checksum", "KString", _MARK + _UNSIGNED),
    )
    for child in (record("FBXVersion", version), record("EncryptionType", 0), info):
        header = header.with_child(child)
    creator = root.find("Creator") or record("Creator", str(header.value("Creator", "")))
    others = (section for section in root if section.name not in (header.name, creator.name))
    data = format_binary(root.holding([header, creator, *others]), version)
    place = data.index((_MARK + _UNSIGNED).encode()) + len(_MARK)
    data[place : place + 8] = b"%08x" % zlib.crc32(data)
    return bytes(data)


def is_own_export(path: Path) -> bool:
    """Whether the file is exactly what `encode` returned."""
    data = bytearray(path.read_bytes())
    # A rig that began as an export may have kept an earlier mark, under another name.
    for found in list(islice(re.finditer(_MARK.encode() + b"([0-9a-f]{8})", data), _MAX_MARKS)):
        place, stated = slice(*found.span(1)), bytes(found[1])
        data[place] = _UNSIGNED.encode()
        if stated == b"%08x" % zlib.crc32(data):
            return True
        data[place] = stated
    return False
