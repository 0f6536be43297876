"""Synthetic shots: motion on a body, seen from somewhere, and what the detector finds in them."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import TypeVar

import numpy as np

from lifting.model.camera import looking_along
from lifting.training.augment import augmented_windows
from lifting.training.proportions import random_proportions
from lifting.training.windows import Windows, WindowSampler
from retarget.math.arrays import Floats, Ints

WINDOW_FRAMES = 64
"""The length of a shot that the lifter is trained on."""


@dataclass(frozen=True, eq=False)
class Shots:
    """A batch of motions, each with a body and a camera that stands still."""

    windows: Windows
    proportions: Floats
    """(batch, proportions)."""
    camera_positions: Floats
    """(batch, 3), in metres."""

    @property
    def root(self) -> Floats:
        """(frames, batch, 3): each body's hips, in metres."""
        return self.windows.root_for(self.proportions)

    def views(self) -> Floats:
        """(frames, batch, 4): to the world, from a camera with no roll that looks at the hips."""
        return looking_along(self.root - self.camera_positions)

    def __getitem__(self, indices: Ints) -> "Shots":
        windows = select(self.windows, indices)
        return Shots(windows, self.proportions[indices], self.camera_positions[indices])

    @classmethod
    def joined(cls, batches: Sequence["Shots"]) -> "Shots":
        """One batch with the shots of several, which have the same length."""
        return cls(
            _concatenate([shots.windows for shots in batches]),
            np.concatenate([shots.proportions for shots in batches]),
            np.concatenate([shots.camera_positions for shots in batches]),
        )


@dataclass(frozen=True, eq=False)
class PoseDetections:
    """The detector's output for a batch of shots."""

    points: Floats
    """(frames, batch, keypoints, 3): x and y in normalised image coordinates of each frame's view,
    and z in metres nearer than the hips."""
    confidence: Floats
    """(frames, batch, keypoints), as in a track."""
    visibility: Floats
    """(frames, batch, keypoints), as in a track."""


def random_shots(
    sampler: WindowSampler,
    rng: np.random.Generator,
    count: int,
    frames: int,
    cartoon_probability: float = 0.15,
) -> Shots:
    """Augmented motion on random bodies, with a camera 1.6 to 8 m clear of each one's path."""
    windows = augmented_windows(sampler, rng, count, frames)
    proportions = random_proportions(rng, count, cartoon_probability)
    root = windows.root_for(proportions)
    clearance = np.hypot(root[..., 0], root[..., 2]).max(axis=0)
    distance = clearance + np.exp(rng.uniform(np.log(1.6), np.log(8), count))
    is_high_angle = rng.random(count) < 0.25
    above_hips = np.where(
        is_high_angle, distance * rng.uniform(0.1, 0.65, count), rng.uniform(-0.7, 0.9, count)
    )
    # People are filmed from the front more often than not.
    x, y, z, w = np.moveaxis(windows.rotations[frames // 3, :, 0], -1, 0)
    heading = np.arctan2(2 * (x * z + y * w), 1 - 2 * (x * x + y * y))
    azimuth = heading + rng.normal(0, np.where(rng.random(count) < 0.45, 0.7, 9))
    height = np.maximum(root[..., 1].mean(axis=0), 0.85) + above_hips
    cameras = np.stack([np.sin(azimuth) * distance, height, np.cos(azimuth) * distance], axis=-1)
    return Shots(windows, proportions, cameras)


_Batch = TypeVar("_Batch", Windows, PoseDetections)


def select(batch: _Batch, indices: Ints) -> _Batch:
    """These members of a batch, in this order."""
    return type(batch)(*(getattr(batch, field.name)[:, indices] for field in fields(batch)))


def _concatenate(batches: Sequence[_Batch]) -> _Batch:
    names = [field.name for field in fields(batches[0])]
    return type(batches[0])(*(np.concatenate([getattr(b, n) for b in batches], 1) for n in names))


def save_shots(path: Path, shots: Shots, detections: PoseDetections) -> None:
    """Write an .npz file, whole or not at all."""
    partial = path.with_suffix(".partial")
    with partial.open("wb") as file:
        arrays = vars(shots.windows) | vars(detections)
        np.savez(file, proportions=shots.proportions, eyes=shots.camera_positions, **arrays)
    partial.replace(path)


def load_shots(paths: Sequence[Path]) -> tuple[Shots, PoseDetections]:
    """Read one or more files of `save_shots` as one batch."""
    shots, detections = [], []
    for path in paths:
        with np.load(path) as saved:
            windows = Windows(*(saved[field.name] for field in fields(Windows)))
            shots.append(Shots(windows, saved["proportions"], saved["eyes"]))
            detections.append(
                PoseDetections(*(saved[field.name] for field in fields(PoseDetections)))
            )
    return Shots.joined(shots), _concatenate(detections)
