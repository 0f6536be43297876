"""A model: a file with a skeleton in it, whatever its format, and the clips that it holds."""

from collections.abc import Hashable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from retarget.errors import MocapError
from retarget.formats.registry import input_format, input_formats
from retarget.model.armature import Armature
from retarget.model.asset import Asset
from retarget.model.motion import Clip, Frames
from retarget.rigs.figures import Figure, characters_among, find_figures
from retarget.rigs.mapping.bones import REQUIRED
from retarget.rigs.mapping.mapping_file import NamedMapping
from retarget.rigs.rig import Rig, build_rig


@dataclass(frozen=True, eq=False)
class Model:
    """An asset, with the file that it came from, for the user to choose a clip or a rig from."""

    path: Path
    asset: Asset
    file_size: int = 0
    """In bytes."""

    @property
    def armature(self) -> Armature:
        return self.asset.armature

    @property
    def files(self) -> tuple[Path, ...]:
        """All that were read for it."""
        return (self.path, *self.asset.linked_files)

    @property
    def clip_names(self) -> tuple[str, ...]:
        return self.asset.clip_names

    def choose_clip(self, name: str | None) -> int:
        """The index of the clip of this name, or of the only one. Otherwise raises MocapError."""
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
        """One of `clip_names`, on the armature's joints."""
        return self.asset.read_clip(index)

    def frames(self, index: int) -> Frames:
        """The same, in less room where the format allows. One with an action has no other clip."""
        return self.armature.action or self.clip(index)

    @cached_property
    def figures(self) -> list[Figure]:
        """The separate skeletons in it, each with its guessed mapping."""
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

    def rig(self, chosen: NamedMapping | None = None, action: Frames | None = None) -> Rig:
        """Map and measure its skeleton. Raises MocapError if that is no humanoid.

        `action` helps to measure a skeleton that has no standing rest pose.
        """
        if len(self.armature.bones) < len(REQUIRED):
            raise MocapError(
                f"{self.path} has no skeleton: rig the mesh first, with `vidmocap autorig`."
            )
        action = None if action is self.armature.action else action
        if action:
            with suppress(MocapError):
                if (rig := self.rig(chosen)).is_settled:
                    return rig
        key = frozenset((chosen or {}).items())
        if not action and key in self._rigs:
            return self._rigs[key]
        try:
            rig = build_rig(replace(self.armature, action=action or self.armature.action), chosen)
        except MocapError as error:
            raise MocapError(f"{self.path} cannot be used: {error}.") from error
        return rig if action else self._rigs.setdefault(key, rig)

    @cached_property
    def _rigs(self) -> dict[Hashable, Rig]:
        """By the mapping that was chosen, so that a file's clips can share one."""
        return {}


def load_model(path: Path) -> Model:
    """Read a file of any registered format. Raises MocapError if it is unfit, or too large."""
    file_format = input_format(path)
    if not (file_format and file_format.read):
        suffixes = ", ".join(other.suffix for other in input_formats())
        raise MocapError(f"{path} is not a rig or clip: those end in {suffixes}.")
    if (size := path.stat().st_size) > file_format.max_size_mb * 2**20:
        raise MocapError(f"{path} is larger than the limit of {file_format.max_size_mb} MB.")
    return Model(path, file_format.read(path), size)
