"""Animation, on the humanoid and on any skeleton."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property
from itertools import accumulate, pairwise
from typing import Any, Protocol

import numpy as np

from retarget.math import quaternions as quat
from retarget.math.arrays import Bools, Floats, sample
from retarget.math.blocks import blockwise
from retarget.model.fingers import RELAXED
from retarget.model.skeleton import Skeleton


@dataclass(frozen=True, eq=False)
class Clip:
    """Animation as files hold it: any skeleton, and every joint free to translate."""

    skeleton: Skeleton
    fps: float
    translations: Floats
    """(frames, joints, 3), from the parent."""
    rotations: Floats
    """(frames, joints, 4), against the parent."""

    @classmethod
    def at_rest(cls, skeleton: Skeleton) -> "Clip":
        """One frame, with every rotation the identity."""
        return cls(skeleton, 30, skeleton.offsets[None], quat.identity(1, len(skeleton)))

    @classmethod
    def from_root(cls, skeleton: Skeleton, fps: float, root: Floats, rotations: Floats) -> "Clip":
        """A clip in which only the first joint translates, to `root` (frames, 3)."""
        translations = np.tile(skeleton.offsets, (len(root), 1, 1))
        translations[:, 0] = root
        return cls(skeleton, fps, translations, rotations)

    def __len__(self) -> int:
        return len(self.rotations)

    def __getitem__(self, frames: slice) -> "Clip":
        return replace(
            self, translations=self.translations[frames], rotations=self.rotations[frames]
        )

    @cached_property
    def world_rotations(self) -> Floats:
        """(frames, joints, 4)."""
        return self.skeleton.to_world(self.rotations)

    @cached_property
    def positions(self) -> Floats:
        """(frames, joints, 3), in the world, in the skeleton's units."""
        return self.skeleton.positions(self.world_rotations, self.translations)

    def world_matrices(self) -> Floats:
        """(joints, 4, 4), in the first frame."""
        first = self if len(self) == 1 else self[:1]
        return quat.to_transform(first.world_rotations[0], first.positions[0])

    def leading_to(self, joints: Iterable[int]) -> tuple["Clip", list[int]]:
        """The clip on `Skeleton.leading_to`, and which joints that has."""
        skeleton, kept = self.skeleton.leading_to(joints)
        return Clip(skeleton, self.fps, self.translations[:, kept], self.rotations[:, kept]), kept

    def pose_of(self, joint: int) -> tuple[Floats, Floats]:
        """One joint's `world_rotations` and `positions`, worked out anew. -1 is the world."""
        if joint < 0:
            return quat.identity(len(self)), np.zeros((len(self), 3))
        part = self.leading_to([joint])[0]
        return part.world_rotations[:, -1], part.positions[:, -1]


class Frames(Protocol):
    """A clip that may be held in less room than a `Clip`, and gives one for any of its frames."""

    @property
    def fps(self) -> float: ...

    def __len__(self) -> int: ...

    def __getitem__(self, frames: slice) -> Clip: ...


@dataclass(frozen=True, eq=False)
class Motion:
    """Animation of the humanoid, in metres, over a floor at y = 0."""

    skeleton: Skeleton
    """`BONES`, with the performer's or the character's proportions."""
    fps: float
    root: Floats
    """(frames, 3): where the hips are."""
    rotations: Floats
    """(frames, joints, 4), xyzw, against the parent."""
    contacts: Bools
    """(frames, 2, 2): whether the left and right foot's heel and toe are planted."""
    ground: Floats | None = None
    """(frames,): the height of what is underfoot, where that is not always the floor."""
    cuts: tuple[int, ...] = ()
    """The frames that begin a new shot. Nothing may be blended, smoothed or held across one."""
    fingers: Floats | None = None
    """(frames, side, digit, 5): angles, as `retarget.model.fingers` defines them."""
    face: Floats | None = None
    """(frames, channels), as `retarget.model.face` lists them."""
    held: Bools | None = None
    """(frames,): those that must show the pose before, in stepped animation."""
    body_contacts: Bools | None = None
    """(frames, `BODY_PARTS`): which rest on the ground. With None, only the feet are locked."""

    def __len__(self) -> int:
        return len(self.root)

    @cached_property
    def world_rotations(self) -> Floats:
        """(frames, joints, 4), xyzw."""
        return self.skeleton.to_world(self.rotations)

    @cached_property
    def positions(self) -> Floats:
        """(frames, joints, 3), in the world."""
        return _positions(self.skeleton, self.world_rotations, self.root)

    def block(self, rows: slice) -> "Motion":
        """Some consecutive frames, which share its arrays. For all of them, it is itself."""
        start, stop, _ = rows.indices(len(self))
        if stop - start == len(self):
            return self
        named = ((field.name, getattr(self, field.name)) for field in fields(self))
        arrays: dict[str, Any] = {n: v[rows] for n, v in named if isinstance(v, np.ndarray)}
        return replace(self, cuts=tuple(c - start for c in self.cuts if start < c < stop), **arrays)

    def pose_of(self, bones: Sequence[int]) -> Sequence[Floats]:
        """Copies of `world_rotations` and `positions` for some bones, with no others worked out."""
        if "positions" in vars(self):
            return self.world_rotations[:, bones], self.positions[:, bones]
        skeleton, kept = self.skeleton.leading_to(bones)
        wanted = list(map(kept.index, bones))

        def of_block(rows: slice) -> tuple[Floats, Floats]:
            world = skeleton.to_world(self.rotations[rows, kept])
            return world[:, wanted], _positions(skeleton, world, self.root[rows])[:, wanted]

        return blockwise(len(self), of_block)

    def reposed(self, rotations: Callable[["Motion", slice], Floats]) -> "Motion":
        """With the local rotations that a function gives for each `block` and its rows."""
        (whole,) = blockwise(len(self), lambda rows: [rotations(self.block(rows), rows)])
        return replace(self, rotations=whole)

    @property
    def ground_heights(self) -> Floats:
        """(frames,): `ground`, or zeros without one."""
        return np.zeros(len(self)) if self.ground is None else self.ground

    def scaled(self, factor: float) -> "Motion":
        """With the skeleton, its path and the ground all larger by a factor."""
        old = self.skeleton
        skeleton = replace(old, offsets=old.offsets * factor, tips=old.tips * factor)
        ground = None if self.ground is None else self.ground * factor
        return replace(self, skeleton=skeleton, root=self.root * factor, ground=ground)

    def stepped(self) -> "Motion":
        """With each `held` frame showing the last pose that is not."""
        if self.held is None:
            return self
        keys = np.maximum.accumulate(np.where(self.held, 0, np.arange(len(self))))
        return replace(self.at_frames(keys), held=self.held)

    def shots(self) -> list["Motion"]:
        """The parts between its cuts, in order."""
        edges = pairwise((0, *self.cuts, len(self)))
        return [self.at_frames(np.arange(*span)) for span in edges] if self.cuts else [self]

    def by_shot(self, change: Callable[["Motion"], "Motion"]) -> "Motion":
        """Apply a function to each shot by itself, and splice the results."""
        return spliced([change(shot) for shot in self.shots()])

    def with_world_rotations(self, world: Floats) -> "Motion":
        """With the local rotations that give these, (frames, joints, 4)."""
        return replace(self, rotations=self.skeleton.to_local(world))

    def at_frames(self, frames: Floats) -> "Motion":
        """The poses at fractional frame numbers, held beyond either end."""
        frames, cuts = within_shots(frames, self.cuts)
        resting = self.body_contacts
        return replace(
            self,
            cuts=cuts,
            held=None if self.held is None else held_at(self.held, frames),
            fingers=None if self.fingers is None else sample(self.fingers, frames),
            face=None if self.face is None else sample(self.face, frames),
            ground=None if self.ground is None else sample(self.ground, np.round(frames)),
            root=sample(self.root, frames),
            rotations=quat.resample(self.rotations, frames),
            contacts=sample(self.contacts, frames) > 0.5,
            body_contacts=None if resting is None else sample(resting, frames) > 0.5,
        )

    def at_rate(self, fps: float) -> "Motion":
        """The same span of time at another frame rate."""
        if abs(fps / self.fps - 1) < 1e-4:
            return replace(self, fps=fps)
        frames = np.arange(max(1, round(len(self) * fps / self.fps))) * self.fps / fps
        return replace(self.at_frames(frames), fps=fps)

    def to_clip(self) -> Clip:
        """The body alone, as a clip on its skeleton."""
        return Clip.from_root(self.skeleton, self.fps, self.root, self.rotations)


def _positions(skeleton: Skeleton, world: Floats, root: Floats) -> Floats:
    positions = skeleton.positions(world, skeleton.offsets)
    positions += (root - skeleton.offsets[0])[:, None]
    positions[:, 0] = root
    return positions


def held_at(held: Bools, frames: Floats) -> Bools:
    """Which of some fractional frames show the same drawing as the one before them."""
    drawings = np.cumsum(~held)[np.clip(frames + 1e-6, 0, len(held) - 1).astype(int)]
    return np.append(False, np.diff(drawings) == 0)


def within_shots(frames: Floats, cuts: Sequence[int]) -> tuple[Floats, tuple[int, ...]]:
    """Hold fractional frames back from the far side of any cut, and find the cuts among them."""
    if not cuts:
        return frames, ()
    shots = np.searchsorted(cuts, frames + 1e-6, side="right")
    lasts = np.array([*cuts, np.inf]) - 1
    frames = np.clip(frames, np.array([0, *cuts])[shots], lasts[shots])
    return frames, tuple((np.flatnonzero(np.diff(shots)) + 1).tolist())


def spliced(shots: Sequence[Motion]) -> Motion:
    """One after another, on the first one's skeleton, with a cut between each two."""
    if len(shots) == 1:
        return shots[0]

    def joined(name: str, default: Floats | float) -> Floats | None:
        parts = [getattr(shot, name) for shot in shots]
        shape = next((part.shape[1:] for part in parts if part is not None), None)
        if shape is None:
            return None
        filled = (
            np.broadcast_to(default, (len(s), *shape)) if p is None else p
            for s, p in zip(shots, parts, strict=True)
        )
        return np.concatenate(list(filled))

    root, rotations, contacts = (
        np.concatenate([getattr(shot, name) for shot in shots])
        for name in ("root", "rotations", "contacts")
    )
    return Motion(
        shots[0].skeleton,
        shots[0].fps,
        root,
        rotations,
        contacts,
        ground=joined("ground", 0),
        cuts=tuple(accumulate(map(len, shots[:-1]))),
        fingers=joined("fingers", RELAXED),
        face=joined("face", 0),
        held=joined("held", False),
        body_contacts=joined("body_contacts", False),
    )
