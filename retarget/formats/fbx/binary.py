"""Records to and from the bytes of a binary FBX file."""

import struct
from typing import Any

from retarget.formats.fbx.records import ARRAY_TYPES, Array, Budget, Record, record

MAGIC = b"Kaydara FBX Binary  \0\x1a\0"
_SCALARS = {
    code: struct.Struct("<" + layout) for code, layout in zip("CBZYILFD", "BBbhiqfd", strict=True)
}
_LENGTH, _ARRAY = struct.Struct("<I"), struct.Struct("<III")
_TRUNCATED = "it is truncated or damaged"
# Autodesk's reader checks the file's identifier and the footer's against the creation time, by a
# rule that is not published. These three are known to agree.
_FILE_ID = bytes.fromhex("28b32aebb624ccc2bfc8b02aa92bfcf1")
_CREATION_TIME = "1970-01-01 10:00:00:000"
_FOOTER_ID = bytes.fromhex("fabcab09d0c8d466b176fb831cf7267e")
_FOOTER_MAGIC = bytes.fromhex("f85a8c6adef5d97eece90ce3758f290b")


def _head(version: int) -> struct.Struct:
    """A record's end, the number of its values, their size, and the length of its name."""
    return struct.Struct("<QQQB" if version >= 7500 else "<IIIB")


def parse_binary(data: bytes) -> tuple[Record, int]:
    """The file's records, under a nameless one, and its version. Raises ValueError if damaged."""
    try:
        (version,) = _LENGTH.unpack_from(data, len(MAGIC))
        top = _Parser(data, _head(version)).block(len(MAGIC) + 4, len(data), 1)
    except (struct.error, IndexError, OverflowError) as error:
        raise ValueError(_TRUNCATED) from error
    return record("", children=top), version


class _Parser:
    def __init__(self, data: bytes, head: struct.Struct) -> None:
        self._data, self._head, self._budget = data, head, Budget()

    def block(self, at: int, limit: int, depth: int) -> list[Record]:
        data, head, records = self._data, self._head, []
        while at < limit:
            end, count, size, name_size = head.unpack_from(data, at)
            if not end:
                break
            at += head.size + name_size
            if not (at + size <= end <= limit and count <= size):
                raise ValueError(_TRUNCATED)
            self._budget.add_record(depth, count)
            name = data[at - name_size : at].decode("latin-1")
            values, codes = self._values(at, count, at + size)
            children = self.block(at + size, end, depth + 1) if at + size < end else None
            records.append(Record(name, values, codes, children))
            at = end
        return records

    def _values(self, at: int, count: int, limit: int) -> tuple[tuple[Any, ...], str]:
        data, values, codes = self._data, [], []
        for _ in range(count):
            codes.append(code := chr(data[at]))
            if scalar := _SCALARS.get(code):
                values.append(scalar.unpack_from(data, at + 1)[0])
                at += 1 + scalar.size
            elif code in "SR":
                start = at + 5
                at = start + _LENGTH.unpack_from(data, at + 1)[0]
                raw = data[start:at]
                # Names in a legacy encoding must be written back as they came.
                values.append(raw.decode(errors="surrogateescape") if code == "S" else raw)
            elif code in ARRAY_TYPES:
                length, encoding, size = _ARRAY.unpack_from(data, at + 1)
                at += 13 + size
                values.append(array := Array(code, length, bool(encoding), data[at - size : at]))
                self._budget.add_array(array.size_bytes)
            else:
                raise ValueError(_TRUNCATED)
            if at > limit:
                raise ValueError(_TRUNCATED)
        return tuple(values), "".join(codes)


def format_binary(root: Record, version: int) -> bytearray:
    """A whole file. The first of `root`'s children is its header."""
    header, *others = (r for r in root if r.name not in ("FileId", "CreationTime"))
    stamp = record("FileId", _FILE_ID), record("CreationTime", _CREATION_TIME)
    out = bytearray(MAGIC + _LENGTH.pack(version))
    _write_block(out, [header, *stamp, *others], _head(version))
    out += _FOOTER_ID + bytes(4)
    out += bytes(16 - len(out) % 16) + _LENGTH.pack(version) + bytes(120) + _FOOTER_MAGIC
    return out


def _write_block(out: bytearray, records: list[Record], head: struct.Struct) -> None:
    blank = bytes(head.size)
    for item in records:
        start, name = len(out), item.name.encode("latin-1")
        out += blank + name
        first = len(out)
        for code, value in zip(item.codes, item.values, strict=True):
            out.append(ord(code))
            if scalar := _SCALARS.get(code):
                out += scalar.pack(value)
            elif isinstance(value, Array):
                out += _ARRAY.pack(value.count, value.is_deflated, len(value.data))
                out += value.data
            else:
                raw = value.encode(errors="surrogateescape") if code == "S" else value
                out += _LENGTH.pack(len(raw))
                out += raw
        size = len(out) - first
        if item.children is not None:
            _write_block(out, item.children, head)
        head.pack_into(out, start, len(out), len(item.values), size, len(name))
    out += blank
