"""A Take: the slow results of a capture, and the settings that finish them."""

from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from pathlib import Path

import numpy as np

from lifting.camera import Camera
from lifting.features import FPS
from lifting.keypoints import Track
from retarget.cleanup.settings import Cleanup
from retarget.cleanup.steps import clean_up
from retarget.errors import MocapError
from retarget.export.performance import Span
from retarget.mapping.mapping_file import NamedMapping
from retarget.motion import Motion
from vidmocap.edits import (
    Edits,
    TrackEdit,
    corrected_motion,
    edited_track,
    mended_motion,
    track_edits,
)

DEFAULT_FPS, MAX_FPS = 30.0, 240.0


@dataclass(frozen=True)
class Source:
    """The part of a video that a take shows."""

    path: Path
    file_size: int
    """In bytes. It tells the video from another file of the same name."""
    start: float
    duration: float
    mirrored: bool


@dataclass(frozen=True, eq=False)
class Person:
    track: Track
    motion: Motion
    """Before clean-up, with a frame for each of the track's."""
    edits: Edits = ()
    lifted_with: tuple[TrackEdit, ...] = ()
    """The edits to the track that `motion` already shows."""

    @cached_property
    def edited_track(self) -> Track:
        return edited_track(self.track, self.edits)


@dataclass(frozen=True)
class Cast:
    """The character that a take was last previewed on."""

    path: Path
    mapping: NamedMapping


@dataclass(frozen=True, eq=False)
class Take:
    source: Source
    camera: Camera
    lens_is_known: bool
    """Whether the user gave the field of view."""
    people: tuple[Person, ...]
    """The main performer comes first."""
    fps: float = DEFAULT_FPS
    cleanup: Cleanup = field(default_factory=Cleanup)
    span: Span | None = None
    cast: Cast | None = None

    def __post_init__(self) -> None:
        check_fps(self.fps)

    @property
    def name(self) -> str:
        return self.source.path.stem

    @property
    def known_fov(self) -> float | None:
        return self.camera.lens.fov_degrees if self.lens_is_known else None

    def row_at(self, video_time: float) -> int:
        """The frame of the tracks that shows a time of the video's."""
        return min(
            max(round((video_time - self.source.start) * FPS), 0), len(self.people[0].track) - 1
        )

    def raw_motion(self, person: int = 0) -> Motion:
        """A person's motion before clean-up, at the track's rate."""
        return mended_motion(self.people[person].motion, self.people[person].edits)

    def with_lift_of(self, other: "Take | None") -> "Take":
        """This take with another's lifted motion, if that was made from the same keypoints."""
        if other is None or other.known_fov != self.known_fov:
            return self
        ours, theirs = self.people[0], other.people[0]
        if theirs.track is not ours.track or theirs.lifted_with != track_edits(ours.edits):
            return self
        person = replace(ours, motion=theirs.motion, lifted_with=theirs.lifted_with)
        return replace(self, camera=other.camera, people=(person, *self.people[1:]))

    def with_edits(self, edits: Edits, person: int = 0) -> "Take":
        people = list(self.people)
        people[person] = replace(people[person], edits=edits)
        return replace(self, people=tuple(people))

    def motion(self, person: int = 0) -> Motion:
        """A person's finished motion: at the take's frame rate, and cleaned up."""
        raw, edits = self.raw_motion(person), self.people[person].edits
        correct = partial(corrected_motion, edits=edits, track_fps=raw.fps)
        frames = np.arange(frame_count(self.source.duration, self.fps)) * raw.fps / self.fps
        # Clean-up needs to see each step and hop, so a lower rate is sampled after it.
        if self.fps < raw.fps:
            return replace(clean_up(raw, self.cleanup, correct).at_frames(frames), fps=self.fps)
        return clean_up(replace(raw.at_frames(frames), fps=self.fps), self.cleanup, correct)


def frame_count(duration: float, fps: float) -> int:
    return max(1, round(duration * fps))


def check_fps(fps: float) -> None:
    if not 1 <= fps <= MAX_FPS:
        raise MocapError(f"The frame rate must be from 1 to {MAX_FPS:g}, not {fps:g}.")
