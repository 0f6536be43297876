"""What footage tells of the camera: its shot boundaries, its move, and which way up it was held."""
