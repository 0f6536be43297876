"""A checksum at the very end of a USD file, which tells an export that nobody has changed.

There it is a comment in a text file or a package, and lies past all that a binary file lists.
"""

import zlib
from pathlib import Path

_MARK = b"\n# vidmocap_crc32:%08x\n"
_LENGTH = len(_MARK % 0)


def signed(data: bytes) -> bytes:
    if data.startswith(b"PK"):
        # A zip file ends with the length of its comment.
        data = data[:-2] + _LENGTH.to_bytes(2, "little")
    return data + _MARK % zlib.crc32(data)


def is_own_export(path: Path) -> bool:
    """Whether the file is exactly what `signed` returned."""
    data = path.read_bytes()
    return data[-_LENGTH:] == _MARK % zlib.crc32(data[:-_LENGTH])
