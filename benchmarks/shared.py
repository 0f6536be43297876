"""The reference clips and tools, which lie in `shared` beside the checkout."""

import json
import subprocess
import sys
from pathlib import Path

SHARED = Path(__file__).resolve().parents[2] / "shared"
Command = list[str | Path]


def ours(video: Path, output: Path, *options: str) -> Command:
    return [sys.executable, "-m", "vidmocap", "convert", video, "-o", output, *options]


def stock_mediapipe(video: Path, output: Path) -> Command:
    return [sys.executable, SHARED / "tools" / "stock_mediapipe.py", video, output]


def run(command: Command) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def score(result: Path, reference: Path) -> dict[str, float | None]:
    return dict(json.loads(run([sys.executable, SHARED / "tools" / "score.py", result, reference])))


def print_row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)
