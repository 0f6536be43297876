"""Arrays, quaternions and filters."""
