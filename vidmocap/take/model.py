"""A take: the slow results of a capture, the user's edits, and the settings that finish them.

A take has one timeline, at the tracks' rate. It is divided into shots by cuts, and into views by
cameras: each view has a source, a camera in each shot, and a track of each person. The first view
sets the timeline, and is what `source`, `camera` and `track` stand for.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Literal

import numpy as np

from lifting.model.camera import Camera, CameraPath, Intrinsics
from lifting.model.presence import spans_in_view
from lifting.model.track import FPS, Track, prominence
from retarget.cleanup.options import Cleanup
from retarget.errors import MocapError
from retarget.export.retargeting import Span
from retarget.export.target import Target
from retarget.math import quaternions as quat
from retarget.math.arrays import Bools, Floats, any_along
from retarget.model.motion import Motion
from retarget.model.secondary import SpringyChain
from retarget.rigs.mapping.mapping_file import NamedMapping
from vidmocap.options import DEFAULT_FPS, OutputOptions
from vidmocap.region import WHOLE, Region
from vidmocap.take.cleanup import finished_motion
from vidmocap.take.edits.edit import Edits, TrackEdit
from vidmocap.take.edits.registry import edited_motion, edited_track, track_edits

SyncedBy = Literal["", "sound", "motion", "user"]


@dataclass(frozen=True)
class Source:
    """The part of a video that a take shows."""

    path: Path
    file_size: int
    """In bytes. It tells the video from another file of the same name."""
    start: float
    """The video's time, in seconds, at the take's first frame. Negative if it began later."""
    duration: float
    """In the take's seconds, of which each is `speed` of the video's."""
    mirrored: bool
    speed: float = 1.0
    folder_fps: float = DEFAULT_FPS
    """The rate at which a folder of frames is played."""
    rotation: int = 0
    """Degrees that the picture is turned clockwise, after any turn that its file asks for."""
    synced_by: SyncedBy = ""
    """What a further view's `start` and `speed` were found from."""
    crop: Region = WHOLE
    """The part that was tracked, of the picture as a player shows it."""
    stated_fov: float | None = None
    """In degrees, if the file names its lens. The estimate of the field of view starts there."""

    @property
    def tracked_region(self) -> Region:
        """The crop in the tracks' picture, which may be rotated and mirrored."""
        return self.crop.rotated(self.rotation).flipped(self.mirrored)

    @property
    def end(self) -> float:
        return self.video_time(self.duration)

    @property
    def is_on_disk(self) -> bool:
        """Whether the footage is still where it was, and unchanged."""
        # The decoders are slow to load, and most exports do without them.
        from vidmocap.media.footage import size_on_disk

        return self.path.exists() and size_on_disk(self.path) == self.file_size

    def video_time(self, time: float) -> float:
        """The take's seconds -> the video's."""
        return self.start + time * self.speed

    def take_time(self, video_time: float) -> float:
        """The inverse."""
        return (video_time - self.start) / self.speed


@dataclass(frozen=True)
class RigAssignment:
    """The character that someone was last previewed on."""

    path: Path
    mapping: NamedMapping
    """The part of it that the user chose."""
    file_size: int = field(default=0, compare=False)
    """In bytes. It shows that a take from elsewhere means this very file."""
    hidden: tuple[str, ...] = field(default=(), compare=False)
    """The names of the parts that the viewport leaves out."""
    springy: tuple[SpringyChain, ...] = ()
    """The chains that the user marked."""

    @classmethod
    def of(cls, target: Target | None) -> "RigAssignment | None":
        """None for the mannequin."""
        if not (target and (model := target.model)):
            return None
        return cls(model.path, target.chosen, model.file_size, springy=target.springy)


@dataclass(frozen=True, eq=False)
class Person:
    """One performer through the whole take, whether in view or not."""

    tracks: tuple[Track, ...]
    """One for each view, each with a row for every frame of the take."""
    motion: Motion
    """As it was solved, in each shot's world, with a frame for each of the take's."""
    edits: Edits = ()
    lifted_with: tuple[TrackEdit, ...] = ()
    """The edits to the track that `motion` already shows."""
    assignment: RigAssignment | None = None

    @property
    def track(self) -> Track:
        return self.tracks[0]

    @property
    def is_stale(self) -> bool:
        """Whether the keypoints have been edited since `motion` was solved."""
        return track_edits(self.edits) != self.lifted_with

    @cached_property
    def seen(self) -> Bools:
        """(frames,): whether any view has them."""
        return any_along(np.array([track.seen for track in self.tracks]), 0)

    @cached_property
    def edited_tracks(self) -> tuple[Track, ...]:
        """One for each view, with the edits that were made in it."""
        edits = track_edits(self.edits)
        return tuple(
            edited_track(track, tuple(edit for edit in edits if edit.view == view))
            for view, track in enumerate(self.tracks)
        )

    @property
    def edited_track(self) -> Track:
        return self.edited_tracks[0]

    @cached_property
    def raw_motion(self) -> Motion:
        """`motion` with the edits that come before clean-up."""
        return edited_motion(self.motion, self.edits, is_smoothed=False)

    def with_track(self, track: Track) -> "Person":
        return replace(self, tracks=(track, *self.tracks[1:]))


@dataclass(frozen=True, eq=False)
class View:
    """One camera through one shot."""

    camera: CameraPath
    """In the shot's world, in metres."""
    move: CameraPath | None = None
    """As the background showed it, from its first frame and at no known scale. None if still."""
    reprojection_px: float | None = None
    """How far the solved body typically is from this view's keypoints. None if unknown."""

    @property
    def kind(self) -> str:
        """How it moves, in a few words."""
        if self.move is None:
            return "still"
        kind = "travelling" if self.camera.travels else "turning"
        return f"{kind}, zooming" if np.ptp(self.move.zooms) > 0.05 else kind

    def at_frames(self, frames: Floats) -> "View":
        """At fractional frames of the shot."""
        move = self.move.at_frames(frames).relative_to_start() if self.move else None
        return View(self.camera.at_frames(frames), move, self.reprojection_px)


@dataclass(frozen=True, eq=False)
class Shot:
    """The frames between two cuts. Each shot has a world of its own."""

    start: int
    views: tuple[View, ...]

    def __len__(self) -> int:
        return len(self.camera)

    @property
    def camera(self) -> CameraPath:
        return self.views[0].camera

    @property
    def move(self) -> CameraPath | None:
        return self.views[0].move

    @property
    def stop(self) -> int:
        return self.start + len(self)

    @property
    def frames(self) -> slice:
        return slice(self.start, self.stop)

    def further_cameras(self, stature: float = 1.0, frame: int = 0) -> list[CameraPath]:
        """Each further view's, in the coordinates of the first view's camera at a frame.

        Distances are divided by `stature`, a performer's size against the standard one.
        """
        first = self.camera[frame]
        to_first = quat.inverse(first.rotation)
        return [
            replace(
                view.camera,
                positions=quat.rotate(to_first, view.camera.positions - first.position) / stature,
                rotations=quat.multiply(to_first, view.camera.rotations),
            )
            for view in self.views[1:]
        ]

    def mirrored(self) -> "Shot":
        """With each camera and its move as a flipped picture would show them."""
        views = (View(v.camera.mirrored(), v.move and v.move.mirrored()) for v in self.views)
        return replace(self, views=tuple(views))

    def people_present(self, people: Sequence[Sequence[Track]]) -> list[int]:
        """The indices of those in it, given each one's track in each view.

        The main performer leads, unless they only pass through.
        """
        shown = [
            sum(prominence(t.pixels[self.frames], t.confidence[self.frames]).sum() for t in tracks)
            for tracks in people
        ]
        present = [number for number, amount in enumerate(shown) if amount > 0]
        if present and shown[0] < 0.3 * max(shown) and len(self) < len(people[0][0]):
            present.sort(key=lambda number: -shown[number])
        return present


@dataclass(frozen=True, eq=False)
class Take:
    """It never changes, so any thread may read one."""

    sources: tuple[Source, ...]
    """One for each view."""
    shots: tuple[Shot, ...]
    known_fov: float | None
    """The first view's field of view in degrees, if the user gave it."""
    people: tuple[Person, ...]
    """The main performer comes first."""
    fps: float = DEFAULT_FPS
    """Of the finished motion."""
    cleanup: Cleanup = field(default_factory=Cleanup)
    span: Span | None = None
    is_reworked: bool = False
    """Whether the user has changed its people, cuts or framing by hand since the capture."""
    height_m: float | None = None
    """The main performer's height, if the user gave it. It sets the scale of the whole world."""

    def __post_init__(self) -> None:
        # None would pass as an option, where it means the default.
        OutputOptions(fps=float(self.fps))

    @property
    def source(self) -> Source:
        return self.sources[0]

    @property
    def name(self) -> str:
        return self.source.path.stem

    @property
    def intrinsics(self) -> Intrinsics:
        """The first shot's. The picture's size is the same in all."""
        return self.shots[0].camera.intrinsics

    @property
    def main_shot(self) -> Shot:
        """The longest. Time may jump at a cut, so further views are joined to this one alone."""
        return max(self.shots, key=len)

    @property
    def frames(self) -> int:
        """How many the tracks have."""
        return self.shots[-1].stop

    @property
    def assignments(self) -> list[RigAssignment]:
        """The characters of those people who have one."""
        return [person.assignment for person in self.people if person.assignment]

    @property
    def is_stale(self) -> bool:
        return any(person.is_stale for person in self.people)

    @cached_property
    def people_by_shot(self) -> list[list[int]]:
        """The indices of those in each shot, with its lead first."""
        tracks = [person.tracks for person in self.people]
        return [shot.people_present(tracks) for shot in self.shots]

    def offset_of(self, view: int) -> float:
        """How many of the first video's seconds after it a view's video began."""
        return self.source.video_time(self.sources[view].take_time(0))

    def row_at(self, video_time: float, view: int = 0) -> int:
        """The frame of the tracks that is nearest to a time of a view's video."""
        row = round(self.sources[view].take_time(video_time) * FPS)
        return min(max(row, 0), self.frames - 1)

    def shot_at(self, row: float) -> Shot:
        """The shot that holds a frame of the tracks, or else the nearest."""
        return next((s for s in reversed(self.shots) if row + 1e-6 >= s.start), self.shots[0])

    def camera_at(self, time: float, view: int = 0) -> Camera:
        """A view's, at so many seconds into the take."""
        shot = self.shot_at(time * FPS)
        return shot.views[view].camera.at_frames(np.array([time * FPS - shot.start]))[0]

    def on_stage(self, people: Sequence[int | None], times: Floats) -> Bools:
        """(times, people): whom a preview shows. Someone long out of view is only in the way."""
        rows = np.minimum((times * FPS + 1e-6).astype(int), self.frames - 1)
        shown = np.zeros((self.frames, len(people)), bool)
        for column, person in enumerate(people):
            for shot in self.shots:
                for start, stop in spans_in_view(self.people[person or 0].seen[shot.frames]):
                    shown[shot.start + start : shot.start + stop, column] = True
        # The stage is never empty: whoever was there last stays until someone comes.
        is_busy = any_along(shown)
        if len(people) == 1 or not is_busy.any():
            return np.ones((len(rows), len(people)), bool)
        latest = np.maximum.accumulate(np.where(is_busy, np.arange(self.frames), is_busy.argmax()))
        return np.asarray(shown[latest[rows]])

    def with_solution_of(self, other: "Take | None") -> "Take":
        """This take, if it is stale, with another's motion that was solved from its keypoints."""
        if not (self.is_stale and other and other.shots is self.shots):
            return self
        pairs = list(zip(self.people, other.people, strict=False))
        if len(other.people) != len(self.people) or any(
            b.tracks is not a.tracks or b.lifted_with != track_edits(a.edits) for a, b in pairs
        ):
            return self
        people = tuple(replace(a, motion=b.motion, lifted_with=b.lifted_with) for a, b in pairs)
        return replace(self, people=people)

    def with_source(self, source: Source, view: int = 0) -> "Take":
        return replace(self, sources=(*self.sources[:view], source, *self.sources[view + 1 :]))

    def with_person(self, index: int, person: Person) -> "Take":
        return replace(self, people=(*self.people[:index], person, *self.people[index + 1 :]))

    def with_edits(self, edits: Edits, person: int = 0) -> "Take":
        return self.with_person(person, replace(self.people[person], edits=edits))

    def with_rig(self, person: int, target: Target | None) -> "Take":
        """Note a person's character, or with None that they are the mannequin."""
        assignment, old = RigAssignment.of(target), self.people[person].assignment
        if assignment and old and old.path == assignment.path:
            assignment = replace(assignment, hidden=old.hidden)
        return self.with_person(person, replace(self.people[person], assignment=assignment))

    def without_absent_people(self) -> "Take":
        """Without those who are never in view. Raises MocapError if that is everyone."""
        if not (present := tuple(person for person in self.people if person.seen.any())):
            raise MocapError(f"No person was found in that part of {self.source.path}.")
        return replace(self, people=present)

    def raw_motion(self, person: int = 0) -> Motion:
        """A person's motion before clean-up, at the tracks' rate."""
        return self.people[person].raw_motion

    def motion(self, person: int | None = None) -> Motion:
        """Finished motion: at the take's frame rate, cleaned up and posed.

        `person` is an index into `people`. Without it, each shot's lead plays in turn.
        """
        return finished_motion(self, person)
