"""A rectangle of a picture, and how a user writes one for `--crop`."""

import re
from typing import NamedTuple

from retarget.errors import MocapError

MIN_SIDE_PX = 16
"""Of a crop."""
_LENGTH = re.compile(r"(\d{1,6}(?:\.\d*)?|\.\d+)(%|px)?")
# Percentages are rounded, and may add up to a little over the whole.
_SLACK = 2e-4


class Region(NamedTuple):
    """Its edges, as shares of the picture's width and height from the top left corner."""

    left: float = 0.0
    top: float = 0.0
    right: float = 1.0
    bottom: float = 1.0

    @classmethod
    def parse(cls, text: str, size: tuple[int, int]) -> "Region":
        """From "LEFT,TOP,WIDTH,HEIGHT", each in pixels or with "%", in a picture of this size.

        Raises MocapError unless it lies in the picture, and has `MIN_SIDE_PX` each way.
        """
        left, top, width, height = (
            value / (100 if is_percentage else side)
            for (value, is_percentage), side in zip(crop_lengths(text), size * 2, strict=True)
        )
        if max(left + width, top + height) > 1 + _SLACK:
            raise MocapError(
                f"The crop {text} reaches outside the picture, which is {size[0]} by {size[1]} "
                "pixels. Give its left, its top, its width and its height."
            )
        if round(min(width * size[0], height * size[1])) < MIN_SIDE_PX:
            raise MocapError(
                f"The crop {text} is under {MIN_SIDE_PX} pixels wide or high. "
                "For a share of the picture, write a percentage, such as 50%."
            )
        edges = (left, top, left + width, top + height)
        return cls(*(min(round(edge, 6), 1.0) for edge in edges))

    @property
    def text(self) -> str:
        """As `parse` takes it, in percentages."""
        shares = (self.left, self.top, *self.extent)
        return ",".join(f"{round(100 * share, 4):g}%" for share in shares)

    @property
    def extent(self) -> tuple[float, float]:
        """Its width and height, as shares."""
        return self.right - self.left, self.bottom - self.top

    def in_pixels(self, size: tuple[int, int]) -> tuple[int, int, int, int]:
        """Its left, top, width and height in a picture of this size. It has at least one pixel."""
        left, top, right, bottom = (round(e * side) for e, side in zip(self, size * 2, strict=True))
        left, top = min(left, size[0] - 1), min(top, size[1] - 1)
        return left, top, max(right - left, 1), max(bottom - top, 1)

    def rotated(self, degrees: int) -> "Region":
        """Where it is once the picture is turned clockwise by a multiple of 90 degrees."""
        left, top, right, bottom = self
        for _ in range(degrees // 90 % 4):
            left, top, right, bottom = 1 - bottom, left, 1 - top, right
        return Region(left, top, right, bottom)

    def flipped(self, is_flipped: bool = True) -> "Region":
        """Where it is once the picture is flipped left to right."""
        return self._replace(left=1 - self.right, right=1 - self.left) if is_flipped else self


WHOLE = Region()


def crop_lengths(text: str) -> list[tuple[float, bool]]:
    """A crop's four numbers, each with whether it is a percentage. Raises MocapError otherwise."""
    words = re.split(r"\s*,\s*|\s+", re.sub(r"\s+(?=%|px)", "", text.strip().strip("()[] ")))
    matches = [match for word in words if (match := _LENGTH.fullmatch(word))]
    if not len(matches) == len(words) == 4:
        raise MocapError(
            "The crop must be LEFT,TOP,WIDTH,HEIGHT, in pixels or percentages, "
            f"such as 320,0,640,720 or 25%,0,50%,100%, not {text!r}."
        )
    return [(float(match[1]), match[2] == "%") for match in matches]
