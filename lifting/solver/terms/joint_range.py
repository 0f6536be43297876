"""Every joint keeps to a human range.

A range is a set of planes in the parent bone's frame, which the bone's direction may not cross.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from lifting.solver.kinematics import Pose
from lifting.solver.residuals import Residuals, gather
from lifting.solver.unknowns import GROUP_OF, GROUPS, ROTATIONS
from retarget.math import quaternions as quat
from retarget.math.arrays import X, Y, Z, cross, dot, unit
from retarget.model.humanoid import BONE, MIRROR, SIDES


@dataclass(frozen=True)
class JointRangeTuning:
    persistence_s: float = 0.3
    sigma: float = 0.03
    """Of the cosine by which a bone is past its limit."""


TUNING = JointRangeTuning()

# The bone, its own axis, the bone that it is measured in, a direction there, and the least angle
# between the two in degrees. They are for the left side, whose arm points along X at rest.
_LIMITS = (
    ("chest", Y, "hips", -Z, 25),
    ("chest", Y, "hips", X, 35),
    ("chest", X, "hips", Z, 25),
    ("head", Y, "upperChest", -Y, 95),
    ("head", Z, "upperChest", -Z, 80),
    ("{}Shoulder", X, "upperChest", -X, 125),
    ("{}UpperArm", X, "upperChest", -X - Z, 55),
    ("{}UpperArm", X, "upperChest", -X, 35),
    ("{}LowerArm", X, "{}UpperArm", -Z, 80),
    ("{}LowerArm", X, "{}UpperArm", -X, 20),
    ("{}UpperLeg", -Y, "hips", Y - Z, 60),
    ("{}UpperLeg", -Y, "hips", -X, 40),
    ("{}UpperLeg", -Y, "hips", Y, 25),
    ("{}LowerLeg", -Y, "{}UpperLeg", Z, 87),
    ("{}LowerLeg", -Y, "{}UpperLeg", Y, 20),
    ("{}Foot", Y, "{}LowerLeg", -Y, 100),
)
_SIDED = [
    (BONE[bone.format(side)], BONE[parent.format(side)], axis * flip, unit(normal) * flip, degrees)
    for bone, axis, parent, normal, degrees in _LIMITS
    for side, flip in zip(SIDES, (np.ones(3), MIRROR), strict=True)
]
_BONES, _PARENTS, _AXES, _NORMALS, _DEGREES = map(np.array, zip(*_SIDED, strict=True))
_TURNED_BY = np.eye(len(GROUPS))[GROUP_OF[_BONES]] - np.eye(len(GROUPS))[GROUP_OF[_PARENTS]]


def joint_range(pose: Pose) -> Iterator[Residuals]:
    """How far each bone is past a limit, as a difference of cosines."""
    if pose.is_rigid:
        return
    axes = quat.rotate(pose.rotations[:, _BONES], _AXES)
    normals = quat.rotate(pose.rotations[:, _PARENTS], _NORMALS)
    excess = dot(axes, normals) - np.cos(np.radians(_DEGREES))
    rows, limits, is_active = gather(excess > 0)
    if len(rows):
        at = (rows[:, None], limits)
        by_turn = cross(axes[at], normals[at]) @ pose.views[rows]
        by_frame = np.zeros((*limits.shape, ROTATIONS.stop))
        by_frame[..., ROTATIONS] = (_TURNED_BY[limits, :, None] * by_turn[:, :, None]).reshape(
            *limits.shape, -1
        )
        weights = is_active * pose.span.step_s / TUNING.persistence_s / TUNING.sigma**2
        yield Residuals(excess[at], weights, rows=rows, by_frame=(by_frame,))
