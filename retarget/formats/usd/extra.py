"""Pixar's library is large, so it is installed only by those who want it."""

import sys
from importlib.util import find_spec

from retarget.errors import MocapError


def check_available() -> None:
    """Raise MocapError, which says how to get it, if it is missing."""
    if getattr(sys, "frozen", False):
        raise MocapError("USD is not in the bundle. Export FBX or glTF, or install vidmocap[usd].")
    if not find_spec("pxr"):
        raise MocapError("USD needs the usd extra. Install it with: pip install 'vidmocap[usd]'")
