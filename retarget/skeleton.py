"""A hierarchy of joints, and forward kinematics over it."""

from dataclasses import dataclass

import numpy as np

from retarget import quaternions as quat
from retarget.arrays import Floats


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
        return self.names.index(name)

    def children(self, joint: int) -> list[int]:
        return [child for child, parent in enumerate(self.parents) if parent == joint]

    def lineage(self, joint: int) -> list[int]:
        """The joints from the root down to this one."""
        chain = []
        while joint >= 0:
            chain.append(joint)
            joint = self.parents[joint]
        return chain[::-1]

    def rest_positions(self) -> Floats:
        return self.positions(quat.identity(len(self)), self.offsets)

    def to_world(self, local: Floats) -> Floats:
        """Rotations against the parent -> against the world, both (..., joints, 4)."""
        world = local.copy()
        for joint, parent in enumerate(self.parents):
            if parent >= 0:
                world[..., joint, :] = quat.multiply(world[..., parent, :], local[..., joint, :])
        return world

    def to_local(self, world: Floats) -> Floats:
        """The inverse of `to_world`."""
        parents = np.array(self.parents)
        above = np.where(parents[:, None] < 0, quat.IDENTITY, world[..., parents, :])
        return quat.multiply(quat.inverse(above), world)

    def positions(self, world: Floats, translations: Floats) -> Floats:
        """World rotations (..., joints, 4) and local translations -> (..., joints, 3)."""
        parents = np.array(self.parents)
        steps = quat.rotate(world[..., parents, :], translations)
        positions = np.where(parents[:, None] < 0, translations, steps)
        for joint, parent in enumerate(self.parents):
            if parent >= 0:
                positions[..., joint, :] += positions[..., parent, :]
        return positions
