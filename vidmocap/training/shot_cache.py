"""Render shots and run the detector on them, on every core, into a folder that later runs reuse."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from multiprocessing import get_context
from pathlib import Path

import numpy as np

from lifting.model.body import LIFTER_LAYOUT
from lifting.training.shots import WINDOW_FRAMES, PoseDetections, Shots, random_shots, save_shots
from lifting.training.windows import WindowSampler
from vidmocap.pose.blazepose import DRAWN_WEIGHTS, BlazePose
from vidmocap.pose.runtime import InferenceSettings
from vidmocap.training.drawn.cartoon_shots import render_cartoon_shot
from vidmocap.training.framing import RenderedFrame
from vidmocap.training.mannequin_shots import render_mannequin_shot

_SHOTS_PER_FILE = 20


def cached_shots(
    sampler: WindowSampler,
    folder: Path,
    count: int,
    seed: int,
    report: Callable[[str], None],
    is_drawn: bool = False,
) -> list[Path]:
    """The files, for `load_shots`, of at least `count` shots. Only those missing are rendered.

    The shots are of mannequins, or if `is_drawn` of cartoons, read by the network for drawings.
    """
    folder.mkdir(parents=True, exist_ok=True)
    paths = [folder / f"{number:04}.npz" for number in range(-(-count // _SHOTS_PER_FILE))]
    with ProcessPoolExecutor(os.cpu_count(), get_context("spawn")) as pool:
        jobs = []
        for number, path in enumerate(paths):
            if not path.exists():
                rng, size = np.random.default_rng([seed, number]), min(count, _SHOTS_PER_FILE)
                shots = random_shots(sampler, rng, size, WINDOW_FRAMES, float(is_drawn))
                jobs.append(pool.submit(_render_file, path, shots, rng, is_drawn))
        try:
            for done, job in enumerate(jobs, 1):
                job.result()
                report(f"Filmed {done} of {len(jobs)} batches of shots")
        finally:
            pool.shutdown(cancel_futures=True)
    return paths


def _render_file(path: Path, shots: Shots, rng: np.random.Generator, is_drawn: bool) -> None:
    render = render_cartoon_shot if is_drawn else render_mannequin_shot
    shape = (*shots.windows.valid.shape, len(LIFTER_LAYOUT))
    detections = PoseDetections(*(np.zeros(s, np.float32) for s in ((*shape, 3), shape, shape)))
    for index in range(len(shots.proportions)):
        _detect(render(shots, index, rng), _network(is_drawn), detections, index)
    save_shots(path, shots, detections)


def _detect(
    frames: Iterator[RenderedFrame], network: BlazePose, into: PoseDetections, index: int
) -> None:
    """Track one shot as converting would, but start again from the true crop if it drifts off."""
    crop = None
    for frame, (image, intrinsics, true_crop) in enumerate(frames):
        if crop is None:
            crop = network.detect(image, true_crop).crop
        if np.hypot(*(crop.centre - true_crop.centre)) > 0.4 * true_crop.radius:
            crop = true_crop
        detection = network.detect(image, crop)
        crop = detection.crop if detection.presence > 0.5 else None
        into.points[frame, index, :, :2] = intrinsics.rays(detection.pixels)[:, :2]
        into.points[frame, index, :, 2] = detection.depth
        into.confidence[frame, index] = detection.confidence * (crop is not None)
        into.visibility[frame, index] = detection.visibility


@cache
def _network(is_drawn: bool) -> BlazePose:
    return BlazePose(InferenceSettings(1, 1), DRAWN_WEIGHTS if is_drawn else None)
