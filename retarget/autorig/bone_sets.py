"""A humanoid skeleton as the lines that skin is bound to."""

import numpy as np

from retarget.autorig.voxel_binding import BoneSet
from retarget.math.arrays import Floats
from retarget.model.humanoid import BONES, HUMAN_BONES, SIDES
from retarget.model.skeleton import Skeleton

_TRUNK = ("hips", "spine", "chest", "upperChest")
# The share of the way out to the hip and shoulder joints that the trunk's own lines stand at.
_TRUNK_WIDTH = 0.55
_SOFTNESS, _NECK_SOFTNESS, _FINGER_SOFTNESS = 0.5, 0.4, 0.55


def bone_lines(skeleton: Skeleton) -> Floats:
    """(joints, 2, 3): from each joint to the next, or to its end."""
    starts = skeleton.rest_positions()
    ends = starts + skeleton.tips
    for joint in np.flatnonzero(~skeleton.tips.any(axis=1)).tolist():
        # The table lists the spine before the limbs.
        ends[joint] = starts[min(skeleton.children(joint), default=joint)]
    return np.stack([starts, ends], axis=1)


def body_bones(skeleton: Skeleton) -> BoneSet:
    """`BONES`, which must be the skeleton's first joints. A hand stands for its fingers too."""
    lines = bone_lines(skeleton)[: len(BONES)]
    segments, owners = list(lines), list(range(len(BONES)))
    for side in SIDES:
        hip, shoulder = (lines[BONES.index(side + part), 0] for part in ("UpperLeg", "UpperArm"))
        for bone in map(BONES.index, _TRUNK):
            out = np.interp(lines[bone, :, 1], [hip[1], shoulder[1]], [hip[0], shoulder[0]])
            segments.append(lines[bone] + np.outer(out - lines[bone, :, 0], [_TRUNK_WIDTH, 0, 0]))
            owners.append(bone)
    # The pelvis reaches down between the legs.
    hips = lines[[BONES.index(side + "UpperLeg") for side in SIDES], 0].mean(axis=0)
    segments.append(np.array([lines[0, 0], 2 * hips - lines[0, 0]]))
    owners.append(0)

    may_blend = _steps_apart(skeleton)[: len(BONES), : len(BONES)] <= 2
    sides = np.array([{"left": 1, "right": -1}.get(HUMAN_BONES[b].side, 0) for b in BONES])
    may_blend &= np.outer(sides, sides) >= 0
    # A chin that rests on the chest is no part of it.
    may_blend[BONES.index("head"), BONES.index("upperChest")] = False
    softness = np.where(np.isin(BONES, ("neck", "head")), _NECK_SOFTNESS, _SOFTNESS)
    return BoneSet(np.array(segments), np.array(owners), may_blend & may_blend.T, softness)


def hand_bones(skeleton: Skeleton, joints: list[int]) -> BoneSet:
    """A hand, which is the first of `joints`, and its fingers' bones, in that order."""
    lines, starts = bone_lines(skeleton), skeleton.rest_positions()
    hand, *fingers = joints
    # The palm is a fan of lines to the knuckles.
    palm = [
        np.array([(2 * starts[hand] + starts[knuckle]) / 3, starts[knuckle]])
        for knuckle in skeleton.children(hand)
    ]
    forearm = starts[skeleton.parents[hand]]
    palm.append(np.array([(forearm + starts[hand]) / 2, starts[hand]]))
    may_blend = _steps_apart(skeleton)[np.ix_(joints, joints)] <= 1
    owners = [*[0] * len(palm), *range(1, len(joints))]
    softness = np.full(len(joints), _FINGER_SOFTNESS)
    return BoneSet(np.array([*palm, *lines[fingers]]), np.array(owners), may_blend, softness)


def _steps_apart(skeleton: Skeleton) -> Floats:
    """(joints, joints): how many bones lie between two."""
    paths = [set(skeleton.path_from_root(joint)) for joint in range(len(skeleton))]
    return np.array([[len(a ^ b) for a in paths] for b in paths])
