"""An FBX file as a graph: objects with properties, and the connections between them."""

import gc
from collections import ChainMap, defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from retarget.errors import explained_as
from retarget.formats.fbx.records import NAME_END, Long, Record, record
from retarget.math.arrays import Floats

SCENE = 0
"""The identifier that the topmost nodes are connected to."""
TICKS_PER_SECOND, _NEW_TICKS_PER_SECOND = 46_186_158_000, 141_120_000
TIME_MODES = {
    **{1: 120, 2: 100, 3: 60, 4: 50, 5: 48, 6: 30, 7: 30, 8: 30 / 1.001, 9: 30 / 1.001, 10: 25},
    **{11: 24, 12: 1000, 13: 24 / 1.001, 15: 96, 16: 72, 17: 60 / 1.001, 18: 120 / 1.001},
}
"""The frame rates that have a number."""
CUSTOM_TIME_MODE = 14
NOTHING = record("")
_LINKS = ("OO", "OP")

Properties = Mapping[str, tuple[Any, ...]]


@contextmanager
def collector_paused() -> Iterator[None]:
    """Records are no garbage, and looking through them for some would double the time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """For all work on a file's records: a malformed one then raises MocapError."""
    with explained_as("FBX", path), np.errstate(all="ignore"), collector_paused():
        yield


def id_of(item: Record) -> int:
    return int(item.values[0])


def name_of(item: Record) -> str:
    """An object's name, fit to be shown."""
    name: str = item.values[1].partition(NAME_END)[0]
    return name.encode(errors="surrogateescape").decode(errors="replace")


def kind_of(item: Record) -> str:
    """Such as "LimbNode" for a model, or "Cluster" for a deformer."""
    return str(item.values[2])


def own_properties(item: Record) -> dict[str, tuple[Any, ...]]:
    """Without the defaults of its kind."""
    return {p.values[0]: p.values[4:] for p in item.find("Properties70") or () if p.values[4:]}


def number(properties: Properties, name: str, default: float = 0) -> float:
    return float(properties.get(name, (default,))[0])


def vector(properties: Properties, name: str, default: float = 0) -> tuple[float, float, float]:
    x, y, z = properties.get(name, (default,) * 3)[:3]
    return float(x), float(y), float(z)


def matrix(item: Record, name: str) -> Floats:
    """(4, 4), acting on columns. The identity if it is missing."""
    values = item.array(name)
    if not (np.abs(values) < 1e12).all():
        raise ValueError("one of its matrices holds a value that is no number")
    return values.astype(float).reshape(4, 4).T if len(values) else np.eye(4)


def prop(name: str, kind: str, *values: Any, flags: str = "") -> Record:
    """A property. `kind` is its type, and then any label after a slash."""
    kind, _, label = kind.partition("/")
    return record("P", name, kind, label, flags, *values)


def with_properties(item: Record, *properties: Record) -> Record:
    """A copy with these in place of any of the same names."""
    new = {p.values[0]: p for p in properties}
    kept = [new.pop(p.values[0], p) for p in item.find("Properties70") or ()]
    return item.with_child(record("Properties70", children=[*kept, *new.values()]))


def connection(source: int, target: int, to_property: str = "") -> Record:
    ends = Long(source), Long(target)
    return record("C", "OP", *ends, to_property) if to_property else record("C", "OO", *ends)


class Document:
    """An index of a file's records, in the layout of version 7. It never changes."""

    def __init__(self, root: Record) -> None:
        self.root = root
        self.objects = {id_of(item): item for item in self.section("Objects") if item.values[2:]}
        # For each object: the others, each with the property that the connection is to.
        self._sources: dict[int, list[tuple[int, str]]] = defaultdict(list)
        self._targets: dict[int, list[tuple[int, str]]] = defaultdict(list)
        objects, sources, targets = self.objects, self._sources, self._targets
        for values in dict.fromkeys([link.values for link in self.section("Connections")]):
            kind, source, target = values[:3]
            if kind in _LINKS and source in objects and (target in objects or target == SCENE):
                to_property = values[3] if len(values) > 3 else ""
                sources[target].append((source, to_property))
                targets[source].append((target, to_property))
        self._families: dict[str, list[Record]] = defaultdict(list)
        for item in objects.values():
            self._families[item.name].append(item)
        self._templates = {
            kind.values[0]: own_properties(kind.find("PropertyTemplate") or NOTHING)
            for kind in self.section("Definitions").all("ObjectType")
        }
        self.settings = own_properties(self.section("GlobalSettings"))

    def section(self, name: str) -> Record:
        """A topmost record, which is empty if it is missing."""
        return self.root.find(name) or record(name, children=[])

    def all(self, family: str) -> list[Record]:
        """The objects of a family, such as "Model", in the file's order."""
        return list(self._families.get(family, ()))

    def properties(self, item: Record) -> Properties:
        return ChainMap(own_properties(item), self._templates.get(item.name, {}))

    def sources(self, target: int, family: str, kind: str | None = None) -> list[Record]:
        """The objects of a family, and perhaps of one kind, that are connected to this one."""
        found = (item for item, _ in self.linked_sources(target, family))
        return [item for item in found if kind in (None, kind_of(item))]

    def linked_sources(self, target: int, family: str) -> list[tuple[Record, str]]:
        """The same, each with the property that it is connected to, if any."""
        objects, links = self.objects, self._sources.get(target, ())
        return [(item, name) for source, name in links if (item := objects[source]).name == family]

    def targets(self, source: int) -> list[tuple[int, str]]:
        """What an object is connected to, and to which property, if any."""
        return list(self._targets.get(source, ()))

    @property
    def ticks_per_second(self) -> int:
        """Since 2019, a file may count time in coarser ticks."""
        flags = self.section("FBXHeaderExtension").find("OtherFlags") or NOTHING
        return TICKS_PER_SECOND if flags.value("TCDefinition", 127) else _NEW_TICKS_PER_SECOND

    @property
    def fps(self) -> float:
        """The scene's own rate."""
        mode = int(number(self.settings, "TimeMode"))
        custom = number(self.settings, "CustomFrameRate") if mode == CUSTOM_TIME_MODE else 0
        rate = TIME_MODES.get(mode, custom)
        return float(rate) if 0.1 <= rate <= 240 else 30.0
