"""Synthetic shots: motion on a body, seen from somewhere, and what the detector finds in them."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import TypeVar

import numpy as np

from lifting.model.camera import looking_along
from lifting.training import augment
from lifting.training.proportions import random_proportions
from lifting.training.windows import Windows, WindowSampler
from retarget.math.arrays import Floats, Ints

WINDOW_FRAMES = 96
"""The length of a shot that the lifter is trained on."""
KEYFRAME_STEP = 5
"""Only every so many frames of a shot are rendered: more shots teach more than denser ones."""


@dataclass(frozen=True)
class CameraTuning:
    """Where the camera of a shot stands. Each probability is among all shots."""

    distances_m: tuple[float, float] = (1.6, 8.0)
    """The usual range, from the nearest that the body may come."""
    long_lens_distances_m: tuple[float, float] = (8.0, 25.0)
    long_lens_probability: float = 0.1
    heights_m: tuple[float, float] = (0.1, 1.85)
    """The usual range, above the floor."""
    raised_elevations_deg: tuple[float, float] = (6, 33)
    """How far down a raised camera looks."""
    raised_probability: float = 0.25
    overhead_elevations_deg: tuple[float, float] = (33, 70)
    overhead_probability: float = 0.08
    frontal_probability: float = 0.4
    """That it stands roughly in front of the body, and not just anywhere."""


TUNING = CameraTuning()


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

    def every(self, step: int) -> "Shots":
        """The same shots, with only every so many frames."""
        windows = Windows(*(values[::step] for values in vars(self.windows).values()))
        return Shots(windows, self.proportions, self.camera_positions)

    @classmethod
    def joined(cls, batches: Sequence["Shots"]) -> "Shots":
        """One batch with the shots of several, which have the same length."""
        return cls(
            concatenate([shots.windows for shots in batches]),
            np.concatenate([shots.proportions for shots in batches]),
            np.concatenate([shots.camera_positions for shots in batches]),
        )


@dataclass(frozen=True, eq=False)
class PoseDetections:
    """The detector's output for the frames of a batch of shots, or for their keyframes."""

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
    cartoon_probability: float,
    augmented_probability: float = augment.TUNING.augmented_probability,
) -> Shots:
    """Sampled motion on random bodies, each with a camera that stands clear of its path."""
    windows = augment.augmented_windows(sampler, rng, count, frames, augmented_probability)
    proportions = random_proportions(rng, count, cartoon_probability)
    x, y, z, w = np.moveaxis(windows.rotations[frames // 3, :, 0], -1, 0)
    headings = np.arctan2(2 * (x * z + y * w), 1 - 2 * (x * x + y * y))
    cameras = _random_cameras(windows.root_for(proportions), headings, rng)
    return Shots(windows, proportions, cameras)


def _random_cameras(root: Floats, headings: Floats, rng: np.random.Generator) -> Floats:
    count = len(headings)

    def either(probability: float, rare: tuple[float, float], usual: tuple[float, float]) -> Floats:
        return np.where((rng.random(count) < probability)[:, None], rare, usual).T

    clearance = np.hypot(root[..., 0], root[..., 2]).max(axis=0)
    ranges = either(TUNING.long_lens_probability, TUNING.long_lens_distances_m, TUNING.distances_m)
    distance = clearance + np.exp(rng.uniform(*np.log(ranges)))
    high_probability = TUNING.raised_probability + TUNING.overhead_probability
    ranges = either(
        TUNING.overhead_probability / high_probability,
        TUNING.overhead_elevations_deg,
        TUNING.raised_elevations_deg,
    )
    is_high = rng.random(count) < high_probability
    elevation = np.radians(rng.uniform(*ranges)) * is_high
    height = np.where(
        is_high,
        root[..., 1].mean(axis=0) + distance * np.sin(elevation),
        rng.uniform(*TUNING.heights_m, count),
    )
    radius = np.maximum(distance * np.cos(elevation), clearance + 0.5)
    is_frontal = rng.random(count) < TUNING.frontal_probability
    azimuth = headings + rng.normal(0, np.where(is_frontal, 0.7, 9))
    return np.stack([np.sin(azimuth) * radius, height, np.cos(azimuth) * radius], axis=-1)


_Batch = TypeVar("_Batch", Windows, PoseDetections)


def select(batch: _Batch, indices: Ints) -> _Batch:
    """These members of a batch, in this order."""
    return type(batch)(*(getattr(batch, field.name)[:, indices] for field in fields(batch)))


def concatenate(batches: Sequence[_Batch]) -> _Batch:
    """One batch with the members of several."""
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
    return Shots.joined(shots), concatenate(detections)
