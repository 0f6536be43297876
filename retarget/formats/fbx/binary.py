"""Records to and from the bytes of a binary FBX file."""

import struct
from typing import Any

from retarget.formats.fbx.records import ARRAY_TYPES, MAX_DEPTH, Array, Budget, Record, record

MAGIC = b"Kaydara FBX Binary  \0\x1a\0"
_SCALARS = {
    code: struct.Struct("<" + layout) for code, layout in zip("CBZYILFD", "BBbhiqfd", strict=True)
}
_LENGTH, _ARRAY = struct.Struct("<I"), struct.Struct("<III")
_TRUNCATED = "it is truncated or damaged"
# Most of a file with many takes, and seldom needed.
_OF_TAKES = ("AnimationCurve", "AnimationCurveNode")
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


class _Stored(Record):
    """One that is still as its file has it, and so can be copied from there."""

    __slots__ = ("parser", "start")
    parser: "_Parser"
    start: int


class _Unread(_Stored):
    """Its children are read when they are first asked for."""

    __slots__ = ("span",)
    span: tuple[int, int]

    @property
    def children(self) -> list[Record]:
        if self._children is None:
            self._children = self.parser.block(*self.span, 3)
        return self._children


class _Parser:
    def __init__(self, data: bytes, head: struct.Struct) -> None:
        self._data, self._head, self._budget = data, head, Budget()

    def block(self, at: int, limit: int, depth: int) -> list[Record]:
        data, head, records = self._data, self._head, list[Record]()
        while at < limit:
            end, count, size, name_size = head.unpack_from(data, at)
            if not end:
                break
            first = at + head.size + name_size
            inside = first + size
            if not (inside <= end <= limit and count <= size):
                raise ValueError(_TRUNCATED)
            self._budget.add_record(depth, count)
            name = data[first - name_size : first].decode("latin-1")
            values, codes = self._values(first, count, inside)
            item: _Stored
            if inside < end and depth == 2 and name in _OF_TAKES:
                item = _Unread(name, values, codes, None)
                item.span = inside, end
            else:
                children = self.block(inside, end, depth + 1) if inside < end else None
                item = _Stored(name, values, codes, children)
            item.parser, item.start = self, at
            records.append(item)
            at = end
        return records

    def copy(self, at: int, out: bytearray, new_head: struct.Struct, depth: int = 1) -> int:
        """Append the record that is here, with its ends restated. Returns where it ends, or 0."""
        data, head, start = self._data, self._head, len(out)
        end, count, size, name_size = head.unpack_from(data, at)
        at += head.size
        inside = at + name_size + size
        if not end:
            out += bytes(new_head.size)
            return 0
        if end < inside or depth > MAX_DEPTH:
            raise ValueError(_TRUNCATED)
        out += new_head.pack(start + new_head.size + inside - at, count, size, name_size)
        out += data[at:inside]
        if inside < end:
            while 0 < inside < end:
                inside = self.copy(inside, out, new_head, depth + 1)
            if inside > end:
                raise ValueError(_TRUNCATED)
            new_head.pack_into(out, start, len(out), count, size, name_size)
        return int(end)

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
        if isinstance(item, _Stored):
            item.parser.copy(item.start, out, head)
            continue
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
