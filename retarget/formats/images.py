"""Textures and colours in the forms that every program reads."""

import hashlib
import re
from io import BytesIO
from pathlib import Path

from PIL import Image

from retarget.model.character import Colour

_PORTABLE = {b"\x89PNG": ".png", b"\xff\xd8\xff": ".jpg"}
# Pillow can be led to run another program for some of the rest.
_READ = ("PNG", "JPEG", "TGA", "BMP", "TIFF", "DDS", "PSD", "WEBP", "GIF")
_UNREADABLE = (OSError, ValueError, SyntaxError, NotImplementedError, Image.DecompressionBombError)


def is_image(path: Path) -> bool:
    """Whether a file begins as a picture that we can read."""
    try:
        Image.open(path, formats=_READ).close()
    except _UNREADABLE:
        return False
    return True


def portable_image(image: bytes, tint: Colour = (1, 1, 1)) -> bytes:
    """As a PNG or JPEG file, multiplied by `tint`. Empty if it cannot be read."""
    if min(tint) > 0.99 and image.startswith(tuple(_PORTABLE)):
        return image
    try:
        opened = Image.open(BytesIO(image), formats=_READ)
        picture = opened.convert("RGBA" if opened.has_transparency_data else "RGB")
    except _UNREADABLE:
        return b""
    factors = (*tint, 1)[: len(picture.mode)]
    picture = picture.point([round(level * factor) for factor in factors for level in range(256)])
    picture.save(file := BytesIO(), "PNG", compress_level=1)
    return file.getvalue()


def image_file_name(name: str, image: bytes) -> str:
    """A name that is safe on any system, and that no other image will have."""
    stem = re.sub(r"\W+", "_", name, flags=re.ASCII).strip("_")[:40] or "texture"
    suffix = next(suffix for start, suffix in _PORTABLE.items() if image.startswith(start))
    return f"{stem}_{hashlib.sha256(image).hexdigest()[:10]}{suffix}"
