"""What a file with a skeleton holds, in terms that belong to no format."""

from abc import ABC, abstractmethod
from collections.abc import Set
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from retarget.math.arrays import Floats
from retarget.model.armature import Armature
from retarget.model.character import Character
from retarget.model.face import ExpressionRules
from retarget.model.motion import Clip
from retarget.model.secondary import NodeConstraint, Spring


@dataclass(frozen=True)
class ClipStorage:
    """How a file stores one clip."""

    size_bytes: int
    keys: int
    scale_tracks: int | None = None
    """How many tracks key a scale other than 1. None if the format cannot key scale."""


class Asset(ABC):
    """An armature, with whatever meshes, expression rules, licence and clips came with it.

    Each format's reader returns a subclass, which keeps the original file's contents. Only that
    format's writer looks into those, to give the user's file back intact. The defaults suit a bare
    skeleton. Parts are decoded when asked for, and a damaged one then raises MocapError. An asset
    never changes, so any thread may use it.
    """

    is_skeleton_only = True
    """Whether its format holds joints alone. Nothing then refers to them, so one may be added."""

    @property
    @abstractmethod
    def armature(self) -> Armature:
        """Its joints, in the file's own axes and units, as are its clips and meshes."""

    @property
    def linked_files(self) -> tuple[Path, ...]:
        """The other files that were read for it, such as textures."""
        return ()

    @property
    def clip_names(self) -> tuple[str, ...]:
        """No two are the same."""
        return ()

    def is_our_clip(self, index: int) -> bool:
        """Whether an export of ours added one of `clip_names`. A new clip may replace only such."""
        return False

    def read_clip(self, index: int) -> Clip:
        """One of `clip_names`, sampled in every frame, on the armature's joints."""
        raise IndexError(index)

    def clip_storage(self, index: int) -> ClipStorage | None:
        """None if the format does not say."""
        return None

    def read_meshes(self, idle_bones: Set[int] = frozenset()) -> Character | None:
        """Meshes, materials, skin and blend shapes, or None if it has no mesh.

        A mesh that only `idle_bones` move is someone else's, and gets no blend shapes.
        """
        return None

    def read_whole_meshes(self, idle_bones: Set[int] = frozenset()) -> Character | None:
        """For a copy in another format: with `targets`, every map, and over four weights a vertex.

        A mesh that has `shapes` and no `targets` is written with a target for each.
        """
        return self.read_meshes(idle_bones)

    def shape_rules(self, idle_bones: Set[int] = frozenset()) -> ExpressionRules | None:
        """The expressions that its blend shapes can show, for `all_weights`. None if unknown."""
        return None

    @property
    def vrm_rules(self) -> ExpressionRules | None:
        """The expressions that a VRM player can show on it, for `vrm_weights`. None if unknown."""
        return None

    def read_springs(self) -> tuple[Spring, ...]:
        """The joints that its players swing, such as hair."""
        return ()

    def read_constraints(self) -> tuple[NodeConstraint, ...]:
        """The joints that its players turn after others, such as twist bones."""
        return ()

    @property
    def vrm_version(self) -> Literal[0, 1] | None:
        """None unless it is a VRM avatar."""
        return None

    @property
    def forbids_modification(self) -> bool:
        """Whether its licence forbids modified copies."""
        return False

    @property
    def local_scales(self) -> Floats | None:
        """(joints, 3): each joint's scale against its parent. None if the format has none."""
        return None

    @property
    def world_scales(self) -> Floats | None:
        """(joints, 3): each joint's principal scales in the world, largest first, or None."""
        return None

    def count_overweighted_vertices(self) -> int:
        """How many vertices are weighted to more than four joints."""
        return 0

    def local_transforms(self, clip: Clip) -> tuple[Floats, Floats]:
        """A clip's translations and rotations as the file's own nodes take them, under scale."""
        return clip.translations, clip.rotations
