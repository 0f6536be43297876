"""Pair the joints of a second skeleton with those of the body that it was copied from."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from retarget.math.arrays import length
from retarget.model.motion import Clip
from retarget.rigs.mapping.bone_names import split_name
from retarget.rigs.mapping.bones import Mapping


@dataclass(frozen=True)
class SkeletonMatchingTuning:
    """For telling whether a file's other skeletons are fitted to a body. Lengths are the body's."""

    same_place_legs: float = 0.005
    """A joint this near to one of the body's is its duplicate, whatever its name."""
    good_fit_legs: float = 0.03
    """Joints this near to the body's show that their skeleton was fitted to it."""
    same_name_legs: float = 0.12
    """The furthest that a duplicate with a matching name may be."""
    max_candidates: int = 24
    """How many of the body's nearest joints are compared with each joint."""
    attached_heights: float = 0.2
    """How far from the body's joints a cape or a skirt may begin."""
    attached_on_head_heights: float = 0.7
    """The same above the head joint, since a cartoon's head can be half its height."""


MATCHING = SkeletonMatchingTuning()


def match_duplicates(
    pose: Clip, body: Sequence[int], mapping: Mapping, joints: Sequence[int], leg_length: float
) -> dict[int, int]:
    """For each of `joints` that duplicates one of `body`, that joint. Empty if too few do.

    A duplicate is in the same place in the first frame of `pose`, or is nearby under a name that
    holds the other's. `leg_length` is the body's, in the pose's unit.
    """
    skeleton, positions = pose.skeleton, pose.positions[0]
    candidates, mapped = np.array(sorted({*body, *mapping.values()})), set(mapping.values())
    above_hips = skeleton.path_from_root(mapping["hips"])[:-1]
    originals, evidence = {}, 0
    for joint in joints:
        distances = length(positions[candidates] - positions[joint]) / leg_length
        choices = []
        for n in np.argsort(distances)[: MATCHING.max_candidates].tolist():
            if distances[n] < MATCHING.same_name_legs:
                names = skeleton.names[joint], skeleton.names[candidate := int(candidates[n])]
                names_match = _names_match(*names)
                if names_match or distances[n] < MATCHING.same_place_legs:
                    rank = names_match, _name_similarity(*names), candidate in mapped, -distances[n]
                    choices.append((rank, candidate))
        if choices:
            (names_match, *_, nearness), originals[joint] = max(choices)
            if -nearness < MATCHING.good_fit_legs and originals[joint] not in above_hips:
                evidence += 3 if names_match else 1
    return originals if evidence >= 3 else {}


def _names_match(first: str, second: str) -> bool:
    a, b = split_name(first), split_name(second)
    fewer, more = sorted((set(a.words), set(b.words)), key=len)
    return a.side == b.side and a.is_helper == b.is_helper and bool(fewer) and fewer <= more


def _name_similarity(first: str, second: str) -> float:
    """The Jaccard index of two names' words and numbers."""
    a, b = (
        {*split_name(name).words, *re.findall(r"(?<![#\d])\d+", name)} for name in (first, second)
    )
    return len(a & b) / max(len(a | b), 1)
