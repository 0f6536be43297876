"""Open the takes, models and mappings that the user names. Any problem raises MocapError."""

from collections.abc import Iterable
from itertools import zip_longest
from pathlib import Path

from retarget.errors import MocapError
from retarget.export.target import Target
from retarget.formats.model_file import Model, load_model
from retarget.rigs.mapping.mapping_file import NamedMapping, read_mapping
from retarget.rigs.springy_chains import parse_chains
from vidmocap.options import FilePath, RigOptions
from vidmocap.rigging.models import is_bare, rig_model
from vidmocap.system.files import check_input, explained_os_errors
from vidmocap.system.notices import warn
from vidmocap.system.progress import Progress, silent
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


def open_character(
    path: FilePath, chosen: NamedMapping | None = None, progress: Progress = silent
) -> Model:
    """A model to play motion on. A bare mesh is rigged, with a warning that says so."""
    model = open_model(path)
    if not is_bare(model, chosen or {}):
        return model
    rigged = rig_model(model, progress)
    warn(f"{model.path.name} has no skeleton, so it was rigged automatically.")
    return rigged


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
    """One for each rig. What is not given for it, such as a mapping, is what a take remembers."""
    given = {"mapping": rigs.mapping, "character": rigs.character}
    for what, values in (*given.items(), ("list of springy bones", rigs.springy)):
        if len(values) > len(rigs.rig):
            raise MocapError(f"A {what} needs a rig to go with it.")
    saved = {assignment.path.resolve(): assignment for assignment in reversed(list(remembered))}
    targets = []
    for rig, mapping, character, springy in zip_longest(
        rigs.rig, rigs.mapping, rigs.character, rigs.springy
    ):
        known = saved.get(Path(rig).resolve())
        chosen = open_mapping(mapping) if mapping or not known else known.mapping
        model = open_character(rig, chosen)
        chosen = model.choose_character(character, chosen, may_drop=not mapping)
        target = Target(model.rig(chosen), model, chosen)
        chains = known.springy if known else ()
        targets.append(
            target.with_springy(chains if springy is None else parse_chains(springy, target.rig))
        )
    return targets
