"""Draw keypoints, in the lifter's layout, and people's numbers on a frame. Colours are RGB."""

import cv2
import numpy as np

from lifting.model.body import LIFTER_LAYOUT
from retarget.math.arrays import Floats
from vidmocap.media.images import Image
from vidmocap.take.colours import person_colour

COLOURS = {"left": (255, 159, 67), "right": (72, 200, 255), "centre": (240, 240, 240)}
"""By the side of the person's body."""
# OpenCV draws between pixels when given this many fractional bits.
_SHIFT = 4


def draw_keypoints(image: Image, pixels: Floats, confidence: Floats) -> None:
    """Draw one person's stick figure, from pixels (keypoints, 2). Doubtful lines are thin."""
    points = (pixels.clip(-1e4, 1e4) * 2**_SHIFT).round().astype(int).tolist()
    for a, b, side in LIFTER_LAYOUT.edges:
        if (least := min(confidence[a], confidence[b])) > 0:
            width = 2 if least > 0.3 else 1
            cv2.line(image, points[a], points[b], COLOURS[side], width, cv2.LINE_AA, _SHIFT)
    for point in np.flatnonzero(confidence):
        cv2.circle(image, points[point], 2 << _SHIFT, COLOURS["centre"], -1, cv2.LINE_AA, _SHIFT)


def badge_place(pixels: Floats, confidence: Floats, size: tuple[int, int]) -> Floats:
    """The pixel for a person's number: above the head, and inside a picture of this size."""
    seen = pixels[confidence > 0]
    above = (
        pixels[LIFTER_LAYOUT.index("nose"), 0],
        seen[:, 1].min() - 0.12 * np.ptp(seen[:, 1]) - 12,
    )
    return np.asarray(np.clip(above, 12, np.subtract(size, 12)))


def draw_number(image: Image, pixels: Floats, confidence: Floats, index: int) -> None:
    """Draw the badge of a take's person, counted from zero, if they are in view."""
    if confidence.any():
        x, y = (
            badge_place(pixels, confidence, (image.shape[1], image.shape[0])).astype(int).tolist()
        )
        text = str(index + 1)
        cv2.circle(image, (x, y), 12, person_colour(index), -1, cv2.LINE_AA)
        cv2.putText(
            image,
            text,
            (x - 5 * len(text), y + 5),
            cv2.FONT_HERSHEY_SIMPLEX,
            0.5,
            (0, 0, 0),
            2,
            cv2.LINE_AA,
        )
