"""The body model: forward kinematics for the joints and the keypoints, as one tree of points.

A point is the sum of the segments on its path from the hips, and a segment is an offset, scaled
by one proportion and rotated by one bone's world rotation. That is linear in the rotation
matrices and in the proportions, which keeps the loss cheap and the fit's derivatives simple.
"""

from dataclasses import dataclass

import numpy as np

from lifting.model.layout import BLAZEPOSE_25
from retarget.math.arrays import Floats
from retarget.model import humanoid
from retarget.model.humanoid import BONE, BONES, PROPORTIONS, SIDES

LIFTER_LAYOUT = BLAZEPOSE_25
"""The keypoints that the body model has, and so those that the lifter and the fit use."""

# Keypoint -> the joint that it lies near, the bone that rotates it, and the proportion.
_PAIRED_ANCHORS = {
    "Eye": ("head", "head", "head"),
    "Ear": ("head", "head", "head"),
    "Shoulder": ("{}UpperArm", "{}Shoulder", "shoulders"),
    "Elbow": ("{}LowerArm", "{}UpperArm", "upperArm"),
    "Wrist": ("{}Hand", "{}LowerArm", "lowerArm"),
    "Pinky": ("{}Hand", "{}Hand", "hand"),
    "Index": ("{}Hand", "{}Hand", "hand"),
    "Hip": ("{}UpperLeg", "hips", "pelvis"),
    "Knee": ("{}LowerLeg", "{}UpperLeg", "upperLeg"),
    "Ankle": ("{}Foot", "{}LowerLeg", "lowerLeg"),
    "Heel": ("{}Foot", "{}Foot", "foot"),
    "Toe": ("{}Foot", "{}Foot", "foot"),
}
_ANCHORS = {"nose": ("head", "head", "head")} | {
    side + part: (joint.format(side), bone.format(side), by)
    for part, (joint, bone, by) in _PAIRED_ANCHORS.items()
    for side in SIDES
}
_JOINT, _BONE, _BY = zip(*(_ANCHORS[name] for name in LIFTER_LAYOUT.names), strict=True)

JOINT_POINTS, KEY_POINTS = slice(0, len(BONES)), slice(len(BONES), None)
"""The joints and the keypoints, along an axis of points."""
ROTATED_BY = np.array([0, *humanoid.PARENTS[1:], *(BONE[bone] for bone in _BONE)])
"""(points,): the bone whose world rotation applies to the segment that ends at each."""
SCALED_BY = np.array([*humanoid.SCALED_BY, *map(PROPORTIONS.index, _BY)])
"""(points,): the proportion that scales that segment."""


def _paths() -> Floats:
    paths = np.eye(len(ROTATED_BY), dtype=np.float32)
    for point, parent in enumerate([*humanoid.PARENTS, *(BONE[joint] for joint in _JOINT)]):
        if parent >= 0:
            paths[point] += paths[parent]
    return paths


PATHS = _paths()
"""(points, segments): one where a segment lies between the hips and a point."""


@dataclass(frozen=True, eq=False)
class Body:
    """Where a keypoint network's points lie on the standard skeleton."""

    keypoint_offsets: Floats
    """(..., keypoints, 3): each keypoint from its joint, in metres, in the rest pose."""

    def offsets(self, proportions: Floats) -> Floats:
        """Each segment in the rest pose, in metres: (..., proportions) -> (..., points, 3)."""
        joints = np.broadcast_to(
            humanoid.OFFSETS, (*self.keypoint_offsets.shape[:-2], len(BONES), 3)
        )
        offsets = np.concatenate([joints, self.keypoint_offsets], axis=-2)
        return np.asarray(offsets * proportions[..., SCALED_BY, None], proportions.dtype)

    def segments(self, matrices: Floats, proportions: Floats) -> Floats:
        """Each segment when posed by world rotations (..., bones, 3, 3): (..., points, 3)."""
        rotations, offsets = matrices[..., ROTATED_BY, :, :], self.offsets(proportions)
        return np.asarray(np.einsum("...ij,...j->...i", rotations, offsets))

    def points(self, matrices: Floats, proportions: Floats) -> Floats:
        """The joints, then the keypoints, in metres from the hips: (..., points, 3)."""
        return PATHS @ self.segments(matrices, proportions)


HEIGHT_SHARES = np.array(
    [humanoid.height(humanoid.build_skeleton(row)) for row in np.eye(len(PROPORTIONS))]
)


def at_standard_height(proportions: Floats) -> Floats:
    """Scale proportions (..., n) to the standard stature: one camera cannot tell size."""
    return np.asarray(proportions * (humanoid.HEIGHT_M / (proportions @ HEIGHT_SHARES))[..., None])
