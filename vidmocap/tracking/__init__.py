"""Follow people through a video, and choose the performer."""
