"""Time whole processes against their peers. Run on an idle machine: python -m benchmarks.speed"""

import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.shared import (
    SHARED,
    Command,
    measure,
    ours,
    print_heading,
    print_row,
    repeated,
    stock_mediapipe,
)

_ROUNDS = 3
# Held to AVX2, OpenVINO would still choose bfloat16 by the CPU's own flags.
_WITHOUT_BFLOAT16 = """
from vidmocap.cli import keep_cores_for_networks, main
keep_cores_for_networks()
from lifting.network.runtime import core
core().set_property("CPU", {"INFERENCE_PRECISION_HINT": "f32"})
main()
"""


def race(title: str, commands: dict[str, Command], rounds: int = _ROUNDS) -> None:
    """Against the first. They alternate, so that a slow spell of the machine falls on all."""
    runs = zip(*([measure(c) for c in commands.values()] for _ in range(rounds)), strict=True)
    rows = [(median(s for s, _ in own), max(mb for _, mb in own)) for own in runs]
    print_heading(title, "Seconds", "Peak MB", "Times as fast")
    for label, (seconds, megabytes) in zip(commands, rows, strict=True):
        print_row(label, f"{seconds:.2f}", f"{megabytes:.0f}", f"{rows[0][0] / seconds:.2f}")


def main(folder: Path) -> None:
    squat, output = SHARED / "truth" / "squat" / "video.mp4", folder / "a.bvh"
    stock = {"stock MediaPipe": stock_mediapipe(squat, folder / "a.csv")}
    settings = ("--body-only", "--quality default", "--quality fast", "--quality best")
    race("squat", stock | {s: ours(squat, output, *s.split()) for s in settings}, rounds=5)

    usual = ours(squat, output)
    on_avx2 = ["env", "ONEDNN_MAX_CPU_ISA=AVX2", f"VIDMOCAP_CACHE_DIR={folder}", sys.executable]
    lesser: dict[str, Command] = {
        "as it is": usual,
        "on one core": ["taskset", "--cpu-list", "0", *usual],
        "networks on AVX2": [*on_avx2, "-c", _WITHOUT_BFLOAT16, *usual[usual.index("convert") :]],
    }
    race("squat, on a lesser CPU", lesser)

    real = SHARED / "footage" / "real"
    desk = real / "upper_body_desk_gestures.mp4"
    clips = [real / "upper_body_sign_book.mkv", desk, real / "webcam_head_shoulders.mp4"]
    for clip in (*clips, repeated(desk, folder / "desk, for half a minute.mp4", 30)):
        holistic: Command = [sys.executable, Path(__file__).with_name("holistic.py"), clip]
        race(clip.stem, {"Holistic": holistic, "vidmocap": ours(clip, output)})

    dance, anime = (SHARED / "truth" / f"render_{n}" / "video.mp4" for n in ("dance", "anime"))
    drawn = {
        "render_dance, as real": ours(dance, output),
        "render_dance, as drawn": ours(dance, output, "--style", "anime"),
        "render_anime": ours(anime, output),
    }
    race("The same dance, 9 s", drawn)


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        main(Path(temporary))
