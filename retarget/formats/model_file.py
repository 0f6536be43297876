"""A model: a file with a skeleton in it, whatever its format, and the clips that it holds."""

from collections.abc import Set
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from retarget.errors import MocapError
from retarget.formats.bvh import Bvh, read_bvh
from retarget.formats.fbx import read_fbx
from retarget.formats.gltf.animation import animation_names, read_animation
from retarget.formats.gltf.container import explained, read_document
from retarget.formats.gltf.meshes import read_character
from retarget.formats.gltf.scene import Scene, read_scene
from retarget.model.character import Character
from retarget.model.motion import Clip
from retarget.rigs.armature import Armature
from retarget.rigs.figures import Figure, characters_among, find_figures
from retarget.rigs.mapping.bones import REQUIRED
from retarget.rigs.mapping.mapping_file import NamedMapping
from retarget.rigs.rig import Rig, build_rig

SUFFIXES = (".glb", ".gltf", ".vrm", ".vrma", ".bvh", ".fbx")
_MAX_BVH_MB = 256


@dataclass(frozen=True, eq=False)
class Model:
    path: Path
    content: Scene | Bvh
    armature: Armature
    linked: tuple[Path, ...] = ()
    """The other files that it is made of."""
    file_size: int = 0

    @property
    def files(self) -> tuple[Path, ...]:
        return (self.path, *self.linked)

    @property
    def clip_names(self) -> tuple[str, ...]:
        if isinstance(self.content, Bvh):
            return (self.path.stem,)
        with explained(self.path):
            return animation_names(self.content.document)

    def choose_clip(self, name: str | None) -> int:
        names = self.clip_names
        if not names:
            raise MocapError(f"{self.path} holds no animation.")
        if name in names:
            return names.index(name)
        alike = [
            i for i, other in enumerate(names) if not name or other.casefold() == name.casefold()
        ]
        if len(alike) != 1:
            problem = f"has no clip called {name!r}" if name else f"holds {len(names)} clips"
            raise MocapError(f"{self.path} {problem}. Choose one with --clip: {', '.join(names)}.")
        return alike[0]

    def clip(self, index: int) -> Clip:
        if isinstance(self.content, Bvh):
            return self.content.clip
        with explained(self.path):
            return read_animation(self.content, index)

    @cached_property
    def figures(self) -> list[Figure]:
        return find_figures(self.armature)

    def choose_character(
        self, choice: str | int | None, chosen: NamedMapping, may_drop: bool = False
    ) -> NamedMapping:
        """A mapping that also picks a character: by its name, a mesh's, or its number from 1.

        If `chosen` is for another character, it is refused, or with `may_drop` forgotten.
        """
        if choice is None:
            return chosen
        characters, text = characters_among(self.figures), str(choice).strip().casefold()
        found = [c for n, c in enumerate(characters, 1) if text == str(n)] or [
            c for c in characters if text in map(str.casefold, (c.name, c.label, *c.meshes))
        ]
        if len(found) != 1:
            listed = "; ".join(f"{n} {c.label}".strip() for n, c in enumerate(characters, 1))
            problem = "several characters" if found else "no character"
            raise MocapError(f"{self.path} has {problem} called {choice!r}. It has: {listed}.")
        if len(characters) == 1:
            return chosen
        names = self.armature.rest.skeleton.names
        others = {names[j] for c in characters if c is not found[0] for j in c.armature.bones}
        if not others.isdisjoint(chosen.values()):
            if not may_drop:
                raise MocapError(f"The mapping is for another character than {found[0].label}.")
            chosen = {}
        return {"hips": names[found[0].mapping["hips"]]} | chosen

    def character(self, idle: Set[int] = frozenset()) -> Character | None:
        """Its meshes. Those of the `idle` nodes get no expressions."""
        if isinstance(self.content, Bvh):
            return None
        with explained(self.path):
            return read_character(self.content, idle)

    def rig(self, chosen: NamedMapping | None = None, action: Clip | None = None) -> Rig:
        """`action` helps to measure a skeleton that has no standing rest pose."""
        if len(self.armature.bones) < len(REQUIRED):
            raise MocapError(f"{self.path} has no skeleton: rig the mesh first.")
        try:
            return build_rig(replace(self.armature, action=action or self.armature.action), chosen)
        except MocapError as error:
            raise MocapError(f"{self.path} cannot be used: {error}.") from error


def load_model(path: Path) -> Model:
    suffix = path.suffix.lower()
    if suffix not in SUFFIXES:
        raise MocapError(f"{path} is not a rig or clip: those end in {', '.join(SUFFIXES)}.")
    if (size := path.stat().st_size) > (limit := _MAX_BVH_MB if suffix == ".bvh" else 2048) * 2**20:
        raise MocapError(f"{path} is larger than the limit of {limit} MB.")
    if suffix == ".bvh":
        bvh = read_bvh(path)
        return Model(path, bvh, bvh.armature(), (), size)
    with explained(path):
        document, linked = (read_fbx(path), []) if suffix == ".fbx" else read_document(path)
        scene = read_scene(document)
        return Model(path, scene, scene.armature(), tuple(linked), size)
