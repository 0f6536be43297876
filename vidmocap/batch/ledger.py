"""What a batch's folder holds, so that a rerun skips finished work and takes no one else's name."""

import hashlib
import json
import os
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from itertools import chain, count
from pathlib import Path

from retarget.errors import MocapError
from vidmocap.media.footage import size_on_disk
from vidmocap.options import ConvertOptions
from vidmocap.system.files import written_whole
from vidmocap.system.links import link_name, linked_path

NAME, VERSION = ".vidmocap-batch.json", 1
_FIRST_OPTIONS = "fps start end mirror fov speed body_only style quality people shots".split()  # noqa: SIM905
_FIRST_EXPORT_OPTIONS = ("preset", "root_motion", "name", "t_pose", "loop", "reduce_mm", "camera")


@dataclass
class Entry:
    """One input's files. They are all named from `stem`."""

    stem: str
    made_from: dict[str, str] = field(default_factory=dict)
    """For each finished format, a digest of the input and the settings."""
    files: dict[str, list[str]] = field(default_factory=dict)
    """For each format that was begun, the files that it made."""


class Ledger:
    """One folder's, for one thread. Raises MocapError if it is damaged or from a newer release."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._entries = folder, dict[str, Entry]()
        if (path := folder / NAME).exists():
            try:
                content = json.loads(path.read_bytes())
                if content["version"] > VERSION:
                    raise MocapError(f"{path} was saved by a newer vidmocap. Upgrade to use it.")
                self._entries = {
                    self._key(linked_path(name, folder)): _checked(Entry(**entry))
                    for name, entry in content["inputs"].items()
                }
            except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
                raise MocapError(f"{path} is damaged. Delete it, or use another folder.") from error
        self._stems = {entry.stem.casefold() for entry in self._entries.values()}

    @property
    def made(self) -> set[Path]:
        return {
            (self._folder / name).resolve()
            for e in self._entries.values()
            for name in chain(*e.files.values())
        }

    def entry(self, source: Path) -> Entry:
        """A new input gets its own stem, or failing that one with its suffix, and then a number."""
        key = self._key(source)
        if key not in self._entries:
            stem = source.resolve().stem
            longer = f"{stem}_{source.suffix.lstrip('.').lower() or 'frames'}"
            stems = chain((stem, longer), (f"{longer}{number}" for number in count(2)))
            self._entries[key] = Entry(next(s for s in stems if s.casefold() not in self._stems))
            self._stems.add(self._entries[key].stem.casefold())
        return self._entries[key]

    def begin(self, source: Path, outputs: Iterable[Path]) -> None:
        """Note on the disk that these are about to be written."""
        entry = self.entry(source)
        for path in outputs:
            entry.files[path.suffix] = []
            entry.made_from.pop(path.suffix, None)
        self.save()

    def save(self) -> None:
        content = {
            "version": VERSION,
            "inputs": {name: asdict(e) for name, e in self._entries.items()},
        }
        with written_whole(self._folder / NAME) as file:
            file.write(json.dumps(content, indent=1).encode())

    def _key(self, source: Path) -> str:
        """The folder may be shared, so a path that names its owner is kept as a digest."""
        digest = hashlib.sha256(os.fsencode(source.resolve())).hexdigest()[:16]
        return link_name(source, self._folder) or f"{source.name}#{digest}"


def digest(source: Path, options: ConvertOptions) -> str:
    """Stands for a file and for all that shapes its outputs, but not for where the work is done.

    Ledgers keep it, so it must not change for the same request. Options that version 1 of the
    ledger knew are therefore always spelled, and in its order; later ones only if they are set.
    """
    files = [source, *options.rigs.rig, *options.rigs.mapping]
    stamps = [(size_on_disk(file), file.stat().st_mtime_ns) for file in files]
    groups = (options.capture, options.output, options.rigs, options.export)
    values = {name: value for group in groups for name, value in vars(group).items()}
    export = ", ".join(f"{name}={values[name]!r}" for name in _FIRST_EXPORT_OPTIONS)
    first = ", ".join(f"{name!r}: {values[name]!r}" for name in _FIRST_OPTIONS)
    text = f"({stamps}, {{{first}, 'options': ExportOptions({export})}}, {options.cleanup.values})"
    spelled = {*_FIRST_OPTIONS, *_FIRST_EXPORT_OPTIONS, "device", "overwrite", "rig", "mapping"}
    later = sorted(item for g in groups for item in g.changed().items() if item[0] not in spelled)
    return hashlib.sha256(f"{text}{later or ''}".encode()).hexdigest()[:16]


def _checked(entry: Entry) -> Entry:
    """A ledger must not be able to name a file outside its folder."""
    for name in (entry.stem, *chain(*entry.files.values()), *entry.made_from.values()):
        if not name or Path(name).name != name or "\0" in name:
            raise ValueError(name)
    return entry
