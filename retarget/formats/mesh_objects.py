"""A character's meshes as its artist sees them: named objects, each with one or more materials."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np

from retarget.math.arrays import Ints
from retarget.model.character import Material, Mesh, MorphTarget
from retarget.model.skeleton import unique_names


@dataclass(frozen=True, eq=False)
class MeshObject:
    name: str
    parts: tuple[Mesh, ...]
    """One for each material. Their `targets` have the same names, in the same order."""

    @property
    def is_skinned(self) -> bool:
        return any(part.weights.any() for part in self.parts)

    def joined(self) -> tuple[Mesh, Ints]:
        """All of it as one mesh, and the part that each triangle is from."""
        parts = self.parts
        firsts = np.cumsum([0, *(len(part.positions) for part in parts[:-1])])
        width = max(part.joints.shape[1] for part in parts)
        joints, weights = (
            np.vstack([np.pad(rows, ((0, 0), (0, width - rows.shape[1]))) for rows in each])
            for each in ([p.joints for p in parts], [p.weights for p in parts])
        )
        uvs = [np.zeros((len(p.positions), 2)) if p.uvs is None else p.uvs for p in parts]
        targets = tuple(
            replace(
                same[0],
                vertices=np.concatenate(
                    [t.vertices + n for t, n in zip(same, firsts, strict=True)]
                ),
                offsets=np.vstack([target.offsets for target in same]),
            )
            for same in zip(*(part.targets for part in parts), strict=True)
        )
        mesh = Mesh(
            parts[0].material,
            np.vstack([part.positions for part in parts]),
            np.vstack([part.normals for part in parts]),
            np.vstack([part.triangles + n for part, n in zip(parts, firsts, strict=True)]),
            joints,
            weights,
            np.vstack(uvs) if any(part.uvs is not None for part in parts) else None,
            targets=targets,
        )
        return mesh, np.repeat(np.arange(len(parts)), [len(part.triangles) for part in parts])


def mesh_objects(meshes: Iterable[Mesh]) -> list[MeshObject]:
    """Those with no name make a body, and a face if they have blend shapes."""
    groups: dict[str, list[Mesh]] = {"Body": []}
    for mesh in meshes:
        groups.setdefault(mesh.name or ("Face" if mesh.shapes else "Body"), []).append(mesh)
    return [MeshObject(name, _with_same_targets(parts)) for name, parts in groups.items() if parts]


def material_key(material: Material) -> tuple[object, ...]:
    """Equal for materials that are the same, so that a writer stores each once."""
    texture = material.texture and (material.texture.image, material.texture.is_cut_out)
    maps = texture, material.normal_map, material.emissive_map
    return material.name, material.colour, material.is_one_sided, *maps


def _with_same_targets(parts: list[Mesh]) -> tuple[Mesh, ...]:
    def by_name(mesh: Mesh) -> dict[str, MorphTarget]:
        targets = mesh.targets or [
            MorphTarget.sparse(name, offsets, 0, {name: 1.0})
            for name, offsets in sorted(mesh.shapes.items())
        ]
        names = unique_names([target.name for target in targets])
        return {n: replace(target, name=n) for n, target in zip(names, targets, strict=True)}

    own = list(map(by_name, parts))
    still = {
        name: replace(target, vertices=np.zeros(0, int), offsets=np.zeros((0, 3)))
        for targets in own
        for name, target in targets.items()
    }
    return tuple(
        replace(part, targets=tuple((still | targets).values()))
        for part, targets in zip(parts, own, strict=True)
    )
