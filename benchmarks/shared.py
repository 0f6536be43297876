"""The reference clips and tools, which lie in `shared` beside the checkout."""

import json
import math
import subprocess
import sys
from pathlib import Path

import av

from benchmarks.timing import process

SHARED = Path(__file__).resolve().parents[2] / "shared"
Command = list[str | Path]


def ours(video: Path, output: Path, *options: str) -> Command:
    return [sys.executable, "-m", "vidmocap", "convert", video, "-o", output, *options]


def stock_mediapipe(video: Path, output: Path) -> Command:
    return [sys.executable, SHARED / "tools" / "stock_mediapipe.py", video, output]


def run(command: Command) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def measure(command: Command) -> tuple[float, float]:
    """Seconds and peak megabytes."""
    cost, _ = process(*command)
    return cost.wall_s, cost.peak_mb


def repeated(source: Path, target: Path, seconds: float) -> Path:
    """Copy the packets end to end, so that decoding costs what it did."""
    with av.open(target, "w") as output, av.open(source) as template:
        streams = [output.add_stream_from_template(stream) for stream in template.streams]
        picture = template.streams.video[0]
        lap_s = sum(p.duration or 0 for p in template.demux(picture)) * (picture.time_base or 1)
        for lap in range(math.ceil(seconds / lap_s)):
            with av.open(source) as video:
                for packet in video.demux():
                    if packet.pts is None or packet.dts is None or not packet.time_base:
                        continue
                    ends_s = (packet.pts + (packet.duration or 0)) * packet.time_base
                    # Sound may begin before the picture, or outlast it.
                    if packet.stream_index == picture.index or 0 < ends_s < lap_s:
                        shift = round(lap * lap_s / packet.time_base)
                        packet.pts, packet.dts = packet.pts + shift, packet.dts + shift
                        packet.stream = streams[packet.stream_index]
                        output.mux(packet)
    return target


def score(result: Path, reference: Path) -> dict[str, float | None]:
    return dict(json.loads(run([sys.executable, SHARED / "tools" / "score.py", result, reference])))


def print_heading(*cells: str) -> None:
    print()
    print_row(*cells)
    print_row(*["---"] * len(cells))


def print_row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)
