"""Keyframe reduction: choose which keys to keep, so that playback stays within a tolerance."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from retarget.math import quaternions as quat
from retarget.math.arrays import Bools, Floats, Ints, length
from retarget.model.motion import Clip
from retarget.model.skeleton import Skeleton

_ROTATION = 0
"""A track's kind: 0 for a rotation, 1 for a translation."""
Player = Callable[[int, Bools], Floats]
"""A joint and its keyed frames -> its rotations (frames, 4), as a format interpolates them."""


@dataclass(frozen=True)
class KeyReductionTuning:
    """The tolerance itself is the user's choice."""

    skin_distance_bodies: float = 0.025
    """Error is also measured at a virtual vertex this share of the body's size from each joint.

    Otherwise a bone's twist, and the rotation of a hand or head, would be free to drift.
    """
    max_span_frames: int = 300
    """A longer span is halved too. Otherwise a repeating curve sheds only one cycle a pass."""


TUNING = KeyReductionTuning()


@dataclass(frozen=True, eq=False)
class Keys:
    """Which frames of each joint are keyed: (frames, joints). A joint may have none."""

    rotations: Bools
    translations: Bools


def all_keys(clip: Clip, rest: Clip, always: list[int]) -> Keys:
    """Every frame of each track that leaves `rest`, and of the rotations of the joints `always`."""
    cosines = np.abs(np.einsum("fji,ji->fj", clip.rotations, rest.rotations[0]))
    rotated = (cosines < 1 - 1e-12).any(axis=0)
    rotated[always] = True
    size = length(rest.translations).max()
    moved = (length(clip.translations - rest.translations) > 1e-6 * size).any(axis=0)
    return Keys(np.tile(rotated, (len(clip), 1)), np.tile(moved, (len(clip), 1)))


def reduce_keys(clip: Clip, keys: Keys, tolerance: float, play: Player | None = None) -> Keys:
    """A subset of `all_keys` with which no joint is over `tolerance` from its place in the world.

    The tolerance is in the clip's unit. Playback is linear, and rotations are slerped unless `play`
    says otherwise. Keys are added greedily until it is met, and those that are no longer needed are
    then dropped.
    """
    tracked = np.flatnonzero(keys.rotations[0] | keys.translations[0]).tolist()
    joints = sorted({above for joint in tracked for above in clip.skeleton.path_from_root(joint)})
    animated = np.stack([keys.rotations[:, joints], keys.translations[:, joints]], axis=1)
    tracks = [(kind, joint) for kind, joint in np.argwhere(animated[0]).tolist()]
    rotations = quat.continuous(clip.rotations)

    def played(joint: int, kept: Bools) -> Floats:
        whole = joints[joint]
        return play(whole, kept) if play else interpolate_keys(rotations[:, whole], kept)

    # A hair under, for the rounding to 32 bits.
    budget = _ErrorBudget(
        _subset(clip, joints), played, *_vertex_distances(clip, joints), tolerance * 0.99
    )
    kept = ~animated
    kept[[0, -1]] = True

    _insert_keys(budget, tracks, kept)
    for first in (1, 2, 1, 2):
        for kind, joint in tracks:
            _prune_keys(budget, kind, joint, kept[:, kind, joint], first)

    result = Keys(keys.rotations.copy(), keys.translations.copy())
    result.rotations[:, joints], result.translations[:, joints] = (kept & animated).swapaxes(0, 1)
    return result


def reduce_curves(curves: Sequence[Floats], tolerances: Sequence[float]) -> Bools:
    """The frames to key (frames,), for curves (frames, n) that share keys, each to its tolerance.

    A curve with n = 4 is a rotation, with its tolerance in radians. This is Ramer-Douglas-Peucker,
    on every span at once.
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
        sizes = np.diff(starts, append=len(frames))
        is_long = is_open[starts] & (sizes > TUNING.max_span_frames)
        kept[frames[(starts + sizes // 2)[is_long]]] = True
        frames = frames[is_open | np.append(False, is_open[:-1])]
    return kept


def interpolate_keys(curve: Floats, kept: Bools) -> Floats:
    """A curve (frames, n) interpolated from the `kept` frames, among them its first and last."""
    first, second, blend = _between_keys(kept)
    if curve.shape[1] == 4:
        return quat.slerp(curve[first], curve[second], blend)
    return np.asarray(curve[first] + (curve[second] - curve[first]) * blend[:, None])


def _curve_errors(curve: Floats, kept: Bools) -> Floats:
    if curve.shape[1] == 4:
        return length(
            quat.to_rotvec(quat.multiply(interpolate_keys(curve, kept), quat.inverse(curve)))
        )
    return length(interpolate_keys(curve, kept) - curve)


class _ErrorBudget:
    """Each joint's error in the world. The tracks' residuals are small, so their effects add."""

    def __init__(
        self, clip: Clip, play: Player, extents: Floats, skin_distance: float, limit: float
    ) -> None:
        self._clip, self._play, self._limit = clip, play, limit
        self._extents, self._skin_distance = extents, skin_distance
        skeleton = clip.skeleton
        self._subtrees = [
            np.array([joint, *skeleton.descendants(joint)]) for joint in range(len(skeleton))
        ]
        self._is_ancestor = np.zeros((len(skeleton),) * 2, bool)
        for joint, subtree in enumerate(self._subtrees):
            self._is_ancestor[subtree, joint] = True
        # By joint, then frame: each track's own residual, and what they all do to each joint.
        self._positions = np.ascontiguousarray(clip.positions.swapaxes(0, 1))
        self._residuals = np.zeros((2, *self._positions.shape))
        self._position_errors, self._rotation_errors = np.zeros_like(self._residuals)

    def track_residual(self, kind: int, joint: int, kept: Bools) -> Floats:
        """With these keys: a rotation vector or a translation (frames, 3), in the world."""
        if kind == _ROTATION:
            values = self._clip.rotations[:, joint]
            change = quat.multiply(self._play(joint, kept), quat.inverse(values))
            residual = np.where(change[:, 3:] < 0, -2, 2) * change[:, :3]
        else:
            values = self._clip.translations[:, joint]
            residual = interpolate_keys(values, kept) - values
        parent = self._clip.skeleton.parents[joint]
        if parent < 0:
            return residual
        return quat.rotate(self._clip.world_rotations[:, parent], residual)

    def replace(self, kind: int, joint: int, residual: Floats) -> None:
        """Give a track this residual, and update the errors of the joints below it."""
        frames = np.flatnonzero((residual != self._residuals[kind, joint]).any(axis=1))
        cells = np.ix_(self._subtrees[joint], frames)
        effect = self._effect(kind, joint, residual, frames)
        self._position_errors[cells], self._rotation_errors[cells] = effect
        self._residuals[kind, joint] = residual

    def allows(self, kind: int, joint: int, residual: Floats) -> Bools:
        """The frames in which a track could have this residual instead."""
        effect = self._effect(kind, joint, residual, np.arange(len(residual)))
        return np.asarray(self._errors(*effect, self._subtrees[joint]).max(axis=0) <= self._limit)

    def worst_tracks(self) -> tuple[Ints, Ints, Ints]:
        """The frame of each peak over the limit, and the kind and joint that add most to it."""
        errors = self._errors(self._position_errors, self._rotation_errors, slice(None))
        worst = np.pad(errors.max(axis=0), 1)
        here = worst[1:-1]
        frames = np.flatnonzero((here > self._limit) & (here >= worst[:-2]) & (here > worst[2:]))
        worst_joints = errors[:, frames].argmax(axis=0)
        rotvecs, shifts = self._residuals[:, :, frames]
        levers = self._positions[worst_joints, frames] - self._positions[:, frames]
        radius = np.maximum(self._extents[worst_joints], self._skin_distance)
        by_rotation = length(np.cross(rotvecs, levers)) + length(rotvecs) * radius
        contributions = np.stack([by_rotation, length(shifts)]) * self._is_ancestor[worst_joints].T
        tracks = np.concatenate(contributions).argmax(axis=0)
        kinds, joints = np.divmod(tracks, len(self._positions))
        return frames, kinds, joints

    def _effect(
        self, kind: int, joint: int, residual: Floats, frames: Ints
    ) -> tuple[Floats, Floats]:
        """The position and rotation errors of a joint's subtree, if its track had this residual."""
        cells = np.ix_(self._subtrees[joint], frames)
        change = (residual - self._residuals[kind, joint])[frames]
        if kind != _ROTATION:
            return self._position_errors[cells] + change, self._rotation_errors[cells]
        levers = self._positions[cells] - self._positions[joint, frames]
        shifts = np.cross(change, levers)
        return self._position_errors[cells] + shifts, self._rotation_errors[cells] + change

    def _errors(
        self, position_errors: Floats, rotation_errors: Floats, joints: Ints | slice
    ) -> Floats:
        angles = length(rotation_errors)
        at_extent = length(position_errors) + angles * self._extents[joints, None]
        return np.asarray(np.maximum(at_extent, angles * self._skin_distance))


def _insert_keys(budget: _ErrorBudget, tracks: list[tuple[int, int]], kept: Bools) -> None:
    stale = set(tracks)
    while stale:
        for kind, joint in sorted(stale):
            budget.replace(kind, joint, budget.track_residual(kind, joint, kept[:, kind, joint]))
        frames, kinds, joints = budget.worst_tracks()
        fresh = ~kept[frames, kinds, joints]
        kept[frames, kinds, joints] = True
        stale = set(zip(kinds[fresh].tolist(), joints[fresh].tolist(), strict=True))


def _prune_keys(budget: _ErrorBudget, kind: int, joint: int, kept: Bools, first: int) -> None:
    """Try dropping every second key. Their spans do not overlap, so each is judged alone."""
    at = np.flatnonzero(kept)
    tried = np.arange(first, len(at) - 1, 2)
    kept[at[tried]] = False
    violations = np.cumsum(~budget.allows(kind, joint, budget.track_residual(kind, joint, kept)))
    kept[at[tried]] = violations[at[tried + 1]] > violations[at[tried - 1]]
    budget.replace(kind, joint, budget.track_residual(kind, joint, kept))


def _vertex_distances(clip: Clip, joints: list[int]) -> tuple[Floats, float]:
    """How far each of `joints` carries others that are not among them, and the skin's distance."""
    positions = clip[:1].positions[0]
    extents = dict.fromkeys(joints, 0.0)
    for joint in range(len(positions)):
        carrier = next((j for j in clip.skeleton.path_from_root(joint)[::-1] if j in extents), None)
        if carrier is not None:
            distance = float(length(positions[joint] - positions[carrier]))
            extents[carrier] = max(extents[carrier], distance)
    size = float(length(np.ptp(positions[joints], axis=0)))
    return np.array(list(extents.values())), TUNING.skin_distance_bodies * size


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
