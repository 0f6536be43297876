"""Everything that can be an output: the registry's formats, the take and the preview video.

Those two are made from the source as well as from a scene, and so have no `write`. Like
the registry, this module is light enough for the command line's help.
"""

from pathlib import Path

from retarget.errors import MocapError
from retarget.formats.registry import FORMATS, Format, lazy

TAKE = Format(".take", "Take: the capture and its edits", holds_several_people=True)
PREVIEW = Format(
    ".mp4",
    "Preview video",
    is_own_export=lazy("media.encoding:is_preview", "vidmocap"),
    check_available=lazy("render.preview:check_available", "vidmocap"),
    holds_several_people=True,
)


def output_formats() -> dict[str, Format]:
    """By suffix, in the order of menus."""
    writable = (file_format for file_format in FORMATS.values() if file_format.write)
    return {file_format.suffix: file_format for file_format in (*writable, PREVIEW, TAKE)}


def output_format(path: Path) -> Format:
    """The one that a file's name asks for. Raises MocapError if there is none."""
    formats = output_formats()
    if path.suffix.lower() not in formats:
        raise MocapError(f"{path} must end in one of {', '.join(formats)}.")
    return formats[path.suffix.lower()]
