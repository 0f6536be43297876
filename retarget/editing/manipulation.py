"""Posing by hand: what dragging a part, turning a bone or pasting a pose does to one frame."""

from collections.abc import Collection
from dataclasses import dataclass, replace

import numpy as np

from retarget.cleanup.ik import two_bone_ik
from retarget.cleanup.joint_limits import enforce_hinges, folded_length
from retarget.editing.pose_layer import ENDS, FEET, LIMBS, LOWERS, UPPERS
from retarget.editing.range_of_motion import TWIST_AXES, excess, swing_twist, within_limits
from retarget.math import quaternions as quat
from retarget.math.arrays import Bools, Floats, Y, cross, dot, length, unit
from retarget.model.humanoid import BONE, BONES, PARENTS, Limb, limb_length, mirror_rotations
from retarget.model.motion import Motion

_SPINE = [BONE[name] for name in ("spine", "chest", "upperChest", "neck", "head")]


@dataclass(frozen=True)
class ManipulationTuning:
    """A length in `_legs` is a share of hip to ankle."""

    lift_off_legs: float = 0.06
    """A planted hand or foot slides along the ground, until it is dragged this far up."""
    max_stride_legs: float = 1.2
    """How far from its hip a foot may be dragged. Past the leg's length, the hips follow."""
    same_place_legs: float = 0.15
    """A pasted pose leaves a planted hand or foot alone, if it would move less than this."""
    limit_cost: float = 50.0
    """In choosing where an elbow points, passing a limit costs this much more than turning."""
    bend_steps: int = 5


TUNING = ManipulationTuning()


@dataclass(frozen=True, eq=False)
class Change:
    """A pose that the user asks for."""

    pose: Motion
    keyed: tuple[int, ...]
    """The bones to key. A hand or foot that is held and is not among them stays where it is."""
    freed: frozenset[int] = frozenset()
    """The hands and feet that leave the ground."""


@dataclass(frozen=True, eq=False)
class Puppet:
    """One frame as the user sees it, with what holds each of `LIMBS`."""

    pose: Motion
    is_held: Bools
    """(limbs,): whether its end stays in place when the body moves."""
    is_planted: Bools
    """(limbs,): whether that is on the ground."""
    bones: Collection[str] = BONES
    """Those that the character has."""

    def dragged(
        self, bone: int, point: Floats, goal: Floats, sight: Floats | None = None
    ) -> Change:
        """Move a point that a bone carries to a goal, or as near as the joints allow.

        The hips move the body, and a hand or a foot its limb. An upper arm or a thigh stands for
        its elbow or knee. Any other bone bends the spine, or shrugs.
        `sight` is the unit direction in which the user looks at the goal. One that is out of reach
        slides along it, so that the part stays under the pointer.
        """
        move, sight = goal - point, np.zeros(3) if sight is None else sight
        if bone == 0:
            return Change(replace(self.pose, root=self.pose.root + move), (0,))
        if bone in ENDS:
            return self._reach(ENDS.index(bone), move, sight)
        if bone in UPPERS:
            return self._move_middle(UPPERS.index(bone), move, sight)
        chain = _SPINE[: _SPINE.index(bone) + 1] if bone in _SPINE else [bone]
        return self._bend([b for b in chain if BONES[b] in self.bones], point, goal)

    def turned(self, bone: int, rotvec: Floats) -> Change:
        """Turn one bone about a rotation vector in the world, up to its limits."""
        pose = _with_world_turn(self.pose, bone, quat.from_rotvec(rotvec))
        for limb in range(FEET.start, FEET.stop):
            if bone in (UPPERS[limb], LOWERS[limb]):
                return self._carrying_end(limb, pose)
        return Change(pose, (bone,))

    def pasted(self, other: Motion, is_mirrored: bool = False) -> Change:
        """Take another frame's pose and hips' height, here and facing this way."""
        rotations = mirror_rotations(other.rotations) if is_mirrored else other.rotations.copy()
        heading = quat.twist_angle(self.pose.rotations[:, 0], Y)
        turn = quat.about(Y, heading - quat.twist_angle(rotations[:, 0], Y))
        rotations[:, 0] = quat.multiply(turn, rotations[:, 0])
        leg, root = limb_length(self.pose.skeleton), self.pose.root.copy()
        height = (other.root[:, 1] - other.ground_heights) / other.skeleton.offsets[0, 1]
        root[:, 1] = self.pose.ground_heights + height * self.pose.skeleton.offsets[0, 1]
        pose = replace(self.pose, root=root, rotations=rotations)
        moves = (pose.positions - self.pose.positions)[0, ENDS] / leg
        is_near = (length(moves) < TUNING.same_place_legs) & (moves[:, 1] < TUNING.lift_off_legs)
        is_pinned = self.is_held & ~self.is_planted & (np.arange(len(LIMBS)) < FEET.start)
        stays, ends = is_pinned | self.is_planted & is_near, np.array(ENDS)
        keyed = (b for b, name in enumerate(BONES) if name in self.bones and b not in ends[stays])
        return Change(pose, tuple(keyed), frozenset(ends[self.is_planted & ~stays].tolist()))

    def _lifts(self, limb: int, move: Floats) -> bool:
        lift_off = TUNING.lift_off_legs * limb_length(self.pose.skeleton)
        return bool(self.is_planted[limb] and move[1] > lift_off)

    def _reach(self, number: int, move: Floats, sight: Floats) -> Change:
        limb, pose, lifts = LIMBS[number], self.pose, self._lifts(number, move)
        start, middle, end = pose.positions[0, [limb.upper, limb.lower, limb.end]]
        slides = self.is_planted[number] and not lifts
        goal = end + move * (1, not slides, 1)
        longest = length(middle - start) + length(end - middle)
        if not slides and length(goal - start) > longest:
            goal = start + _onto_sphere(goal - start, sight, longest)
        goal[1] = max(goal[1], min(end[1], pose.ground_heights[0] + 0.03 * length(middle - start)))
        if not self.is_held[number]:
            return Change(_reaching(pose, limb, goal), (limb.upper, limb.lower, limb.end))

        longest *= TUNING.max_stride_legs if slides and number >= FEET.start else 1
        span = goal - start
        if slides:
            across = max(np.sqrt(max(longest**2 - span[1] ** 2, 0)), length((end - start)[::2]))
            span[::2] *= min(across / max(length(span[::2]), 1e-9), 1)
        else:
            span *= min(longest / max(length(span), 1e-9), 1)
        # Only its end is keyed, so the whole body may as well be moved to put that there.
        moved = replace(pose, root=pose.root + start + span - end)
        return Change(moved, (limb.end,), frozenset([limb.end] * lifts))

    def _move_middle(self, number: int, move: Floats, sight: Floats) -> Change:
        """Point an elbow or a knee at the goal. Its hand or foot stays as near as it can."""
        limb, pose = LIMBS[number], self.pose
        start, middle, end = pose.positions[0, [limb.upper, limb.lower, limb.end]]
        if self.is_held[number]:
            axis = unit(end - start)
            # A limb that is nearly straight still has a side that it would bend to.
            hinge = quat.rotate(pose.world_rotations[0, limb.upper], limb.hinge)
            pole = middle - start + cross(axis, hinge) * 0.2 * length(middle - start)
            before, after = (v - axis * dot(v, axis) for v in (pole, pole + move))
            angle = np.arctan2(dot(cross(before, after), axis), dot(before, after))
            turns = quat.about(axis, np.linspace(0, angle, 60))
            allowed = swing_twist(pose.rotations[0, limb.upper], limb.upper)
            angles = swing_twist(_local_after(pose, limb.upper, turns), limb.upper)
            is_past = length(excess(angles, allowed, limb.upper)) > 1e-6
            turn = turns[max(int(is_past.argmax()) - 1, 0) if is_past.any() else -1]
            return Change(_with_world_turn(pose, limb.upper, turn), (limb.upper, limb.lower))

        world = pose.world_rotations.copy()
        swing = quat.between(
            middle - start, _onto_sphere(middle + move - start, sight, length(middle - start))
        )
        aim = quat.between(end - middle, end - start - quat.rotate(swing, middle - start))
        for bone, turn in ((limb.upper, swing), (limb.lower, aim), (limb.end, aim)):
            world[:, bone] = quat.multiply(turn, world[:, bone])
        hinged, own = enforce_hinges(pose.with_world_rotations(world)), [limb.upper, limb.lower]
        rotations = pose.rotations.copy()
        rotations[:, own] = within_limits(hinged.rotations[:, own], rotations[:, own], own)
        return Change(replace(pose, rotations=rotations), (*own, limb.end))

    def _carrying_end(self, number: int, pose: Motion) -> Change:
        """A leg that was turned takes its foot along, as if that had been dragged."""
        limb = LIMBS[number]
        move = (pose.positions - self.pose.positions)[0, limb.end]
        lifts = self._lifts(number, move)
        if self.is_planted[number] and not lifts:
            world = pose.world_rotations.copy()
            before = self.pose.world_rotations[:, limb.end]
            yaw = quat.twist_angle(quat.multiply(world[:, limb.end], quat.inverse(before)), Y)
            world[:, limb.end] = quat.multiply(quat.about(Y, yaw), before)
            pose = replace(pose.with_world_rotations(world), root=pose.root - move * Y)
        return Change(pose, (limb.upper, limb.lower, limb.end), frozenset([limb.end] * lifts))

    def _bend(self, chain: list[int], point: Floats, goal: Floats) -> Change:
        """Damped least squares, which shares the bend among the bones."""
        pose, tip = self.pose, chain[-1]
        offset = quat.rotate(
            quat.inverse(pose.world_rotations[0, tip]), point - pose.positions[0, tip]
        )
        size = float(length(point - pose.positions[0, chain[0]])) + 1e-9
        for _ in range(TUNING.bend_steps):
            world, positions = pose.world_rotations[0], pose.positions[0]
            now = positions[tip] + quat.rotate(world[tip], offset)
            arms, error = now - positions[chain], goal - now
            error *= min(0.4 * size / (float(length(error)) + 1e-9), 1)
            normal = np.eye(3) * (dot(arms, arms).sum() + (0.3 * size) ** 2) - arms.T @ arms
            turns = cross(arms, np.linalg.solve(normal, error))
            turns = quat.rotate(quat.inverse(world[[PARENTS[bone] for bone in chain]]), turns)
            rotations = pose.rotations.copy()
            bent = quat.multiply(quat.from_rotvec(turns), rotations[0, chain])
            rotations[0, chain] = within_limits(bent, self.pose.rotations[0, chain], chain)
            pose = replace(pose, rotations=rotations)
        return Change(pose, tuple(chain))


def _onto_sphere(point: Floats, sight: Floats, radius: Floats) -> Floats:
    """Slide a point along a unit direction, until it is as near to a sphere as it gets."""
    depth = dot(point, sight)
    across = point - sight * depth
    return np.asarray(
        across + sight * np.copysign(np.sqrt(max(radius**2 - dot(across, across), 0)), depth)
    )


def _local_after(pose: Motion, bone: int, turns: Floats) -> Floats:
    """A bone's local rotations (..., 4) after turns (..., 4) in the world."""
    world = pose.world_rotations[0]
    parent = world[PARENTS[bone]] if bone else quat.IDENTITY
    return quat.multiply(quat.inverse(parent), quat.multiply(turns, world[bone]))


def _with_world_turn(pose: Motion, bone: int, turn: Floats) -> Motion:
    rotations = pose.rotations.copy()
    rotations[0, bone] = within_limits(_local_after(pose, bone, turn), rotations[0, bone], bone)
    return replace(pose, rotations=rotations)


def _reaching(pose: Motion, limb: Limb, goal: Floats) -> Motion:
    """Two-bone IK, with the elbow or knee where the upper joint turns least, within its limits."""
    start, middle, end = pose.positions[0, [limb.upper, limb.lower, limb.end]]
    upper, lower, world = middle - start, end - middle, pose.world_rotations[0]
    span = unit(goal - start) * max(length(goal - start), folded_length(upper, lower))
    swing, bend = two_bone_ik(upper, lower, quat.rotate(world[limb.upper], limb.hinge), span)
    rotations, before = (
        pose.rotations.copy(),
        swing_twist(pose.rotations[0, limb.upper], limb.upper),
    )
    rotations[0, limb.lower] = _local_after(
        pose, limb.lower, quat.multiply(quat.inverse(swing), bend)
    )

    best = 0.0
    for reach in (np.pi, np.pi / 30):
        swivels = best + np.linspace(-reach, reach, 61)
        turns = quat.multiply(quat.about(unit(span), swivels), swing)
        angles = swing_twist(_local_after(pose, limb.upper, turns), limb.upper)
        over, change = excess(angles, before, limb.upper), angles - before
        # An arm swings more readily than it twists.
        change = change * (1 + 0.5 * TWIST_AXES[limb.upper])
        best = swivels[(dot(change, change) + TUNING.limit_cost * dot(over, over)).argmin()]
    turn = quat.multiply(quat.about(unit(span), best), swing)
    return _with_world_turn(replace(pose, rotations=rotations), limb.upper, turn)
