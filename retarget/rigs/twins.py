"""Pair the joints of a second skeleton with those of the body that it was copied from."""

import re
from collections.abc import Sequence

import numpy as np

from retarget.math.arrays import length
from retarget.model.motion import Clip
from retarget.rigs.mapping.bones import Mapping
from retarget.rigs.mapping.words import split_name

# In lengths of the leg: the same place, a good fit, and as far as a namesake may be.
_SAME_LEGS, SNUG_LEGS, _NEAR_LEGS = 0.005, 0.03, 0.12
_MOST_CANDIDATES = 24


def find_twins(
    pose: Clip, body: Sequence[int], mapping: Mapping, joints: Sequence[int], leg: float
) -> dict[int, int]:
    """The body's joint for each of `joints` that has one. Empty if they do not fit the body.

    A twin is in the same place, or is nearby under a name that holds the other's.
    """
    skeleton, positions = pose.skeleton, pose.positions[0]
    leaders, mapped = np.array(sorted({*body, *mapping.values()})), set(mapping.values())
    above_hips = skeleton.lineage(mapping["hips"])[:-1]
    twins, evidence = {}, 0
    for joint in joints:
        apart = length(positions[leaders] - positions[joint]) / leg
        choices = []
        for n in np.argsort(apart)[:_MOST_CANDIDATES].tolist():
            if apart[n] < _NEAR_LEGS:
                names = skeleton.names[joint], skeleton.names[leader := int(leaders[n])]
                if (is_namesake := _are_namesakes(*names)) or apart[n] < _SAME_LEGS:
                    rank = is_namesake, _likeness(*names), leader in mapped, -apart[n]
                    choices.append((rank, leader))
        if choices:
            (is_namesake, *_, nearness), twins[joint] = max(choices)
            if -nearness < SNUG_LEGS and twins[joint] not in above_hips:
                evidence += 3 if is_namesake else 1
    return twins if evidence >= 3 else {}


def _are_namesakes(first: str, second: str) -> bool:
    a, b = split_name(first), split_name(second)
    fewer, more = sorted((set(a.words), set(b.words)), key=len)
    return a.side == b.side and a.is_helper == b.is_helper and bool(fewer) and fewer <= more


def _likeness(first: str, second: str) -> float:
    """The share of their words and numbers that two names have in common."""
    a, b = (
        {*split_name(name).words, *re.findall(r"(?<![#\d])\d+", name)} for name in (first, second)
    )
    return len(a & b) / max(len(a | b), 1)
