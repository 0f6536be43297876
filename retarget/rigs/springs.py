"""Simulate spring bones over a clip, by the Verlet step of VRMC_springBone 1.0.

That step depends on the frame rate, so it always runs at `RATE_HZ`, as most players do.

Two things make it quick. A joint runs one step behind its parent, so that all joints can step at
once. And a spring soon forgets, so a long clip is cut into windows that run side by side, each
after a lead-in. Where two windows meet, or a loop meets itself, what mismatch is left is faded out.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, Ints, dot, length, sample, smoothstep, unit
from retarget.model.motion import Clip
from retarget.model.secondary import Spring, SpringCollider
from retarget.model.skeleton import Skeleton

RATE_HZ = 60


@dataclass(frozen=True)
class SpringTuning:
    window_s: float = 8.0
    lead_in_s: float = 2.0
    """Before a shot, its first pose is held for so long, and the springs settle."""
    seam_s: float = 0.5
    """How long a mismatch takes to fade."""
    max_joint_steps: int = 400_000
    """Of the windows that run together, which bounds the memory."""


TUNING = SpringTuning()


def swing(
    clip: Clip, springs: Sequence[Spring], cuts: Sequence[int] = (), travel: Floats | None = None
) -> Clip:
    """The clip with its springs' joints swinging about the rotations that it gives them.

    Nothing carries over a cut. With `travel` (3,), it is a loop that moves so far in each lap, and
    its last frame stays the same as its first. A collider does not swing with a spring above it.
    """
    springs = sorted((s for s in springs if length(s.tail) > 1e-9), key=lambda s: s.joint)
    if not springs:
        return clip
    chains, rotations = _Chains(clip.skeleton, springs), clip.rotations.copy()
    for start, stop in pairwise((0, *cuts, len(clip))):
        bends = _shot(chains, clip[start:stop], travel if len(clip) > 1 else None)
        own = rotations[start:stop, chains.joints]
        rotations[start:stop, chains.joints] = quat.multiply(own, bends)
    return replace(clip, rotations=rotations)


class _Chains:
    """The springs as arrays, parents first, and their colliders."""

    def __init__(self, skeleton: Skeleton, springs: Sequence[Spring]) -> None:
        self.joints = np.array([spring.joint for spring in springs])
        number = {spring.joint: index for index, spring in enumerate(springs)}
        lineages = [
            [number[j] for j in skeleton.path_from_root(s.joint) if j in number] for s in springs
        ]
        self.above = np.array([[-1, *lineage][-2] for lineage in lineages])
        """The nearest spring above each, or -1."""
        self.lags = np.array([len(lineage) - 1 for lineage in lineages])
        self.tails = np.array([spring.tail for spring in springs])
        self.lengths = length(self.tails)[:, None]
        self.pulls = np.array([[s.stiffness] for s in springs]) / self.lengths / RATE_HZ
        self.gravity = np.array([spring.gravity for spring in springs]) / RATE_HZ
        self.inertia = 1 - np.array([[spring.drag] for spring in springs])
        self.centres = np.array([spring.centre for spring in springs])

        # A short list is filled up with a collider that nothing can touch.
        none = SpringCollider(-1, np.zeros(3), np.zeros(3), -np.inf)
        most = max(len(spring.colliders) for spring in springs)
        lists = [(*s.colliders, *[none] * (most - len(s.colliders))) for s in springs]
        index = {c: n for n, c in enumerate(dict.fromkeys(c for own in lists for c in own))}
        self.colliders = list(index)
        self.slots = np.array([[index[c] for c in own] for own in lists], int)
        """(springs, most): each one's colliders."""
        kinds = np.array([[c.kind for c in own] for own in lists], str)
        self.signs, self.is_plane = np.where(kinds == "inside", -1, 1), kinds == "plane"
        radii = np.array([[c.radius for c in own] for own in lists])
        self.margins = self.signs * radii + [[spring.hit_radius] for spring in springs]


def _shot(chains: _Chains, clip: Clip, travel: Floats | None) -> Floats:
    """(frames, springs, 4): each joint's rotation from where the clip has it, in its own frame."""
    last = len(clip) - 1
    steps = max(1, round(last / clip.fps * RATE_HZ))
    count = -(-steps // round(TUNING.window_s * RATE_HZ))
    width, lead = -(-steps // count), round(TUNING.lead_in_s * RATE_HZ)
    # Each window ends on the step that the next begins with.
    windows = np.arange(-lead, width + 1)[:, None] + np.arange(count) * width
    batch = max(1, TUNING.max_joint_steps // (len(windows) * len(chains.joints)))
    parts = []
    for first in range(0, count, batch):
        at = windows[:, first : first + batch] * last / steps
        parts.append(_simulate(chains, _Poses(clip, at, travel))[lead:])
    bends = np.concatenate(parts, axis=1)
    for window in range(1, count):
        _fade_from(bends[:, window], bends[-1, window - 1])
    joined = np.concatenate([bends[0, :1], bends[1:].swapaxes(0, 1).reshape(-1, *bends.shape[2:])])
    joined = joined[: steps + 1]
    if travel is not None:
        _fade_from(joined, joined[-1])
    return quat.resample(joined, np.linspace(0, steps, len(clip)))


def _fade_from(bends: Floats, first: Floats) -> None:
    """Make (steps, springs, 4) begin at `first`, in place. Its last step does not change."""
    count = min(round(TUNING.seam_s * RATE_HZ), len(bends) - 1)
    mismatch = quat.to_rotvec(quat.multiply(first, quat.inverse(bends[0])))
    shares = smoothstep(np.arange(count), count, 0)[:, None, None]
    bends[:count] = quat.multiply(quat.from_rotvec(mismatch * shares), bends[:count])


class _Poses:
    """A clip at fractional frames (steps, windows). Past its ends it is held, or else loops."""

    def __init__(self, clip: Clip, at: Floats, travel: Floats | None) -> None:
        last, self._shifts = len(clip) - 1, np.zeros((*at.shape, 1, 3))
        if travel is not None:
            laps, at = np.divmod(at, last)
            self._shifts = laps[..., None, None] * travel
        at = at.clip(0, last)
        first = int(at.min())
        self._clip, self._at = clip[first : int(at.max()) + 2], at - first

    def of(self, joints: Ints) -> tuple[Floats, Floats]:
        """The world rotations and positions (steps, windows, joints, ...). -1 is the world."""
        rotations = quat.resample(self._clip.world_rotations[:, joints], self._at)
        positions = sample(self._clip.positions[:, joints], self._at) + self._shifts
        rotations[:, :, joints < 0], positions[:, :, joints < 0] = quat.IDENTITY, 0
        return rotations, positions


def _simulate(chains: _Chains, poses: _Poses) -> Floats:
    """(steps, windows, springs, 4), as `_shot` gives them."""
    world, joints = poses.of(chains.joints)
    steps, windows, count = joints.shape[:3]
    times = (np.arange(steps + chains.lags.max())[:, None] - chains.lags).clip(0, steps - 1)

    def lagged(values: Floats, at: Ints) -> Floats:
        return np.ascontiguousarray(values[at, :, np.arange(count)].swapaxes(1, 2))

    # Without any swing: from the spring above to each joint, and from there to its tail.
    offsets = joints - joints[:, :, chains.above] * (chains.above >= 0)[:, None]
    spans = lagged(np.stack([offsets, quat.rotate(world, chains.tails)], axis=-1), times)
    carries = lagged(_centre_steps(chains, poses), times) if chains.centres.max() >= 0 else None
    capsules = _capsules(chains, poses)

    # Each joint's turn in the world and its place. The last row stands for "no spring above".
    turns, heads = quat.identity(windows, count + 1), np.zeros((windows, count + 1, 3))
    heads[:, :-1] = joints[0]
    previous = tails = joints[0] + spans[0, ..., 1]
    swings = np.empty((len(times), windows, count, 4))
    for step, own_times in enumerate(times):
        inherited = turns[:, chains.above]
        turned = quat.to_matrix(inherited) @ spans[step]
        head, axis = heads[:, chains.above] + turned[..., 0], turned[..., 1]
        if carries is not None:
            rotation, shift = carries[step, ..., :3], carries[step, ..., 3]
            previous, tails = (rotation @ np.stack([previous, tails])[..., None])[..., 0] + shift
        free = tails + (tails - previous) * chains.inertia + axis * chains.pulls + chains.gravity
        previous, tails = tails, head + unit(free - head) * chains.lengths
        if chains.colliders:
            _collide(chains, capsules[:, own_times[:, None], chains.slots], head, tails)
        turns[:, :-1] = swings[step] = quat.multiply(quat.between(axis, tails - head), inherited)
        heads[:, :-1] = head

    swings = lagged(swings, np.arange(steps)[:, None] + chains.lags)
    above = np.where(chains.above[:, None] < 0, quat.IDENTITY, swings[:, :, chains.above])
    return quat.multiply(quat.inverse(quat.multiply(above, world)), quat.multiply(swings, world))


def _centre_steps(chains: _Chains, poses: _Poses) -> Floats:
    """(steps, windows, springs, 3, 4): how each one's centre has moved since the step before."""
    rotations, positions = poses.of(chains.centres)
    before = np.maximum(np.arange(len(positions)) - 1, 0)
    turns = quat.multiply(rotations, quat.inverse(rotations[before]))
    shifts = positions - quat.rotate(turns, positions[before])
    return np.concatenate([quat.to_matrix(turns), shifts[..., None]], axis=-1)


def _capsules(chains: _Chains, poses: _Poses) -> Floats:
    """(windows, steps, colliders, 2, 3): each one's start in the world, and the way to its end."""
    if not chains.colliders:
        return np.zeros(0)
    rotations, positions = poses.of(np.array([c.joint for c in chains.colliders]))
    starts = positions + quat.rotate(rotations, np.array([c.start for c in chains.colliders]))
    spans = quat.rotate(rotations, np.array([c.end - c.start for c in chains.colliders]))
    return np.ascontiguousarray(np.stack([starts, spans], axis=-2).swapaxes(0, 1))


def _collide(chains: _Chains, capsules: Floats, heads: Floats, tails: Floats) -> None:
    """Push tails (windows, springs, 3), in place, out of each one's capsules in turn."""
    windows, springs = np.indices(tails.shape[:2]).reshape(2, -1)
    capsules, order = capsules.reshape(len(springs), -1, 2, 3), np.arange(chains.slots.shape[1])
    done = np.full(len(springs), -1)
    while len(springs):
        spans, is_plane = capsules[:, :, 1], chains.is_plane[springs]
        away = tails[windows, springs, None] - capsules[:, :, 0]
        along = dot(away, spans) / np.maximum(dot(spans, spans), 1e-18)
        away -= spans * along.clip(0, 1)[..., None]
        signs = chains.signs[springs]
        depths = chains.margins[springs] - np.where(is_plane, along, signs * length(away))
        hits = (depths > 0) & (order > done[:, None])
        rows = np.flatnonzero(hits.any(axis=1))
        if not len(rows):
            return
        done = hits[rows].argmax(axis=1)
        hit, windows, springs, capsules = (rows, done), windows[rows], springs[rows], capsules[rows]
        normals = np.where(
            is_plane[hit][:, None], spans[hit], unit(away[hit]) * signs[hit][:, None]
        )
        head = heads[windows, springs]
        pushed = tails[windows, springs] + normals * depths[hit][:, None]
        tails[windows, springs] = head + unit(pushed - head) * chains.lengths[springs]
