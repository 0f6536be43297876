"""The temporal network: its input, its output and its weights."""
