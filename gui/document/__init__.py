"""What is open, and everything that opens, saves and plays it."""
