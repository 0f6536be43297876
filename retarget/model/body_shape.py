"""The parts of a body that can bear weight, as ellipsoids that its bones carry."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, Ints, unit
from retarget.math.blocks import blockwise
from retarget.model.contacts import HEEL, TOE, sole_offsets
from retarget.model.fingers import middle_finger_moves
from retarget.model.humanoid import AVERAGE, BODY_PARTS, BONE, SIDES, both, limb_length
from retarget.model.motion import Motion
from retarget.model.skeleton import Skeleton
from retarget.model.whole_body import hand_scale

PARTS = (*BODY_PARTS, "leftFoot", "rightFoot")
"""Everything that can bear weight. The feet come last, as their contacts are kept apart."""


class Collider(NamedTuple):
    """One ellipsoid of the body."""

    name: str
    part: str
    """One of `PARTS`."""
    bone: str
    radii_m: tuple[float, float, float]
    """An average adult's, along the axes of the T-pose."""


_LIMBS = (
    Collider("Elbow", "Elbow", "LowerArm", (0.036, 0.036, 0.036)),
    Collider("Wrist", "Hand", "Hand", (0.022, 0.022, 0.026)),
    Collider("Palm", "Hand", "Hand", (0.045, 0.022, 0.04)),
    Collider("Fingers", "Hand", "Hand", (0.035, 0.016, 0.035)),
    Collider("Knee", "Knee", "LowerLeg", (0.055, 0.055, 0.055)),
    Collider("Ankle", "Foot", "Foot", (0.035, 0.035, 0.035)),
    Collider("Heel", "Foot", "Foot", (0, 0, 0)),
    Collider("Ball", "Foot", "Foot", (0, 0, 0)),
    Collider("Toes", "Foot", "Toes", (0, 0, 0)),
)
COLLIDERS = (
    Collider("pelvis", "seat", "hips", (0.165, 0.1, 0.11)),
    Collider("waist", "seat", "spine", (0.135, 0.11, 0.095)),
    Collider("ribs", "torso", "upperChest", (0.16, 0.14, 0.115)),
    Collider("skull", "head", "head", (0.08, 0.105, 0.1)),
    *(Collider(s + "Shoulder", "torso", s + "UpperArm", (0.05, 0.05, 0.05)) for s in SIDES),
    *(Collider(s + c.name, s + c.part, s + c.bone, c.radii_m) for s in SIDES for c in _LIMBS),
)
COLLIDER = {collider.name: index for index, collider in enumerate(COLLIDERS)}
CARRIERS = np.array([BONE[collider.bone] for collider in COLLIDERS])
"""(colliders,): the bone that carries each."""
PART_OF = np.array([PARTS.index(collider.part) for collider in COLLIDERS])
"""(colliders,): each one's index in `PARTS`."""
IS_FOOT = len(BODY_PARTS) <= PART_OF

# How far each lies from the hip joints to the shoulder joints, or from its joint to its bone's tip.
_UP_THE_TRUNK = {"pelvis": 0.02, "waist": 0.42, "ribs": 0.79}
_TO_THE_TIP = {"skull": 0.42} | {
    side + name: share
    for side in SIDES
    for name, share in (("Palm", 0.3), ("Fingers", 0.8), ("Toes", 0.8))
}


@dataclass(frozen=True, eq=False)
class BodyShape:
    """One body's `COLLIDERS`, in metres, each in the frame of its bone."""

    centres: Floats
    """(colliders, 3), from the bone's joint."""
    radii: Floats
    """(colliders, 3)."""

    def thinned(self, share: float) -> "BodyShape":
        """With only this share of its thickness."""
        return replace(self, radii=self.radii * share)

    def lowest_points(self, motion: Motion) -> Floats:
        """(frames, colliders, 3): the bottom of each, in the world."""
        matrices = quat.to_matrix(motion.world_rotations)[:, CARRIERS]
        local = self.centres - self.radii * unit(self.radii * matrices[:, :, 1])
        if motion.fingers is not None:
            curl = middle_finger_moves(motion.fingers)[:, :, 1:3].mean(axis=2)
            local[:, on_both_sides("Fingers")] += curl * hand_scale(motion.skeleton)
        points = motion.positions[:, CARRIERS] + np.einsum("fcij,fcj->fci", matrices, local)
        return np.asarray(points)

    def heights(self, motion: Motion) -> Floats:
        """(frames, colliders): how far each is above the ground."""
        (lowest,) = blockwise(
            len(motion), lambda rows: [self.lowest_points(motion.block(rows))[..., 1]]
        )
        return np.asarray(lowest - motion.ground_heights[:, None])

    def slips(self, motion: Motion) -> Floats:
        """(frames - 1, colliders, 2): how far the bottom of each slides along X and Z by the next.

        One that rolls without slipping has none.
        """

        def of_block(rows: slice) -> list[Floats]:
            part = motion.block(slice(rows.start, rows.stop + 1))
            return [slips_at(part, self.lowest_points(part))]

        return blockwise(len(motion) - 1, of_block)[0]


def slips_at(motion: Motion, points: Floats) -> Floats:
    """`BodyShape.slips`, given its `lowest_points`."""
    joints, rotations = motion.positions[:, CARRIERS], motion.world_rotations[:, CARRIERS]
    steps = quat.multiply(rotations[1:], quat.inverse(rotations[:-1]))
    carried = joints[1:] + quat.rotate(steps, (points - joints)[:-1])
    return np.asarray((carried - points[:-1])[..., ::2])


def average_shape(skeleton: Skeleton) -> BodyShape:
    """An adult's build on a humanoid skeleton, as thick as befits the length of its legs."""
    rest = skeleton.rest_positions()
    radii = np.array([collider.radii_m for collider in COLLIDERS])
    radii *= limb_length(skeleton) / limb_length(AVERAGE)
    centres = np.zeros_like(radii)
    hips, shoulders = (rest[both(bone)].mean(axis=0) for bone in ("UpperLeg", "UpperArm"))
    for name, share in _UP_THE_TRUNK.items():
        centres[COLLIDER[name]] = hips + (shoulders - hips) * share - rest[CARRIERS[COLLIDER[name]]]
    for name, share in _TO_THE_TIP.items():
        centres[COLLIDER[name]] = skeleton.tips[CARRIERS[COLLIDER[name]]] * share
    centres[on_both_sides("Heel")] = sole_offsets(skeleton)[:, HEEL]
    centres[on_both_sides("Ball")] = sole_offsets(skeleton)[:, TOE]
    # A foot that stands flat is on the floor, wherever its joints were put.
    sunk = np.maximum(radii[:, 1] - centres[:, 1] - rest[CARRIERS, 1], 0)
    centres[:, 1] += sunk * IS_FOOT
    return BodyShape(centres, radii)


def on_both_sides(name: str) -> list[int]:
    """The left and right collider of a kind, such as "Palm"."""
    return [COLLIDER[side + name] for side in SIDES]


def sunk_depths(motion: Motion, shape: BodyShape) -> Floats:
    """(frames,): how far the body is under the ground, or negative for its height above it.

    The feet are left out, and so are the palms and fingers, which would only turn.
    """
    counts = ~IS_FOOT
    counts[on_both_sides("Palm") + on_both_sides("Fingers")] = False
    return np.asarray(-shape.heights(motion)[:, counts].min(axis=1))


def lowest_of_parts(heights: Floats) -> Ints:
    """Heights (frames, colliders) -> which collider is the lowest of each of `PARTS`."""
    members = (np.flatnonzero(part == PART_OF) for part in range(len(PARTS)))
    return np.stack([own[heights[:, own].argmin(axis=1)] for own in members], axis=1)
