"""Find the files that a model refers to: in and below its own folder, and nowhere else."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path, PureWindowsPath

from retarget.formats.images import is_image

MAX_FILE_BYTES, MAX_LINKED_BYTES = 256 * 2**20, 2**30
"""Of one linked file, and of all of a model's."""


class ModelFolder:
    """Names are matched against the folder's listings, so none can lead out of it."""

    def __init__(self, model: Path) -> None:
        self._folder = model.resolve().parent
        self._usual = ((), (model.stem + ".fbm",), ("textures",))
        self._listings: dict[Path, dict[str, Path]] = {}

    def find(self, name: str, is_wanted: Callable[[Path], bool] = is_image) -> Path | None:
        """A path is the artist's own, so the longest ending of it that is here will do."""
        parts = PureWindowsPath(name).parts[-8:]
        endings = (parts[start:] for start in range(len(parts)))
        for way in (*endings, *((*below, *parts[-1:]) for below in self._usual)):
            with suppress(OSError, KeyError, RuntimeError):
                file = self._follow(way)
                if file.is_file() and file.stat().st_size <= MAX_FILE_BYTES and is_wanted(file):
                    return file
        return None

    def _follow(self, way: tuple[str, ...]) -> Path:
        place = self._folder
        for part in way:
            if place not in self._listings:
                # Artists' machines mostly ignore letter case.
                entries = sorted(place.iterdir())
                self._listings[place] = {e.name.casefold(): e for e in entries}
                self._listings[place] |= {e.name: e for e in entries}
            listing = self._listings[place]
            place = (listing.get(part) or listing[part.casefold()]).resolve()
            if not place.is_relative_to(self._folder):
                raise KeyError(part)
        return place
