"""A .take for a clip of an animation file: a link to that file, and the user's work on the clip."""

import json
import zipfile
from dataclasses import asdict, dataclass, replace
from operator import index
from pathlib import Path
from typing import Any

from lifting.model.track import FPS
from retarget.cleanup.options import Cleanup
from retarget.errors import MocapError
from retarget.formats.model_file import Model
from vidmocap.export.sources import FileClip, open_clip
from vidmocap.inputs import open_model
from vidmocap.options import OutputOptions, frame_count
from vidmocap.system.files import written_whole
from vidmocap.system.links import find_link, write_link
from vidmocap.take.edits.pose_edits import pose_edits
from vidmocap.take.edits.registry import from_records, to_records
from vidmocap.take.file import CLIP_HEADER, DAMAGE, VERSION, read_assignment
from vidmocap.take.model import RigAssignment

_MAX_HEADER_BYTES = 64 * 2**20


@dataclass(frozen=True, eq=False)
class ClipTake:
    """What such a file holds."""

    clip: FileClip
    assignment: RigAssignment | None = None

    @property
    def source(self) -> Model:
        """The file that the clip is read from."""
        return self.clip.model

    @property
    def assignments(self) -> list[RigAssignment]:
        """As a capture's take has them."""
        return [self.assignment] if self.assignment else []


def is_clip_take(path: Path) -> bool:
    """False for a capture's take, and for anything that cannot be read."""
    try:
        with zipfile.ZipFile(path) as archive:
            return CLIP_HEADER in archive.namelist()
    except (OSError, *DAMAGE):
        return False


def save_clip_take(take: ClipTake, path: Path) -> None:
    """Write it, whole or not at all, over whatever is there."""
    clip, cast = take.clip, take.assignment
    header = {
        "format": "vidmocap take",
        "version": VERSION,
        "source": {
            "path": write_link(clip.model.path, clip.model.file_size, path.parent),
            "file_size": clip.model.file_size,
            "clip": clip.name,
            "frames": len(clip.original),
        },
        "fps": clip.fps,
        "cleanup": asdict(clip.cleanup),
        "span": clip.span,
        "edits": to_records(clip.edits),
        "cast": cast
        and asdict(cast) | {"path": write_link(cast.path, cast.file_size, path.parent)},
    }
    with written_whole(path) as file, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(CLIP_HEADER, json.dumps(header, indent=2))


def read_clip_take(path: Path) -> ClipTake:
    """Raises MocapError if it is damaged, or its clip is gone or has another length; or OSError."""
    try:
        with zipfile.ZipFile(path) as archive, archive.open(CLIP_HEADER) as member:
            header = json.loads(member.read(_MAX_HEADER_BYTES))
        if header["version"] > VERSION:
            raise MocapError(f"{path} was saved by a newer vidmocap. Upgrade to open it.")
        clip, span = _linked_clip(header["source"], path), header["span"]
        duration = len(clip.original) / clip.original.fps
        edits = from_records(header["edits"], frame_count(duration, FPS))
        if pose_edits(edits) != edits or (span and not 0 <= span[0] <= span[1] <= duration):
            raise ValueError("header")
        if header["fps"] != clip.fps:
            OutputOptions(fps=float(header["fps"]))
        clip = replace(
            clip,
            fps=header["fps"],
            cleanup=Cleanup(**header["cleanup"]),
            span=(span[0], span[1]) if span else None,
            edits=edits,
        )
        return ClipTake(
            clip, read_assignment(header["cast"], path.parent) if header["cast"] else None
        )
    except DAMAGE as error:
        raise MocapError(f"{path} is not a take, or is damaged.") from error


def is_doubtful(linked: Path, file_size: int, folder: Path) -> bool:
    """Whether a take in `folder` may not mean this file. One from elsewhere must not open any."""
    is_beside = linked.resolve().is_relative_to(folder.resolve())
    return not is_beside and linked.is_file() and linked.stat().st_size != file_size


def _linked_clip(entry: dict[str, Any], take: Path) -> FileClip:
    size = index(entry["file_size"])
    path = find_link(entry["path"], size, take.parent)
    if not path.is_file() or is_doubtful(path, size, take.parent):
        raise MocapError(
            f"{take} holds poses for a clip of {path}, which is gone or has changed. "
            "Put the two in one folder."
        )
    model, name = open_model(path), entry["clip"]
    clip = open_clip(model, model.clip_names.index(name), {}) if name in model.clip_names else None
    if not clip or len(clip.original) != entry["frames"]:
        raise MocapError(f"{path} no longer has the clip {name!r} as it was posed in {take}.")
    return clip
