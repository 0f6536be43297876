"""Render shots and run the detector on them, on every core, into a folder that later runs reuse."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from multiprocessing import get_context
from pathlib import Path

import numpy as np

from lifting.model.body import LIFTER_LAYOUT
from lifting.training import augment
from lifting.training.shots import (
    KEYFRAME_STEP,
    WINDOW_FRAMES,
    PoseDetections,
    Shots,
    random_shots,
    save_shots,
)
from lifting.training.windows import WindowSampler
from vidmocap.pose.blazepose import BlazePose
from vidmocap.pose.crops import Crop
from vidmocap.pose.runtime import InferenceSettings
from vidmocap.training.drawn.cartoon_shots import render_cartoon_shot
from vidmocap.training.framing import RenderedFrame
from vidmocap.training.people_shots import Scenery, render_people_shot

_SHOTS_PER_FILE = 20
# A crop this far from the true one, by `Crop.distance`, has lost the body.
_LOST_CROP_DISTANCE = 0.55


@dataclass(frozen=True)
class ShotKind:
    """What a folder of shots holds."""

    scenery: Scenery | None
    """For people. None is for cartoons."""
    network: Path
    """The file of the body network that reads them."""
    step: int = KEYFRAME_STEP
    """Every so many frames are rendered."""
    augmented_probability: float = augment.TUNING.augmented_probability


def cached_shots(
    sampler: WindowSampler,
    kind: ShotKind,
    folder: Path,
    count: int,
    seed: int,
    report: Callable[[str], None],
) -> list[Path]:
    """The files, for `load_shots`, of at least `count` shots.

    Only those are rendered that the folder lacks, as read by this very network.
    """
    files = sorted(kind.network.parent.glob(f"{kind.network.stem}.*"))
    folder /= sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:12]
    folder.mkdir(parents=True, exist_ok=True)
    paths = [folder / f"{number:04}.npz" for number in range(-(-count // _SHOTS_PER_FILE))]
    with ProcessPoolExecutor(os.cpu_count(), get_context("spawn")) as pool:
        jobs = []
        for number, path in enumerate(paths):
            if not path.exists():
                rng, size = np.random.default_rng([seed, number]), min(count, _SHOTS_PER_FILE)
                shots = random_shots(
                    sampler,
                    rng,
                    size,
                    WINDOW_FRAMES,
                    float(kind.scenery is None),
                    kind.augmented_probability,
                )
                jobs.append(pool.submit(_render_file, path, shots, rng, kind))
        try:
            for done, job in enumerate(jobs, 1):
                job.result()
                report(f"Filmed {done} of {len(jobs)} batches of shots")
        finally:
            pool.shutdown(cancel_futures=True)
    return paths


def _render_file(path: Path, shots: Shots, rng: np.random.Generator, kind: ShotKind) -> None:
    shape = (*shots.every(kind.step).windows.valid.shape, len(LIFTER_LAYOUT))
    detections = PoseDetections(*(np.zeros(s, np.float32) for s in ((*shape, 3), shape, shape)))
    for index in range(len(shots.proportions)):
        frames = (
            render_people_shot(kind.scenery, shots, index, kind.step, rng)
            if kind.scenery
            else render_cartoon_shot(shots, index, kind.step, rng)
        )
        _detect(frames, kind.step, _network(kind.network), detections, index)
    save_shots(path, shots, detections)


def _detect(
    frames: Iterator[RenderedFrame],
    step: int,
    network: BlazePose,
    into: PoseDetections,
    index: int,
) -> None:
    """Track one shot as converting would, but start again from the true crop if it drifts off."""
    crop = previous = None
    for frame, (image, intrinsics, true_crop) in enumerate(frames):
        if crop is None or previous is None:
            crop = network.detect(image, true_crop).crop
        else:
            crop = _carried(crop, previous, true_crop, 1 - 1 / step)
        previous = true_crop
        if crop.distance(true_crop) > _LOST_CROP_DISTANCE:
            crop = true_crop
        detection = network.detect(image, crop)
        crop = detection.crop if detection.presence > 0.5 else None
        into.points[frame, index, :, :2] = intrinsics.rays(detection.pixels)[:, :2]
        into.points[frame, index, :, 2] = detection.depth
        into.confidence[frame, index] = detection.confidence * (crop is not None)
        into.visibility[frame, index] = detection.visibility


def _carried(crop: Crop, before: Crop, after: Crop, fraction: float) -> Crop:
    """Grown and turned by a fraction of what the true crop did, as skipped frames would have."""
    change = (complex(*after.up) / complex(*before.up)) ** fraction
    return Crop(crop.centre, crop.up * abs(change)).rotated(float(np.angle(change)))


@cache
def _network(file: Path) -> BlazePose:
    return BlazePose(InferenceSettings(1, 1), file)
