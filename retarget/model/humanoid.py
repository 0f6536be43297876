"""The humanoid that all motion passes through: VRM 1.0 names, a T-pose, adult proportions."""

from dataclasses import dataclass

import numpy as np

from retarget.math.arrays import Floats, X, Y, length
from retarget.model.skeleton import Skeleton

SIDES = ("left", "right")
HEIGHT_M = 1.70
MIRROR = np.array([-1.0, 1.0, 1.0])

# A body's proportions are one factor for each of these; all ones is the average adult.
PROPORTIONS = (
    *("torso", "neck", "head", "shoulders", "upperArm", "lowerArm", "hand"),
    *("pelvis", "upperLeg", "lowerLeg", "foot"),
)

# Name, parent, offset in metres, and the proportion that scales the offset.
_Row = tuple[str, str, tuple[float, float, float], str]
_TRUNK: tuple[_Row, ...] = (
    ("hips", "", (0, 0, 0), "torso"),
    ("spine", "hips", (0, 0.08, -0.01), "torso"),
    ("chest", "spine", (0, 0.12, 0), "torso"),
    ("upperChest", "chest", (0, 0.12, -0.005), "torso"),
    ("neck", "upperChest", (0, 0.185, -0.005), "torso"),
    ("head", "neck", (0, 0.10, 0.02), "neck"),
)
_LEFT: tuple[_Row, ...] = (
    ("Shoulder", "upperChest", (0.025, 0.125, 0.01), "torso"),
    ("UpperArm", "Shoulder", (0.147, -0.005, -0.01), "shoulders"),
    ("LowerArm", "UpperArm", (0.28, 0, 0), "upperArm"),
    ("Hand", "LowerArm", (0.25, 0, 0), "lowerArm"),
    ("UpperLeg", "hips", (0.088, -0.04, 0), "pelvis"),
    ("LowerLeg", "UpperLeg", (0, -0.41, 0), "upperLeg"),
    ("Foot", "LowerLeg", (0, -0.405, 0), "lowerLeg"),
    ("Toes", "Foot", (0, -0.055, 0.135), "foot"),
)
_ROWS = _TRUNK + tuple(
    (side + name, parent if parent in ("hips", "upperChest") else side + parent, (x * sx, y, z), by)
    for side, sx in zip(SIDES, (1, -1), strict=True)
    for name, parent, (x, y, z), by in _LEFT
)
_TIPS = {
    "head": ((0, 0.165, 0), "head"),
    "leftHand": ((0.17, 0, 0), "hand"),
    "rightHand": ((-0.17, 0, 0), "hand"),
    "leftToes": ((0, 0, 0.06), "foot"),
    "rightToes": ((0, 0, 0.06), "foot"),
}
_ANKLE_HEIGHT_M = 0.075

BONES = tuple(row[0] for row in _ROWS)
BONE = {name: index for index, name in enumerate(BONES)}
PARENTS = tuple(BONE.get(row[1], -1) for row in _ROWS)
OFFSETS = np.array([row[2] for row in _ROWS], float)
SCALED_BY = np.array([PROPORTIONS.index(row[3]) for row in _ROWS])


def other_side(name: str) -> str:
    if name.startswith("left"):
        return "right" + name.removeprefix("left")
    return "left" + name.removeprefix("right") if name.startswith("right") else name


OPPOSITE = np.array([BONE[other_side(name)] for name in BONES])


def both(part: str) -> list[int]:
    """The left and right bone of a kind, such as "Foot"."""
    return [BONE[side + part] for side in SIDES]


@dataclass(frozen=True, eq=False)
class Limb:
    upper: int
    lower: int
    end: int
    hinge: Floats
    """The axis, at rest, about which a positive turn flexes the knee or elbow."""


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


def height(skeleton: Skeleton) -> float:
    head = skeleton.index("head")
    return float(skeleton.rest_positions()[head, 1] + skeleton.tips[head, 1])


def limb_length(skeleton: Skeleton, limbs: tuple[Limb, Limb] = LEGS) -> float:
    """The mean length of the two legs or arms, to the ankle or wrist."""
    bones = [bone for limb in limbs for bone in (limb.lower, limb.end)]
    return float(length(skeleton.offsets[bones]).sum() / 2)


def mirror_rotations(rotations: Floats) -> Floats:
    """Swap left and right in local or world rotations: (..., bones, 4)."""
    return np.asarray(rotations[..., OPPOSITE, :] * np.array([1, -1, -1, 1], rotations.dtype))
