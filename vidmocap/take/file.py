"""The .take file: a zip of one JSON header and NumPy arrays. docs/formats.md describes it."""

import json
import zipfile
import zlib
from dataclasses import asdict, dataclass, replace
from operator import index
from pathlib import Path
from tokenize import TokenError
from typing import Any, BinaryIO

import numpy as np

from lifting.model.camera import Camera, CameraPath, Intrinsics
from lifting.model.hands_and_face import FACE_WIDTH, HAND_WIDTH
from lifting.model.keypoints import KEYPOINTS, Track
from lifting.network.features import FPS
from retarget.cleanup.options import Cleanup
from retarget.errors import MocapError
from retarget.math.arrays import Floats, length
from retarget.model.face import CHANNELS
from retarget.model.humanoid import BONES, PARENTS
from retarget.model.motion import Motion
from retarget.model.skeleton import Skeleton
from vidmocap.options import CaptureOptions, OutputOptions
from vidmocap.system.links import find_link, write_link
from vidmocap.take.edits.registry import from_records, to_records, track_edits
from vidmocap.take.model import Person, RigAssignment, Shot, Source, Take, frame_count

VERSION = 3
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
    header = {
        "format": "vidmocap take",
        "version": VERSION,
        "source": _linked(take.source, folder),
        "fov": take.known_fov,
        "shots": [
            {
                "start": shot.start,
                "camera": asdict(shot.camera.intrinsics),
                "move": asdict(shot.move.intrinsics) if shot.move else None,
            }
            for shot in take.shots
        ],
        "people": [
            {
                "edits": to_records(person.edits),
                "lifted_with": to_records(person.lifted_with),
                "cast": person.assignment and _linked(person.assignment, folder),
            }
            for person in take.people
        ],
        "span": take.span,
        "is_reworked": take.is_reworked,
        "fps": take.fps,
        "cleanup": asdict(take.cleanup),
    }
    arrays = {
        f"shots/{number}/{kind}/{name}": getattr(path, name)
        for number, shot in enumerate(take.shots)
        for kind, path in (("camera", shot.camera), ("move", shot.move))
        for name in ("positions", "rotations", "zooms")
        if path
    }
    for number, person in enumerate(take.people):
        motion = person.motion
        own = person.track.arrays | {
            "offsets": motion.skeleton.offsets,
            "tips": motion.skeleton.tips,
        }
        own |= {"root": motion.root, "rotations": motion.rotations, "contacts": motion.contacts}
        own |= {"ground": motion.ground, "fingers": motion.fingers, "expressions": motion.face}
        own |= {name: None for name in ("hands", "face", "is_drawn", "held") if not own[name].any()}
        arrays |= {
            f"people/{number}/{name}": values for name, values in own.items() if values is not None
        }
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr(_HEADER, json.dumps(header, indent=2))
        for name, values in arrays.items():
            with archive.open(f"{name}.npy", "w") as member:
                np.save(member, values, allow_pickle=False)


def _linked(file: Source | RigAssignment, folder: Path) -> dict[str, Any]:
    return asdict(file) | {"path": write_link(file.path, file.file_size, folder)}


def _intrinsics(width: int, height: int, focal_px: float) -> Intrinsics:
    if not all(0 < value < 1e9 for value in (width, height, focal_px)):
        raise ValueError("lens")
    return Intrinsics(index(width), index(height), focal_px)


def read_take(path: Path) -> Take:
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > _MAX_UNPACKED_BYTES:
                raise MocapError(f"{path} unpacks to more than the 2 GB that a take may hold.")
            header = json.loads(archive.read(_HEADER))
            if header["version"] > VERSION:
                raise MocapError(f"{path} was saved by a newer vidmocap. Upgrade to open it.")
            return _Reader(archive, header, path.parent).take()
    except (*_DAMAGE, ArithmeticError, RuntimeError, MemoryError) as error:
        raise MocapError(f"{path} is not a take, or is damaged.") from error


@dataclass(frozen=True)
class _Reader:
    archive: zipfile.ZipFile
    header: dict[str, Any]
    folder: Path

    def take(self) -> Take:
        header = self.header
        entry = header["source"]
        source = Source(
            **entry | {"path": find_link(entry["path"], entry["file_size"], self.folder)}
        )
        CaptureOptions(source.start, speed=source.speed, rotate=index(source.rotation))
        OutputOptions(fps=source.folder_fps)
        frames, span = frame_count(source.duration, FPS), header["span"]
        if header["version"] == 1:
            shots: tuple[Shot, ...] = (self._only_shot(frames),)
            header["fov"] = (
                shots[0].camera.intrinsics.fov_degrees if header["lens_is_known"] else None
            )
            header["people"][0]["cast"] = header["cast"]
        else:
            shots = self._shots(frames)
        cuts = tuple(shot.start for shot in shots[1:])
        people = tuple(
            self._person(f"people/{n}/", entry, frames, cuts)
            for n, entry in enumerate(header["people"])
        )
        if not people or (span and not 0 <= span[0] <= span[1] <= source.duration):
            raise ValueError("header")
        settings = (
            header["fps"],
            Cleanup(**header["cleanup"]),
            (span[0], span[1]) if span else None,
            bool(header.get("is_reworked")),
        )
        return Take(source, shots, CaptureOptions(fov=header["fov"]).fov, people, *settings)

    def _array(self, name: str, *shape: int) -> Floats:
        with self.archive.open(f"{name}.npy") as member:
            values = np.lib.format.read_array(member, allow_pickle=False)
        if (
            values.shape != shape
            or values.dtype.char not in "fd?"
            or not (np.abs(values) < 1e12).all()
        ):
            raise ValueError(name)
        if name.endswith(("rotation", "rotations")) and np.abs(length(values) - 1).max() > 0.01:
            raise ValueError(name)
        return values.astype(np.float32) if values.dtype == bool else values

    def _only_shot(self, frames: int) -> Shot:
        """Version 1 had one still camera."""
        # Checked first, so that a damaged header cannot ask for any amount of memory.
        self._array("people/0/root", frames, 3)
        pose = self._array("camera/position", 3), self._array("camera/rotation", 4)
        return Shot(0, CameraPath.still(Camera(_intrinsics(**self.header["lens"]), *pose), frames))

    def _shots(self, frames: int) -> tuple[Shot, ...]:
        def path(at: str, intrinsics: dict[str, Any], count: int) -> CameraPath:
            poses = self._array(at + "positions", count, 3), self._array(at + "rotations", count, 4)
            return CameraPath(_intrinsics(**intrinsics), *poses, self._array(at + "zooms", count))

        entries = self.header["shots"]
        counts = np.diff([*(index(entry["start"]) for entry in entries), frames])
        if entries[0]["start"] != 0 or counts.min() < 1:
            raise ValueError("shots")
        return tuple(
            Shot(
                entry["start"],
                path(f"shots/{number}/camera/", entry["camera"], count),
                path(f"shots/{number}/move/", entry["move"], count) if entry["move"] else None,
            )
            for number, (entry, count) in enumerate(zip(entries, counts, strict=True))
        )

    def _person(self, at: str, entry: dict[str, Any], frames: int, cuts: tuple[int, ...]) -> Person:
        def array(name: str, *shape: int) -> Floats:
            return self._array(at + name, *shape)

        def optional(name: str, *shape: int) -> Floats | None:
            return (
                array(name, frames, *shape)
                if f"{at}{name}.npy" in self.archive.namelist()
                else None
            )

        points, bones = (frames, len(KEYPOINTS)), len(BONES)
        per_keypoint = {"pixels": array("pixels", *points, 2)} | {
            name: array(name, *points) for name in ("depth", "confidence", "visibility")
        }
        details = {"hands": optional("hands", 2, HAND_WIDTH), "face": optional("face", FACE_WIDTH)}
        details |= {name: optional(name) for name in ("is_drawn", "held")}
        track = replace(
            Track.empty(frames),
            **per_keypoint,
            **{n: v for n, v in details.items() if v is not None},
        )
        motion = Motion(
            Skeleton(BONES, PARENTS, array("offsets", bones, 3), array("tips", bones, 3)),
            FPS,
            array("root", frames, 3),
            array("rotations", frames, bones, 4),
            array("contacts", frames, 2, 2) > 0,
            optional("ground"),
            cuts,
            optional("fingers", 2, 5, 5),
            optional("expressions", len(CHANNELS)),
        )
        skeleton, ends = motion.skeleton, [b for b in range(bones) if b not in PARENTS]
        if length(np.vstack([skeleton.offsets[1:], skeleton.tips[ends]])).min() < 1e-6:
            raise ValueError("a bone of no length")
        if not track.seen.any():
            raise ValueError("nobody")
        if assignment := entry.get("cast"):
            mapping = {
                bone: name and str(name)
                for bone, name in assignment["mapping"].items()
                if bone in BONES
            }
            size = index(assignment.get("file_size", 0))
            assignment = RigAssignment(
                find_link(assignment["path"], size, self.folder), mapping, size
            )
        lifted_with = track_edits(from_records(entry["lifted_with"], frames))
        return Person(
            track, motion, from_records(entry["edits"], frames), lifted_with, assignment or None
        )
