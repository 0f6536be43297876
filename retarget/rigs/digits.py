"""Find a rig's fingers and eyes, and read the fingers' angles."""

from dataclasses import dataclass

import numpy as np

from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, X, length
from retarget.model.armature import Armature
from retarget.model.fingers import FINGER_BONES, FLAT, angles_from_directions
from retarget.model.humanoid import DIGITS, EYE_BONES, MIRROR, SIDES, both
from retarget.model.motion import Clip
from retarget.model.skeleton import Skeleton
from retarget.rigs.mapping.bone_names import split_name
from retarget.rigs.mapping.bones import Mapping

_WORDS = (
    {"thumb"},
    {"index", "fore", "pointer"},
    {"middle", "mid"},
    {"ring"},
    {"pinky", "little", "pinkie"},
)
_BONE_NAMES = np.array(FINGER_BONES, object).reshape(len(SIDES), len(DIGITS), 3)
_IN_PALM = {"metacarpal", "palm", "in", "carpal"}
_FINGERS_BY_COUNT = {1: (1,), 2: (1, 3), 3: (1, 2, 4), 4: (1, 2, 3, 4)}
_THUMB_REACH = 0.8
"""A thumb ends short of this share of the longest finger's reach from the wrist."""

Chains = dict[tuple[int, int], list[int]]
"""(side, digit) -> up to three joints, from the palm out."""


@dataclass(frozen=True, eq=False)
class Digits:
    """A rig's fingers and thumbs."""

    chains: Chains
    rest: Floats
    """(side, digit, 5): the angles that the rig was measured in."""

    def named(self) -> Mapping:
        """Finger bone -> joint, for those that it has."""
        return {
            _BONE_NAMES[side, digit][n]: joint
            for (side, digit), chain in self.chains.items()
            for n, joint in enumerate(chain)
        }


def find_digits(armature: Armature, mapping: Mapping, pose: Clip, rotations: Floats) -> Digits:
    """By the file's own table, or else by the joints' names, or else by the hand's shape.

    `rotations` (bones, 4) are the humanoid bones' world rotations in `pose`.
    """
    chains: Chains = {}
    for side, name in enumerate(SIDES):
        for digit in range(len(DIGITS)):
            bones = _BONE_NAMES[side, digit]
            chain = [
                armature.declared_fingers_and_eyes[bone]
                for bone in bones
                if bone in armature.declared_fingers_and_eyes
            ]
            # With no joint at the wrist, the fingers hang from the forearm.
            below = pose.skeleton.descendants(
                mapping.get(name + "Hand", mapping[name + "LowerArm"])
            )
            chain = [j for j in chain if j in below] or _named_chain(armature, below, digit)
            chains |= {(side, digit): chain} if chain else {}
        if name + "Hand" in mapping and not armature.declared:
            hand = mapping[name + "Hand"], rotations[both("Hand")[side]]
            chains |= _unnamed_chains(armature, pose, *hand, side, chains)
    return Digits(chains, read_angles(chains, pose, rotations[None, both("Hand")])[0])


def _named_chain(armature: Armature, below: list[int], digit: int) -> list[int]:
    skeleton, chain = armature.rest.skeleton, list[int]()
    for joint in (joint for joint in below if joint in armature.bones):
        name = split_name(skeleton.names[joint])
        words = {word.removesuffix("finger") for word in name.words}
        # 3ds Max counts its fingers: Finger0 is the thumb, and Finger01 its second joint.
        is_counted = f"finger{digit}" in skeleton.names[joint].lower() and not any(
            words & w for w in _WORDS
        )
        is_part = (
            (words & _WORDS[digit] or is_counted)
            and not name.is_helper
            and not (digit and words & _IN_PALM)
        )
        if is_part and (not chain or chain[-1] in skeleton.path_from_root(joint)):
            chain.append(joint)
    return _beyond_palm(skeleton, chain, digit)


def _beyond_palm(skeleton: Skeleton, chain: list[int], digit: int) -> list[int]:
    """A fourth joint is the fingertip, unless the first lies within the palm."""
    spans = length(skeleton.offsets[chain])
    return chain[1:4] if digit and len(chain) > 3 and spans[0] < 0.7 * spans[1] else chain[:3]


def _unnamed_chains(
    armature: Armature, pose: Clip, hand: int, rotation: Floats, side: int, named: Chains
) -> Chains:
    """The digits of a hand whose fingers have no names that we know, in order from the thumb."""
    if any((side, digit) in named for digit in range(1, len(DIGITS))):
        return {}
    skeleton, thumb = pose.skeleton, named.get((side, 0), [])
    # In the hand's frame, with the fingers along +X on either side and the thumb towards +Z.
    points = quat.rotate(quat.inverse(rotation), pose.positions[0] - pose.positions[0, hand])
    points = points * (MIRROR if side else 1)

    def bones_on(joint: int) -> list[int]:
        below = (j for j in skeleton.children(joint) if j in armature.bones and j not in thumb)
        return [j for j in below if not split_name(skeleton.names[j]).is_helper]

    # Each is followed from its tip back to the palm, where the skeleton branches.
    found = []
    for joint in (j for j in skeleton.descendants(hand) if j in bones_on(skeleton.parents[j])):
        if not bones_on(joint) and not set(thumb) & set(skeleton.path_from_root(joint)):
            chain = [joint]
            while (above := skeleton.parents[chain[0]]) != hand and bones_on(above) == chain[:1]:
                chain.insert(0, above)
            if len(chain) > 1 and points[chain[-1], 0] > max(points[chain[0], 0], 0):
                found.append(chain)
    found.sort(key=lambda chain: -points[chain[1], 2])
    digits: list[int] = []
    if not thumb and len(found) > 1:
        ends = points[[chain[-1] for chain in found]]
        widest = int(np.arctan2(ends[:, 2], ends[:, 0]).argmax())
        if len(found) == len(DIGITS) or ends[widest, 0] < _THUMB_REACH * ends[:, 0].max():
            digits, found = [0], [found[widest], *found[:widest], *found[widest + 1 :]]
    # One chain alone is more likely a sleeve or a prop than a finger.
    if thumb or len(found) > 1:
        digits += _FINGERS_BY_COUNT.get(len(found) - len(digits), ())
    if len(digits) != len(found):
        return {}
    return {
        (side, digit): _beyond_palm(skeleton, chain, digit)
        for digit, chain in zip(digits, found, strict=True)
    }


def read_angles(chains: Chains, clip: Clip, hands: Floats) -> Floats:
    """The fingers' angles (frames, side, digit, 5), given the hands' rotations (frames, side, 4).

    A digit that is missing, or has no length, is flat.
    """
    if not chains:
        return np.broadcast_to(FLAT, (len(clip), 2, 5, 5)).copy()
    spans, is_known = np.tile(X, (len(clip), 2, 5, 3, 1)), np.zeros((2, 5), bool)
    for (side, digit), chain in chains.items():
        for number, joint in enumerate(chain):
            children = chain[number + 1 :] or clip.skeleton.children(joint)
            # A last bone with no end carries straight on, as it was modelled.
            span = quat.rotate(clip.world_rotations[:, joint], clip.skeleton.tips[joint])
            if children:
                span = clip.positions[:, children[0]] - clip.positions[:, joint]
            if length(span).min() > 1e-6:
                spans[:, side, digit, number:] = quat.rotate(quat.inverse(hands[:, side]), span)[
                    :, None
                ]
                is_known[side, digit] = True
    return np.where(is_known[..., None], angles_from_directions(spans), FLAT)


def find_eyes(armature: Armature, mapping: Mapping) -> dict[int, str]:
    """Joint -> which of `EYE_BONES` it plays. A rig may have several joints for one eye."""
    skeleton, declared = armature.rest.skeleton, armature.declared_fingers_and_eyes
    if eyes := {declared[bone]: bone for bone in EYE_BONES if bone in declared}:
        return eyes
    below_head = (j for j in skeleton.descendants(mapping["head"]) if j in armature.bones)
    names = {joint: split_name(skeleton.names[joint]) for joint in below_head}
    return {
        j: f"{name.side}Eye" for j, name in names.items() if name.side and name.words == ("eye",)
    }
