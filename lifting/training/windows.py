"""Batches of short stretches of motion, sampled from a corpus."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from lifting.model.track import FPS
from lifting.network.outputs import OPPOSITE_PART
from lifting.training.rarity import pose_rarity
from retarget.math import quaternions as quat
from retarget.math.arrays import Bools, Floats, Y, any_along, sample, unit
from retarget.model.humanoid import (
    BODY_PARTS,
    MIRROR,
    PROPORTIONS,
    build_skeleton,
    mirror_rotations,
)
from retarget.model.motion import Motion


@dataclass(frozen=True)
class SamplingTuning:
    """Which stretches of the corpus are drawn, and how they are retimed."""

    rarity_range: tuple[float, float] = (0.6, 3.0)
    """A pose's rarity is held to these multiples of the median, since glitches are the rarest."""
    rarity_power: float = 2.0
    """A frame is drawn in proportion to this power of it."""
    floor_work_factor: float = 2.5
    """And this much more often if a part other than a foot bears weight."""
    log_speed_sigma: float = 0.15
    """The spread of playback speeds."""
    reversed_probability: float = 0.1
    """That a window plays backwards."""


TUNING = SamplingTuning()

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
    body_contacts: Bools
    """(frames, batch, `BODY_PARTS`)."""
    valid: Bools
    """(frames, batch): false past the end of a clip that is shorter than the window."""

    @property
    def is_upright(self) -> Bools:
        """(batch,): whether the body is on its feet throughout."""
        tilt_cosines = quat.rotate(self.rotations[:, :, 0], Y)[..., 1]
        return np.asarray(((tilt_cosines > 0.7) & (self.root[..., 1] > 0.65)).all(axis=0))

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
            body_contacts=np.where(
                which[:, None], self.body_contacts[..., OPPOSITE_PART], self.body_contacts
            ),
        )

    def motion(self, index: int, proportions: Floats) -> Motion:
        """The valid part of one window, on a body of the given proportions."""
        valid = self.valid[:, index]
        root = self.root_for(proportions)[valid, index]
        rotations, contacts = self.rotations[valid, index], self.contacts[valid, index]
        return Motion(build_skeleton(proportions), FPS, root, rotations, contacts)


class WindowSampler:
    """Samples windows from one or more clips on the average body, at the network's rate.

    Rare poses are drawn more often than common ones.
    """

    def __init__(self, clips: Sequence[Motion]) -> None:
        self._rotations = np.concatenate([quat.continuous(c.rotations) for c in clips], dtype="f4")
        self._root = np.concatenate([clip.root for clip in clips])
        self._contacts = np.concatenate([clip.contacts for clip in clips])
        self._body_contacts = np.concatenate([_body_contacts(clip) for clip in clips])
        self._lengths = np.array([len(clip) for clip in clips])
        self._starts = np.cumsum(self._lengths) - self._lengths
        rarity = pose_rarity(clips) + 1e-6
        weights = (rarity / np.median(rarity)).clip(*TUNING.rarity_range) ** TUNING.rarity_power
        weights[any_along(self._body_contacts)] *= TUNING.floor_work_factor
        self._cumulative = np.cumsum(weights) / weights.sum()

    def draw(self, rng: np.random.Generator, count: int, frames: int) -> Windows:
        """Windows around the origin at random speeds, half of them mirrored and a few reversed."""
        chosen = np.searchsorted(self._cumulative[:-1], rng.random(count))
        clips = np.searchsorted(self._starts, chosen, side="right") - 1
        starts, last = self._starts[clips], self._lengths[clips] - 1
        speeds = np.exp(rng.normal(0, TUNING.log_speed_sigma, count).clip(-0.35, 0.35))
        steps = np.arange(frames)[:, None] * speeds
        first = chosen - starts - rng.random(count) * steps[-1]
        at = steps + first.clip(0, np.maximum(last - steps[-1], 0))
        valid, at = at <= last, np.minimum(at, last)
        is_reversed = rng.random(count) < TUNING.reversed_probability
        at = np.where(is_reversed, at[0] + at[-1] - at, at) + starts
        root = sample(self._root, at)
        root -= root.mean(axis=0) * [1, 0, 1]
        rotations = unit(sample(self._rotations, at)).astype(np.float32)
        nearest = at.round().astype(int)
        contacts = self._contacts[nearest], self._body_contacts[nearest]
        return Windows(rotations, root, *contacts, valid).mirrored(rng.random(count) < 0.5)


def _body_contacts(clip: Motion) -> Bools:
    resting = clip.body_contacts
    return np.zeros((len(clip), len(BODY_PARTS)), bool) if resting is None else resting
