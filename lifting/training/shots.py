"""Shots: motion on a body, seen from somewhere, and what the real detector made of it."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import TypeVar

import numpy as np

from lifting.model.camera import looking_along
from lifting.training.augment import random_proportions, varied_windows
from lifting.training.windows import Windows, WindowSampler
from retarget.math.arrays import Floats

WINDOW_FRAMES = 64


@dataclass(frozen=True, eq=False)
class Shots:
    windows: Windows
    proportions: Floats
    """(batch, proportions)."""
    eyes: Floats
    """(batch, 3): where the camera stands."""

    @property
    def root(self) -> Floats:
        return self.windows.root_for(self.proportions)

    def views(self) -> Floats:
        """(frames, batch, 4): a level camera at the eye, looking at the hips."""
        return looking_along(self.root - self.eyes)


@dataclass(frozen=True, eq=False)
class PoseDetections:
    """The detector's output for shots, (frames, batch, keypoints, ...), as in a Track."""

    points: Floats
    """x and y in each frame's view, one metre ahead, and the detector's depth."""
    confidence: Floats
    visibility: Floats


def random_shots(
    sampler: WindowSampler,
    rng: np.random.Generator,
    count: int,
    frames: int,
    cartoon_share: float = 0.15,
) -> Shots:
    windows = varied_windows(sampler, rng, count, frames)
    proportions = random_proportions(rng, count, cartoon_share)
    root = windows.root_for(proportions)
    clearance = np.hypot(root[..., 0], root[..., 2]).max(axis=0)
    distance = clearance + np.exp(rng.uniform(np.log(1.6), np.log(8), count))
    high = rng.random(count) < 0.25
    rise = np.where(high, distance * rng.uniform(0.1, 0.65, count), rng.uniform(-0.7, 0.9, count))
    # People are filmed from the front more often than not.
    x, y, z, w = np.moveaxis(windows.rotations[frames // 3, :, 0], -1, 0)
    heading = np.arctan2(2 * (x * z + y * w), 1 - 2 * (x * x + y * y))
    bearing = heading + rng.normal(0, np.where(rng.random(count) < 0.45, 0.7, 9))
    height = np.maximum(root[..., 1].mean(axis=0), 0.85) + rise
    eyes = np.stack([np.sin(bearing) * distance, height, np.cos(bearing) * distance], axis=-1)
    return Shots(windows, proportions, eyes)


_Batched = TypeVar("_Batched", Windows, PoseDetections)


def pick(batch: _Batched, which: Floats) -> _Batched:
    return type(batch)(*(getattr(batch, field.name)[:, which] for field in fields(batch)))


def join(batches: Sequence[_Batched]) -> _Batched:
    names = [field.name for field in fields(batches[0])]
    return type(batches[0])(*(np.concatenate([getattr(b, n) for b in batches], 1) for n in names))


def pick_shots(shots: Shots, which: Floats) -> Shots:
    return Shots(pick(shots.windows, which), shots.proportions[which], shots.eyes[which])


def join_shots(batches: Sequence[Shots]) -> Shots:
    return Shots(
        join([shots.windows for shots in batches]),
        np.concatenate([shots.proportions for shots in batches]),
        np.concatenate([shots.eyes for shots in batches]),
    )


def save_shots(path: Path, shots: Shots, detections: PoseDetections) -> None:
    partial = path.with_suffix(".partial")
    with partial.open("wb") as file:
        arrays = vars(shots.windows) | vars(detections)
        np.savez(file, proportions=shots.proportions, eyes=shots.eyes, **arrays)
    partial.replace(path)


def load_shots(paths: Sequence[Path]) -> tuple[Shots, PoseDetections]:
    shots, detections = [], []
    for path in paths:
        with np.load(path) as saved:
            windows = Windows(*(saved[field.name] for field in fields(Windows)))
            shots.append(Shots(windows, saved["proportions"], saved["eyes"]))
            detections.append(
                PoseDetections(*(saved[field.name] for field in fields(PoseDetections)))
            )
    return join_shots(shots), join(detections)
