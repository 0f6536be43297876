"""A clip set, as it is saved. It is light enough for the command line's help."""

import math
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import chain, count
from pathlib import Path

from retarget.errors import MocapError
from retarget.export.options import ExportOptions, RootMotion
from retarget.options import Options, option
from vidmocap.options import DEFAULT_FPS, OutputOptions

SUFFIX = ".clips"
MAX_CLIPS = 1000
OWN_OPTIONS = ("name", "loop", "cycle", "facing", "t_pose", "camera")
"""Those of `ExportOptions` that a set does not have for all its clips at once."""

_MAX_NAME = 100
_EXPORT = ExportOptions.declared()


@dataclass(frozen=True)
class SetClip(Options):
    """A named range of one source, and how it is shaped. Times are in the source's seconds."""

    name: str = option("", "The name", "What the clip is called in the export.")
    source: Path = option(Path(), "The source", "A take, a video or an animation file.")
    start: float | None = option(
        None, "The start", "The time of its first frame.", limits=(0, math.inf), unit="s"
    )
    end: float | None = option(
        None, "The end", "The time of its last frame.", limits=(0, math.inf), unit="s"
    )
    person: int | None = option(
        None, "The person", "Of a take's people, from 1.", limits=(1, math.inf)
    )
    clip: str | None = option(None, "The clip", "Which clip, where the source holds several.")
    mapping: Path | None = option(None, "The mapping", "A bone mapping for an animation file.")
    loop: bool = option(False, "Loop", "Keeps one seamless cycle of the range.")
    cycle: str | tuple[float, float] | None = option(None, "The cycle", _EXPORT["cycle"].help)
    root_motion: RootMotion | None = option(
        None,
        "Root motion",
        _EXPORT["root_motion"].help,
        choices=_EXPORT["root_motion"].choices,
        default_text="as the set has it",
    )
    facing: str | float | None = option(None, "The facing", _EXPORT["facing"].help)
    mirror: bool = option(False, "Mirror", "Swaps left and right.")
    speed: float = option(
        1.0, "The speed", "Plays this many times as fast.", limits=(0.1, 10), unit="times"
    )
    starts_in: str | None = option(
        None, "Starts in", "Another clip, whose last pose this one begins with."
    )
    ends_in: str | None = option(
        None, "Ends in", "Another clip, whose first pose this one ends with."
    )
    blend: float = option(
        0.4, "The blend", "The time added to reach each such pose.", limits=(0.05, 2), unit="s"
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        checked = self.options(ExportOptions())
        values = {
            "name": self.name.strip(),
            "source": Path(self.source),
            "mapping": self.mapping and Path(self.mapping),
            "cycle": checked.cycle,
            "facing": checked.facing,
        }
        for name, value in values.items():
            object.__setattr__(self, name, value)
        if not 0 < len(self.name) <= _MAX_NAME or _has_controls(self.name):
            raise MocapError(f"A clip needs a name: one line, of up to {_MAX_NAME} characters.")
        if not self.source.name:
            raise MocapError("A clip needs a source: a take, a video or an animation file.")
        if self.end is not None and self.end < (self.start or 0):
            raise MocapError(f"The end, {self.end:g} s, must not come before the start.")
        if self.loop and (self.starts_in or self.ends_in):
            raise MocapError("A loop starts and ends in its own pose, and not in another clip's.")

    def options(self, shared: ExportOptions) -> ExportOptions:
        """The set's options, with this clip's own laid over them."""
        root_motion = self.root_motion or shared.root_motion
        return replace(
            shared, loop=self.loop, cycle=self.cycle, facing=self.facing, root_motion=root_motion
        )


@dataclass(frozen=True)
class ClipSet:
    """Clips, the character that plays them, and the export's settings. It never changes.

    Making one raises MocapError if two clips share a name, or one names a pose that is not there.
    """

    clips: tuple[SetClip, ...] = ()
    outputs: tuple[Path, ...] = ()
    rig: Path | None = None
    """None is the mannequin."""
    bones: Mapping[str, str | None] = field(default_factory=dict)
    """The part of the rig's bone mapping that the user chose."""
    springy: Mapping[str, float] = field(default_factory=dict)
    """The rig's bones that swing, each with its stiffness."""
    fps: float = DEFAULT_FPS
    options: ExportOptions = field(default_factory=ExportOptions)

    def __post_init__(self) -> None:
        object.__setattr__(self, "clips", tuple(self.clips))
        object.__setattr__(self, "outputs", tuple(map(Path, self.outputs)))
        object.__setattr__(self, "rig", self.rig and Path(self.rig))
        OutputOptions(fps=self.fps)
        if own := [name for name in OWN_OPTIONS if name in self.options.changed()]:
            raise MocapError(f"A clip set cannot have the option {own[0]} for all its clips.")
        if len(self.clips) > MAX_CLIPS:
            raise MocapError(f"A clip set's limit is {MAX_CLIPS:,} clips.")
        # Where each gets a file, some systems cannot tell names apart by their case.
        names: dict[str, str] = {}
        for clip in self.clips:
            if clip.name.casefold() in names:
                raise MocapError(f"Two clips are called {clip.name!r}. Rename one.")
            names[clip.name.casefold()] = clip.name
        for clip in self.clips:
            for other in filter(None, (clip.starts_in, clip.ends_in)):
                if other.strip().casefold() not in names:
                    raise MocapError(
                        f"{clip.name!r} takes a pose from {other!r}, which is not one of the "
                        f"clips: {', '.join(names.values())}."
                    )
        for clip in self.clips:
            self.pose_owner(clip, is_last=False)
            self.pose_owner(clip, is_last=True)

    def named(self, name: str) -> SetClip:
        """In any letter case. Raises KeyError if there is none."""
        return {clip.name.casefold(): clip for clip in self.clips}[name.strip().casefold()]

    def pose_owner(self, clip: SetClip, is_last: bool) -> tuple[SetClip, bool]:
        """The clip that this one's first or last pose is from, and whether it is its last."""
        visited = {(clip.name, is_last)}
        while other := clip.ends_in if is_last else clip.starts_in:
            before, clip, is_last = clip, self.named(other), not is_last
            if (clip.name, is_last) in visited:
                raise MocapError(
                    f"{before.name!r} and {clip.name!r} take their pose from each other. "
                    "One must keep its own."
                )
            visited.add((clip.name, is_last))
        return clip, is_last

    def free_name(self, wanted: str) -> str:
        """A name like this one that a new clip may have."""
        stem = "".join(c for c in wanted if not _has_controls(c))[: _MAX_NAME - 5].strip() or "Clip"
        taken = {clip.name.casefold() for clip in self.clips}
        names = chain([stem], (f"{stem}_{number}" for number in count(2)))
        return next(name for name in names if name.casefold() not in taken)

    def with_clip(self, name: str, new: SetClip | None) -> "ClipSet":
        """With a clip replaced, or with None removed. Those that take its pose follow suit."""
        old = self.named(name)

        def followed(other: str | None) -> str | None:
            return (new.name if new else None) if other and self.named(other) is old else other

        clips: Iterable[SetClip] = filter(None, (new if c is old else c for c in self.clips))
        clips = (
            replace(c, starts_in=followed(c.starts_in), ends_in=followed(c.ends_in)) for c in clips
        )
        return replace(self, clips=tuple(clips))


def _has_controls(text: str) -> bool:
    return any(unicodedata.category(c) in ("Cc", "Cs", "Zl", "Zp") for c in text)
