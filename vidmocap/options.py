"""Everything that a conversion can be asked for. Every interface draws on these declarations.

`Cleanup` and `ExportOptions` are declared beside the code that they steer.
"""

import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from os import PathLike
from pathlib import Path
from typing import Any, Literal, Self

from retarget.cleanup.options import Cleanup
from retarget.errors import MocapError
from retarget.export.options import ExportOptions
from retarget.formats.registry import rig_formats, suffix_list
from retarget.options import Options, Overrides, option
from vidmocap.region import crop_lengths

Style = Literal["auto", "real", "anime"]
Quality = Literal["fast", "default", "best"]
Device = Literal["cpu", "gpu", "auto"]
FilePath = str | PathLike[str]
Choice = str | int | Sequence[int] | None
"""Numbers count from 1. Text may be "all", or a list such as "1,3" or "2-4"."""

DEFAULT_FPS = 30.0
MAX_SECONDS = 3600
"""Of a new take."""


@dataclass(frozen=True)
class CaptureOptions(Options):
    """Which part of the footage to use, and how to read it. None keeps a take's own setting."""

    start: float | None = option(
        None,
        "The start",
        "Seconds into the video.",
        limits=(0, math.inf),
        unit="seconds",
        default_text="0",
    )
    end: float | None = option(
        None, "The end", "Seconds into the video.", unit="seconds", default_text="its end"
    )
    mirror: bool | None = option(
        None, "Mirror left and right", "Swaps left and right, as for a selfie camera."
    )
    rotate: int | None = option(
        None,
        "The rotation",
        "Turns the picture clockwise, by 0, 90, 180 or 270 degrees.",
        choices={0: "As it is", 90: "90° clockwise", 180: "Upside down", 270: "90° anticlockwise"},
        unit="degrees",
        default_text="upright",
    )
    fov: float | None = option(
        None,
        "The field of view",
        "Degrees across the picture's longer side.",
        limits=(1, 150),
        unit="degrees",
        default_text="estimated",
    )
    speed: float | None = option(
        None,
        "The speed",
        "Plays this many times as fast: 4 undoes footage that was slowed to a quarter.",
        limits=(0.1, 40),
        unit="times",
        default_text="1",
    )
    body_only: bool = option(False, "Body only", "Leaves out the hands and the face.")
    style: Style = option(
        "auto",
        "The style",
        "Whether the people are photographed or drawn.",
        choices={"auto": "Choose for each person", "real": "Real people", "anime": "Drawings"},
    )
    quality: Quality = option(
        "default",
        "The quality",
        "Fast skips every other frame. Best reads each frame twice.",
        choices={"fast": "Fast", "default": "Default", "best": "Best"},
    )
    device: Device = option(
        "cpu",
        "The device",
        "Where the image networks run.",
        choices={"cpu": "CPU", "gpu": "Intel GPU", "auto": "Intel GPU, if there is one"},
    )
    crop: str | None = option(
        None,
        "The crop",
        "Looks only at this part of the picture, in pixels or percentages: 25%,0,50%,100%.",
        default_text="the whole picture",
        metavar="LEFT,TOP,WIDTH,HEIGHT",
    )
    height: float | None = option(
        None,
        "The height",
        "The main performer's true height, which sets the scale.",
        limits=(0.3, 3),
        unit="metres",
        default_text="an average adult's",
    )
    solve_again: bool = option(
        False,
        "Solve again",
        "Solves a take's keypoints anew, with its fixes, as this release would.",
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.end is not None and not self.end > (self.start or 0):
            raise MocapError(f"The end, {self.end:g} s, must come after the start.")
        if self.crop is not None:
            # A program may give the four as a sequence.
            text = self.crop if isinstance(self.crop, str) else ",".join(map(str, self.crop))
            crop_lengths(text)
            object.__setattr__(self, "crop", text)


@dataclass(frozen=True)
class ViewOptions(Options):
    """Further videos of the same performance. One value counts as a list of one."""

    views: tuple[Path, ...] = option(
        (), "The view", "Another camera's video of the same take.", flag="--view", metavar="FILE"
    )
    view_offsets: tuple[str, ...] = option(
        (),
        "The view's offset",
        "How long after the first video it began, or before if negative, or auto.",
        default_text="auto",
        flag="--view-offset",
        metavar="SECONDS",
    )

    def __post_init__(self) -> None:
        _make_tuples(self, views=Path, view_offsets=lambda v: "auto" if v is None else str(v))
        if len(self.offsets) > len(self.views) > 0:
            raise MocapError("An offset needs a view to go with it.")

    @property
    def offsets(self) -> list[float | None]:
        """In seconds, with None for each that is to be found."""
        return [None if text.lower() == "auto" else _seconds(text) for text in self.view_offsets]


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if abs(seconds := float(text)) < 1e6:
            return seconds
    raise MocapError(f"An offset is a number of seconds, such as -2.5, or auto; not {text!r}.")


def _make_tuples(options: Options, **kinds: Callable[[Any], object]) -> None:
    """Turn each field that is named, whether one value or several, into a tuple of its kind."""
    for name, kind in kinds.items():
        given = getattr(options, name)
        values = [given] if isinstance(given, str | int | float | PathLike) else given or ()
        object.__setattr__(options, name, tuple(map(kind, values)))


@dataclass(frozen=True)
class OutputOptions(Options):
    """Whose motion goes into which files."""

    fps: float | None = option(
        None,
        "The frame rate",
        "The motion's frame rate.",
        limits=(1, 240),
        unit="fps",
        default_text="30, or the source's",
    )
    people: Choice = option(
        None,
        "People",
        "all, a number, or a list such as 1,3.",
        default_text="the main performer",
        metavar="WHO",
    )
    shots: Choice = option(
        None,
        "Shots",
        "all, a number or a list: a file for each.",
        default_text="one file",
        metavar="WHICH",
    )
    overwrite: bool = option(
        False, "Overwrite", "Replaces a file even if its work cannot be made again."
    )


@dataclass(frozen=True)
class RigOptions(Options):
    """The characters, in the order of the chosen people. One value counts as a list of one."""

    rig: tuple[Path, ...] = option(
        (),
        "The rig",
        f"Your character: {suffix_list(rig_formats())}.",
        default_text="the mannequin",
        metavar="FILE",
    )
    mapping: tuple[Path, ...] = option(
        (), "The mapping", "A bone mapping, from `vidmocap rig --save`.", metavar="FILE"
    )
    character: tuple[str, ...] = option(
        (),
        "The character",
        "Which character, where the file holds several.",
        metavar="NAME_OR_NUMBER",
    )
    springy: tuple[str, ...] = option(
        (),
        "The springy bones",
        "Bones that swing with all below them, each with any stiffness: tail,hair:2.",
        metavar="BONES",
    )

    def __post_init__(self) -> None:
        _make_tuples(self, rig=Path, mapping=Path, character=str, springy=str)

    def resolved(self) -> Self:
        """With absolute paths, for a process that works in another folder."""
        rigs, mappings = (tuple(map(Path.resolve, paths)) for paths in (self.rig, self.mapping))
        return replace(self, rig=rigs, mapping=mappings)


@dataclass(frozen=True)
class ClipOptions(Options):
    """How to read motion from an animation file."""

    clip: str | None = option(None, "The clip", "Which clip, where the file holds several.")
    source_mapping: Path | None = option(
        None, "The source's mapping", "A bone mapping for the source.", metavar="FILE"
    )
    denoise: bool = option(False, "Denoise", "Take out jitter, pops and missing frames.")


@dataclass(frozen=True)
class ConvertOptions:
    """All the groups, for one conversion or for each of a batch."""

    capture: CaptureOptions = field(default_factory=CaptureOptions)
    cleanup: Overrides[Cleanup] = field(default_factory=Overrides)
    rigs: RigOptions = field(default_factory=RigOptions)
    export: ExportOptions = field(default_factory=ExportOptions)
    output: OutputOptions = field(default_factory=OutputOptions)
    views: ViewOptions = field(default_factory=ViewOptions)


def frame_count(duration: float, fps: float) -> int:
    """How many frames so many seconds take: at least one."""
    return max(1, round(duration * fps))


def check_duration(seconds: float) -> None:
    """Raise MocapError if a take of this length is past the limit."""
    if seconds > MAX_SECONDS:
        raise MocapError(
            f"A take's limit is {MAX_SECONDS // 60} minutes. Choose a part with --start and --end."
        )
