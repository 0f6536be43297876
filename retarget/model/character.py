"""A skinned character, as the writers and the renderer take it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from retarget.math.arrays import Floats, Ints, cross, unit
from retarget.model.skeleton import Skeleton

Colour = tuple[float, float, float]
"""Red, green and blue in sRGB, 0 to 1."""


def linear_colour(colour: Colour) -> Colour:
    """From sRGB."""
    red, green, blue = (
        float(c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4) for c in colour
    )
    return red, green, blue


def srgb_colour(linear: Floats) -> Colour:
    """The inverse of `linear_colour`, for a colour that may be out of range."""
    red, green, blue = (
        float(c * 12.92 if c <= 0.0031308 else 1 + 1.055 * (c ** (1 / 2.4) - 1))
        for c in np.nan_to_num(linear).clip(0, 1)
    )
    return red, green, blue


@dataclass(frozen=True, eq=False)
class Texture:
    """A base colour map, which multiplies its material's colour."""

    image: bytes
    """An image file's contents."""
    is_cut_out: bool
    """Whether its transparent pixels are holes (alpha testing)."""


@dataclass(frozen=True, eq=False)
class Material:
    """How a surface looks."""

    name: str
    colour: Colour
    """The base colour."""
    texture: Texture | None = None
    is_one_sided: bool = True
    """Whether back faces are culled."""
    normal_map: bytes = b""
    """An image file's contents, or nothing. Like the next, it is exported but not drawn."""
    emissive_map: bytes = b""


@dataclass(frozen=True, eq=False)
class MorphTarget:
    """A blend shape as its artist made it."""

    name: str
    vertices: Ints
    """Those that it moves."""
    offsets: Floats
    """(len(vertices), 3)."""
    weight: float = 0.0
    """How much of it shows when nothing is playing."""
    expressions: dict[str, float] = field(default_factory=dict)
    """How much of it each of our expressions adds."""

    @classmethod
    def sparse(
        cls, name: str, offsets: Floats, weight: float, expressions: dict[str, float]
    ) -> "MorphTarget":
        """From an offset for every vertex."""
        moved = np.flatnonzero(offsets.any(axis=1))
        return cls(name, moved, offsets[moved], weight, expressions)


@dataclass(frozen=True, eq=False)
class Mesh:
    """A skinned triangle mesh with one material."""

    material: Material
    positions: Floats
    """(vertices, 3), in the bind pose."""
    normals: Floats
    """(vertices, 3), of unit length."""
    triangles: Ints
    """(triangles, 3), anticlockwise from outside."""
    joints: Ints
    """(vertices, 4): indices into the character's `joints`."""
    weights: Floats
    """(vertices, 4), summing to one."""
    uvs: Floats | None = None
    """(vertices, 2), from the image's top left, if the material has a texture."""
    shapes: dict[str, Floats] = field(default_factory=dict)
    """Blend shapes: how far each expression moves each vertex, (vertices, 3)."""
    name: str = ""
    """The joint's, if it is on one. The parts of one object share it, and their targets' names."""
    targets: tuple[MorphTarget, ...] = ()
    """Every blend shape, from `Asset.read_whole_meshes` alone."""


@dataclass(frozen=True, eq=False)
class Character:
    """Meshes, and the skin that binds them to a skeleton."""

    meshes: tuple[Mesh, ...]
    joints: Ints
    """The skeleton's joints that carry skin. One may be listed more than once."""
    inverse_binds: Floats
    """(joints, 4, 4): inverse bind matrices, from the meshes' space to each unscaled joint's."""

    @classmethod
    def at_rest(cls, skeleton: Skeleton, meshes: tuple[Mesh, ...]) -> "Character":
        """From meshes that were modelled around a skeleton at rest."""
        binds = np.tile(np.eye(4), (len(skeleton), 1, 1))
        binds[:, :3, 3] = -skeleton.rest_positions()
        return cls(meshes, np.arange(len(skeleton)), binds)


def prefixed(by_name: dict[str, Floats], number: int) -> dict[str, Floats]:
    """Expressions under the names that `side_by_side` gives those of character `number`."""
    return {f"{number}/{name}": values for name, values in by_name.items()}


def side_by_side(characters: Sequence[Character], skeleton_sizes: Sequence[int]) -> Character:
    """Several characters as one, whose skeleton is all of theirs in a row."""
    firsts = np.cumsum([0, *(len(character.joints) for character in characters)])
    meshes = tuple(
        replace(mesh, joints=mesh.joints + first, shapes=prefixed(mesh.shapes, number))
        for number, (character, first) in enumerate(zip(characters, firsts, strict=False))
        for mesh in character.meshes
    )
    joints = [
        c.joints + n for c, n in zip(characters, np.cumsum([0, *skeleton_sizes]), strict=False)
    ]
    return Character(
        meshes, np.concatenate(joints), np.concatenate([c.inverse_binds for c in characters])
    )


def vertex_normals(positions: Floats, triangles: Ints) -> Floats:
    """(vertices, 3): the area-weighted mean of the normals of the triangles round each vertex."""
    a, b, c = positions[triangles.T]
    corners, faces = triangles.ravel(), cross(b - a, c - a).T
    sums = [np.bincount(corners, axis.repeat(3), len(positions)) for axis in faces]
    return unit(np.column_stack(sums))


def scattered(areas: Floats, count: int) -> tuple[Ints, Floats]:
    """Random points, evenly spread over triangles, and the same each time.

    Returns each one's triangle, and its shares (count, 3) of the corners.
    """
    random = np.random.default_rng(0)
    chosen = random.choice(len(areas), count, p=areas / areas.sum())
    return chosen, random.dirichlet(np.ones(3), count)
