"""Find a rig's fingers and eyes, and read the fingers' angles."""

from dataclasses import dataclass

import numpy as np

from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, X, length
from retarget.model.armature import Armature
from retarget.model.fingers import FINGER_BONES, FLAT, angles_from_directions
from retarget.model.humanoid import DIGITS, EYE_BONES, SIDES, both
from retarget.model.motion import Clip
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
    """By the file's own table, or else by the joints' names.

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
            if name + "Hand" in mapping:
                below = pose.skeleton.descendants(mapping[name + "Hand"])
                chain = [joint for joint in chain if joint in below] or _named_chain(
                    armature, below, digit
                )
                chains |= {(side, digit): chain} if chain else {}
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
    # A fourth joint is the fingertip, unless the first lies within the palm.
    if (
        digit
        and len(chain) > 3
        and length(skeleton.offsets[chain[0]]) < 0.7 * length(skeleton.offsets[chain[1]])
    ):
        chain = chain[1:]
    return chain[:3]


def read_angles(chains: Chains, clip: Clip, hands: Floats) -> Floats:
    """The fingers' angles (frames, side, digit, 5), given the hands' rotations (frames, side, 4).

    A digit that is missing, or has no length, is flat.
    """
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
