"""A hierarchy of joints, and forward kinematics over it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, Ints

MAX_JOINTS, MAX_DEPTH = 10_000, 250


def check_size(parents: Sequence[int]) -> None:
    """Raise ValueError for a hierarchy, parents first, that is past the limits."""
    if len(parents) > MAX_JOINTS:
        raise ValueError(f"it has more than the limit of {MAX_JOINTS:,} joints")
    depths: list[int] = []
    for parent in parents:
        depths.append(1 + (depths[parent] if parent >= 0 else 0))
    if max(depths, default=0) > MAX_DEPTH:
        raise ValueError(f"its hierarchy is deeper than the limit of {MAX_DEPTH}")


def unique_names(names: Sequence[str]) -> tuple[str, ...]:
    """Number the blank and the repeated names, so that a mapping can tell joints apart."""
    taken: dict[str, None] = {}
    for number, name in enumerate(names):
        name = name or f"node_{number}"
        while name in taken:
            name += f"#{number}"
        taken[name] = None
    return tuple(taken)


@dataclass(frozen=True, eq=False)
class Skeleton:
    """Parallel arrays, parents before children, at rest when every rotation is the identity."""

    names: tuple[str, ...]
    parents: tuple[int, ...]
    """The root's is -1."""
    offsets: Floats
    """(joints, 3), from the parent."""
    tips: Floats
    """(joints, 3): where a joint with no children ends."""

    def __len__(self) -> int:
        return len(self.names)

    def index(self, name: str) -> int:
        """The joint of this name. Raises ValueError if there is none."""
        return self.names.index(name)

    def children(self, joint: int) -> list[int]:
        """The joints that hang from this one. The children of -1 are the roots."""
        return self._children[joint]

    @cached_property
    def _children(self) -> list[list[int]]:
        children: list[list[int]] = [[] for _ in range(len(self) + 1)]
        for child, parent in enumerate(self.parents):
            children[parent].append(child)
        return children

    def descendants(self, joint: int) -> list[int]:
        """Every joint below this one, nearest first."""
        found = list(self.children(joint))
        for below in found:
            found += self.children(below)
        return found

    def common_ancestor(self, *joints: int) -> int:
        """The lowest common ancestor of some joints, or -1. It may be one of them."""
        return max(
            set.intersection(*(set(self.path_from_root(joint)) for joint in joints)), default=-1
        )

    def between(self, top: int, end: int) -> list[int]:
        """The joints on the way to `end` that are not on the way to `top`, without `end`."""
        shared = set(self.path_from_root(top))
        return [joint for joint in self.path_from_root(end)[:-1] if joint not in shared]

    def path_from_root(self, joint: int) -> list[int]:
        """The joints from the root down to this one."""
        chain = []
        while joint >= 0:
            chain.append(joint)
            joint = self.parents[joint]
        return chain[::-1]

    def rest_positions(self) -> Floats:
        """(joints, 3), in the world. A new array each time."""
        return self._summed(self.offsets.copy())

    def leading_to(self, joints: Iterable[int]) -> tuple["Skeleton", list[int]]:
        """The part of it from its roots to some joints, and which joints that has."""
        if (key := frozenset(joints)) not in self._parts:
            kept = sorted({above for joint in key for above in self.path_from_root(joint)})
            number = {joint: index for index, joint in enumerate(kept)}
            names = tuple(self.names[joint] for joint in kept)
            parents = tuple(number.get(self.parents[joint], -1) for joint in kept)
            self._parts[key] = Skeleton(names, parents, self.offsets[kept], self.tips[kept]), kept
        return self._parts[key]

    @cached_property
    def _parts(self) -> dict[frozenset[int], tuple["Skeleton", list[int]]]:
        return {}

    @cached_property
    def _generations(self) -> list[tuple[Ints, Ints]]:
        """The joints at each depth below the roots, and their parents."""
        generations, joints, parents = [], self.children(-1), np.array(self.parents)
        while joints := [child for joint in joints for child in self.children(joint)]:
            generations.append((np.array(joints), parents[joints]))
        return generations

    def to_world(self, local: Floats) -> Floats:
        """Rotations against the parent -> against the world, both (..., joints, 4)."""
        # Each joint's frames lie together, which makes a loop over joints quick.
        world = np.array(local, order="F")
        for joints, parents in self._generations:
            world[..., joints, :] = quat.multiply(world[..., parents, :], world[..., joints, :])
        return world

    def to_local(self, world: Floats) -> Floats:
        """The inverse of `to_world`."""
        return quat.multiply(quat.inverse(self._of_parents(world)), world)

    def positions(self, world: Floats, translations: Floats) -> Floats:
        """World rotations (..., joints, 4) and local translations -> (..., joints, 3)."""
        return self._summed(quat.rotate(self._of_parents(world), translations))

    def _of_parents(self, world: Floats) -> Floats:
        above = np.asfortranarray(world).T[:, self.parents].T
        above[..., self.children(-1), :] = quat.IDENTITY
        return above

    def _summed(self, steps: Floats) -> Floats:
        """(..., joints, 3), each added to those below it, in place."""
        by_joint = list(np.moveaxis(steps, -2, 0))
        for own, parent in zip(by_joint, self.parents, strict=True):
            if parent >= 0:
                own += by_joint[parent]
        return steps
