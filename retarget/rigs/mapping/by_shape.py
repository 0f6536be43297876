"""Map bones by the skeleton's shape: a pair of legs below, a pair of arms above, and a head."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from retarget.math.arrays import Floats, X, Y, Z, length, unit
from retarget.model.humanoid import SIDES
from retarget.model.skeleton import Skeleton
from retarget.rigs.mapping.bones import Mapping, spread_spine


@dataclass(frozen=True)
class ShapeMappingTuning:
    """For finding limbs in a skeleton whose names say nothing. Lengths are shares of a limb's."""

    max_branches: int = 40
    """Only this many of a joint's longest branches are compared, pair by pair."""
    max_pair_mismatch_limbs: float = 0.08
    """How much a left and a right limb may differ in length."""
    min_leg_drop_legs: float = 0.5
    """How far a leg's end hangs below its start, at least."""
    min_shoulder_height_legs: float = 0.2
    """How far the arms start above the legs, at least."""
    min_arm_length_legs: float = 0.3
    """The shortest arm."""


TUNING = ShapeMappingTuning()


@dataclass(frozen=True)
class _LimbPair:
    fork: int
    """The joint that both hang from."""
    chains: tuple[list[int], list[int]]
    reach: float
    """The length along the first chain, which is the longer."""


class _Topology:
    """The hierarchy as chains, with each joint's branches from the longest down."""

    def __init__(self, skeleton: Skeleton, candidates: Sequence[int], positions: Floats) -> None:
        self.skeleton, self.positions = skeleton, positions
        offered = set(candidates)
        self.reach = np.zeros(len(skeleton))
        self.chain: dict[int, list[int]] = {}
        """The longest way down from each joint."""
        self.branches: dict[int, list[int]] = {}
        for joint in reversed(range(len(skeleton))):
            below = [child for child in skeleton.children(joint) if child in self.chain]
            if joint in offered or below:
                spans = {c: self.reach[c] + length(positions[c] - positions[joint]) for c in below}
                below = sorted(below, key=lambda c: -spans[c])[: TUNING.max_branches]
                self.branches[joint] = below
                self.reach[joint] = spans[below[0]] if below else length(skeleton.tips[joint])
                self.chain[joint] = [joint, *(self.chain[below[0]] if below else [])]

    def pairs(self) -> list[_LimbPair]:
        """Branches from one joint that are alike and long enough to be limbs."""
        return [
            _LimbPair(fork, (self.chain[a], self.chain[b]), float(self.reach[a]))
            for fork, below in self.branches.items()
            for a, b in combinations(below, 2)
            if min(len(self.chain[a]), len(self.chain[b])) >= 3
            and abs(self.reach[a] - self.reach[b]) < TUNING.max_pair_mismatch_limbs * self.reach[a]
        ]

    def is_level(self, pair: _LimbPair, up: Floats) -> bool:
        """Whether the two begin side by side, as a backpack and a neck do not."""
        first, second = (self.positions[chain[:2]] for chain in pair.chains)
        return bool(np.abs((first - second) @ up).max() < 0.3 * length(first - second).max())

    def midpoint(self, pair: _LimbPair, step: int) -> Floats:
        return np.asarray(self.positions[[chain[step] for chain in pair.chains]].mean(axis=0))


def map_by_shape(skeleton: Skeleton, candidates: Sequence[int], positions: Floats) -> Mapping:
    """Map every required bone from the hierarchy of the `candidates`, or return an empty mapping.

    `positions` (joints, 3) are in the world, in a standing pose with any axis up.
    """
    topology = _Topology(skeleton, candidates, positions)
    pairs = topology.pairs()
    for up in (Y, Z, -Z, X, -X, -Y):
        level = [pair for pair in pairs if topology.is_level(pair, up)]
        hanging = [
            p
            for p in level
            if (topology.midpoint(p, 0) - topology.midpoint(p, -1)) @ up
            > TUNING.min_leg_drop_legs * p.reach
        ]
        legs = min(hanging, key=lambda pair: topology.midpoint(pair, -1) @ up, default=None)
        if legs and (mapping := _map_from_legs(topology, level, legs, up)):
            return mapping
    return {}


def _map_from_legs(
    topology: _Topology, pairs: list[_LimbPair], legs: _LimbPair, up: Floats
) -> Mapping:
    skeleton, positions = topology.skeleton, topology.positions
    raised = [
        pair
        for pair in pairs
        if (topology.midpoint(pair, 1) - topology.midpoint(legs, 0)) @ up
        > TUNING.min_shoulder_height_legs * legs.reach
        and pair.reach > TUNING.min_arm_length_legs * legs.reach
        and skeleton.common_ancestor(pair.fork, legs.fork) >= 0
    ]
    # Twin tails can be longer than arms, but they branch off later.
    arms = min(
        raised,
        key=lambda p: (len(skeleton.path_from_root(p.fork)), -p.reach),
        default=None,
    )
    if arms is None:
        return {}
    others = [
        j for j in topology.branches[arms.fork] if all(j != chain[0] for chain in arms.chains)
    ]
    if not others:
        return {}
    hips = skeleton.common_ancestor(arms.fork, legs.fork)
    spine = [*skeleton.between(hips, arms.fork), arms.fork] if arms.fork != hips else []
    top = max(others, key=lambda j: (positions[[j, *skeleton.descendants(j)]] @ up).max())
    mapping = {"hips": hips} | spread_spine(spine) | _neck_and_head(topology, top)

    left = np.cross(up, _forward(topology, legs, up))
    for pair, parts in (
        (legs, ("UpperLeg", "LowerLeg", "Foot")),
        (arms, ("UpperArm", "LowerArm", "Hand")),
    ):
        chains = sorted(pair.chains, key=lambda chain: -positions[chain[1]] @ left)
        for side, chain in zip(SIDES, chains, strict=True):
            steps = _long_bones(positions[chain])
            mapping |= {side + part: chain[step] for part, step in zip(parts, steps, strict=True)}
            if pair is arms and steps[0] > 0:
                mapping[side + "Shoulder"] = chain[steps[0] - 1]
            if pair is legs and steps[2] + 1 < len(chain):
                mapping[side + "Toes"] = chain[steps[2] + 1]
    return mapping


def _long_bones(points: Floats) -> tuple[int, int, int]:
    """The start, middle and end of a chain's two long bones, which may each be cut in half."""

    def is_halved(start: int) -> bool:
        a, b = np.diff(points[start : start + 3], axis=0)
        return bool(length(a - b) < 0.12 * length(a + b))

    options = [(i, i + 1, i + 2) for i in range(len(points) - 2)]
    options += [
        (i, i + 2, i + 4) for i in range(len(points) - 4) if is_halved(i) and is_halved(i + 2)
    ]
    return max(options, key=lambda steps: length(np.diff(points[list(steps)], axis=0)).min())


def _forward(topology: _Topology, legs: _LimbPair, up: Floats) -> Floats:
    """The way the feet point; failing that, the way the knees do; failing that, +Z or -Y."""
    first, second = legs.chains
    across = topology.positions[first[1]] - topology.positions[second[1]]
    axis = unit(np.cross(across, up))
    hip, knee, ankle = topology.positions[
        [first[step] for step in _long_bones(topology.positions[first])]
    ]
    toe = topology.positions[first[-1]] + topology.skeleton.tips[first[-1]]
    for hint in (toe - ankle, knee - (hip + ankle) / 2):
        if abs(hint @ axis) > 0.01 * legs.reach:
            return np.asarray(axis * np.sign(hint @ axis))
    return axis if axis @ (Z - Y) >= 0 else -axis


def _neck_and_head(topology: _Topology, first: int) -> Mapping:
    column = [first]
    while len(topology.branches[column[-1]]) == 1 and len(column) < 3:
        column += topology.branches[column[-1]]
    # A third joint with nothing beyond it only marks the top of the head.
    if len(column) == 3 and not topology.reach[column[-1]]:
        column.pop()
    return {"head": column[-1]} | ({"neck": first} if len(column) > 1 else {})
