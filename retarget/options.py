"""Declare an option once, as a dataclass field. Each interface builds its controls from that."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cache
from types import NoneType, UnionType
from typing import Any, Generic, Self, TypeVar, get_args, get_type_hints

from retarget.errors import MocapError

_Value = TypeVar("_Value")


@dataclass(frozen=True)
class Option:
    """What an interface needs to offer one setting and to check its value."""

    title: str
    """As an error message begins, such as "The frame rate"."""
    help: str
    default: Any
    default_text: str = ""
    """What the default means, where its value does not say."""
    limits: tuple[float, float] | None = None
    """The lowest and highest value allowed."""
    unit: str = ""
    choices: Mapping[Any, str] = field(default_factory=dict)
    """Each value allowed, with its wording for a menu."""
    flag: str = ""
    """On the command line, where that is not the field's name."""
    metavar: str = ""
    type: Any = None
    """The field's, without None."""

    @property
    def label(self) -> str:
        """The title, as it stands beside a control."""
        words = self.title.removeprefix("The ")
        return words[0].upper() + words[1:]

    def check(self, value: Any) -> None:
        """Raise MocapError for a value that is not allowed."""
        if value is None and self.default is None:
            return
        if self.choices and value not in list(self.choices):
            allowed = ", ".join(map(str, self.choices))
            raise MocapError(f"{self.title} cannot be {value!r}: that is not one of {allowed}.")
        if self.limits:
            (low, high), unit = self.limits, f" {self.unit}".rstrip()
            if not (low <= value <= high and value < math.inf):
                bounds = f"from {low:g} to {high:g}{unit}"
                allowed = bounds if high < math.inf else f"{low:g}{unit} or more"
                raise MocapError(f"{self.title} must be {allowed}, not {value:g}.")


def option(default: _Value, title: str, help: str, **details: Any) -> _Value:
    """A field of an `Options` class. `details` are the other fields of `Option`."""
    return field(default=default, metadata={"option": Option(title, help, default, **details)})


@dataclass(frozen=True)
class Options:
    """A group of options, whose values are checked when it is made."""

    def __post_init__(self) -> None:
        for name, declared in self.declared().items():
            declared.check(getattr(self, name))

    @classmethod
    @cache
    def declared(cls) -> dict[str, Option]:
        """By each field's name."""
        types = get_type_hints(cls)
        return {
            item.name: replace(item.metadata["option"], type=_without_none(types[item.name]))
            for item in fields(cls)
        }

    @classmethod
    def taken_from(cls, keywords: dict[str, Any]) -> Self:
        """Made of those keywords that name its fields, which are removed. None is the default."""
        given = {name: keywords.pop(name, None) for name in cls.declared()}
        return cls(**{name: value for name, value in given.items() if value is not None})

    def changed(self) -> dict[str, Any]:
        """The values that differ from their defaults."""
        return {n: v for n, v in vars(self).items() if v != self.declared()[n].default}


_Group = TypeVar("_Group", bound=Options)


@dataclass(frozen=True)
class Overrides(Generic[_Group]):
    """Some of a group's options, to lay over values that were saved earlier."""

    values: Mapping[str, Any] = field(default_factory=dict)

    def over(self, saved: _Group) -> _Group:
        return replace(saved, **self.values)


def _without_none(kind: Any) -> Any:
    others = [part for part in get_args(kind) if part is not NoneType]
    is_optional = NoneType in get_args(kind) or isinstance(kind, UnionType)
    return others[0] if is_optional else kind
