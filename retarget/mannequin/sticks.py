"""A character that shows only its bones, for rigs with no mesh that we can draw."""

import numpy as np

from retarget.math import quaternions as quat
from retarget.math.arrays import Y, length
from retarget.model.character import Character, Material, Mesh, vertex_normals
from retarget.model.motion import Clip

_COLOUR = (0.85, 0.8, 0.65)
# An octahedron from the origin to +Y, with corners of its own for each face, so that they are flat.
_WAIST = np.array([[0.1, 0.15, 0], [0, 0.15, -0.1], [-0.1, 0.15, 0], [0, 0.15, 0.1]])
_FACES = np.array(
    [
        face
        for a, b in zip(_WAIST, np.roll(_WAIST, -1, 0), strict=True)
        for face in ((a, b, Y), (b, a, 0 * Y))
    ]
).reshape(-1, 3)


def build_sticks(pose: Clip, hips: int) -> Character:
    """An octahedron from each joint, from `hips` down, to each of its children or to its tip.

    The character is bound in the first frame of `pose`, in its space and unit.
    """
    skeleton, joint_positions, rotations = pose.skeleton, pose.positions[0], pose.world_rotations[0]
    corners, joints = [], []
    below = skeleton.descendants(hips)
    # In some rigs the spine and the legs hang beside the hips.
    for joint in (hips, *below) if below else range(len(skeleton)):
        spans = [
            joint_positions[child] - joint_positions[joint] for child in skeleton.children(joint)
        ]
        for span in spans or [quat.rotate(rotations[joint], skeleton.tips[joint])]:
            if length(span) > 1e-5:
                corners.append(
                    joint_positions[joint]
                    + quat.rotate(quat.between(Y, span), _FACES) * length(span)
                )
                joints.append(np.tile([joint, 0, 0, 0], (len(_FACES), 1)))
    positions = np.concatenate(corners)
    triangles = np.arange(len(positions)).reshape(-1, 3)
    normals = vertex_normals(positions, triangles)
    weights = np.tile([1.0, 0, 0, 0], (len(positions), 1))
    mesh = Mesh(
        Material("bones", _COLOUR), positions, normals, triangles, np.concatenate(joints), weights
    )
    return Character((mesh,), np.arange(len(skeleton)), np.linalg.inv(pose.world_matrices()))
