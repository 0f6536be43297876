"""A clip's tracks in a file's own terms, gathered a block of frames at a time."""

from collections.abc import Sequence
from typing import Literal

import numpy as np

from retarget.editing.key_reduction import Keys
from retarget.math.arrays import Bools, Floats

Kind = Literal["translation", "rotation"]
KINDS: tuple[Kind, Kind] = ("translation", "rotation")


class Tracks:
    """Each joint's translations and rotations. A block in which one holds still takes no room."""

    def __init__(self, joints: int) -> None:
        self.frames = 0
        self.is_keyed = {kind: np.zeros(joints, bool) for kind in KINDS}
        self._values = {kind: [list[Floats]() for _ in range(joints)] for kind in KINDS}
        self._kept = {kind: list[Bools]() for kind in KINDS}

    def add(
        self, translations: Floats, rotations: Floats, keys: Keys, kept: Keys | None = None
    ) -> None:
        """The next frames, (frames, joints, n). `kept` is what reducing `keys` has left of them."""
        self.frames += len(rotations)
        for kind, values in zip(KINDS, (translations, rotations), strict=True):
            self.is_keyed[kind] |= _of(keys, kind)[0]
            # A track that rests here may move in another block, or another clip.
            own = np.array(_of(kept, kind)) if kept else np.ones(values.shape[:2], bool)
            own[[0, -1]] = True
            self._kept[kind].append(own)
            is_still = ~(values != values[:1]).any(axis=0).any(axis=1)
            for joint, track in enumerate(self._values[kind]):
                shown = values[: 1 if is_still[joint] else None, joint].copy()
                track.append(np.broadcast_to(shown, (len(values), values.shape[2])))

    def keyed_frames(self, kind: Kind, joint: int) -> Bools:
        """(frames,): none, for a track that is not keyed."""
        kept = np.concatenate([own[:, joint] for own in self._kept[kind]])
        return np.asarray(kept & self.is_keyed[kind][joint])

    def take(self, kind: Kind, joint: int) -> Floats:
        """(frames, n), once: the track is emptied, so that its values are never held twice."""
        parts, self._values[kind][joint] = self._values[kind][joint], []
        return np.concatenate(parts)


def _of(keys: Keys, kind: Kind) -> Bools:
    return keys.rotations if kind == "rotation" else keys.translations


def key_alike(clips: Sequence[Tracks]) -> None:
    """Key in all what any moves, or a player would leave it as the last clip did."""
    for kind in KINDS:
        is_keyed = np.any([tracks.is_keyed[kind] for tracks in clips], axis=0)
        for tracks in clips:
            tracks.is_keyed[kind] |= is_keyed
