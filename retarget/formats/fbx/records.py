"""The tree of named records that an FBX file is, whether it is stored as binary or as text."""

import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from retarget.math.arrays import Floats

MAX_RECORDS, MAX_VALUES, MAX_DEPTH = 4_000_000, 40_000_000, 32
MAX_ARRAY_BYTES, MAX_INFLATED_BYTES = 256 * 2**20, 2 * 2**30
ARRAY_TYPES = {"f": "<f4", "d": "<f8", "i": "<i4", "l": "<i8", "b": "u1", "c": "u1"}
"""By the letter that marks each in a binary file."""
_ITEM_BYTES = {code: np.dtype(kind).itemsize for code, kind in ARRAY_TYPES.items()}
NAME_END = "\0\1"
"""Stands between an object's name and its class."""


class Long(int):
    """An integer that is stored in 64 bits, as identifiers and times are."""


class Letter(int):
    """A single byte, such as the T or Y that stands for true."""


@dataclass(slots=True)
class Array:
    """Numbers as a binary file stores them. They are inflated only when asked for."""

    code: str
    count: int
    is_deflated: bool
    data: bytes

    @classmethod
    def of(cls, values: Any, code: str, deflate: bool = True) -> "Array":
        flat = np.asarray(values).astype(ARRAY_TYPES[code]).ravel()
        deflate = deflate and flat.nbytes > 128
        data = flat.tobytes()
        return cls(code, len(flat), deflate, zlib.compress(data, 1) if deflate else data)

    @property
    def size_bytes(self) -> int:
        """Once inflated."""
        return self.count * _ITEM_BYTES[self.code]

    def read(self) -> Floats:
        """Raises ValueError unless the data is just as long as it says."""
        data = self.data
        if self.is_deflated:
            try:
                data = zlib.decompressobj().decompress(data, self.size_bytes + 1)
            except zlib.error as error:
                raise ValueError("one of its compressed arrays is damaged") from error
        if len(data) != self.size_bytes:
            raise ValueError("one of its arrays is not as long as it says")
        return np.frombuffer(data, ARRAY_TYPES[self.code])


class Record:
    """It never changes, so a copy of a file may share it. `codes` has a letter for each value."""

    # A file has up to millions, and a frozen dataclass takes three times as long to make.
    __slots__ = ("_children", "codes", "name", "values")

    def __init__(
        self, name: str, values: tuple[Any, ...], codes: str, children: "list[Record] | None"
    ) -> None:
        self.name, self.values, self.codes, self._children = name, values, codes, children

    @property
    def children(self) -> "list[Record] | None":
        """An empty block is not the same as none, to Autodesk's reader."""
        return self._children

    def __iter__(self) -> "Iterator[Record]":
        return iter(self.children or ())

    def find(self, name: str) -> "Record | None":
        """The first child of this name."""
        for child in self.children or ():
            if child.name == name:
                return child
        return None

    def all(self, name: str) -> "list[Record]":
        return [child for child in self if child.name == name]

    def value(self, name: str, default: Any = None) -> Any:
        """The first value of the first child of this name."""
        child = self.find(name)
        return child.values[0] if child and child.values else default

    def array(self, name: str) -> Floats:
        """A child's numbers, which are none if it is missing."""
        value = self.value(name)
        return value.read() if isinstance(value, Array) else np.zeros(0, int)

    def holding(self, children: "list[Record]") -> "Record":
        """A copy with other children."""
        return Record(self.name, self.values, self.codes, children)

    def with_child(self, child: "Record") -> "Record":
        """A copy in which this takes the place of the first child of its name, or comes last."""
        old = self.find(child.name)
        return self.holding([child if c is old else c for c in self] if old else [*self, child])


_CODES = {Letter: "C", int: "I", Long: "L", float: "D", str: "S", bytes: "R"}


def record(name: str, *values: Any, children: list[Record] | None = None) -> Record:
    """A new one, whose values' types follow from their Python types."""
    codes = "".join([_CODES.get(type(value)) or value.code for value in values])
    return Record(name, values, codes, children)


class Budget:
    """What one file has used so far. Each method raises ValueError once it is past a limit."""

    def __init__(self) -> None:
        self._records = self._values = self._array_bytes = 0

    def add_record(self, depth: int, values: int) -> None:
        self._records += 1
        self._values += values
        if self._records > MAX_RECORDS:
            raise ValueError(f"it has more than the limit of {MAX_RECORDS:,} records")
        if self._values > MAX_VALUES:
            raise ValueError(f"its records have more than the limit of {MAX_VALUES:,} values")
        if depth > MAX_DEPTH:
            raise ValueError(f"its records are nested deeper than the limit of {MAX_DEPTH}")

    def add_array(self, size_bytes: int) -> None:
        self._array_bytes += size_bytes
        if size_bytes > MAX_ARRAY_BYTES:
            raise ValueError(f"an array is larger than the limit of {MAX_ARRAY_BYTES >> 20} MB")
        if self._array_bytes > MAX_INFLATED_BYTES:
            raise ValueError(f"its arrays inflate past the limit of {MAX_INFLATED_BYTES >> 30} GB")
