"""What the background tells: where the cuts are, and how the camera moves."""
