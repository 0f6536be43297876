"""Backgrounds for people: views of panoramas, or made-up clutter."""

from pathlib import Path

import cv2
import numpy as np

from retarget.errors import MocapError
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, unit
from vidmocap.media.images import Image

# Rays are computed on a grid this coarse, and interpolated.
_GRID = 33


def read_panorama(path: Path) -> Image:
    """An equirectangular picture, as RGB. Raises MocapError if the file is no picture."""
    image = (
        cv2.imdecode(np.fromfile(path, np.uint8), cv2.IMREAD_COLOR) if path.stat().st_size else None
    )
    if image is None:
        raise MocapError(f"{path} is not a picture.")
    return cv2.cvtColor(image, cv2.COLOR_BGR2RGB)


def panorama_background(
    panorama: Image, view: Floats, rng: np.random.Generator, size: tuple[int, int]
) -> Image:
    """What a camera with this rotation to the world sees, with a random lens and heading."""
    steps = np.linspace(-1, 1, _GRID) * rng.uniform(0.3, 1.0)
    across, up = np.meshgrid(steps, -steps * size[1] / size[0])
    rays = unit(quat.rotate(view, np.stack([across, up, -np.ones_like(up)], axis=-1)))
    x, y, z = cv2.split(cv2.resize(rays.astype(np.float32), size))
    columns = (np.arctan2(x, -z) / (2 * np.pi) + rng.random()) % 1 * panorama.shape[1]
    rows = np.arccos(y.clip(-1, 1)) / np.pi * (panorama.shape[0] - 1)
    return cv2.remap(panorama, columns, rows, cv2.INTER_LINEAR, borderMode=cv2.BORDER_WRAP)


def cluttered_background(rng: np.random.Generator, size: tuple[int, int]) -> Image:
    """Blotches, boxes and lines, which stand in for a room. `size` is the width and the height."""
    cells = rng.integers(2, 12)
    blotches = rng.uniform(50, 210) + rng.normal(0, 28, (cells, cells, 1))
    blotches = (blotches + rng.normal(0, 12, (cells, cells, 3))).clip(0, 255).astype(np.uint8)
    image = cv2.resize(blotches, size, interpolation=cv2.INTER_CUBIC)
    for _ in range(rng.integers(0, 40)):
        colour = (rng.uniform(10, 240) + rng.normal(0, 25, 3)).tolist()
        start = rng.integers(0, size)
        end = start + rng.normal(0, 60, 2).astype(int)
        if rng.random() < 0.6:
            cv2.rectangle(image, start.tolist(), end.tolist(), colour, -1)
        else:
            cv2.line(image, start.tolist(), end.tolist(), colour, int(rng.integers(1, 8)))
    return image
