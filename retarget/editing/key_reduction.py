"""Choose which keys to keep, so that nothing strays further than a given error."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from retarget.math import quaternions as quat
from retarget.math.arrays import Bools, Floats, Ints, length
from retarget.model.motion import Clip
from retarget.model.skeleton import Skeleton

# No joint may turn enough to move skin at this share of the body's size by more than the error.
# Otherwise the twist of a bone, and the turn of a hand or head, would be free to drift.
_SKIN_SHARE = 0.025
_ROTATION = 0
_LONGEST_SEARCHED = 300


@dataclass(frozen=True, eq=False)
class Keys:
    """Which frames of each joint are keyed: (frames, joints). A joint may have none."""

    rotations: Bools
    translations: Bools


def all_keys(clip: Clip, rest: Clip, always: list[int]) -> Keys:
    """Every frame of each joint that leaves its rest pose, and of the rotations in `always`."""
    turned = (np.abs(np.einsum("fji,ji->fj", clip.rotations, rest.rotations[0])) < 1 - 1e-12).any(0)
    turned[always] = True
    size = length(rest.translations).max()
    moved = (length(clip.translations - rest.translations) > 1e-6 * size).any(axis=0)
    return Keys(np.tile(turned, (len(clip), 1)), np.tile(moved, (len(clip), 1)))


def reduce_keys(clip: Clip, keys: Keys, tolerance: float) -> Keys:
    """Add the keys that do most good until the error is met, then drop those no longer needed."""
    tracked = np.flatnonzero(keys.rotations[0] | keys.translations[0]).tolist()
    joints = sorted({above for joint in tracked for above in clip.skeleton.lineage(joint)})
    wanted = np.stack([keys.rotations[:, joints], keys.translations[:, joints]], axis=1)
    tracks = [(kind, joint) for kind, joint in np.argwhere(wanted[0]).tolist()]
    # A hair under, for the rounding to 32 bits.
    budget = _Budget(_subset(clip, joints), *_spreads(clip, joints), tolerance * 0.99)
    kept = ~wanted
    kept[[0, -1]] = True

    _insert(budget, tracks, kept)
    for first in (1, 2, 1, 2):
        for kind, joint in tracks:
            _prune(budget, kind, joint, kept[:, kind, joint], first)

    result = Keys(keys.rotations.copy(), keys.translations.copy())
    result.rotations[:, joints], result.translations[:, joints] = (kept & wanted).swapaxes(0, 1)
    return result


def reduce_curves(curves: Sequence[Floats], tolerances: Sequence[float]) -> Bools:
    """The frames to key, for curves (frames, n) that share their keys, each within its tolerance.

    A curve of four is a rotation, with its tolerance in radians. This is Douglas-Peucker, on every
    span at once.
    """
    kept = np.zeros(len(curves[0]), bool)
    kept[[0, -1]] = True
    # The spans that are not yet good enough, with their ends.
    frames = np.arange(len(kept))
    while len(frames):
        errors = [
            _curve_errors(curve[frames], kept[frames]) / tolerance
            for curve, tolerance in zip(curves, tolerances, strict=True)
        ]
        error, starts = np.max(errors, axis=0), np.flatnonzero(kept[frames])
        span = np.cumsum(kept[frames]) - 1
        peak = np.maximum.reduceat(error, starts)[span]
        is_open = peak > 1
        worst = np.flatnonzero(is_open & (error == peak))
        kept[frames[worst[np.unique(span[worst], return_index=True)[1]]]] = True
        # A long span is halved too. Otherwise a repeating curve sheds only one cycle in each pass.
        sizes = np.diff(starts, append=len(frames))
        kept[frames[(starts + sizes // 2)[is_open[starts] & (sizes > _LONGEST_SEARCHED)]]] = True
        frames = frames[is_open | np.append(False, is_open[:-1])]
    return kept


def played(curve: Floats, kept: Bools) -> Floats:
    """A curve (frames, n) as it plays from only these keys, which include its first and last."""
    first, second, share = _between_keys(kept)
    if curve.shape[1] == 4:
        return quat.slerp(curve[first], curve[second], share)
    return np.asarray(curve[first] + (curve[second] - curve[first]) * share[:, None])


def _curve_errors(curve: Floats, kept: Bools) -> Floats:
    if curve.shape[1] == 4:
        return length(quat.to_rotvec(quat.multiply(played(curve, kept), quat.inverse(curve))))
    return length(played(curve, kept) - curve)


class _Budget:
    """How far each joint strays. The tracks' errors are small, so their effects simply add."""

    def __init__(self, clip: Clip, carried: Floats, skin: float, limit: float) -> None:
        self._clip, self._carried, self._skin, self._limit = clip, carried, skin, limit
        self._rotations = quat.continuous(clip.rotations)
        skeleton = clip.skeleton
        self._below = [
            np.array([joint, *skeleton.descendants(joint)]) for joint in range(len(skeleton))
        ]
        self._above = np.zeros((len(skeleton),) * 2, bool)
        for joint, below in enumerate(self._below):
            self._above[below, joint] = True
        # By joint, then frame: each track's own error, and what they all do to each joint.
        self._places = np.ascontiguousarray(clip.positions.swapaxes(0, 1))
        self._misses = np.zeros((2, *self._places.shape))
        self._moves, self._twists = np.zeros_like(self._misses)

    def miss(self, kind: int, joint: int, kept: Bools) -> Floats:
        """A track's error with these keys: a rotation vector or a shift, in the world."""
        if kind == _ROTATION:
            values = self._rotations[:, joint]
            miss = 2 * quat.multiply(played(values, kept), quat.inverse(values))[:, :3]
        else:
            values = self._clip.translations[:, joint]
            miss = played(values, kept) - values
        parent = self._clip.skeleton.parents[joint]
        return quat.rotate(self._clip.world_rotations[:, parent], miss) if parent >= 0 else miss

    def replace(self, kind: int, joint: int, miss: Floats) -> None:
        frames = np.flatnonzero((miss != self._misses[kind, joint]).any(axis=1))
        cells = np.ix_(self._below[joint], frames)
        self._moves[cells], self._twists[cells] = self._effect(kind, joint, miss, frames)
        self._misses[kind, joint] = miss

    def allows(self, kind: int, joint: int, miss: Floats) -> Bools:
        """The frames in which a track could have this error instead."""
        moves, twists = self._effect(kind, joint, miss, np.arange(len(miss)))
        return np.asarray(
            self._errors(moves, twists, self._below[joint]).max(axis=0) <= self._limit
        )

    def culprits(self) -> tuple[Ints, Ints, Ints]:
        """At each peak of error that is over the limit, the track that is most to blame."""
        errors = self._errors(self._moves, self._twists, slice(None))
        worst = np.pad(errors.max(axis=0), 1)
        here = worst[1:-1]
        frames = np.flatnonzero((here > self._limit) & (here >= worst[:-2]) & (here > worst[2:]))
        victims = errors[:, frames].argmax(axis=0)
        turns, shifts = self._misses[:, :, frames]
        levers = self._places[victims, frames] - self._places[:, frames]
        spread = np.maximum(self._carried[victims], self._skin)
        by_turn = length(np.cross(turns, levers)) + length(turns) * spread
        blame = np.stack([by_turn, length(shifts)]) * self._above[victims].T
        kinds, joints = np.divmod(np.concatenate(blame).argmax(axis=0), len(self._places))
        return frames, kinds, joints

    def _effect(self, kind: int, joint: int, miss: Floats, frames: Ints) -> tuple[Floats, Floats]:
        cells, change = (
            np.ix_(self._below[joint], frames),
            (miss - self._misses[kind, joint])[frames],
        )
        if kind != _ROTATION:
            return self._moves[cells] + change, self._twists[cells]
        levers = self._places[cells] - self._places[joint, frames]
        return self._moves[cells] + np.cross(change, levers), self._twists[cells] + change

    def _errors(self, moves: Floats, twists: Floats, joints: Ints | slice) -> Floats:
        angles = length(twists)
        carried = length(moves) + angles * self._carried[joints, None]
        return np.asarray(np.maximum(carried, angles * self._skin))


def _insert(budget: _Budget, tracks: list[tuple[int, int]], kept: Bools) -> None:
    stale = set(tracks)
    while stale:
        for kind, joint in sorted(stale):
            budget.replace(kind, joint, budget.miss(kind, joint, kept[:, kind, joint]))
        frames, kinds, joints = budget.culprits()
        fresh = ~kept[frames, kinds, joints]
        kept[frames, kinds, joints] = True
        stale = set(zip(kinds[fresh].tolist(), joints[fresh].tolist(), strict=True))


def _prune(budget: _Budget, kind: int, joint: int, kept: Bools, first: int) -> None:
    """Try dropping every second key. Their spans do not overlap, so each is judged alone."""
    at = np.flatnonzero(kept)
    tried = np.arange(first, len(at) - 1, 2)
    kept[at[tried]] = False
    refusals = np.cumsum(~budget.allows(kind, joint, budget.miss(kind, joint, kept)))
    kept[at[tried]] = refusals[at[tried + 1]] > refusals[at[tried - 1]]
    budget.replace(kind, joint, budget.miss(kind, joint, kept))


def _spreads(clip: Clip, joints: list[int]) -> tuple[Floats, float]:
    """How far from each of these joints lie the others that it carries, and the skin's depth."""
    positions = clip[:1].positions[0]
    carried = dict.fromkeys(joints, 0.0)
    for joint in range(len(positions)):
        carrier = next((j for j in clip.skeleton.lineage(joint)[::-1] if j in carried), None)
        if carrier is not None:
            carried[carrier] = max(
                carried[carrier], float(length(positions[joint] - positions[carrier]))
            )
    size = float(length(np.ptp(positions[joints], axis=0)))
    return np.array(list(carried.values())), _SKIN_SHARE * size


def _subset(clip: Clip, joints: list[int]) -> Clip:
    old, number = clip.skeleton, {joint: index for index, joint in enumerate(joints)}
    parents = tuple(number.get(old.parents[joint], -1) for joint in joints)
    skeleton = Skeleton(
        tuple(old.names[j] for j in joints), parents, old.offsets[joints], old.tips[joints]
    )
    return Clip(skeleton, clip.fps, clip.translations[:, joints], clip.rotations[:, joints])


def _between_keys(kept: Bools) -> tuple[Ints, Ints, Floats]:
    """For each frame, the key at or before it, the key after it, and how far between it is."""
    at = np.flatnonzero(kept)
    before = np.cumsum(kept) - 1
    first, second = at[before], at[np.minimum(before + 1, len(at) - 1)]
    return first, second, (np.arange(len(kept)) - first) / np.maximum(second - first, 1)
