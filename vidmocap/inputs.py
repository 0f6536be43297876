"""Open the takes, models and mappings that the user names. Any problem raises MocapError."""

from collections.abc import Iterable
from itertools import zip_longest
from pathlib import Path

from retarget.errors import MocapError
from retarget.export.target import Target
from retarget.formats.model_file import Model, load_model
from retarget.rigs.mapping.mapping_file import NamedMapping, read_mapping
from vidmocap.options import FilePath, RigOptions
from vidmocap.system.files import check_input, explained_os_errors
from vidmocap.system.progress import silent
from vidmocap.take.file import read_take
from vidmocap.take.model import RigAssignment, Take


def is_take(path: Path) -> bool:
    """By its suffix alone."""
    return path.suffix.lower() == ".take"


def load_take(path: FilePath) -> Take:
    """Read a .take file. Raises MocapError if it is missing, damaged or from a newer release."""
    with explained_os_errors():
        check_input(Path(path))
        take = read_take(Path(path))
    if not take.is_stale:
        return take
    # The app saves at once, without waiting for a fixed keypoint to be lifted.
    from vidmocap.take.solve import resolve_if_stale

    return resolve_if_stale(take, silent)


def open_model(path: FilePath) -> Model:
    """A rig or a clip, in any format that can be read."""
    check_input(Path(path))
    return load_model(Path(path))


def open_mapping(path: FilePath | None) -> NamedMapping:
    """With no path, the mapping that leaves every bone to be guessed."""
    if path is None:
        return {}
    check_input(Path(path))
    return read_mapping(Path(path))


def open_target(rig: FilePath) -> Target:
    """A character, with every bone guessed."""
    return open_targets(RigOptions((Path(rig),)))[0]


def open_targets(rigs: RigOptions, remembered: Iterable[RigAssignment] = ()) -> list[Target]:
    """One for each rig. A rig with no mapping file gets the one that a take remembers for it."""
    for what, values in (("mapping", rigs.mapping), ("character", rigs.character)):
        if len(values) > len(rigs.rig):
            raise MocapError(f"A {what} needs a rig to go with it.")
    saved = {
        assignment.path.resolve(): assignment.mapping for assignment in reversed(list(remembered))
    }
    targets = []
    for rig, mapping, character in zip_longest(rigs.rig, rigs.mapping, rigs.character):
        model = open_model(rig)
        chosen = open_mapping(mapping) if mapping else saved.get(model.path.resolve(), {})
        chosen = model.choose_character(character, chosen, may_drop=not mapping)
        targets.append(Target(model.rig(chosen), model, chosen))
    return targets
