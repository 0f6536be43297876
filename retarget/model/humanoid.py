"""The humanoid that all motion passes through: VRM 1.0's bones, in a T-pose, facing +Z.

The bone table follows the "List of humanoid bones" in VRMC_vrm 1.0:
https://github.com/vrm-c/vrm-specification/blob/master/specification/VRMC_vrm-1.0/humanoid.md
It leaves out only the jaw, which expressions open.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal

import numpy as np

from retarget.math.arrays import Floats, X, Y, length
from retarget.model.skeleton import Skeleton

SIDES = ("left", "right")
DIGITS = ("Thumb", "Index", "Middle", "Ring", "Little")
HEIGHT_M = 1.70
MIRROR = np.array([-1.0, 1.0, 1.0])
"""Reflects a vector from one side of the body to the other."""


@dataclass(frozen=True)
class HumanBone:
    """A row of the bone table."""

    name: str
    parent: str
    """Blank for the hips."""
    is_required: bool = False
    """Whether VRM requires it."""
    part: Literal["body", "finger", "eye"] = "body"
    side: str = ""
    """One of `SIDES`, or blank on the midline."""


_MIDLINE = (
    HumanBone("hips", "", is_required=True),
    HumanBone("spine", "hips", is_required=True),
    HumanBone("chest", "spine"),
    HumanBone("upperChest", "chest"),
    HumanBone("neck", "upperChest"),
    HumanBone("head", "neck", is_required=True),
)
_LIMBS = (
    HumanBone("Shoulder", "upperChest"),
    HumanBone("UpperArm", "Shoulder", is_required=True),
    HumanBone("LowerArm", "UpperArm", is_required=True),
    HumanBone("Hand", "LowerArm", is_required=True),
    HumanBone("UpperLeg", "hips", is_required=True),
    HumanBone("LowerLeg", "UpperLeg", is_required=True),
    HumanBone("Foot", "LowerLeg", is_required=True),
    HumanBone("Toes", "Foot"),
)
_SEGMENTS = dict.fromkeys(DIGITS, ("Proximal", "Intermediate", "Distal")) | {
    "Thumb": ("Metacarpal", "Proximal", "Distal")
}
_FINGERS = tuple(
    HumanBone(name, parent, part="finger")
    for digit, segments in _SEGMENTS.items()
    for parent, name in pairwise(("Hand", *(digit + segment for segment in segments)))
)
_EYE = HumanBone("Eye", "head", part="eye")


def _on_each_side(*bones: HumanBone) -> Iterator[HumanBone]:
    midline = {bone.name for bone in _MIDLINE}
    for side in SIDES:
        for bone in bones:
            parent = bone.parent if bone.parent in midline else side + bone.parent
            yield replace(bone, name=side + bone.name, parent=parent, side=side)


HUMAN_BONES = {
    bone.name: bone
    for bone in (
        *_MIDLINE,
        *_on_each_side(*_LIMBS),
        *_on_each_side(*_FINGERS),
        *_on_each_side(_EYE),
    )
}
"""The bone table, by name, parents first: the body, then the fingers, then the eyes."""


def bones_of(part: str) -> tuple[str, ...]:
    """The names of the bones of "body", "finger" or "eye", in the table's order."""
    return tuple(name for name, bone in HUMAN_BONES.items() if bone.part == part)


BONES = bones_of("body")
"""The 22 of the body, which are the joints of a `Motion`."""
EYE_BONES = bones_of("eye")
BONE = {name: index for index, name in enumerate(BONES)}
PARENTS = tuple(BONE.get(HUMAN_BONES[name].parent, -1) for name in BONES)

BODY_PARTS = (
    *(side + part for part in ("Hand", "Elbow", "Knee") for side in SIDES),
    *("seat", "torso", "head"),
)
"""What bears weight besides feet. The seat includes the waist, and the torso the shoulders."""
HAND_PARTS = [BODY_PARTS.index(side + "Hand") for side in SIDES]

PROPORTIONS = (
    *("torso", "neck", "head", "shoulders", "upperArm", "lowerArm", "hand"),
    *("pelvis", "upperLeg", "lowerLeg", "foot"),
)
"""A body's proportions are one factor for each of these. All ones is the average adult."""

# An adult's offsets from the parent, in metres, each with the proportion that scales it.
_OFFSETS = {
    "hips": ((0, 0, 0), "torso"),
    "spine": ((0, 0.08, -0.01), "torso"),
    "chest": ((0, 0.12, 0), "torso"),
    "upperChest": ((0, 0.12, -0.005), "torso"),
    "neck": ((0, 0.185, -0.005), "torso"),
    "head": ((0, 0.10, 0.02), "neck"),
    "leftShoulder": ((0.025, 0.125, 0.01), "torso"),
    "leftUpperArm": ((0.147, -0.005, -0.01), "shoulders"),
    "leftLowerArm": ((0.28, 0, 0), "upperArm"),
    "leftHand": ((0.25, 0, 0), "lowerArm"),
    "leftUpperLeg": ((0.088, -0.04, 0), "pelvis"),
    "leftLowerLeg": ((0, -0.41, 0), "upperLeg"),
    "leftFoot": ((0, -0.405, 0), "lowerLeg"),
    "leftToes": ((0, -0.055, 0.135), "foot"),
}
_TIPS = {
    "head": ((0, 0.165, 0), "head"),
    "leftHand": ((0.17, 0, 0), "hand"),
    "rightHand": ((-0.17, 0, 0), "hand"),
    "leftToes": ((0, 0, 0.06), "foot"),
    "rightToes": ((0, 0, 0.06), "foot"),
}
_ANKLE_HEIGHT_M = 0.075


def other_side(name: str) -> str:
    """The name with a leading "left" and "right" swapped. Any other name stays as it is."""
    if name.startswith("left"):
        return "right" + name.removeprefix("left")
    return "left" + name.removeprefix("right") if name.startswith("right") else name


_OFFSETS |= {
    other_side(name): ((0 - x, y, z), proportion)
    for name, ((x, y, z), proportion) in _OFFSETS.items()
    if HUMAN_BONES[name].side
}
OFFSETS = np.array([_OFFSETS[name][0] for name in BONES], float)
"""(bones, 3): the average adult's, from the parent, in metres."""
SCALED_BY = np.array([PROPORTIONS.index(_OFFSETS[name][1]) for name in BONES])
"""(bones,): which of `PROPORTIONS` scales each offset."""
OPPOSITE = np.array([BONE[other_side(name)] for name in BONES])
"""(bones,): each one's counterpart on the other side, or itself."""


def both(part: str) -> list[int]:
    """The left and right bone of a kind, such as "Foot"."""
    return [BONE[side + part] for side in SIDES]


@dataclass(frozen=True, eq=False)
class Limb:
    """An arm or a leg, as indices into `BONES`."""

    upper: int
    lower: int
    end: int
    hinge: Floats
    """The axis, at rest, about which a positive rotation flexes the knee or elbow."""


def _limb(side: str, kind: str, end: str, hinge: Floats) -> Limb:
    return Limb(BONE[f"{side}Upper{kind}"], BONE[f"{side}Lower{kind}"], BONE[side + end], hinge)


LEGS = (_limb("left", "Leg", "Foot", X), _limb("right", "Leg", "Foot", X))
ARMS = (_limb("left", "Arm", "Hand", -Y), _limb("right", "Arm", "Hand", Y))


def build_skeleton(proportions: Floats | None = None) -> Skeleton:
    """The humanoid standing on y = 0, with one factor for each of `PROPORTIONS`."""
    factors = np.ones(len(PROPORTIONS)) if proportions is None else proportions
    offsets = OFFSETS * factors[SCALED_BY, None]
    leg = offsets[[LEGS[0].upper, LEGS[0].lower, LEGS[0].end], 1].sum()
    offsets[0, 1] = _ANKLE_HEIGHT_M * factors[PROPORTIONS.index("foot")] - leg
    tips = np.zeros_like(offsets)
    for name, (tip, by) in _TIPS.items():
        tips[BONE[name]] = np.array(tip) * factors[PROPORTIONS.index(by)]
    return Skeleton(BONES, PARENTS, offsets, tips)


AVERAGE = build_skeleton()
"""The average adult."""


def height(skeleton: Skeleton) -> float:
    """From the floor to the top of the head, at rest, in the skeleton's units."""
    head = skeleton.index("head")
    return float(skeleton.rest_positions()[head, 1] + skeleton.tips[head, 1])


def limb_length(skeleton: Skeleton, limbs: tuple[Limb, Limb] = LEGS) -> float:
    """The mean length of the two legs or arms, to the ankle or wrist."""
    bones = [bone for limb in limbs for bone in (limb.lower, limb.end)]
    return float(length(skeleton.offsets[bones]).sum() / 2)


def mirror_rotations(rotations: Floats) -> Floats:
    """Swap left and right in local or world rotations: (..., bones, 4)."""
    return np.asarray(rotations[..., OPPOSITE, :] * np.array([1, -1, -1, 1], rotations.dtype))
