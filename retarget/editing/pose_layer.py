"""An additive layer over finished motion: turned bones, and moved hips, hands and feet.

Each frame is posed by itself, so any few frames can be worked out without the rest. As on an
animator's rig, a foot near the ground and a hand that is held stay where they are, by IK, when the
body above them moves. Any other limb follows its parent.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

import numpy as np

from retarget.cleanup.ik import two_bone_ik
from retarget.cleanup.joint_limits import folded_length
from retarget.cleanup.tuning import FOOT_LOCK
from retarget.editing.range_of_motion import swing_twist, within_limits
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, length, smoothstep, unit
from retarget.model.contacts import sole_offsets
from retarget.model.humanoid import ARMS, BONES, LEGS, PARENTS, limb_length
from retarget.model.motion import Motion

LIMBS = (*ARMS, *LEGS)
UPPERS, LOWERS, ENDS = ([getattr(b, part) for b in LIMBS] for part in ("upper", "lower", "end"))
"""The bones of each of `LIMBS`."""
HANDS, FEET = slice(0, 2), slice(2, 4)
"""Of `LIMBS`."""
_HINGES = np.array([limb.hinge for limb in LIMBS])
# Which of a turn's axes are its parent's. The rest are the bone's own.
_IN_PARENT = np.ones((len(BONES), 3))
_IN_PARENT[LOWERS], _IN_PARENT[ENDS] = np.abs(_HINGES), 0


@dataclass(frozen=True)
class LayerTuning:
    """A length in `_legs` is a share of hip to ankle."""

    held_below_legs: float = 0.15
    free_above_legs: float = 0.4
    """Between these heights, a foot passes from staying where it is to following the body."""
    lifted_legs: float = 0.1
    """A foot that is raised this far bears no weight, and gives way at its ankle's limits."""
    pull_steps: int = 12


TUNING = LayerTuning()


@dataclass(frozen=True, eq=False)
class Layer:
    """What is added in each of some frames."""

    turns: Floats
    """(frames, bones, 3): rotation vectors, in the parent's axes. Those of a hand and a foot are
    in their own, as are a forearm's and a shin's, apart from their flexion."""
    shifts: Floats
    """(frames, bones, 3): of the hips, hands and feet, in the world, in lengths of a leg."""
    holds: Floats
    """(frames, `LIMBS`): how firmly a contact or a pin holds each hand and foot, from 0 to 1."""
    pin_shifts: Floats
    pin_turns: Floats
    """(frames, 2, 3): from where a hand was to where it is held, as `shifts` and `turns`."""
    supports: Floats
    """(frames, `LIMBS`): how firmly each hand, and then each knee, rests on the ground."""

    @classmethod
    def empty(cls, frames: int) -> "Layer":
        """One that changes nothing. Its arrays are there to be filled in."""
        bones, limbs, hands = (frames, len(BONES), 3), (frames, len(LIMBS)), (frames, 2, 3)
        return cls(*map(np.zeros, (bones, bones, limbs, hands, hands, limbs)))


def layered(motion: Motion, layer: Layer, bones: Collection[str] = BONES) -> Motion:
    """The motion with the layer added, within the joints' limits. `bones` are those that it has."""
    carried, goals, end_rotations = _unsolved(motion, layer, bones)
    feet = _out_of_ground(motion, goals[:, FEET], end_rotations[:, FEET])
    pull = _pull(motion, carried, layer, feet)
    goals[:, HANDS] += pull[:, None] * (1 - layer.holds[:, HANDS, None])
    goals[:, FEET] = feet

    world, positions = carried.world_rotations.copy(), carried.positions + pull[:, None]
    starts = positions[:, UPPERS]
    upper, lower = positions[:, LOWERS] - starts, positions[:, ENDS] - positions[:, LOWERS]
    aim = quat.identity(len(motion), len(LIMBS))
    if layer.supports[:, FEET].any():
        to_knees = quat.between(upper, motion.positions[:, LOWERS] - starts)[:, FEET]
        aim[:, FEET] = quat.slerp(aim[:, FEET], to_knees, layer.supports[:, FEET])
    upper, lower, hinges = (
        quat.rotate(aim, v) for v in (upper, lower, quat.rotate(world[:, UPPERS], _HINGES))
    )
    spans = goals - starts
    shortest = np.minimum(folded_length(upper, lower), length(upper + lower))
    spans = unit(spans) * np.maximum(length(spans), shortest)[..., None]
    is_off = length(spans - upper - lower)[..., None] > 1e-7
    for joints, delta in zip(
        (UPPERS, LOWERS), two_bone_ik(upper, lower, hinges, spans), strict=True
    ):
        delta = quat.multiply(np.where(is_off, delta, quat.IDENTITY), aim)
        world[:, joints] = quat.multiply(delta, world[:, joints])
    rotations = carried.rotations.copy()
    world[:, ENDS] = end_rotations
    local = motion.skeleton.to_local(world)
    # A wrist or an ankle stops at its limits, unless that would tip what is planted or pinned.
    high = 2 * TUNING.lifted_legs * limb_length(motion.skeleton)
    is_up = smoothstep(sole_heights(motion, feet, end_rotations[:, FEET]), 0, high)
    shares = np.hstack([1 - layer.holds[:, HANDS], is_up * (1 - _stands(motion, layer))])
    allowed = within_limits(local[:, ENDS], motion.rotations[:, ENDS], ENDS)
    local[:, ENDS] = quat.slerp(local[:, ENDS], allowed, shares)
    solved = UPPERS + LOWERS + [end for end in ENDS if BONES[end] in bones]
    rotations[:, solved] = local[:, solved]
    return replace(motion, root=carried.root + pull, rotations=rotations)


def offsets_towards(
    motion: Motion, layer: Layer, wanted: Motion, keyed: Sequence[int], bones: Collection[str]
) -> tuple[Floats, Floats]:
    """What to add to the layer's turns and shifts for the `keyed` bones to be as in `wanted`.

    A hand or a foot gets its place and rotation in the world, and any other its local rotation.
    """
    turns, shifts, leg = layer.turns.copy(), layer.shifts.copy(), limb_length(motion.skeleton)
    inner = [bone for bone in keyed if bone not in ENDS]
    turns[:, inner] = turns_between(motion.rotations, wanted.rotations)[:, inner]
    if 0 in keyed:
        shifts[:, 0] = (wanted.root - motion.root) / leg
    if limbs := [limb for limb, end in enumerate(ENDS) if end in keyed]:
        ends = [ENDS[limb] for limb in limbs]
        turns[:, ends] = 0
        _, goals, rotations = _unsolved(motion, replace(layer, turns=turns, shifts=shifts), bones)
        shifts[:, ends] += (wanted.positions[:, ends] - goals[:, limbs]) / leg
        turns[:, ends] = quat.to_rotvec(
            quat.multiply(quat.inverse(rotations[:, limbs]), wanted.world_rotations[:, ends])
        )
    return turns - layer.turns, shifts - layer.shifts


def firmness_of(motion: Motion, layer: Layer) -> Floats:
    """(frames, `LIMBS`): how firmly each hand and foot stays in place, from 0 to 1."""
    feet = ENDS[FEET]
    heights = sole_heights(motion, motion.positions[:, feet], motion.world_rotations[:, feet])
    low = smoothstep(
        heights / limb_length(motion.skeleton), TUNING.free_above_legs, TUNING.held_below_legs
    )
    return np.hstack([layer.holds[:, HANDS], np.maximum(low, layer.holds[:, FEET])])


def sole_heights(motion: Motion, ankles: Floats, rotations: Floats) -> Floats:
    """(frames, 2): how far above the motion's ground its feet would be, if they were placed so."""
    below = quat.rotate(rotations[:, :, None], sole_offsets(motion.skeleton))[..., 1].min(axis=2)
    return np.asarray(ankles[..., 1] + below - motion.ground_heights[:, None])


def turns_between(before: Floats, after: Floats) -> Floats:
    """The `Layer.turns` that take one set of local rotations (frames, bones, 4) to another."""
    turns = quat.to_rotvec(quat.multiply(after, quat.inverse(before)))
    before, after = before[:, LOWERS], after[:, LOWERS]
    flexion = (swing_twist(after, LOWERS) - swing_twist(before, LOWERS)) * _IN_PARENT[LOWERS]
    flexed = quat.multiply(quat.from_rotvec(flexion), before)
    rest = quat.to_rotvec(quat.multiply(quat.inverse(flexed), after))
    turns[:, LOWERS] = flexion + rest * (1 - _IN_PARENT[LOWERS])
    return turns


def _unsolved(
    motion: Motion, layer: Layer, bones: Collection[str]
) -> tuple[Motion, Floats, Floats]:
    """The motion with the turns alone, and where and how its hands and feet must then be."""
    turns, leg = layer.turns.copy(), limb_length(motion.skeleton)
    turns[:, ENDS] = 0
    for bone in range(1, len(BONES)):
        if BONES[bone] not in bones:
            # As when motion is retargeted, a missing bone's turn goes to the bone before it.
            parent = PARENTS[bone]
            while BONES[parent] not in bones:
                parent = PARENTS[parent]
            turns[:, parent] += turns[:, bone] * (parent not in ENDS)
            turns[:, bone] = 0
    rotations = motion.rotations.copy()
    if turned := np.flatnonzero(turns.any(axis=(0, 2))).tolist():
        outer, before = turns[:, turned] * _IN_PARENT[turned], rotations[:, turned]
        after = quat.multiply(quat.from_rotvec(outer), before)
        after = quat.multiply(after, quat.from_rotvec(turns[:, turned] - outer))
        rotations[:, turned] = within_limits(after, before, turned)
    carried = replace(motion, root=motion.root + layer.shifts[:, 0] * leg, rotations=rotations)

    firmness = firmness_of(motion, layer)
    places, held = motion.positions[:, ENDS], motion.world_rotations[:, ENDS]
    places[:, HANDS] += layer.pin_shifts * leg
    held[:, HANDS] = quat.multiply(held[:, HANDS], quat.from_rotvec(layer.pin_turns))
    loose = carried.positions[:, ENDS]
    goals = loose + (places - loose) * firmness[..., None] + layer.shifts[:, ENDS] * leg
    held = quat.slerp(carried.world_rotations[:, ENDS], held, firmness)
    return carried, goals, quat.multiply(held, quat.from_rotvec(layer.turns[:, ENDS]))


def _out_of_ground(motion: Motion, ankles: Floats, rotations: Floats) -> Floats:
    """The ankles (frames, 2, 3), raised until no sole is deeper in the ground than it was."""
    feet = ENDS[FEET]
    before = sole_heights(motion, motion.positions[:, feet], motion.world_rotations[:, feet])
    sunk = np.maximum(np.minimum(before, 0) - sole_heights(motion, ankles, rotations), 0)
    return np.asarray(ankles + sunk[..., None] * [0, 1, 0])


def _stands(motion: Motion, layer: Layer) -> Floats:
    """(frames, 2): how much each foot bears the body. One that is lifted hangs from it instead."""
    is_down = smoothstep(layer.shifts[:, ENDS[FEET], 1], TUNING.lifted_legs, 0)
    return np.asarray(firmness_of(motion, layer)[:, FEET] * is_down)


def _pull(motion: Motion, carried: Motion, layer: Layer, ankles: Floats) -> Floats:
    """(frames, 3): how the hips must move for the body to reach what it stands or rests on."""
    hips, knees, old = (motion.positions[:, joints[FEET]] for joints in (UPPERS, LOWERS, ENDS))
    thigh, extension = length(knees - hips), length(old - hips)
    full = (thigh + length(old - knees)) * (1 - FOOT_LOCK.soft_ik_limbs)
    shortest = np.minimum(folded_length(knees - hips, old - knees), extension)
    shoulders, elbows, wrists = (motion.positions[:, j[HANDS]] for j in (UPPERS, LOWERS, ENDS))
    arm = (length(elbows - shoulders) + length(wrists - elbows)) * (1 - FOOT_LOCK.soft_ik_limbs)

    # Each tether keeps a hip or a shoulder between two distances from a point. A weak one is slack.
    joints = carried.positions[:, UPPERS[FEET] + UPPERS]
    anchors, firmness = (
        np.hstack([ankles, wrists, knees]),
        np.hstack([_stands(motion, layer), layer.supports]),
    )
    low = np.hstack([shortest, 0 * arm, thigh])
    high = np.hstack(
        [np.maximum(full, extension), np.maximum(arm, length(wrists - shoulders)), thigh]
    )
    now = length(joints - anchors)
    low = np.where(firmness > 0, low + np.minimum(now - low, 0) * (1 - firmness), 0)
    high = np.where(firmness > 0, high + np.maximum(now - high, 0) * (1 - firmness), np.inf)
    pull = np.zeros((len(motion), 3))
    if np.abs(np.clip(now, low, high) - now).max() < 1e-9:
        return pull
    for tether in np.tile(np.flatnonzero(firmness.any(axis=0))[::-1], TUNING.pull_steps):
        span = joints[:, tether] + pull - anchors[:, tether]
        now = np.maximum(length(span), 1e-9)
        pull += span * (np.clip(now, low[:, tether], high[:, tether]) / now - 1)[:, None]
    return pull
