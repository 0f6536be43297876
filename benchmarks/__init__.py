"""Scripts that produce the figures in docs/benchmarks.md."""
