"""Fit whole clips: the legs first, and then the arms round them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np
from scipy.ndimage import maximum_filter1d

from retarget.cleanup.freedoms import Freedoms
from retarget.cleanup.ik import reach_for
from retarget.math.arrays import Bools, Floats, Ints, Y, any_along, sample, smoothstep
from retarget.math.blocks import blocks
from retarget.model.contacts import sole_points
from retarget.model.humanoid import ARMS, BODY_PARTS, BONE, LEGS, SIDES, Limb, both, limb_length
from retarget.model.motion import Motion
from retarget.model.volumes import PROBE_BONES, PROBES
from retarget.rigs.shape_fit.bodies import Body, Rows, numbered
from retarget.rigs.shape_fit.clearance import IS_LEG, Allowance, body_give, clearance_rows
from retarget.rigs.shape_fit.solver import Holds, limb_freedoms, solve_limbs_over_time
from retarget.rigs.shape_fit.touches import Touches, find_contacts
from retarget.rigs.shape_fit.tuning import CLEARANCE, FIT, TOUCH, Schedule

LEG_FREEDOMS, ARM_FREEDOMS = limb_freedoms(LEGS), limb_freedoms(ARMS)
_LEGS = slice(0, len(LEG_FREEDOMS))
_ARMS = slice(_LEGS.stop, _LEGS.stop + len(ARM_FREEDOMS))
_SIDE_OF = np.array([SIDES.index(probe.side) for probe in PROBES])
_NEGLIGIBLE_SIGMAS = 0.05


def fit_to_shapes(
    sources: Sequence[Body],
    targets: Sequence[Body],
    present: Bools | None = None,
    report: Callable[[float], object] = lambda share: None,
) -> list[Motion]:
    """The targets' motions, with their limbs out of their bodies and the sources' touches kept.

    The sources are in one world and the targets in another, all with the same frames. `present`
    (frames, bodies) says who can be touched. The hips, the trunk and whatever rests on the floor
    do not move. `report` is told the share that is done, and may raise to cancel.
    """
    frames = len(targets[0].motion)
    present = np.ones((frames, len(targets)), bool) if present is None else present
    rotations = [np.array(target.motion.rotations) for target in targets]
    cuts = sorted({cut for target in targets for cut in target.motion.cuts})
    for start, stop in pairwise((0, *cuts, frames)):
        solved, changes = _shot(sources, targets, present, start, stop, report)
        for rows in blocks(stop - start):
            rows = slice(start + rows.start, min(start + rows.stop, stop))
            at = np.interp(np.arange(rows.start, rows.stop), solved, np.arange(len(solved)))
            own = sample(changes, at).swapaxes(0, 1)
            for target, whole, values in zip(targets, rotations, own, strict=True):
                if values.any():
                    before = replace(target, motion=target.motion.block(rows))
                    fitted = before.changed(LEG_FREEDOMS, values[:, _LEGS])
                    whole[rows] = _mended(fitted.changed(ARM_FREEDOMS, values[:, _ARMS]), before)
    return [replace(t.motion, rotations=r) for t, r in zip(targets, rotations, strict=True)]


def _shot(
    sources: Sequence[Body],
    targets: Sequence[Body],
    present: Bools,
    start: int,
    stop: int,
    report: Callable[[float], object],
) -> tuple[Ints, Floats]:
    """The frames that are solved, in windows that overlap, and what `_window` gives for them."""
    step = max(1, int(targets[0].motion.fps / FIT.min_fine_fps))
    solved = np.unique(np.append(np.arange(start, stop, step), stop - 1))
    fps, gives = targets[0].motion.fps / step, list(map(body_give, targets))
    stride, overlap = (max(1, round(s * fps)) for s in (FIT.window_s, FIT.overlap_s))
    changes = np.zeros((len(solved), len(targets), _ARMS.stop))
    for first in range(0, max(len(solved) - overlap, 1), stride):
        rows = slice(first, first + stride + overlap)
        at, earlier = solved[rows], changes[rows]
        report(at[0] / len(present))
        theirs, ours = ([b.at(at, fps) for b in bodies] for bodies in (sources, targets))
        # The middle half of the overlap, since each window is least sure at its ends.
        shares = smoothstep(np.arange(len(at)), overlap / 4, overlap * 3 / 4) if first else 1.0
        earlier += ((_window(theirs, ours, gives, present[at]) - earlier).T * shares).T
    return solved, changes


def _window(
    sources: Sequence[Body], targets: Sequence[Body], gives: Sequence[Floats], present: Bools
) -> Floats:
    """(frames, bodies, unknowns): those of the legs, and then those of the arms."""
    changes, bodies = np.zeros((len(present), len(targets), _ARMS.stop)), []
    allowed = list(map(Allowance.of, targets, gives, sources))
    for number, (target, own) in enumerate(zip(targets, allowed, strict=True)):
        changes[:, [number], _LEGS] = _fitted(LEG_FREEDOMS, Goals([target], [own], IS_LEG))
        bodies.append(target.changed(LEG_FREEDOMS, changes[:, number, _LEGS]))
    contacts, groups = find_contacts(sources, present), np.arange(len(bodies))
    for contact in contacts:
        groups[groups == groups[contact.other]] = groups[contact.body]
    for members in (np.flatnonzero(groups == group).tolist() for group in set(groups)):
        within = [
            replace(c, body=members.index(c.body), other=members.index(c.other))
            for c in contacts
            if c.body in members
        ]
        theirs, ours = [sources[n] for n in members], [bodies[n] for n in members]
        touches = Touches.of(within, theirs, ours)
        goals = Goals(ours, [allowed[n] for n in members], ~IS_LEG, touches)
        changes[:, members, _ARMS] = _fitted(ARM_FREEDOMS, goals)
    return changes


@dataclass(frozen=True, eq=False)
class Goals:
    """What one pair of limbs should do, in some bodies."""

    bodies: Sequence[Body]
    """Before any change."""
    allowed: Sequence[Allowance]
    probes: Bools
    touches: Touches | None = None

    def rows(self, posed: Sequence[Body], growth: float) -> Iterator[Rows]:
        """Its `Terms`."""
        for number, body in enumerate(posed):
            yield clearance_rows(body, number, self.probes, self.allowed[number], growth)
            yield from _floor_rows(self.bodies[number], body, number, self.probes)
        if self.touches:
            yield self.touches.rows(posed)

    def at(self, frames: Ints, fps: float) -> "Goals":
        """In a clip of only these frames, which rise."""
        bodies, allowed = (
            [b.at(frames, fps) for b in self.bodies],
            [a.at(frames) for a in self.allowed],
        )
        return Goals(bodies, allowed, self.probes, self.touches and self.touches.at(frames))

    def solve(self, freedoms: Freedoms, start: Floats, schedule: Schedule) -> Floats:
        """As `solve_limbs_over_time`."""
        holds = [self._holds(number, freedoms) for number in range(len(self.bodies))]
        return solve_limbs_over_time(self.bodies, freedoms, self.rows, holds, start, schedule)

    def _holds(self, number: int, freedoms: Freedoms) -> Holds:
        """What bears weight stays, and a hand that touches keeps its facing."""
        motion, size = self.bodies[number].motion, self.bodies[number].volumes.size
        pinned = _planted(motion, freedoms.limbs) * 1.0
        turns = np.zeros_like(pinned)
        if freedoms is LEG_FREEDOMS:
            lowest = sole_points(motion)[..., 1].min(axis=2) - motion.ground_heights[:, None]
            pinned = np.maximum(pinned, smoothstep(lowest / size, FIT.low_foot_m, 0) ** 4)
        if touches := self.touches:
            weights = (
                touches.closeness * (touches.bodies == number) / np.radians(TOUCH.turn_sigma_deg)
            )
            np.maximum.at(turns, (touches.frames, _SIDE_OF[touches.probes]), weights)
        places = pinned / (FIT.pin_sigma_m * size)
        return Holds(places, turns + places * 0.2 * size, _resting(motion, freedoms) * 1e4)


def _fitted(freedoms: Freedoms, goals: Goals) -> Floats:
    """Solve only round the frames that need it. Nothing changes between, so they are joined."""
    bodies, fps = goals.bodies, goals.bodies[0].motion.fps
    values = np.zeros((len(bodies[0].motion), len(bodies), len(freedoms)))
    is_needed = np.zeros(len(values), bool)
    for rows in goals.rows(bodies, 1):
        is_needed[rows.frames[np.abs(rows.residuals) > _NEGLIGIBLE_SIGMAS]] = True
    if not is_needed.any():
        return values
    frames = np.flatnonzero(maximum_filter1d(is_needed, 2 * round(FIT.margin_s * fps) + 1))
    step = max(1, round(fps / FIT.rough_fps))
    few = frames[::step]
    rough = goals.at(few, fps / step).solve(freedoms, values[few], FIT.rough)
    goals = goals if len(frames) == len(values) else goals.at(frames, fps)
    values[frames] = goals.solve(freedoms, sample(rough, np.arange(len(frames)) / step), FIT.fine)
    return values


def _floor_rows(before: Body, now: Body, number: int, chosen: Bools) -> Iterator[Rows]:
    """No probe is pushed into the floor."""
    frames, probes, depths = _floor_depths(before, now, chosen)
    if len(frames):
        weight = 1 / (CLEARANCE.sigma_m * now.volumes.size)
        bones, points = numbered(number, PROBE_BONES[probes]), now.probes[frames, probes]
        up = np.broadcast_to(Y * weight, points.shape)
        yield Rows.along(frames, -depths * weight, up, points, bones)


def _floor_depths(before: Body, now: Body, chosen: Bools) -> tuple[Ints, Ints, Floats]:
    """The frames and the chosen probes that are deeper in the floor than before, and how far."""
    ground = before.motion.ground_heights
    frames, probes = np.nonzero(
        chosen & (now.probes[..., 1] < ground[:, None] + now.volumes.radii.max(axis=1))
    )
    if not len(frames):
        return frames, probes, np.zeros(0)
    up = np.tile(Y, (len(frames), 1))
    was, bottoms = (
        body.probes[frames, probes, 1] - body.thickness(frames, probes, up, body.volumes.radii)
        for body in (before, now)
    )
    depths = np.minimum(was, ground[frames]) - bottoms
    return frames[depths > 1e-6], probes[depths > 1e-6], depths[depths > 1e-6]


def _on_floor(motion: Motion, *parts: str) -> Bools:
    """(frames, parts)."""
    if motion.body_contacts is None:
        return np.zeros((len(motion), len(parts)), bool)
    return motion.body_contacts[:, [BODY_PARTS.index(part) for part in parts]]


def _planted(motion: Motion, limbs: Sequence[Limb]) -> Bools:
    """(frames, 2): which hands or feet are."""
    return (
        _on_floor(motion, "leftHand", "rightHand") if limbs is ARMS else any_along(motion.contacts)
    )


def _resting(motion: Motion, freedoms: Freedoms) -> Bools:
    """(frames, unknowns): those that would move an elbow, a knee or a head that bears weight.

    So would the hinge of a planted limb, which can only swivel.
    """
    middle = "Elbow" if freedoms is ARM_FREEDOMS else "Knee"
    parts = _on_floor(motion, *(side + middle for side in SIDES), "head")
    fixed = parts @ freedoms.moves[[*(limb.lower for limb in freedoms.limbs), BONE["head"]]]
    fixed[:, -2:] |= _planted(motion, freedoms.limbs)
    return np.asarray(fixed)


def _mended(fitted: Body, before: Body) -> Floats:
    """The local rotations, with what the solve leaves a little off put right.

    Each planted hand and foot is exactly as it was, and no hand is deeper in the floor.
    """
    motion = fitted.motion
    for limbs in (LEGS, ARMS):
        ends, planted = [limb.end for limb in limbs], _planted(before.motion, limbs)
        sunk = _sunk_hands(fitted, before) * ~planted if limbs is ARMS else np.zeros(planted.shape)
        if (chosen := planted | (sunk > 0)).any():
            turns, places = (
                np.where(planted[..., None], old, new)
                for old, new in zip(before.motion.pose_of(ends), motion.pose_of(ends), strict=True)
            )
            places[..., 1] += sunk
            motion = replace(motion, rotations=reach_for(motion, limbs, places, chosen, turns))
    return motion.rotations


def _sunk_hands(now: Body, before: Body) -> Floats:
    """(frames, 2): how far the fit has pushed each into the floor."""
    sunk = np.zeros((len(now.motion), 2))
    heights = now.motion.pose_of(both("Hand"))[1][..., 1] - now.motion.ground_heights[:, None]
    if heights.min() < limb_length(now.motion.skeleton, ARMS):
        frames, probes, depths = _floor_depths(before, now, np.isin(PROBE_BONES, both("Hand")))
        np.maximum.at(sunk, (frames, _SIDE_OF[probes]), depths)
    return sunk
