"""Find the humanoid's bones in someone else's skeleton."""
