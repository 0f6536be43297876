"""Smooth skinned surfaces, from a few cross-sections."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from retarget.math.arrays import Floats, Ints, sample, smoothstep
from retarget.model.humanoid import BONE, BONES, MIRROR, OPPOSITE

Skin = Callable[[Floats], Floats]
"""Positions (vertices, 3) -> weights (vertices, bones)."""


@dataclass(frozen=True, eq=False)
class Surface:
    """A skinned triangle mesh on the average skeleton, at rest."""

    positions: Floats
    """(vertices, 3), in metres."""
    triangles: Ints
    """(triangles, 3): vertex indices, anticlockwise from outside."""
    weights: Floats
    """(vertices, bones): skin weights, which sum to 1."""

    def mirrored(self) -> "Surface":
        """The same on the other side of the body, skinned to that side's bones."""
        return Surface(self.positions * MIRROR, self.triangles[:, ::-1], self.weights[:, OPPOSITE])

    def moved(self, move: Callable[[Floats], Floats]) -> "Surface":
        """Deformed by a function of its positions (vertices, 3). The weights stay."""
        return replace(self, positions=move(self.positions))


def join(surfaces: Sequence[Surface]) -> Surface:
    """Concatenate surfaces into one. No vertices are welded."""
    starts = np.cumsum([0] + [len(surface.positions) for surface in surfaces])
    return Surface(
        np.concatenate([surface.positions for surface in surfaces]),
        np.concatenate([s.triangles + start for s, start in zip(surfaces, starts, strict=False)]),
        np.concatenate([surface.weights for surface in surfaces]),
    )


def rigid(bone: str) -> Skin:
    """Skin that is wholly on one bone."""
    return lambda positions: np.tile(np.eye(len(BONES))[BONE[bone]], (len(positions), 1))


def chain(axis: int, first: str, *blends: tuple[float, float, str]) -> Skin:
    """Skin that starts on `first`, and blends to each (start, end, bone) along an axis."""

    def skin(positions: Floats) -> Floats:
        weights = rigid(first)(positions)
        for start, end, bone in blends:
            blend = smoothstep(positions[:, axis], start, end)[:, None]
            weights = weights * (1 - blend) + rigid(bone)(positions) * blend
        return weights

    return skin


def loft(axis: int, sections: Floats, skin: Skin, sides: int = 14, square: float = 2.0) -> Surface:
    """A closed tube along an axis.

    Each row of `sections` is a centre (3) and the radii (2) along the two other axes, in xyz
    order. `square` is the superellipse's exponent: above 2, it tends to a rounded box.
    """
    if sections[0, axis] > sections[-1, axis]:
        sections = sections[::-1]
    others = [other for other in range(3) if other != axis]
    angles = np.linspace(0, 2 * np.pi, sides, endpoint=False) + np.pi / 2
    circle = np.stack([np.cos(angles), np.sin(angles)], axis=1)
    circle = np.sign(circle) * np.abs(circle) ** (2 / square)
    rings = np.repeat(sections[:, None, :3], sides, axis=1)
    rings[..., others] += circle * sections[:, None, 3:]
    positions = np.concatenate([rings.reshape(-1, 3), sections[[0, -1], :3]])

    ring = np.arange(len(sections) * sides).reshape(-1, sides)
    next_in_ring = np.roll(ring, -1, axis=1)
    bottom, top = np.full(sides, ring.size), np.full(sides, ring.size + 1)
    corners = (
        (ring[:-1], next_in_ring[:-1], next_in_ring[1:]),
        (ring[:-1], next_in_ring[1:], ring[1:]),
        (bottom, next_in_ring[0], ring[0]),
        (top, ring[-1], next_in_ring[-1]),
    )
    triangles = np.concatenate([np.stack(three, axis=-1).reshape(-1, 3) for three in corners])
    # X then Z is a left-handed pair about Y.
    return Surface(positions, triangles[:, ::-1] if axis == 1 else triangles, skin(positions))


def rounded(sections: Sequence[Sequence[float]]) -> Floats:
    """Smooth a profile of `loft` sections by one step of Chaikin's corner cutting."""
    rows = np.array(sections, float)
    cuts = (np.arange(len(rows) - 1)[:, None] + [0.25, 0.75]).ravel()
    return sample(rows, np.concatenate([[0], cuts, [len(rows) - 1]]))


def cut(sections: Floats, axis: int, low: float, high: float) -> Floats:
    """The part of a profile between two coordinates along its axis."""
    sections = sections[np.argsort(sections[:, axis])]
    along = sections[:, axis]
    first, last = np.interp([low, high], along, np.arange(len(along)))
    inner = np.flatnonzero((along > max(low, along[0])) & (along < min(high, along[-1])))
    return sample(sections, np.concatenate([[first], inner, [last]]))


def ellipsoid(
    centre: Sequence[float], radii: Sequence[float], skin: Skin, detail: int = 8
) -> Surface:
    """An axis-aligned ellipsoid, with `detail` segments from pole to pole along Z."""
    angles = np.linspace(0, np.pi, detail + 1)[1:-1]
    sections = np.tile([*centre, 0.0, 0.0], (len(angles), 1))
    sections[:, 2] -= np.cos(angles) * radii[2]
    sections[:, 3:] = np.sin(angles)[:, None] * radii[:2]
    return loft(2, sections, skin, sides=detail + 2)
