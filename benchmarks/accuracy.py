"""Score default conversions, and stock MediaPipe, against 3D references.

python -m benchmarks.accuracy [CLIP ...]
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.shared import SHARED, ours, print_row, run, score, stock_mediapipe
from retarget.formats.bvh import read_bvh

FIGURES = ("pa_mm", "local_mm", "world_mm", "slide_mm", "accel")


def hip_range_mm(result: Path) -> int:
    """How far the point between the hip joints rises and falls."""
    if result.suffix == ".csv":
        heights = np.loadtxt(result, delimiter=",", skiprows=1)[:, [2, 5]]
    else:
        clip = read_bvh(result).clip
        positions = clip.skeleton.positions(
            clip.skeleton.to_world(clip.rotations), clip.translations
        )
        heights = positions[:, [clip.skeleton.index(s + "UpperLeg") for s in ("left", "right")], 1]
    return round(float(np.ptp(heights.mean(axis=1))) * 1000)


def main(names: list[str]) -> None:
    references = sorted((SHARED / "truth").glob("*/reference.csv"))
    print_row("Clip", *FIGURES, "hips' range, mm (reference)")
    print_row(*["---"] * (len(FIGURES) + 2))
    with TemporaryDirectory() as folder:
        bvh, csv = Path(folder, "ours.bvh"), Path(folder, "stock.csv")
        for reference in (r for r in references if not names or r.parent.name in names):
            video = reference.with_name("video.mp4")
            run(ours(video, bvh))
            run(stock_mediapipe(video, csv))
            mine, stock = score(bvh, reference), score(csv, reference)
            cells = [f"{mine[figure]} ({stock[figure]})" for figure in FIGURES]
            hips = f"{hip_range_mm(bvh)} ({hip_range_mm(reference)})"
            print_row(reference.parent.name, *cells, hips)


if __name__ == "__main__":
    main(sys.argv[1:])
