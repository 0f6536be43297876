"""Find everyone in a video, follow them, and tell who is who."""
