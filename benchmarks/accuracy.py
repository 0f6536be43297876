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
from benchmarks.shared import SHARED, ours, print_heading, print_row, run, score, stock_mediapipe
from lifting.keypoints import pairs
from retarget.arrays import Floats, length
from retarget.formats.bvh import read_bvh
from retarget.humanoid import BONES, both
from vidmocap.detection.heavy import heavy_path
from vidmocap.options import Quality, Style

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
    clips = [path.parent for path in sorted((SHARED / "truth").glob("*/reference.csv"))]
    clips = [clip for clip in clips if not names or clip.name in names]
    bvh, csv = folder / "ours.bvh", folder / "stock.csv"
    print_heading("Clip (stock MediaPipe)", *FIGURES, "Style", "Hips' range, mm (reference)")
    for clip in clips:
        video, reference = clip / "video.mp4", clip / "reference.csv"
        track = vidmocap.convert(video, bvh).people[0].track
        run(stock_mediapipe(video, csv))
        mine, stock = score(bvh, reference), score(csv, reference)
        cells = [f"{mine[figure]} ({stock[figure]})" for figure in FIGURES]
        ranges = (np.ptp(hips_path(file)[:, 1]) * 1000 for file in (bvh, reference))
        print_row(clip.name, *cells, track.style, "{:.0f} ({:.0f})".format(*ranges))
        for peer in sorted(clip.glob("peer_*.csv")):
            print_row(
                f"{clip.name}, {peer.stem}", *map(score(peer, reference).get, FIGURES), "", ""
            )
    if not names or "render_crossing" in names:
        crossing(bvh)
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
        found = track.pixels[:, pairs(*_SCORED)]
        shares = (
            f"{(length(pixels - true) < torsos / 5).mean():.1%}"
            for pixels in (found[drawings], found, posed)
        )
        figures = score(output, clip / "reference.csv")
        print_row(f"{clip.name}, {style}", *shares, figures["pa_mm"], figures["local_mm"])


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
        print_row(
            f"render_crossing, {reference.stem}", *(mine[figure] for figure in FIGURES), "", ""
        )
    found, true = (
        length(hips_path(files[0]) - hips_path(files[1])) for files in (results, references)
    )
    print(
        f"\n{len(results)} people, whose distance is off by {np.abs(found / true - 1).mean():.1%}"
    )


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        main(sys.argv[1:], Path(temporary))
