"""The user's choices of finger and eye joints, laid over what was guessed."""

import numpy as np

from retarget.errors import MocapError
from retarget.model.armature import Armature
from retarget.model.fingers import FINGER_BONES
from retarget.model.humanoid import DIGITS, EYE_BONES, HUMAN_BONES
from retarget.model.skeleton import Skeleton
from retarget.rigs.mapping.bones import Mapping
from retarget.rigs.mapping.mapping_file import NamedMapping

FINGERS_AND_EYES = (*FINGER_BONES, *EYE_BONES)
_DIGIT_BONES: list[list[str]] = np.reshape(FINGER_BONES, (-1, 3)).tolist()


def chains_of(mapping: Mapping) -> dict[tuple[int, int], list[int]]:
    """(side, digit) -> its mapped joints, from the palm out. A gap is closed up."""
    chains = ([mapping[bone] for bone in bones if bone in mapping] for bones in _DIGIT_BONES)
    return {divmod(n, len(DIGITS)): chain for n, chain in enumerate(chains) if chain}


def check_choices(picked: Mapping, guessed: Mapping, body: Mapping, skeleton: Skeleton) -> None:
    """Raise MocapError, with a clause that says why, if a joint cannot play what it was given."""
    if picked.items() <= guessed.items():
        return
    joints = [*body.values(), *picked.values()]
    for bone, joint in picked.items():
        name, above = skeleton.names[joint], skeleton.path_from_root(joint)[:-1]
        if joints.count(joint) > 1:
            raise MocapError(f"{name!r} is mapped to more than one bone")
        holder = "head" if bone in EYE_BONES else HUMAN_BONES[bone].side + "Hand"
        before = _earlier_in_digit(bone)
        for other in (holder, *(b for b in before if b in picked)):
            if (body | picked).get(other) not in above:
                raise MocapError(f"{bone} is mapped to {name!r}, which is not below {other}")


def with_rest_of_digit(bone: str, joint: int, armature: Armature) -> NamedMapping:
    """A choice for one bone, and for a finger's later bones the joints that follow it."""
    skeleton = armature.rest.skeleton
    chosen: NamedMapping = {bone: skeleton.names[joint]}
    below = [joint]
    for later in (other for other in FINGER_BONES if bone in _earlier_in_digit(other)):
        below = [j for parent in below for j in skeleton.children(parent) if j in armature.bones]
        below = below if len(below) == 1 else []
        chosen[later] = skeleton.names[below[0]] if below else None
    return chosen


def _earlier_in_digit(bone: str) -> list[str]:
    return next((bones[: bones.index(bone)] for bones in _DIGIT_BONES if bone in bones), [])
