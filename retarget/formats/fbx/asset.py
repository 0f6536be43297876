"""An FBX file as an `Asset`."""

from collections.abc import Set
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from retarget.formats.fbx.container import parse
from retarget.formats.fbx.deformers import (
    Channel,
    MeshNode,
    face_channels,
    mesh_nodes,
    read_armature,
)
from retarget.formats.fbx.document import explained, name_of, own_properties
from retarget.formats.fbx.meshes import count_overweighted_vertices, read_character
from retarget.formats.fbx.nodes import NodeTree, read_nodes
from retarget.formats.fbx.records import Record
from retarget.formats.fbx.take_writer import OUR_TAKE
from retarget.formats.fbx.takes import moving_takes, read_take, take_storage
from retarget.formats.fbx.textures import Images, find_images
from retarget.math.arrays import Floats
from retarget.model.armature import Armature
from retarget.model.asset import Asset, ClipStorage
from retarget.model.character import Character
from retarget.model.face import ExpressionRule, ExpressionRules
from retarget.model.motion import Clip
from retarget.model.skeleton import unique_names


@dataclass(frozen=True, eq=False)
class FbxAsset(Asset):
    """It keeps all of the file's records, to which the FBX writer adds a take.

    Its joints are in metres with +Y up, whatever the file's own unit and axes.
    """

    path: Path
    """The file that error messages name."""
    nodes: NodeTree
    meshes: list[MeshNode]
    images: Images
    _armature: Armature

    is_skeleton_only = False

    @property
    def armature(self) -> Armature:
        return self._armature

    @property
    def linked_files(self) -> tuple[Path, ...]:
        return tuple(dict.fromkeys(self.images.linked.values()))

    @cached_property
    def takes(self) -> list[Record]:
        """The animation stack of each clip."""
        with explained(self.path):
            return moving_takes(self.nodes)

    @property
    def clip_names(self) -> tuple[str, ...]:
        with explained(self.path):
            return unique_names([name_of(t) or f"take_{n}" for n, t in enumerate(self.takes)])

    def is_our_clip(self, index: int) -> bool:
        with explained(self.path):
            return own_properties(self.takes[index]).get("Description") == (OUR_TAKE,)

    def read_clip(self, index: int) -> Clip:
        with explained(self.path):
            return read_take(self.nodes, self.takes[index])

    def clip_storage(self, index: int) -> ClipStorage:
        with explained(self.path):
            return take_storage(self.nodes, self.takes[index])

    def read_meshes(self, idle_bones: Set[int] = frozenset()) -> Character | None:
        return self._character(idle_bones, is_whole=False)

    def read_whole_meshes(self, idle_bones: Set[int] = frozenset()) -> Character | None:
        return self._character(idle_bones, is_whole=True)

    def _character(self, idle_bones: Set[int], is_whole: bool) -> Character | None:
        with explained(self.path):
            face = self.face(idle_bones)
            return read_character(self.nodes, self.meshes, self.images.read(), face, is_whole)

    def face(self, idle_bones: Set[int]) -> dict[Channel, str]:
        """The blend shapes that show our expressions, except on meshes that are someone else's."""
        with explained(self.path):
            own = (m for m in self.meshes if not m.is_moved_only_by(idle_bones, self.nodes))
            return face_channels(list(own))

    def shape_rules(self, idle_bones: Set[int] = frozenset()) -> ExpressionRules:
        return {name: ExpressionRule() for name in self.face(idle_bones).values()}

    @property
    def local_scales(self) -> Floats:
        # The scene's own joint carries only the file's unit.
        return np.vstack([np.ones(3), self.nodes.defaults[1:, 2]])

    @property
    def world_scales(self) -> Floats:
        scales = np.linalg.svd(self.nodes.stretches[:-1], compute_uv=False)
        return np.asarray(scales / scales[0])

    def count_overweighted_vertices(self) -> int:
        with explained(self.path):
            return count_overweighted_vertices(self.meshes)


def read(path: Path) -> FbxAsset:
    """Read a binary or ASCII file. Raises MocapError if it is malformed, or past a limit."""
    with explained(path):
        nodes = read_nodes(parse(path.read_bytes()))
        meshes, images = mesh_nodes(nodes), find_images(nodes.document, path)
        return FbxAsset(path, nodes, meshes, images, read_armature(nodes, meshes))
