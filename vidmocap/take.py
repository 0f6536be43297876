"""A Take: the slow results of a capture, and the settings that finish them."""

from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from lifting.camera import Camera
from lifting.keypoints import Track
from retarget.cleanup.settings import Cleanup
from retarget.cleanup.steps import clean_up
from retarget.errors import MocapError
from retarget.motion import Motion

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

    def __post_init__(self) -> None:
        check_fps(self.fps)

    def motion(self, person: int = 0) -> Motion:
        """A person's finished motion: at the take's frame rate, and cleaned up."""
        raw = self.people[person].motion
        frames = np.arange(frame_count(self.source.duration, self.fps)) * raw.fps / self.fps
        # Clean-up needs to see each step and hop, so a lower rate is sampled after it.
        if self.fps < raw.fps:
            return replace(clean_up(raw, self.cleanup).at_frames(frames), fps=self.fps)
        return clean_up(replace(raw.at_frames(frames), fps=self.fps), self.cleanup)


def frame_count(duration: float, fps: float) -> int:
    return max(1, round(duration * fps))


def check_fps(fps: float) -> None:
    if not 1 <= fps <= MAX_FPS:
        raise MocapError(f"The frame rate must be from 1 to {MAX_FPS:g}, not {fps:g}.")
