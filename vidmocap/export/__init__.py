"""Choose what goes into which file, and write it without losing work."""
