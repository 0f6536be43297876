"""Capture as it happens: cameras, recording, the live solve, and streaming."""

from vidmocap.threads import open_cameras_quickly

open_cameras_quickly()
