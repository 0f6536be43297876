"""A glTF or VRM file as an `Asset`."""

from collections.abc import Set
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal
from urllib.parse import parse_qs

import numpy as np

from retarget.formats.gltf.animation import animation_names, animation_storage, read_animation
from retarget.formats.gltf.container import explained, read_document
from retarget.formats.gltf.document import Document
from retarget.formats.gltf.expressions import shape_rules, vrm_rules
from retarget.formats.gltf.meshes import count_overweighted_vertices, read_character
from retarget.formats.gltf.nodes import NodeTree, read_nodes
from retarget.formats.gltf.secondary import read_constraints, read_springs
from retarget.math.arrays import Floats
from retarget.model.armature import Armature
from retarget.model.asset import Asset, ClipStorage
from retarget.model.character import Character
from retarget.model.face import ExpressionRules
from retarget.model.motion import Clip
from retarget.model.secondary import NodeConstraint, Spring


@dataclass(frozen=True, eq=False)
class GltfAsset(Asset):
    """It keeps the whole document, to which the glTF writer adds a clip."""

    path: Path
    """The file that error messages name."""
    nodes: NodeTree
    _armature: Armature
    _linked_files: tuple[Path, ...]

    is_skeleton_only = False

    @classmethod
    def of(cls, path: Path, document: Document, linked: tuple[Path, ...] = ()) -> "GltfAsset":
        """Raises what `explained` catches, if the nodes or skins are malformed."""
        nodes = read_nodes(document)
        return cls(path, nodes, nodes.armature(), linked)

    @property
    def document(self) -> Document:
        return self.nodes.document

    @property
    def armature(self) -> Armature:
        return self._armature

    @property
    def linked_files(self) -> tuple[Path, ...]:
        return self._linked_files

    @property
    def clip_names(self) -> tuple[str, ...]:
        with explained(self.path):
            return animation_names(self.document)

    def is_our_clip(self, index: int) -> bool:
        with explained(self.path):
            extras = self.document.item("animations", index).get("extras")
        return isinstance(extras, dict) and not {"vidmocap", "vidmocap_crc32"}.isdisjoint(extras)

    def read_clip(self, index: int) -> Clip:
        with explained(self.path):
            return read_animation(self.nodes, index)

    def clip_storage(self, index: int) -> ClipStorage:
        with explained(self.path):
            return animation_storage(self.document, index)

    def read_meshes(self, idle_bones: Set[int] = frozenset()) -> Character | None:
        with explained(self.path):
            return read_character(self.nodes, self.nodes.mesh_nodes(idle_bones))

    def read_whole_meshes(self, idle_bones: Set[int] = frozenset()) -> Character | None:
        with explained(self.path):
            return read_character(self.nodes, self.nodes.mesh_nodes(idle_bones), is_whole=True)

    def shape_rules(self, idle_bones: Set[int] = frozenset()) -> ExpressionRules:
        with explained(self.path):
            return shape_rules(self.document, self.nodes.mesh_nodes(idle_bones))

    @property
    def vrm_rules(self) -> ExpressionRules | None:
        with explained(self.path):
            return vrm_rules(self.document)

    def read_springs(self) -> tuple[Spring, ...]:
        with explained(self.path):
            return read_springs(self.nodes)

    def read_constraints(self) -> tuple[NodeConstraint, ...]:
        with explained(self.path):
            return read_constraints(self.nodes)

    @property
    def vrm_version(self) -> Literal[0, 1] | None:
        return 1 if "VRMC_vrm" in self._extensions else 0 if "VRM" in self._extensions else None

    @property
    def forbids_modification(self) -> bool:
        """VRM 1.0 has a field for it, and 0.x names or links to a licence."""
        with explained(self.path):
            if isinstance(meta := self._extensions.get("VRMC_vrm", {}).get("meta"), dict):
                return bool(meta.get("modification", "prohibited") == "prohibited")
            if not isinstance(meta := self._extensions.get("VRM", {}).get("meta"), dict):
                return False
        # VRoid Hub puts its terms in the link's query.
        links = (str(meta.get(key)) for key in ("otherLicenseUrl", "otherPermissionUrl"))
        return meta.get("licenseName") in ("CC_BY_ND", "CC_BY_NC_ND") or any(
            parse_qs(link.partition("?")[2]).get("modification") == ["disallow"] for link in links
        )

    @property
    def local_scales(self) -> Floats:
        return self.nodes.scales

    @property
    def world_scales(self) -> Floats:
        return np.linalg.svd(self.nodes.stretches[:-1], compute_uv=False)

    def count_overweighted_vertices(self) -> int:
        with explained(self.path):
            return count_overweighted_vertices(self.document)

    def local_transforms(self, clip: Clip) -> tuple[Floats, Floats]:
        return self.nodes.to_file(clip)

    @property
    def _extensions(self) -> Any:
        return self.document.json.get("extensions", {})


def read(path: Path) -> GltfAsset:
    """Read a .glb, .gltf, .vrm or .vrma file. Raises MocapError if it is malformed."""
    with explained(path):
        document, linked = read_document(path)
        return GltfAsset.of(path, document, tuple(linked))
