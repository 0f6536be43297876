"""The statements of a Wavefront OBJ file, as arrays and triangles. Faults raise ValueError."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from io import StringIO
from itertools import repeat

import numpy as np

from retarget.autorig.surface import MAX_TRIANGLES, MAX_VERTICES
from retarget.formats.polygons import MAX_CORNERS, triangulated
from retarget.math.arrays import Floats, Ints

MAX_GROUPS = 10_000
"""Of the pairs of an object and a material."""
_FACES_AT_ONCE = 50_000
_MISSING_INDICES = ("/0/0", "/0", "")


@dataclass(frozen=True, eq=False)
class Geometry:
    positions: Floats
    colours: Floats | None
    """(positions, 3), in sRGB from 0 to 1."""
    uvs: Floats
    normals: Floats
    groups: dict[tuple[str, str], Ints]
    """(object, material) -> (triangles, 3, 3): each corner's position, UV and normal, or -1."""
    libraries: list[str]
    """What follows each `mtllib`."""


@dataclass(eq=False)
class _Faces:
    lines: list[str] = field(default_factory=list)
    counts: list[tuple[int, int, int]] = field(default_factory=list)
    """How many positions, UVs and normals came before each, which negative indices count from."""


def statements(data: bytes) -> Iterator[tuple[str, str]]:
    """Each line's keyword, in lower case, and the rest. Continued lines are joined."""
    text = data.decode("utf-8-sig", "replace").replace("\t", " ")
    for line in StringIO(re.sub(r"\\ *\r?\n", " ", text), None):
        keyword, _, rest = line.strip().partition(" ")
        yield keyword.lower(), rest


def read_geometry(data: bytes) -> Geometry:
    """Polygons become triangles. Points, lines and free-form surfaces are left out."""
    if b"\0" in data[:1000]:
        raise ValueError("it is not text in UTF-8 or ASCII, as an OBJ mesh is")
    _check_count(data.count(b"\nv "), MAX_VERTICES, "vertices")
    _check_count(data.count(b"\nf "), MAX_TRIANGLES, "faces")
    v, vt, vn, libraries, painted = (list[str]() for _ in range(5))
    lists = {"v": v, "vt": vt, "vn": vn, "mtllib": libraries, "#mrgb": painted}
    groups: dict[tuple[str, str], _Faces] = {}
    name = material = ""
    faces, has_objects = None, False
    for keyword, rest in statements(data):
        if keyword in lists:
            lists[keyword].append(rest)
        elif keyword == "f":
            faces = faces or groups.setdefault((name, material), _Faces())
            faces.lines.append(rest.partition("#")[0])
            faces.counts.append((len(v), len(vt), len(vn)) if "-" in rest else (0, 0, 0))
        elif keyword == "usemtl":
            material, faces = rest.strip(), None
        elif keyword == "o" or (keyword == "g" and not has_objects):
            name, faces, has_objects = rest.strip(), None, keyword == "o"
    _check_count(len(v), MAX_VERTICES, "vertices")
    _check_count(len(groups), MAX_GROUPS, "objects and materials")
    positions, uvs, normals = _numbers(v, 3, "v"), _numbers(vt, 2, "vt"), _numbers(vn, 3, "vn")
    sizes, triangles, total = np.array([len(v), len(vt), len(vn)]), {}, 0
    for key, own in groups.items():
        batches = []
        for start in range(0, len(own.lines), _FACES_AT_ONCE):
            chosen = slice(start, start + _FACES_AT_ONCE)
            batches.append(_triangles(own.lines[chosen], own.counts[chosen], sizes, positions))
            _check_count(total := total + len(batches[-1]), MAX_TRIANGLES, "triangles")
        if len(whole := np.concatenate(batches)):
            triangles[key] = whole
    if not triangles:
        raise ValueError("it has no faces")
    return Geometry(positions, _colours(v, painted), uvs, normals, triangles, libraries)


def _check_count(count: int, limit: int, what: str) -> None:
    if count > limit:
        raise ValueError(f"it has more than the limit of {limit:,} {what}")


def _numbers(lines: list[str], width: int, keyword: str, first: int = 0) -> Floats:
    """(lines, width). A UV may give only its first number."""
    if not lines:
        return np.zeros((0, width))
    padded = (line.partition("#")[0] + (" 0" if keyword == "vt" else " _") for line in lines)
    try:
        values = np.loadtxt(padded, usecols=range(first, first + width), ndmin=2)
    except ValueError as error:
        cause = ", with decimal points and not commas" if "," in str(error).split(" to ")[0] else ""
        raise ValueError(f"each {keyword!r} line needs {width} numbers{cause}") from error
    if keyword != "v":
        # Some programs write these for a face of no area.
        return np.where(np.abs(values) < 1e9, values, 0)
    if not (np.abs(values) < 1e9).all():
        raise ValueError("a vertex holds a value that is no number")
    return values


def _colours(vertices: list[str], painted: list[str]) -> Floats | None:
    """Those after each position, as scanners write them, or else ZBrush's polypaint."""
    has_colour = [
        line.count(" ") >= 5 and len(line.partition("#")[0].split()) >= 6 for line in vertices
    ]
    if any(has_colour):
        own = _numbers(
            [line for line, has in zip(vertices, has_colour, strict=True) if has], 3, "v", 3
        )
        colours = np.ones((len(vertices), 3))
        colours[has_colour] = own / (255 if own.max() > 2 else 1)
        return colours.clip(0, 1)
    digits = "".join(painted).replace(" ", "")
    if len(digits) != 8 * len(vertices):
        return None
    return np.frombuffer(bytes.fromhex(digits), np.uint8).reshape(-1, 4)[:, 1:] / 255


def _triangles(
    lines: list[str], counts: list[tuple[int, int, int]], sizes: Ints, positions: Floats
) -> Ints:
    lengths = np.array([len(line.split()) for line in lines])
    _check_count(lengths.max(), MAX_CORNERS, "corners in one face")
    if lengths.max() < 3:
        return np.zeros((0, 3, 3), int)
    try:
        corners = _corners(" ".join(lines).split())
    except (ValueError, IndexError, OverflowError) as error:
        raise ValueError("a face has a corner that is not like 1, 1/2, 1//3 or 1/2/3") from error
    is_given = corners != 0
    if corners.min() < 0:
        corners = np.where(corners < 0, corners + np.repeat(counts, lengths, axis=0) + 1, corners)
    corners = corners - 1
    is_known = is_given & (corners >= 0) & (corners < sizes)
    if not is_known[:, 0].all():
        raise ValueError("a face refers to a vertex that it does not have")
    # Some programs number UVs and normals that they then do not write.
    corners[~is_known] = -1
    return np.asarray(corners[triangulated(lengths, positions[corners[:, 0]])])


def _corners(texts: list[str]) -> Ints:
    """(corners, 3), as they are written, with 0 for an index that is left out."""
    slashes = texts[0].count("/")
    text = " ".join(texts).replace("//", "/0/") + " "
    if "/ " in text or set(map(str.count, texts, repeat("/"))) != {slashes}:
        stripped = (corner.rstrip("/") for corner in text.split())
        text, slashes = " ".join(c + _MISSING_INDICES[c.count("/")] for c in stripped), 2
    given = np.loadtxt([text.replace("/", " ")], int, comments=None).reshape(
        len(texts), slashes + 1
    )
    return np.pad(given, ((0, 0), (0, 2 - slashes)))
