"""What a mapping is, and what every way of making one shares."""

from retarget.model.humanoid import BONE, BONES, PARENTS, SIDES

Mapping = dict[str, int]
"""Humanoid bone name -> joint index."""

REQUIRED = (
    "hips",
    "head",
    *(side + part for side in SIDES for part in ("UpperArm", "LowerArm", "UpperLeg", "LowerLeg")),
)
SPINE = ("spine", "chest", "upperChest")


def missing_bones(mapping: Mapping) -> list[str]:
    """The `REQUIRED` bones that a mapping lacks."""
    return [bone for bone in REQUIRED if bone not in mapping]


def mapped_parent(mapping: Mapping, bone: str) -> str:
    """The nearest mapped bone above this one, which is not the hips. The hips must be mapped."""
    parent = BONES[PARENTS[BONE[bone]]]
    return parent if parent in mapping else mapped_parent(mapping, parent)


def spread_spine(joints: list[int]) -> Mapping:
    """Map a chain, from the hips up, to `SPINE`: if it is longer, its first, middle and last."""
    if len(joints) > len(SPINE):
        joints = [joints[0], joints[(len(joints) - 1) // 2], joints[-1]]
    return dict(zip(SPINE, joints, strict=False))
