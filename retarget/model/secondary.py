"""Secondary motion: joints that follow the body by a rule, as VRM defines them.

Joints are an armature's, and lengths are in its file's units. A point of a joint is in that
joint's own frame, without scale.
"""

from dataclasses import dataclass
from typing import Literal

from retarget.math.arrays import Floats


@dataclass(frozen=True, eq=False)
class SpringCollider:
    """A capsule, a sphere (whose two ends are one) or a plane, which a joint carries."""

    joint: int
    """-1 for the world."""
    start: Floats
    end: Floats
    """For a plane, one unit from `start` along its normal."""
    radius: float
    kind: Literal["outside", "inside", "plane"] = "outside"
    """Where it keeps a spring's tail: out of it, within it, or in front of it."""


@dataclass(frozen=True, eq=False)
class Spring:
    """A joint that swings after its `tail`, as VRMC_springBone's do."""

    joint: int
    tail: Floats
    stiffness: float
    """The pull back to its rest direction, in units a second."""
    drag: float
    """From 0 to 1: the share of its speed that it loses in each step."""
    gravity: Floats
    """(3,), in the world, in units a second."""
    hit_radius: float
    colliders: tuple[SpringCollider, ...] = ()
    """They push in this order."""
    centre: int = -1
    """The joint whose own movement gives it no inertia, or -1 for the world."""


@dataclass(frozen=True, eq=False)
class NodeConstraint:
    """A joint that copies another's rotation or roll, or aims at it, as VRMC_node_constraint's."""

    joint: int
    source: int
    kind: Literal["rotation", "roll", "aim"]
    axis: Floats
    """The joint's own, to roll about or to aim."""
    weight: float


@dataclass(frozen=True)
class SpringyChain:
    """The user's mark on a joint: it swings, and so does everything below it."""

    name: str
    stiffness: float = 1.0
    """Against the usual one."""
