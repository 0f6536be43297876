"""Multi-person tracking: find everyone in a video, track them, and re-identify them."""
