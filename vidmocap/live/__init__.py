"""Capture as it happens: cameras, recording, the live solve, and streaming."""
