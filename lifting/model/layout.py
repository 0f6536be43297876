"""Keypoint layouts: which points of a body a network reports, in which order, and how they join."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from retarget.math.arrays import Bools, Floats, Ints
from retarget.model.humanoid import SIDES, other_side


def _both_sides(*parts: str) -> tuple[str, ...]:
    return tuple(side + part for part in parts for side in SIDES)


COCO_NAMES = (
    "nose",
    *_both_sides("Eye", "Ear", "Shoulder", "Elbow", "Wrist", "Hip", "Knee", "Ankle"),
)
"""COCO's 17 keypoints, in its order. Every layout has these, so any code may ask for them."""

_CHAINS = (
    ("Shoulder", "Elbow", "Wrist", "Index", "Pinky", "Wrist"),
    ("Shoulder", "Hip", "Knee", "Ankle", "Heel", "Toe", "Ankle"),
    ("Eye", "Ear"),
)
_LINKS = (
    *(_both_sides(part) for part in ("Shoulder", "Hip")),
    *(("nose", eye) for eye in _both_sides("Eye")),
    *((side + a, side + b) for side in SIDES for chain in _CHAINS for a, b in pairwise(chain)),
)


class Edge(NamedTuple):
    """A line of the stick figure, between two keypoints' indices."""

    start: int
    end: int
    side: str
    """The side of the body: "left", "right" or "centre"."""


@dataclass(frozen=True)
class KeypointLayout:
    """The keypoints along an array's keypoint axis. Layouts with the same names are equal.

    A name that starts with "left" or "right" is that side of the person, and needs its twin.
    Raises ValueError if a name repeats, lacks its twin, or one of `COCO_NAMES` is missing.
    Lookups are cached, and their arrays are read-only. Any thread may use a layout.
    """

    names: tuple[str, ...]
    _pairs: dict[tuple[str, ...], Ints] = field(
        default_factory=dict, init=False, repr=False, compare=False
    )

    def __post_init__(self) -> None:
        if missing := {*COCO_NAMES, *map(other_side, self.names)}.difference(self.names):
            raise ValueError(f"The keypoint layout lacks {', '.join(sorted(missing))}.")
        if len(self._indices) < len(self.names):
            raise ValueError("The keypoint layout repeats a name.")

    def __len__(self) -> int:
        return len(self.names)

    def __contains__(self, name: object) -> bool:
        return name in self._indices

    def index(self, name: str) -> int:
        """Where a keypoint such as "leftKnee" is. Raises KeyError if the layout lacks it."""
        return self._indices[name]

    def pairs(self, *parts: str) -> Ints:
        """The indices of the left, then the right, of each part, such as "Knee".

        A part that the layout lacks is left out.
        """
        if parts not in self._pairs:
            found = [self.index(name) for name in _both_sides(*parts) if name in self]
            self._pairs[parts] = _read_only(found)
        return self._pairs[parts]

    @cached_property
    def opposite(self) -> Ints:
        """(keypoints,): the index of each keypoint's mirror image. The nose is its own."""
        return _read_only([self.index(other_side(name)) for name in self.names])

    @property
    def torso(self) -> Ints:
        """The shoulders, then the hips."""
        return self.pairs("Shoulder", "Hip")

    @property
    def limb_joints(self) -> Ints:
        """The twelve joints of the arms and legs, on which poses are compared."""
        return self.pairs("Shoulder", "Elbow", "Wrist", "Hip", "Knee", "Ankle")

    @property
    def lower_legs(self) -> Ints:
        """The knees and all below them, left and right by turns."""
        return self.pairs("Knee", "Ankle", "Heel", "Toe")

    @cached_property
    def edges(self) -> tuple[Edge, ...]:
        """The stick figure."""
        return tuple(
            Edge(self.index(a), self.index(b), "centre" if a == other_side(b) else side_of(b))
            for a, b in _LINKS
            if a in self and b in self
        )

    @cached_property
    def _indices(self) -> dict[str, int]:
        return {name: index for index, name in enumerate(self.names)}


def side_of(name: str) -> str:
    """The side that a keypoint is on: "left", "right" or "centre"."""
    return next((side for side in SIDES if name.startswith(side)), "centre")


def union(layouts: Iterable[KeypointLayout]) -> KeypointLayout:
    """The layout with every keypoint of one or more layouts, in the order first met."""
    first, *rest = dict.fromkeys(layouts)
    names = dict.fromkeys(name for layout in (first, *rest) for name in layout.names)
    return KeypointLayout(tuple(names)) if rest else first


def convert_keypoints(
    source: KeypointLayout, target: KeypointLayout, pixels: Floats, **values: Floats
) -> dict[str, Any]:
    """Pixels (..., keypoints, 2) and other values (..., keypoints) in another layout, by name.

    A keypoint that the source lacks has values of zero. Its pixel is that of the point that it
    hangs from, such as a toe's ankle, or else the nose's, so that it is at least on the body.
    """
    indices, is_present = _correspondence(source, target)
    converted = {name: array[..., indices] * is_present for name, array in values.items()}
    return {"pixels": pixels[..., indices, :], **converted}


@cache
def _correspondence(source: KeypointLayout, target: KeypointLayout) -> tuple[Ints, Bools]:
    indices = {name: source.index(name) for name in source.names}
    for parent, child in _LINKS:
        indices.setdefault(child, indices[parent])
    sources = _read_only([indices.get(name, indices["nose"]) for name in target.names])
    return sources, np.array([name in source for name in target.names])


def _read_only(indices: list[int]) -> Ints:
    array = np.array(indices, int)
    array.flags.writeable = False
    return array


BLAZEPOSE_25 = KeypointLayout(
    (
        "nose",
        *_both_sides("Eye", "Ear", "Shoulder", "Elbow", "Wrist", "Pinky", "Index"),
        *_both_sides("Hip", "Knee", "Ankle", "Heel", "Toe"),
    )
)
"""BlazePose's 33 landmarks without the eyes' corners, the mouth and the thumbs.

The shipped body networks report it, and the lifter is trained on it.
"""
