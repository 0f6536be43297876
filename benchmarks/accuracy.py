"""Score conversions, and stock MediaPipe, against 3D references.

python -m benchmarks.accuracy [CLIP ...]
"""

import sys
from dataclasses import replace
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

import vidmocap
from benchmarks.references import KINDS, clips_of, converted, crossing, mean_of, video_of
from benchmarks.shared import SHARED, print_heading, print_row, run, score, stock_mediapipe
from retarget.formats.bvh import read_bvh
from retarget.math.arrays import Floats, length
from retarget.model.humanoid import BONES, both
from vidmocap.options import Quality, Style
from vidmocap.pose.heavy import heavy_path

FIGURES = ("pa_mm", "local_mm", "world_mm", "slide_mm", "accel")
_SCORED = {
    "Hip": "UpperLeg",
    "Shoulder": "UpperArm",
    "Knee": "LowerLeg",
    "Ankle": "Foot",
    "Elbow": "LowerArm",
    "Wrist": "Hand",
}


def hips_path(result: Path) -> Floats:
    """The point between the hip joints."""
    if result.suffix == ".csv":
        joints = np.loadtxt(result, delimiter=",", skiprows=1)[:, 1:7].reshape(-1, 2, 3)
    else:
        clip = read_bvh(result).clip
        joints = clip.positions[:, [clip.skeleton.index(s + "UpperLeg") for s in ("left", "right")]]
    return np.asarray(joints.mean(axis=1))


def main(names: list[str], folder: Path) -> None:
    bvh, csv, means = folder / "ours.bvh", folder / "stock.csv", {}
    print_heading("Clip (stock MediaPipe)", *FIGURES, "height_mm", "sunk_mm")
    for kind, patterns in KINDS.items():
        rows = []
        for clip in (clip for clip in clips_of(*patterns) if not names or clip.name in names):
            rows.append(mine := converted(clip, bvh))
            run(stock_mediapipe(video_of(clip), csv))
            stock = score(csv, reference := clip / "reference.csv")
            cells = [f"{mine[figure]:.1f} ({stock[figure]})" for figure in FIGURES]
            print_row(clip.name, *cells, f"{mine['height_mm']:.0f}", f"{mine['sunk_mm']:.0f}")
            for peer in sorted(clip.glob("peer_*.csv")):
                theirs = map(score(peer, reference).get, FIGURES)
                print_row(f"{clip.name}, {peer.stem}", *theirs, "", "")
        means[kind] = rows
    if not names or "render_crossing" in names:
        two_people(folder)
    print_heading("Kind", "Clips", *FIGURES, "pa_mm's range")
    means["All"] = [row for own in means.values() for row in own]
    for kind, rows in means.items():
        if errors := [row["pa_mm"] for row in rows]:
            cells = [f"{mean_of(rows)[figure]:.1f}" for figure in FIGURES]
            print_row(kind, len(rows), *cells, f"{min(errors):.0f} to {max(errors):.0f}")
    clips = [path.parent for path in sorted((SHARED / "truth").glob("*/reference.csv"))]
    clips = [clip for clip in clips if not names or clip.name in names]
    qualities(clips, bvh)
    styles([clip for clip in clips if (clip / "pixels.csv").exists()], bvh)


def qualities(clips: list[Path], output: Path) -> None:
    choices: tuple[Quality, ...] = ("fast", "best")
    best = "best, with the heavy network" if heavy_path().is_file() else "best, mirrored"
    print_heading("pa / local / world", "fast", best)
    for clip in clips:
        cells = []
        for quality in choices:
            vidmocap.convert(clip / "video.mp4", output, quality=quality)
            figures = score(output, clip / "reference.csv")
            cells.append(" / ".join(str(figures[name]) for name in FIGURES[:3]))
        print_row(clip.name, *cells)


def styles(clips: list[Path], output: Path) -> None:
    """The share of joints within a fifth of the torso's length, in the picture."""
    print_heading(
        "Clip and style",
        "Keypoints as read",
        "In-betweened",
        "The motion's joints",
        "pa_mm",
        "local_mm",
    )
    choices: tuple[Style, ...] = ("real", "anime")
    joints = [bone for part in _SCORED.values() for bone in both(part)]
    for clip, style in product(clips, choices):
        table = np.genfromtxt(clip / "pixels.csv", delimiter=",", names=True, deletechars="")
        true = np.array([[table[f"{BONES[j]}.{axis}"] for j in joints] for axis in "xy"]).T
        torsos = length(true[:, :2].mean(axis=1) - true[:, 2:4].mean(axis=1))[:, None]
        take = vidmocap.convert(clip / "video.mp4", output, style=style)
        # The reference holds each drawing as the video does.
        stepped, track = replace(take, cleanup=vidmocap.Cleanup(stepped=True)), take.people[0].track
        drawings = np.maximum.accumulate(np.arange(len(track)) * (track.held == 0))
        positions = stepped.motion().positions[:, joints]
        posed = np.array([take.camera_at(n / 30).project(p) for n, p in enumerate(positions)])
        found = track.pixels[:, track.layout.pairs(*_SCORED)]
        shares = (
            f"{(length(pixels - true) < torsos / 5).mean():.1%}"
            for pixels in (found[drawings], found, posed)
        )
        figures = score(output, clip / "reference.csv")
        print_row(f"{clip.name}, {style}", *shares, figures["pa_mm"], figures["local_mm"])


def two_people(folder: Path) -> None:
    """Each against the reference that they fit best, and the distance between them."""
    fits, references = crossing(folder), sorted(clips_of("render_crossing/reference_*"))
    for reference, (_, mine) in zip(references, fits, strict=True):
        print_row(f"render_crossing, {reference.stem}", *map(mine.get, FIGURES), "", "")
    found, true = (
        length(hips_path(files[0]) - hips_path(files[1]))
        for files in ([file for file, _ in fits], references)
    )
    count = len(list(folder.glob("crossing_*.bvh")))
    print(f"\n{count} people, whose distance is off by {np.abs(found / true - 1).mean():.1%}")


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        main(sys.argv[1:], Path(temporary))
