"""A Take: the slow results of a capture, and the settings that finish them."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from pathlib import Path

import numpy as np

from lifting.model.camera import Camera, CameraPath, Intrinsics
from lifting.model.keypoints import Track, prominence
from lifting.model.presence import visits
from lifting.network.features import FPS
from retarget.cleanup.foot_lock import lock_feet
from retarget.cleanup.options import Cleanup
from retarget.cleanup.steps import clean_up
from retarget.errors import MocapError
from retarget.export.performance import Span
from retarget.export.target import Target
from retarget.math.arrays import Bools, Floats, any_along
from retarget.model.motion import Motion, held_at, spliced
from retarget.rigs.mapping.mapping_file import NamedMapping
from retarget.rigs.transfer import transfer_in_place
from vidmocap.media.footage import size_on_disk
from vidmocap.options import DEFAULT_FPS, OutputOptions
from vidmocap.take.edits.edit import Edits, TrackEdit
from vidmocap.take.edits.registry import edited_motion, edited_track, track_edits

MAX_SECONDS = 3600


@dataclass(frozen=True)
class Source:
    """The part of a video that a take shows."""

    path: Path
    file_size: int
    """In bytes. It tells the video from another file of the same name."""
    start: float
    duration: float
    """In the take's seconds, of which each is `speed` of the video's."""
    mirrored: bool
    speed: float = 1.0
    folder_fps: float = DEFAULT_FPS
    """The rate at which a folder of frames is played."""
    rotation: int = 0
    """Degrees that the picture is turned clockwise, after any turn that its file asks for."""

    @property
    def end(self) -> float:
        return self.video_time(self.duration)

    @property
    def is_on_disk(self) -> bool:
        """Whether the footage is still where it was, and unchanged."""
        return self.path.exists() and size_on_disk(self.path) == self.file_size

    def video_time(self, time: float) -> float:
        return self.start + time * self.speed


@dataclass(frozen=True)
class RigAssignment:
    """The character that someone was last previewed on."""

    path: Path
    mapping: NamedMapping
    file_size: int = field(default=0, compare=False)
    """In bytes. It shows that a take from elsewhere means this very file."""

    @classmethod
    def of(cls, target: Target | None) -> "RigAssignment | None":
        return (
            cls(target.model.path, target.chosen, target.model.file_size)
            if target and target.model
            else None
        )


@dataclass(frozen=True, eq=False)
class Person:
    track: Track
    motion: Motion
    """Before clean-up, with a frame for each of the track's."""
    edits: Edits = ()
    lifted_with: tuple[TrackEdit, ...] = ()
    """The edits to the track that `motion` already shows."""
    assignment: RigAssignment | None = None

    @cached_property
    def edited_track(self) -> Track:
        return edited_track(self.track, self.edits)

    @cached_property
    def mended_motion(self) -> Motion:
        return edited_motion(self.motion, self.edits, is_smoothed=False)

    def finished(self, cleanup: Cleanup, fps: float, duration: float) -> Motion:
        raw = self.mended_motion
        correct = partial(edited_motion, edits=self.edits, is_smoothed=True)
        frames = np.arange(frame_count(duration, fps)) * raw.fps / fps
        # Clean-up needs to see each step and hop, so a lower rate is sampled after it.
        if fps < raw.fps:
            motion = replace(clean_up(raw, cleanup, correct).at_frames(frames), fps=fps)
        else:
            motion = clean_up(replace(raw.at_frames(frames), fps=fps), cleanup, correct)
        held = held_at(self.track.held > 0.5, frames) if cleanup.stepped else None
        return replace(motion, held=held).stepped()


@dataclass(frozen=True, eq=False)
class Shot:
    """The frames between two cuts. Each shot has a world of its own."""

    start: int
    camera: CameraPath
    move: CameraPath | None = None
    """What the background showed of a camera that did not stand still."""

    @property
    def stop(self) -> int:
        return self.start + len(self.camera)

    @property
    def frames(self) -> slice:
        return slice(self.start, self.stop)

    @property
    def camera_kind(self) -> str:
        if self.move is None:
            return "still"
        kind = "travelling" if self.camera.travels else "turning"
        return f"{kind}, zooming" if np.ptp(self.move.zooms) > 0.05 else kind

    def people_present(self, tracks: list[Track]) -> list[int]:
        """Who is in it. The main performer leads, unless they only pass through."""
        shown = [prominence(t.pixels[self.frames], t.confidence[self.frames]).sum() for t in tracks]
        present = [number for number, amount in enumerate(shown) if amount > 0]
        if present and shown[0] < 0.3 * max(shown) and len(self.camera) < len(tracks[0]):
            present.sort(key=lambda number: -shown[number])
        return present


@dataclass(frozen=True, eq=False)
class Take:
    source: Source
    shots: tuple[Shot, ...]
    known_fov: float | None
    """The field of view, if the user gave it."""
    people: tuple[Person, ...]
    """The main performer comes first."""
    fps: float = DEFAULT_FPS
    cleanup: Cleanup = field(default_factory=Cleanup)
    span: Span | None = None
    is_reworked: bool = False
    """Whether the user has changed its people, cuts or framing by hand since the capture."""

    def __post_init__(self) -> None:
        OutputOptions(fps=self.fps)

    @property
    def name(self) -> str:
        return self.source.path.stem

    @property
    def intrinsics(self) -> Intrinsics:
        """The first shot's. The picture's size is the same in all."""
        return self.shots[0].camera.intrinsics

    @property
    def frames(self) -> int:
        """How many the tracks have."""
        return self.shots[-1].stop

    @property
    def assignments(self) -> list[RigAssignment]:
        """The characters of those people who have one."""
        return [person.assignment for person in self.people if person.assignment]

    @property
    def is_settled(self) -> bool:
        """Whether the motion shows every edit to the keypoints."""
        return all(track_edits(person.edits) == person.lifted_with for person in self.people)

    @cached_property
    def people_by_shot(self) -> list[list[int]]:
        """Who is in each shot, with its lead first."""
        return [
            shot.people_present([person.track for person in self.people]) for shot in self.shots
        ]

    def row_at(self, video_time: float) -> int:
        """The frame of the tracks that shows a time of the video's."""
        row = round((video_time - self.source.start) / self.source.speed * FPS)
        return min(max(row, 0), self.frames - 1)

    def shot_at(self, row: float) -> Shot:
        return next((s for s in reversed(self.shots) if row + 1e-6 >= s.start), self.shots[0])

    def camera_at(self, time: float) -> Camera:
        shot = self.shot_at(time * FPS)
        return shot.camera.at_frames(np.array([time * FPS - shot.start]))[0]

    def on_stage(self, people: Sequence[int | None], times: Floats) -> Bools:
        """(times, people): whom a preview shows. Someone long out of view is only in the way."""
        rows = np.minimum((times * FPS + 1e-6).astype(int), self.frames - 1)
        shown = np.zeros((self.frames, len(people)), bool)
        for column, person in enumerate(people):
            for shot in self.shots:
                for start, stop in visits(self.people[person or 0].track.seen[shot.frames]):
                    shown[shot.start + start : shot.start + stop, column] = True
        # The stage is never empty: whoever was there last stays until someone comes.
        is_busy = any_along(shown)
        if len(people) == 1 or not is_busy.any():
            return np.ones((len(rows), len(people)), bool)
        latest = np.maximum.accumulate(np.where(is_busy, np.arange(self.frames), is_busy.argmax()))
        return np.asarray(shown[latest[rows]])

    def with_lift_of(self, other: "Take | None") -> "Take":
        """This take with another's lifted motion, if that was made from the same keypoints."""
        if (
            other is None
            or other.known_fov != self.known_fov
            or len(other.people) != len(self.people)
        ):
            return self
        pairs = list(zip(self.people, other.people, strict=True))
        if self.is_settled or any(
            b.track is not a.track or b.lifted_with != track_edits(a.edits) for a, b in pairs
        ):
            return self
        people = tuple(replace(a, motion=b.motion, lifted_with=b.lifted_with) for a, b in pairs)
        return replace(self, shots=other.shots, people=people)

    def with_person(self, index: int, person: Person) -> "Take":
        return replace(self, people=(*self.people[:index], person, *self.people[index + 1 :]))

    def with_edits(self, edits: Edits, person: int = 0) -> "Take":
        return self.with_person(person, replace(self.people[person], edits=edits))

    def raw_motion(self, person: int = 0) -> Motion:
        """A person's motion before clean-up, at the track's rate."""
        return self.people[person].mended_motion

    def motion(self, person: int | None = None) -> Motion:
        """Finished motion: at the take's frame rate, and cleaned up.

        `person` is an index into `people`. Without it, each shot's lead plays in turn.
        """
        if person is not None:
            return self.people[person].finished(self.cleanup, self.fps, self.source.duration)
        main = self.motion(0)
        leads = [present[0] if present else 0 for present in self.people_by_shot]
        stand_ins = {lead: self.motion(lead).shots() for lead in set(leads) - {0}}
        shots, first = main.shots(), 0
        for number, shot in enumerate(shots):
            if lead := leads[self.shots.index(self.shot_at(first * FPS / self.fps))]:
                stand_in = transfer_in_place(stand_ins[lead][number], main.skeleton)
                shots[number] = lock_feet(stand_in, self.cleanup.foot_lock)
            first += len(shot)
        return spliced(shots)


def frame_count(duration: float, fps: float) -> int:
    return max(1, round(duration * fps))


def check_duration(seconds: float) -> None:
    if seconds > MAX_SECONDS:
        raise MocapError(
            f"A take's limit is {MAX_SECONDS // 60} minutes. Choose a part with --start and --end."
        )
