"""Animation, on the humanoid and on any skeleton."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from retarget import quaternions as quat
from retarget.arrays import Bools, Floats, sample
from retarget.skeleton import Skeleton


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
        return cls(skeleton, 30, skeleton.offsets[None], quat.identity(1, len(skeleton)))

    def __len__(self) -> int:
        return len(self.rotations)

    def __getitem__(self, frames: slice) -> "Clip":
        return replace(
            self, translations=self.translations[frames], rotations=self.rotations[frames]
        )

    @cached_property
    def world_rotations(self) -> Floats:
        return self.skeleton.to_world(self.rotations)

    @cached_property
    def positions(self) -> Floats:
        return self.skeleton.positions(self.world_rotations, self.translations)


@dataclass(frozen=True, eq=False)
class Motion:
    """Animation of the humanoid, in metres, over a floor at y = 0."""

    skeleton: Skeleton
    fps: float
    root: Floats
    """(frames, 3): where the hips are."""
    rotations: Floats
    """(frames, joints, 4), xyzw, against the parent."""
    contacts: Bools
    """(frames, 2, 2): whether the left and right foot's heel and toe are planted."""

    def __len__(self) -> int:
        return len(self.root)

    @cached_property
    def world_rotations(self) -> Floats:
        """(frames, joints, 4), xyzw."""
        return self.skeleton.to_world(self.rotations)

    @cached_property
    def positions(self) -> Floats:
        """(frames, joints, 3), in the world."""
        return self.skeleton.positions(self.world_rotations, self.to_clip().translations)

    def with_world_rotations(self, world: Floats) -> "Motion":
        return replace(self, rotations=self.skeleton.to_local(world))

    def at_frames(self, frames: Floats) -> "Motion":
        """The poses at fractional frame numbers, held beyond either end."""
        return replace(
            self,
            root=sample(self.root, frames),
            rotations=quat.resample(self.rotations, frames),
            contacts=sample(self.contacts, frames) > 0.5,
        )

    def at_rate(self, fps: float) -> "Motion":
        """The same span of time at another frame rate."""
        if abs(fps / self.fps - 1) < 1e-4:
            return replace(self, fps=fps)
        frames = np.arange(max(1, round(len(self) * fps / self.fps))) * self.fps / fps
        return replace(self.at_frames(frames), fps=fps)

    def to_clip(self) -> Clip:
        translations = np.tile(self.skeleton.offsets, (len(self), 1, 1))
        translations[:, 0] = self.root
        return Clip(self.skeleton, self.fps, translations, self.rotations)
