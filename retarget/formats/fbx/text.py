"""Read an ASCII FBX file into the records that its binary form would have.

Text does not say what type a number has, and other programs insist on the right one. So each
follows from its record's name.
"""

import re
from base64 import b64decode
from typing import Any

import numpy as np

from retarget.formats.fbx.records import (
    MAX_VALUES,
    NAME_END,
    Array,
    Budget,
    Letter,
    Long,
    Record,
    record,
)

_TOKEN = re.compile(
    r"""(?:[\s,]|;[^\n]*+)*+(?:
        (?P<name>[A-Za-z_][\w|-]{0,254}+)[ \t]*+:
        | "(?P<text>[^"]*+)"
        | (?P<word>[^\s,;{}"*]++)
        | \*\d++\s*+\{\s*+(?:a:)?(?P<array>[^{}]*+)\}
        | (?P<brace>[{}])
        | (?P<end>\Z)
    )""",
    re.VERBOSE | re.ASCII,
)
_ESCAPES = {"&quot;": '"', "&cr;": "\r", "&lf;": "\n"}
_INTEGER_ARRAYS = re.compile(
    r"Index|^(Edges|Materials|Smoothing|TextureId|PolygonGroup|KeyAttrFlags|KeyAttrRefCount)$"
)
_OTHER_ARRAYS = {"KeyTime": "l", "KeyValueFloat": "f", "Visibility": "b", "Hole": "b"}
_LONGS = {"C", "Document", "RootNode", "Node", "LocalTime", "ReferenceTime"}
_REALS = {
    *("Default", "DeformPercent", "Link_DeformAcuracy", "ModelUVTranslation", "ModelUVScaling"),
    *("Position", "Up", "LookAt", "AudioColor", "CameraOrthoZoom"),
}
_INTEGER_PROPERTIES = {
    *("int", "integer", "enum", "bool", "visibility inheritance", "blob"),
    *("short", "ushort", "byte", "ubyte", "uinteger"),
}
_LONG_PROPERTIES = {"ktime", "time", "longlong", "ulonglong"}
_NAMING = {"SceneInfo", "TextureName", "Media", "Connect", "Model"}


def parse_text(data: bytes) -> tuple[Record, int]:
    """The file's records, under a nameless one, and its version. Raises ValueError if damaged."""
    text = data.decode("utf-8-sig", errors="surrogateescape")
    if "FBXHeaderExtension" not in text[:65536]:
        raise ValueError("it is not an FBX file")
    root = record("", children=_records(text))
    return root, int((root.find("FBXHeaderExtension") or root).value("FBXVersion", 0))


def _records(text: str) -> list[Record]:
    blocks: list[tuple[str, list[Record]]] = [("", [])]
    budget, at, name = Budget(), 0, ""
    values: list[Any] = []
    while token := _TOKEN.match(text, at):
        at, kind = token.end(), token.lastgroup or ""
        content = token[kind]
        if kind in ("text", "word", "array"):
            if not name or len(values) > MAX_VALUES:
                break
            if kind == "array":
                values.append(array := _array(name, content))
                budget.add_array(array.size_bytes)
            else:
                values.append(_unescaped(content) if kind == "text" else _word(content))
            continue
        children: list[Record] | None = [] if content == "{" else None
        if name:
            budget.add_record(len(blocks), len(values))
            parent, siblings = blocks[-1]
            siblings.append(record(name, *_typed(parent, name, values), children=children))
            if children is not None:
                blocks.append((name, children))
        elif children is not None:
            break
        if kind == "end":
            if len(blocks) > 1:
                raise ValueError("it is truncated")
            return blocks[0][1]
        if content == "}":
            if len(blocks) == 1:
                break
            blocks.pop()
        name, values = content if kind == "name" else "", []
    line = text.count("\n", 0, at) + 1
    raise ValueError(f"it is damaged at line {line}")


def _unescaped(text: str) -> str:
    for escape, character in _ESCAPES.items() if "&" in text else ():
        text = text.replace(escape, character)
    return text


def _word(word: str) -> int | float | bytes:
    """A number, or else bare letters."""
    try:
        number = float(word.partition("#")[0])
    except ValueError:
        return word.encode(errors="surrogateescape")
    return int(word) if word.lstrip("-").isdecimal() and abs(int(word)) < 2**63 else number


def _array(name: str, text: str) -> Array:
    code = "i" if _INTEGER_ARRAYS.search(name) else _OTHER_ARRAYS.get(name, "d")
    # Windows writes what is no number as 1.#IND and the like.
    text = re.sub(r"1\.#\w+", "0", text) if "#" in text else text
    # Times do not fit in a float.
    kind = np.int64 if code in "il" else float
    try:
        rows = ["".join(text.split()).rstrip(",")]
        values = np.loadtxt(rows, kind, None, ",", ndmin=1) if rows[0] else np.zeros(0, kind)
    except ValueError as error:
        raise ValueError(f"its {name} holds a value that is no number") from error
    if name == "KeyAttrDataFloat":
        # Since 7.2 these floats are written as the integers that have the same bits.
        code, values = (
            "f",
            values if "." in text else values.astype(np.int64).astype("<i4").view("<f4"),
        )
    return Array.of(values, code, deflate=False)


def _typed(parent: str, name: str, values: list[Any]) -> list[Any]:
    if name in ("Content", "BinaryData") and all(isinstance(value, str) for value in values):
        return [b"".join(b64decode(chunk) for chunk in values)]
    kind: type = float if any(isinstance(value, float) for value in values) else int
    if name == "P":
        stated = str(values[1:2] and values[1]).lower()
        kind = (
            int if stated in _INTEGER_PROPERTIES else Long if stated in _LONG_PROPERTIES else float
        )
    elif parent == "Objects" or name in _LONGS:
        kind = Long
    elif name in _REALS or "OFFSET" in name:
        kind = float
    is_naming = parent == "Objects" or name in _NAMING
    return [_converted(value, kind, is_naming) for value in values]


def _converted(value: Any, kind: type, is_naming: bool) -> Any:
    if isinstance(value, bytes):
        return Letter(value[0])
    if isinstance(value, str) and is_naming and "::" in value:
        family, _, name = value.partition("::")
        return name + NAME_END + family
    if isinstance(value, int | float):
        if kind is float or not abs(value) < 2**63:
            return float(value)
        return kind(value) if abs(value) < 2**31 else Long(value)
    return value
