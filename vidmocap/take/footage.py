"""Open a take's footage again, and find it when it has moved."""

from dataclasses import replace
from pathlib import Path

from retarget.errors import MocapError
from vidmocap.media.footage import Footage, open_footage, size_on_disk
from vidmocap.media.tuning import DECODE
from vidmocap.region import WHOLE
from vidmocap.take.model import Source, Take


def open_source(
    source: Source, is_cropped: bool = False, max_side_px: int = DECODE.max_side_px
) -> Footage:
    """A take's footage, rotated as it was captured. Raises MocapError if it is gone or changed.

    The take's keypoints are in the whole picture, even if only a crop was tracked.
    """
    if not source.is_on_disk:
        raise MocapError(f"This needs the take's video, and {source.path} is gone or changed.")
    crop = source.crop if is_cropped else WHOLE
    return open_footage(source.path, source.folder_fps, source.rotation, crop, max_side_px)


def relinked(take: Take, path: Path, view: int = 0) -> Source:
    """A view's source, pointed at `path`. Raises MocapError if its size or length differs."""
    intrinsics, old = take.shots[0].views[view].camera.intrinsics, take.sources[view]
    video = open_footage(path, old.folder_fps, old.rotation)
    # A further camera may have stopped before the first.
    is_short = not view and 0 < video.stated_duration < old.end - DECODE.truncation_s
    if video.size != (intrinsics.width, intrinsics.height) or is_short:
        raise MocapError(f"{path} is not this take's video: its size or length is different.")
    return replace(old, path=path.resolve(), file_size=size_on_disk(path))
