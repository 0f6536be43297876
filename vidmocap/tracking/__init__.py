"""Multi-person tracking: find everyone in a video, track them, and tell who is who."""
