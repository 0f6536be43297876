"""What formats with scaled nodes share, since our skeletons have no scale.

A node's scale is folded into its children's translations, and a mirroring one into its rotation.
What is then left of its world matrix, without the rotation, is its stretch.
"""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, length, unit
from retarget.model.motion import Clip
from retarget.model.skeleton import check_size


def parents_first(parent_of: Mapping[int, int | None]) -> tuple[dict[int, int], list[int]]:
    """Number nodes depth first, with siblings in the order given, and list each one's parent.

    A root's parent is None. Raises ValueError if they form no tree, or are past the limits.
    """
    children = defaultdict(list)
    for node, parent in parent_of.items():
        children[parent].append(node)
    joints: dict[int, int] = {}
    waiting = children[None][::-1]
    while waiting:
        joints[node := waiting.pop()] = len(joints)
        waiting += reversed(children[node])
    if len(joints) < len(parent_of):
        raise ValueError("its hierarchy is cyclic: a node is its own ancestor")
    parents = [-1 if (above := parent_of[node]) is None else joints[above] for node in joints]
    check_size(parents)
    return joints, parents


def stretch_matrices(stretches: Floats) -> Floats:
    """(joints, 4, 4), from a tree's (joints + 1, 3, 3)."""
    matrices = np.tile(np.eye(4), (len(stretches) - 1, 1, 1))
    matrices[:, :3, :3] = stretches[:-1]
    return matrices


def mirror_rotations(scales: Floats) -> Floats:
    """(n, 3) -> (n, 4): the rotations that leave each scale with one sign on all three axes."""
    signs = np.where(scales < 0, -1.0, 1.0)
    return quat.from_matrix(np.eye(3) * (signs * signs.prod(axis=1, keepdims=True))[:, None])


def bind_pose(rest: Clip, stretches: Floats, joints: list[int], binds: Floats) -> Clip | None:
    """The pose in which `joints` have the world matrices `binds`, and the others follow them.

    None if it bends as `rest` does, or if a matrix is singular.
    """
    if not np.abs(np.linalg.det(binds)).min() > 1e-30:
        return None
    # The meshes' space may have a scale of its own, as in centimetres or after quantizing.
    sizes = np.cbrt(np.linalg.det(binds[:, :3, :3]))
    to_nodes = np.median(np.cbrt(np.linalg.det(stretches[joints])) / sizes)
    bind_rotations = (
        unit(binds[:, :3, :3].swapaxes(1, 2)).swapaxes(1, 2) * np.sign(sizes)[:, None, None]
    )
    pose = posed(rest, joints, quat.from_matrix(bind_rotations), binds[:, :3, 3] * to_nodes)
    bound = set(joints)
    inner = [joint for joint in joints if rest.skeleton.parents[joint] in bound]
    change = quat.multiply(quat.inverse(rest.rotations), pose.rotations)[0, inner]
    return pose if inner and length(quat.to_rotvec(change)).max() >= np.radians(1) else None


def posed(rest: Clip, joints: list[int], world_rotations: Floats, world_positions: Floats) -> Clip:
    """One frame, with `joints` put at these places in the world. The others follow as at rest."""
    # The last row is the world's.
    world = np.vstack([rest.world_rotations[0], quat.IDENTITY])
    positions = np.vstack([rest.positions[0], np.zeros(3)])
    world[joints], positions[joints] = world_rotations, world_positions
    translations, rotations, placed = rest.translations.copy(), rest.rotations.copy(), set(joints)
    for joint, parent in enumerate(rest.skeleton.parents):
        if joint in placed:
            into_parent = quat.inverse(world[parent])
            rotations[0, joint] = quat.multiply(into_parent, world[joint])
            translations[0, joint] = quat.rotate(into_parent, positions[joint] - positions[parent])
        else:
            world[joint] = quat.multiply(world[parent], rotations[0, joint])
            positions[joint] = positions[parent] + quat.rotate(
                world[parent], translations[0, joint]
            )
    return replace(rest, translations=translations, rotations=rotations)
