"""What the other skeletons in a file do while one is driven: follow it, or stay put."""

from dataclasses import dataclass, field, replace

import numpy as np

from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, length
from retarget.model.armature import Armature
from retarget.model.motion import Clip
from retarget.rigs.duplicate_joints import MATCHING, match_duplicates
from retarget.rigs.figures import (
    Figure,
    characters_among,
    fitting_poses,
    leg_length_in,
    matching_pose,
)
from retarget.rigs.mapping.bone_names import split_name
from retarget.rigs.mapping.bones import Mapping


@dataclass(frozen=True, eq=False)
class ParentConstraint:
    """Makes a joint move as if it were the child of another, with a fixed offset."""

    target: int
    """The body's joint that it follows."""
    rotation: Floats
    """(4,): the joint's rotation in that joint's frame."""
    translation: Floats
    """(3,): its position in that frame, in the file's unit."""


@dataclass(frozen=True, eq=False)
class OtherSkeletons:
    """How a file's other skeletons relate to the driven one. Labels are `Figure.label`."""

    constraints: dict[int, ParentConstraint] = field(default_factory=dict)
    """By joint, for those that duplicate one of the body's."""
    static_bones: frozenset[int] = frozenset()
    """The bones of the skeletons that stay put."""
    attached: tuple[str, ...] = ()
    """The labels of the skeletons that move with the body."""
    unattached: tuple[str, ...] = ()
    """The labels of those that stay put, and are not characters."""
    characters: tuple[str, ...] = ()
    """The labels of the file's characters, if it has several."""
    driven: int = 0
    """The index of the driven one among them."""
    origin: Floats = field(default_factory=lambda: np.zeros(3))
    """(3,), in the file's space: where its motion starts. Zero, unless it stands beside others."""

    def shifted(self) -> "OtherSkeletons":
        """The same, after one joint has been inserted at the start of the skeleton."""
        moved = {j + 1: replace(c, target=c.target + 1) for j, c in self.constraints.items()}
        return replace(
            self, constraints=moved, static_bones=frozenset(j + 1 for j in self.static_bones)
        )


def find_other_skeletons(
    figures: list[Figure], body: Figure, mapping: Mapping, up: Floats
) -> OtherSkeletons:
    """Sort a file's figures into those that move with `body`, and those that stay put.

    `body` is driven by `mapping`, and `up` is the file's up axis, as a unit vector.
    """
    armature, characters = body.armature, characters_among(figures)
    constraints, static_bones = _own_constraints(armature, mapping), set[int]()
    attached, unattached = [], []
    driven = characters.index(body) if body in characters else 0
    others = [figure for figure in figures if figure is not body]
    other_characters = [
        f for f in others if f in characters and not matching_pose(armature, mapping, f)
    ]
    for figure in others:
        found = _outfit_constraints(armature, mapping, figure)
        if found or (
            not figure.is_humanoid and _is_attached(armature, mapping, figure, other_characters, up)
        ):
            constraints |= found
            attached.append(figure.label)
            driven = characters.index(figure) if figure in characters else driven
        else:
            static_bones.update(figure.armature.bones)
            unattached += [] if figure in characters else [figure.label]

    hips = armature.rest.positions[0, mapping["hips"]]
    origin = hips - up * (hips @ up)
    leg_length = leg_length_in(armature.rest, mapping)
    is_aside = bool(other_characters) and length(origin) > 0.25 * leg_length
    return OtherSkeletons(
        {joint: constraints[joint] for joint in constraints if joint not in mapping.values()},
        frozenset(static_bones.difference(mapping.values())),
        tuple(attached),
        tuple(unattached),
        tuple(figure.label for figure in characters) if len(characters) > 1 else (),
        driven,
        origin * is_aside,
    )


def _outfit_constraints(
    armature: Armature, mapping: Mapping, other: Figure
) -> dict[int, ParentConstraint]:
    """For another skeleton's joints that duplicate the body's, in the pose where most do."""

    def duplicates_in(pose: Clip) -> dict[int, int]:
        leg = leg_length_in(pose, mapping)
        return match_duplicates(pose, armature.bones, mapping, other.armature.bones, leg)

    def quality(fit: tuple[Clip, dict[int, int]]) -> tuple[int, float]:
        positions, originals = fit[0].positions[0], fit[1]
        distances = length(positions[list(originals)] - positions[list(originals.values())])
        return len(originals), -distances.sum()

    if not other.is_humanoid:
        fits = ((pose, duplicates_in(pose)) for pose in fitting_poses(armature, mapping))
        return _constrain(*max(fits, key=quality))
    if pose := matching_pose(armature, mapping, other):
        alike = {joint: mapping[bone] for bone, joint in other.mapping.items() if bone in mapping}
        return _constrain(pose, alike | duplicates_in(pose))
    return {}


def _own_constraints(armature: Armature, mapping: Mapping) -> dict[int, ParentConstraint]:
    """For duplicates of the body's bones within its own skin, as when an outfit was joined on."""
    rest, skeleton = armature.rest, armature.rest.skeleton
    ends = [joint for bone, joint in mapping.items() if bone.endswith(("Hand", "Foot", "head"))]
    body = {j for joint in mapping.values() for j in skeleton.path_from_root(joint)}
    body.update(*map(skeleton.descendants, ends))
    carrying = {
        j for joint in armature.skinned - body for j in skeleton.path_from_root(joint)
    } - body
    spare = [
        j for j in armature.bones if j in carrying and not split_name(skeleton.names[j]).is_helper
    ]
    targets = [joint for joint in armature.bones if joint in body]
    originals = match_duplicates(rest, targets, mapping, spare, leg_length_in(rest, mapping))
    # A copy repeats a chain: a lone bone beside another, such as a breast's, keeps its own parent.
    chained = {
        j for j in originals if originals.get(skeleton.parents[j], originals[j]) != originals[j]
    }
    chained |= {skeleton.parents[joint] for joint in chained}
    return _constrain(rest, {joint: originals[joint] for joint in chained})


def _constrain(pose: Clip, originals: dict[int, int]) -> dict[int, ParentConstraint]:
    rotations, positions = pose.world_rotations[0], pose.positions[0]
    return {
        joint: ParentConstraint(
            target,
            quat.multiply(quat.inverse(rotations[target]), rotations[joint]),
            quat.rotate(quat.inverse(rotations[target]), positions[joint] - positions[target]),
        )
        for joint, target in originals.items()
    }


def _is_attached(
    armature: Armature, mapping: Mapping, other: Figure, other_characters: list[Figure], up: Floats
) -> bool:
    """Whether a skeleton that is unlike the body, such as a wig's, begins on it."""
    rest, bones = armature.rest, other.armature.bones
    if mapping["hips"] in rest.skeleton.path_from_root(bones[0]):
        return True
    weighted = armature.skinned.intersection(bones) or set(bones)
    tops = [j for j in weighted if weighted.isdisjoint(rest.skeleton.path_from_root(j)[:-1])]
    start = rest.positions[0, tops].mean(axis=0)

    def distance(to: Mapping) -> float:
        return float(length(rest.positions[0, list(to.values())] - start).min())

    joints, head = rest.positions[0, list(mapping.values())], rest.positions[0, mapping["head"]]
    is_on_head = (start - head) @ up > 0.7 * length(start - head)
    reach = MATCHING.attached_on_head_heights if is_on_head else MATCHING.attached_heights
    to_others = [distance(figure.mapping) for figure in other_characters]
    limit = min([reach * np.ptp(joints @ up), *to_others])
    return bool(distance(mapping) < limit)
