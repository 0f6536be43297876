"""Keyframe reduction: choose which keys to keep, so that playback stays within a tolerance."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from retarget.math import quaternions as quat
from retarget.math.arrays import Bools, Floats, Ints, dot, length
from retarget.math.blocks import blocks
from retarget.model.motion import Clip

Player = Callable[[Ints, Ints, Ints, Floats], Floats]
"""Joints (n,), the keys before and after, and how far between -> rotations (n, 4), as played."""


@dataclass(frozen=True)
class KeyReductionTuning:
    """The tolerance itself is the user's choice."""

    skin_distance_bodies: float = 0.025
    """Error is also measured at a virtual vertex this share of the body's size from each joint.

    Otherwise a bone's twist, and the rotation of a hand or head, would be free to drift.
    """
    max_span_frames: int = 300
    """A longer span is cut up too. Otherwise a repeating curve sheds only one cycle a pass."""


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
    kept = np.stack([keys.rotations, keys.translations])
    tracked = np.flatnonzero(kept[:, 0].any(axis=0)).tolist()
    joints = clip.skeleton.leading_to(tracked)[1]
    if not joints:
        return keys
    tracks, reaches = np.nonzero(kept[:, 0, joints]), _vertex_distances(clip, joints)

    def slerped(own: Ints, first: Ints, second: Ints, blend: Floats) -> Floats:
        return quat.slerp(clip.rotations[first, own], clip.rotations[second, own], blend)

    for rows in blocks(len(clip)):
        playback = _Playback(clip, rows, np.array(joints), tracks, play or slerped)
        # A hair under, for the rounding to 32 bits.
        chosen = _Reduction(playback, *reaches, tolerance * 0.99).keys()
        kept[tracks[0], rows, np.array(joints)[tracks[1]]] = chosen
    return Keys(*kept)


def reduce_curves(curves: Sequence[Floats], tolerances: Sequence[float]) -> Bools:
    """The frames to key (frames,), for curves (frames, n) that share keys, each to its tolerance.

    A curve with n = 4 is a rotation, with its tolerance in radians. This is Ramer-Douglas-Peucker,
    on every span at once.
    """
    curves, kept = list(map(np.ascontiguousarray, curves)), np.zeros(len(curves[0]), bool)
    kept[[0, -1]] = True
    # The spans that are not yet good enough, with their ends.
    frames = np.arange(len(kept))
    while len(frames):
        errors = [
            _curve_errors(curve.take(frames, axis=0), kept[frames]) / tolerance
            for curve, tolerance in zip(curves, tolerances, strict=True)
        ]
        error, starts = np.max(errors, axis=0), np.flatnonzero(kept[frames])
        span = np.cumsum(kept[frames]) - 1
        peak = np.maximum.reduceat(error, starts)[span]
        is_open = peak > 1
        worst = np.flatnonzero(is_open & (error == peak))
        kept[frames[worst[np.unique(span[worst], return_index=True)[1]]]] = True
        is_long = np.diff(starts, append=len(frames)) > TUNING.max_span_frames
        kept[frames[is_open & is_long[span] & (frames % (TUNING.max_span_frames // 2) == 0)]] = True
        frames = frames[is_open | np.append(False, is_open[:-1])]
    return kept


def interpolate_keys(curve: Floats, kept: Bools) -> Floats:
    """A curve (frames, n) interpolated from the `kept` frames, among them its first and last."""
    first, second, blend = _between_keys(kept)
    start, end = curve.take(first, axis=0), curve.take(second, axis=0)
    if curve.shape[1] == 4:
        return quat.slerp(start, end, blend)
    return np.asarray(start + (end - start) * blend[:, None])


def _curve_errors(curve: Floats, kept: Bools) -> Floats:
    """A rotation's is twice the chord to the nearer of its two quaternions."""
    played = interpolate_keys(curve, kept)
    if curve.shape[1] != 4:
        return length(played - curve)
    return 2 * length(played - curve * np.sign(dot(played, curve))[:, None])


class _Playback:
    """How far some tracks, each a kind and a joint, stray from a block of a clip between keys.

    Errors are twists in the world, about the first joint: a rotation vector, then a shift.
    """

    def __init__(
        self, clip: Clip, rows: slice, joints: Ints, tracks: tuple[Ints, ...], play: Player
    ) -> None:
        self._play, self._start, self._whole_joints = play, rows.start, joints
        part = clip[rows].leading_to(joints.tolist())[0]
        self.skeleton, self.joints, self._is_shift = part.skeleton, tracks[1], tracks[0] > 0
        self._translations, parents = part.translations, np.array(part.skeleton.parents)
        self._above = np.where(
            parents[:, None] < 0, quat.IDENTITY, part.world_rotations[:, parents]
        )
        self._undo = quat.inverse(part.world_rotations)
        self.positions = np.ascontiguousarray((part.positions - part.positions[:, :1]).T, "f4")
        """(3, joints, frames)."""

    def twists(self, tracks: Ints, frames: Ints, first: Ints, second: Ints) -> Floats:
        """(6, n), for tracks in frames that lie between the keys `first` and `second`, all (n,)."""
        twists, is_shift = np.zeros((6, len(tracks)), "f4"), self._is_shift[tracks]
        cells = self.joints[tracks], frames, first, second
        blends = (frames - first) / np.maximum(second - first, 1)
        for chosen in np.flatnonzero(is_shift), np.flatnonzero(~is_shift):
            if not len(chosen):
                continue
            (joints, at, a, b), blend = (each[chosen] for each in cells), blends[chosen]
            above = self._above[at, joints]
            if is_shift[chosen[0]]:
                start, end, true = (self._translations[each, joints] for each in (a, b, at))
                misses = start + (end - start) * blend[:, None] - true
                twists[3:, chosen] = quat.rotate(above, misses).T
            else:
                own = self._whole_joints[joints], a + self._start, b + self._start
                played = quat.multiply(above, self._play(*own, blend))
                change = quat.multiply(played, self._undo[at, joints]).T
                rotvecs = np.where(change[3] < 0, -2, 2) * change[:3]
                twists[:3, chosen] = rotvecs
                twists[3:, chosen] = _cross(self.positions[:, joints, at], rotvecs)
        return twists


class _Reduction:
    """Chooses the keys of one block. The tracks' errors are small, so their effects add."""

    def __init__(
        self, playback: _Playback, extents: Floats, skin_distance: float, limit: float
    ) -> None:
        self._playback, self._limit = playback, limit
        self._extents, self._skin_distance = extents.astype("f4")[:, None], skin_distance
        skeleton, frames = playback.skeleton, playback.positions.shape[2]
        self._moves = np.zeros((len(playback.joints), len(skeleton)), bool)
        for track, joint in enumerate(playback.joints.tolist()):
            self._moves[track, [joint, *skeleton.descendants(joint)]] = True
        self._kept = np.zeros((len(playback.joints), frames), bool)
        self._kept[:, [0, -1]] = True
        self._twists = np.zeros((6, *self._kept.shape), "f4")

    def keys(self) -> Bools:
        """(tracks, frames)."""
        frames = self._kept.shape[1]
        starts = np.arange(len(self._kept)) * frames
        self._replay(starts, starts + frames - 1)
        errors = np.zeros(frames + 2, "f4")
        worst_joints, changed = np.zeros(frames, int), np.arange(frames)
        while len(changed):
            own = self._errors(self._totals(changed), self._playback.positions[..., changed])
            errors[changed + 1], worst_joints[changed] = own.max(axis=0), own.argmax(axis=0)
            here = errors[1:-1]
            peaks = np.flatnonzero(
                (here > self._limit) & (here >= errors[:-2]) & (here > errors[2:])
            )
            changed = self._insert(self._worst_tracks(peaks, worst_joints[peaks]) * frames + peaks)
        totals = self._totals(np.arange(frames))
        for first in (1, 2, 1, 2):
            for track in range(len(self._kept)):
                self._prune(track, first, totals)
        return self._kept

    def _replay(self, firsts: Ints, seconds: Ints) -> Ints:
        """Work out the twists between keys, numbered through all tracks. Returns their frames."""
        counts = seconds - firsts
        cells = np.arange(counts.sum()) + np.repeat(seconds - counts.cumsum(), counts)
        tracks, frames = np.divmod(cells, self._kept.shape[1])
        first, second = (np.repeat(keys, counts) - cells + frames for keys in (firsts, seconds))
        self._twists.reshape(6, -1)[:, cells] = self._playback.twists(tracks, frames, first, second)
        return np.asarray(frames)

    def _insert(self, cells: Ints) -> Ints:
        """Add keys, numbered through all tracks. Returns the frames that then play differently."""
        kept = self._kept.ravel()
        cells = cells[~kept[cells]]
        kept[cells] = True
        keys = np.flatnonzero(kept)
        places = np.searchsorted(keys, cells)
        spans = np.unique([places - 1, places])
        return np.flatnonzero(np.bincount(self._replay(keys[spans], keys[spans + 1])))

    def _totals(self, frames: Ints) -> Floats:
        """(6, joints, frames): the twist that all tracks together give each joint."""
        skeleton = self._playback.skeleton
        totals = np.zeros((6, len(skeleton), len(frames)), "f4")
        twists = self._twists.take(frames, axis=2)
        for track, joint in enumerate(self._playback.joints.tolist()):
            totals[:, joint] += twists[:, track]
        for joint, parent in enumerate(skeleton.parents):
            if parent >= 0:
                totals[:, joint] += totals[:, parent]
        return totals

    def _errors(
        self, twists: Floats, positions: Floats, joints: Ints | slice = slice(None)
    ) -> Floats:
        """(joints, frames): how far the skin at each joint, or what it carries, is out of place."""
        angles, shifts = _length(twists[:3]), _length(_cross(twists[:3], positions) + twists[3:])
        at_extent = shifts + angles * self._extents[joints]
        return np.asarray(np.maximum(at_extent, angles * self._skin_distance))

    def _worst_tracks(self, frames: Ints, joints: Ints) -> Ints:
        """The track that adds most to the error of each joint in its frame."""
        twists, points = self._twists[..., frames], self._playback.positions[:, joints, frames]
        radii = np.maximum(self._extents[joints, 0], self._skin_distance)
        shifts = _length(_cross(twists[:3], points[:, None]) + twists[3:])
        return np.asarray(
            ((shifts + _length(twists[:3]) * radii) * self._moves[:, joints]).argmax(0)
        )

    def _prune(self, track: int, first: int, totals: Floats) -> None:
        """Try dropping every second key. Their spans do not overlap, so each is judged alone."""
        keys = np.flatnonzero(self._kept[track])
        if not len(tried := np.arange(first, len(keys) - 1, 2)):
            return
        starts, stops = keys[tried - 1], keys[tried + 1]
        rows, counts = slice(starts[0], stops[-1]), stops - starts
        frames, joints = np.arange(rows.start, rows.stop), np.flatnonzero(self._moves[track])
        spans = np.repeat(starts, counts), np.repeat(stops, counts)
        change = self._playback.twists(np.full(len(frames), track), frames, *spans)
        change -= self._twists[:, track, rows]
        positions = self._playback.positions[:, joints, rows]
        errors = self._errors(totals[:, joints, rows] + change[:, None], positions, joints)
        is_dropped = np.maximum.reduceat(errors.max(axis=0), starts - rows.start) <= self._limit
        self._kept[track, keys[tried[is_dropped]]] = False
        change *= np.repeat(is_dropped, counts)
        self._twists[:, track, rows] += change
        totals[:, joints, rows] += change[:, None]


def _cross(a: Floats, b: Floats) -> Floats:
    """Of vectors (3, ...), whose components lie apart, which suits long rows."""
    return np.array([a[j] * b[k] - a[k] * b[j] for j, k in ((1, 2), (2, 0), (0, 1))])


def _length(a: Floats) -> Floats:
    return np.asarray(np.sqrt(a[0] ** 2 + a[1] ** 2 + a[2] ** 2))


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


def _between_keys(kept: Bools) -> tuple[Ints, Ints, Floats]:
    """For each frame, the key at or before it, the key after it, and how far between it is."""
    at = np.flatnonzero(kept)
    before = np.cumsum(kept) - 1
    first, second = at[before], at[np.minimum(before + 1, len(at) - 1)]
    return first, second, (np.arange(len(kept)) - first) / np.maximum(second - first, 1)
