"""Time whole processes against stock MediaPipe, and measure peak memory. Run on an idle machine.

python -m benchmarks.speed
"""

import os
import subprocess
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import av

from benchmarks.shared import SHARED, Command, ours, print_row, stock_mediapipe

_ROUNDS = 5


def measure(command: Command) -> tuple[float, float]:
    """Seconds and peak megabytes."""
    started = time.perf_counter()
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"Failed: {command}")
    return time.perf_counter() - started, usage.ru_maxrss / 1024


def repeat_video(source: Path, target: Path, times: int) -> None:
    """Copy the packets end to end, so that decoding costs what it did."""
    with av.open(target, "w") as output, av.open(source) as template:
        stream = output.add_stream_from_template(template.streams.video[0])
        offset = 0
        for _ in range(times):
            with av.open(source) as video:
                packets = [p for p in video.demux(video=0) if p.dts is not None]
                first, end = (
                    packets[0].dts or 0,
                    (packets[-1].dts or 0) + (packets[-1].duration or 1),
                )
                for packet in packets:
                    packet.pts = (packet.pts or 0) + offset - first
                    packet.dts = (packet.dts or 0) + offset - first
                    packet.stream = stream
                    output.mux(packet)
            offset += end - first


def main() -> None:
    video = SHARED / "truth" / "squat" / "video.mp4"
    with TemporaryDirectory() as name:
        folder = Path(name)
        commands = ours(video, folder / "a.bvh"), stock_mediapipe(video, folder / "a.csv")
        # Alternated, so that a slow spell of the machine falls on both.
        mine, stock = zip(*([measure(c) for c in commands] for _ in range(_ROUNDS)), strict=True)
        repeat_video(video, folder / "long.mp4", 10)
        long = [measure(ours(folder / "long.mp4", folder / "a.bvh"))]
    print_row("Run", "Seconds", "Peak MB")
    print_row("---", "---", "---")
    for label, runs in (
        ("stock MediaPipe", stock),
        ("vidmocap", mine),
        ("ten times as long", long),
    ):
        print_row(label, f"{median(s for s, _ in runs):.2f}", f"{max(mb for _, mb in runs):.0f}")
    print(f"\n{median(s for s, _ in stock) / median(s for s, _ in mine):.2f} times as fast")


if __name__ == "__main__":
    main()
