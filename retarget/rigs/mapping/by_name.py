"""Map bones by what they are called, and fill in the rest from the chains between them."""

from collections.abc import Sequence

from retarget.math.arrays import Floats, length
from retarget.model.humanoid import SIDES
from retarget.model.skeleton import Skeleton
from retarget.rigs.mapping.bone_names import split_name
from retarget.rigs.mapping.bones import Mapping, spread_spine

# In order of choice: a joint taken by one part, or by an earlier key, is not offered again.
_PAIRED_KEYS = {
    "LowerArm": ("forearm", "lowerarm", "armlower", "loarm", "lowarm", "elbow"),
    "UpperArm": ("upperarm", "armupper", "uparm", "shldr", "arm"),
    "Hand": ("wrist", "hand"),
    "UpperLeg": ("deformthigh", "thigh", "upperleg", "legupper", "upleg", "femur"),
    "LowerLeg": ("deformknee", "calf", "shin", "lowerleg", "leglower", "lowleg", "knee", "tibia"),
    "Foot": ("deformankle", "ankle", "foot"),
}
_SHOULDER_KEYS = ("clavicle", "collar", "shoulder")
_TOE_KEYS = ("toes", "toe", "toebase", "ball", "forefoot")


class _NameIndex:
    """The candidate joints that are not helpers, searchable by name."""

    def __init__(self, skeleton: Skeleton, candidates: Sequence[int]) -> None:
        self.skeleton = skeleton
        named = {joint: split_name(skeleton.names[joint]) for joint in candidates}
        self.words = {joint: words for joint, words in named.items() if not words.is_helper}

    def named(
        self, keys: Sequence[str], side: str, among: Sequence[int] | None = None
    ) -> list[int]:
        """The joints that match, by the order of the keys and then nearest the root."""
        offered = [j for j in (self.words if among is None else among) if j in self.words]
        on_side = [joint for joint in offered if self.words[joint].side == side]
        return [joint for key in keys for joint in on_side if self.words[joint].ends_with(key)]

    def ancestors(self, joint: int) -> list[int]:
        """The nearest first, without helpers."""
        return [j for j in self.skeleton.path_from_root(joint)[-2::-1] if j in self.words]

    def between(self, top: int, end: int) -> list[int]:
        return [joint for joint in self.skeleton.between(top, end) if joint in self.words]


def map_by_name(skeleton: Skeleton, candidates: Sequence[int], positions: Floats) -> Mapping:
    """Map as many bones as the names of the `candidates` give. The result may lack any.

    `positions` (joints, 3) are in the world, in any one pose.
    """
    joints = _NameIndex(skeleton, candidates)
    mapping: Mapping = {}
    for side in SIDES:
        mapping |= {side + part: joint for part, joint in _limbs(joints, side).items()}
    if all(
        side + part in mapping for side in SIDES for part in ("UpperArm", "UpperLeg", "LowerLeg")
    ):
        mapping |= _trunk(joints, mapping, positions)
    return mapping


def named_like_legs(skeleton: Skeleton, candidates: Sequence[int]) -> list[int]:
    """The joints that `map_by_name` may take for a part of a leg."""
    joints = _NameIndex(skeleton, candidates)
    keys = (*_PAIRED_KEYS["UpperLeg"], *_PAIRED_KEYS["LowerLeg"], *_PAIRED_KEYS["Foot"], "leg")
    return sorted({joint for side in SIDES for joint in joints.named(keys, side)})


def _limbs(joints: _NameIndex, side: str) -> Mapping:
    """One side's joints by part, such as "UpperArm"."""
    found: Mapping = {}

    def assign(part: str, choices: Sequence[int]) -> None:
        free = [joint for joint in choices if joint not in found.values()]
        if free and part not in found:
            found[part] = free[0]

    def same_side_ancestors(part: str) -> list[int]:
        chain = joints.ancestors(found[part]) if part in found else []
        return [joint for joint in chain if joints.words[joint].side == side]

    for part, keys in _PAIRED_KEYS.items():
        assign(part, joints.named(keys, side))
    # "Leg" and "Shoulder" mean different bones in different tools; their place settles it.
    for upper, lower, end in (("UpperArm", "LowerArm", "Hand"), ("UpperLeg", "LowerLeg", "Foot")):
        if lower not in found and found.get(upper) in same_side_ancestors(end)[:1]:
            del found[upper]
        assign(lower, same_side_ancestors(end))
        if upper == "UpperLeg" and upper in found:
            assign(lower, joints.named(["leg"], side))
        assign(upper, same_side_ancestors(lower))
        if lower in found:
            assign(
                end,
                joints.named(_PAIRED_KEYS[end], side, joints.skeleton.descendants(found[lower])),
            )
    assign("Shoulder", joints.named(_SHOULDER_KEYS, side, same_side_ancestors("UpperArm")[::-1]))
    assign("Shoulder", joints.named(_SHOULDER_KEYS[:2], side))
    if "Foot" in found:
        assign("Toes", joints.named(_TOE_KEYS, side, joints.skeleton.descendants(found["Foot"])))
    return found


def _trunk(joints: _NameIndex, limbs: Mapping, positions: Floats) -> Mapping:
    """The hips, spine, neck and head, between the limbs. Empty without a head or hips."""
    skeleton = joints.skeleton
    thighs = [limbs[side + "UpperLeg"] for side in SIDES]
    arms = [limbs[side + "UpperArm"] for side in SIDES]
    head = next(iter(joints.named(["head"], "") or _end_of_numbered_spine(joints)), None)
    if head is None:
        return {}
    hips = _hips(joints, limbs, head, positions)
    if hips is None:
        return {}

    # What the legs hang from must turn with the hips, though Biped calls it a spine.
    column = [j for j in joints.between(hips, head) if j not in skeleton.path_from_root(thighs[0])]
    if hips not in skeleton.path_from_root(head):
        named = {*joints.named(["spine", "chest", "neck"], "")} - {hips, head}
        column = sorted(named, key=lambda joint: float(length(positions[joint] - positions[hips])))
    top = skeleton.common_ancestor(*arms)
    necks = joints.named(["neck"], "", column)
    if top in column:
        split = column.index(top) + 1
    elif necks:
        split = column.index(necks[0])
    else:
        heights = length(positions[[*column, *arms]] - positions[hips])
        split = int((heights[:-2] < 0.85 * heights[-2:].mean()).sum())
    spine, neck = column[:split], column[split:]
    if len(spine) > 1 and joints.named(["hips", "hip", "pelvis"], "", spine[:1]):
        spine = spine[1:]
    # Character Creator calls its necks twists, so a helper's name is no bar here.
    neck = neck or [
        j for j in skeleton.between(spine[-1] if spine else hips, head) if _is_neck(skeleton, j)
    ]
    return {"hips": hips, "head": head} | spread_spine(spine) | ({"neck": neck[0]} if neck else {})


def _hips(joints: _NameIndex, limbs: Mapping, head: int, positions: Floats) -> int | None:
    thighs = [limbs[side + "UpperLeg"] for side in SIDES]
    thigh_length = length(positions[thighs[0]] - positions[limbs["leftLowerLeg"]])

    def is_near(joint: int) -> bool:
        return bool(length(positions[joint] - positions[thighs].mean(axis=0)) < 1.2 * thigh_length)

    fork = joints.skeleton.common_ancestor(*thighs, head)
    named = joints.named(["hips", "hip", "pelvis", "spine"], "")
    if fork in joints.words and is_near(fork):
        return next(
            (j for j in named if j in joints.skeleton.path_from_root(fork) and is_near(j)), fork
        )
    # The legs hang from a control or from the root, as in a full Rigify export.
    return next(iter(named), fork if fork >= 0 else None)


def _end_of_numbered_spine(joints: _NameIndex) -> list[int]:
    """Rigify numbers one chain from the hips to the head."""
    chain = joints.named(["spine"], "")
    return chain[-1:] if len(chain) > 5 else []


def _is_neck(skeleton: Skeleton, joint: int) -> bool:
    return "neck" in split_name(skeleton.names[joint]).words
