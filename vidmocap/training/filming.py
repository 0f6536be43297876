"""Film batches of shots on every core, into a folder that later runs reuse."""

import os
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from multiprocessing import get_context
from pathlib import Path

import numpy as np

from lifting.training.shots import WINDOW_FRAMES, Shots, random_shots, save_shots
from lifting.training.windows import WindowSampler
from vidmocap.pose.body import DRAWN_WEIGHTS, BodyNetwork
from vidmocap.pose.networks import Engine
from vidmocap.training.drawn.cartoons import film_drawn
from vidmocap.training.studio import film, observe

_SHOTS_PER_FILE = 20


def film_shots(
    sampler: WindowSampler,
    folder: Path,
    count: int,
    seed: int,
    report: Callable[[str], None],
    is_drawn: bool = False,
) -> list[Path]:
    """Fill a folder with filmed shots, keeping those that are there, and list its files."""
    folder.mkdir(parents=True, exist_ok=True)
    paths = [folder / f"{number:04}.npz" for number in range(-(-count // _SHOTS_PER_FILE))]
    with ProcessPoolExecutor(os.cpu_count(), get_context("spawn")) as pool:
        jobs = []
        for number, path in enumerate(paths):
            if not path.exists():
                rng = np.random.default_rng([seed, number])
                shots = random_shots(
                    sampler, rng, min(count, _SHOTS_PER_FILE), WINDOW_FRAMES, float(is_drawn)
                )
                jobs.append(pool.submit(_film_file, path, shots, rng, is_drawn))
        try:
            for done, job in enumerate(jobs, 1):
                job.result()
                report(f"Filmed {done} of {len(jobs)} batches of shots")
        finally:
            pool.shutdown(cancel_futures=True)
    return paths


@cache
def _network(is_drawn: bool) -> BodyNetwork:
    return BodyNetwork(Engine(1, 1), DRAWN_WEIGHTS if is_drawn else None)


def _film_file(path: Path, shots: Shots, rng: np.random.Generator, is_drawn: bool) -> None:
    save_shots(
        path, shots, observe(shots, _network(is_drawn), rng, film_drawn if is_drawn else film)
    )
