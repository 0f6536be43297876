"""Records to and from the bytes of a binary FBX file."""

import struct
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from retarget.formats.fbx.records import ARRAY_TYPES, Array, Budget, Record, record
from retarget.math.arrays import Ints

MAGIC = b"Kaydara FBX Binary  \0\x1a\0"
_SCALARS = {
    code: struct.Struct("<" + layout) for code, layout in zip("CBZYILFD", "BBbhiqfd", strict=True)
}
_LENGTH, _ARRAY = struct.Struct("<I"), struct.Struct("<III")
_FIELDS = {
    layout.itemsize: layout
    for kind in ("<u4", "<u8")
    for layout in [np.dtype([("end", kind), ("count", kind), ("size", kind), ("name", "u1")])]
}
"""A record's head, by its size."""
_MANY_RECORDS = 100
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

    __slots__ = ("end", "parser", "start")
    parser: "_Parser"
    start: int
    end: int


class _Unread(_Stored):
    """Its children are read when they are first asked for."""

    __slots__ = ("inside",)
    inside: int

    @property
    def children(self) -> list[Record]:
        if self._children is None:
            self._children = self.parser.block(self.inside, self.end, 3)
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
                item.inside = inside
            else:
                children = self.block(inside, end, depth + 1) if inside < end else None
                item = _Stored(name, values, codes, children)
            item.parser, item.start, item.end = self, at, end
            records.append(item)
            at = end
        return records

    def copy(self, edges: list[int], out: bytearray, new_head: struct.Struct) -> None:
        """Append records that lie one after another, between `edges`, with their ends restated."""
        head, first = self._head, edges[0]
        data = np.frombuffer(self._data, "u1", edges[-1] - first, first)
        starts = self._heads(np.array(edges)) - first
        heads = sliding_window_view(data, head.size)[starts].view(_FIELDS[head.size])[:, 0]
        ends, growth = heads["end"].astype(int) - first, new_head.size - head.size
        before = np.searchsorted(starts, ends)
        is_sound = (ends > starts) & (np.append(starts, len(data))[before] == ends)
        if not (is_sound | (heads["end"] == 0)).all():
            raise ValueError(_TRUNCATED)
        restated = heads.astype(_FIELDS[new_head.size])
        restated["end"] = np.where(heads["end"], ends + len(out) + growth * before, 0)
        if growth < 0:
            data = np.delete(data, (starts[:, None] - np.arange(growth, 0)).ravel())
        else:
            data = np.insert(data, starts.repeat(growth), 0) if growth else data.copy()
        places = sliding_window_view(data, new_head.size, writeable=True)
        places[starts + growth * np.arange(len(starts))] = restated[:, None].view("u1")
        out += data.data

    def _heads(self, edges: Ints) -> Ints:
        """Where each record and each block's end begins, at any depth, between records' edges."""
        # A record's values are followed by its first child, or the next record, or a block's end.
        # So records can be stepped through side by side, for as long as many are left.
        head, found, (at, ends) = self._head, [], (edges[:-1], edges[1:])
        windows = sliding_window_view(np.frombuffer(self._data, "u1"), head.size)
        while len(at) > _MANY_RECORDS:
            found.append(at)
            own = windows[at].view(_FIELDS[head.size])[:, 0]
            at = at + head.size + own["name"] + np.minimum(own["size"], len(windows)).astype(int)
            if ((at + head.size > ends) & (at != ends)).any():
                raise ValueError(_TRUNCATED)
            at, ends = at[at < ends], ends[at < ends]
        others = []
        for place, end in zip(at.tolist(), ends.tolist(), strict=True):
            while place < end:
                others.append(place)
                _, _, size, name_size = head.unpack_from(self._data, place)
                place += head.size + name_size + size
            if place > end:
                raise ValueError(_TRUNCATED)
        return np.sort(np.concatenate([*found, np.array(others, int)]))

    def _values(self, at: int, count: int, limit: int) -> tuple[tuple[Any, ...], str]:
        values: list[Any] = []
        data, codes = self._data, ""
        for _ in range(count):
            codes += (code := chr(data[at]))
            if code in "SR":
                start = at + 5
                at = start + _LENGTH.unpack_from(data, at + 1)[0]
                raw = data[start:at]
                # Names in a legacy encoding must be written back as they came.
                values.append(raw.decode("utf-8", "surrogateescape") if code == "S" else raw)
            elif scalar := _SCALARS.get(code):
                values += scalar.unpack_from(data, at + 1)
                at += 1 + scalar.size
            elif code in ARRAY_TYPES:
                length, encoding, size = _ARRAY.unpack_from(data, at + 1)
                at += 13 + size
                values.append(array := Array(code, length, bool(encoding), data[at - size : at]))
                self._budget.add_array(array.size_bytes)
            else:
                raise ValueError(_TRUNCATED)
            if at > limit:
                raise ValueError(_TRUNCATED)
        return tuple(values), codes


def format_binary(root: Record, version: int) -> bytearray:
    """A whole file. The first of `root`'s children is its header."""
    header, *others = (r for r in root if r.name not in ("FileId", "CreationTime"))
    stamp = record("FileId", _FILE_ID), record("CreationTime", _CREATION_TIME)
    out = bytearray(MAGIC + _LENGTH.pack(version))
    _write_block(out, [header, *stamp, *others], _head(version))
    out += _FOOTER_ID + bytes(4)
    out += bytes(16 - len(out) % 16) + _LENGTH.pack(version) + bytes(120) + _FOOTER_MAGIC
    return out


@dataclass(slots=True)
class _Span:
    parser: _Parser
    edges: list[int]


def _merged(records: list[Record]) -> list[Record | _Span]:
    """With each run of records that lie one after another in their file as one span."""
    merged: list[Record | _Span] = []
    span = None
    for item in records:
        if not isinstance(item, _Stored):
            merged.append(item)
            span = None
        elif span and span.edges[-1] == item.start and span.parser is item.parser:
            span.edges.append(item.end)
        else:
            merged.append(span := _Span(item.parser, [item.start, item.end]))
    return merged


def _write_block(out: bytearray, records: list[Record], head: struct.Struct) -> None:
    blank = bytes(head.size)
    for item in _merged(records):
        if isinstance(item, _Span):
            item.parser.copy(item.edges, out, head)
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
