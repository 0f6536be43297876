"""A skinned character, as the writers and the renderer take it."""

from dataclasses import dataclass

from retarget.arrays import Floats, Ints
from retarget.skeleton import Skeleton

Colour = tuple[float, float, float]
"""Red, green and blue in sRGB, 0 to 1."""


@dataclass(frozen=True, eq=False)
class Mesh:
    """A surface of one material, in the world with the skeleton at rest."""

    name: str
    colour: Colour
    positions: Floats
    """(vertices, 3)."""
    normals: Floats
    """(vertices, 3)."""
    triangles: Ints
    """(triangles, 3), anticlockwise from outside."""
    joints: Ints
    """(vertices, 4)."""
    weights: Floats
    """(vertices, 4), summing to one."""


@dataclass(frozen=True, eq=False)
class Character:
    skeleton: Skeleton
    meshes: tuple[Mesh, ...]
