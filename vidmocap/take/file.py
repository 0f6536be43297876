"""The .take file: a zip of one JSON header and NumPy arrays. docs/formats.md describes it."""

import io
import json
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import asdict
from operator import index
from pathlib import Path
from tokenize import TokenError
from typing import Any, BinaryIO, get_args

import numpy as np

from lifting.model.camera import Camera, CameraPath, Intrinsics
from lifting.model.track import FPS
from retarget.cleanup.options import Cleanup
from retarget.errors import MocapError
from retarget.math.arrays import Floats, length
from retarget.model.face import CHANNELS
from retarget.model.humanoid import BODY_PARTS, BONES, HUMAN_BONES, PARENTS
from retarget.model.motion import Motion
from retarget.model.secondary import SpringyChain
from retarget.model.skeleton import Skeleton
from vidmocap.options import CaptureOptions, OutputOptions, frame_count
from vidmocap.region import WHOLE, Region
from vidmocap.system.files import written_whole
from vidmocap.system.links import find_link, write_link
from vidmocap.take.archive import Arrays
from vidmocap.take.edits.registry import from_records, to_records, track_edits
from vidmocap.take.model import Person, RigAssignment, Shot, Source, SyncedBy, Take, View
from vidmocap.take.track_arrays import read_track, track_arrays

VERSION = 3
_HEADER = "take.json"
CLIP_HEADER = "clip.json"
"""A take that holds the user's work on a clip of an animation file has this member alone."""
_MAX_UNPACKED_BYTES = 2 * 2**30
DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, TokenError, EOFError, LookupError, TypeError),
    *(AttributeError, ValueError, ArithmeticError, RuntimeError, MemoryError),
)
_Json = dict[str, Any]


def write_take(take: Take, file: BinaryIO, folder: Path) -> None:
    """Write a take that will be kept in `folder`."""

    def linked(item: Source | RigAssignment) -> _Json:
        return asdict(item) | {"path": write_link(item.path, item.file_size, folder)}

    def view_header(number: int) -> _Json:
        shots = [
            {
                "start": shot.start,
                "camera": asdict((view := shot.views[number]).camera.intrinsics),
                "move": asdict(view.move.intrinsics) if view.move else None,
                "reprojection_px": view.reprojection_px,
            }
            for shot in take.shots
        ]
        return {"source": linked(take.sources[number]), "shots": shots}

    people = [
        {
            "keypoints": [track.layout.names for track in person.tracks],
            "edits": to_records(person.edits),
            "lifted_with": to_records(person.lifted_with),
            "cast": person.assignment and linked(person.assignment),
        }
        for person in take.people
    ]
    header = {
        "format": "vidmocap take",
        "version": VERSION,
        **view_header(0),
        "further_views": [view_header(number) for number in range(1, len(take.sources))],
        "fov": take.known_fov,
        "height_m": take.height_m,
        "people": people,
        "span": take.span,
        "is_reworked": take.is_reworked,
        "fps": take.fps,
        "cleanup": asdict(take.cleanup),
    }
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr(_HEADER, json.dumps(header, indent=2))
        for place, arrays in _folders(take):
            for name, values in arrays.items():
                if values is not None:
                    with archive.open(f"{place}/{name}.npy", "w") as member:
                        np.save(member, values, allow_pickle=False)


def _view_folder(number: int) -> str:
    return f"views/{number}/" if number else ""


def _folders(take: Take) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each folder of the archive, with its arrays by name. Those that are None are not stored."""
    for number, shot in enumerate(take.shots):
        for top, view in zip(map(_view_folder, range(len(shot.views))), shot.views, strict=True):
            for kind, path in (("camera", view.camera), ("move", view.move)):
                if path:
                    arrays = {n: getattr(path, n) for n in ("positions", "rotations", "zooms")}
                    yield f"{top}shots/{number}/{kind}", arrays
    for number, person in enumerate(take.people):
        for view_number, track in enumerate(person.tracks):
            yield f"{_view_folder(view_number)}people/{number}", track_arrays(track)
        yield f"people/{number}", _motion_arrays(person.motion)


def _motion_arrays(motion: Motion) -> dict[str, Floats | None]:
    arrays = {name: getattr(motion, name) for name in ("root", "rotations", "contacts", "ground")}
    arrays |= {"offsets": motion.skeleton.offsets, "tips": motion.skeleton.tips}
    arrays |= {"body_contacts": motion.body_contacts}
    return arrays | {"fingers": motion.fingers, "expressions": motion.face}


def read_take(path: Path) -> Take:
    """Raises MocapError if it is damaged, too large, or from a newer release; or OSError."""
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > _MAX_UNPACKED_BYTES:
                raise MocapError(f"{path} unpacks to more than the 2 GB that a take may hold.")
            if CLIP_HEADER in archive.namelist():
                raise MocapError(
                    f"{path} holds a clip from an animation file, and no capture. "
                    "Open it in the app, or export it with `vidmocap retarget`."
                )
            header = json.loads(archive.read(_HEADER))
            if header["version"] > VERSION:
                raise MocapError(f"{path} was saved by a newer vidmocap. Upgrade to open it.")
            return _take(header, Arrays(archive), path.parent)
    except DAMAGE as error:
        raise MocapError(f"{path} is not a take, or is damaged.") from error


def _take(header: _Json, arrays: Arrays, folder: Path) -> Take:
    views = [header, *header.get("further_views", [])]
    tops = [Arrays(arrays.archive, _view_folder(number)) for number in range(len(views))]
    sources = tuple(_source(view["source"], folder) for view in views)
    frames, span = frame_count(sources[0].duration, FPS), header["span"]
    if header["version"] == 1:
        shots: tuple[Shot, ...] = (_only_shot(header, arrays, frames),)
        fov = shots[0].camera.intrinsics.fov_degrees if header["lens_is_known"] else None
        header["people"][0]["cast"] = header["cast"]
    else:
        shots, fov = _shots(views, tops, frames), header["fov"]
    people = []
    for number, entry in enumerate(header["people"]):
        own = [top.within(f"people/{number}") for top in tops]
        layouts = zip(own, entry.get("keypoints", [None] * len(own)), strict=True)
        person = Person(
            tuple(read_track(of_view, frames, names) for of_view, names in layouts),
            _motion(own[0], frames, tuple(shot.start for shot in shots[1:])),
            from_records(entry["edits"], frames),
            track_edits(from_records(entry["lifted_with"], frames)),
            read_assignment(entry["cast"], folder) if entry.get("cast") else None,
        )
        if not person.seen.any():
            raise ValueError("nobody")
        if any(edit.view not in range(len(views)) for edit in (*person.edits, *person.lifted_with)):
            raise ValueError("edits")
        people.append(person)
    if (
        sources[0].start < 0
        or not people
        or (span and not 0 <= span[0] <= span[1] <= sources[0].duration)
    ):
        raise ValueError("header")
    return Take(
        sources,
        shots,
        CaptureOptions(fov=fov).fov,
        tuple(people),
        header["fps"],
        Cleanup(**header["cleanup"]),
        (span[0], span[1]) if span else None,
        bool(header.get("is_reworked")),
        _length(header.get("height_m")),
    )


def _length(value: float | None) -> float | None:
    if value is not None and not 0 <= value < 1e9:
        raise ValueError("a length")
    return value


def _source(entry: _Json, folder: Path) -> Source:
    crop = Region(*entry.pop("crop", WHOLE))
    if not (0 <= crop.left < crop.right <= 1 and 0 <= crop.top < crop.bottom <= 1):
        raise ValueError("crop")
    source = Source(find_link(entry.pop("path"), entry["file_size"], folder), crop=crop, **entry)
    # A take's values have the limits of the options that set them.
    CaptureOptions(abs(source.start), speed=source.speed, rotate=index(source.rotation))
    CaptureOptions(fov=source.stated_fov)
    if source.synced_by not in get_args(SyncedBy):
        raise ValueError("source")
    OutputOptions(fps=source.folder_fps)
    return source


def read_assignment(entry: _Json, folder: Path) -> RigAssignment:
    """From a header in `folder`. Raises one of `DAMAGE` for an entry that is none."""
    mapping = {b: name and str(name) for b, name in entry["mapping"].items() if b in HUMAN_BONES}
    size = index(entry.get("file_size", 0))
    hidden = tuple(map(str, entry.get("hidden", ())))
    chains = [SpringyChain(str(c["name"]), float(c["stiffness"])) for c in entry.get("springy", ())]
    if not all(0 < chain.stiffness < np.inf for chain in chains):
        raise ValueError("springy")
    path = find_link(entry["path"], size, folder)
    return RigAssignment(path, mapping, size, hidden, tuple(chains))


def _intrinsics(width: int, height: int, focal_px: float, distortion: float = 0.0) -> Intrinsics:
    if not all(0 < value < 1e9 for value in (width, height, focal_px)) or not abs(distortion) < 1e3:
        raise ValueError("intrinsics")
    return Intrinsics(index(width), index(height), focal_px, distortion)


def _only_shot(header: _Json, arrays: Arrays, frames: int) -> Shot:
    """Version 1 had one still camera."""
    # Checked first, so that a damaged header cannot ask for any amount of memory.
    arrays.read("people/0/root", frames, 3)
    pose = arrays.read("camera/position", 3), arrays.read("camera/rotation", 4)
    return Shot(0, (View(CameraPath.still(Camera(_intrinsics(**header["lens"]), *pose), frames)),))


def _shots(views: list[_Json], tops: list[Arrays], frames: int) -> tuple[Shot, ...]:
    def view(entry: _Json, arrays: Arrays, count: int) -> View:
        def path(kind: str) -> CameraPath:
            own = arrays.within(kind)
            pose = own.read("positions", count, 3), own.read("rotations", count, 4)
            return CameraPath(_intrinsics(**entry[kind]), *pose, own.read("zooms", count))

        move = path("move") if entry["move"] else None
        return View(path("camera"), move, _length(entry.get("reprojection_px")))

    starts = [index(entry["start"]) for entry in views[0]["shots"]]
    counts = np.diff([*starts, frames])
    if starts[0] != 0 or counts.min() < 1:
        raise ValueError("shots")
    cameras = list(zip(views, tops, strict=True))
    return tuple(
        Shot(start, tuple(view(v["shots"][n], a.within(f"shots/{n}"), count) for v, a in cameras))
        for n, (start, count) in enumerate(zip(starts, counts, strict=True))
    )


def _motion(arrays: Arrays, frames: int, cuts: tuple[int, ...]) -> Motion:
    bones, ends = len(BONES), [bone for bone in range(len(BONES)) if bone not in PARENTS]
    offsets, tips = arrays.read("offsets", bones, 3), arrays.read("tips", bones, 3)
    if length(np.vstack([offsets[1:], tips[ends]])).min() < 1e-6:
        raise ValueError("a bone of no length")
    resting = arrays.optional("body_contacts", frames, len(BODY_PARTS))
    return Motion(
        Skeleton(BONES, PARENTS, offsets, tips),
        FPS,
        arrays.read("root", frames, 3),
        arrays.read("rotations", frames, bones, 4),
        arrays.read("contacts", frames, 2, 2) > 0,
        arrays.optional("ground", frames),
        cuts,
        arrays.optional("fingers", frames, 2, 5, 5),
        arrays.optional("expressions", frames, len(CHANNELS)),
        body_contacts=None if resting is None else resting > 0,
    )


def save_take(take: Take, path: Path) -> None:
    """Write a .take file, whole or not at all, over whatever is there."""
    # In memory first, so that a kill has only an instant in which to leave a partial file.
    write_take(take, packed := io.BytesIO(), path.parent)
    with written_whole(path) as file:
        file.write(packed.getbuffer())
