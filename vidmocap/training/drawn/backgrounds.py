"""Random backgrounds for drawn characters."""

import cv2
import numpy as np

from retarget.math.arrays import Floats
from vidmocap.media.images import Image
from vidmocap.pose.blazepose import CROP_SIZE
from vidmocap.training.drawn.materials import random_colour


def random_background(rng: np.random.Generator, paper: Floats | None = None) -> Image:
    """RGB, the size of a crop: plain, shaded, or busy with shapes and lines, sharp or soft.

    Given the colour of `paper` (3,), it is that colour, with at most some outlines.
    """
    kind, cells, is_paper = rng.random(), int(rng.integers(2, 30)), paper is not None
    base = paper if paper is not None else random_colour(rng) * 0.5 + rng.uniform(20, 127)
    sigma = rng.uniform(0, 4) if is_paper or kind < 0.3 else rng.uniform(5, 40)
    blotches = base + rng.normal(0, sigma, (cells, cells, 1))
    blotches = (blotches + rng.normal(0, sigma / 2, (cells, cells, 3))).clip(0, 255)
    mode = cv2.INTER_NEAREST if rng.random() < 0.2 else cv2.INTER_CUBIC
    image = cv2.resize(blotches.astype(np.uint8), (CROP_SIZE, CROP_SIZE), interpolation=mode)
    if kind < (0.7 if is_paper else 0.4):
        return image
    is_outlined = is_paper or rng.random() < 0.4
    for _ in range(rng.integers(3, 40)):
        colour = base if is_paper else (random_colour(rng) + base) / 2
        corners = _random_polygon(rng).astype(np.int32)
        cv2.fillPoly(image, [corners], colour.tolist())
        if is_outlined:
            cv2.polylines(image, [corners], True, (base * 0.35).tolist())
    return cv2.GaussianBlur(image, (0, 0), rng.choice([0.5, 0.8, 2]))


def _random_polygon(rng: np.random.Generator) -> Floats:
    """(corners, 2), in pixels: a rectangle, an irregular shape or an ellipse."""
    start, extent, kind = rng.integers(0, CROP_SIZE, 2), rng.normal(0, 45, 2), rng.random()
    if kind < 0.5:
        return np.asarray(start + extent * [[0, 0], [1, 0], [1, 1], [0, 1]])
    if kind < 0.75:
        return np.asarray(start + rng.normal(0, 30, (rng.integers(2, 7), 2)))
    radii = np.abs(extent / 2).astype(int).tolist()
    return np.array(cv2.ellipse2Poly(start.tolist(), radii, int(rng.integers(180)), 0, 360, 20))
