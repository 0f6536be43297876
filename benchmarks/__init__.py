"""Scripts that produce the figures in docs/benchmarks.md."""

from compileall import compile_dir
from pathlib import Path

from vidmocap.system.threads import keep_cores_for_networks

# As the command line and the app do.
keep_cores_for_networks()
# As installing does, and as the peers are.
for package in ("gui", "lifting", "retarget", "vidmocap"):
    compile_dir(Path(__file__).parents[1] / package, quiet=1)
