"""Report on a take, a rig or a clip without changing it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from lifting.model.presence import spans_in_view
from retarget.errors import MocapError
from retarget.export.checks import Finding, check_asset, check_motion, check_storage
from retarget.export.options import ExportOptions
from retarget.export.target import Target
from retarget.formats.model_file import Model
from retarget.model.humanoid import height
from retarget.rigs.drive import read_motion
from retarget.rigs.mapping.fingers_and_eyes import FINGERS_AND_EYES
from retarget.rigs.mapping.mapping_file import NamedMapping
from retarget.rigs.problems import rig_problems
from vidmocap.export.scenes import encode, finished_motions, retarget_people, scene_of
from vidmocap.export.sources import MotionSource
from vidmocap.inputs import is_take, load_take, open_mapping, open_model
from vidmocap.options import FilePath
from vidmocap.system.files import explained_os_errors
from vidmocap.system.progress import Progress, silent
from vidmocap.take.model import Take


@dataclass(frozen=True)
class RigReport:
    """What `inspect_rig` found."""

    bones: NamedMapping
    """Each humanoid bone's name in the rig, or None."""
    found_by: dict[str, str]
    """For each mapped bone: "VRM", "name", "shape" or "user"."""
    problems: list[str]
    """A sentence for each."""
    characters: list[str] = field(default_factory=list)
    """The file's, if it has several."""
    character: int = 1
    """Which of them is driven, from 1."""
    fingers_and_eyes: NamedMapping = field(default_factory=dict)
    """As `bones`."""


@dataclass(frozen=True)
class CheckReport:
    """What `check` found."""

    findings: list[Finding]
    skipped: list[str]
    """Why any checks could not be run."""

    @property
    def passed(self) -> bool:
        return all(finding.passed for finding in self.findings)


@dataclass(frozen=True)
class PersonReport:
    """One person of a take, numbered from 1."""

    number: int
    in_view: float
    """The share of the take."""
    frames: list[tuple[int, int]]
    """The first and last of each stay in view."""
    height_m: float
    style: str
    held: float
    """The share of frames that only repeat a drawing."""
    rig: str | None
    """The name of their character's file."""


@dataclass(frozen=True)
class ShotReport:
    """One shot of a take, numbered from 1."""

    number: int
    frames: tuple[int, int]
    """The first and the last."""
    camera: str
    fov: float
    """The field of view, in degrees."""
    people: list[int]


@dataclass(frozen=True)
class ViewReport:
    """One camera of a take, numbered from 1, in the take's longest shot."""

    number: int
    video: str
    offset: float
    """The seconds by which its video began after the first."""
    drift_ppm: float
    """How much faster its clock runs than the first's, in parts per million."""
    synced_by: str
    """One of sound, motion and user. It is empty for the first."""
    camera: str
    fov: float
    """The field of view, in degrees."""
    distortion: float
    """Radial, by the division model. Negative is barrel."""
    reprojection_px: float | None
    """The median distance of its keypoints from the solved body's. None in an older take."""
    in_view: float
    """The share of the take in which it sees the main performer."""


@dataclass(frozen=True)
class TakeReport:
    """What `info` found."""

    video: str
    duration: float
    """In seconds."""
    people: list[PersonReport]
    shots: list[ShotReport]
    views: list[ViewReport]


def info(source: FilePath | Take) -> TakeReport:
    """A take's people, shots and views, numbered as `convert` takes them. Frames are at 30 fps."""
    take = source if isinstance(source, Take) else load_take(source)
    people = [
        PersonReport(
            number,
            round(float(person.seen.mean()), 3),
            [(start, stop - 1) for start, stop in spans_in_view(person.seen)],
            round(height(person.motion.skeleton), 2),
            person.track.style,
            round(float(person.track.held.mean()), 3),
            person.assignment.path.name if person.assignment else None,
        )
        for number, person in enumerate(take.people, 1)
    ]
    shots = [
        ShotReport(
            number,
            (shot.start, shot.stop - 1),
            shot.views[0].kind,
            round(shot.camera.intrinsics.fov_degrees, 1),
            sorted(p + 1 for p in present),
        )
        for number, (shot, present) in enumerate(
            zip(take.shots, take.people_by_shot, strict=True), 1
        )
    ]
    views = [_view_report(take, view) for view in range(len(take.sources))]
    return TakeReport(take.source.path.name, take.source.duration, people, shots, views)


def _view_report(take: Take, view: int) -> ViewReport:
    source, own = take.sources[view], take.main_shot.views[view]
    return ViewReport(
        view + 1,
        source.path.name,
        round(take.offset_of(view), 4) + 0.0,
        round((source.speed / take.source.speed - 1) * 1e6) + 0.0,
        source.synced_by,
        own.kind,
        round(own.camera.intrinsics.fov_degrees, 1),
        round(own.camera.intrinsics.distortion, 3) + 0.0,
        own.reprojection_px and round(own.reprojection_px, 1),
        round(float(take.people[0].tracks[view].seen.mean()), 3),
    )


def inspect_rig(
    path: FilePath, mapping: FilePath | None = None, character: str | int | None = None
) -> RigReport:
    """How a rig's bones are mapped, and what to know about it. Raises MocapError if it is unfit."""
    with explained_os_errors():
        model = open_model(path)
        rig = model.rig(model.choose_character(character, open_mapping(mapping)))
        problems = rig_problems(model.asset, rig)
    characters, driven = list(rig.other_skeletons.characters), rig.other_skeletons.driven + 1
    extras = rig.named_mapping(FINGERS_AND_EYES)
    return RigReport(rig.named_mapping(), rig.found_by, problems, characters, driven, extras)


def check(
    path: FilePath,
    clip: str | None = None,
    mapping: FilePath | None = None,
    character: str | int | None = None,
) -> CheckReport:
    """Run the checks on a take, or on a model and one or all of its clips."""
    if is_take(Path(path)):
        shots, name = load_take(path).motion().shots(), Path(path).stem
        names = [f"{name}, shot {n + 1}" for n in range(len(shots))] if len(shots) > 1 else [name]
        return CheckReport(
            [
                replace(f, clip=n)
                for n, s in zip(names, shots, strict=True)
                for f in check_motion(s)
            ],
            [],
        )
    with explained_os_errors():
        model = open_model(path)
        chosen = model.choose_character(character, open_mapping(mapping))
    indices = range(len(model.clip_names)) if clip is None else [model.choose_clip(clip)]
    return _check_model(model, indices, chosen)


def _check_model(model: Model, indices: Sequence[int], chosen: NamedMapping) -> CheckReport:
    skipped = [] if indices else ["It holds no animation, so only the model was checked."]
    findings, names = check_asset(model.asset), model.clip_names
    for index in indices:
        clip, storage = model.frames(index), model.asset.clip_storage(index)
        found = check_storage(storage, len(clip) / clip.fps) if storage else []
        try:
            found = check_motion(read_motion(model.rig(chosen, clip), clip)) + found
        except MocapError as error:
            skipped = [f"The motion was not checked: {error}"]
        findings += [replace(finding, clip=names[index]) for finding in found]
    return CheckReport(findings, skipped)


def check_export(
    source: MotionSource,
    target: Target | None,
    options: ExportOptions,
    person: int | None = None,
    progress: Progress = silent,
) -> CheckReport:
    """What `check` would say of the new clip, if this were exported as a GLB."""
    options, motions = replace(options, camera=False), finished_motions(source, [person])
    people = retarget_people(source, motions, {person or 0: target}, options, progress)
    scene = scene_of(source, people, options, source.span)
    with TemporaryDirectory() as folder:
        path = Path(folder, "export.glb")
        path.write_bytes(encode(scene, options, path, progress)[0].data)
        model = open_model(path)
    progress("Checking", 0)
    mapping = people[person].target.rig.named_mapping()
    return _check_model(model, [len(model.clip_names) - 1], mapping)
