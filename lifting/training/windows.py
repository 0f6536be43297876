"""Batches of short stretches of motion, sampled from a corpus."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from lifting.model.track import FPS
from retarget.math import quaternions as quat
from retarget.math.arrays import Bools, Floats, length, sample, unit
from retarget.model.humanoid import MIRROR, PROPORTIONS, build_skeleton, mirror_rotations
from retarget.model.motion import Motion

_LEG_PROPORTIONS = [PROPORTIONS.index("upperLeg"), PROPORTIONS.index("lowerLeg")]


@dataclass(frozen=True, eq=False)
class Windows:
    """A batch of motions of one length, at the network's rate, over a floor at y = 0."""

    rotations: Floats
    """(frames, batch, bones, 4), local."""
    root: Floats
    """(frames, batch, 3): the hips, in metres, for a body of average proportions."""
    contacts: Bools
    """(frames, batch, side, 2): heel and toe."""
    valid: Bools
    """(frames, batch): false past the end of a clip that is shorter than the window."""

    def root_for(self, proportions: Floats) -> Floats:
        """`root` for other bodies (batch, proportions): strides and height go with the legs."""
        legs = proportions[..., _LEG_PROPORTIONS].mean(axis=-1, keepdims=True)
        return np.asarray(self.root * legs)

    def mirrored(self, which: Bools) -> "Windows":
        """With left and right swapped in the windows that `which` (batch,) marks."""
        return replace(
            self,
            rotations=np.where(
                which[:, None, None], mirror_rotations(self.rotations), self.rotations
            ),
            root=np.where(which[:, None], self.root * MIRROR, self.root),
            contacts=np.where(which[:, None, None], self.contacts[:, :, ::-1], self.contacts),
        )

    def motion(self, index: int, proportions: Floats) -> Motion:
        """The valid part of one window, on a body of the given proportions."""
        valid = self.valid[:, index]
        root = self.root_for(proportions)[valid, index]
        rotations, contacts = self.rotations[valid, index], self.contacts[valid, index]
        return Motion(build_skeleton(proportions), FPS, root, rotations, contacts)


class WindowSampler:
    """Samples windows from one or more clips on the average body, at the network's rate."""

    def __init__(self, clips: Sequence[Motion]) -> None:
        self._rotations = np.concatenate([quat.continuous(c.rotations) for c in clips], dtype="f4")
        self._root = np.concatenate([clip.root for clip in clips])
        self._contacts = np.concatenate([clip.contacts for clip in clips])
        self._lengths = np.array([len(clip) for clip in clips])
        self._starts = np.cumsum(self._lengths) - self._lengths
        # Long takes and idle stretches would crowd out the short, lively clips.
        speeds = np.array([length(np.diff(c.positions, axis=0)).mean() * FPS for c in clips])
        weights = self._lengths**0.8 * np.sqrt(speeds + 0.3)
        self._probabilities = weights / weights.sum()

    def draw(self, rng: np.random.Generator, count: int, frames: int) -> Windows:
        """Windows around the origin at random speeds, half of them mirrored and a few reversed."""
        clips = rng.choice(len(self._lengths), count, p=self._probabilities)
        last = self._lengths[clips] - 1
        steps = np.arange(frames)[:, None] * np.exp(rng.normal(0, 0.2, count).clip(-0.4, 0.4))
        at = steps + rng.random(count) * np.maximum(last - steps[-1], 0)
        valid, at = at <= last, np.minimum(at, last)
        at = np.where(rng.random(count) < 0.1, last - at, at) + self._starts[clips]
        root = sample(self._root, at)
        root -= root.mean(axis=0) * [1, 0, 1]
        rotations = unit(sample(self._rotations, at)).astype(np.float32)
        windows = Windows(rotations, root, self._contacts[at.round().astype(int)], valid)
        return windows.mirrored(rng.random(count) < 0.5)
