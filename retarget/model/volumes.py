"""A body's volumes, for keeping its limbs out of itself and on what they touch.

`BodyShape`'s ellipsoids say how low a part reaches, but cut the corners off a helmet. So what a
limb may meet is a convex hull with a fixed number of faces (a k-DOP), and the limb is a row of
small ellipsoids, its probes. Each is in the frame of its bone, in metres.
"""

from dataclasses import dataclass
from itertools import product
from typing import NamedTuple, Self

import numpy as np

from retarget.math.arrays import Floats, unit
from retarget.model.body_shape import COLLIDER, BodyShape
from retarget.model.fingers import FLAT
from retarget.model.humanoid import AVERAGE, BONE, SIDES, limb_length
from retarget.model.skeleton import Skeleton

_GRID = np.array(list(product(range(-2, 3), repeat=3)))
_DIRECTIONS = unit(_GRID[np.gcd.reduce(_GRID, axis=1) == 1].astype(float))
_ROUNDING = 0.04
"""Of a hull's edges, against its least radius."""


class Part(NamedTuple):
    """A row of `HULLS` or `PROBES`."""

    kind: str
    side: str
    """One of `SIDES`, or blank on the midline."""
    bone: int
    along: float = 0.0
    """For a probe, how far along its bone it lies."""


CORE = ("skull", "ribs", "waist", "pelvis")
_LIMB_BONES = {
    "UpperArm": ("LowerArm", 0.045, 0.04),
    "LowerArm": ("Hand", 0.04, 0.026),
    "Hand": ("", 0.0, 0.0),
    "UpperLeg": ("LowerLeg", 0.08, 0.055),
    "LowerLeg": ("Foot", 0.055, 0.038),
}
"""Each one's child, and an adult's radius at either end, in metres."""
HULLS = (
    *(
        Part(k, "", BONE[b])
        for k, b in zip(CORE, ("head", "upperChest", "spine", "hips"), strict=True)
    ),
    *(Part(kind, side, BONE[side + kind]) for side in SIDES for kind in _LIMB_BONES),
)
_ALONG = {
    "UpperArm": (0.7,),
    "LowerArm": (0.05, 0.3, 0.55, 0.8),
    "Hand": (0.05, 0.35, 0.62, 0.87),
    "UpperLeg": (0.7,),
    "LowerLeg": (0.0, 0.3, 0.6, 0.9),
}
PROBES = tuple(
    Part(kind, side, BONE[side + kind], along)
    for side in SIDES
    for kind, places in _ALONG.items()
    for along in places
) + tuple(Part("Thumb", side, BONE[side + "Hand"], 0.35) for side in SIDES)
HULL_BONES, PROBE_BONES = (np.array([part.bone for part in parts]) for parts in (HULLS, PROBES))
PALMS, FINGERTIPS = (
    [PROBES.index(Part("Hand", side, BONE[side + "Hand"], along)) for side in SIDES]
    for along in (0.35, 0.87)
)
"""The left and right probe of each."""


@dataclass(frozen=True, eq=False)
class Hull:
    """A convex volume: the points that lie behind all its faces."""

    centre: Floats
    radii: Floats
    """(3,): with `centre`, the box round it."""
    normals: Floats
    """(faces, 3), outwards."""
    offsets: Floats
    """(faces,): each one's distance from the bone's joint, along its normal."""

    @classmethod
    def around(cls, points: Floats, strays: int = 0) -> Self:
        """The hull of (n, 3), leaving so many of them outside each face."""

        def reach(normals: Floats) -> Floats:
            heights = normals.astype("f4") @ points.T.astype("f4")
            heights.partition(-1 - strays, axis=1)
            return np.asarray(heights[:, -1 - strays], float)

        high, low = reach(np.eye(3)), -reach(-np.eye(3))
        radii = np.maximum((high - low) / 2, 1e-4)
        # Spread over its own proportions, the faces can follow a long bone's taper.
        normals = unit(_DIRECTIONS / radii)
        return cls((high + low) / 2, radii, normals.astype("f4"), reach(normals).astype("f4"))

    def heights(self, points: Floats) -> Floats:
        """(n, 3) -> (faces, n): how far in front of each face. The most is the signed distance."""
        heights = self.normals @ points.T.astype(np.float32)
        heights -= self.offsets[:, None]
        return np.asarray(heights)

    def way_out(self, heights: Floats) -> tuple[Floats, Floats]:
        """From `heights`: the signed distances (n,), and the directions (n, 3) in which they grow.

        The deeper a point, the more faces have a say, so its way out never flips between two.
        """
        distances = heights.max(axis=0)
        softness = np.float32(_ROUNDING * self.radii.min()) + 0.3 * np.maximum(-distances, 0)
        shares = heights - distances
        shares *= 1 / softness
        # Clipped, as numbers too small for a float are slow.
        np.exp(np.maximum(shares, -30, out=shares), out=shares)
        return distances.astype(float), unit((shares.T @ self.normals).astype(float))


@dataclass(frozen=True, eq=False)
class Volumes:
    """One body's `HULLS` and `PROBES`."""

    hulls: tuple[Hull, ...]
    centres: Floats
    """(probes, 3)."""
    radii: Floats
    """(probes, 3): wide enough to cover the skin, which is what keeps clear."""
    snug_radii: Floats
    """(probes, 3): without what sticks out, such as a thumb. This is what touches."""
    size: float
    """The body's, against an adult's."""
    finger_rest: Floats | None = None
    """The angles of the fingers that the probes were measured on. None if they cannot bend."""


def bone_span(skeleton: Skeleton, part: Part) -> Floats:
    """(3,): from a limb bone's joint to its end."""
    child = "" if part.kind == "Thumb" else _LIMB_BONES[part.kind][0]
    return np.asarray(
        skeleton.offsets[BONE[part.side + child]] if child else skeleton.tips[part.bone]
    )


def average_volumes(skeleton: Skeleton, shape: BodyShape) -> Volumes:
    """From a body's ellipsoids, with an adult's limbs between them."""
    size = limb_length(skeleton) / limb_length(AVERAGE)

    def section(part: Part, along: float) -> tuple[Floats, Floats]:
        centre = bone_span(skeleton, part) * along
        if part.kind not in ("Hand", "Thumb"):
            _, first, last = _LIMB_BONES[part.kind]
            return centre, np.full(3, (first + (last - first) * along) * size)
        name = "Wrist" if along < 0.2 else "Palm" if along < 0.7 else "Fingers"
        return centre, shape.radii[COLLIDER[part.side + name]] * [0.7, 1, 1]

    def hull(part: Part) -> Hull:
        if part.kind in CORE:
            ellipsoids = [(shape.centres[COLLIDER[part.kind]], shape.radii[COLLIDER[part.kind]])]
        else:
            ellipsoids = [section(part, along) for along in (0.1, 0.5, 0.9)]
        return Hull.around(
            np.vstack([centre + radii * _DIRECTIONS for centre, radii in ellipsoids])
        )

    centres, radii = map(np.array, zip(*(section(p, p.along) for p in PROBES), strict=True))
    return Volumes(tuple(map(hull, HULLS)), centres, radii, radii, size, np.stack([FLAT, FLAT]))
