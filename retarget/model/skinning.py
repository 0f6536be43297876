"""Move a character's meshes with its joints, by linear blend skinning."""

from dataclasses import replace

import numpy as np

from retarget.math.arrays import Floats, cross, dot, length, times, unit
from retarget.model.armature import Armature
from retarget.model.character import Character, Mesh
from retarget.model.motion import Clip


def skinning_matrices(character: Character, pose: Clip) -> Floats:
    """(`character.joints`, 4, 4): from its meshes' space to the world, in a pose's first frame."""
    return np.asarray(pose.world_matrices()[character.joints] @ character.inverse_binds)


def vertex_matrices(mesh: Mesh, skinning: Floats) -> Floats:
    """(vertices, 3, 4), or (1, 3, 4) for a mesh that one joint carries.

    A vertex with no weights goes with its first joint.
    """
    if (mesh.joints == mesh.joints[0, 0]).all():
        return np.asarray(skinning[mesh.joints[:1, 0], :3])
    weights = mesh.weights.astype(float)
    weights[~weights.any(axis=1), 0] = 1
    slots = zip(mesh.joints.T, weights.T, strict=True)
    return np.asarray(sum(skinning[joint, :3] * weight[:, None, None] for joint, weight in slots))


def modelled_matrices(character: Character, armature: Armature) -> list[Floats]:
    """The `vertex_matrices` that put each mesh in its file's space, as it was modelled."""
    skinning = skinning_matrices(character, armature.bind or armature.rest)
    return [vertex_matrices(mesh, skinning) for mesh in character.meshes]


def transformed(mesh: Mesh, matrices: Floats) -> Mesh:
    """A mesh moved by (vertices or 1, 3, 4), with its outside still outside if they mirror it."""
    linear = matrices[..., :3]
    is_mirrored = np.median(np.linalg.det(linear[:: max(1, len(linear) // 64)])) < 0
    each = np.broadcast_to(linear, (len(mesh.positions), 3, 3))
    return replace(
        mesh,
        positions=times(linear, mesh.positions) + matrices[..., 3],
        normals=unit(times(normal_matrices(linear), mesh.normals)),
        triangles=mesh.triangles[:, ::-1] if is_mirrored else mesh.triangles,
        shapes={name: times(linear, moves) for name, moves in mesh.shapes.items()},
        targets=tuple(
            replace(target, offsets=times(each[target.vertices], target.offsets))
            for target in mesh.targets
        ),
    )


def normal_matrices(linear: Floats) -> Floats:
    """(n, 3, 3) that move points -> those that turn their normals, at no set length."""
    # The cofactors, which exist for a matrix that flattens too.
    cofactors = cross(linear[:, [1, 2, 0]], linear[:, [2, 0, 1]])
    signs = np.where(dot(linear[:, 0], cofactors[:, 0]) < 0, -1, 1)
    sizes = length(cofactors.reshape(-1, 9)) + 1e-300
    return np.asarray(cofactors * (signs / sizes)[:, None, None])
