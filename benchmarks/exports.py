"""A long BVH's memory and time, and a preview against its capture: python -m benchmarks.exports"""

import sys
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.shared import SHARED, Command, measure, ours, print_heading, print_row, run
from benchmarks.speed import race

_FPS = 100


def long_bvh(path: Path, minutes: float) -> Path:
    """A dance on 60 joints, with fingers, played forwards and backwards."""
    hierarchy, motion = (SHARED / "bvh" / "rokoko_jesse_dance.bvh").read_text().split("MOTION")
    # After the two lines of the header comes a T-pose.
    rows, count = motion.strip().splitlines()[3:], round(minutes * 60 * _FPS)
    with path.open("w") as file:
        file.write(f"{hierarchy}MOTION\nFrames: {count}\nFrame Time: {1 / _FPS}\n")
        file.writelines(row + "\n" for row in islice(cycle(rows + rows[-2:0:-1]), count))
    return path


def retargeting(folder: Path, minutes: float = 30) -> None:
    sources = {
        length: long_bvh(folder / f"{length}.bvh", length) for length in (minutes / 10, minutes)
    }
    rigs: dict[str, Command] = {
        "the mannequin": [],
        "m2m_female": ["--rig", SHARED / "rigs" / "m2m_female.glb"],
    }
    print_heading("BVH at 100 fps, to GLB on", "Minutes", "Seconds", "Peak MB", "Times as long")
    for name, rig in rigs.items():
        times = []
        for length, source in sources.items():
            command: Command = [sys.executable, "-m", "vidmocap", "retarget", source, *rig]
            seconds, megabytes = measure([*command, "-o", folder / f"{name} {length}.glb"])
            times.append(seconds)
            figures = f"{seconds:.1f}", f"{megabytes:.0f}", f"{seconds / times[0]:.1f}"
            print_row(name, f"{length:g}", *figures)


def previews(folder: Path, clips: tuple[str, ...] = ("squat", "render_dance")) -> None:
    for clip in clips:
        take = folder / f"{clip}.take"
        capture = ours(SHARED / "truth" / clip / "video.mp4", take, "--overwrite")
        run(capture)
        race(clip, {"capture, to a take": capture, "its preview": ours(take, folder / "a.mp4")})


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        previews(Path(temporary))
        retargeting(Path(temporary))
