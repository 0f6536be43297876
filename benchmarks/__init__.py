"""Scripts that produce the figures in docs/benchmarks.md."""

from vidmocap.threads import keep_cores_for_networks

# As the command line and the app do.
keep_cores_for_networks()
