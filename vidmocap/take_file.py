"""The .take file: a zip of one JSON header and NumPy arrays. docs/formats.md describes it."""

import json
import os
import zipfile
import zlib
from dataclasses import asdict
from pathlib import Path
from tokenize import TokenError
from typing import Any, BinaryIO

import numpy as np

from lifting.camera import Camera, Lens
from lifting.features import FPS
from lifting.keypoints import KEYPOINTS, Track
from retarget.arrays import Floats
from retarget.cleanup.settings import Cleanup
from retarget.errors import MocapError
from retarget.humanoid import BONES, PARENTS
from retarget.motion import Motion
from retarget.skeleton import Skeleton
from vidmocap.edits import KINDS, Edits, is_valid, track_edits
from vidmocap.take import Cast, Person, Source, Take, frame_count

VERSION = 1
_HEADER = "take.json"
_MAX_UNPACKED_BYTES = 2 * 2**30
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    TokenError,
    EOFError,
    LookupError,
    TypeError,
    AttributeError,
    ValueError,
)


def write_take(take: Take, file: BinaryIO, folder: Path) -> None:
    """Write a take that will be kept in `folder`."""
    camera = take.camera
    header = {
        "format": "vidmocap take",
        "version": VERSION,
        "source": asdict(take.source) | {"path": _relative(take.source.path, folder)},
        "lens": asdict(camera.lens),
        "lens_is_known": take.lens_is_known,
        "people": [
            {"edits": _plain(person.edits), "lifted_with": _plain(person.lifted_with)}
            for person in take.people
        ],
        "span": take.span,
        "cast": take.cast
        and {"path": _relative(take.cast.path, folder), "mapping": take.cast.mapping},
        "fps": take.fps,
        "cleanup": asdict(take.cleanup),
    }
    arrays = {"camera/position": camera.position, "camera/rotation": camera.rotation}
    for number, person in enumerate(take.people):
        motion = person.motion
        own = vars(person.track) | {
            "offsets": motion.skeleton.offsets,
            "tips": motion.skeleton.tips,
        }
        own |= {"root": motion.root, "rotations": motion.rotations, "contacts": motion.contacts}
        arrays |= {f"people/{number}/{name}": values for name, values in own.items()}
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr(_HEADER, json.dumps(header, indent=2))
        for name, values in arrays.items():
            with archive.open(f"{name}.npy", "w") as member:
                np.save(member, values, allow_pickle=False)


def _relative(path: Path, folder: Path) -> str:
    """So that a project folder can move, and a shared take does not name the user's home."""
    path, folder = path.resolve(), folder.resolve()
    return (Path(os.path.relpath(path, folder)) if path.drive == folder.drive else path).as_posix()


def _linked(name: str, folder: Path) -> Path:
    """A file that a take names. If the two were moved together, it now lies beside the take."""
    path = Path(os.path.normpath(folder.resolve() / name))
    return folder / path.name if not path.exists() and (folder / path.name).exists() else path


def _plain(edits: Edits) -> list[dict[str, Any]]:
    return [{"kind": type(edit).__name__} | asdict(edit) for edit in edits]


def _edits(entries: list[dict[str, Any]], frames: int) -> Edits:
    edits = tuple(KINDS[entry.pop("kind")](**entry) for entry in entries)
    if not all(is_valid(edit, frames) for edit in edits):
        raise ValueError("edits")
    return edits


def read_take(path: Path) -> Take:
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > _MAX_UNPACKED_BYTES:
                raise MocapError(f"{path} unpacks to more than the 2 GB that a take may hold.")
            header = json.loads(archive.read(_HEADER))
            if header["version"] > VERSION:
                raise MocapError(f"{path} was saved by a newer vidmocap. Upgrade to open it.")
            return _take(archive, header, path.parent)
    except (*_DAMAGE, ArithmeticError, RuntimeError, MemoryError) as error:
        raise MocapError(f"{path} is not a take, or is damaged.") from error


def _take(archive: zipfile.ZipFile, header: dict[str, Any], folder: Path) -> Take:
    def array(name: str, *shape: int) -> Floats:
        with archive.open(f"{name}.npy") as member:
            values = np.lib.format.read_array(member, allow_pickle=False)
        if values.shape != shape or not np.isfinite(values).all():
            raise ValueError(name)
        return values

    def person(at: str, entry: dict[str, Any]) -> Person:
        points, bones = (frames, len(KEYPOINTS)), len(BONES)
        per_point = (array(at + name, *points) for name in ("depth", "confidence", "visibility"))
        skeleton = Skeleton(
            BONES, PARENTS, array(at + "offsets", bones, 3), array(at + "tips", bones, 3)
        )
        root, rotations = array(at + "root", frames, 3), array(at + "rotations", frames, bones, 4)
        motion = Motion(skeleton, FPS, root, rotations, array(at + "contacts", frames, 2, 2) > 0)
        track = Track(array(at + "pixels", *points, 2), *per_point)
        lifted_with = track_edits(_edits(entry["lifted_with"], frames))
        return Person(track, motion, _edits(entry["edits"], frames), lifted_with)

    source = Source(**header["source"] | {"path": _linked(header["source"]["path"], folder)})
    frames = frame_count(source.duration, FPS)
    camera = Camera(
        Lens(**header["lens"]), array("camera/position", 3), array("camera/rotation", 4)
    )
    people = tuple(person(f"people/{n}/", entry) for n, entry in enumerate(header["people"]))
    span, cast = header["span"], header["cast"]
    if not people or (span and not 0 <= span[0] <= span[1] <= source.duration):
        raise ValueError("header")
    if cast:
        mapping = {
            bone: name and str(name) for bone, name in cast["mapping"].items() if bone in BONES
        }
        cast = Cast(_linked(cast["path"], folder), mapping)
    settings = (header["fps"], Cleanup(**header["cleanup"]), span and (span[0], span[1]), cast)
    return Take(source, camera, header["lens_is_known"], people, *settings)
