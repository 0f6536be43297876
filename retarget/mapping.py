"""Find the humanoid's bones in someone else's skeleton."""

import re

from retarget.errors import MocapError
from retarget.humanoid import SIDES
from retarget.skeleton import Skeleton

Mapping = dict[str, int]
"""Humanoid bone name -> joint index. Optional bones may be absent."""

_SIDE_WORDS = {"left": "left", "l": "left", "right": "right", "r": "right"}
_END_WORDS = {"Hand": {"hand", "wrist"}, "Foot": {"foot", "ankle"}, "head": {"head"}}
_HELPER_WORDS = {"twist", "roll"}


def map_bones(skeleton: Skeleton) -> Mapping:
    """Hands, feet and head go by name; the rest follows from the chains that join them."""
    words = [_words(name) for name in skeleton.names]
    mapping = {"head": _find(words, "head")}
    for side in SIDES:
        mapping |= {side + end: _find(words, end, side) for end in ("Hand", "Foot")}

    def chain(top: int, end: int) -> list[int]:
        """The joints strictly between two, without helpers."""
        below = [j for j in skeleton.lineage(end)[:-1] if j not in skeleton.lineage(top)]
        return [joint for joint in below if not words[joint] & _HELPER_WORDS]

    hips = mapping["hips"] = _fork(skeleton, mapping["leftFoot"], mapping["rightFoot"])
    top = _fork(skeleton, mapping["leftHand"], mapping["rightHand"])
    spine = [*chain(hips, top), top]
    mapping |= {"spine": spine[0], "chest": spine[(len(spine) - 1) // 2], "upperChest": top}
    if neck := chain(top, mapping["head"]):
        mapping["neck"] = neck[0]
    for side in SIDES:
        arm, leg = chain(top, mapping[side + "Hand"]), chain(hips, mapping[side + "Foot"])
        if len(arm) < 2 or len(leg) < 2:
            raise MocapError(f"The skeleton has no {side} {'elbow' if len(arm) < 2 else 'knee'}.")
        for joints, parts in (
            (arm, ("LowerArm", "UpperArm", "Shoulder")),
            (leg, ("LowerLeg", "UpperLeg")),
        ):
            mapping |= {side + part: j for part, j in zip(parts, joints[::-1], strict=False)}
    return mapping


def _words(name: str) -> set[str]:
    return {word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", name)}


def _find(words: list[set[str]], end: str, side: str | None = None) -> int:
    """The joint nearest the root whose name says so."""
    for joint, name in enumerate(words):
        named_side = next((_SIDE_WORDS[word] for word in sorted(name & set(_SIDE_WORDS))), None)
        if name & _END_WORDS[end] and named_side == side:
            return joint
    raise MocapError(f"No joint is named as a {f'{side} ' if side else ''}{end.lower()}.")


def _fork(skeleton: Skeleton, a: int, b: int) -> int:
    shared = set(skeleton.lineage(a)) & set(skeleton.lineage(b))
    if not shared:
        raise MocapError("The skeleton's left and right sides are not connected.")
    return max(shared)
