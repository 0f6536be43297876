"""Find what each hand touches in the source, and where that is on the target's body."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

import numpy as np

from retarget.math.arrays import (
    Bools,
    Floats,
    Ints,
    Y,
    any_along,
    dot,
    length,
    smoothstep,
    times,
    unit,
)
from retarget.math.filters import upper_envelope
from retarget.model.humanoid import ARMS, BONES, SIDES
from retarget.model.volumes import FINGERTIPS, HULL_BONES, HULLS, PALMS, PROBE_BONES, bone_span
from retarget.rigs.shape_fit.bodies import Body, Rows, numbered
from retarget.rigs.shape_fit.tuning import TOUCH

_LEAST = 0.01


@dataclass(frozen=True, eq=False)
class Contact:
    """One probe of a hand on one hull, in the frames in which the source has it there."""

    body: int
    side: int
    probe: int
    other: int
    """The body that the hull belongs to, which may be the same."""
    hull: int
    frames: Ints
    closeness: Floats
    """(n,): from 0 to 1, as the hand comes to touch anything."""
    shares: Floats
    """(n,): how much of that touch is on this hull."""


class Touches(NamedTuple):
    """Contacts on the targets, with a row for each frame of each."""

    frames: Ints
    bodies: Ints
    probes: Ints
    others: Ints
    """The bones that are touched, as `Rows` number them."""
    goals: Floats
    """(n, 3): where the probe belongs, in that bone's frame."""
    normals: Floats
    """(n, 3), of the skin there. Zero between two palms, where every direction matters."""
    closeness: Floats
    shares: Floats

    @classmethod
    def of(
        cls, contacts: Sequence[Contact], sources: Sequence[Body], targets: Sequence[Body]
    ) -> "Touches | None":
        """None if there are none."""
        placed = [_placed(contact, sources, targets) for contact in contacts]
        return cls(*map(np.concatenate, zip(*placed, strict=True))) if placed else None

    def at(self, frames: Ints) -> "Touches":
        """In a clip of only these frames, which rise."""
        is_kept = np.isin(self.frames, frames)
        kept = Touches(*(values[is_kept] for values in self))
        return kept._replace(frames=np.searchsorted(frames, kept.frames))

    def rows(self, bodies: Sequence[Body]) -> Rows:
        """Rows that draw each probe to its goal: firmly on to the skin, and gently along it."""
        points = _of_bodies([body.probes for body in bodies], self.frames, self.bodies, self.probes)
        touched = self.frames, *np.divmod(self.others, len(BONES))
        matrices = _of_bodies([body.matrices for body in bodies], *touched)
        joints = _of_bodies([body.motion.positions for body in bodies], *touched)
        misses, normals = (
            points - joints - times(matrices, self.goals),
            times(matrices, self.normals),
        )
        sizes = np.array([body.volumes.size for body in bodies])[self.bodies]
        sideways = np.where(any_along(self.normals), TOUCH.place_sigma_m, TOUCH.gap_sigma_m)
        firm, gentle = (
            np.sqrt(self.shares * self.closeness)
            / np.hypot(sigma * sizes, length(misses) * TOUCH.yield_share)
            for sigma in (TOUCH.gap_sigma_m, sideways)
        )
        directions = (normals * (firm - gentle)[:, None])[..., None] * normals[:, None]
        directions += gentle[:, None, None] * np.eye(3)
        return Rows.along(
            np.repeat(self.frames, 3),
            times(directions, misses).ravel(),
            directions.reshape(-1, 3),
            np.repeat(points, 3, axis=0),
            np.repeat(numbered(self.bodies, PROBE_BONES[self.probes]), 3),
            np.repeat(self.others, 3),
        )


def _of_bodies(values: Sequence[Floats], frames: Ints, bodies: Ints, items: Ints) -> Floats:
    """Rows from each body's (frames, items, ...)."""
    found = np.empty((len(frames), *values[0].shape[2:]))
    for number, own in enumerate(values):
        found[bodies == number] = own[frames[bodies == number], items[bodies == number]]
    return found


def find_contacts(sources: Sequence[Body], present: Bools) -> list[Contact]:
    """Among bodies in one world. `present` (frames, bodies) says who is in it."""
    found: list[Contact] = []
    for number, side in product(range(len(sources)), range(len(SIDES))):
        near = [n for n, other in enumerate(sources) if _may_reach(sources[number], side, other)]
        together = present & present[:, [number]] | (np.arange(len(sources)) == number)
        found += _on_palms(sources, number, side, near, together)
        found += _on_skin(sources, number, side, near, together)
    return [contact for contact in found if len(contact.frames)]


def _may_reach(body: Body, side: int, other: Body) -> bool:
    """Whether a palm ever comes within the box round a body's joints, with room for its flesh."""
    if other is body:
        return True
    low, high = other.bounds
    palms, room = body.probes[:, PALMS[side]], TOUCH.max_flesh_m * other.volumes.size
    return bool(length(palms - palms.clip(low, high)).min() < room)


def _on_palms(
    sources: Sequence[Body], number: int, side: int, near: list[int], together: Bools
) -> Iterator[Contact]:
    body = sources[number]
    for other, (index, part) in product(near, enumerate(HULLS)):
        if part.kind == "Hand" and (other, part.side) != (number, SIDES[side]):
            theirs = sources[other].probes[:, PALMS[SIDES.index(part.side)]]
            closeness = _eased(_palms_meet(body, side, theirs) * together[:, other], body)
            frames = np.flatnonzero(closeness > _LEAST)
            halves = np.full(len(frames), 0.5)
            yield Contact(
                number, side, PALMS[side], other, index, frames, closeness[frames], halves
            )


def _palms_meet(body: Body, side: int, theirs: Floats) -> Floats:
    """(frames,): from 0 to 1, how nearly a palm meets another, which is at (frames, 3)."""
    apart = length(body.probes[:, PALMS[side]] - theirs) / body.volumes.size
    return smoothstep(apart, TOUCH.palms_apart_m, TOUCH.palms_touching_m)


def _eased(values: Floats, body: Body) -> Floats:
    """(frames,), coming and going slowly, and still reaching a brief peak such as a clap."""
    is_worth_it = len(values) > 1 and values.any()
    return upper_envelope(values, body.motion.fps, TOUCH.ease_s) if is_worth_it else values


def _near_hulls(
    sources: Sequence[Body], number: int, side: int, probes: Ints, near: list[int], together: Bools
) -> Iterator[tuple[int, int, Floats, Bools]]:
    """Each body and hull that some probes of a hand come near, but for hands and its own arm.

    With them come the probes in the hull's frame (frames, probes, 3), and when each is near.
    """
    body = sources[number]
    reach = body.volumes.radii[probes].max() + TOUCH.apart_m * body.volumes.size
    for other in near:
        hulls = sources[other].volumes.hulls
        centres, radii = np.array([(hull.centre, hull.radii) for hull in hulls]).swapaxes(0, 1)
        local = sources[other].into_bones(HULL_BONES, body.probes[:, probes])
        is_within = np.abs(local - centres[..., None]) < radii[..., None] + reach
        is_near = is_within[:, :, 0] & is_within[:, :, 1] & is_within[:, :, 2]
        is_near &= together[:, other, None, None]
        for index in np.flatnonzero(is_near.any(axis=(0, 2))).tolist():
            part = HULLS[index]
            is_own_arm = other == number and part.side == SIDES[side] and "Arm" in part.kind
            if part.kind != "Hand" and not is_own_arm:
                yield other, index, local[:, index].swapaxes(1, 2), is_near[:, index]


def _on_skin(
    sources: Sequence[Body], number: int, side: int, near: list[int], together: Bools
) -> Iterator[Contact]:
    body, probes = sources[number], np.array([PALMS[side], FINGERTIPS[side]])
    size, frames = body.volumes.size, len(body.motion)
    keys, gaps, closeness = [], [], []
    for other, index, local, is_near in _near_hulls(sources, number, side, probes, near, together):
        part = HULLS[index]
        gap, (at, columns) = np.full((frames, 2), 1e3), np.nonzero(is_near)
        gap[is_near] = (
            _gaps(body, sources[other], index, at, probes[columns], local[is_near])[0] / size
        )
        speeds = length(np.gradient(local, axis=0)) * body.motion.fps if frames > 1 else 0 * gap
        close = smoothstep(gap, TOUCH.apart_m, TOUCH.touching_m)
        close *= smoothstep(gap.min(axis=1, keepdims=True), -2 * TOUCH.sunk_m, -TOUCH.sunk_m)
        close *= smoothstep(speeds / size, TOUCH.passing_m_per_s, TOUCH.resting_m_per_s)
        if other == number and part.kind in ("waist", "pelvis", "UpperLeg"):
            close *= 1 - _hanging(body, side, index)[:, None]
        if part.kind == "LowerArm":
            # Palms that meet are near each other's wrists too.
            theirs = sources[other].probes[:, PALMS[SIDES.index(part.side)]]
            close *= 1 - _palms_meet(body, side, theirs)[:, None]
        keys += [(int(probe), other, index) for probe in probes]
        gaps += list(gap.T)
        closeness += list(close.T)
    if not keys:
        return
    scores = np.array(closeness) * np.exp(-np.maximum(gaps, 0) / TOUCH.nearest_m)
    scores = np.array([_eased(score, body) for score in scores])
    shares = scores / np.maximum(scores.sum(axis=0), 1e-12)
    closest = _eased(np.max(closeness, axis=0), body)
    for key, share in zip(keys, shares, strict=True):
        at = np.flatnonzero(share * closest > _LEAST)
        yield Contact(number, side, *key, at, closest[at], share[at])


def _hanging(body: Body, side: int, hull: int) -> Floats:
    """(frames,): from 0 to 1, how nearly an arm is straight and lies along a part."""
    arm, part, motion = ARMS[side], HULLS[hull], body.motion
    upper, lower = unit(
        np.diff(motion.positions[:, [arm.upper, arm.lower, arm.end]], axis=1)
    ).swapaxes(0, 1)
    down = unit(bone_span(motion.skeleton, part)) if part.side else -Y
    along = dot(unit(upper + lower), body.matrices[:, part.bone] @ down)
    bends = np.degrees(np.arccos(np.clip([dot(upper, lower), along], -1, 1))) * [[0.6], [1]]
    return smoothstep(bends.max(axis=0), *TOUCH.hanging_deg[::-1])


def _gaps(
    body: Body, other: Body, index: int, frames: Ints, probes: Ints, local: Floats
) -> tuple[Floats, Floats]:
    """From skin to skin (n,), and the hull's normals (n, 3), for probes at points of its frame."""
    hull = other.volumes.hulls[index]
    distances, normals = hull.way_out(hull.heights(local))
    in_world = times(other.matrices[frames, HULLS[index].bone], normals)
    return distances - body.thickness(frames, probes, in_world, body.volumes.snug_radii), normals


def _placed(contact: Contact, sources: Sequence[Body], targets: Sequence[Body]) -> Touches:
    """At the same share of the hull's width, height and depth, and as far off its skin.

    A hand that is sunk in the source, or a little off, is brought to the skin, unless that
    source `is_as_meant`.
    """
    frames, part = contact.frames, HULLS[contact.hull]
    probes = np.full(len(frames), contact.probe)
    (source, theirs), (target, ours) = (
        (b[contact.body], b[contact.other]) for b in (sources, targets)
    )
    before, now = (
        times(
            other.matrices[frames, part.bone].swapaxes(1, 2),
            body.probes[frames, contact.probe] - other.motion.positions[frames, part.bone],
        )
        for body, other in ((source, theirs), (target, ours))
    )
    scale = target.volumes.size / source.volumes.size
    if part.kind == "Hand":
        palm = PALMS[SIDES.index(part.side)]
        apart = before - theirs.volumes.centres[palm]
        # Thick hands are further apart where they touch.
        thin, thick = (2 * body.volumes.snug_radii[palm].min() for body in (theirs, ours))
        extra = (thick - thin * scale) / np.maximum(length(apart), thin)
        goals, normals = ours.volumes.centres[palm] + apart * (scale + extra[:, None]), 0 * apart
    else:
        closed = TOUCH.touching_m * source.volumes.size
        old, new = theirs.volumes.hulls[contact.hull], ours.volumes.hulls[contact.hull]
        gaps = _gaps(source, theirs, contact.hull, frames, probes, before)[0]
        gaps = (gaps if source.is_as_meant else np.maximum(gaps - closed, 0)) * scale
        goals = new.centre + (before - old.centre) * new.radii / old.radii

        def on_skin(points: Floats) -> tuple[Floats, Floats]:
            for _ in range(2):
                reached, normals = _gaps(target, ours, contact.hull, frames, probes, points)
                points = points + normals * (gaps - reached)[:, None]
            return points, normals

        # A hand that lands near the place, as on a like body, only closes its gap.
        goals, normals = on_skin(goals)
        aside = now - goals - normals * dot(now - goals, normals)[:, None]
        slack = TOUCH.place_slack_m * target.volumes.size
        goals, normals = on_skin(
            goals + aside * (slack / np.maximum(length(aside), slack))[:, None]
        )
    bodies, others = np.full((len(frames), 2), [contact.body, numbered(contact.other, part.bone)]).T
    goals = now + (goals - now) * contact.closeness[:, None]
    return Touches(
        frames, bodies, probes, others, goals, normals, contact.closeness, contact.shares
    )
