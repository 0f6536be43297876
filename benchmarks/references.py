"""The clips that have a 3D reference, by kind of footage, and how a conversion of one scores."""

import sys
from importlib import import_module
from itertools import permutations
from pathlib import Path
from typing import Any

import numpy as np

import vidmocap
from benchmarks.shared import SHARED

Figures = dict[str, float]
KINDS = {
    "Real, level camera": ("squat", "walk"),
    "Real, tilted cameras": ("balance_*",),
    "Rendered dance, fights and sport": tuple(
        f"suite/{name}_*" for name in ("dance", "fight", "sport", "camera")
    ),
    "Rendered floor work and acrobatics": ("suite/floor_*", "suite/acro_*"),
    "Rendered stairs": ("suite/stairs_*",),
    "Rendered, the first of several views": ("suite/multi_*",),
    "Rendered cartoons": ("render_dance", "render_anime", "render_moving_camera"),
}
"""Each kind's folders, as patterns within `truth`."""


def clips_of(*patterns: str) -> list[Path]:
    return [clip for pattern in patterns for clip in sorted((SHARED / "truth").glob(pattern))]


def video_of(clip: Path) -> Path:
    """The one that the reference follows."""
    return min(clip.glob("video*"))


def figures_of(bvh: Path, reference: Path) -> Figures:
    """All that the shared tools measure. A figure that cannot be measured is NaN."""
    figures = _tool("score").score(bvh, reference) | _tool("suite").floor_figures(bvh, reference)
    return {name: np.nan if value is None else float(value) for name, value in figures.items()}


def converted(clip: Path, bvh: Path) -> Figures:
    """The figures of a conversion with default settings."""
    vidmocap.convert(video_of(clip), bvh)
    return figures_of(bvh, clip / "reference.csv")


def crossing(folder: Path) -> list[tuple[Path, Figures]]:
    """For each reference of `render_crossing`, the matching person's file and its figures."""
    [clip] = clips_of("render_crossing")
    vidmocap.convert(video_of(clip), folder / "crossing.bvh", people="all")
    files = sorted(folder.glob("crossing_*.bvh"))
    references = sorted(clip.glob("reference_*"))
    pairings = (
        [(file, figures_of(file, true)) for file, true in zip(order, references, strict=False)]
        for order in permutations(files, len(references))
    )
    return min(pairings, key=lambda fits: sum(figures["world_mm"] for _, figures in fits))


def mean_of(rows: list[Figures]) -> Figures:
    return {
        name: float(np.ma.masked_invalid([row[name] for row in rows]).mean()) for name in rows[0]
    }


def _tool(name: str) -> Any:
    # They import each other by their bare names.
    if str(SHARED / "tools") not in sys.path:
        sys.path.append(str(SHARED / "tools"))
    return import_module(name)
