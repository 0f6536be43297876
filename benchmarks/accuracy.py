"""Score default conversions, and stock MediaPipe, against 3D references.

python -m benchmarks.accuracy [CLIP ...]
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.shared import SHARED, ours, print_row, run, score, stock_mediapipe
from retarget.arrays import Floats, length
from retarget.formats.bvh import read_bvh

FIGURES = ("pa_mm", "local_mm", "world_mm", "slide_mm", "accel")


def hips_path(result: Path) -> Floats:
    """The point between the hip joints."""
    if result.suffix == ".csv":
        joints = np.loadtxt(result, delimiter=",", skiprows=1)[:, 1:7].reshape(-1, 2, 3)
    else:
        clip = read_bvh(result).clip
        joints = clip.positions[:, [clip.skeleton.index(s + "UpperLeg") for s in ("left", "right")]]
    return np.asarray(joints.mean(axis=1))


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
            hips = "{:.0f} ({:.0f})".format(
                *(np.ptp(hips_path(f)[:, 1]) * 1000 for f in (bvh, reference))
            )
            print_row(reference.parent.name, *cells, hips)
        if not names or "render_crossing" in names:
            crossing(bvh)


def crossing(output: Path) -> None:
    """Two people, each against the reference that they fit best, and the distance between them."""
    clip = SHARED / "truth" / "render_crossing"
    run(ours(clip / "video.mp4", output, "--people", "all"))
    results, references = (
        sorted(output.parent.glob(f"{output.stem}_*")),
        sorted(clip.glob("reference_*")),
    )
    for reference in references:
        mine = min(
            (score(result, reference) for result in results), key=lambda s: s["world_mm"] or 0
        )
        print_row(f"render_crossing, {reference.stem}", *(mine[figure] for figure in FIGURES), "")
    found, true = (
        length(hips_path(files[0]) - hips_path(files[1])) for files in (results, references)
    )
    print(
        f"\n{len(results)} people, whose distance is off by {np.abs(found / true - 1).mean():.1%}"
    )


if __name__ == "__main__":
    main(sys.argv[1:])
