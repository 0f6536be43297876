"""What an animator changes: corrections, loops and key reduction."""
