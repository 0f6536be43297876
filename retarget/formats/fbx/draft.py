"""Add objects to a copy of an FBX file, or to a new one, and take them out."""

from collections import Counter
from collections.abc import Collection, Iterable

from retarget.formats.fbx.document import (
    SCENE,
    connection,
    id_of,
    prop,
    with_properties,
)
from retarget.formats.fbx.records import NAME_END, Array, Long, Record, record
from retarget.math.arrays import Floats

# The class that ends an object's name, where that is not its family.
_CLASSES = {
    "AnimationStack": "AnimStack",
    "AnimationLayer": "AnimLayer",
    "AnimationCurveNode": "AnimCurveNode",
    "AnimationCurve": "AnimCurve",
}
_SUB_DEFORMERS = ("Cluster", "BlendShapeChannel")
_TYPE_FLAGS = {"LimbNode": "Skeleton", "Null": "Null"}
# The way to inherit scale that is a product of matrices, as in every engine.
_PLAIN = 1
# Past 32 bits, since three.js would list takes with smaller ones before a file's own.
_FIRST_ID = 5_000_000_000


def block(name: str, *children: Record) -> Record:
    """A record that only holds others."""
    return record(name, children=list(children))


def matrix_record(name: str, values: Floats) -> Record:
    return record(name, Array.of(values.T, "d"))


def vector_prop(name: str, values: Iterable[float], kind: str = "Vector3D/Vector") -> Record:
    """Only a property whose type has no label can be animated."""
    return prop(name, kind, *map(float, values), flags="" if "/" in kind else "A")


def scene_info() -> Record:
    details = record("Type", "UserData"), record("Version", 100)
    name = f"GlobalInfo{NAME_END}SceneInfo"
    return record("SceneInfo", name, "UserData", children=[*details, block("MetaData", details[1])])


def new_file(is_z_up: bool = False, centimetres_per_unit: float = 1) -> Record:
    """With nothing in it. It is undated, so that an export can be repeated exactly."""
    date = dict(Version=1000, Year=1970, Month=1, Day=1, Hour=10, Minute=0, Second=0, Millisecond=0)  # noqa: C408
    header = block(
        "FBXHeaderExtension",
        *(record("FBXHeaderVersion", 1003), record("FBXVersion", 0), record("EncryptionType", 0)),
        block("CreationTimeStamp", *(record(*item) for item in date.items())),
        record("Creator", "vidmocap"),
    )
    up, front, front_sign = (2, 1, -1) if is_z_up else (1, 2, 1)
    axes = {"Up": (up, 1), "Front": (front, front_sign), "Coord": (0, 1), "OriginalUp": (up, 1)}
    settings = with_properties(
        block("GlobalSettings", record("Version", 1000)),
        *(
            prop(name + ending, "int/Integer", value)
            for name, values in axes.items()
            for ending, value in zip(("Axis", "AxisSign"), values, strict=True)
        ),
        prop("UnitScaleFactor", "double/Number", float(centimetres_per_unit)),
        prop("OriginalUnitScaleFactor", "double/Number", float(centimetres_per_unit)),
    )
    parts = [block("Properties70", prop("SourceObject", "object")), record("RootNode", Long(SCENE))]
    scene = record("Document", Long(_FIRST_ID - 1), "", "Scene", children=parts)
    documents = block("Documents", record("Count", 1), scene)
    definitions = block("Definitions", record("Version", 100), record("Count", 0))
    return block("", header, settings, documents, block("References"), definitions)


class Draft:
    """A file that is being changed. The records that it began with are left as they are."""

    def __init__(self, root: Record) -> None:
        self._root = root
        self._objects, self._connections, self.takes = (
            list(root.find(name) or ()) for name in ("Objects", "Connections", "Takes")
        )
        # Every identifier in use, a document's among them.
        identified = (*self._objects, *(root.find("Documents") or ()))
        self._taken = {item.values[0] for item in identified if item.values}
        self._next_id = _FIRST_ID

    def add(self, family: str, name: str, kind: str = "", *children: Record) -> int:
        """A new object, whose identifier is returned."""
        while self._next_id in self._taken:
            self._next_id += 1
        self._taken.add(self._next_id)
        ending = "SubDeformer" if kind in _SUB_DEFORMERS else _CLASSES.get(family, family)
        # A null would end the name early.
        values = Long(self._next_id), name.replace("\0", " ") + NAME_END + ending, kind
        self._objects.append(Record(family, values, "LSS", list(children)))
        return self._next_id

    def add_model(
        self,
        name: str,
        kind: str,
        parent: int | None,
        properties: Iterable[Record] = (),
        size: float | None = None,
    ) -> int:
        """A node. A bone or a null gets its attribute too, and `size` is how large it is drawn."""
        usual = prop("DefaultAttributeIndex", "int/Integer", 0), prop("InheritType", "enum", _PLAIN)
        parts = with_properties(block("", record("Version", 232)), *usual, *properties)
        model = self.add("Model", name, kind, *parts, record("Culling", "CullingOff"))
        if parent is not None:
            self.connect(model, parent)
        if kind in _TYPE_FLAGS:
            drawn = block("Properties70", *([prop("Size", "double/Number", size)] if size else []))
            flags = record("TypeFlags", _TYPE_FLAGS[kind])
            self.connect(self.add("NodeAttribute", name, kind, drawn, flags), model)
        return model

    def connect(self, source: int, target: int, to_property: str = "") -> None:
        self._connections.append(connection(source, target, to_property))

    def reparent(self, models: Collection[int], parent: int) -> None:
        """Move some of the topmost models under another."""
        self._connections = [
            connection(link.values[1], parent)
            if link.values[0] == "OO" and link.values[1] in models and link.values[2] == SCENE
            else link
            for link in self._connections
        ]

    def object(self, identifier: int) -> Record:
        return next(item for item in self._objects if item.values[:1] == (identifier,))

    def replace(self, *items: Record) -> None:
        """Put these objects in the places of those with the same identifiers."""
        new = {(id_of(item),): item for item in items}
        self._objects = [new.get(item.values[:1], item) for item in self._objects]

    def remove(self, identifiers: Collection[int]) -> None:
        """Take objects out, with their connections and their places in poses."""
        gone = set(identifiers)
        self._connections = [c for c in self._connections if gone.isdisjoint(c.values[1:])]
        self._objects = [
            _without_nodes(item, gone) if item.name == "Pose" else item
            for item in self._objects
            if gone.isdisjoint(item.values[:1])
        ]

    def set_settings(self, *properties: Record) -> None:
        """Change the file's global settings."""
        settings = self._root.find("GlobalSettings") or block("GlobalSettings")
        self._root = self._root.with_child(with_properties(settings, *properties))

    def set_current_take(self, name: str) -> None:
        """The one that plays when the file is opened."""
        others = (take for take in self.takes if take.name != "Current")
        self.takes = [record("Current", name), *others]
        documents = self._root.find("Documents")
        if documents and (scene := documents.find("Document")):
            scene = with_properties(scene, prop("ActiveAnimStackName", "KString", name))
            self._root = self._root.with_child(documents.with_child(scene))

    def finished(self) -> Record:
        root = self._root.with_child(self._definitions())
        sections = {"Objects": self._objects, "Connections": self._connections, "Takes": self.takes}
        for name, children in sections.items():
            root = root.with_child(block(name, *children))
        return root

    def _definitions(self) -> Record:
        """How many objects each family has. Autodesk's reader skips a family that is not listed."""
        counts = Counter(["GlobalSettings", *(item.name for item in self._objects)])
        old = self._root.find("Definitions") or block("Definitions")
        listed = {kind.values[0]: kind for kind in old.all("ObjectType")}
        kinds = (
            listed.get(name, record("ObjectType", name)).with_child(record("Count", count))
            for name, count in (dict.fromkeys(listed, 0) | counts).items()
            if count
        )
        return block("Definitions", record("Version", 100), record("Count", counts.total()), *kinds)


def _without_nodes(pose: Record, gone: set[int]) -> Record:
    kept = pose.holding([part for part in pose if part.value("Node") not in gone])
    return kept.with_child(record("NbPoseNodes", len(kept.all("PoseNode"))))
