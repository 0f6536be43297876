"""Bases for dataclasses of arrays that are indexed, joined and interpolated as one."""

from collections.abc import Callable, Mapping
from math import prod
from typing import Any, ClassVar, Self

import numpy as np

from retarget.math.arrays import Floats


class ArrayRecord:
    """A dataclass whose arrays share their leading axes, such as frames. Records may be nested."""

    def map(self, function: Callable[..., Floats], *others: Self) -> Self:
        """A record of `function(array, *the same array of the others)`. Other fields are kept."""
        fields = dict(vars(self))
        for name, value in fields.items():
            if isinstance(value, np.ndarray):
                fields[name] = function(value, *[getattr(other, name) for other in others])
            elif isinstance(value, ArrayRecord):
                fields[name] = value.map(function, *[getattr(other, name) for other in others])
        return type(self)(**fields)

    def joined_to(self, *others: Self) -> Self:
        """With the others' rows after its own."""
        return self.map(lambda *parts: np.concatenate(parts), *others)

    def __getitem__(self, index: Any) -> Self:
        """Index the leading axes. As in NumPy, a slice gives a view and an array a copy."""
        return self.map(lambda values: np.asarray(values[index]))


class VectorRecord(ArrayRecord):
    """One that can also be a single vector of numbers, as networks, filters and files want it."""

    shapes: ClassVar[Mapping[str, tuple[int, ...]]]
    """Each field's shape after the leading axes, in the vector's order."""

    @classmethod
    def vector_size(cls) -> int:
        return sum(map(prod, cls.shapes.values()))

    @classmethod
    def zeros(cls, *leading: int) -> Self:
        return cls(**{n: np.zeros((*leading, *s), np.float32) for n, s in cls.shapes.items()})

    @classmethod
    def from_vectors(cls, vectors: Any) -> Self:
        """Name the parts of an array or a torch tensor, (..., vector size), without copying."""
        fields, start = {}, 0
        for name, shape in cls.shapes.items():
            part = vectors[..., start : (start := start + prod(shape))]
            fields[name] = part.reshape((*vectors.shape[:-1], *shape))
        return cls(**fields)

    def to_vectors(self) -> Floats:
        """The inverse of `from_vectors`, for NumPy's arrays."""
        parts = [(getattr(self, name), shape) for name, shape in self.shapes.items()]
        return np.concatenate(
            [v.reshape(*v.shape[: v.ndim - len(shape)], prod(shape)) for v, shape in parts], axis=-1
        )

    def __setitem__(self, index: Any, value: Self | float) -> None:
        """Write another record, or one number, into every field at an index of the leading axes."""
        for name in self.shapes:
            getattr(self, name)[index] = (
                getattr(value, name) if isinstance(value, VectorRecord) else value
            )
