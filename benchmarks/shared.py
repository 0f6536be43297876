"""The reference clips and tools, which lie in `shared` beside the checkout."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

import av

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
    started = time.perf_counter()
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"Failed: {command}")
    return time.perf_counter() - started, usage.ru_maxrss / 1024


def repeated(source: Path, target: Path, seconds: float) -> Path:
    """Copy the packets end to end, so that decoding costs what it did."""
    with av.open(target, "w") as output, av.open(source) as template:
        stream = output.add_stream_from_template(template.streams.video[0])
        offset = 0
        while offset * (template.streams.video[0].time_base or 1) < seconds:
            with av.open(source) as video:
                packets = [p for p in video.demux(video=0) if p.dts is not None]
                first, last = packets[0].dts or 0, packets[-1]
                lap = (last.dts or 0) + (last.duration or 1) - first
                for packet in packets:
                    packet.pts = (packet.pts or 0) + offset - first
                    packet.dts = (packet.dts or 0) + offset - first
                    packet.stream = stream
                    output.mux(packet)
            offset += lap
    return target


def score(result: Path, reference: Path) -> dict[str, float | None]:
    return dict(json.loads(run([sys.executable, SHARED / "tools" / "score.py", result, reference])))


def print_heading(*cells: str) -> None:
    print()
    print_row(*cells)
    print_row(*["---"] * len(cells))


def print_row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)
