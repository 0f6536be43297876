"""The built-in character, generated to fit any humanoid skeleton."""

from retarget.mannequin.assemble import build_mannequin
from retarget.mannequin.parts import Look

__all__ = ["Look", "build_mannequin"]
