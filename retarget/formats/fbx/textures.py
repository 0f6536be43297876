"""Find an FBX file's images: inside it, or in and below its own folder, and nowhere else."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from retarget.formats.fbx.document import Document, id_of
from retarget.formats.fbx.records import Record
from retarget.formats.model_folder import MAX_LINKED_BYTES, ModelFolder


@dataclass(frozen=True, eq=False)
class Images:
    """By a texture's identifier. One whose image cannot be found is in neither."""

    embedded: dict[int, bytes]
    linked: dict[int, Path]

    def read(self) -> dict[int, bytes]:
        """Every image's contents. A file that has gone since it was found is left out."""
        files = {}
        for path in set(self.linked.values()):
            with suppress(OSError):
                files[path] = path.read_bytes()
        return self.embedded | {key: files[p] for key, p in self.linked.items() if p in files}


def find_images(document: Document, path: Path) -> Images:
    """Raises ValueError if the files beside it are past the limit."""
    # An image that is used twice is embedded once.
    by_name = {
        name: content
        for video in document.all("Video")
        if (content := _content(video))
        for name in _names(video)
    }
    images, folder = Images({}, {}), ModelFolder(path)
    for texture in document.all("Texture"):
        videos = document.sources(id_of(texture), "Video")
        names = [name for item in (texture, *videos) for name in _names(item)]
        if content := next(filter(None, (*map(_content, videos), *map(by_name.get, names))), b""):
            images.embedded[id_of(texture)] = content
        elif file := next(filter(None, map(folder.find, names)), None):
            images.linked[id_of(texture)] = file
    if sum(file.stat().st_size for file in set(images.linked.values())) > MAX_LINKED_BYTES:
        raise ValueError(f"its textures are larger than the limit of {MAX_LINKED_BYTES >> 30} GB")
    return images


def _content(video: Record) -> bytes:
    content = video.value("Content")
    return content if isinstance(content, bytes) else b""


def _names(item: Record) -> list[str]:
    names = map(item.value, ("RelativeFilename", "FileName", "Filename"))
    return [name for name in names if name and isinstance(name, str)]
