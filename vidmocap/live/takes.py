"""Name recordings, and solve them at full quality."""

from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from retarget.errors import MocapError
from retarget.export.target import Target
from vidmocap.options import CaptureOptions
from vidmocap.pipeline import capture
from vidmocap.system.progress import Progress
from vidmocap.take.file import save_take
from vidmocap.take.model import RigAssignment, Take

if TYPE_CHECKING:
    from vidmocap.tracking.tracker import FrameCallback


def video_beside(take: Path) -> Path:
    """A free name for a take's video: `a.mkv` for `a.take`, or else `a_2.mkv` and so on."""
    names = (f"{take.stem}{f'_{number}' * (number > 1)}.mkv" for number in count(1))
    return next(path for path in map(take.with_name, names) if not path.exists())


def next_number(folder: Path) -> int:
    """One above that of any `take_NNN` in the folder, be it a take or a video."""
    numbers = [int(digits) for p in folder.glob("take_*") if (digits := p.stem[5:]).isdecimal()]
    return max(numbers, default=0) + 1


def numbered_name(number: int) -> str:
    return f"take_{number:03}"


def solve_recording(
    video: Path,
    path: Path,
    capture_options: CaptureOptions,
    target: Target | None,
    progress: Progress,
    watch: "FrameCallback | None" = None,
) -> Take:
    """Capture `video`, give the first person the character `target`, and save it as `path`.

    A MocapError says where the video was kept.
    """
    try:
        take = capture(video.resolve(), capture_options, progress, watch)
        take = take.with_person(0, replace(take.people[0], assignment=RigAssignment.of(target)))
        save_take(take, path)
    except MocapError as error:
        raise MocapError(f"{error} The recording is kept as {video}.") from error
    return take
