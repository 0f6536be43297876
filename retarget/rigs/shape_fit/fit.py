"""Fit whole clips: the legs first, and then the arms round them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np
from scipy.ndimage import maximum_filter1d

from retarget.cleanup.ik import solve_limbs
from retarget.math import quaternions as quat
from retarget.math.arrays import Bools, Floats, Ints, Y, any_along, sample, smoothstep
from retarget.math.blocks import blocks
from retarget.model.contacts import sole_points
from retarget.model.humanoid import ARMS, BODY_PARTS, BONE, LEGS, SIDES, Limb
from retarget.model.motion import Motion
from retarget.model.volumes import PROBE_BONES
from retarget.rigs.shape_fit.bodies import Body, Rows, numbered
from retarget.rigs.shape_fit.clearance import IS_LEG, allowed_depths, clearance_rows
from retarget.rigs.shape_fit.solver import Holds, LimbFreedoms, solve_limbs_over_time
from retarget.rigs.shape_fit.touches import Touch, find_contacts, place_touch, touch_rows
from retarget.rigs.shape_fit.tuning import CLEARANCE, FIT, TOUCH, Schedule

LEG_FREEDOMS, ARM_FREEDOMS = LimbFreedoms(LEGS), LimbFreedoms(ARMS)
_NEGLIGIBLE_SIGMAS = 0.05


def fit_to_shapes(
    sources: Sequence[Body], targets: Sequence[Body], present: Bools | None = None
) -> list[Motion]:
    """The targets' motions, with their limbs out of their bodies and the sources' touches kept.

    The sources are in one world and the targets in another, all with the same frames. `present`
    (frames, bodies) says who can be touched. The hips, the trunk and whatever rests on the floor
    do not move.
    """
    frames, fps = len(targets[0].motion), targets[0].motion.fps
    present = np.ones((frames, len(targets)), bool) if present is None else present
    rotations = [np.array(target.motion.rotations) for target in targets]
    stride, overlap = (max(1, round(s * fps)) for s in (FIT.window_s, FIT.overlap_s))
    cuts = sorted({cut for target in targets for cut in target.motion.cuts})
    for start, stop in pairwise((0, *cuts, frames)):
        for first in range(start, max(stop - overlap, start + 1), stride):
            at = np.arange(first, min(first + stride + overlap, stop))
            theirs, ours = ([b.at(at, fps) for b in bodies] for bodies in (sources, targets))
            # The middle half of the overlap, since each window is least sure at its ends.
            blended = at[: overlap * (first > start)]
            shares = smoothstep(blended - first, overlap / 4, overlap * 3 / 4)[:, None]
            for whole, body in zip(rotations, _window(theirs, ours, present[at]), strict=True):
                earlier, whole[at] = whole[blended], body.motion.rotations
                if len(blended):
                    whole[blended] = quat.slerp(earlier, whole[blended], shares)
    for target, whole in zip(targets, rotations, strict=True):
        for rows in blocks(frames):
            before = target.motion.block(rows)
            whole[rows] = _replanted(replace(before, rotations=whole[rows]), before).rotations
    return [replace(t.motion, rotations=r) for t, r in zip(targets, rotations, strict=True)]


def _window(sources: Sequence[Body], targets: Sequence[Body], present: Bools) -> list[Body]:
    allowed = [allowed_depths(t, s) for s, t in zip(sources, targets, strict=True)]
    bodies = [
        _fitted(LEG_FREEDOMS, Goals([t], [a], IS_LEG, []))[0]
        for t, a in zip(targets, allowed, strict=True)
    ]
    contacts, groups = find_contacts(sources, present), np.arange(len(bodies))
    for contact in contacts:
        groups[groups == groups[contact.other]] = groups[contact.body]
    for members in (np.flatnonzero(groups == group).tolist() for group in set(groups)):
        own = [
            replace(c, body=members.index(c.body), other=members.index(c.other))
            for c in contacts
            if c.body in members
        ]
        theirs, ours = [sources[n] for n in members], [bodies[n] for n in members]
        touches = [place_touch(contact, theirs, ours) for contact in own]
        goals = Goals(ours, [allowed[n] for n in members], ~IS_LEG, touches)
        for number, body in zip(members, _fitted(ARM_FREEDOMS, goals), strict=True):
            bodies[number] = body
    return bodies


@dataclass(frozen=True, eq=False)
class Goals:
    """What one pair of limbs should do, in some bodies."""

    bodies: Sequence[Body]
    """Before any change."""
    allowed: Sequence[Floats]
    probes: Bools
    touches: Sequence[Touch]

    def rows(self, posed: Sequence[Body], growth: float) -> Iterator[Rows]:
        """Its `Terms`."""
        for number, body in enumerate(posed):
            yield from clearance_rows(body, number, self.probes, self.allowed[number], growth)
            yield from _floor_rows(self.bodies[number], body, number, self.probes)
        yield from (touch_rows(touch, posed) for touch in self.touches)

    def at(self, frames: Ints, fps: float) -> "Goals":
        """In a clip of only these frames, which rise."""
        bodies, allowed = (
            [b.at(frames, fps) for b in self.bodies],
            [a[frames] for a in self.allowed],
        )
        return Goals(bodies, allowed, self.probes, [touch.at(frames) for touch in self.touches])

    def solve(self, freedoms: LimbFreedoms, start: Floats, schedule: Schedule) -> Floats:
        """As `solve_limbs_over_time`."""
        holds = [self._holds(number, freedoms) for number in range(len(self.bodies))]
        return solve_limbs_over_time(self.bodies, freedoms, self.rows, holds, start, schedule)

    def _holds(self, number: int, freedoms: LimbFreedoms) -> Holds:
        """What bears weight stays, and a hand that touches keeps its facing."""
        motion, size = self.bodies[number].motion, self.bodies[number].volumes.size
        pinned = _planted(motion, freedoms.limbs) * 1.0
        turns = np.zeros_like(pinned)
        if freedoms is LEG_FREEDOMS:
            lowest = sole_points(motion)[..., 1].min(axis=2) - motion.ground_heights[:, None]
            pinned = np.maximum(pinned, smoothstep(lowest / size, FIT.low_foot_m, 0) ** 4)
        for contact in (t.contact for t in self.touches if t.contact.body == number):
            at = contact.frames, contact.side
            turns[at] = np.maximum(turns[at], contact.closeness / np.radians(TOUCH.turn_sigma_deg))
        places = pinned / (FIT.pin_sigma_m * size)
        return Holds(places, turns + places * 0.2 * size, _resting(motion, freedoms) * 1e4)


def _fitted(freedoms: LimbFreedoms, goals: Goals) -> list[Body]:
    """Solve only round the frames that need it. Nothing changes between, so they are joined."""
    bodies, fps = goals.bodies, goals.bodies[0].motion.fps
    is_needed = np.zeros(len(bodies[0].motion), bool)
    for rows in goals.rows(bodies, 1):
        is_needed[rows.frames[np.abs(rows.residuals) > _NEGLIGIBLE_SIGMAS]] = True
    if not is_needed.any():
        return list(bodies)
    frames = np.flatnonzero(maximum_filter1d(is_needed, 2 * round(FIT.margin_s * fps) + 1))
    step = max(1, round(fps / FIT.rough_fps))
    start = np.zeros((len(frames[::step]), len(bodies), len(freedoms.bones)))
    rough = goals.at(frames[::step], fps / step).solve(freedoms, start, FIT.rough)
    values = np.zeros((len(is_needed), *start.shape[1:]))
    start = sample(rough, np.arange(len(frames)) / step)
    values[frames] = goals.at(frames, fps).solve(freedoms, start, FIT.fine)
    return [freedoms.apply(body, values[:, number]) for number, body in enumerate(bodies)]


def _floor_rows(before: Body, now: Body, number: int, chosen: Bools) -> Iterator[Rows]:
    """No probe is pushed into the floor."""
    ground = before.motion.ground_heights
    frames, probes = np.nonzero(
        chosen & (now.probes[..., 1] < ground[:, None] + now.volumes.radii.max(axis=1))
    )
    up = np.tile(Y, (len(frames), 1))
    was, bottoms = (
        body.probes[frames, probes, 1] - body.thickness(frames, probes, up, body.volumes.radii)
        for body in (before, now)
    )
    depths = np.minimum(was, ground[frames]) - bottoms
    frames, probes, depths = (values[depths > 1e-6] for values in (frames, probes, depths))
    if len(frames):
        weight = 1 / (CLEARANCE.sigma_m * now.volumes.size)
        bones, points = numbered(number, PROBE_BONES[probes]), now.probes[frames, probes]
        yield Rows(
            frames, -depths * weight, up[: len(frames)] * weight, points, bones, 0 * bones - 1
        )


def _on_floor(motion: Motion, *parts: str) -> Bools:
    """(frames, parts)."""
    if motion.body_contacts is None:
        return np.zeros((len(motion), len(parts)), bool)
    return motion.body_contacts[:, [BODY_PARTS.index(part) for part in parts]]


def _planted(motion: Motion, limbs: tuple[Limb, Limb]) -> Bools:
    """(frames, 2): which hands or feet are."""
    return (
        _on_floor(motion, "leftHand", "rightHand") if limbs is ARMS else any_along(motion.contacts)
    )


def _resting(motion: Motion, freedoms: LimbFreedoms) -> Bools:
    """(frames, unknowns): those that would move an elbow, a knee or a head that bears weight.

    So would the hinge of a planted limb, which can only swivel.
    """
    middle = "Elbow" if freedoms is ARM_FREEDOMS else "Knee"
    parts = _on_floor(motion, *(side + middle for side in SIDES), "head")
    fixed = parts @ freedoms.moves[[*(limb.lower for limb in freedoms.limbs), BONE["head"]]]
    fixed[:, -2:] |= _planted(motion, freedoms.limbs)
    return np.asarray(fixed)


def _replanted(fitted: Motion, before: Motion) -> Motion:
    """With each planted hand and foot exactly as it was. The solve leaves them a little off."""
    for limbs in (LEGS, ARMS):
        if not (planted := _planted(before, limbs)).any():
            continue
        ends = [limb.end for limb in limbs]
        world = fitted.world_rotations.copy()
        world[:, ends] = before.world_rotations[:, ends]
        exact = solve_limbs(fitted.with_world_rotations(world), limbs, before.positions[:, ends])
        rotations = fitted.rotations.copy()
        for side, limb in enumerate(limbs):
            at = np.ix_(planted[:, side], np.array([limb.upper, limb.lower, limb.end]))
            rotations[at] = exact.rotations[at]
        fitted = replace(fitted, rotations=rotations)
    return fitted
