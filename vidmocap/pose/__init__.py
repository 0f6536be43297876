"""MediaPipe's networks, run directly, with our own cropping."""
