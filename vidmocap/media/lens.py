"""The lens that a file says it was filmed with."""

import math
import re
from contextlib import suppress
from pathlib import Path

from retarget.errors import MocapError
from vidmocap.media.video import opened_container

_QUICKTIME_KEY = "com.apple.quicktime.camera.focal_length.35mm_equivalent"
_EXIF_SUFFIXES = (".jpg", ".jpeg", ".tif", ".tiff", ".png", ".webp")
# An equivalent focal length goes by the diagonal, and this is the longer side of a 4:3 sensor.
_SENSOR_MM = 34.6
_PLAUSIBLE_MM = (10, 1000)


def stated_fov(path: Path) -> float | None:
    """Degrees across the longer side, from a picture's EXIF or a QuickTime tag. None without one.

    It is only a guess: a stabiliser or an editor may have cropped the picture since.
    """
    if path.is_dir():
        return None
    with suppress(OSError, ValueError, MocapError):
        stated = _from_exif(path) if path.suffix.lower() in _EXIF_SUFFIXES else _from_tags(path)
        number = re.match(r"\d+(\.\d+)?", stated)
        if number and _PLAUSIBLE_MM[0] <= (focal_mm := float(number[0])) <= _PLAUSIBLE_MM[1]:
            return math.degrees(2 * math.atan(_SENSOR_MM / 2 / focal_mm))
    return None


def _from_exif(path: Path) -> str:
    # It is slow to load, and videos do without it.
    from PIL import ExifTags, Image

    with suppress(Image.DecompressionBombError, SyntaxError), Image.open(path) as picture:
        tags = picture.getexif().get_ifd(ExifTags.IFD.Exif)
        return str(tags.get(ExifTags.Base.FocalLengthIn35mmFilm))
    return ""


def _from_tags(path: Path) -> str:
    with opened_container(path) as container:
        tags = (tag for each in (container, *container.streams) for tag in each.metadata.items())
        # A key may end in its language.
        return next((value for key, value in tags if key.startswith(_QUICKTIME_KEY)), "")
