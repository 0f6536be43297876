"""The skin of the mannequin's fingers, for motion that has them."""

import numpy as np

from retarget.mannequin.surfaces import loft, rigid
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, X, length
from retarget.model.character import Colour, Material, Mesh, vertex_normals
from retarget.model.humanoid import BONES
from retarget.model.skeleton import Skeleton
from retarget.model.whole_body import hand_scale

_RADII_M = (0.0125, 0.0095, 0.0098, 0.0092, 0.0085)
# Along a bone, in its lengths, and the radius there: a capsule.
_PROFILE = np.array([[-0.22, 0.5], [0, 1], [0.85, 0.92], [1.05, 0.55]])


def finger_mesh(skeleton: Skeleton, colour: Colour) -> Mesh:
    """A capsule rigidly bound to each finger bone, for a skeleton from `with_fingers`."""
    rest, positions, triangles, joints = skeleton.rest_positions(), list[Floats](), [], []
    for number, joint in enumerate(range(len(BONES), len(skeleton))):
        span = skeleton.tips[joint] if number % 3 == 2 else skeleton.offsets[joint + 1]
        radii = (
            _PROFILE[:, 1:]
            * _RADII_M[number // 3 % 5]
            * hand_scale(skeleton)
            * (1.08 - 0.1 * (number % 3))
        )
        capsule = loft(
            0, np.hstack([_PROFILE[:, :1] * X * length(span), radii, radii]), rigid("hips"), 8
        )
        triangles.append(capsule.triangles + sum(map(len, positions)))
        positions.append(rest[joint] + quat.rotate(quat.between(X, span), capsule.positions))
        joints.append(np.tile([joint, 0, 0, 0], (len(capsule.positions), 1)))
    points, faces, bones = map(np.concatenate, (positions, triangles, joints))
    return Mesh(
        Material("fingers", colour),
        points,
        vertex_normals(points, faces),
        faces,
        bones,
        (bones > 0).astype(float),
    )
