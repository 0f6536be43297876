"""Score the keypoints of labelled photographs of athletes: python -m benchmarks.photos

A joint is right within a fifth of the torso's diagonal (PCK@0.2), for whoever fits the labels best.
"""

import csv
import time
from pathlib import Path

import numpy as np

import vidmocap
from benchmarks.shared import SHARED, print_heading, print_row
from retarget.math.arrays import Floats, length

_FOLDER = SHARED / "truth" / "photos"
_PARTS = ("Shoulder", "Elbow", "Wrist", "Hip", "Knee", "Ankle")


def share_right(picture: Path, true: Floats) -> float:
    """Given the labels (parts, sides, 2), in pixels. NaN if nobody is found."""
    try:
        take = vidmocap.convert(picture, people="all", body_only=True)
    except vidmocap.MocapError:
        return np.nan
    limit_px = 0.2 * length(true[0, 0] - true[3, 1])
    found = (p.track.pixels[0, p.track.layout.pairs(*_PARTS)] for p in take.people)
    return max(float(np.mean(length(each - true.reshape(-1, 2)) < limit_px)) for each in found)


def main() -> None:
    _, *rows = csv.reader((_FOLDER / "labels.csv").read_text().splitlines())
    labels = np.array([row[1:] for row in rows], float).reshape(len(rows), len(_PARTS), 2, 2)
    started = time.perf_counter()
    shares = np.array(
        [share_right(_FOLDER / row[0], true) for row, true in zip(rows, labels, strict=True)]
    )
    seconds = (time.perf_counter() - started) / len(rows)
    is_inverted = labels[:, 0, :, 1].mean(axis=1) > labels[:, 3, :, 1].mean(axis=1)
    print_heading("Photographs", "Count", "Someone found", "Joints right")
    for name, own in (
        ("All", shares),
        ("Shoulders above hips", shares[~is_inverted]),
        ("Shoulders below hips", shares[is_inverted]),
    ):
        found, right = np.isfinite(own).mean(), np.nan_to_num(own).mean()
        print_row(name, len(own), f"{found:.1%}", f"{right:.1%}")
    print(f"\n{seconds:.2f} s a picture")


if __name__ == "__main__":
    main()
