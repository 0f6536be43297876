"""Run every benchmark in turn, which takes about an hour: python -m benchmarks"""

import subprocess
import sys

_SCREEN = ["xvfb-run", "-a", "-s", "-screen 0 1920x1080x24"]

for name in (
    "accuracy",
    "joint_errors",
    "photos",
    "details",
    "features",
    "speed",
    "people",
    "distances",
    "views",
    "cuts",
    "crops",
    "retargeting",
    "exports",
    "clearance",
    "autorig",
    "motion_prior",
    "clip_sets",
    "app",
    "posing",
    "live",
):
    print(f"\n## {name}\n", flush=True)
    command = [sys.executable, "-m", f"benchmarks.{name}"]
    needs_screen = name in ("features", "app", "posing")
    subprocess.run(_SCREEN + command if needs_screen else command, check=True)
