"""Whole-body inverse kinematics over time, against the floor.

Gauss-Newton finds the least and smoothest change to the hips' place and the joints' angles with
which resting parts lie on the floor without slipping, and no part is under it. Only neighbouring
frames are coupled, so each step is one banded solve.
"""

from dataclasses import dataclass, replace

import numpy as np

from retarget.cleanup.freedoms import Freedoms
from retarget.cleanup.joint_limits import MAX_FLEX
from retarget.cleanup.tuning import BODY_LOCK
from retarget.math import quaternions as quat
from retarget.math.arrays import Bools, Floats, Ints, cross, length
from retarget.math.filters import stiffness_for
from retarget.math.normal_equations import NormalEquations
from retarget.model.body_shape import (
    CARRIERS,
    IS_FOOT,
    PART_OF,
    PARTS,
    BodyShape,
    lowest_of_parts,
    slips_at,
)
from retarget.model.humanoid import ARMS, AVERAGE, BONE, LEGS, both, limb_length
from retarget.model.motion import Motion
from retarget.model.skeleton import Skeleton

_LIMBS = (*ARMS, *LEGS)
_ENDS = [limb.end for limb in _LIMBS]
_HINGES = slice(-len(_LIMBS), None)
# The wrist or ankle above each collider of a hand or a foot, and -1 for the others.
_END_OF = np.array(
    [next((e for e in _ENDS if e in AVERAGE.path_from_root(c)), -1) for c in CARRIERS]
)


@dataclass(frozen=True, eq=False)
class Goals:
    """What the parts should do, in each frame."""

    resting: Bools
    """(frames, `PARTS`): which lie on the floor and do not slip."""
    flat_palms: Bools
    """(frames, 2): which hands must keep their world rotation."""
    strength: float
    """From 0 to 1: the share of a resting part's slip and hover that is taken out."""

    def __getitem__(self, frames: slice) -> "Goals":
        return Goals(self.resting[frames], self.flat_palms[frames], self.strength)


class BodyFreedoms:
    """The unknowns of one frame: the hips' shift in metres, then angles in radians.

    An angle is about an axis of its bone's parent, or of the world for the hips and hands.
    """

    def __init__(self, skeleton: Skeleton) -> None:
        # A bone that a rig lacks has no length, and cannot bend.
        has = length(skeleton.offsets) > 0
        balls = {
            BONE["hips"]: BODY_LOCK.hips_sigma_deg,
            **({BONE["spine"]: BODY_LOCK.spine_sigma_deg} if has[BONE["spine"]] else {}),
            BONE["neck" if has[BONE["neck"]] else "head"]: BODY_LOCK.neck_sigma_deg,
            **dict.fromkeys((limb.upper for limb in _LIMBS), BODY_LOCK.limb_sigma_deg),
            **dict.fromkeys(both("Hand"), BODY_LOCK.wrist_sigma_deg),
        }
        self.angles = Freedoms(balls, _LIMBS, BODY_LOCK.limb_sigma_deg)
        self.size = limb_length(skeleton) / limb_length(AVERAGE)
        self.sigmas = np.append([BODY_LOCK.shift_sigma_m * self.size] * 3, self.angles.sigmas)
        self.is_wrist = np.isin(self.angles.bones, both("Hand"))

    def __len__(self) -> int:
        return len(self.sigmas)

    def apply(self, motion: Motion, values: Floats) -> Motion:
        """The motion changed by (frames, unknowns). Hands and feet do not turn with their limbs."""
        # Their changes are in the world's axes, so they are made to world rotations.
        rotations = np.array(motion.rotations)
        rotations[:, _ENDS] = motion.world_rotations[:, _ENDS]
        rotations = self.angles.turn(rotations, values[:, 3:])
        above = motion.skeleton.to_world(rotations)[:, [limb.lower for limb in _LIMBS]]
        rotations[:, _ENDS] = quat.multiply(quat.inverse(above), rotations[:, _ENDS])
        return replace(motion, root=motion.root + values[:, :3], rotations=rotations)

    def jacobian(self, posed: Motion, values: Floats, points: Floats) -> Floats:
        """How points (frames, colliders, 3) move: (frames, colliders, 3, unknowns).

        `posed` is what `apply` gave for `values`.
        """
        bones, axes = self.angles.bones, self.angles.local_axes(values[:, 3:])
        is_in_world = self.is_wrist | (bones == 0)
        axes = np.where(is_in_world[:, None], axes, self.angles.in_world(posed, axes))
        carried = np.where(_END_OF[:, None] < 0, points, posed.positions[:, _END_OF])
        # axis x (point - joint), as one matrix product for all points and axes. A wrist turns the
        # point itself, and a limb only carries its hand or foot.
        maps = np.zeros((len(posed), 7, 3, len(self)))
        skew = cross(axes[:, None], np.eye(3)[:, None]).swapaxes(2, 3)
        maps[:, :3, :, 3:], maps[:, 3:6, :, 3:] = skew * ~self.is_wrist, skew * self.is_wrist
        maps[:, 6, :, :3] = np.eye(3)
        maps[:, 6, :, 3:] = cross(posed.positions[:, bones], axes).swapaxes(1, 2)
        places = np.concatenate([carried, points, np.ones((*points.shape[:2], 1))], axis=2)
        jacobian = (places @ maps.reshape(len(posed), 7, -1)).reshape(*points.shape, -1)
        jacobian *= np.pad(self.angles.moves[CARRIERS], ((0, 0), (3, 0)), constant_values=1)[
            :, None
        ]
        return np.asarray(jacobian)


def solve_contacts(
    motion: Motion, shape: BodyShape, goals: Goals, start: Floats, fixed: Bools
) -> Floats:
    """The `BodyFreedoms` (frames, unknowns) that meet the goals, for one shot.

    They begin at `start`, and stay there in the frames that are `fixed` (frames,).
    """
    freedoms, values = BodyFreedoms(motion.skeleton), start.copy()
    heights = shape.heights(motion)
    kept_heights = np.maximum(heights, 0) * (1 - goals.strength)
    # The feet are locked already, and may be pivoting.
    kept_slips = shape.slips(motion) * np.where(IS_FOOT, 1, 1 - goals.strength)[:, None]
    flexes, is_pressed = freedoms.angles.flexes(motion), np.zeros(kept_heights.shape, bool)
    longest = np.append([np.inf] * 3, np.radians([BODY_LOCK.max_step_deg] * len(freedoms.angles)))
    # A foot that is on the floor must not be dragged along it, planted or not.
    is_low = (
        np.take_along_axis(heights, lowest_of_parts(heights), 1)
        < BODY_LOCK.low_foot_m * freedoms.size
    )
    grips = goals.resting | is_low & np.isin(np.arange(len(PARTS)), PART_OF[IS_FOOT])
    tolerance = BODY_LOCK.converged_m * freedoms.size
    for iteration in range(BODY_LOCK.max_iterations):
        posed = freedoms.apply(motion, values)
        points = shape.lowest_points(posed)
        lowest = lowest_of_parts(points[..., 1])
        jacobian = freedoms.jacobian(posed, values, points)
        system = NormalEquations(*values.shape)
        _add_prior(system, freedoms, values, goals, motion.fps)
        _add_hinge_limits(system, flexes, values)
        is_down = goals.resting[:, PART_OF] & (lowest[:, PART_OF] == np.arange(len(CARRIERS)))
        heights, rises = points[..., 1] - motion.ground_heights[:, None], jacobian[:, :, 1]
        is_pressed |= heights < 0
        gaps = heights - kept_heights * (is_down & ~is_pressed)
        _add_heights(system, gaps, is_down, is_pressed, rises, freedoms.size)
        slips = slips_at(posed, points) - kept_slips
        clear = np.take_along_axis(np.maximum(gaps, 0), lowest, 1) / freedoms.size
        grip = grips / (1 + (clear / BODY_LOCK.grip_height_m) ** 2)
        _add_friction(system, slips, lowest, grip, jacobian, freedoms.size / motion.fps)
        # Damping that grows settles a part that keeps crossing the floor.
        system.diagonal += BODY_LOCK.damping * (1 + iteration) / freedoms.sigmas**2
        system.diagonal[fixed] += 1e16
        step = system.solve()
        # The active set. Judged on the linear model, a step that overshoots does not empty it.
        risen = (rises @ step[..., None])[..., 0]
        is_pressed = heights + risen < 0
        values += step.clip(-longest, longest)
        is_settled = np.abs(risen * (is_down | is_pressed)).max() < tolerance
        if is_settled and np.abs(step / freedoms.sigmas).max() < BODY_LOCK.converged_sigmas:
            break
    return values


def _add_prior(
    system: NormalEquations, freedoms: BodyFreedoms, values: Floats, goals: Goals, fps: float
) -> None:
    """The change is small and eases in and out, and a flat palm does not turn."""
    weights = np.tile(freedoms.sigmas**-2, (len(values), 1))
    weights[:, 3:][:, freedoms.is_wrist] *= 1 + 1e6 * np.repeat(goals.flat_palms, 3, axis=1)
    system.add_prior(values, weights, stiffness_for(BODY_LOCK.ease_hz, fps) / freedoms.sigmas**2)


def _add_hinge_limits(system: NormalEquations, flexes: Floats, values: Floats) -> None:
    """No knee or elbow is straightened until it locks, or folded further than it can be."""
    low = np.minimum(np.radians(BODY_LOCK.min_flex_deg) - flexes, 0)
    excess = values[:, _HINGES] - np.clip(values[:, _HINGES], low, np.maximum(MAX_FLEX - flexes, 0))
    weights = (excess != 0) / np.radians(BODY_LOCK.limit_sigma_deg) ** 2
    system.diagonal[:, _HINGES] += weights
    system.gradient[:, _HINGES] += weights * excess


def _add_heights(
    system: NormalEquations,
    gaps: Floats,
    is_down: Bools,
    is_pressed: Bools,
    jacobian: Floats,
    size: float,
) -> None:
    """Colliders (frames, colliders) are drawn down where resting, and held up where pressed."""
    # A part that cannot reach the floor must not wrench the body out of shape.
    drawn = is_down / np.hypot(BODY_LOCK.height_sigma_m * size, gaps * BODY_LOCK.yield_share)
    # Nor may parts that start deep in the floor all be forced level with it at once.
    pushed = 1 / np.hypot(BODY_LOCK.penetration_sigma_m * size, gaps * BODY_LOCK.deep_share)
    weights = np.where(is_pressed, pushed, drawn)
    system.add(gaps * weights, jacobian * weights[..., None])


def _add_friction(
    system: NormalEquations,
    slips: Floats,
    lowest: Ints,
    grip: Floats,
    jacobian: Floats,
    metres_per_speed: float,
) -> None:
    """The lowest collider of a part that rests in two frames does not slip between them.

    `grip` (frames, parts) is 1 on the floor, and falls to 0 above it.
    """
    if not len(slips):
        return
    frames, colliders = np.arange(len(slips))[:, None], lowest[:-1]
    residuals = slips[frames, colliders]
    is_end = np.array([part.endswith(("Hand", "Foot")) for part in PARTS])
    sigmas = np.where(is_end, BODY_LOCK.end_slip_sigma_m_per_s, BODY_LOCK.slip_sigma_m_per_s)
    sigmas = np.hypot(sigmas * metres_per_speed, length(residuals) * BODY_LOCK.yield_share)
    weights = np.minimum(grip[1:], grip[:-1]) / sigmas

    def rows(at: Ints) -> Floats:
        horizontal = jacobian[at, colliders, ::2] * weights[..., None, None]
        return np.asarray(horizontal.reshape(len(slips), -1, jacobian.shape[3]))

    weighted = (residuals * weights[..., None]).reshape(len(slips), -1)
    system.add(weighted, -rows(frames), rows(frames + 1))
